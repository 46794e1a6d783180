//! Trials of random food and stones, which must find a free cell whatever is drawn.

use std::collections::BTreeSet;

use super::HOME;
use crate::builtin::cell::{Cell, Direction};
use crate::builtin::snake::game::{Context, Game, Thing};
use crate::builtin::snake::halt::{Halt, Played};
use crate::kinds::calls::Fault;
use crate::model::{Case, HIGHEST_DRAW, LOWEST_DRAW};

/// How many draws in a row are steered: four tries at a row and a column.
const STEERED: usize = 8;
/// An ambush learns where the steered draws begin, then where they land, and then aims twice.
const AIMS: usize = 4;
/// Games on different seeds, whose first random cells must not all share a row or a column.
const SEEDS: usize = 14;
/// The length at which the snake fills a good part of the small board.
const CROWD: usize = 10;
/// Where the handout's constructor has its `foodPos`. A game may clear this cell when it first places food.
const DEFAULT_FOOD: [i64; 2] = [5, 5];

/// What is put where the draws are about to land.
#[derive(Clone, Copy, PartialEq)]
pub enum Obstacle {
    /// A snake of one cell.
    Start,
    /// The head or the tail of a snake of two.
    Head,
    Tail,
    /// A stone for food, and food for a stone.
    Other,
}

impl Obstacle {
    pub fn name(self) -> &'static str {
        ["start", "head", "tail", "other"][self as usize]
    }
}

/// What draws the cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Trigger {
    Call(Thing),
    Meal,
}

impl Trigger {
    pub fn name(self) -> &'static str {
        match self {
            Self::Call(thing) => thing.name(),
            Self::Meal => "meal",
        }
    }

    pub fn check(self) -> &'static str {
        match self {
            Self::Call(thing) => thing.random_check(),
            Self::Meal => "new-food",
        }
    }
}

/// Steers the draws to one cell again and again, and puts something there. It needs no knowledge of how
/// the submission turns draws into a cell: the same draws land on the same cell in the next game.
pub fn force_collision(
    arena: &mut Context<'_, '_>,
    case: &Case,
    trigger: Trigger,
    bait: Obstacle,
) -> Played<()> {
    let draw = 0.3 + 0.35 * case.seed.rng().unit();
    let (mut target, mut first_draw, mut aims) = ((1, 2), 0, 0);
    for _ in 0..AIMS {
        let case = steered(case, first_draw, draw);
        let (drawn, landed) = spring(arena, &case, trigger, bait, target)?;
        if std::mem::replace(&mut first_draw, drawn) == drawn {
            aims += 1;
            target = landed.unwrap_or(target);
        }
        if aims == 3 {
            break;
        }
    }
    Ok(())
}

/// Lays the bait and pulls the trigger. It gives the number of draws before that, and the cell filled.
fn spring(
    arena: &mut Context<'_, '_>,
    case: &Case,
    trigger: Trigger,
    bait: Obstacle,
    target: Cell,
) -> Played<(usize, Option<Cell>)> {
    let inwards = if target.0 < arena.layout.board.height / 2 { Direction::Down } else { Direction::Up };
    let (start, way) = match bait {
        Obstacle::Start | Obstacle::Tail => (target, inwards),
        Obstacle::Head => (inwards.step(target), inwards.turned(2)),
        Obstacle::Other => ((1, if target.1 < 3 { 4 } else { 1 }), Direction::Down),
    };
    if [start, target].map(|cell| arena.layout.args(cell)).contains(&DEFAULT_FOOD) {
        return Err(Halt::Cornered);
    }
    let mut game = Game::start(arena, case, start)?;
    if bait == Obstacle::Other {
        let other = if trigger == Trigger::Call(Thing::Stone) { Thing::Food } else { Thing::Stone };
        if !game.arena.can_place(other) {
            return Err(Halt::Blocked);
        }
        // A grid that `ShowSnake` paints cannot be read until there is food.
        if game.arena.remote.repaints && other == Thing::Stone {
            game.furnish(&[Thing::Food])?;
        }
        game.place(other, target)?;
    }
    match trigger {
        Trigger::Meal => {
            let drawn = game.arena.remote.draws as usize;
            game.eat_beside(way)?;
            game.settle(&mut case.seed.rng())?;
            Ok((drawn, game.meal))
        }
        Trigger::Call(thing) => {
            if matches!(bait, Obstacle::Head | Obstacle::Tail) {
                game.eat_beside(way)?;
                game.settle(&mut case.seed.rng())?;
            } else if bait == Obstacle::Start && thing == Thing::Stone {
                game.furnish(&[Thing::Food])?;
            }
            Ok((game.arena.remote.draws as usize, game.scatter(thing)?))
        }
    }
}

fn steered(case: &Case, first: usize, draw: f64) -> Case {
    Case { steer: (first..first + STEERED).map(|position| (position, draw)).collect(), ..case.clone() }
}

/// The lowest and the highest draws must land on the board, even when the snake is on their cell.
pub fn extremes(arena: &mut Context<'_, '_>, case: &Case, thing: Thing) -> Played<()> {
    let trigger = Trigger::Call(thing);
    let (first, _) = spring(arena, case, trigger, Obstacle::Start, HOME)?;
    for draw in [LOWEST_DRAW, HIGHEST_DRAW] {
        let case = steered(case, first, draw);
        if let (_, Some(cell)) = spring(arena, &case, trigger, Obstacle::Start, HOME)? {
            spring(arena, &case, trigger, Obstacle::Start, cell)?;
        }
    }
    Ok(())
}

pub fn varies(arena: &mut Context<'_, '_>, case: &Case, trigger: Trigger) -> Played<()> {
    let (mut rows, mut columns) = (BTreeSet::new(), BTreeSet::new());
    for round in 0..SEEDS {
        let case = Case { seed: case.seed.derive(&round.to_string()), ..case.clone() };
        // The bait is of no use here, but it has the game set up for the trigger.
        let landed = match spring(arena, &case, trigger, Obstacle::Start, HOME) {
            Err(Halt::Cornered) => continue,
            sprung => sprung?.1.or_else(|| lone_thing(arena, trigger)),
        };
        rows.extend(landed.map(|cell| cell.0));
        columns.extend(landed.map(|cell| cell.1));
        if rows.len() > 1 && columns.len() > 1 {
            return Ok(());
        }
    }
    let cause = match trigger {
        Trigger::Call(thing) => format!("the place of a random {} does not vary", thing.name()),
        Trigger::Meal => "the place of the new food does not vary".to_owned(),
    };
    let detail =
        format!("in {SEEDS} games it lay in {} of the rows and {} of the columns", rows.len(), columns.len());
    Err(Halt::wrong(trigger.check(), arena.remote.cite(Fault::wrong(cause, detail))))
}

/// Where the thing lies in a game that keeps one at a time, and had made it before it was asked.
fn lone_thing(arena: &Context<'_, '_>, trigger: Trigger) -> Option<Cell> {
    let scene = arena.layout.scene(&arena.remote.grid, |_| true);
    if trigger == Trigger::Call(Thing::Stone) { scene.stones } else { scene.food }.first().copied()
}

/// Many random things round a long snake, for faults in the middle of the body.
pub fn crowd(arena: &mut Context<'_, '_>, case: &Case, thing: Thing) -> Played<()> {
    let mut game = Game::furnished(arena, case, HOME)?;
    let cells = game.board.cells().count();
    game.grow_to(CROWD.min(cells / 5), &mut case.seed.rng())?;
    for _ in 0..150 {
        if 3 * game.board.cells().filter(|&cell| game.board.is_free(cell)).count() < cells {
            break;
        }
        game.scatter(thing)?;
    }
    Ok(())
}
