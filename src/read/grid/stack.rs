//! Runs of rows of one width, and the parts of them that may be a grid.

use std::collections::BTreeMap;
use std::ops::Range;

use super::blocks;
use super::line::{Line, Margin, Row};
use crate::model::{Grid, Square};

/// How far down a stack the sizes of boards are looked for.
pub const MOST_SEAMS: usize = 100;

#[derive(Debug)]
struct PlacedRow {
    row: Row,
    line: usize,
    worded: bool,
}

/// Rows of one width, with nothing between them but blank lines and rules.
#[derive(Debug)]
pub struct Stack {
    rows: Vec<PlacedRow>,
    /// Whether a grid may start before each row, or end after the last.
    seams: Vec<bool>,
}

/// Rows that may be a grid.
#[derive(Clone, Copy, Debug)]
pub struct Block<'a> {
    rows: &'a [PlacedRow],
}

impl Stack {
    /// Every stack in the lines, under every way to read them.
    pub fn all(lines: &[Line<'_>]) -> Vec<Self> {
        let digits: &[bool] = if lines.iter().any(Line::has_long_number) { &[false, true] } else { &[false] };
        let ways = digits.iter().flat_map(|&by_digit| Margin::ALL.map(|margin| (margin, by_digit)));
        ways.flat_map(|(margin, by_digit)| Self::read(lines, margin, by_digit)).collect()
    }

    fn read(lines: &[Line<'_>], margin: Margin, by_digit: bool) -> Vec<Self> {
        let rows = lines.iter().enumerate().filter(|(_, line)| !line.is_empty()).map(|(at, line)| {
            Some(PlacedRow { row: line.row(margin, by_digit)?, line: at, worded: !line.words.is_empty() })
        });
        let stacks = blocks(rows, |placed| placed.row.squares.len());
        let mut stacks: Vec<Self> = stacks.into_iter().map(|rows| Self::new(rows, lines)).collect();
        // The only stack of its width may hold two grids of the same symbols, with nothing to part them.
        let mut counts = BTreeMap::<usize, usize>::new();
        stacks.iter().for_each(|stack| *counts.entry(stack.width()).or_default() += 1);
        for stack in stacks.iter_mut().filter(|stack| counts[&stack.width()] == 1) {
            stack.seams[stack.rows.len() / 2] |= stack.rows.len() % 2 == 0;
        }
        stacks
    }

    /// A grid never starts or ends between two like rows, so a grid with a row too many is seen.
    fn new(rows: Vec<PlacedRow>, lines: &[Line<'_>]) -> Self {
        let closest = rows.windows(2).map(|pair| pair[1].line - pair[0].line).min();
        // Two rows alone do not show how far apart a grid's rows are.
        let closest = if rows.len() == 2 { Some(1) } else { closest };
        let between = rows.windows(2).map(|pair| {
            let (above, below) = (&pair[0], &pair[1]);
            Some(below.line - above.line) != closest
                || lines[above.line].words != lines[below.line].words
                || lines[above.line].compact != lines[below.line].compact
                || above.row.contents() != below.row.contents()
                || above.row.may_be_decoration()
                || below.row.may_be_decoration()
        });
        let seams = [true].into_iter().chain(between).chain([true]).collect();
        Self { rows, seams }
    }

    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, |placed| placed.row.squares.len())
    }

    /// The blocks of this many rows.
    pub fn blocks(&self, height: usize) -> impl Iterator<Item = Block<'_>> {
        let windows = self.rows.windows(height).enumerate();
        windows
            .filter(move |(start, _)| self.seams[*start] && self.seams[start + height])
            .map(|(_, rows)| Block { rows })
            .filter(|block| block.counts_off(|row| row.left))
    }

    /// The heights of the blocks that end where the squares change kind or the spacing does, least first.
    pub fn heights(&self) -> Vec<usize> {
        let seams: Vec<usize> = (0..self.seams.len()).filter(|&at| self.seams[at]).take(MOST_SEAMS).collect();
        let spans =
            seams.iter().flat_map(|start| seams.iter().filter_map(move |end| end.checked_sub(*start)));
        let mut heights: Vec<usize> = spans.filter(|&height| height > 0).collect();
        heights.sort_unstable();
        heights.dedup();
        heights
    }
}

impl Block<'_> {
    pub fn lines(&self) -> Range<usize> {
        let line = |placed: Option<&PlacedRow>| placed.map_or(0, |placed| placed.line);
        line(self.rows.first())..line(self.rows.last()) + 1
    }

    /// The squares in these columns.
    pub fn grid(&self, columns: Range<usize>) -> Grid<Square> {
        let size = (self.rows.len(), columns.len());
        Grid::from_fn(size, |(row, column)| self.rows[row].row.squares[columns.start + column])
    }

    pub fn has_number_in(&self, columns: Range<usize>) -> bool {
        self.rows.iter().any(|placed| placed.row.squares[columns.clone()].iter().any(Square::is_number))
    }

    pub fn is_worded(&self) -> bool {
        self.rows.iter().all(|placed| placed.worded)
    }

    /// Whether the numbers on its right have nothing to set them apart from one more column.
    pub fn has_bare_tallies(&self) -> bool {
        !self.counts_off(|row| row.right) && !self.is_worded()
    }

    /// Whether the rows' numbers, if they have any, go up or down by one.
    fn counts_off(&self, number: fn(&Row) -> Option<i32>) -> bool {
        let numbers: Vec<i64> =
            self.rows.iter().filter_map(|placed| number(&placed.row)).map(i64::from).collect();
        [1, -1].iter().any(|step| numbers.windows(2).all(|pair| (pair[1] - pair[0] - step) % 10 == 0))
    }
}
