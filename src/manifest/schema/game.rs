//! The `[game]` table of `grader.toml`, and the topics of a game's checks.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A game that is played against the solution's model of it. It has two `players`, or a `secret`.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct GameTable {
    /// The two players, in the order of play. Each one's initial, as a capital, is their mark in the model.
    pub players: Option<[String; 2]>,
    /// The numbers that are typed for one move, in order.
    #[serde(rename = "move")]
    pub parts: Vec<MovePart>,
    /// The board's rows and columns, if `start` takes them. A program with another size is graded under its own.
    pub size: Option<[usize; 2]>,
    /// Whether a result must call the winner as `players` does, and not by a number or a typed name.
    pub winner_by_name: bool,
    /// Games that are always played. Each lists its moves, and each move its numbers.
    pub games: Vec<Vec<Vec<i64>>>,
    /// How many random games the others are chosen from. The default is 300.
    pub count: Option<usize>,
    /// The least and the greatest secret, for a game in which one player guesses it.
    pub secret: Option<[i64; 2]>,
    /// Other phrases that mean the same as a reply to a guess, by that reply.
    pub synonyms: BTreeMap<String, Vec<String>>,
}

/// One number of a move.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MovePart {
    /// What findings call it: "column".
    pub name: String,
    /// Its least and greatest value.
    pub int: [i64; 2],
}

/// What a check on a game is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    /// Something is said before the first move.
    Introduction,
    /// The board is shown after every move.
    Board,
    /// The moves are numbered, and the players named and ordered, as `[game]` says.
    Conventions,
    /// Each move changes the board as it changes the model's.
    Moves,
    /// The players take turns.
    Turns,
    /// The game ends when it is won.
    Wins,
    /// The result names the right winner.
    Winner,
    /// No result comes while the game is open.
    NoEarlyResult,
    /// A draw is announced.
    Draw,
    /// A win that fills the board is not called a draw.
    LastMove,
    /// A line that is longer than it need be wins too.
    LongLines,
    /// After a move that the model refuses, the same player moves again.
    Refusals,
    /// The same, after a number that is out of range.
    OutOfRange,
    /// Something is said at the end.
    EndMessage,
    /// The program asks whether to play again, and does as it is told.
    PlayAgain,
    /// Later games go as the first did.
    SecondGame,
    /// The secret is random, stays the same for a game, and covers its range.
    Secret,
    /// Each wrong guess gets the model's reply.
    Replies,
    /// The number of guesses is reported, with the right one among them.
    Count,
}

impl Topic {
    /// As the manifest writes it.
    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }
}
