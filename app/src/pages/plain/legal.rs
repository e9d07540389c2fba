//! The pages whose text the operator supplies.

use leptos::prelude::*;

use crate::language::t;

#[derive(Clone, Copy)]
pub enum LegalPage {
    Imprint,
    Privacy,
}

impl LegalPage {
    pub fn path(self) -> &'static str {
        match self {
            LegalPage::Imprint => "/imprint",
            LegalPage::Privacy => "/privacy",
        }
    }

    pub(super) fn title(self) -> String {
        match self {
            LegalPage::Imprint => t!(Imprint),
            LegalPage::Privacy => t!(Privacy),
        }
    }

    /// The page's own title is used only if the text begins with none.
    pub(super) fn view(self, html: String) -> AnyView {
        let title = (!html.starts_with("<h1>")).then(|| view! { <h1>{self.title()}</h1> });
        view! { {title} <div inner_html=html></div> }.into_any()
    }
}
