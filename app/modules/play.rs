//! The wasm module for games.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate(texts: String) {
    morris_app::hydrate::<morris_app::Playing>(texts);
}
