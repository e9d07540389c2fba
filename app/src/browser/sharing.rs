//! The clipboard and the phone's share sheet.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, HtmlInputElement, ShareData};

use super::navigator_has;

/// Copies a field's text, and says whether that worked. If not, the text is left selected.
pub async fn copy(field: &HtmlInputElement) -> bool {
    if navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(&field.value())).await.is_ok()
    {
        return true;
    }
    // The old way, which is the only one on plain HTTP.
    field.select();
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
