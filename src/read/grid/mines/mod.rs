//! Minesweeper boards and their solutions, however they are spaced, framed, numbered or placed.
//!
//! A row of asterisks may be a banner or a row of bombs, and a number may be a label or a count.
//! So the reader offers every reading that the layout allows, likeliest first.

mod block;
mod line;
mod symbols;

use std::cmp::Reverse;
use std::ops::Range;

use block::{Block, MOST_SEAMS, Stack};
use line::Line;
pub use symbols::Symbols;

use super::{Grid, Size};
use crate::read::tidy;

/// A program that prints more lines than this before its boards is printing without end.
const MOST_LINES: usize = 5000;
/// How many of the blocks after a board are tried as its solution.
const MOST_SOLUTIONS: usize = 12;
/// How many blocks of one size are tried as the board.
const MOST_BOARDS: usize = 60;
/// The longest side of a board whose size is not known beforehand.
const LONGEST_SIDE: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Bomb,
    /// A period.
    Safe,
    Count(i32),
}

impl Square {
    fn is_count(&self) -> bool {
        matches!(self, Self::Count(_))
    }
}

/// A board, with the grid of its size that stands below or beside it.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub bombs: Grid<bool>,
    pub solution: Option<Grid<Square>>,
    /// The lines that it spans, from 0.
    pub lines: Range<usize>,
    /// How many of the two grids have words on every line, as a legend or a tally would.
    pub wordiness: usize,
}

/// Text in which to look for boards.
pub struct Page {
    stacks: Vec<Stack>,
}

impl Page {
    pub fn new(raw: &str) -> Self {
        let text = tidy(raw);
        let lines: Vec<Line<'_>> = text.lines().take(MOST_LINES).map(Line::new).collect();
        Self { stacks: Stack::all(&lines) }
    }

    /// Every reading as a board of this size.
    pub fn puzzles(&self, (height, width): Size) -> Vec<Puzzle> {
        let blocks = |width: usize| {
            let stacks = self.stacks.iter().filter(move |stack| stack.width() == width);
            stacks.flat_map(move |stack| stack.blocks(height))
        };
        let mut below: Vec<Block<'_>> = blocks(width).collect();
        below.sort_by_key(|block| (block.is_worded(), block.lines().start));
        let boards = below.iter().filter_map(|block| Some((block, block.bombs(width)?)));
        let mut puzzles = Vec::new();
        for (board, bombs) in boards.take(MOST_BOARDS) {
            let alone =
                Puzzle { bombs, solution: None, lines: board.lines(), wordiness: board.is_worded().into() };
            let has_tallies = board.has_bare_tallies();
            let later = below.iter().filter(|block| {
                block.lines().start >= alone.lines.end && (has_tallies || !block.has_bare_tallies())
            });
            puzzles.extend(later.take(MOST_SOLUTIONS).map(|block| Puzzle {
                bombs: alone.bombs.clone(),
                solution: Some(block.grid(0..width)),
                lines: alone.lines.start..block.lines().end,
                wordiness: alone.wordiness + usize::from(block.is_worded()),
            }));
            puzzles.push(alone);
        }
        let beside = blocks(2 * width).filter(|block| !block.has_bare_tallies()).filter_map(|block| {
            let (solution, wordiness) =
                (Some(block.grid(width..2 * width)), 2 * usize::from(block.is_worded()));
            Some(Puzzle { bombs: block.bombs(width)?, solution, lines: block.lines(), wordiness })
        });
        puzzles.extend(beside.take(MOST_BOARDS));
        puzzles.sort_by_key(|puzzle| {
            (puzzle.solution.is_none(), puzzle.wordiness, Reverse(puzzle.safe_count()))
        });
        puzzles
    }

    /// Every size that a board here could have, largest first.
    pub fn sizes(&self) -> Vec<Size> {
        let mut sizes = Vec::new();
        for stack in &self.stacks {
            let halved = (stack.width() % 2 == 0).then_some(stack.width() / 2);
            for height in stack.heights().into_iter().take_while(|height| *height <= LONGEST_SIDE) {
                let is_board = |width: &usize| {
                    let mut blocks = stack.blocks(height).take(2 * MOST_SEAMS);
                    *width <= LONGEST_SIDE && blocks.any(|block| block.bombs(*width).is_some())
                };
                let widths = [stack.width()].into_iter().chain(halved).filter(is_board);
                sizes.extend(widths.map(|width| (height, width)));
            }
        }
        sizes.sort_by_key(|&(height, width)| (Reverse(height * width), height));
        sizes.dedup();
        sizes
    }
}

impl Puzzle {
    /// How many of the board's squares are periods. With none, it may be only a banner.
    pub fn safe_count(&self) -> usize {
        self.bombs.cells().len() - self.bombs.count()
    }
}
