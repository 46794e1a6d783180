//! Lays out a diff for any renderer: the lines that differ, and the part of each that does.

use similar::{Algorithm, DiffTag, capture_diff_slices};
use unicode_width::UnicodeWidthChar;

use super::text::{plain, sign};
use crate::model::{Diff, count};

/// Lines of agreement kept on each side of a difference.
const CONTEXT: usize = 3;
const MOST_ROWS: usize = 40;
/// Lines compared after the first difference, which bounds the work.
const MOST_COMPARED: usize = 500;
const MOST_COLUMNS: usize = 160;
/// Characters kept before the first difference in a line that is too long.
const LEAD: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DiffSide {
    Both,
    Expected,
    Actual,
    /// A remark on lines left out.
    Gap,
}

impl DiffSide {
    pub fn sign(self) -> char {
        match self {
            Self::Expected => '-',
            Self::Actual => '+',
            Self::Both | Self::Gap => ' ',
        }
    }
}

pub(super) struct DiffRow {
    pub side: DiffSide,
    /// Text that is safe to show, and whether it is where the two sides differ.
    pub pieces: Vec<(String, bool)>,
}

pub(super) fn rows(diff: &Diff) -> Vec<DiffRow> {
    let (mut expected, mut actual) =
        (diff.expected.trim_end_matches('\n'), diff.actual.trim_end_matches('\n'));
    if expected == actual {
        (expected, actual) = (&diff.expected, &diff.actual);
    }
    let (expected, actual) = (lines(expected), lines(actual));
    let end = common(expected.iter(), actual.iter()) + MOST_COMPARED;
    let (old, new) = (&expected[..end.min(expected.len())], &actual[..end.min(actual.len())]);
    let mut rows = Vec::new();
    let changes = capture_diff_slices(Algorithm::Myers, old, new);
    for (place, change) in changes.iter().enumerate() {
        let (tag, old_range, new_range) = change.as_tag_tuple();
        let (old, new) = (&old[old_range], &new[new_range]);
        if tag == DiffTag::Equal {
            let before = if place == 0 { 0 } else { CONTEXT };
            let after = if place + 1 == changes.len() && place > 0 { 0 } else { CONTEXT };
            rows.extend(agreement(old, before, after));
            continue;
        }
        // Half the room each, so that a long wrong answer shows both sides.
        for (side, own, other) in [(DiffSide::Expected, old, new), (DiffSide::Actual, new, old)] {
            let shown = own.iter().take(MOST_ROWS / 2 - CONTEXT).enumerate();
            rows.extend(shown.map(|(at, line)| row(side, line, other.get(at).copied())));
            let hidden = own.len().saturating_sub(MOST_ROWS / 2 - CONTEXT);
            rows.extend((hidden > 0).then(|| gap("and more lines".to_owned())));
        }
    }
    if rows.len() > MOST_ROWS + 1 {
        rows.truncate(MOST_ROWS);
        rows.push(gap("the rest is left out".to_owned()));
    }
    rows
}

fn lines(text: &str) -> Vec<&str> {
    if text.is_empty() { Vec::new() } else { text.split('\n').collect() }
}

fn common<T: PartialEq>(one: impl Iterator<Item = T>, other: impl Iterator<Item = T>) -> usize {
    one.zip(other).take_while(|(one, other)| one == other).count()
}

fn agreement(lines: &[&str], before: usize, after: usize) -> Vec<DiffRow> {
    let same = |lines: &[&str]| lines.iter().map(|line| row(DiffSide::Both, line, None)).collect::<Vec<_>>();
    let hidden = lines.len().saturating_sub(before + after);
    if hidden <= CONTEXT {
        return same(lines);
    }
    let mut rows = same(&lines[..before]);
    rows.push(gap(format!("{} alike", count(hidden, "line"))));
    rows.extend(same(&lines[before + hidden..]));
    rows
}

fn gap(remark: String) -> DiffRow {
    DiffRow { side: DiffSide::Gap, pieces: vec![(format!("… {remark}"), false)] }
}

/// One line, set against its counterpart on the other side if it has one.
fn row(side: DiffSide, line: &str, counterpart: Option<&str>) -> DiffRow {
    if side != DiffSide::Both && line.is_empty() {
        return DiffRow { side, pieces: vec![("(empty line)".to_owned(), false)] };
    }
    let visible = |line: &str| line.chars().filter(|character| !is_invisible(*character)).collect::<String>();
    let only_blanks_differ =
        side != DiffSide::Both && visible(line) == visible(counterpart.unwrap_or_default());
    let own: Vec<char> = line.chars().collect();
    let other: Vec<char> = counterpart.unwrap_or(line).chars().collect();
    let prefix = common(own.iter(), other.iter());
    let suffix = common(own[prefix..].iter().rev(), other[prefix..].iter().rev());
    let differs = |at: usize| match own.len() == other.len() {
        true => own[at] != other[at],
        false => (prefix..own.len() - suffix).contains(&at),
    };
    let is_long = own.len().max(other.len()) > MOST_COLUMNS && own != other;
    let start = if is_long { prefix.saturating_sub(LEAD) } else { 0 };
    let end = own.len().min(start + MOST_COLUMNS);
    let mut pieces = vec![(if start > 0 { "…" } else { "" }.to_owned(), false)];
    for (at, &character) in own.iter().enumerate().take(end).skip(start) {
        let shown = match character {
            ' ' if only_blanks_differ => "·".to_owned(),
            '\t' if only_blanks_differ => "→".to_owned(),
            ' ' | '\t' => character.to_string(),
            _ if is_invisible(character) && (only_blanks_differ || differs(at)) => sign(character),
            _ => plain(&character.to_string()),
        };
        match pieces.last_mut() {
            Some((text, marked)) if *marked == differs(at) => text.push_str(&shown),
            _ => pieces.push((shown, differs(at))),
        }
    }
    pieces.extend((end < own.len()).then(|| ("…".to_owned(), false)));
    DiffRow { side, pieces }
}

fn is_invisible(character: char) -> bool {
    character.is_whitespace() || character.width().unwrap_or(0) == 0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(expected: &str, actual: &str) -> Vec<String> {
        let piece =
            |(text, marked): &(String, bool)| if *marked { format!("[{text}]") } else { text.clone() };
        let line = |row: &DiffRow| {
            format!("{}{}", row.side.sign(), row.pieces.iter().map(piece).collect::<String>())
        };
        rows(&Diff { expected: expected.into(), actual: actual.into() }).iter().map(line).collect()
    }

    #[test]
    fn invisible_characters_show_when_they_are_the_difference() {
        assert_eq!(shown("a b", "a\tb"), ["-a[·]b", "+a[→]b"]);
        assert_eq!(shown("a b", "a\u{a0}b"), ["-a[·]b", "+a[<U+00A0>]b"]);
        assert_eq!(shown("ab", "ab \r"), ["-ab", "+ab[·␍]"]);
        assert_eq!(shown("ab", "a\u{200b}b"), ["-ab", "+a[<U+200B>]b"]);
        assert_eq!(shown("ab", "ab\n"), [" ab", "+(empty line)"]);
    }

    #[test]
    fn spaces_stay_spaces_when_something_visible_differs() {
        assert_eq!(shown("1 2 3\n", "1 4 3"), ["-1 [2] 3", "+1 [4] 3"]);
    }

    #[test]
    fn a_long_prompt_does_not_hide_the_wrong_answer() {
        let prompt = "Please enter a number. ".repeat(50);
        let rows = shown(&format!("{prompt}17"), &format!("{prompt}18"));
        assert!(rows[1].starts_with("+…") && rows[1].ends_with("1[8]") && rows[1].len() < 60, "{rows:?}");
    }

    #[test]
    fn a_flood_of_output_is_cut_and_both_sides_still_show() {
        let rows = shown(&"right\n".repeat(100_000), &"wrong\n".repeat(100_000));
        assert!(rows.len() <= MOST_ROWS);
        assert!(rows.iter().any(|row| row.starts_with('-')) && rows.iter().any(|row| row.starts_with('+')));
    }
}
