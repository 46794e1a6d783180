//! Games: a program is played turn by turn against a model, and read in its own layout and words.
//!
//! A `Session` learns the program's reads, board and names from one short game. `GameRulings` then plays
//! every game. That a game has ended is known from which read comes next, and who won from the contrast
//! between what follows each side's wins. Faults are charged to topics, each of which belongs to one check.

// Each module uses only those above it.
mod opposites;
mod repair;
mod sentence;

mod rules;

mod model;

mod notation;
mod random_games;
mod screen;

mod game_set;
mod names;
mod reads;

mod asked;
mod session;

mod follow;
mod opening;

mod conventions;
mod results;

mod again;
mod rulings;

mod later_games;

mod guessing;
mod two_players;

mod checks;

pub use checks::KIND;
pub use model::{Board, EMPTY, GameStatus, grid_of};
pub use rules::PlayerIndex;
#[cfg(any(test, fuzzing))]
pub use screen::{Next, ScreenReader};
