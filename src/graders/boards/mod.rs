//! Programs that show a board.

#[cfg(test)]
mod disguise;
mod keyboard;
mod minesweeper;

use super::Coded;

pub const ALL: &[Coded] = &[("minesweeper", || Box::new(minesweeper::Minesweeper))];
