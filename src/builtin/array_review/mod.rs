//! `array-review`: fifteen static methods, each with a check of its own.

mod cases;
mod exact;
mod fairness;
mod random;
pub mod reference;
mod subject;

use anyhow::Result;

use self::reference as array_review;
use self::subject::Subject;
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::kinds::calls::{Fault, constant_seed, required};

type Test = fn(&mut Subject<'_>) -> Result<Option<Fault>>;

/// Each method, its check and its test. `primes` comes last: a slow one may meet the step limit, which
/// would tighten the limits of the methods after it.
const METHODS: [(&str, &str, Test); 15] = [
    ("sequence", "sequence", exact::test),
    ("inBounds", "in-bounds", exact::test),
    ("swap", "swap", exact::test),
    ("reverse", "reverse", exact::test),
    ("min", "min", exact::test),
    ("max", "max", exact::test),
    ("average", "average", exact::test),
    ("frequencies", "frequencies", exact::test),
    ("rowSums", "row-sums", exact::test),
    ("columnSums", "column-sums", exact::test),
    ("addOverflows", "add-overflows", exact::test),
    ("rollDice", "roll-dice", random::roll_dice),
    ("shuffle", "shuffle", random::shuffle),
    ("sample", "sample", random::sample),
    ("primes", "primes", exact::test),
];

pub struct ArrayReview;

impl Grader for ArrayReview {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        let text = array_review::transcript(&console.args.join(" "), &mut console.seed.rng())?;
        Ok(console.output.write_all(text.as_bytes())?)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        sheet.pass("ends");
        for (name, check, test) in METHODS {
            if sheet.is_settled() {
                break;
            }
            let fault = match required(task.manifest, lab.classes(), name)?.exact() {
                Ok(method) => test(&mut Subject { task, lab, method, check })?,
                Err(fault) => Some(fault),
            };
            match (fault, constant_seed(lab)) {
                (Some(fault), _) => fault.charge(sheet, check),
                (None, Some(doubt)) if matches!(name, "rollDice" | "shuffle" | "sample") => {
                    sheet.review(check, doubt)
                }
                (None, _) => sheet.pass(check),
            }
        }
        Ok(())
    }
}
