//! `one-of-each-1` and `one-of-each-2`: how many cards it takes to see every kind, once and on average.

mod collector;
mod exact;
mod million;
mod reference;
mod statistics;
mod stream;

use anyhow::Result;

use self::collector::{Collector, CollectorVariant, USUAL_KINDS};
use self::exact::FollowedDraws;
use self::reference::{Inputs, collect, count_line, truncated_mean};
use self::statistics::RUNS_OF_TWO;
use super::console::counts;
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::kinds::answer::runs::doubt_constant_seed;
use crate::model::Case;

const ASK_KINDS: &str = "How many kinds of card are there?";
const ONCE: CollectorVariant =
    CollectorVariant { repeats: false, simulation: "stop", answer: "count", what: "the number of cards" };
const REPEATED: CollectorVariant =
    CollectorVariant { repeats: true, simulation: "trials", answer: "mean", what: "the mean" };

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
        let mut collector = Collector::learn(task, &ONCE, lab)?;
        let all = [1, 2, 3, 4, 4, 7, 13, 13, 13, 13, 13, 13, 13, 52, 150].map(once);
        collector.add_all(lab, sheet, &all, once(USUAL_KINDS))?;
        doubt_constant_seed(lab, sheet, "kinds");
        if rule_exactly(&collector, sheet)? {
            return Ok(());
        }
        // Each stage is cheaper than the next, and most wrong programs fail an early one.
        for (kinds, count) in [(1, 0), (1, RUNS_OF_TWO), (2, RUNS_OF_TWO), (3, 300), (30, 400)] {
            for number in 0..count {
                let case = Case { draw_log: 0, ..ONCE.case(task, once(kinds), &format!("-sample-{number}")) };
                collector.add(lab, sheet, &case, once(kinds))?;
            }
            if !statistics::rule(&collector, sheet)? {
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
        let mut collector = Collector::learn(task, &REPEATED, lab)?;
        if collector.overruns && million::rule_on_fixed_trials(&collector, lab, sheet)? {
            return Ok(());
        }
        let least = collector.least_trials;
        let inputs = |(kinds, trials): (usize, usize)| Inputs {
            kinds: if least > 1 { kinds.min(USUAL_KINDS) } else { kinds },
            trials: trials + least - 1,
        };
        let all: Vec<Inputs> = SMALL.into_iter().chain([(USUAL_KINDS, 1); 7]).map(inputs).collect();
        collector.add_all(lab, sheet, &all, inputs((4, 3)))?;
        collector.rule_on_order(sheet);
        doubt_constant_seed(lab, sheet, "kinds");
        if !rule_exactly(&collector, sheet)? {
            if !statistics::rule(&collector, sheet)? {
                return Ok(());
            }
            for large in [(4, 20_000), (USUAL_KINDS, 20_000), (8, 2000)].map(inputs) {
                collector.add(lab, sheet, &Case { draw_log: 0, ..REPEATED.case(task, large, "") }, large)?;
            }
            if statistics::rule(&collector, sheet)? {
                statistics::pass(&REPEATED, sheet);
            }
        }
        million::rule(collector, lab, sheet)
    }
}

/// Rules on everything from the draws, and says whether they could be followed.
fn rule_exactly(collector: &Collector<'_>, sheet: &mut Sheet<'_>) -> Result<bool> {
    let mut is_followed = false;
    collector.judge(collector.part.answer, collector.part.what, sheet, |question, sheet| {
        let draws =
            FollowedDraws::by_answers(collector, question).or_else(|| FollowedDraws::by_stopping(collector));
        is_followed = draws.map(|draws| draws.rule(question, sheet)).is_some();
    })?;
    Ok(is_followed)
}
