//! A friend room before the friend has joined: the host's link, or the guest's Join button.

use leptos::prelude::*;
use morris::wire::NAME_LIMIT;

use super::menu::Panel;
use super::table::{Link, Table};
use crate::board::{Diagram, Scene};
use crate::controls::button;
use crate::language::t;
use crate::link_box::LinkBox;
use crate::{icon, words};

#[component]
pub fn Invitation(table: Table) -> AnyView {
    let (rules, state) = (table.rules(), table.state.get_untracked());
    let is_host = Memo::new(move |_| table.seat().is_some());
    let own_side = move || if is_host.get() { state.host } else { !state.host };
    let scene = table.game.with_untracked(|game| Scene::after(game, game.moves().len()));
    let trouble =
        move || if table.link.get() == Link::Offline { Some(t!(Offline)) } else { table.complaint.get() };
    let only_watching = table.page.read_value().only_watching;
    view! {
        <div class="invitation">
            <section class="card">
                {move || match is_host.get() {
                    true => hosting(table),
                    false if only_watching => view! { <h1>{t!(NotBegun)}</h1> }.into_any(),
                    false => joining(table),
                }}
                {move || trouble().map(|text| view! { <p class="caution">{text}</p> })}
            </section>
            <section class="terms">
                <Diagram board=rules.board() scene />
                <div>
                    <h2>{words::rule_set(rules)}</h2>
                    <ul>
                        <li hidden=only_watching>{move || icon::man(own_side())} {move || t!(YouPlay, side = own_side().name())}</li>
                        <li>{icon::icon("clock")} {state.clock.map_or(t!(NoClock), |clock| words::time_control(clock.control))}</li>
                        <li>{icon::icon("hint")} {if state.hints { t!(HintsAllowed) } else { t!(HintsOff) }}</li>
                    </ul>
                </div>
                <p>{words::summary(rules)} " " <a href=format!("/rules?game={}", table.id())>{t!(HowToPlay)}</a></p>
            </section>
        </div>
    }
    .into_any()
}

fn hosting(table: Table) -> AnyView {
    view! {
        <h1>{t!(InviteTitle)}</h1>
        <p>{t!(InviteDetail)}</p>
        <LinkBox on_loopback=table.page.read_value().on_loopback url=table.url() message=t!(InviteMessage, game = words::game(table.rules())) />
        <p class="waiting">{t!(WaitingForFriend)}</p>
        {button("button plain", t!(Menu), move || table.panel.set(Some(Panel::Menu)))}
    }
    .into_any()
}

/// A real form, so that it works before the wasm has arrived.
fn joining(table: Table) -> AnyView {
    let state = table.state.read_untracked();
    let host = state.players[state.host].name.clone();
    view! {
        <h1>{host.map_or(t!(Invited), |name| t!(InvitedBy, name = name))}</h1>
        <form class="join" method="post" action=format!("{}/join", state.id.path())>
            <label class="field">
                <span>{t!(Nickname)}</span>
                <input type="text" name="name" maxlength=NAME_LIMIT autocomplete="nickname" value=table.page.read_value().usual_name.clone() />
            </label>
            <button class="button primary large">{t!(Join)}</button>
        </form>
    }
    .into_any()
}
