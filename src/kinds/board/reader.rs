//! Finds a program's board and its result, and holds the result to the oracle's for that board.

use std::ops::Range;

use crate::model::{Figure, FigureStyle, Grid, Place, Run, Size, Square};
use crate::read::grid::{GridPage, GridPair};
use crate::read::outputs;

/// How many sizes are tried for a board that is not of the size asked for.
const MOST_SIZES: usize = 40;

/// One reading of a board and its result.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub board: Grid<Square>,
    pub result: Option<Grid<Square>>,
    /// The oracle's result.
    pub due: Grid<Square>,
    /// The squares of the result that are not as due.
    pub wrong: Vec<Place>,
    /// The lines that it spans, from 0.
    pub lines: Range<usize>,
}

impl Puzzle {
    fn new(due: Grid<Square>, GridPair { board, result, lines, .. }: GridPair) -> Self {
        let wrong = result.as_ref().map(|result| due.differences(result)).unwrap_or_default();
        Self { board, result, due, wrong, lines }
    }

    pub fn is_solved(&self) -> bool {
        self.result.is_some() && self.wrong.is_empty()
    }
}

#[derive(Clone, Copy)]
pub struct BoardReader<'a> {
    /// What a square may be, beside a whole number.
    pub symbols: &'a str,
    pub oracle: &'a dyn Fn(&Grid<Square>) -> Grid<Square>,
}

impl BoardReader<'_> {
    pub fn page(&self, text: &str) -> GridPage {
        GridPage::new(text, self.symbols)
    }

    pub fn puzzle(&self, pair: GridPair) -> Puzzle {
        Puzzle::new((self.oracle)(&pair.board), pair)
    }

    /// The run's board: of this size, or else as it was printed. Each text is read after `amend`.
    pub fn read(&self, run: &Run, size: Size, amend: impl Fn(String) -> String) -> Option<Puzzle> {
        let (mut pages, mut puzzle) = (Vec::new(), None);
        for text in outputs(run) {
            let page = self.page(&amend(text));
            puzzle = self.fairest(&page, size).or(puzzle);
            if puzzle.as_ref().is_some_and(|puzzle| puzzle.result.is_some()) {
                break;
            }
            pages.push(page);
        }
        puzzle.or_else(|| {
            pages.iter().filter(|_| run.ending.is_clean()).find_map(|page| self.of_any_size(page))
        })
    }

    /// Of the readings that the layout leaves equally likely, the one that is fairest to the program.
    pub fn fairest(&self, page: &GridPage, size: Size) -> Option<Puzzle> {
        self.choose(page.pairs(size))
    }

    fn choose(&self, pairs: Vec<GridPair>) -> Option<Puzzle> {
        let rank = |pair: &GridPair| (pair.result.is_none(), pair.wordiness);
        let likeliest = rank(pairs.first()?);
        let mut best: Option<Puzzle> = None;
        let mut asked: Option<(Grid<Square>, Grid<Square>)> = None;
        for pair in pairs {
            let is_likely = rank(&pair) == likeliest;
            // A board comes once with each grid that may be its result.
            asked.take_if(|(board, _)| *board != pair.board);
            let (_, due) = asked.get_or_insert_with(|| (pair.board.clone(), (self.oracle)(&pair.board)));
            let puzzle = Puzzle::new(due.clone(), pair);
            // On a board of one row or column, a bare banner can outrank grids that have words beside them.
            if puzzle.is_solved() && (is_likely || puzzle.board.size() != (1, 1)) {
                return Some(puzzle);
            }
            if is_likely && best.as_ref().is_none_or(|best| puzzle.wrong.len() < best.wrong.len()) {
                best = Some(puzzle);
            }
        }
        best
    }

    /// The board as it was printed, when it is not of the size asked for.
    pub fn of_any_size(&self, page: &GridPage) -> Option<Puzzle> {
        let readings = page.sizes().into_iter().take(MOST_SIZES).filter_map(|size| {
            let pairs = page.pairs(size);
            let likeliest = pairs.first().filter(|pair| pair.wordiness == 0)?;
            let may_be_banner = likeliest.plain_squares() == 0;
            Some((may_be_banner, self.choose(pairs)?)).filter(|_| !may_be_banner || size.0 > 1)
        });
        let has_numbers = |puzzle: &Puzzle| puzzle.result.iter().flat_map(Grid::cells).any(Square::is_number);
        let best = readings.min_by_key(|(may_be_banner, puzzle)| {
            (*may_be_banner, !has_numbers(puzzle), puzzle.result.is_none())
        });
        best.map(|(_, puzzle)| puzzle)
    }
}

pub fn figure(caption: &str, grid: &Grid<Square>, marked: Vec<Place>) -> Figure {
    Figure::new(caption, FigureStyle::Mines, grid.lines(Square::letter), marked)
}

/// A grid as text, with a space after every square.
pub fn lines_of(grid: &Grid<Square>) -> String {
    let square = |square: &Square| match square {
        Square::Symbol(symbol) => format!("{symbol} "),
        Square::Number(number) => format!("{number} "),
    };
    grid.rows().map(|row| row.iter().map(square).collect::<String>() + "\n").collect()
}
