//! What the browser remembers. It may refuse.

use leptos::prelude::*;

/// A switch that starts at `initial`, takes the remembered value after hydration, and stores changes.
pub fn remembered_switch(key: &'static str, initial: bool) -> RwSignal<bool> {
    let switch = RwSignal::new(initial);
    Effect::new(move |ran_before: Option<()>| {
        let on = switch.get();
        if ran_before.is_some() {
            set(key, &on.to_string());
        } else if let Some(stored) = get(key).and_then(|text| text.parse().ok()) {
            request_animation_frame(move || switch.set(stored));
        }
    });
    switch
}

pub fn get(key: &str) -> Option<String> {
    lasting()?.get_item(key).ok()?
}

/// Says whether the browser took it.
pub fn set(key: &str, value: &str) -> bool {
    lasting().is_some_and(|storage| storage.set_item(key, value).is_ok())
}

pub fn remove(key: &str) {
    lasting().map(|storage| storage.remove_item(key));
}

pub fn keys() -> Vec<String> {
    let Some(storage) = lasting() else { return Vec::new() };
    (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
}

fn lasting() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

/// What this tab kept under `key` before a reload.
pub fn tab_value(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}

pub fn set_tab_value(key: &str, value: &str) {
    if let Ok(Some(storage)) = window().session_storage() {
        let _ = storage.set_item(key, value);
    }
}
