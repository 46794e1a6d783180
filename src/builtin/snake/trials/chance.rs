//! Trials of random food and stones, which must find a free cell whatever is drawn.

use std::collections::BTreeSet;

use super::starts::HOME;
use crate::builtin::cell::{Cell, Direction};
use crate::builtin::snake::game::{SnakeContext, SnakeGame, SnakeItem};
use crate::builtin::snake::interruption::{Interruption, Played};
use crate::kinds::calls::Fault;
use crate::model::{Case, HIGHEST_DRAW, LOWEST_DRAW};

/// How many draws in a row are steered: four tries at a row and a column.
const STEERED: usize = 8;
/// One game shows where the steered draws begin, one where they land, and two put an obstacle there.
const COLLISION_GAMES: usize = 4;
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
    Call(SnakeItem),
    Meal,
}

impl Trigger {
    pub fn name(self) -> &'static str {
        match self {
            Self::Call(item) => item.name(),
            Self::Meal => "meal",
        }
    }

    pub fn check(self) -> &'static str {
        match self {
            Self::Call(item) => item.random_check(),
            Self::Meal => "new-food",
        }
    }
}

/// Steers the draws to one cell again and again, and puts something there. It needs no knowledge of how
/// the submission turns draws into a cell: the same draws land on the same cell in the next game.
pub fn force_collision(
    context: &mut SnakeContext<'_, '_>,
    case: &Case,
    trigger: Trigger,
    obstacle: Obstacle,
) -> Played<()> {
    let draw = 0.3 + 0.35 * case.seed.rng().unit();
    let (mut target, mut first_draw, mut steered_games) = ((1, 2), 0, 0);
    for _ in 0..COLLISION_GAMES {
        let case = steered(case, first_draw, draw);
        let (drawn, landed) = set_up_and_draw(context, &case, trigger, obstacle, target)?;
        if std::mem::replace(&mut first_draw, drawn) == drawn {
            steered_games += 1;
            target = landed.unwrap_or(target);
        }
        if steered_games == 3 {
            break;
        }
    }
    Ok(())
}

/// Puts the obstacle on `target`, and has a random cell drawn. It gives the number of draws before that, and the cell filled.
fn set_up_and_draw(
    context: &mut SnakeContext<'_, '_>,
    case: &Case,
    trigger: Trigger,
    obstacle: Obstacle,
    target: Cell,
) -> Played<(usize, Option<Cell>)> {
    let inwards = if target.0 < context.layout.board.height / 2 { Direction::Down } else { Direction::Up };
    let (start, way) = match obstacle {
        Obstacle::Start | Obstacle::Tail => (target, inwards),
        Obstacle::Head => (inwards.step(target), inwards.turned(2)),
        Obstacle::Other => ((1, if target.1 < 3 { 4 } else { 1 }), Direction::Down),
    };
    if [start, target].map(|cell| context.layout.args(cell)).contains(&DEFAULT_FOOD) {
        return Err(Interruption::NoRoute);
    }
    let mut game = SnakeGame::start(context, case, start)?;
    if obstacle == Obstacle::Other {
        let other =
            if trigger == Trigger::Call(SnakeItem::Stone) { SnakeItem::Food } else { SnakeItem::Stone };
        if !game.context.can_place(other) {
            return Err(Interruption::Blocked);
        }
        // A grid that `ShowSnake` paints cannot be read until there is food.
        if game.context.student.repaints && other == SnakeItem::Stone {
            game.place_aside(&[SnakeItem::Food])?;
        }
        game.place(other, target)?;
    }
    match trigger {
        Trigger::Meal => {
            let drawn = game.context.student.draws as usize;
            if obstacle == Obstacle::Start && !game.context.can_place(SnakeItem::Food) {
                game.eat(&mut case.seed.rng())?;
            } else {
                game.eat_beside(way)?;
            }
            game.complete_meal(&mut case.seed.rng())?;
            Ok((drawn, game.meal))
        }
        Trigger::Call(item) => {
            if matches!(obstacle, Obstacle::Head | Obstacle::Tail) {
                game.eat_beside(way)?;
                game.complete_meal(&mut case.seed.rng())?;
            } else if obstacle == Obstacle::Start && item == SnakeItem::Stone {
                game.place_aside(&[SnakeItem::Food])?;
            }
            Ok((game.context.student.draws as usize, game.place_randomly(item)?))
        }
    }
}

fn steered(case: &Case, first: usize, draw: f64) -> Case {
    Case { steer: (first..first + STEERED).map(|position| (position, draw)).collect(), ..case.clone() }
}

/// The lowest and the highest draws must land on the board, even when the snake is on their cell.
pub fn extremes(context: &mut SnakeContext<'_, '_>, case: &Case, item: SnakeItem) -> Played<()> {
    let trigger = Trigger::Call(item);
    let (first, _) = set_up_and_draw(context, case, trigger, Obstacle::Start, HOME)?;
    for draw in [LOWEST_DRAW, HIGHEST_DRAW] {
        let case = steered(case, first, draw);
        if let (_, Some(cell)) = set_up_and_draw(context, &case, trigger, Obstacle::Start, HOME)? {
            set_up_and_draw(context, &case, trigger, Obstacle::Start, cell)?;
        }
    }
    Ok(())
}

pub fn varies(context: &mut SnakeContext<'_, '_>, case: &Case, trigger: Trigger) -> Played<()> {
    let (mut rows, mut columns) = (BTreeSet::new(), BTreeSet::new());
    for round in 0..SEEDS {
        let case = Case { seed: case.seed.derive(&round.to_string()), ..case.clone() };
        // The obstacle is of no use here, but it has the game set up for the trigger.
        let landed = match set_up_and_draw(context, &case, trigger, Obstacle::Start, HOME) {
            Err(Interruption::NoRoute) => continue,
            played => played?.1.or_else(|| lone_item(context, trigger)),
        };
        rows.extend(landed.map(|cell| cell.0));
        columns.extend(landed.map(|cell| cell.1));
        if rows.len() > 1 && columns.len() > 1 {
            return Ok(());
        }
    }
    let cause = match trigger {
        Trigger::Call(item) => format!("the place of a random {} does not vary", item.name()),
        Trigger::Meal => "the place of the new food does not vary".to_owned(),
    };
    let detail =
        format!("in {SEEDS} games it lay in {} of the rows and {} of the columns", rows.len(), columns.len());
    Err(Interruption::wrong(trigger.check(), context.student.with_calls(Fault::wrong(cause, detail))))
}

/// Where the item lies in a game that keeps one at a time, and had made it before it was asked.
fn lone_item(context: &SnakeContext<'_, '_>, trigger: Trigger) -> Option<Cell> {
    let contents = context.layout.contents(&context.student.grid, |_| true);
    if trigger == Trigger::Call(SnakeItem::Stone) { contents.stones } else { contents.food }.first().copied()
}

/// Many random items round a long snake, for faults in the middle of the body.
pub fn crowd(context: &mut SnakeContext<'_, '_>, case: &Case, item: SnakeItem) -> Played<()> {
    let mut game = SnakeGame::with_items(context, case, HOME)?;
    let cells = game.board.cells().count();
    game.grow_to(CROWD.min(cells / 5), &mut case.seed.rng())?;
    for _ in 0..150 {
        if 3 * game.board.cells().filter(|&cell| game.board.is_free(cell)).count() < cells {
            break;
        }
        game.place_randomly(item)?;
    }
    Ok(())
}
