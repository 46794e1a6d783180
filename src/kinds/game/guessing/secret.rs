//! Rules on the secret: it follows the draws, stays in its range, and reaches both ends.

use anyhow::Result;

use super::guesser::{Guesser, Round, SecretSearch};
use crate::assignment::Sheet;
use crate::manifest::schema::Topic;
use crate::model::{Finding, HIGHEST_DRAW, LOWEST_DRAW};

/// How many secrets are left to chance, for a program whose steered draws show only a part of what it does.
const UNSTEERED: usize = 8;

/// Also gives a short game for each steered secret, whose replies can be judged.
pub fn judge(guesser: &mut Guesser<'_>, sheet: &mut Sheet<'_>) -> Result<Vec<Round>> {
    let (check, [least, greatest]) = (guesser.session.rules.check(Topic::Secret), guesser.range);
    // A program may draw from a range that is one too wide, and draw again when it gets the end of that.
    let second = 1.5 / (greatest - least + 2) as f64;
    let draws = [
        ("lowest-draw", LOWEST_DRAW),
        ("second-lowest-draw", second),
        ("low-draw", 0.25),
        ("high-draw", 0.7),
        ("second-highest-draw", 1.0 - second),
        ("highest-draw", HIGHEST_DRAW),
    ];
    let steered = draws.map(|(name, draw)| (name.to_owned(), Some(draw)));
    let unsteered = (1..=UNSTEERED).map(|number| (format!("chance-{number}"), None));
    let (mut secrets, mut rounds, seed) = (Vec::new(), Vec::new(), guesser.session.case.seed);
    for (name, draw) in steered.into_iter().chain(unsteered) {
        if sheet.is_settled() {
            return Ok(rounds);
        }
        guesser.steer(draw);
        guesser.session.case.seed = seed.derive(&name);
        match guesser.find(&name)? {
            SecretSearch::Secret(secret) => {
                // From the outside in, since a program may refuse a guess that its replies have ruled out.
                let mut wrong = vec![greatest, secret + 1, least, secret - 1];
                wrong.retain(|guess| *guess != secret && (least..=greatest).contains(guess));
                wrong.dedup();
                rounds.push(guesser.finishing(&format!("{name}-game"), &wrong, secret, sheet)?);
                secrets.push(secret);
            }
            SecretSearch::Nothing(round) => {
                let finding = round.finding(
                    format!("the secret can lie outside {least} to {greatest}"),
                    round.guesses.len(),
                );
                sheet.fail(check, finding.detail("for some random numbers, none of those guesses is right"));
                return Ok(rounds);
            }
            SecretSearch::CutShort(round) => {
                sheet.ended(&round.played.run);
                sheet.cut_short(check, &round.played.run);
                return Ok(rounds);
            }
        }
    }
    let (lowest, highest) =
        secrets.iter().fold((greatest, least), |(low, high), one| (low.min(*one), high.max(*one)));
    let by_draw = &secrets[..draws.len()];
    // Only a secret that rises or falls with the draws is known to have shown its ends.
    let follows_draws = (by_draw.is_sorted() || by_draw.iter().rev().is_sorted())
        && [lowest, highest].iter().all(|end| by_draw.contains(end));
    let missed = if highest < greatest { greatest } else { least };
    let run = &rounds[if missed == greatest { draws.len() - 1 } else { 0 }].played.run;
    let finding = |cause: String| Finding::new(cause).on(run);
    let seen = format!("it goes from {lowest} to {highest}");
    if let Some(location) = guesser.lab.constant_seed() {
        sheet.review(
            check,
            finding("a constant seed gives the same secret every time".to_owned()).at(location),
        );
    } else if lowest == highest {
        sheet.fail(
            check,
            finding("the secret is always the same".to_owned()).detail(format!("it is {lowest}")),
        );
    } else if (lowest, highest) == (least, greatest) {
        sheet.pass(check);
    } else if follows_draws {
        sheet.fail(check, finding(format!("the secret is never {missed}")).detail(seen));
    } else {
        sheet.review(check, finding(format!("the secret could not be steered to {missed}")).detail(seen));
    }
    Ok(rounds)
}
