//! A link to pass on: by clipboard, share sheet or QR code.

use std::fmt::Write;

use leptos::html::Input;
use leptos::prelude::*;
use leptos::task::spawn_local;
use qrcodegen::{QrCode, QrCodeEcc};

use super::controls::button;
use crate::browser::sharing;
use crate::language::t;

/// The white border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn LinkBox(url: String, message: String, on_loopback: bool) -> AnyView {
    let field = NodeRef::<Input>::new();
    let can_share = RwSignal::new(false);
    Effect::new(move || can_share.set(sharing::can_share()));
    let shared = StoredValue::new((message, url.clone()));
    let share = move || {
        let (message, url) = shared.get_value();
        spawn_local(async move { sharing::share(&message, &url).await });
    };
    view! {
        <div class="link-box">
            <input type="text" readonly value=url.clone() aria-label=t!(Link) node_ref=field on:focus=move |_| _ = field.get().map(|field| field.select()) />
            <div class="buttons">
                {copy_button(t!(CopyLink), move || field.get().map(Into::into))}
                {move || can_share.get().then(|| button("button", t!(Share), share))}
            </div>
            {on_loopback.then(|| view! { <p class="caution">{t!(LoopbackWarning)}</p> })}
            {qr_code(&url)}
        </div>
    }
    .into_any()
}

/// Copies the text of a field, and then says how that went.
pub fn copy_button(label: String, field: impl Fn() -> Option<web_sys::HtmlElement> + 'static) -> AnyView {
    let label = RwSignal::new(label);
    let copy = move |_| {
        let Some(field) = field() else { return };
        spawn_local(async move {
            label.try_set(if sharing::copy(&field).await { t!(Copied) } else { t!(CopyByHand) });
        });
    };
    view! { <button type="button" class="button primary" aria-live="polite" on:click=copy>{move || label.get()}</button> }
        .into_any()
}

/// Drawn in the browser, so that a private link's token is not sent anywhere to be drawn.
fn qr_code(url: &str) -> Option<AnyView> {
    let code = QrCode::encode_text(url, QrCodeEcc::Low).ok()?;
    let mut modules = String::new();
    for (x, y) in (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))) {
        if code.get_module(x, y) {
            write!(modules, "M{x} {y}h1v1h-1z").ok()?;
        }
    }
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.size() + 2 * QUIET_ZONE);
    Some(
        view! { <svg class="qr" viewBox=view_box role="img" aria-label=t!(QrCode)><path d=modules /></svg> }
            .into_any(),
    )
}
