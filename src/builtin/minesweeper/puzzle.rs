//! A board and its solution, as they were printed.

use std::ops::Range;

use super::reference::BOMB;
use crate::model::{Grid, Size, Square};
use crate::read::grid::{GridPair, Page};

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub bombs: Grid<bool>,
    pub solution: Option<Grid<Square>>,
    pub lines: Range<usize>,
    pub wordiness: usize,
}

pub fn page(text: &str) -> Page {
    Page::new(text, "*.")
}

pub fn puzzles(page: &Page, size: Size) -> Vec<Puzzle> {
    let puzzle = |GridPair { board, result, lines, wordiness }| Puzzle {
        bombs: board.map(|&square| square == BOMB),
        solution: result,
        lines,
        wordiness,
    };
    page.pairs(size).into_iter().map(puzzle).collect()
}

impl Puzzle {
    pub fn safe_count(&self) -> usize {
        self.bombs.cells().len() - self.bombs.count()
    }
}
