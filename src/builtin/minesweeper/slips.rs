//! Says where a solution is wrong, and names the slip behind it.

use super::reference::{BOMB, SAFE, board, bombs, oracle, solve_by};
use crate::kinds::board::{Puzzle, figure, lines_of};
use crate::model::{Figure, Finding, Grid, Place, Square};

/// The squares that are a bomb in only one of the two grids.
pub fn wrong_bombs(puzzle: &Puzzle) -> Vec<Place> {
    let is_bomb =
        |place: &Place| puzzle.result.iter().chain([&puzzle.board]).any(|grid| grid[*place] == BOMB);
    puzzle.wrong.iter().copied().filter(is_bomb).collect()
}

/// The safe squares that show anything but their count, unless the counts fit the solution's own bombs.
pub fn wrong_counts(puzzle: &Puzzle) -> Vec<Place> {
    let Some(solution) = puzzle.result.as_ref().filter(|_| !puzzle.wrong.is_empty()) else {
        return Vec::new();
    };
    let is_safe = |place: &Place| puzzle.board[*place] != BOMB && solution[*place] != BOMB;
    let fits_itself = *solution == oracle(solution);
    puzzle.wrong.iter().copied().filter(|place| is_safe(place) && !fits_itself).collect()
}

/// The evidence for the first of these wrong squares.
pub fn wrong_squares(cause: &str, puzzle: &Puzzle, wrong: &[Place]) -> Finding {
    let (Some(solution), Some(&place)) = (&puzzle.result, wrong.first()) else {
        return Finding::new(cause);
    };
    let expected = &puzzle.due;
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
        .diff(lines_of(expected), lines_of(solution))
        .figure(board_figure(&bombs(&puzzle.board), Vec::new()))
        .figure(figure("Its solution, with the wrong squares marked", solution, wrong.to_vec()))
}

pub fn board_figure(bombs: &Grid<bool>, marked: Vec<Place>) -> Figure {
    figure("The program's board", &board(bombs), marked)
}

/// Why the bombs differ, in words that fit all of these puzzles.
pub fn bombs_cause(puzzles: &[&Puzzle]) -> &'static str {
    let mut squares = puzzles.iter().flat_map(|puzzle| &puzzle.result).flat_map(Grid::cells);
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
            let bombs = bombs(&puzzle.board);
            puzzle.result == Some(solve_by(&bombs, |place| count(&bombs, place)))
        })
    };
    let counts_only = |keep: &dyn Fn((isize, isize)) -> bool| {
        let steps: Vec<_> = Grid::AROUND.into_iter().filter(|&step| keep(step)).collect();
        explains(&|bombs, place| bombs.count_near(place, &steps))
    };
    let all_wrong = |test: &dyn Fn(&Grid<Square>, Place) -> bool| {
        puzzles.iter().all(|puzzle| {
            let wrong = wrong_counts(puzzle);
            puzzle.result.iter().all(|solution| wrong.iter().all(|&place| test(solution, place)))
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
