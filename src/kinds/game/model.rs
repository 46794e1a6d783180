//! What a game's rules say: positions, and the games that are played out from them.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::model::{FigureStyle, Grid, Place};
use crate::read::grid::Symbol;

/// 0 is the player who moves first, and 1 the other.
pub type Side = usize;
/// The numbers that are typed for one move.
pub type Move = Vec<i64>;
/// Each cell is a player's mark, or [`EMPTY`].
pub type Board = Grid<char>;

pub const EMPTY: char = '.';

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Open,
    Won(Side),
    Drawn,
}

/// The oracle of a game.
pub trait Model {
    type State: Clone;

    fn start(&mut self) -> Result<Self::State>;
    /// The state after the move, or `None` if it must be refused.
    fn play(&mut self, state: &Self::State, played: &Move) -> Result<Option<Self::State>>;
    fn status(&mut self, state: &Self::State) -> Result<Status>;
    fn board(&mut self, state: &Self::State) -> Result<Option<Board>>;
}

/// A move, and the position after it.
#[derive(Clone, Debug)]
pub struct Step {
    pub played: Move,
    pub is_refused: bool,
    pub board: Option<Board>,
    pub to_move: Side,
    pub status: Status,
}

/// One case: a game from its start, though not always to its end.
#[derive(Clone, Debug)]
pub struct Game {
    pub name: String,
    pub steps: Vec<Step>,
    /// The topic of its ordinary ending, such as `draw`.
    pub topic: &'static str,
    /// The topic that pays for a fault which only this sort of game shows, such as `refusals`.
    pub special: Option<&'static str>,
    /// How it is won, as a finding says it, and the cells that win it.
    pub win: (&'static str, Vec<Place>),
}

impl Game {
    /// The players take turns, and one whose move is refused moves again.
    pub fn new(model: &mut impl Model, name: &str, topic: &'static str, moves: &[Move]) -> Result<Self> {
        let (mut state, mut to_move, mut steps) = (model.start()?, 0, Vec::new());
        for played in moves {
            let next = model.play(&state, played)?;
            let is_refused = next.is_none();
            if let Some(next) = next {
                (state, to_move) = (next, 1 - to_move);
            }
            let (board, status) = (model.board(&state)?, model.status(&state)?);
            steps.push(Step { played: played.clone(), is_refused, board, to_move, status });
        }
        Ok(Self { name: name.to_owned(), steps, topic, special: None, win: ("a win", Vec::new()) })
    }

    pub fn status(&self) -> Status {
        self.steps.last().map_or(Status::Open, |step| step.status)
    }
}

/// What an assignment says of its game, beside the model.
pub struct Rules {
    /// Each player's mark on the model's boards, and their name in findings.
    pub marks: [char; 2],
    pub names: [String; 2],
    /// The player whom the assignment calls by this word, or shows by this symbol.
    pub player_of: Box<dyn Fn(&Symbol) -> Option<Side>>,
    /// What findings call a list of moves: "columns".
    pub noun: &'static str,
    /// Numbers that a program may ask for before the game, such as the board's size.
    pub settings: Vec<String>,
    pub figure: Option<FigureStyle>,
    /// The check on each topic, where it has another name.
    pub checks: BTreeMap<&'static str, String>,
}

impl Rules {
    pub fn check<'a>(&'a self, topic: &'a str) -> &'a str {
        self.checks.get(topic).map_or(topic, String::as_str)
    }
}

/// How a move is typed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Notation {
    /// What is added to each number.
    pub offset: i64,
    /// Whether 0 is typed as `A`.
    pub has_letters: bool,
    /// What stands between a move's numbers.
    pub gap: &'static str,
}

impl Notation {
    pub const PLAIN: Self = Self { offset: 0, has_letters: false, gap: "\n" };

    pub fn text(self, played: &Move) -> String {
        let label = |value: &i64| match u8::try_from(value + i64::from(b'A')) {
            Ok(letter) if self.has_letters => char::from(letter).to_string(),
            _ => (value + self.offset).to_string(),
        };
        played.iter().map(label).collect::<Vec<_>>().join(self.gap)
    }

    /// The moves as a finding gives them.
    pub fn list(self, steps: &[Step]) -> String {
        let gap = if steps.iter().all(|step| step.played.len() == 1) { " " } else { ", " };
        steps.iter().map(|step| self.text(&step.played).replace('\n', " ")).collect::<Vec<_>>().join(gap)
    }
}
