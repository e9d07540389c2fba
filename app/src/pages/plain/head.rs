//! The document's head, with the preview that chat apps show for a link.

use leptos::prelude::*;
use morris::Rules;
use morris::protocol::Status;

use super::problem::problem_title;
use super::{Page, PageContext};
use crate::language::{t, words};

pub fn head(context: &PageContext, page: &Page) -> AnyView {
    let general = |title: String| (title, t!(SiteDescription), Rules::Nine);
    let part = |name: String| general(format!("{name} · {}", t!(SiteName)));
    let (title, description, rules) = match page {
        Page::Start { .. } | Page::OfflineStart | Page::OfflineGame => general(t!(SiteTitle)),
        Page::Opponents(_) => part(t!(Opponents)),
        Page::Rules { .. } => part(t!(RulesTitle)),
        Page::Tutorial { .. } => part(t!(TutorialTitle)),
        Page::Transfer => part(t!(TransferTitle)),
        Page::Puzzles => part(t!(Puzzles)),
        Page::Analysis => part(t!(AnalysisTitle)),
        Page::Review => part(t!(Review)),
        Page::Import(_) => part(t!(ImportTitle)),
        Page::Passphrase { .. } => part(t!(Passphrase)),
        Page::Legal { page, .. } => part(page.title()),
        Page::ClubEntrance(_) => part(t!(Clubs)),
        Page::Club(page) => (page.name(), t!(ClubInvitation), page.state.settings.rules),
        Page::Problem(code) => general(problem_title(*code)),
        Page::Game(page) => {
            let (game, rules) = (words::rule_set(page.state.rules), page.state.rules);
            let is_invitation = page.state.status == Status::Waiting && !page.only_watching;
            (if is_invitation { t!(InviteMessage, game = game) } else { game }, words::summary(rules), rules)
        }
    };
    let asset = |name: &str| format!("{}/{name}", context.assets);
    // There is a picture of each board, named after the first rule set that is played on it.
    let pictured = Rules::ALL.iter().find(|other| other.board() == rules.board()).unwrap_or(&rules);
    let picture = asset(&format!("preview-{pictured}.jpg"));
    let open_graph = [
        ("og:type", "website".to_owned()),
        ("og:site_name", t!(SiteName)),
        ("og:title", title.clone()),
        ("og:description", description.clone()),
        ("og:image", format!("{}{picture}", context.origin)),
    ];
    // Without a start address in its manifest, an app opens at the address that it was installed from. That is
    // how a private link gets into an iPhone's installed app, which shares no cookie with Safari.
    let is_for_installing = matches!(page, Page::Transfer) && context.address.contains("install");
    let manifest = if is_for_installing { "/app/transfer.webmanifest" } else { "/app/manifest.webmanifest" };
    let tag = |(property, content)| leptos::html::meta().attr("property", property).content(content);
    let font =
        |name| view! { <link rel="preload" href=asset(name) r#as="font" type="font/woff2" crossorigin="" /> };
    view! {
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{title}</title>
        <meta name="description" content=description />
        {matches!(page, Page::Game(_) | Page::Club(_) | Page::OfflineStart | Page::OfflineGame).then(|| view! { <meta name="robots" content="noindex" /> })}
        {open_graph.map(tag)}
        <meta name="twitter:card" content="summary_large_image" />
        <link rel="stylesheet" href=asset("morris.css") />
        {further_stylesheet(page).map(|name| view! { <link rel="stylesheet" href=asset(name) /> })}
        {["figtree.woff2", "fraunces.woff2"].map(font)}
        <link rel="icon" href=asset("icon.svg") type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/app/icon.png" />
        <link rel="manifest" href=manifest />
    }
    .into_any()
}

/// The styles that a game's page does without, to stay light.
fn further_stylesheet(page: &Page) -> Option<&'static str> {
    match page {
        Page::Rules { .. }
        | Page::Tutorial { .. }
        | Page::Puzzles
        | Page::Analysis
        | Page::Review
        | Page::Import(_) => Some("learning.css"),
        Page::Club(_) | Page::ClubEntrance(_) => Some("club.css"),
        _ => None,
    }
}
