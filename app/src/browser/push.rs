//! Notifications. The browser's side of them is in `app/scripts/page/push.js`.

use js_sys::Promise;
use morris::protocol::GameId;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;

use crate::session::Push;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setNotifications)]
    fn set_notifications(game: &str, key: &str, wish: Option<bool>) -> Promise;
}

/// Begins at once, since a browser asks for permission only during a tap.
pub fn set(game: GameId, key: &str, wish: Option<bool>) -> impl Future<Output = Push> + use<> {
    let answer = JsFuture::from(set_notifications(&game.to_string(), key, wish));
    async move {
        let name = answer.await.ok().and_then(|name| name.as_string()).unwrap_or_default();
        serde_json::from_str(&format!("\"{name}\"")).unwrap_or(Push::Unavailable)
    }
}
