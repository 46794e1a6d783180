//! A Connect Four board in any layout, learnt from how the output changes as disks are dropped.

mod cut;

use std::collections::BTreeSet;

pub use cut::Symbol;
use cut::{Cut, Detail, Glyphs};

use super::{Grid, Size};

pub const ROWS: usize = 6;
pub const COLUMNS: usize = 7;

/// The columns to type for a layout to be learnt. They are valid whether columns count from 0 or
/// from 1, and leave gaps, so that a cut that loses blank cells is found out.
pub const CALIBRATION_MOVES: [i32; 6] = [1, 2, 4, 5, 3, 1];
/// Columns 1 to 5 of the bottom row after each of the lesson's first five moves.
const STAGES: [&str; 5] = ["a....", "ab...", "ab.a.", "ab.ab", "abaab"];
/// How much of a screen is searched. A line's length is in bytes, with its colour codes.
const MOST_LINES: usize = 300;
const LONGEST_LINE: usize = 2400;
/// How many layouts are tried for one way of cutting lines. Each is held to every line.
const MOST_LAYOUTS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Empty,
    /// The symbol of the disk that was dropped first in the lesson.
    First,
    Second,
    /// Any other symbol, such as one that marks the winning line.
    Other,
}

pub type Row = [Slot; COLUMNS];

/// Where the cells are in a line, and what they look like.
#[derive(Clone, Debug)]
pub struct Layout {
    cut: Cut,
    detail: Detail,
    /// Which piece is the column typed as 1.
    start: usize,
    /// How many pieces lie from one cell to the next.
    stride: usize,
    /// Whether the leftmost column is the one typed as 1.
    from_one: bool,
    /// The empty cell, and the first and the second player's disks.
    symbols: [Symbol; 3],
    /// The bottom row after the lesson's fourth move, as pieces and as printed.
    model: (Vec<Symbol>, String),
}

impl Layout {
    /// Finds the layout that best explains the screens shown after each move of the [`CALIBRATION_MOVES`].
    pub fn learn(screens: &[&str]) -> Option<Self> {
        let lines = screens.iter().flat_map(|screen| screen.lines().take(MOST_LINES));
        let lines: BTreeSet<&str> = lines.filter(|line| line.len() < LONGEST_LINE).collect();
        let lines: Vec<(&str, Glyphs)> = lines.into_iter().map(|line| (line, Glyphs::new(line))).collect();
        let ways = [Detail::Letters, Detail::Text, Detail::Colours]
            .into_iter()
            .flat_map(|detail| [Cut::Walls, Cut::Spaces, Cut::Characters].map(|cut| (cut, detail)));
        let mut best: Option<((bool, usize), Self)> = None;
        for (cut, detail) in ways {
            let rows: Vec<Vec<Symbol>> = lines.iter().map(|(_, glyphs)| glyphs.pieces(cut, detail)).collect();
            let layouts =
                rows.iter().zip(&lines).flat_map(|(row, line)| Self::fitting(row, line.0, cut, detail));
            for layout in layouts.take(MOST_LAYOUTS) {
                let stages = STAGES.iter().filter(|stage| rows.iter().any(|row| layout.shows(row, stage)));
                let merit = (layout.tells_players_apart(), stages.count());
                let is_credible = merit.1 >= if merit.0 { 2 } else { 4 };
                if is_credible && best.as_ref().is_none_or(|(held, _)| merit > *held) {
                    best = Some((merit, layout));
                }
            }
        }
        best.map(|(_, layout)| layout)
    }

    /// The layouts under which this line is the bottom row after the fourth move.
    fn fitting(row: &[Symbol], printed: &str, cut: Cut, detail: Detail) -> Vec<Self> {
        let places = (1..=8).flat_map(|stride| {
            (0..row.len().saturating_sub(4 * stride).min(40)).map(move |start| (start, stride))
        });
        let fits = |&(start, stride): &(usize, usize)| {
            let [a, b, empty, c, d] = [0, 1, 2, 3, 4].map(|column| &row[start + column * stride]);
            a == c && b == d && a != empty && b != empty
        };
        let layout = |(start, stride): (usize, usize)| Self {
            cut,
            detail,
            start,
            stride,
            from_one: start < stride,
            symbols: [2, 0, 1].map(|column| row[start + column * stride].clone()),
            model: (row.to_vec(), printed.to_owned()),
        };
        places.filter(fits).map(layout).collect()
    }

    fn shows(&self, row: &[Symbol], stage: &str) -> bool {
        let symbol = |letter: char| &self.symbols[".ab".find(letter).unwrap_or(0)];
        self.is_framed(row)
            && stage
                .chars()
                .zip(0..)
                .all(|(letter, column)| row[self.start + column * self.stride] == *symbol(letter))
    }

    /// Whether the pieces between the cells are those of the bottom row.
    fn is_framed(&self, row: &[Symbol]) -> bool {
        let between = (self.start..self.start + 4 * self.stride)
            .filter(|at| !(at - self.start).is_multiple_of(self.stride));
        let is_wall = |at: &usize| self.cut != Cut::Characters || !self.model.0[*at].text.is_empty();
        row.len() == self.model.0.len()
            && between.filter(is_wall).all(|at| row[at].text == self.model.0[at].text)
    }

    /// Says whether the leftmost column is typed as 1. It is, anyway, if nothing lies further left.
    pub fn count_from_one(&mut self, from_one: bool) {
        self.from_one = from_one || self.start < self.stride;
    }

    pub fn counts_from_one(&self) -> bool {
        self.from_one
    }

    pub fn tells_players_apart(&self) -> bool {
        self.symbols[1] != self.symbols[2]
    }

    pub fn empty(&self) -> &Symbol {
        &self.symbols[0]
    }

    /// The first and the second player's disks, with their case and colours.
    pub fn disks(&self) -> [Symbol; 2] {
        let pieces = Glyphs::new(&self.model.1).pieces(self.cut, Detail::Colours);
        [0, 1].map(|column| pieces[self.start + column * self.stride].clone())
    }

    /// How many cells a row has. Where blanks are known only by their position, it is taken as 7.
    pub fn width(&self) -> usize {
        let pieces = &self.model.0;
        let is_blank = self.empty() == &Symbol::default();
        let cells = (self.start % self.stride..pieces.len()).step_by(self.stride);
        let is_cell = |at: &usize| {
            let is_outside = is_blank && (*at == 0 || *at + 1 == pieces.len());
            self.symbols.contains(&pieces[*at]) && !is_outside
        };
        let found = cells.filter(is_cell).count();
        let has_room = self.leftmost() + (COLUMNS - 1) * self.stride < pieces.len();
        if is_blank && has_room && (found < COLUMNS || self.cut != Cut::Walls) { COLUMNS } else { found }
    }

    fn leftmost(&self) -> usize {
        if self.from_one { self.start } else { self.start - self.stride }
    }

    /// The line's cells, if it is a row of the board.
    pub fn row(&self, line: &str) -> Option<Row> {
        let pieces = Glyphs::new(line).pieces(self.cut, self.detail);
        let slot = |column: usize| {
            let piece = pieces.get(self.leftmost() + column * self.stride);
            let known = self.symbols.iter().position(|symbol| Some(symbol) == piece);
            known.map_or(Slot::Other, |at| [Slot::Empty, Slot::First, Slot::Second][at])
        };
        let row: Row = std::array::from_fn(slot);
        let others = row.iter().filter(|&&slot| slot == Slot::Other).count();
        // Only a line's marks can be unknown, and they are all alike but for their colour.
        let marks: BTreeSet<&str> = (0..COLUMNS)
            .filter(|&column| row[column] == Slot::Other)
            .filter_map(|column| Some(&*pieces.get(self.leftmost() + column * self.stride)?.text))
            .collect();
        (self.is_framed(&pieces) && others <= 5 && marks.len() <= 1).then_some(row)
    }
}

/// Which of the lines that look like rows are the board's, where others pad it or stand under it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardRows {
    /// How many lines look like rows.
    lines: usize,
    top: usize,
    step: usize,
}

impl BoardRows {
    /// Learns from the rows on the screen at the end of the [`CALIBRATION_MOVES`], when two rows hold disks.
    pub fn learn(layout: &Layout, rows: &[Row]) -> Self {
        let disks = |row: &Row| row.iter().filter(|&&slot| slot != Slot::Empty).count();
        let filled = rows.iter().enumerate().filter(|(_, row)| disks(row) > 1);
        let bottom = filled.clone().next_back().map_or(0, |(at, _)| at);
        // A cell that is several lines tall repeats its row, and so does a board that is shown twice.
        let copies = filled.filter(|(at, row)| rows.get(at + 1) != Some(row)).count().max(1);
        let lines = rows.len() / copies;
        let bottom = bottom.saturating_sub(rows.len() - lines);
        let board = &rows[rows.len() - lines..];
        let step =
            board[..bottom.min(lines)].iter().rposition(|row| disks(row) == 1).map_or(1, |at| bottom - at);
        let is_rule = ["-", "_", "="].contains(&&*layout.empty().text);
        let fits = bottom >= (ROWS - 1) * step && lines <= ROWS * step + if is_rule { 2 } else { step - 1 };
        if fits {
            Self { lines, top: bottom - (ROWS - 1) * step, step }
        } else {
            Self { lines, top: 0, step: 0 }
        }
    }

    /// The size of the board as it is printed.
    pub fn size(&self, layout: &Layout) -> Size {
        (if self.step == 0 { self.lines } else { ROWS }, layout.width())
    }

    /// The last board among a screen's rows.
    pub fn board(&self, rows: &[Row]) -> Option<Grid<Slot>> {
        let board = &rows[rows.len().checked_sub(self.lines)?..];
        let step = self.step.max(1);
        (self.top + (ROWS - 1) * step < board.len())
            .then(|| Grid::from_fn((ROWS, COLUMNS), |(row, column)| board[self.top + row * step][column]))
    }
}
