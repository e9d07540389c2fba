//! Small things that the browser remembers. It may refuse, and nothing depends on it.

use leptos::prelude::*;

/// A switch that starts at `initial`, takes the remembered value after hydration, and stores changes.
pub fn remembered_switch(key: &'static str, initial: bool) -> RwSignal<bool> {
    let switch = RwSignal::new(initial);
    Effect::new(move |ran_before: Option<()>| {
        let on = switch.get();
        let Ok(Some(storage)) = window().local_storage() else { return };
        if ran_before.is_some() {
            let _ = storage.set_item(key, &on.to_string());
        } else if let Some(stored) = storage.get_item(key).ok().flatten().and_then(|text| text.parse().ok()) {
            request_animation_frame(move || switch.set(stored));
        }
    });
    switch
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
