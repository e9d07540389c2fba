//! The error page.

use leptos::prelude::*;
use morris::protocol::Code;

use crate::language::{t, words};

pub fn problem(code: Code) -> AnyView {
    view! {
        <section class="card lone">
            <h1>{problem_title(code)}</h1>
            <p>{words::refusal(code)}</p>
            <a class="button primary" href="/">{t!(ToStart)}</a>
        </section>
    }
    .into_any()
}

pub fn problem_title(code: Code) -> String {
    match code {
        Code::NotFound => t!(ProblemNotFound),
        Code::Expired => t!(ProblemExpired),
        _ => t!(Problem),
    }
}
