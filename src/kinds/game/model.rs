//! A two-player game as its oracle plays it: `start`, `play` and `result`.

use anyhow::Result;

use super::rules::{PlayerIndex, Rules};
use crate::kinds::oracle::Oracle;
use crate::manifest::schema::Topic;
use crate::model::{BadInput, Grid, Place, Size, Value};

/// The numbers that are typed for one move.
pub type Move = Vec<i64>;
/// Each cell is a player's mark, or [`EMPTY`].
pub type Board = Grid<char>;

pub const EMPTY: char = '.';
/// The oracle's methods.
pub const METHODS: [&str; 3] = ["start", "play", "result"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameStatus {
    #[default]
    Open,
    Won(PlayerIndex),
    Drawn,
}

/// A move, and the position after it.
#[derive(Clone, Debug, Default)]
pub struct Step {
    pub played: Move,
    pub is_refused: bool,
    /// `None` if programs need not show one.
    pub board: Option<Board>,
    pub to_move: PlayerIndex,
    pub status: GameStatus,
    /// The model's words for a win: "three in a row".
    pub ending: String,
}

impl Step {
    /// This position again, after a move that is refused in it.
    pub fn refusing(&self, played: Move) -> Self {
        Self { played, is_refused: true, ..self.clone() }
    }

    pub fn fills_board(&self) -> bool {
        self.board.as_ref().is_some_and(|board| !board.cells().contains(&EMPTY))
    }
}

/// One case: a game from its start, though not always to its end.
#[derive(Clone, Debug)]
pub struct Game {
    pub name: String,
    pub steps: Vec<Step>,
    /// The topic that pays for a fault which only this sort of game shows, such as refusals.
    pub special: Option<Topic>,
}

impl Game {
    pub fn new(name: impl Into<String>, steps: impl Into<Vec<Step>>) -> Self {
        Self { name: name.into(), steps: steps.into(), special: None }
    }

    /// Whether it is played to a win or a draw.
    pub fn is_finished(&self) -> bool {
        self.status() != GameStatus::Open
    }

    pub fn status(&self) -> GameStatus {
        self.steps.last().map_or(GameStatus::Open, |step| step.status)
    }

    pub fn ending(&self) -> &str {
        self.steps.last().map_or("", |step| &step.ending)
    }

    /// The check on how it ends.
    pub fn ending_check<'a>(&self, rules: &'a Rules) -> &'a str {
        match self.status() {
            GameStatus::Open => rules.check(Topic::NoEarlyResult),
            GameStatus::Drawn => rules.check(Topic::Draw),
            GameStatus::Won(_) => {
                rules.endings.get(self.ending()).map_or(rules.check(Topic::Wins), String::as_str)
            }
        }
    }

    /// The check that it is played for.
    pub fn check<'a>(&self, rules: &'a Rules) -> &'a str {
        self.special.map_or(self.ending_check(rules), |topic| rules.check(topic))
    }

    /// The longest straight line of like marks through the piece that wins it.
    pub fn line(&self) -> Vec<Place> {
        let (GameStatus::Won(_), [.., Step { board: Some(before), .. }, Step { board: Some(board), .. }]) =
            (self.status(), &self.steps[..])
        else {
            return Vec::new();
        };
        let Some(&last) = board.differences(before).first() else { return Vec::new() };
        let ray = |step| {
            let places = std::iter::successors(Some(last), move |place| board.step(*place, step));
            places.take_while(move |place| board[*place] == board[last])
        };
        let lines = [(0, 1), (1, 0), (1, 1), (1, -1)]
            .map(|(down, right)| ray((down, right)).chain(ray((-down, -right)).skip(1)).collect::<Vec<_>>());
        let mut line = lines.into_iter().max_by_key(Vec::len).unwrap_or_default();
        line.sort_unstable();
        line
    }
}

/// The oracle's own state, and the step that led to it.
#[derive(Clone)]
pub struct GameState {
    value: Value,
    pub step: Step,
}

pub struct Model<'a> {
    pub oracle: Oracle<'a>,
    pub rules: &'a Rules,
}

impl Model<'_> {
    /// The start on a board of this size, unless the model has none for it.
    pub fn start(&mut self, size: Option<Size>) -> Result<Option<GameState>> {
        let value = self.oracle.call("start", &size_arguments(size))?;
        if value == Value::Null {
            return Ok(None);
        }
        Ok(Some(GameState { step: Step { board: self.board(&value)?, ..Step::default() }, value }))
    }

    /// The state after each of these moves, in two round trips. A player whose move is refused moves again.
    pub fn play(&mut self, moves: &[(&GameState, &Move)]) -> Result<Vec<GameState>> {
        let marks = self.rules.marks;
        let mover = |state: &GameState| Value::Char(marks[state.step.to_move]);
        let calls = moves.iter().map(|(state, played)| {
            [state.value.clone(), mover(state)]
                .into_iter()
                .chain(played.iter().map(|n| Value::Int(*n)))
                .collect()
        });
        let values = self.oracle.call_each("play", &calls.collect::<Vec<_>>())?;
        let allowed = values.iter().zip(moves).filter(|(value, _)| **value != Value::Null);
        let calls: Vec<_> = allowed.map(|(value, (state, _))| vec![value.clone(), mover(state)]).collect();
        let mut results = self.oracle.call_each("result", &calls)?.into_iter();
        let after = |(value, &(state, played)): (Value, &(&GameState, &Move))| {
            if value == Value::Null {
                return Ok(GameState {
                    value: state.value.clone(),
                    step: state.step.refusing(played.clone()),
                });
            }
            let side = state.step.to_move;
            let (status, ending) = match results.next().unwrap_or_default() {
                Value::Null => (GameStatus::Open, String::new()),
                Value::Text(words) if words == "draw" => (GameStatus::Drawn, words),
                Value::Text(words) if words == "loss" => (GameStatus::Won(1 - side), "a loss".to_owned()),
                Value::Text(words) if !words.is_empty() => (GameStatus::Won(side), words),
                _ => {
                    return Err(BadInput::error(
                        "the solution's `result` must return null, or words in a String",
                    ));
                }
            };
            let (board, played) = (self.board(&value)?, played.clone());
            Ok(GameState {
                value,
                step: Step { played, is_refused: false, board, to_move: 1 - side, status, ending },
            })
        };
        values.into_iter().zip(moves).map(after).collect()
    }

    /// The games of these names and moves. A move that is out of range is refused without asking the oracle.
    pub fn replay(
        &mut self,
        size: Option<Size>,
        start: &GameState,
        lists: &[(String, Vec<Move>)],
    ) -> Result<Vec<Game>> {
        let (ranges, mut games) = (self.rules.ranges(size), Vec::new());
        for (name, moves) in lists {
            let (mut state, mut steps) = (start.clone(), Vec::new());
            for played in moves {
                if state.step.status != GameStatus::Open {
                    return Err(BadInput::error(format!("the game `{name}` has moves after its end")));
                } else if is_within(played, &ranges) {
                    state = self.play(&[(&state, played)])?.remove(0);
                    steps.push(state.step.clone());
                } else {
                    steps.push(state.step.refusing(played.clone()));
                }
            }
            games.push(Game::new(name, steps));
        }
        Ok(games)
    }

    fn board(&self, state: &Value) -> Result<Option<Board>> {
        if matches!(state, Value::Object(_)) {
            return Err(BadInput::error(
                "a game's state must be a number, a String or an array, and no other object",
            ));
        } else if !self.rules.has(Topic::Board) {
            return Ok(None);
        }
        let marks = self.rules.marks;
        let board =
            grid_of(state).map(|board| board.map(|cell| if marks.contains(cell) { *cell } else { EMPTY }));
        board.map(Some).ok_or_else(|| {
            BadInput::error("a `board` check needs a game whose state is a rectangular char[][]")
        })
    }
}

pub fn size_arguments(size: Option<Size>) -> Vec<Value> {
    size.iter().flat_map(|size| [size.0, size.1]).map(|side| Value::Int(side as i64)).collect()
}

pub fn is_within(played: &Move, ranges: &[[i64; 2]]) -> bool {
    played.iter().zip(ranges).all(|(number, [least, greatest])| (least..=greatest).contains(&number))
}

/// The cells of a `char[][]`, if its rows are of one length.
pub fn grid_of(state: &Value) -> Option<Board> {
    let cell = |cell: &Value| if let Value::Char(cell) = cell { Some(*cell) } else { None };
    let rows = state.as_array()?.iter().map(|row| row.as_array()?.iter().map(cell).collect());
    let rows: Vec<Vec<char>> = rows.collect::<Option<_>>()?;
    let width = rows.first()?.len();
    let is_even = width > 0 && rows.iter().all(|row| row.len() == width);
    is_even.then(|| Grid::from_fn((rows.len(), width), |(row, column)| rows[row][column]))
}
