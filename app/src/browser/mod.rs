//! The browser's own services. Call these only from effects and event handlers, which the server never runs.

pub mod connection;
pub mod sharing;
pub mod sound;
pub mod storage;

use leptos::prelude::window;

/// Milliseconds since the page began to load.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Whether the browser has this part of `navigator`. Several are missing on plain HTTP.
fn navigator_has(feature: &str) -> bool {
    js_sys::Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|value| !value.is_undefined())
}

pub fn is_second_click(event: &leptos::ev::MouseEvent) -> bool {
    event.detail() > 1
}
