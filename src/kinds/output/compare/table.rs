//! Finding the grids in an output, whatever frames, rules and banners surround them.

use std::ops::Range;

use regex::Regex;

use super::text::digits;
use crate::read::grid::{Cut, blocks};
use crate::read::{has_letter, tidy, width};

/// How many rows at either end of a block may turn out to be a title or a footer.
const MOST_FRINGE: usize = 3;

/// What the cells of a row are.
pub enum Cells {
    Numbers,
    /// Each of these characters.
    Symbols(String),
    /// The groups of this pattern.
    Pattern(Regex),
}

#[derive(Clone, Debug)]
pub struct TableCell {
    /// Without spaces.
    pub text: String,
    /// The screen columns at which it starts and ends.
    pub edges: (usize, usize),
}

#[derive(Clone, Debug)]
pub struct TableRow {
    /// The whole line.
    pub text: String,
    pub cells: Vec<TableCell>,
    /// Whether there are words before each cell, and after the last.
    wording: Vec<bool>,
}

/// Rows of one width, with nothing but blank lines and rules between them.
pub struct TableBlock {
    pub rows: Vec<TableRow>,
}

impl TableBlock {
    pub fn width(&self) -> usize {
        self.rows[0].cells.len()
    }

    /// The rows that are surely the grid's: all but those at the ends that are worded otherwise.
    pub fn core(&self) -> Range<usize> {
        let usual = &self.rows[self.rows.len() / 2].wording;
        let odd = |rows: &mut dyn Iterator<Item = &TableRow>| {
            rows.take(MOST_FRINGE).take_while(|row| row.wording != *usual).count()
        };
        odd(&mut self.rows.iter())..self.rows.len() - odd(&mut self.rows.iter().rev())
    }

    /// Each way of counting the rows at its ends in or out that leaves this many.
    pub fn cuts(&self, height: usize) -> impl Iterator<Item = &[TableRow]> {
        let core = self.core();
        let starts = (0..=core.start).filter(move |start| start + height >= core.end);
        starts.filter_map(move |start| self.rows.get(start..start + height))
    }
}

impl Cells {
    /// `ceiling` is as for [`Cut::Numbers`].
    pub fn blocks(&self, output: &str, ceiling: f64) -> Vec<TableBlock> {
        let text = tidy(output);
        let frame = self.frame(&text);
        let lines = text.lines().filter_map(|line| {
            let row = self.row(line, &unframed(line, frame), ceiling);
            (row.is_some() || line.contains(char::is_alphanumeric)).then_some(row)
        });
        blocks(lines, |row| row.cells.len()).into_iter().map(|rows| TableBlock { rows }).collect()
    }

    /// The character that stands at both ends of most lines that say anything.
    fn frame(&self, text: &str) -> Option<char> {
        let lines: Vec<&str> =
            text.lines().map(str::trim).filter(|line| line.contains(char::is_alphanumeric)).collect();
        let mark = lines.get(lines.len() / 2)?.chars().next().filter(|mark| !mark.is_alphanumeric())?;
        let opened = lines.iter().filter(|line| line.starts_with(mark));
        let is_frame =
            opened.clone().count() * 2 > lines.len() && opened.clone().all(|line| line.ends_with(mark));
        (is_frame && matches!(self, Self::Pattern(_))).then_some(mark)
    }

    fn row(&self, line: &str, inside: &str, ceiling: f64) -> Option<TableRow> {
        let cut = match self {
            Self::Numbers => Cut::Numbers { ceiling },
            Self::Symbols(symbols) => Cut::Symbols(symbols),
            Self::Pattern(regex) => Cut::Pattern(regex),
        };
        let (mut cells, mut wording, mut end, mut column) = (Vec::new(), Vec::new(), 0, 0);
        for span in cut.cells(inside) {
            let (gap, text) = (inside.get(end..span.start).unwrap_or_default(), &inside[span.clone()]);
            let left = advance(column, gap);
            (end, column) = (span.end, advance(left, text));
            let text =
                if matches!(self, Self::Numbers) { digits(text) } else { text.split_whitespace().collect() };
            cells.push(TableCell { text, edges: (left, column) });
            wording.push(has_letter(gap));
        }
        wording.push(has_letter(&inside[end..]));
        (!cells.is_empty()).then(|| TableRow { text: line.to_owned(), cells, wording })
    }
}

/// The line with spaces in place of its frame, which is as thick on the right as on the left.
fn unframed(line: &str, frame: Option<char>) -> String {
    let Some(mark) = frame else { return line.to_owned() };
    let indent = line.len() - line.trim_start().len();
    let inside = line.trim().trim_start_matches(mark);
    let edge = &line.trim()[..line.trim().len() - inside.len()];
    let inside = inside.strip_suffix(edge).unwrap_or(inside);
    format!("{}{}{inside}", &line[..indent], " ".repeat(width(edge)))
}

/// The screen column that is reached by printing `text` from `column`.
fn advance(column: usize, text: &str) -> usize {
    const TAB: usize = 8;
    column / TAB * TAB + width(&(" ".repeat(column % TAB) + text))
}

/// Whether the numbers count up by one from 0 or 1.
pub fn counts_up(numbers: impl IntoIterator<Item = f64>) -> bool {
    let numbers: Vec<f64> = numbers.into_iter().collect();
    matches!(numbers[..], [0.0 | 1.0, ..]) && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1.0)
}
