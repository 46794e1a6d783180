//! Programs that show a board.

pub mod connect_four;
pub mod life;
pub mod minesweeper;
