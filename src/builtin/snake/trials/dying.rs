//! Trials of death: at each wall, on a stone and on the snake's own body.

use std::collections::BTreeSet;

use super::starts::HOME;
use crate::builtin::cell::{Cell, Direction};
use crate::builtin::snake::game::{SnakeContext, SnakeGame, SnakeItem};
use crate::builtin::snake::interruption::{Interruption, Played};
use crate::builtin::snake::reference::Hazard;
use crate::kinds::calls::Fault;
use crate::model::Case;

/// A length, and the position from the head of the cell that is bitten: the neck, the cell before the
/// tail, and one in the middle. The tail itself is about to move, and is not tried.
pub const BITES: [(usize, usize); 4] = [(3, 1), (5, 3), (7, 3), (7, 5)];

/// Reaches the edge, goes along it, and leaves the board.
pub fn wall(context: &mut SnakeContext<'_, '_>, case: &Case, way: Direction) -> Played<()> {
    let (bottom, right) = (context.layout.board.height - 1, context.layout.board.width - 1);
    let start = [(1, right - 1), (bottom - 1, 1), (1, 1), (1, 1)][way as usize];
    let along = [Direction::Down, Direction::Right][way as usize % 2];
    let mut game = SnakeGame::with_items(context, case, along.step(start))?;
    [along, way, along.turned(2)].into_iter().try_for_each(|way| game.step_clear(way))?;
    die(&mut game, way, Hazard::Wall)
}

/// A longer snake may be handled by other code.
pub fn wall_after_a_meal(context: &mut SnakeContext<'_, '_>, case: &Case) -> Played<()> {
    let mut game = SnakeGame::start(context, case, HOME)?;
    game.eat_beside(Direction::Up)?;
    game.step_clear(Direction::Up)?;
    die(&mut game, Direction::Up, Hazard::Wall)
}

pub fn bite(
    context: &mut SnakeContext<'_, '_>,
    case: &Case,
    (length, position): (usize, usize),
) -> Played<()> {
    let mut game = SnakeGame::with_items(context, case, HOME)?;
    game.grow_to(length, &mut case.seed.rng())?;
    let way = game.coil(position)?;
    die(&mut game, way, Hazard::Body)
}

/// Runs into a stone from this side, after one to three steps, so that `Move` does not always replace it
/// just then.
pub fn placed_stone(context: &mut SnakeContext<'_, '_>, case: &Case, way: Direction) -> Played<()> {
    let mut game = SnakeGame::with_items(context, case, (1, 3))?;
    if !game.context.can_place(SnakeItem::Stone) {
        return Err(Interruption::Blocked);
    }
    let first = if way == Direction::Up { Direction::Right } else { Direction::Down };
    (0..case.seed.rng().between(1, 3)).try_for_each(|_| game.step_clear(first))?;
    game.place(SnakeItem::Stone, way.step(game.head()))?;
    die(&mut game, way, Hazard::Stone)
}

/// Runs a longer snake into the older of two random stones, or the newer if that has replaced it.
pub fn random_stone(context: &mut SnakeContext<'_, '_>, case: &Case) -> Played<()> {
    if !context.can_place_randomly(SnakeItem::Stone) {
        return Err(Interruption::Blocked);
    }
    let length = if context.has_failed("growth") || context.has_failed("moves") { 1 } else { 4 };
    let mut game = SnakeGame::with_items(context, case, HOME)?;
    game.grow_to(length, &mut case.seed.rng())?;
    let stones = [game.place_randomly(SnakeItem::Stone)?, game.place_randomly(SnakeItem::Stone)?];
    let mut stones = stones.into_iter().flatten().chain(game.board.stones.clone());
    let stone = stones.find(|stone| game.board.stones.contains(stone)).ok_or(Interruption::NoRoute)?;
    let way = game.approach(stone)?;
    die(&mut game, way, Hazard::Stone)
}

/// Makes the fatal move, and then others to see that the snake moves no more.
fn die(game: &mut SnakeGame<'_, '_, '_>, way: Direction, hazard: Hazard) -> Played<()> {
    let check = ["walls", "stone-death", "own-body"][hazard as usize];
    let (head, fatal) = (game.head(), way.step(game.head()));
    if game.board.hazard(fatal) != Some(hazard) {
        return Err(Interruption::NoRoute);
    }
    // A snake that plays on may be on either cell, and must not meet a true death before it shows that.
    let room = |way: &Direction| [head, fatal].iter().filter(|&&cell| game.is_free(way.step(cell))).count();
    let aside = [way.turned(1), way.turned(3), way].into_iter().rev().max_by_key(room).unwrap_or(way);
    let ways =
        [way, aside, way.turned(2), way.turned(2), aside.turned(2), aside.turned(2), way.turned(1), way];
    // The driver shows the board after each move, and a game may end there.
    game.context.student.watching = true;
    let (mut before, mut by_chance): (Option<BTreeSet<Cell>>, bool) = (None, false);
    for way in ways {
        let reply = game.push(way)?;
        if reply.is_death() {
            break;
        }
        by_chance |= before.is_none() && reply.draws > 0 && hazard == Hazard::Stone;
        let snake = game.context.layout.contents(&game.context.student.grid, |_| true).snake;
        if let Some(fault) = Fault::of(&reply.run).or_else(|| Fault::of(reply.shown.as_ref()?)) {
            // A game whose snake has been taken off the grid need not take further calls.
            if snake.is_empty() && !fault.met_limit() && (before.is_some() || reply.run.ending.is_clean()) {
                break;
            }
            return Err(game.wrong(check, fault));
        }
        if let Some(&cell) = before.and_then(|before| snake.difference(&before).next().copied()).as_ref() {
            let detail =
                format!("it runs into {}, and then goes on to {}", game.name(fatal), game.name(cell));
            let fault = Fault::wrong(format!("the snake plays on after it hits {}", hazard.name()), detail);
            return Err(game.wrong(check, fault).perhaps_chance_if(by_chance));
        }
        before = Some(snake);
    }
    Ok(())
}
