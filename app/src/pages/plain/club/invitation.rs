//! How others find a club: its code, its link and the link's QR code.

use leptos::prelude::*;
use morris::club::ClubCommand;

use super::ClubPage;
use super::controls::lone_button;
use crate::language::t;
use crate::ui::qr_code::qr_code;

pub fn invitation(page: &ClubPage) -> AnyView {
    let state = &page.state;
    let door = if state.open { t!(CloseDoor) } else { t!(OpenDoor) };
    view! {
        <section id="club-invitation" class="card">
            <h2>{t!(InvitePlayers)}</h2>
            {code(page)}
            {link_to_copy(format!("{}{}", page.origin, state.id.path()))}
            {page.on_loopback.then(|| view! { <p class="caution">{t!(LoopbackWarning)}</p> })}
            {state.you.organiser.then(|| lone_button(state, "button", door, &ClubCommand::Door { open: !state.open }))}
        </section>
    }
    .into_any()
}

/// To be read off a screen or a wall.
pub fn code(page: &ClubPage) -> AnyView {
    let (state, host) = (&page.state, page.origin.split("://").last().unwrap_or_default());
    view! {
        <div class="join-code">
            {qr_code(&format!("{}{}", page.origin, state.code.path()))}
            <p>
                <span>{t!(GoAndType, address = format!("{host}/club"))}</span>
                <strong translate="no">{state.code.as_str().to_owned()}</strong>
                {(!state.open).then(|| view! { <small>{t!(DoorIsClosed)}</small> })}
            </p>
        </div>
    }
    .into_any()
}

pub fn link_to_copy(url: String) -> AnyView {
    view! {
        <div class="nickname link-box">
            <input type="text" readonly value=url aria-label=t!(Link) />
            <button type="button" class="button" aria-live="polite" data-copied=t!(Copied) data-selected=t!(CopyByHand)>{t!(CopyLink)}</button>
        </div>
    }
    .into_any()
}
