//! Finds a model's games by playing it at random, and keeping one of each sort.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::model::{EMPTY, Game, GameState, GameStatus, Model, Move, Step};
use crate::model::{BadInput, Rng};

/// A game is left open after this many moves.
const MOST_MOVES: usize = 200;
/// How many games are kept whatever their sort, for the open positions in them.
const ALWAYS_KEPT: usize = 20;
const CALIBRATION_MOVES: usize = 6;

/// A game in the making.
struct Playout {
    state: GameState,
    /// Its moves, and those that were refused on the way.
    steps: Vec<Step>,
    moves: usize,
    untried: Vec<Move>,
    /// Whether it ends the game only when it must, which leads to draws and late wins.
    is_cautious: bool,
    /// A move that ends the game, and was passed over.
    held: Option<GameState>,
}

/// The calibration, and then the games to play.
pub fn find(
    model: &mut Model<'_>,
    start: &GameState,
    ranges: &[[i64; 2]],
    rng: &mut Rng,
) -> Result<Vec<Game>> {
    let count = model.rules.table.count.unwrap_or(300);
    let whole = play_out(model, start, ranges, count, rng)?;
    let allowed =
        |steps: &Vec<Step>| steps.iter().filter(|step| !step.is_refused).cloned().collect::<Vec<_>>();
    let plain: Vec<Game> = whole.iter().map(|steps| Game::new("", allowed(steps))).collect();

    let mut shortest = BTreeMap::new();
    for (at, game) in plain.iter().enumerate() {
        let Some(last) = game.steps.last() else { continue };
        let sort = (last.status, &last.ending, game.line(), &last.played, last.fills_board());
        let held = shortest.entry(sort).or_insert(at);
        *held = if game.steps.len() < plain[*held].steps.len() { at } else { *held };
    }
    let kept: BTreeSet<usize> = shortest.into_values().chain(0..count.min(ALWAYS_KEPT)).collect();
    let mut games = vec![calibration(&plain)?];
    games.extend(
        kept.iter().zip(1..).map(|(at, number)| Game::new(format!("game-{number}"), &*plain[*at].steps)),
    );

    // For each status and side, the shortest game and the first in which that side is refused.
    let mut refusing = BTreeSet::new();
    for side in [0, 1] {
        for status in [GameStatus::Won(0), GameStatus::Won(1), GameStatus::Drawn, GameStatus::Open] {
            let is_refused =
                |at: &usize| whole[*at].iter().any(|step| step.is_refused && step.to_move == side);
            let mut found = (0..count).filter(|at| plain[*at].status() == status).filter(is_refused);
            refusing.extend(found.clone().min_by_key(|at| whole[*at].len()).into_iter().chain(found.next()));
        }
    }
    games.extend(
        refusing.iter().zip(1..).map(|(at, number)| Game::new(format!("refusals-{number}"), &*whole[*at])),
    );

    if let [[least, greatest]] = *ranges {
        let longest = plain.iter().max_by_key(|game| game.steps.len()).map_or(&[][..], |game| &game.steps);
        for (name, number) in [("too-high", greatest + 1), ("too-low", least - 1)] {
            let with_refusal = longest.iter().enumerate().flat_map(|(at, step)| {
                let refusals = if step.status == GameStatus::Open { [1, 2, 0][at % 3] } else { 0 };
                [step.clone()].into_iter().chain(vec![step.refusing(vec![number]); refusals])
            });
            games.push(Game::new(name, with_refusal.collect::<Vec<_>>()));
        }
    }
    Ok(games)
}

/// Plays all the games side by side, so that a move in each takes one call to the oracle.
fn play_out(
    model: &mut Model<'_>,
    start: &GameState,
    ranges: &[[i64; 2]],
    count: usize,
    rng: &mut Rng,
) -> Result<Vec<Vec<Step>>> {
    let all = ranges.iter().fold(vec![Move::new()], |moves, &[least, greatest]| {
        moves
            .iter()
            .flat_map(|head| (least..=greatest).map(move |number| [head, &[number][..]].concat()))
            .collect()
    });
    let new = |number: usize| Playout {
        state: start.clone(),
        steps: Vec::new(),
        moves: 0,
        untried: all.clone(),
        is_cautious: number % 4 == 3,
        held: None,
    };
    let mut playouts: Vec<Playout> = (0..count).map(new).collect();
    loop {
        let is_open = |playout: &&mut Playout| {
            playout.state.step.status == GameStatus::Open && playout.moves < MOST_MOVES
        };
        let mut open: Vec<&mut Playout> = playouts.iter_mut().filter(is_open).collect();
        if open.is_empty() {
            return Ok(playouts.into_iter().map(|playout| playout.steps).collect());
        }
        let moves: Vec<Move> = open
            .iter_mut()
            .map(|playout| playout.untried.swap_remove(rng.below(playout.untried.len())))
            .collect();
        let states =
            model.play(&open.iter().map(|playout| &playout.state).zip(&moves).collect::<Vec<_>>())?;
        for (playout, state) in open.into_iter().zip(states) {
            playout.take(state, &all)?;
        }
    }
}

impl Playout {
    fn take(&mut self, tried: GameState, all: &[Move]) -> Result<()> {
        let mut next = None;
        if tried.step.is_refused {
            // Two refusals in a row show all that more would.
            let refusals = self.steps.iter().rev().take_while(|step| step.is_refused).count();
            self.steps.extend((refusals < 2).then_some(tried.step));
        } else if self.is_cautious && tried.step.status != GameStatus::Open {
            self.held = Some(tried);
        } else {
            next = Some(tried);
        }
        if next.is_none() && self.untried.is_empty() {
            let stuck = "the solution's `play` refuses every move in a position that its `result` calls open";
            next = Some(self.held.take().ok_or_else(|| BadInput::error(stuck))?);
        }
        if let Some(next) = next {
            self.steps.push(next.step.clone());
            (self.state, self.untried, self.held) = (next, all.to_vec(), None);
            self.moves += 1;
        }
        Ok(())
    }
}

/// The opening that shows a layout best: one row changes often, and has both marks round an empty cell.
fn calibration(games: &[Game]) -> Result<Game> {
    let openings = games.iter().map(|game| {
        let length = game
            .steps
            .iter()
            .take(CALIBRATION_MOVES)
            .take_while(|step| step.status == GameStatus::Open)
            .count();
        &game.steps[..length]
    });
    let merit = |steps: &&[Step]| {
        let height = steps[0].board.as_ref().map_or(0, |board| board.size().0);
        let rows = (0..height).map(|row| {
            let stages = steps.iter().filter_map(|step| step.board.as_ref()?.rows().nth(row));
            let stages: BTreeSet<String> = stages.map(|stage| stage.iter().collect()).collect();
            let kinds = |stage: &String| stage.trim_matches(EMPTY).chars().collect::<BTreeSet<_>>().len();
            (
                stages.iter().filter(|stage| kinds(stage) > 0).count(),
                stages.iter().any(|stage| kinds(stage) == 3),
            )
        });
        let (stages, has_all) = rows.max_by_key(|(stages, _)| *stages).unwrap_or_default();
        (has_all, stages, steps.len())
    };
    let best = openings.filter(|steps| steps.len() >= 2).max_by_key(merit);
    best.map(|steps| Game::new("calibration", steps))
        .ok_or_else(|| BadInput::error("no game of the solution's is still open after two moves"))
}
