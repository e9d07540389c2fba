//! The game as PGN, to copy or download.

use leptos::html::Textarea;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::table::Table;
use crate::browser::api;
use crate::language::t;
use crate::link_box::copy_button;

pub fn panel(table: Table) -> AnyView {
    let (path, text) = (format!("/api/games/{}/record", table.id()), RwSignal::new(None));
    let download = path.clone();
    spawn_local(async move { _ = text.try_set(Some(api::text(&path).await)) });
    let show = move |text: Result<String, api::Failure>| {
        let Ok(text) = text else { return view! { <p class="caution">{t!(NotWhileOffline)}</p> }.into_any() };
        let field = NodeRef::<Textarea>::new();
        view! {
            <textarea readonly rows="8" aria-label=t!(Record) node_ref=field prop:value=text></textarea>
            <div class="buttons">
                {copy_button(t!(CopyRecord), move || field.get().map(Into::into))}
                <a class="button" href=download.clone() download="">{t!(Download)}</a>
            </div>
        }
        .into_any()
    };
    (move || text.get().map(&show)).into_any()
}
