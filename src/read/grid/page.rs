//! Grids of known symbols, however they are spaced, framed, numbered or placed.
//!
//! A row of asterisks may be a banner or a row of the grid, and a number may be a label or a square.
//! So a page offers every reading that the layout allows, likeliest first.

use std::cmp::Reverse;
use std::ops::Range;

use super::line::{Line, is_plain_symbol};
use super::stack::{Block, MOST_SEAMS, Stack};
use crate::model::{Grid, Size, Square};
use crate::read::tidy;

/// A program that prints more lines than this before its grids is printing without end.
const MOST_LINES: usize = 5000;
/// How many of the blocks after a board are tried as its result.
const MOST_RESULTS: usize = 12;
/// How many blocks of one size are tried as the board.
const MOST_BOARDS: usize = 60;
/// Fewer large blocks are tried: those that hold this many squares, or else the first few.
const MOST_SQUARES: usize = 1000;
const FEWEST_BOARDS: usize = 5;
/// The longest side of a board whose size is not known beforehand.
const LONGEST_SIDE: usize = 120;

/// A board, with the grid of its size that stands below or beside it.
#[derive(Clone, Debug, PartialEq)]
pub struct GridPair {
    pub board: Grid<Square>,
    pub result: Option<Grid<Square>>,
    /// The lines that it spans, from 0.
    pub lines: Range<usize>,
    /// How many of the two grids have words on every line, as a legend or a tally would.
    pub wordiness: usize,
}

/// Text in which to look for grids.
pub struct GridPage {
    stacks: Vec<Stack>,
    /// Whether a board may hold numbers. A result always may.
    has_numbers: bool,
}

impl GridPage {
    /// A square is one of the `symbols` or a whole number. A board holds numbers only if a digit is among them.
    pub fn new(raw: &str, symbols: &str) -> Self {
        let text = tidy(raw);
        let lines: Vec<Line<'_>> =
            text.lines().take(MOST_LINES).map(|line| Line::new(line, symbols)).collect();
        Self {
            stacks: Stack::all(&lines),
            has_numbers: symbols.contains(|symbol: char| symbol.is_ascii_digit()),
        }
    }

    /// Every reading as a board of this size.
    pub fn pairs(&self, (height, width): Size) -> Vec<GridPair> {
        let blocks = |width: usize| {
            let stacks = self.stacks.iter().filter(move |stack| stack.width() == width);
            stacks.flat_map(move |stack| stack.blocks(height))
        };
        let mut below: Vec<Block<'_>> = blocks(width).collect();
        below.sort_by_key(|block| (block.is_worded(), block.lines().start));
        let mut pairs = Vec::new();
        let most_boards = (MOST_SQUARES / (height * width)).clamp(FEWEST_BOARDS, MOST_BOARDS);
        for board in below.iter().filter(|block| self.is_board(block, width)).take(most_boards) {
            let (lines, wordiness) = (board.lines(), board.is_worded().into());
            let alone = GridPair { board: board.grid(0..width), result: None, lines, wordiness };
            let has_tallies = board.has_bare_tallies();
            let later = below.iter().filter(|block| {
                block.lines().start >= alone.lines.end && (has_tallies || !block.has_bare_tallies())
            });
            pairs.extend(later.take(MOST_RESULTS).map(|block| GridPair {
                board: alone.board.clone(),
                result: Some(block.grid(0..width)),
                lines: alone.lines.start..block.lines().end,
                wordiness: alone.wordiness + usize::from(block.is_worded()),
            }));
            pairs.push(alone);
        }
        let beside =
            blocks(2 * width).filter(|block| !block.has_bare_tallies() && self.is_board(block, width));
        pairs.extend(beside.take(most_boards).map(|block| GridPair {
            board: block.grid(0..width),
            result: Some(block.grid(width..2 * width)),
            lines: block.lines(),
            wordiness: 2 * usize::from(block.is_worded()),
        }));
        pairs.sort_by_cached_key(|pair| {
            (pair.result.is_none(), pair.wordiness, Reverse(pair.plain_squares()))
        });
        pairs
    }

    /// Every size that a board here could have, largest first.
    pub fn sizes(&self) -> Vec<Size> {
        let mut sizes = Vec::new();
        for stack in &self.stacks {
            let halved = (stack.width() % 2 == 0).then_some(stack.width() / 2);
            for height in stack.heights().into_iter().take_while(|height| *height <= LONGEST_SIDE) {
                let is_board = |width: &usize| {
                    let mut blocks = stack.blocks(height).take(2 * MOST_SEAMS);
                    *width <= LONGEST_SIDE && blocks.any(|block| self.is_board(&block, *width))
                };
                let widths = [stack.width()].into_iter().chain(halved).filter(is_board);
                sizes.extend(widths.map(|width| (height, width)));
            }
        }
        sizes.sort_by_key(|&(height, width)| (Reverse(height * width), height));
        sizes.dedup();
        sizes
    }

    fn is_board(&self, block: &Block<'_>, width: usize) -> bool {
        self.has_numbers || !block.has_number_in(0..width)
    }
}

impl GridPair {
    /// How many of the board's squares could be no part of a banner. With none, it may be only that.
    pub fn plain_squares(&self) -> usize {
        self.board.cells().iter().filter(|square| is_plain_symbol(square) || square.is_number()).count()
    }
}
