//! The trials in their order, and running one on as many seeds as it needs.

use anyhow::Result;

use super::chance::{self, Bait, Trigger};
use super::game::Arena;
use super::halt::{Halt, Played, recorded};
use super::layout::Layout;
use super::placing::Thing;
use super::{dying, living};
use crate::assignment::Task;
use crate::model::{Case, Finding, Outcome};
use crate::reference::calls::Direction;

/// Chance spoils fewer than a third of a right program's games, so it spoils all of these less than
/// once in 10^9.
const SEEDS: usize = 20;

type Play = dyn Fn(&mut Arena<'_, '_>, &Case) -> Played<()>;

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
        play: impl Fn(&mut Arena<'_, '_>, &Case) -> Played<()> + 'static,
    ) -> Self {
        Self { name: name.into(), checks: checks.to_vec(), on_tall_board: false, play: Box::new(play) }
    }

    /// Faults that mix up the width and the height show on one shape of board or on the other.
    fn tall(self) -> Self {
        Self { name: format!("tall-{}", self.name), on_tall_board: true, ..self }
    }
}

/// Simple things come first, so that a fault is met by the trial that is about it.
fn all() -> Vec<Trial> {
    let placed = |thing: Thing| {
        Trial::new(thing.placed_check(), &[thing.placed_check()], move |arena, case| {
            living::placed(arena, case, thing)
        })
    };
    let wall = |way: Direction| {
        Trial::new(format!("wall-{}", way.name()), &["walls"], move |arena, case| {
            dying::wall(arena, case, way)
        })
    };
    let mut trials = vec![
        placed(Thing::Food),
        Trial::new("start", &["start"], living::start),
        Trial::new("show", &["show"], living::shown),
    ];
    trials.extend([placed(Thing::Stone), placed(Thing::Food).tall(), placed(Thing::Stone).tall()]);
    trials.extend([
        Trial::new("start", &[], living::start).tall(),
        Trial::new("show", &[], living::shown).tall(),
    ]);
    for thing in [Thing::Food, Thing::Stone] {
        let (name, check) = (thing.name(), [thing.random_check()]);
        let extremes = || {
            Trial::new(format!("{name}-extremes"), &check, move |arena, case| {
                chance::extremes(arena, case, thing)
            })
        };
        trials.extend([extremes(), extremes().tall()]);
        trials.push(Trial::new(format!("{name}-varies"), &check, move |arena, case| {
            chance::varies(arena, case, Trigger::Call(thing))
        }));
        trials.extend(
            [(Bait::Start, "start"), (Bait::Other, "other")].map(|bait| ambush(Trigger::Call(thing), bait)),
        );
    }
    trials.extend(Direction::ALL.map(wall));
    trials.extend(Direction::ALL.map(|way| wall(way).tall()));
    trials.extend([
        Trial::new("moves", &["moves", "length-field"], living::moves),
        Trial::new("turns", &[], living::turns),
        Trial::new("first-meal", &["growth"], living::first_meal),
        Trial::new("two-meals", &[], living::two_meals),
        Trial::new("body-shown", &[], living::body_shown),
        Trial::new("wall-after-a-meal", &[], dying::wall_after_a_meal),
        Trial::new("meal-varies", &["new-food"], |arena, case| chance::varies(arena, case, Trigger::Meal)),
    ]);
    for trigger in [Trigger::Call(Thing::Food), Trigger::Call(Thing::Stone), Trigger::Meal] {
        trials.extend([(Bait::Head, "head"), (Bait::Tail, "tail")].map(|bait| ambush(trigger, bait)));
    }
    trials.push(ambush(Trigger::Meal, (Bait::Other, "other")));
    trials.push(Trial::new("food-on-snake", &["food-on-snake"], living::food_on_snake));
    trials.extend(dying::BITES.map(|bite| {
        Trial::new(format!("bite-{}-of-{}", bite.1 + 1, bite.0), &["own-body"], move |arena, case| {
            dying::bite(arena, case, bite)
        })
    }));
    trials.extend(Direction::ALL.map(|way| {
        Trial::new(format!("stone-{}", way.name()), &["stone-death"], move |arena, case| {
            dying::placed_stone(arena, case, way)
        })
    }));
    trials.extend([
        Trial::new("stone-random", &["stone-death"], dying::random_stone),
        Trial::new("stone-interval", &["stone-interval"], living::stone_interval),
        Trial::new("long-game", &[], living::long_game),
    ]);
    trials.extend([Thing::Food, Thing::Stone].map(|thing| {
        Trial::new(format!("{}-crowd", thing.name()), &[thing.random_check()], move |arena, case| {
            chance::crowd(arena, case, thing)
        })
        .tall()
    }));
    trials
}

fn ambush(trigger: Trigger, (bait, on): (Bait, &str)) -> Trial {
    let (name, check) = match trigger {
        Trigger::Call(thing) => (thing.name(), thing.random_check()),
        Trigger::Meal => ("meal", "new-food"),
    };
    Trial::new(format!("{name}-on-{on}"), &[check], move |arena, case| {
        chance::ambush(arena, case, trigger, bait)
    })
}

pub fn run(task: &Task<'_>, arena: &mut Arena<'_, '_>, tall: Option<Layout>) -> Result<()> {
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
fn play(task: &Task<'_>, arena: &mut Arena<'_, '_>, trial: &Trial) -> Played<()> {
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
