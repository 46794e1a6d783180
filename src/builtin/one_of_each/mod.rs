//! `one-of-each-1` and `one-of-each-2`: how many cards it takes to see every kind, once and on average.

mod exact;
mod million;
pub mod reference;
mod session;
mod statistics;
mod stream;

use std::cell::Cell;

use anyhow::Result;

use self::reference::{collect, count_line, truncated_mean};
use super::answer::console::counts;
use super::answer::runs::doubt_constant_seed;
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::model::Case;
use crate::read::Label;
use exact::Reading;
use session::{Inputs, Session, USUAL_KINDS};
use statistics::RUNS_OF_TWO;

const ASK_KINDS: &str = "How many kinds of card are there?";

/// What differs between the two assignments.
pub struct Part {
    pub label: Label<'static>,
    /// The check on when drawing stops.
    simulation: &'static str,
    /// The check on the number reported, and what that number is.
    answer: &'static str,
    what: &'static str,
}

pub const ONCE: Part = Part {
    label: Label {
        cues: &["took", "needed", "total", "drew", "drawn", "count", "after", "drawing", "draw"],
        opposites: &[],
        asides: &["all #", "# suit", "# kind", "# type", "# different", "# unique", "# distinct"],
    },
    simulation: "stop",
    answer: "count",
    what: "the number of cards",
};

const REPEATED: Part = Part {
    label: Label {
        cues: &["average", "mean", "avg"],
        opposites: &["median", "fewest", "max", "maximum", "min", "minimum"],
        asides: &["all #", "# trial", "# suit", "# kind", "# different"],
    },
    simulation: "trials",
    answer: "mean",
    what: "the mean",
};

/// Kinds and trials for which every draw can be followed.
#[rustfmt::skip]
const SMALL: [(usize, usize); 12] = [
    (1, 1), (1, 3), (2, 2), (4, 1), (3, 7), (4, 10), (2, 37), (13, 2), (13, 5), (13, 12), (52, 3), (150, 1),
];

pub struct Once;

impl Grader for Once {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        let [kinds] = counts(console, [ASK_KINDS])?;
        Ok(writeln!(console.output, "{}", count_line(collect(&mut console.seed.rng(), kinds)))?)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let once = |kinds| Inputs { kinds, trials: 1 };
        let mut session = Session::new(task, false);
        let all = [1, 2, 3, 4, 4, 7, 13, 13, 13, 13, 13, 13, 13, 52, 150].map(once);
        session.add_all(lab, sheet, &all, once(USUAL_KINDS))?;
        doubt_constant_seed(lab, sheet, "kinds");
        if rule_exactly(&session, &ONCE, sheet) {
            return Ok(());
        }
        // Each stage is cheaper than the next, and most wrong programs fail an early one.
        for (kinds, count) in [(1, 0), (1, RUNS_OF_TWO), (2, RUNS_OF_TWO), (3, 300), (30, 400)] {
            for number in 0..count {
                let case = Case { draw_log: 0, ..session.case(once(kinds), &format!("-sample-{number}")) };
                session.add(lab, sheet, &case, once(kinds))?;
            }
            if !statistics::rule(&session, &ONCE, sheet) {
                return Ok(());
            }
        }
        statistics::pass(&ONCE, sheet);
        Ok(())
    }
}

pub struct Repeated;

impl Grader for Repeated {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        let [kinds, trials] = counts(console, [ASK_KINDS, "How many trials?"])?;
        Ok(writeln!(console.output, "{}", truncated_mean(&mut console.seed.rng(), kinds, trials))?)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let mut session = Session::new(task, true);
        let least = session.probe(lab)?;
        let inputs = |(kinds, trials): (usize, usize)| Inputs {
            kinds: if least > 1 { kinds.min(USUAL_KINDS) } else { kinds },
            trials: trials + least - 1,
        };
        let all: Vec<Inputs> = SMALL.into_iter().chain([(USUAL_KINDS, 1); 7]).map(inputs).collect();
        session.add_all(lab, sheet, &all, inputs((4, 3)))?;
        doubt_constant_seed(lab, sheet, "kinds");
        if !rule_exactly(&session, &REPEATED, sheet) {
            if !statistics::rule(&session, &REPEATED, sheet) {
                return Ok(());
            }
            for large in [(4, 20_000), (USUAL_KINDS, 20_000), (8, 2000)].map(inputs) {
                session.add(lab, sheet, &Case { draw_log: 0, ..session.case(large, "") }, large)?;
            }
            if statistics::rule(&session, &REPEATED, sheet) {
                statistics::pass(&REPEATED, sheet);
            }
        }
        million::rule(session, lab, sheet)
    }
}

/// Rules on everything from the draws, and says whether they could be followed.
fn rule_exactly(session: &Session<'_>, part: &Part, sheet: &mut Sheet<'_>) -> bool {
    let followed = Cell::new(false);
    session.judge(sheet, |pages, sheet| {
        let reading = Reading::by_answers(session, part, pages).or_else(|| Reading::by_stopping(session));
        followed.set(reading.map(|reading| reading.rule(part, pages, sheet)).is_some());
    });
    followed.get()
}
