//! Programs that show a board.

pub mod minesweeper;
