//! The wasm module for the tutorial, the puzzles, the analysis board and the review.

#[wasm_bindgen::prelude::wasm_bindgen]
pub fn hydrate(texts: String) {
    morris_app::hydrate::<morris_app::Studying>(texts);
}
