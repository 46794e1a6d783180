//! Trials of a living snake: starting, placing items, moving, eating, and the stones that it drops.

use super::starts::{HOME, corners};
use crate::builtin::cell::Direction;
use crate::builtin::snake::game::{SnakeContext, SnakeGame, SnakeItem};
use crate::builtin::snake::interruption::{Interruption, Played};
use crate::builtin::snake::reference::STEPS_A_STONE;
use crate::builtin::snake::student::{ON_SNAKE, SHOW};
use crate::kinds::calls::Fault;
use crate::model::Case;

const LONG_SNAKE: usize = 14;

pub fn start(context: &mut SnakeContext<'_, '_>, case: &Case) -> Played<()> {
    for cell in corners(context).into_iter().chain([HOME]) {
        SnakeGame::start(context, case, cell)?.place_aside(&[SnakeItem::Food])?;
    }
    Ok(())
}

pub fn placed(context: &mut SnakeContext<'_, '_>, case: &Case, item: SnakeItem) -> Played<()> {
    let cells = corners(context);
    let mut game = SnakeGame::start(context, case, HOME)?;
    if item == SnakeItem::Stone {
        game.place_aside(&[SnakeItem::Food])?;
    }
    for cell in [(1, 2)].into_iter().chain(cells) {
        let can_show =
            item == SnakeItem::Stone && game.context.student.has(SHOW) && !game.context.has_failed("show");
        let before = if can_show { game.context.student.picture()? } else { String::new() };
        match game.place(item, cell) {
            // A game may keep the food that it has until that is eaten.
            Err(Interruption::NoRoute) if game.meal == Some((1, 2)) && game.is_free(cell) => break,
            placed => placed?,
        }
        if !before.is_empty() && game.context.student.picture()? == before {
            let detail = format!("it prints the same with a stone on {} as without", game.name(cell));
            return Err(game.wrong("stone-placed", Fault::wrong("ShowSnake does not show stones", detail)));
        }
    }
    Ok(())
}

/// A snake of one cell can go any way at first, and straight back again.
pub fn turns(context: &mut SnakeContext<'_, '_>, case: &Case) -> Played<()> {
    for way in [Direction::Left, Direction::Up] {
        let mut game = SnakeGame::with_items(context, case, HOME)?;
        [way, way.turned(2), way].into_iter().try_for_each(|way| game.step_clear(way))?;
    }
    Ok(())
}

pub fn moves(context: &mut SnakeContext<'_, '_>, case: &Case) -> Played<()> {
    let (mut game, mut rng) = (SnakeGame::with_items(context, case, HOME)?, case.seed.rng());
    game.compare_length()?;
    (0..12).try_for_each(|_| game.wander(&mut rng))?;
    game.compare_length()
}

/// `ShowSnake` follows each call, in case it is what brings the new food.
pub fn first_meal(context: &mut SnakeContext<'_, '_>, case: &Case) -> Played<()> {
    context.student.watching = true;
    grows(context, case, 2)
}

pub fn long_game(context: &mut SnakeContext<'_, '_>, case: &Case) -> Played<()> {
    grows(context, case, LONG_SNAKE)
}

fn grows(context: &mut SnakeContext<'_, '_>, case: &Case, length: usize) -> Played<()> {
    let (mut game, mut rng) = (SnakeGame::start(context, case, HOME)?, case.seed.rng());
    if game.context.can_place(SnakeItem::Food) {
        game.eat_beside(Direction::Down)?;
    }
    for length in 2..=length {
        game.grow_to(length, &mut rng)?;
        game.wander(&mut rng)?;
        game.compare_length()?;
    }
    Ok(())
}

/// Two meals in a row, which a snake that grows a step late must both count.
pub fn two_meals(context: &mut SnakeContext<'_, '_>, case: &Case) -> Played<()> {
    let (mut game, mut rng) = (SnakeGame::start(context, case, HOME)?, case.seed.rng());
    game.eat_beside(Direction::Down)?;
    let ahead = Direction::Right.step(game.head());
    if game.meal.is_some_and(|meal| meal != ahead) {
        game.place(SnakeItem::Food, ahead)?;
        game.step(Direction::Right)?;
    }
    (0..3).try_for_each(|_| game.wander(&mut rng))
}

/// Where the tail leaves a second number for an empty cell, food must still come when every cell holds that.
pub fn meal_after_a_tour(context: &mut SnakeContext<'_, '_>, case: &Case) -> Played<()> {
    let symbols = context.layout.symbols;
    if symbols.vacated == symbols.empty
        || ["walls", "moves", "growth"].iter().any(|check| context.has_failed(check))
    {
        return Ok(());
    }
    let (mut game, mut rng) = (SnakeGame::start(context, case, HOME)?, case.seed.rng());
    game.place_aside(&[SnakeItem::Food])?;
    for cell in game.board.cells().collect::<Vec<_>>() {
        if game.is_free(cell) {
            let way = game.approach(cell)?;
            game.step_clear(way)?;
        }
    }
    game.eat(&mut rng)?;
    game.complete_meal(&mut rng)
}

/// Food and stones are not asked about: the handout is silent on them.
pub fn food_on_snake(context: &mut SnakeContext<'_, '_>, case: &Case) -> Played<()> {
    let lengths: &[usize] =
        if context.has_failed("growth") || context.has_failed("moves") || context.codes.is_none() {
            &[1]
        } else {
            &[1, 5]
        };
    for &length in lengths {
        let mut game = SnakeGame::with_items(context, case, HOME)?;
        game.grow_to(length, &mut case.seed.rng())?;
        let board = &game.board;
        // A true answer may put new food somewhere, so the free cells are asked about first.
        let free = board.cells().filter(|&cell| board.is_free(cell));
        let cells: Vec<_> = free.chain(board.body.iter().copied()).collect();
        let questions: Vec<_> =
            cells.iter().map(|cell| (game.context.layout.args(*cell), board.body.contains(cell))).collect();
        if let Some(at) = game.context.student.first_wrong_answer("food-on-snake", ON_SNAKE, &questions)? {
            let cause = if questions[at].1 {
                "FoodOnSnake is false on a cell of the snake"
            } else {
                "FoodOnSnake is true on a free cell"
            };
            return Err(
                game.wrong("food-on-snake", Fault::wrong(cause, format!("on {}", game.name(cells[at]))))
            );
        }
    }
    Ok(())
}

/// Stones may be left to the driver. If `Move` drops them, it must do so every 4·length steps, give or
/// take one.
pub fn stone_interval(context: &mut SnakeContext<'_, '_>, case: &Case) -> Played<()> {
    if context.layout.symbols.stone.is_none() {
        return Err(Interruption::Blocked);
    }
    let knows_length = !["growth", "moves", "length-field"].iter().any(|check| context.has_failed(check));
    let lengths: &[usize] = if knows_length { &[1, 3] } else { &[1] };
    let (mut game, mut rng) = (SnakeGame::with_items(context, case, HOME)?, case.seed.rng());
    for &length in lengths {
        game.grow_to(length, &mut rng)?;
        game.wander(&mut rng)?;
        let (earlier, due) = (game.stone_steps.len(), STEPS_A_STONE * length);
        (0..3 * due).try_for_each(|_| game.wander(&mut rng))?;
        let gaps: Vec<_> = game.stone_steps[earlier..].windows(2).map(|pair| pair[1] - pair[0]).collect();
        let detail = match gaps.iter().find(|gap| gap.abs_diff(due) > 1) {
            Some(gap) => format!("at length {length} they fall {gap} steps apart, not {due}"),
            None if gaps.is_empty() && !game.stone_steps.is_empty() => {
                format!("at length {length} fewer than two fall in {} steps", 3 * due)
            }
            None => continue,
        };
        // A stone that replaces the last one on the same cell cannot be seen.
        let fault = Fault::wrong("Move does not drop a stone every 4·length steps", detail);
        return Err(game.wrong("stone-interval", fault).perhaps_chance_if(true));
    }
    Ok(())
}
