//! Minesweeper: a random board, its solution, and the handout's layout.

use crate::model::{Grid, Place, Rng, Size, Square};

pub const BOMB: Square = Square::Symbol('*');
pub const SAFE: Square = Square::Symbol('.');

/// A board on which each square is a bomb with probability `p`.
pub fn random(size: Size, p: f64, rng: &mut Rng) -> Grid<bool> {
    Grid::from_fn(size, |_| rng.unit() < p)
}

pub fn board(bombs: &Grid<bool>) -> Grid<Square> {
    bombs.map(|&bomb| if bomb { BOMB } else { SAFE })
}

pub fn solve(bombs: &Grid<bool>) -> Grid<Square> {
    solve_by(bombs, |place| bombs.count_near(place, &Grid::AROUND))
}

/// The solution under some way of counting.
pub fn solve_by(bombs: &Grid<bool>, count: impl Fn(Place) -> usize) -> Grid<Square> {
    Grid::from_fn(bombs.size(), |place| if bombs[place] { BOMB } else { Square::Number(count(place) as i32) })
}

/// A grid in the handout's layout, with a space after every square.
pub fn show(grid: &Grid<Square>) -> String {
    let rows = grid.rows().map(|row| row.iter().flat_map(|square| [square.letter(), ' ']).chain(['\n']));
    rows.flatten().collect()
}

/// The whole output: the board, a blank line and the solution.
pub fn output(bombs: &Grid<bool>) -> String {
    format!("{}\n{}", show(&board(bombs)), show(&solve(bombs)))
}
