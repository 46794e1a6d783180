//! Programs that show a board.

mod connect_four;
#[cfg(test)]
mod disguise;
mod keyboard;
mod life;
mod minesweeper;

use super::Coded;

pub const ALL: &[Coded] = &[
    ("minesweeper", || Box::new(minesweeper::Minesweeper)),
    ("game-of-life", || Box::new(life::Life)),
    ("connect-four", || Box::new(connect_four::ConnectFour)),
];
