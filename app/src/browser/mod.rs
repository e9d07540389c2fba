//! The browser's own services. Call these only from effects and event handlers, which the server never runs.

pub mod address;
pub mod api;
pub mod connection;
pub mod sharing;
pub mod sound;
pub mod storage;
pub mod thinker;

use js_sys::{Date, Promise};
use leptos::prelude::{document, request_animation_frame, window};
use morris::wire::GameId;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

/// Milliseconds since the page began to load.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn unix_seconds() -> u32 {
    (Date::now() / 1000.0) as u32
}

/// Days since 1970, by the calendar on the player's wall.
pub fn local_day() -> u32 {
    ((Date::now() / 60_000.0 - Date::new_0().get_timezone_offset()) / (24.0 * 60.0)) as u32
}

pub async fn sleep(millis: i32) {
    let mut set_timer =
        |wake, _| _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&wake, millis);
    let _ = JsFuture::from(Promise::new(&mut set_timer)).await;
}

pub fn random() -> u32 {
    u32::from_le_bytes(random_bytes())
}

pub fn random_id() -> GameId {
    GameId(uuid::Builder::from_random_bytes(random_bytes()).into_uuid())
}

fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    let _ = window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    bytes
}

/// Moves the focus, and with it the view, to an element that is about to be drawn.
pub fn focus_soon(selector: &'static str) {
    request_animation_frame(move || {
        if let Ok(Some(element)) = document().query_selector(selector) {
            let _ = element.unchecked_into::<web_sys::HtmlElement>().focus();
        }
    });
}

/// The path of one of this release's files.
pub fn asset(name: &str) -> String {
    let folder = document().body().and_then(|body| body.get_attribute("data-assets"));
    format!("{}/{name}", folder.unwrap_or_default())
}

/// Whether the browser has this part of `navigator`. Several are missing on plain HTTP.
fn navigator_has(feature: &str) -> bool {
    js_sys::Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|value| !value.is_undefined())
}

pub fn is_second_click(event: &leptos::ev::MouseEvent) -> bool {
    event.detail() > 1
}
