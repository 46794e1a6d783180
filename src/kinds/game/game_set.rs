//! The games that every program with a board of one size is put through.

use anyhow::{Context, Result};

use super::model::{Game, GameStatus, Model, Move, is_within, size_arguments};
use super::random_games;
use super::rules::Rules;
use crate::kinds::oracle::Oracle;
use crate::manifest::schema::Topic;
use crate::model::{Seed, Size, Value};

pub struct GameSet {
    /// The size that `start` was given, if it takes one.
    pub size: Option<Size>,
    /// The range of each of a move's numbers.
    pub ranges: Vec<[i64; 2]>,
    /// A short game that stays open, from which a program's reads and layout are learnt.
    pub calibration: Game,
    /// The ordinary games from the shortest up, and then the special ones.
    pub games: Vec<Game>,
}

impl GameSet {
    /// `None` if the model has no start for this size. A built-in lists its games, with the calibration first.
    pub fn new(model: &mut Model<'_>, size: Option<Size>, seed: Seed) -> Result<Option<Self>> {
        let (rules, ranges) = (model.rules, model.rules.ranges(size));
        let Some(start) = model.start(size)? else { return Ok(None) };
        let mut games = if matches!(model.oracle, Oracle::Rust(_)) {
            let listed = model.oracle.call("games", &size_arguments(size))?;
            model.replay(size, &start, &named_moves(&listed).context("the games are malformed")?)?
        } else {
            random_games::find(model, &start, &ranges, &mut seed.derive("games").rng())?
        };
        if size == rules.size() {
            let written = rules.table.games.iter().zip(1..);
            let written: Vec<_> =
                written.map(|(moves, number)| (format!("listed-{number}"), moves.clone())).collect();
            games.extend(model.replay(size, &start, &written)?);
        }
        let calibration = games.remove(0);
        let shortest = games.iter().map(|game| game.line().len()).filter(|length| *length > 0).min();
        for game in &mut games {
            game.special = special(game, rules, &ranges, shortest.unwrap_or_default());
        }
        games.retain(|game| game.special != Some(Topic::OutOfRange) || rules.has(Topic::OutOfRange));
        games.sort_by_key(|game| (game.special, game.steps.len()));
        Ok(Some(Self { size, ranges, calibration, games }))
    }

    pub fn board_size(&self) -> Option<Size> {
        Some(self.calibration.steps[0].board.as_ref()?.size())
    }

    pub fn ordinary(&self) -> impl DoubleEndedIterator<Item = &Game> {
        self.games.iter().filter(|game| game.special.is_none())
    }

    /// The shortest opening that has the least and the greatest of each number.
    pub fn edges(&self) -> Game {
        let length = |game: &Game| {
            let ends = self.ranges.iter().enumerate().flat_map(|(part, range)| range.map(|end| (part, end)));
            let firsts = ends.map(|(part, end)| game.steps.iter().position(|step| step.played[part] == end));
            let last = firsts.collect::<Option<Vec<_>>>()?.into_iter().max()?;
            (game.steps[last].status == GameStatus::Open).then_some(last + 1)
        };
        let openings = self.ordinary().filter_map(|game| Some(&game.steps[..length(game)?]));
        Game::new("edges", openings.min_by_key(|steps| steps.len()).unwrap_or(&self.calibration.steps))
    }

    /// Two moves, one whose last number is this, which must be refused, and so many more.
    pub fn off_board(&self, name: &str, number: i64, more: usize) -> Game {
        let mut steps: Vec<_> = self.calibration.steps.iter().take(2 + more).cloned().collect();
        let played = &steps[1].played;
        steps.insert(2, steps[1].refusing([&played[..played.len() - 1], &[number]].concat()));
        Game::new(name, steps)
    }
}

fn special(game: &Game, rules: &Rules, ranges: &[[i64; 2]], shortest_line: usize) -> Option<Topic> {
    let is_won = matches!(game.status(), GameStatus::Won(_));
    let topics = [
        (Topic::OutOfRange, game.steps.iter().any(|step| !is_within(&step.played, ranges))),
        (Topic::Refusals, game.steps.iter().any(|step| step.is_refused)),
        (
            Topic::LastMove,
            rules.has(Topic::LastMove) && is_won && game.steps.iter().any(|step| step.fills_board()),
        ),
        (Topic::LongLines, rules.has(Topic::LongLines) && game.line().len() > shortest_line),
    ];
    topics.into_iter().find(|(_, applies)| *applies).map(|(topic, _)| topic)
}

fn named_moves(listed: &Value) -> Option<Vec<(String, Vec<Move>)>> {
    let game = |game: &Value| match game.as_array()? {
        [Value::Text(name), moves @ ..] => {
            Some((name.clone(), moves.iter().map(Value::as_ints).collect::<Option<_>>()?))
        }
        _ => None,
    };
    listed.as_array()?.iter().map(game).collect()
}
