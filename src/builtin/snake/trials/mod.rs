//! The trials in their order, and running one on as many seeds as it needs.

mod chance;
mod dying;
mod living;
mod showing;

use anyhow::Result;

use self::chance::{Obstacle, Trigger};
use super::game::{Context, Thing};
use super::halt::{Halt, Played, recorded};
use super::layout::Layout;
use crate::assignment::Task;
use crate::builtin::cell::{Cell, Direction};
use crate::model::{Case, Finding, Outcome};

/// Chance spoils fewer than a third of a right program's games, so it spoils all of these less than
/// once in 10^9.
const SEEDS: usize = 20;
/// Where a game starts when it does not matter: clear of the edges and of the handout's default places.
pub const HOME: Cell = (2, 3);

type Play = dyn Fn(&mut Context<'_, '_>, &Case) -> Played<()>;

struct Trial {
    /// Names its case.
    name: String,
    /// The checks that it earns, unless they have failed.
    checks: Vec<&'static str>,
    on_tall_board: bool,
    play: Box<Play>,
}

impl Trial {
    fn new(
        name: impl Into<String>,
        checks: &[&'static str],
        play: impl Fn(&mut Context<'_, '_>, &Case) -> Played<()> + 'static,
    ) -> Self {
        Self { name: name.into(), checks: checks.to_vec(), on_tall_board: false, play: Box::new(play) }
    }

    /// Faults that mix up the width and the height show on one shape of board or on the other.
    fn tall(self) -> Self {
        Self { name: format!("tall-{}", self.name), on_tall_board: true, ..self }
    }
}

/// Simple things come first, so that a fault is met by the trial that is about it.
fn all() -> impl Iterator<Item = Trial> {
    [still(), scattered(Thing::Food), scattered(Thing::Stone), moving(), feeding(), fatal(), long()]
        .into_iter()
        .flatten()
}

/// Boards on which nothing moves.
fn still() -> Vec<Trial> {
    let placed = |thing: Thing| {
        let check = thing.placed_check();
        Trial::new(check, &[check], move |arena, case| living::placed(arena, case, thing))
    };
    let shown = |thing: Thing| {
        Trial::new(format!("{}-shown", thing.name()), &[], move |arena, case| {
            showing::thing(arena, case, thing)
        })
    };
    vec![
        placed(Thing::Food),
        Trial::new("start", &["start"], living::start),
        Trial::new("show", &["show"], showing::head),
        shown(Thing::Food),
        placed(Thing::Stone),
        shown(Thing::Stone),
        placed(Thing::Food).tall(),
        placed(Thing::Stone).tall(),
        Trial::new("start", &[], living::start).tall(),
        Trial::new("show", &[], showing::head).tall(),
    ]
}

fn scattered(thing: Thing) -> Vec<Trial> {
    let (name, check, trigger) = (thing.name(), [thing.random_check()], Trigger::Call(thing));
    let extremes = || {
        Trial::new(format!("{name}-extremes"), &check, move |arena, case| {
            chance::extremes(arena, case, thing)
        })
    };
    vec![
        extremes(),
        extremes().tall(),
        Trial::new(format!("{name}-varies"), &check, move |arena, case| chance::varies(arena, case, trigger)),
        force_collision(trigger, Obstacle::Start),
        force_collision(trigger, Obstacle::Other),
    ]
}

fn moving() -> Vec<Trial> {
    let wall = |way: Direction| {
        Trial::new(format!("wall-{}", way.name()), &["walls"], move |arena, case| {
            dying::wall(arena, case, way)
        })
    };
    let mut trials = Vec::from(Direction::ALL.map(wall));
    trials.extend(Direction::ALL.map(|way| wall(way).tall()));
    trials.push(Trial::new("moves", &["moves", "length-field"], living::moves));
    trials.push(Trial::new("turns", &[], living::turns));
    trials
}

fn feeding() -> Vec<Trial> {
    let mut trials = vec![
        Trial::new("first-meal", &["growth"], living::first_meal),
        Trial::new("two-meals", &[], living::two_meals),
        Trial::new("body-shown", &[], showing::body),
        Trial::new("wall-after-a-meal", &[], dying::wall_after_a_meal),
        Trial::new("meal-varies", &["new-food"], |arena, case| chance::varies(arena, case, Trigger::Meal)),
    ];
    for trigger in [Trigger::Call(Thing::Food), Trigger::Call(Thing::Stone), Trigger::Meal] {
        trials.extend([Obstacle::Head, Obstacle::Tail].map(|bait| force_collision(trigger, bait)));
    }
    trials.push(force_collision(Trigger::Meal, Obstacle::Other));
    trials.push(Trial::new("food-on-snake", &["food-on-snake"], living::food_on_snake));
    trials
}

fn fatal() -> Vec<Trial> {
    let bites = dying::BITES.map(|bite| {
        let name = format!("bite-{}-of-{}", bite.1 + 1, bite.0);
        Trial::new(name, &["own-body"], move |arena, case| dying::bite(arena, case, bite))
    });
    let stones = Direction::ALL.map(|way| {
        let name = format!("stone-{}", way.name());
        Trial::new(name, &["stone-death"], move |arena, case| dying::placed_stone(arena, case, way))
    });
    let random = Trial::new("stone-random", &["stone-death"], dying::random_stone);
    bites.into_iter().chain(stones).chain([random]).collect()
}

fn long() -> Vec<Trial> {
    let crowd = |thing: Thing| {
        let name = format!("{}-crowd", thing.name());
        Trial::new(name, &[thing.random_check()], move |arena, case| chance::crowd(arena, case, thing))
    };
    vec![
        Trial::new("stone-interval", &["stone-interval"], living::stone_interval),
        Trial::new("long-game", &[], living::long_game),
        crowd(Thing::Food).tall(),
        crowd(Thing::Stone).tall(),
    ]
}

fn force_collision(trigger: Trigger, bait: Obstacle) -> Trial {
    let name = format!("{}-on-{}", trigger.name(), bait.name());
    Trial::new(name, &[trigger.check()], move |arena, case| {
        chance::force_collision(arena, case, trigger, bait)
    })
}

fn corners(arena: &Context<'_, '_>) -> [Cell; 4] {
    let (bottom, right) = (arena.layout.board.height - 1, arena.layout.board.width - 1);
    [(0, 0), (0, right), (bottom, 0), (bottom, right)]
}

pub fn run(task: &Task<'_>, arena: &mut Context<'_, '_>, tall: Option<Layout>) -> Result<()> {
    let wide = arena.layout.clone();
    let mut cornered = Vec::new();
    for trial in all() {
        let is_decided = !trial.checks.is_empty() && trial.checks.iter().all(|check| arena.has_failed(check));
        let Some(layout) = (if trial.on_tall_board { tall.as_ref() } else { Some(&wide) }) else { continue };
        if is_decided || arena.sheet.is_settled() {
            continue;
        }
        arena.layout = layout.clone();
        let played = play(task, arena, &trial);
        if matches!(played, Err(Halt::Cornered)) {
            cornered.extend(trial.checks.iter().copied());
        }
        if recorded(arena.sheet, played)?.is_some() {
            trial.checks.iter().for_each(|check| arena.sheet.pass(check));
        }
    }
    for check in cornered {
        if arena.sheet.outcome(check).is_none_or(|outcome| outcome == Outcome::Review) {
            arena.sheet.review(check, Finding::new("the snake could not be steered to where this is tested"));
        }
    }
    Ok(())
}

/// Plays on one seed after another while chance is in the way.
fn play(task: &Task<'_>, arena: &mut Context<'_, '_>, trial: &Trial) -> Played<()> {
    let (mut suspect, mut suspicions) = (Halt::Cornered, 0);
    for round in 1..=SEEDS {
        let name = if round == 1 { trial.name.clone() } else { format!("{}-{round}", trial.name) };
        arena.remote.watching = false;
        match (trial.play)(arena, &task.case(name)) {
            Err(Halt::Cornered) => {}
            Err(Halt::Suspect(check, _)) if arena.has_failed(check) => return Err(Halt::Blocked),
            Err(halt @ Halt::Suspect(..)) => (suspect, suspicions) = (halt, suspicions + 1),
            played => return played,
        }
    }
    Err(if 2 * suspicions > SEEDS { suspect } else { Halt::Cornered })
}
