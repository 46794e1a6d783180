//! Output as findings show it.

use crate::model::clip;

const QUOTED_LETTERS: usize = 60;
const LINES_BEFORE: usize = 5;
const LINES_AFTER: usize = 20;
const LETTERS_BEFORE: usize = 600;
const LETTERS_AFTER: usize = 1500;

pub fn quoted(text: &str) -> String {
    format!("`{}`", clip(text, QUOTED_LETTERS))
}

/// The part of a text around a byte, short enough for a report.
pub fn excerpt(text: &str, offset: usize) -> String {
    let (before, after) = text.split_at_checked(offset).unwrap_or(("", text));
    let by_lines = before.rmatch_indices('\n').nth(LINES_BEFORE).map_or(0, |(at, _)| at + 1);
    let start = by_lines.max(before.char_indices().nth_back(LETTERS_BEFORE).map_or(0, |(at, _)| at));
    let by_lines = after.match_indices('\n').nth(LINES_AFTER).map_or(after.len(), |(at, _)| at + 1);
    let end = by_lines.min(after.char_indices().nth(LETTERS_AFTER).map_or(after.len(), |(at, _)| at));
    let opening = match start {
        0 => "",
        _ if before[..start].ends_with('\n') => "…\n",
        _ => "…",
    };
    format!("{opening}{}{}{}", &before[start..], &after[..end], if end < after.len() { "…" } else { "" })
}
