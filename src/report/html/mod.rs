//! Static pages that need no network. `maud` escapes all text, and a policy forbids any fetch.

mod attention;
mod feedback;
mod figure;
mod index;
mod pages;
mod roster;

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub use feedback::feedback;
pub use index::index;
pub use pages::Pages;

use super::plain_line;

/// What the class page shows beyond the results.
pub struct Overview<'a> {
    pub title: &'a str,
    /// Sentences for the TA, such as which files were skipped.
    pub notices: &'a [String],
    pub look_alikes: &'a [LookAlikes],
}

/// Students whose submissions are the same but for comments, names and spacing.
pub struct LookAlikes {
    pub assignment: String,
    pub students: Vec<String>,
}

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

fn page(title: &str, style: &str, script: Option<&str>, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy"
                    content={ (POLICY) @if script.is_some() { "; script-src 'unsafe-inline'" } };
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (plain_line(title)) }
                style { (PreEscaped(include_str!("page.css"))) (PreEscaped(style)) }
            }
            body {
                main { (body) }
                @if let Some(script) = script { script { (PreEscaped(script)) } }
            }
        }
    };
    page.into_string() + "\n"
}
