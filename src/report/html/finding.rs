//! The evidence of a finding, as the rows of a description list.

use maud::{Markup, html};

use super::figure::figure;
use super::source::{anchor, excerpt};
use crate::model::{Diff, Finding, Location, SourceFile, clip};
use crate::report::diff::{self, Side};
use crate::report::text::as_seen;
use crate::report::{plain, plain_line};

const LONGEST_QUOTE: usize = 20_000;

/// `files` are those that the page lists, in its order.
pub fn finding_rows(finding: &Finding, files: &[SourceFile]) -> Markup {
    let quote = |label: &str, text: Option<String>| {
        html! { @if let Some(text) = text { dt { (label) } dd { pre { (clip(text.trim_end(), LONGEST_QUOTE)) } } } }
    };
    html! {
        @if let Some(detail) = &finding.detail { (found(detail)) }
        (quote("Input", finding.input.as_deref().map(plain)))
        @if !finding.figures.is_empty() {
            dt { "Picture" } dd.figures { @for drawing in &finding.figures { (figure(drawing)) } }
        }
        @if let Some(diff) = &finding.diff { dt { "Diff" } dd { (diff_block(diff)) } }
        (quote("Output", finding.output.as_deref().map(as_seen)))
        @if let Some(location) = &finding.location { dt { "Source" } dd { (quoted_line(location, files)) } }
        (quote("Try", finding.snippet.as_deref().map(plain)))
    }
}

/// A link to a line, and the line itself.
pub(super) fn quoted_line(location: &Location, files: &[SourceFile]) -> Markup {
    let shown = plain_line(&location.to_string());
    match files.iter().position(|file| file.path == location.file) {
        Some(number) => html! {
            a href={ "#" (anchor(number, location.line)) } { (shown) } (excerpt(&files[number], location.line))
        },
        None => html! { (shown) },
    }
}

pub(super) fn found(detail: &str) -> Markup {
    let detail = clip(&plain(detail.trim_end()), LONGEST_QUOTE);
    html! { dt { "Found" } dd { @if detail.contains('\n') { pre { (detail) } } @else { (detail) } } }
}

fn diff_block(diff: &Diff) -> Markup {
    html! {
        p.legend { span.expected { "- expected" } " " span.actual { "+ yours" } }
        pre.diff {
            @for row in diff::rows(diff) {
                @let class = match row.side {
                    Side::Both => "same",
                    Side::Expected => "expected",
                    Side::Actual => "actual",
                    Side::Gap => "quiet",
                };
                span.(class) {
                    (row.side.sign()) " "
                    @for (text, marked) in &row.pieces { @if *marked { mark { (text) } } @else { (text) } }
                }
            }
        }
    }
}
