//! What every page has round it, and the style that they share.

use std::collections::BTreeMap;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::report::plain_line;

pub const SHARED_STYLE: &str = include_str!("page.css");

/// What the pages call the work.
pub struct Course<'a> {
    pub title: &'a str,
    /// The titles of its assignments, by id.
    pub parts: &'a BTreeMap<String, String>,
}

impl<'a> Course<'a> {
    pub fn part(&self, id: &'a str) -> &'a str {
        self.parts.get(id).map_or(id, String::as_str)
    }
}

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

pub fn page(title: &str, style: &str, script: Option<&str>, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy"
                    content={ (POLICY) @if script.is_some() { "; script-src 'unsafe-inline'" } };
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (plain_line(title)) }
                style { (PreEscaped(SHARED_STYLE)) (PreEscaped(style)) }
            }
            body {
                main { (body) }
                @if let Some(script) = script { script { (PreEscaped(script)) } }
            }
        }
    };
    page.into_string() + "\n"
}
