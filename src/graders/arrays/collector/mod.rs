//! `one-of-each-1` and `one-of-each-2`: how many cards it takes to see every kind, once and on average.

mod exact;
mod session;
mod statistics;
mod stream;

use std::cell::Cell;

use anyhow::Result;

use super::answer::{Miss, Question};
use super::console::counts;
use super::runs::{doubt_constant_seed, fail_unless_cut_short};
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::model::{Case, Finding, Limits, Run};
use crate::read::{self, Label};
use crate::reference::arrays::collector::{collect, count_line, expectation, truncated_mean};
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

pub struct Once;

impl Grader for Once {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        let [kinds] = counts(console, [ASK_KINDS])?;
        Ok(writeln!(console.output, "{}", count_line(collect(&mut console.seed.rng(), kinds)))?)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let once = |kinds| Inputs { kinds, trials: 1 };
        let mut session = Session::new(task, false);
        session.add_all(
            lab,
            sheet,
            &[1, 2, 3, 4, 4, 7, 13, 13, 13, 13, 13, 13, 13, 52, 150].map(once),
            once(USUAL_KINDS),
        )?;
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
            if !rule_statistically(&session, &ONCE, sheet) {
                return Ok(());
            }
        }
        pass_statistically(&ONCE, sheet);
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
        let small = [
            (1, 1),
            (1, 3),
            (2, 2),
            (4, 1),
            (3, 7),
            (4, 10),
            (2, 37),
            (13, 2),
            (13, 5),
            (13, 12),
            (52, 3),
            (150, 1),
        ];
        let all: Vec<Inputs> = small.into_iter().chain([(USUAL_KINDS, 1); 7]).map(inputs).collect();
        session.add_all(lab, sheet, &all, inputs((4, 3)))?;
        doubt_constant_seed(lab, sheet, "kinds");
        if !rule_exactly(&session, &REPEATED, sheet) {
            if !rule_statistically(&session, &REPEATED, sheet) {
                return Ok(());
            }
            for large in [(4, 20_000), (USUAL_KINDS, 20_000), (8, 2000)].map(inputs) {
                session.add(lab, sheet, &Case { draw_log: 0, ..session.case(large, "") }, large)?;
            }
            if rule_statistically(&session, &REPEATED, sheet) {
                pass_statistically(&REPEATED, sheet);
            }
        }
        rule_on_million(session, lab, sheet)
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

/// Fails the program if its answers so far are not those of a fair simulation, and otherwise says
/// that it may go on.
fn rule_statistically(session: &Session<'_>, part: &Part, sheet: &mut Sheet<'_>) -> bool {
    let runs: Vec<&Run> = session.runs.all.iter().collect();
    if runs.iter().all(|run| run.draw_count == 0) {
        fail_unless_cut_short(
            sheet,
            part.simulation,
            runs[runs.len() - 1],
            Finding::new("no card is drawn at random"),
        );
        return false;
    }
    let draws_for = |kinds: usize| {
        runs.iter()
            .zip(&session.inputs)
            .find(|(_, inputs)| inputs.kinds == kinds)
            .map(|(run, _)| run.draw_count)
    };
    if draws_for(52) > draws_for(2).map(|draws| 5 * draws) {
        sheet.pass("input");
    }
    session.judge(sheet, |pages, sheet| {
        if let Some(missed) = statistics::implausible(session, &read::offered(pages, part.label)) {
            Question { check: part.answer, what: part.what, runs: &runs, pages }.rule(
                sheet,
                Some(missed),
                |run, shown| {
                    let kinds = session.inputs[run].kinds;
                    let detail = format!(
                        "it shows {} for M = {kinds}, where the mean is {:.2}",
                        shown.number.value,
                        expectation(kinds)
                    );
                    (
                        Finding::new("the answers are not those of drawing equally likely kinds")
                            .detail(detail),
                        format!("about {:.2}", expectation(kinds)),
                    )
                },
            );
        }
    });
    sheet.outcome(part.answer).is_none()
}

fn pass_statistically(part: &Part, sheet: &mut Sheet<'_>) {
    sheet.note("The draws could not be followed card by card, so the answers were tested statistically.");
    ["input", "kinds", part.simulation, part.answer].into_iter().for_each(|check| sheet.pass(check));
}

fn rule_on_million(mut session: Session<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
    const CHECK: &str = "million-trials";
    let is_sound = ["input", "kinds", "mean"]
        .iter()
        .all(|check| sheet.outcome(check).is_some_and(|outcome| !outcome.is_lost()));
    if !is_sound {
        sheet.block(CHECK);
        return Ok(());
    }
    let (inputs, usual) = (Inputs { kinds: 4, trials: 1_000_000 }, session.task.manifest.limits);
    // A program that prints each trial meets any cap on output, so it may as well do so early.
    let limits = Limits {
        steps: usual.steps.saturating_mul(50),
        cpu_seconds: usual.cpu_seconds * 6.0,
        wall_seconds: usual.wall_seconds * 3.0,
        output_kb: usual.output_kb.min(64),
        ..usual
    };
    let before = session.inputs.len();
    session.add(lab, sheet, &Case { draw_log: 0, limits, ..session.case(inputs, "") }, inputs)?;
    if session.inputs.len() == before {
        sheet.pass(CHECK);
        return Ok(());
    }
    let runs: Vec<&Run> = session.runs.all.iter().collect();
    session.judge(sheet, |pages, sheet| {
        let missed = statistics::implausible(&session, &read::offered(pages, REPEATED.label));
        // The earlier runs have passed, so whatever is amiss is amiss in this one.
        let missed = missed.map(|missed| Miss {
            run: before,
            shown: missed.shown.filter(|_| missed.run == before),
            ..missed
        });
        Question { check: CHECK, what: "the mean of a million trials", runs: &runs, pages }.rule(
            sheet,
            missed,
            |_, shown| {
                let detail = format!(
                    "it shows {}, where a fair simulation gives {:.2}",
                    shown.number.value,
                    expectation(inputs.kinds)
                );
                (
                    Finding::new("the mean of a million trials is wrong").detail(detail),
                    format!("{:.2}", expectation(inputs.kinds)),
                )
            },
        );
    });
    Ok(())
}
