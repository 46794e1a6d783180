//! Plays the games that end in a line one after another in a single run, where the JVM stays warm.
//!
//! This is a short cut that can only clear a game. From the first sign of trouble on, each game gets a
//! run of its own, so that a fault of playing again is never taken for a missed line.

use std::collections::BTreeMap;

use anyhow::Result;

use super::games::{PLANS, Plan};
use super::referee::follow;
use super::screen::Next;
use super::table::Table;
use crate::model::Limits;
use crate::reference::boards::connect_four::Player;

/// About how many moves the longest ordinary run has, and so the limits are meant for.
const MOVES_A_RUN: usize = 200;

/// What the program said at the end of each game that it played without a fault, by the game's name.
pub type Cleared = BTreeMap<&'static str, Vec<String>>;

pub fn clear(table: &mut Table<'_>) -> Result<Cleared> {
    let plans: Vec<&Plan> = PLANS.iter().filter(|plan| plan.is_line()).collect();
    // A short run shows first that red opens again after a win by either colour.
    let first_yellow = plans.iter().position(|plan| plan.moves.len() % 2 == 0).unwrap_or(0);
    let (probe, rest) = plans.split_at(first_yellow + 2);
    let mut cleared = Cleared::new();
    play(table, "first-lines", probe, &mut cleared)?;
    if cleared.len() == probe.len() {
        play(table, "lines", rest, &mut cleared)?;
    }
    Ok(cleared)
}

fn play(table: &mut Table<'_>, name: &str, plans: &[&'static Plan], cleared: &mut Cleared) -> Result<()> {
    let keys = table.series_keys(plans.iter().map(|plan| &plan.moves[..]), 0);
    let mut case = table.case(name);
    case.limits = scaled(case.limits, keys.len().div_ceil(MOVES_A_RUN) as u32);
    let session = table.play_case(&case, &keys)?;
    let mut screens = &session.screens[..];
    for plan in plans {
        let Some(([_opening, played @ ..], later)) = screens.split_at_checked(plan.moves.len() + 1) else {
            break;
        };
        let followed = follow(table, Player::Red, &plan.moves, played, false);
        let asks_again = played.last().is_some_and(|screen| screen.next == Next::Question);
        let Some(words) = followed.last_words.filter(|_| asks_again && followed.faults.is_empty()) else {
            break;
        };
        cleared.insert(&plan.name, words);
        screens = later;
    }
    Ok(())
}

fn scaled(limits: Limits, runs: u32) -> Limits {
    Limits {
        steps: limits.steps.saturating_mul(runs.into()),
        output_kb: limits.output_kb.saturating_mul(runs),
        cpu_seconds: limits.cpu_seconds * f64::from(runs),
        wall_seconds: limits.wall_seconds * f64::from(runs),
        pause_seconds: limits.pause_seconds * f64::from(runs),
        ..limits
    }
}
