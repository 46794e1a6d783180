//! The ways to cut a tidied line into cells, and rows into blocks.

use std::ops::Range;

use regex::Regex;

use crate::read::numbers;

const WALLS: &str = "|│┃║¦┆┊!:;,[](){}<>";

#[derive(Clone, Copy, Debug)]
pub enum Cut<'a> {
    /// At each bar or bracket, so that a blank cell is a piece.
    Walls,
    /// At each gap, so that cells may differ in width.
    Spaces,
    /// After each character, so that a cell is known by its position.
    Characters,
    /// The numbers. `ceiling` is as for [`numbers`].
    Numbers { ceiling: f64 },
    /// Each of these characters, in a line that has no other letter.
    Symbols(&'a str),
    /// Each of these characters and each whole number, but for those that belong to a word or a decimal.
    SymbolsAndNumbers(&'a str),
    /// The groups of this pattern.
    Pattern(&'a Regex),
}

impl Cut<'_> {
    /// Where the line's cells are, in bytes.
    pub fn cells(self, line: &str) -> Vec<Range<usize>> {
        let is_wall = |letter: char| WALLS.contains(letter);
        match self {
            Self::Walls => {
                // A nested list has one more bracket before its first row and after its last.
                let start = usize::from(line.starts_with("[["));
                let end = line.len() - usize::from(line[start..].ends_with("]]"));
                between(line, start..end, is_wall).collect()
            }
            Self::Spaces => between(line, 0..line.len(), |letter| is_wall(letter) || letter.is_whitespace())
                .filter(|span| !span.is_empty())
                .collect(),
            Self::Characters => each(line, |_| true),
            Self::Numbers { ceiling } => {
                numbers(line, ceiling).iter().map(|number| number.start..number.end).collect()
            }
            Self::Symbols(symbols) => {
                let is_text =
                    line.contains(|letter: char| letter.is_alphabetic() && !symbols.contains(letter));
                each(line, |letter| !is_text && letter != ' ' && symbols.contains(letter))
            }
            Self::SymbolsAndNumbers(symbols) => symbols_and_numbers(line, symbols),
            Self::Pattern(regex) => {
                let (found, mut end) = (regex.captures(line), 0);
                let groups = found.iter().flat_map(|found| found.iter().skip(1)).map(|group| {
                    let span = group.map_or(end..end, |group| group.range());
                    end = span.end;
                    span
                });
                groups.collect()
            }
        }
    }
}

/// The runs of rows of one width. `None` stands for a line that parts two grids.
pub fn blocks<R>(lines: impl Iterator<Item = Option<R>>, width: impl Fn(&R) -> usize) -> Vec<Vec<R>> {
    let mut blocks: Vec<Vec<R>> = Vec::new();
    let mut open = None;
    for line in lines {
        let above = std::mem::replace(&mut open, line.as_ref().map(&width));
        match (line, blocks.last_mut()) {
            (Some(row), Some(block)) if above == open => block.push(row),
            (Some(row), _) => blocks.push(vec![row]),
            (None, _) => {}
        }
    }
    blocks
}

fn each(line: &str, is_cell: impl Fn(char) -> bool) -> Vec<Range<usize>> {
    line.match_indices(is_cell).map(|(at, letter)| at..at + letter.len()).collect()
}

fn between(
    line: &str,
    span: Range<usize>,
    is_gap: impl Fn(char) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    let (mut from, offset) = (span.start, span.start);
    let gaps = line[span.clone()].match_indices(is_gap).map(move |(at, gap)| (offset + at, gap.len()));
    gaps.chain([(span.end, 0)]).map(move |(at, length)| std::mem::replace(&mut from, at + length)..at)
}

fn symbols_and_numbers(line: &str, symbols: &str) -> Vec<Range<usize>> {
    let past = |from: usize, is_part: fn(char) -> bool| {
        line[from..].find(|letter| !is_part(letter)).map_or(line.len(), |length| from + length)
    };
    let is_digit: fn(char) -> bool = |letter| letter.is_ascii_digit();
    let (mut cells, mut at) = (Vec::new(), 0);
    while let Some(letter) = line[at..].chars().next() {
        let start = at;
        at += letter.len_utf8();
        let is_minus = letter == '-'
            && !symbols.contains('-')
            && line[at..].starts_with(is_digit)
            && !line[..start].ends_with(|before: char| !before.is_whitespace());
        if letter.is_alphabetic() {
            at = past(at, char::is_alphabetic);
            let word = &line[start..at];
            if word.chars().all(|letter| symbols.contains(letter)) {
                cells.extend(
                    each(word, |_| true).into_iter().map(|cell| start + cell.start..start + cell.end),
                );
            } else if word.len() > letter.len_utf8() {
                at = past(at, |letter| letter == '.');
            }
        } else if is_digit(letter) || is_minus {
            at = past(at, is_digit);
            match line[at..].strip_prefix('.') {
                Some(rest) if rest.starts_with(is_digit) => at = past(at + 1, is_digit),
                // A row's number may end in a full stop.
                Some(rest) if rest.starts_with(char::is_whitespace) && line[..start].trim().is_empty() => {
                    cells.push(start..at);
                    at += 1;
                }
                _ => cells.push(start..at),
            }
        } else if symbols.contains(letter) && !letter.is_whitespace() {
            cells.push(start..at);
        }
    }
    cells
}
