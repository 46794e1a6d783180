//! The evidence of a finding, as the rows of a description list.

use maud::{Markup, html};

use super::figure::figure;
use super::source::{anchor, excerpt};
use crate::model::{Diff, Finding, Location, SourceFile, clip};
use crate::report::diff::{self, DiffSide};
use crate::report::evidence::caret_line;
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
        @if let Some(cases) = finding.cases { dt { "Cases" } dd { (cases.passed) " of " (cases.total) " pass" } }
        (quote("Input", finding.input.as_deref().map(plain)))
        @if !finding.figures.is_empty() {
            dt { "Picture" } dd.figures { @for drawing in &finding.figures { (figure(drawing)) } }
        }
        @if let Some(diff) = &finding.diff { dt { "Diff" } dd { (diff_block(diff)) } }
        (quote("Output", finding.output.as_deref().map(as_seen)))
        @if let Some(location) = &finding.location { dt { "Source" } dd { (quoted_line(location, files)) } }
        (quote("Here", pointed_line(finding, files)))
        (quote("Try", finding.snippet.as_deref().map(plain)))
    }
}

/// The line with the compiler's caret under it.
fn pointed_line(finding: &Finding, files: &[SourceFile]) -> Option<String> {
    let (location, column) = finding.location.as_ref().zip(finding.column)?;
    let file = files.iter().find(|file| file.path == location.file)?;
    let line = file.text.lines().nth(location.line.checked_sub(1)? as usize)?;
    Some(format!("{}\n{}", plain(line).replace('\t', "    "), caret_line(line, column)?))
}

/// Prose in which code stands between backticks.
pub(super) fn with_code(prose: &str) -> Markup {
    let prose = plain(prose);
    if prose.matches('`').count() % 2 == 1 {
        return html! { (prose) };
    }
    html! { @for (place, piece) in prose.split('`').enumerate() { @if place % 2 == 1 { code { (piece) } } @else { (piece) } } }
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
                    DiffSide::Both => "same",
                    DiffSide::Expected => "expected",
                    DiffSide::Actual => "actual",
                    DiffSide::Gap => "quiet",
                };
                span.(class) {
                    (row.side.sign()) " "
                    @for (text, marked) in &row.pieces { @if *marked { mark { (text) } } @else { (text) } }
                }
            }
        }
    }
}
