//! Holds a solution to its own board, and names the slip behind wrong counts.

use super::puzzle::{Puzzle, puzzles};
use super::reference::{BOMB, SAFE, board, show, solve, solve_by};
use crate::model::Square;
use crate::model::{Figure, FigureStyle, Finding};
use crate::model::{Grid, Place, Size};
use crate::read::grid::Page;

/// Where a solution is not the board's.
#[derive(Debug, Default)]
pub struct Faults {
    /// Squares that are a bomb in only one of the two grids.
    pub bombs: Vec<Place>,
    /// Safe squares that show anything but their count.
    pub counts: Vec<Place>,
    /// Whether the counts are right for the solution's own bombs, so that only those are at fault.
    pub fits_itself: bool,
}

impl Faults {
    pub fn of(puzzle: &Puzzle) -> Self {
        let Some(solution) = &puzzle.solution else { return Self::default() };
        let wrong = solve(&puzzle.bombs).differences(solution).into_iter();
        let (bombs, counts) = wrong.partition(|&place| puzzle.bombs[place] || solution[place] == BOMB);
        Self { bombs, counts, fits_itself: *solution == solve(&solution.map(|&square| square == BOMB)) }
    }

    pub fn total(&self) -> usize {
        self.bombs.len() + self.counts.len()
    }
}

pub fn is_solved(puzzle: &Puzzle) -> bool {
    puzzle.solution.is_some() && Faults::of(puzzle).total() == 0
}

/// Of the readings that the layout leaves equally likely, the one that is fairest to the program.
pub fn fairest(page: &Page, size: Size) -> Option<Puzzle> {
    let puzzles = puzzles(page, size);
    let rank = |puzzle: &Puzzle| (puzzle.solution.is_none(), puzzle.wordiness);
    let likeliest = rank(puzzles.first()?);
    // On a board of one row or column, a bare banner can outrank grids that have words beside them.
    let is_likely = |puzzle: &Puzzle| rank(puzzle) == likeliest || (size != (1, 1) && is_solved(puzzle));
    puzzles.into_iter().filter(is_likely).min_by_key(|puzzle| Faults::of(puzzle).total())
}

/// The board as it was printed, when it is not of the size asked for.
pub fn of_any_size(page: &Page) -> Option<Puzzle> {
    const MOST_SIZES: usize = 40;
    let puzzles = page.sizes().into_iter().take(MOST_SIZES).filter_map(|size| fairest(page, size));
    let has_counts = |puzzle: &Puzzle| {
        let mut squares = puzzle.solution.iter().flat_map(Grid::cells);
        squares.any(|square| matches!(square, Square::Number(_)))
    };
    puzzles
        .filter(|puzzle| puzzle.wordiness == 0 && (puzzle.safe_count() > 0 || puzzle.bombs.size().0 > 1))
        .min_by_key(|puzzle| (puzzle.safe_count() == 0, !has_counts(puzzle), puzzle.solution.is_none()))
}

/// The evidence for the first of these wrong squares.
pub fn wrong_squares(cause: &str, puzzle: &Puzzle, wrong: &[Place]) -> Finding {
    let (Some(solution), Some(&place)) = (&puzzle.solution, wrong.first()) else {
        return Finding::new(cause);
    };
    let expected = solve(&puzzle.bombs);
    let truth = match expected[place] {
        Square::Number(1) if solution[place] != BOMB => "it has 1 neighbouring bomb".to_owned(),
        Square::Number(count) if solution[place] != BOMB => {
            format!("it has {count} neighbouring bombs")
        }
        BOMB => "it is a bomb on the board".to_owned(),
        _ => "it is safe on the board".to_owned(),
    };
    let shown = match solution[place] {
        Square::Number(count) => count.to_string(),
        square => format!("`{}`", square.letter()),
    };
    Finding::new(cause)
        .detail(format!("row {}, column {} shows {shown}, but {truth}", place.0 + 1, place.1 + 1))
        .diff(show(&expected), show(solution))
        .figure(board_figure(&puzzle.bombs, Vec::new()))
        .figure(figure("Its solution, with the wrong squares marked", solution, wrong.to_vec()))
}

pub fn board_figure(bombs: &Grid<bool>, marked: Vec<Place>) -> Figure {
    figure("The program's board", &board(bombs), marked)
}

fn figure(caption: &str, grid: &Grid<Square>, marked: Vec<Place>) -> Figure {
    Figure {
        caption: caption.to_owned(),
        style: FigureStyle::Mines,
        rows: grid.lines(Square::letter),
        marked,
    }
}

/// Why the bombs differ, in words that fit all of these puzzles.
pub fn bombs_cause(puzzles: &[&Puzzle]) -> &'static str {
    let mut squares = puzzles.iter().flat_map(|puzzle| &puzzle.solution).flat_map(Grid::cells);
    if squares.any(|&square| square == BOMB) {
        "the solution's bombs are not the board's"
    } else {
        "the solution does not show the bombs"
    }
}

/// Why counts are wrong, in words that fit all of these puzzles.
pub fn counts_cause(puzzles: &[&Puzzle]) -> String {
    const SIDES: [&str; 8] = [
        "above and to the left",
        "above",
        "above and to the right",
        "to the left",
        "to the right",
        "below and to the left",
        "below",
        "below and to the right",
    ];
    let explains = |count: &dyn Fn(&Grid<bool>, Place) -> usize| {
        puzzles.iter().all(|puzzle| {
            puzzle.solution == Some(solve_by(&puzzle.bombs, |place| count(&puzzle.bombs, place)))
        })
    };
    let counts_only = |keep: &dyn Fn((isize, isize)) -> bool| {
        let steps: Vec<_> = Grid::AROUND.into_iter().filter(|&step| keep(step)).collect();
        explains(&|bombs, place| bombs.count_near(place, &steps))
    };
    let all_wrong = |test: &dyn Fn(&Grid<Square>, Place) -> bool| {
        puzzles.iter().all(|puzzle| {
            let wrong = Faults::of(puzzle).counts;
            puzzle.solution.iter().all(|solution| wrong.iter().all(|&place| test(solution, place)))
        })
    };
    let missed = Grid::AROUND.iter().zip(SIDES).find(|(missed, _)| counts_only(&|step| step != **missed));
    if let Some((_, side)) = missed {
        return format!("the neighbour {side} is not counted");
    }
    let cause = if counts_only(&|(down, right)| down * right == 0) {
        "diagonal neighbours are not counted"
    } else if explains(&Grid::count_round) {
        "counts wrap round the edges of the board"
    } else if all_wrong(&|solution, place| solution[place] == SAFE) {
        "some safe squares show no count"
    } else if all_wrong(&|solution, place| {
        Grid::AROUND.iter().any(|&step| solution.step(place, step).is_none())
    }) {
        "counts on the edge of the board are wrong"
    } else {
        "some counts are wrong"
    };
    cause.to_owned()
}
