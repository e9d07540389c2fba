//! Small questions and requests to the document.

use leptos::prelude::{document, request_animation_frame, window};
use wasm_bindgen::JsCast;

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
pub(super) fn navigator_has(feature: &str) -> bool {
    js_sys::Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|value| !value.is_undefined())
}

/// Sends an event to the page's own scripts.
pub fn tell_scripts(name: &str) {
    let _ = web_sys::Event::new(name).map(|event| window().dispatch_event(&event));
}
