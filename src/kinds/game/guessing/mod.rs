//! Grades a game in which one player guesses a secret. The secret is steered through the program's draws,
//! and found by the one guess that ends the game.

// Each module uses only those above it.
mod guesser;

mod count;
mod replies;
mod secret;

use anyhow::Result;

use self::guesser::{Guesser, SecretSearch};
pub use self::replies::{METHOD, check_model};
use super::rules::Rules;
use crate::assignment::{Lab, Sheet, Task};
use crate::kinds::oracle::Oracle;
use crate::manifest::schema::Topic;

pub fn grade(
    rules: &Rules,
    range: [i64; 2],
    oracle: &mut Oracle<'_>,
    task: &Task<'_>,
    lab: &mut dyn Lab,
    sheet: &mut Sheet<'_>,
) -> Result<()> {
    let mut guesser = Guesser::learn(lab, &task.case("calibration"), rules, range)?;
    if !guesser.session.has_started() {
        guesser.session.judge_no_game(Topic::Wins, sheet);
        return Ok(());
    }
    let SecretSearch::Secret(known) = guesser.first_secret(sheet)? else { return Ok(()) };
    let [least, greatest] = range;
    let mut rounds = vec![
        guesser.finishing("upwards", &(least..known).collect::<Vec<_>>(), known, sheet)?,
        guesser.finishing("downwards", &(known + 1..=greatest).rev().collect::<Vec<_>>(), known, sheet)?,
    ];
    let counted = count::play(&mut guesser, known, sheet)?;
    if rules.has(Topic::Count) {
        count::judge(&counted, rules, range, sheet);
    }
    rounds.extend(counted);
    rounds.extend(secret::judge(&mut guesser, sheet)?);
    replies::judge(&rounds, rules, range, oracle, sheet)
}
