//! A table that a person typed: Markdown, CSV, ruled or lined up with spaces.

use std::sync::LazyLock;

use regex::Regex;

use crate::model::pattern;
use crate::read::width;

/// Words with single spaces between them.
static SPACED_CELL: LazyLock<Regex> = LazyLock::new(|| pattern(r"\S+(?: \S+)*"));
static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"\S+"));

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Divider {
    Bar,
    Mark(u8),
    Spaces,
    Space,
}

#[derive(Clone, Debug)]
pub(super) struct TracedValue {
    pub text: String,
    /// The screen columns that it covers, or its turn in the row where there are dividers.
    span: (usize, usize),
}

impl Divider {
    /// From the most telling to the least.
    pub const ALL: [Self; 6] =
        [Self::Bar, Self::Mark(b','), Self::Mark(b';'), Self::Mark(b'\t'), Self::Spaces, Self::Space];

    pub fn split(self, line: &str) -> Vec<TracedValue> {
        let cell = |text: &str, span| TracedValue { text: unwrapped(text).to_owned(), span };
        let in_turn = |(turn, text): (usize, &str)| cell(text, (turn, turn + 1));
        match self {
            Self::Bar => {
                const BARS: [char; 4] = ['|', '│', '║', '┃'];
                let line = line.trim_end();
                line.strip_prefix(BARS).unwrap_or(line).split(BARS).enumerate().map(in_turn).collect()
            }
            Self::Mark(_) if line.is_empty() => Vec::new(),
            // Building a CSV reader costs more than reading a line with it.
            Self::Mark(mark) if !line.contains('"') => {
                line.split(char::from(mark)).enumerate().map(in_turn).collect()
            }
            Self::Mark(mark) => {
                let mut reader =
                    csv::ReaderBuilder::new().has_headers(false).delimiter(mark).from_reader(line.as_bytes());
                let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
                record.iter().enumerate().map(in_turn).collect()
            }
            Self::Spaces | Self::Space => {
                let cells = if self == Self::Spaces { &SPACED_CELL } else { &WORD }.find_iter(line);
                cells
                    .map(|found| {
                        cell(found.as_str(), (width(&line[..found.start()]), width(&line[..found.end()])))
                    })
                    .collect()
            }
        }
    }

    /// The text of a row under each of the headings.
    pub fn columns(self, headings: &[TracedValue], line: &str) -> Vec<String> {
        let cells = self.split(line);
        let is_spaced = matches!(self, Self::Spaces | Self::Space);
        let distance = |cell: &TracedValue, heading: &TracedValue| {
            (cell.span.0.max(heading.span.0) + 1).saturating_sub(cell.span.1.min(heading.span.1))
        };
        let nearest = |cell: &TracedValue| {
            (0..headings.len()).min_by_key(|at| distance(cell, &headings[*at])).unwrap_or(0)
        };
        // A row that starts at the margin is filled from the left, however carelessly it lines up.
        let in_turn = !is_spaced
            || cells.first().is_some_and(|first| {
                nearest(first) == 0 && (cells.len() >= headings.len() || self == Self::Space)
            });
        let mut columns = vec![String::new(); headings.len()];
        for (turn, cell) in cells.iter().enumerate() {
            let column = &mut columns[if in_turn { turn.min(headings.len() - 1) } else { nearest(cell) }];
            column.push_str(if column.is_empty() { "" } else { " " });
            column.push_str(&cell.text);
        }
        columns
    }
}

/// A cell less the Markdown emphasis around it.
fn unwrapped(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = |mark: &str| {
        cell.strip_prefix(mark)?.strip_suffix(mark).filter(|inner| inner.starts_with(char::is_alphanumeric))
    };
    ["**", "__", "*", "_"].into_iter().find_map(inside).unwrap_or(cell)
}
