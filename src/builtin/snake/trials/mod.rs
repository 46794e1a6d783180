//! The trials in their order, and running one on as many seeds as it needs.

mod chance;
mod dying;
mod living;
mod showing;
mod starts;

use anyhow::Result;

use self::chance::{Obstacle, Trigger};
use super::game::{SnakeContext, SnakeItem};
use super::interruption::{Interruption, Played, recorded};
use super::layout::GridLayout;
use crate::assignment::Task;
use crate::builtin::cell::Direction;
use crate::model::{Case, Finding, Outcome};

/// Chance spoils fewer than a third of a right program's games, so it spoils all of these less than
/// once in 10^9.
const SEEDS: usize = 20;

type PlayTrial = dyn Fn(&mut SnakeContext<'_, '_>, &Case) -> Played<()>;

struct SnakeTrial {
    /// Names its case.
    name: String,
    /// The checks that it earns, unless they have failed.
    checks: Vec<&'static str>,
    on_tall_board: bool,
    play: Box<PlayTrial>,
}

impl SnakeTrial {
    fn new(
        name: impl Into<String>,
        checks: &[&'static str],
        play: impl Fn(&mut SnakeContext<'_, '_>, &Case) -> Played<()> + 'static,
    ) -> Self {
        Self { name: name.into(), checks: checks.to_vec(), on_tall_board: false, play: Box::new(play) }
    }

    /// Faults that mix up the width and the height show on one shape of board or on the other.
    fn tall(self) -> Self {
        Self { name: format!("tall-{}", self.name), on_tall_board: true, ..self }
    }
}

/// Simple items come first, so that a fault is met by the trial that is about it.
fn all() -> impl Iterator<Item = SnakeTrial> {
    [
        still(),
        randomly_placed(SnakeItem::Food),
        randomly_placed(SnakeItem::Stone),
        moving(),
        feeding(),
        fatal(),
        long(),
    ]
    .into_iter()
    .flatten()
}

/// Boards on which nothing moves.
fn still() -> Vec<SnakeTrial> {
    let placed = |item: SnakeItem| {
        let check = item.placed_check();
        SnakeTrial::new(check, &[check], move |context, case| living::placed(context, case, item))
    };
    let shown = |item: SnakeItem| {
        SnakeTrial::new(format!("{}-shown", item.name()), &[], move |context, case| {
            showing::item(context, case, item)
        })
    };
    vec![
        placed(SnakeItem::Food),
        SnakeTrial::new("start", &["start"], living::start),
        SnakeTrial::new("show", &["show"], showing::head),
        shown(SnakeItem::Food),
        placed(SnakeItem::Stone),
        shown(SnakeItem::Stone),
        placed(SnakeItem::Food).tall(),
        placed(SnakeItem::Stone).tall(),
        SnakeTrial::new("start", &[], living::start).tall(),
        SnakeTrial::new("show", &[], showing::head).tall(),
    ]
}

fn randomly_placed(item: SnakeItem) -> Vec<SnakeTrial> {
    let (name, check, trigger) = (item.name(), [item.random_check()], Trigger::Call(item));
    let extremes = || {
        SnakeTrial::new(format!("{name}-extremes"), &check, move |context, case| {
            chance::extremes(context, case, item)
        })
    };
    vec![
        extremes(),
        extremes().tall(),
        SnakeTrial::new(format!("{name}-varies"), &check, move |context, case| {
            chance::varies(context, case, trigger)
        }),
        force_collision(trigger, Obstacle::Start),
        force_collision(trigger, Obstacle::Other),
    ]
}

fn moving() -> Vec<SnakeTrial> {
    let wall = |way: Direction| {
        SnakeTrial::new(format!("wall-{}", way.name()), &["walls"], move |context, case| {
            dying::wall(context, case, way)
        })
    };
    let mut trials = Vec::from(Direction::ALL.map(wall));
    trials.extend(Direction::ALL.map(|way| wall(way).tall()));
    trials.push(SnakeTrial::new("moves", &["moves", "length-field"], living::moves));
    trials.push(SnakeTrial::new("turns", &[], living::turns));
    trials
}

fn feeding() -> Vec<SnakeTrial> {
    let mut trials = vec![
        SnakeTrial::new("first-meal", &["growth"], living::first_meal),
        SnakeTrial::new("two-meals", &[], living::two_meals),
        SnakeTrial::new("body-shown", &[], showing::body),
        SnakeTrial::new("wall-after-a-meal", &[], dying::wall_after_a_meal),
        SnakeTrial::new("meal-varies", &["new-food"], |context, case| {
            chance::varies(context, case, Trigger::Meal)
        }),
    ];
    for trigger in [Trigger::Call(SnakeItem::Food), Trigger::Call(SnakeItem::Stone), Trigger::Meal] {
        trials.extend([Obstacle::Head, Obstacle::Tail].map(|obstacle| force_collision(trigger, obstacle)));
    }
    trials.push(force_collision(Trigger::Meal, Obstacle::Other));
    trials.push(SnakeTrial::new("food-on-snake", &["food-on-snake"], living::food_on_snake));
    trials
}

fn fatal() -> Vec<SnakeTrial> {
    let bites = dying::BITES.map(|bite| {
        let name = format!("bite-{}-of-{}", bite.1 + 1, bite.0);
        SnakeTrial::new(name, &["own-body"], move |context, case| dying::bite(context, case, bite))
    });
    let stones = Direction::ALL.map(|way| {
        let name = format!("stone-{}", way.name());
        SnakeTrial::new(name, &["stone-death"], move |context, case| dying::placed_stone(context, case, way))
    });
    let random = SnakeTrial::new("stone-random", &["stone-death"], dying::random_stone);
    bites.into_iter().chain(stones).chain([random]).collect()
}

fn long() -> Vec<SnakeTrial> {
    let crowd = |item: SnakeItem| {
        let name = format!("{}-crowd", item.name());
        SnakeTrial::new(name, &[item.random_check()], move |context, case| chance::crowd(context, case, item))
    };
    vec![
        SnakeTrial::new("stone-interval", &["stone-interval"], living::stone_interval),
        SnakeTrial::new("long-game", &[], living::long_game),
        SnakeTrial::new("meal-after-a-tour", &[], living::meal_after_a_tour).tall(),
        crowd(SnakeItem::Food).tall(),
        crowd(SnakeItem::Stone).tall(),
    ]
}

fn force_collision(trigger: Trigger, obstacle: Obstacle) -> SnakeTrial {
    let name = format!("{}-on-{}", trigger.name(), obstacle.name());
    SnakeTrial::new(name, &[trigger.check()], move |context, case| {
        chance::force_collision(context, case, trigger, obstacle)
    })
}

pub fn run(task: &Task<'_>, context: &mut SnakeContext<'_, '_>, tall: Option<GridLayout>) -> Result<()> {
    let wide = context.layout.clone();
    let mut without_route = Vec::new();
    for trial in all() {
        let is_decided =
            !trial.checks.is_empty() && trial.checks.iter().all(|check| context.has_failed(check));
        let Some(layout) = (if trial.on_tall_board { tall.as_ref() } else { Some(&wide) }) else { continue };
        if is_decided || context.sheet.is_settled() {
            continue;
        }
        context.layout = layout.clone();
        let played = play(task, context, &trial);
        if matches!(played, Err(Interruption::NoRoute)) {
            without_route.extend(trial.checks.iter().copied());
        }
        if recorded(context.sheet, played)?.is_some() {
            trial.checks.iter().for_each(|check| context.sheet.pass(check));
        }
    }
    for check in without_route {
        if context.sheet.outcome(check).is_none_or(|outcome| outcome == Outcome::Review) {
            context
                .sheet
                .review(check, Finding::new("the snake could not be steered to where this is tested"));
        }
    }
    Ok(())
}

/// Plays on one seed after another while chance is in the way.
fn play(task: &Task<'_>, context: &mut SnakeContext<'_, '_>, trial: &SnakeTrial) -> Played<()> {
    let (mut doubtful, mut doubts, mut helper_failures) = (Interruption::NoRoute, 0, 0);
    for round in 1..=SEEDS {
        let name = if round == 1 { trial.name.clone() } else { format!("{}-{round}", trial.name) };
        context.student.watching = false;
        match (trial.play)(context, &task.case(name)) {
            Err(Interruption::NoRoute) => {}
            Err(Interruption::Wrong(check, fault))
                if !fault.met_limit() && is_faulty_helper(context, check) =>
            {
                helper_failures += 1;
            }
            Err(Interruption::PerhapsChance(check, _)) if context.has_failed(check) => {
                return Err(Interruption::Blocked);
            }
            Err(stop @ Interruption::PerhapsChance(..)) => (doubtful, doubts) = (stop, doubts + 1),
            played => return played,
        }
    }
    Err(match doubts {
        _ if 2 * doubts > SEEDS => doubtful,
        _ if helper_failures > 0 => Interruption::Blocked,
        _ => Interruption::NoRoute,
    })
}

/// Whether this check's random method has failed already, and is called only because nothing else places its item.
fn is_faulty_helper(context: &SnakeContext<'_, '_>, check: &str) -> bool {
    let is_only_way = |item: SnakeItem| check == item.random_check() && !context.can_place(item);
    context.has_failed(check) && (is_only_way(SnakeItem::Food) || is_only_way(SnakeItem::Stone))
}
