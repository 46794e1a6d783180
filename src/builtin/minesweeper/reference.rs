//! Minesweeper: a random board, its solution, and the handout's layout.

use crate::kinds::board::lines_of;
use crate::model::{Grid, Place, Rng, Size, Square};

pub const BOMB: Square = Square::Symbol('*');
pub const SAFE: Square = Square::Symbol('.');

/// What a program is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parameters {
    pub size: Size,
    pub p: f64,
}

impl Parameters {
    pub fn args(&self) -> [String; 3] {
        [self.size.0.to_string(), self.size.1.to_string(), self.p.to_string()]
    }

    pub fn squares(&self) -> usize {
        self.size.0 * self.size.1
    }
}

/// A board on which each square is a bomb with probability `p`.
pub fn random(size: Size, p: f64, rng: &mut Rng) -> Grid<bool> {
    Grid::from_fn(size, |_| rng.unit() < p)
}

pub fn board(bombs: &Grid<bool>) -> Grid<Square> {
    bombs.map(|&bomb| if bomb { BOMB } else { SAFE })
}

pub fn bombs(grid: &Grid<Square>) -> Grid<bool> {
    grid.map(|&square| square == BOMB)
}

/// The solution of a printed board.
pub fn oracle(board: &Grid<Square>) -> Grid<Square> {
    solve(&bombs(board))
}

pub fn solve(bombs: &Grid<bool>) -> Grid<Square> {
    solve_by(bombs, |place| bombs.count_near(place, &Grid::AROUND))
}

/// The solution under some way of counting.
pub fn solve_by(bombs: &Grid<bool>, count: impl Fn(Place) -> usize) -> Grid<Square> {
    Grid::from_fn(bombs.size(), |place| if bombs[place] { BOMB } else { Square::Number(count(place) as i32) })
}

/// The whole output: the board, a blank line and the solution.
pub fn output(bombs: &Grid<bool>) -> String {
    format!("{}\n{}", lines_of(&board(bombs)), lines_of(&solve(bombs)))
}
