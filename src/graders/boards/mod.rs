//! Programs that show a board.

mod connect_four;
#[cfg(test)]
mod disguise;
mod keyboard;
mod minesweeper;

use super::Coded;

pub const ALL: &[Coded] = &[
    ("minesweeper", || Box::new(minesweeper::Minesweeper)),
    ("connect-four", || Box::new(connect_four::ConnectFour)),
];

/// Compiles one of our own patterns.
fn pattern(source: &str) -> regex::Regex {
    regex::Regex::new(source).expect("our patterns are valid")
}
