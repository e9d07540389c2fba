//! What only a club's organiser sees.

use leptos::prelude::*;
use morris::club::{Claim, ClubCommand, ClubState, Format, TournamentPlan, TournamentState};

use super::controls::{button, fold, form, json, lone_button};
use super::invitation::link_to_copy;
use super::{ClubPage, wording};
use crate::language::t;
use crate::pages::plain::new_game::{select, switch};
use crate::ui::qr_code::qr_code;

const OFFERED_ROUNDS: std::ops::RangeInclusive<usize> = 1..=12;

pub fn claims(state: &ClubState) -> AnyView {
    let question = |&Claim { member, number, .. }: &Claim| {
        let answer =
            |class, label, accept| button(class, label, &ClubCommand::AnswerClaim { member, number, accept });
        view! {
            <section id=format!("claim-{number}") class="card urgent" role="alert">
                <p>{t!(ClaimQuestion, name = wording::member_name(state, member))} " " <strong class="claim-number">{number}</strong></p>
                {form(state, "buttons", (answer("button primary", t!(GivePlace), true), answer("button", t!(Decline), false)))}
            </section>
        }
    };
    state.you.claims.iter().map(question).collect_view().into_any()
}

pub fn tournament(state: &ClubState) -> AnyView {
    state.running_tournament().map_or_else(|| planning(state), |tournament| directing(state, tournament))
}

fn planning(state: &ClubState) -> AnyView {
    let choice = |(format, detail): (Format, String)| {
        let plan = TournamentPlan { format, rounds: None, only_present: false, first_move_seconds: None };
        view! {
            <label class="format" class:swiss=format == Format::Swiss>
                <input type="radio" name="command" value=json(&ClubCommand::Start(plan)) checked=format == Format::Swiss />
                <span>{wording::format(format)} <small>{detail}</small></span>
            </label>
        }
    };
    let rounds = OFFERED_ROUNDS.map(|count| (count.to_string(), t!(RoundCount, count = count), false));
    let rounds = [("0".to_owned(), t!(UsualRounds), true)].into_iter().chain(rounds).collect();
    let present = state.members.iter().filter(|member| member.present).count();
    let only_present = t!(OnlyPresent, present = present, all = state.members.len());
    let has_games = state.members.iter().any(|member| member.game.is_some());
    let fields = view! {
        {[(Format::Swiss, t!(SwissDetail)), (Format::RoundRobin, t!(RoundRobinDetail))].map(choice)}
        {select("rounds", t!(Rounds), rounds)}
        {switch("only_present", true, only_present, t!(OnlyPresentDetail))}
        {has_games.then(|| view! { <p class="caution">{t!(StartCallsOff)}</p> })}
        <button id="club-start" class="button primary">{t!(StartTournament)}</button>
    };
    view! { <section id="club-planning" class="card">{fold("club-plan", t!(HoldTournament), form(state, "plan", fields))}</section> }.into_any()
}

fn directing(state: &ClubState, tournament: &TournamentState) -> AnyView {
    let round = tournament.round + 1;
    let next = match tournament.playing {
        0 => lone_button(
            state,
            "button primary large",
            t!(StartRound, round = round),
            &ClubCommand::NextRound { round: Some(round) },
        ),
        count => {
            view! { <p>{t!(GamesStillOn, count = count)} <small>{t!(SettleHint)}</small></p> }.into_any()
        }
    };
    let finish = lone_button(state, "button danger", t!(EndTournament), &ClubCommand::Finish);
    view! {
        <section id="club-directing" class="card">
            <p class="eyebrow">{wording::format(tournament.format)}</p>
            <h2>{wording::progress(tournament)}</h2>
            {next}
            {fold("club-finish", t!(EndTournament), view! { <p>{t!(EndTournamentDetail)}</p> {finish} })}
        </section>
    }
    .into_any()
}

pub fn settings(page: &ClubPage, private_token: Option<&str>) -> AnyView {
    let path = page.state.id.path();
    let private_link = private_token.map(|token| {
        let url = format!("{}{path}#{token}", page.origin);
        fold(
            "club-private-link",
            t!(OrganiserLink),
            view! { <p>{t!(OrganiserLinkDetail)}</p> {link_to_copy(url.clone())} {qr_code(&url)} },
        )
    });
    let erase = view! {
        <p>{t!(EraseClubDetail)}</p>
        <form method="post" action=format!("{path}/erase")><button class="button danger">{t!(EraseClub)}</button></form>
    };
    (private_link, fold("club-erase", t!(EraseClub), erase)).into_any()
}
