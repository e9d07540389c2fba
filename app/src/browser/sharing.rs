//! The clipboard and the phone's share sheet.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, HtmlElement, ShareData};

use super::document::navigator_has;

/// Copies a field's text, and says whether that worked. If not, the text is left selected.
pub async fn copy(field: &HtmlElement) -> bool {
    // The field is an input or a textarea. Both have `value` and `select`, but web-sys has no type for both.
    let member = |name: &str| js_sys::Reflect::get(field, &name.into()).unwrap_or_default();
    let text = member("value").as_string().unwrap_or_default();
    if navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(&text)).await.is_ok()
    {
        return true;
    }
    // The deprecated way of copying is the only one that works on plain HTTP.
    let _ = member("select").unchecked_into::<js_sys::Function>().call0(field);
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}

pub fn can_share() -> bool {
    navigator_has("share")
}

pub async fn share(text: &str, url: &str) {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(url);
    // It fails when the person closes the sheet, which is no error.
    let _ = JsFuture::from(window().navigator().share_with_data(&data)).await;
}
