//! Games: a program is played turn by turn against a model, and read in its own layout and words.
//!
//! A [`Session`] learns the program's reads, board and names from one short game. [`Rulings`] then plays
//! every game. That a game has ended is known from which read comes next, and who won from the contrast
//! between what follows each side's wins. Faults are charged to topics, each of which is one check.

// Each module uses only those above it.
mod model;
mod opposites;
mod sentence;

mod screen;

mod names;
mod reads;

mod session;

mod follow;
mod opening;

mod results;

mod again;
mod rulings;

mod later_games;

pub use follow::{GameFault, Mistake, pieces};
pub use later_games::LaterGames;
pub use model::{Board, EMPTY, Game, Model, Move, Notation, Rules, Side, Status};
pub use opposites::{AGAIN_QUIT, WINNER_LOSER};
pub use rulings::Rulings;
pub use session::Session;
