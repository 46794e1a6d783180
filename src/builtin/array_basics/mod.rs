//! `array-basics`: the ends of an array and its bounds, five cards, and a dot product.

mod cards;
mod dot;
mod messages;
pub mod reference;

use anyhow::Result;

use self::reference as basics;
use self::reference::{COUNT, TOP};
use super::answer::console::counts;
use super::answer::data::{Data, Evidence, Shape, extremes, unsteered, watched};
use super::answer::question::{miss, under_any};
use super::answer::runs::{Runs, doubt_constant_seed};
use super::answer::typist::{Input, Typist};
use super::arrays::random_array;
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::model::{Case, Finding};
use crate::read::{self, Label};

const SHAPE: Shape = Shape { count: COUNT, top: TOP, inclusive: false };
/// The values of N, in turn. None is the length of another array here, and all are small enough
/// for products of four-digit numbers to fit an `int`.
const LENGTHS: [usize; 9] = [3, 7, 12, 2, 1, 3, 6, 16, 9];
/// The draws that fill the array and deal the cards lie among these, whichever part comes first.
const EARLY_DRAWS: usize = 36;
const SWEEPS: usize = 15;

const FIRST: Label<'static> = Label { cues: &["first"], opposites: &["last"], asides: &[] };
const LAST: Label<'static> = Label { cues: &["last"], opposites: &["first"], asides: &[] };

pub struct Basics;

impl Grader for Basics {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        let mut rng = console.seed.rng();
        let values = random_array(&mut rng, COUNT, TOP);
        write!(console.output, "{}", basics::opening(&values, &basics::deal(&mut rng)))?;
        let [length] = counts(console, ["What is N?"])?;
        let (x, y) = (basics::vector(&mut rng, length), basics::vector(&mut rng, length));
        Ok(writeln!(console.output, "{}\n{}", basics::vectors(&x, &y), basics::dot_line(&x, &y))?)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let mut runs = Runs::default();
        let ordinary = (1..=3).map(|number| unsteered(task, number));
        let extreme = (0..3).map(|phase| extremes(task, phase, EARLY_DRAWS));
        let may_repeat = task.manifest.flag("repeated-cards");
        let repeating = (!may_repeat).then(|| steered(task, "same-draws".to_owned(), 1, 0.4));
        // Every third draw passes through each fifteenth of the range, and so through every face.
        let sweeps = (0..SWEEPS)
            .map(|step| steered(task, format!("sweep-{}", step + 1), 3, (step as f64 + 0.5) / SWEEPS as f64));
        for case in ordinary.chain(extreme).chain(sweeps).chain(repeating) {
            add(&mut runs, lab, sheet, case)?;
        }
        while !runs.are_enough(sheet) && cards::may_yet_appear(&runs.all) {
            for number in runs.all.len()..runs.all.len() + 10 {
                add(&mut runs, lab, sheet, unsteered(task, number))?;
            }
        }
        doubt_constant_seed(lab, sheet, "variety");
        messages::rule(task, &runs.all[0], sheet);
        runs.judge(task, sheet, f64::MAX, |mut pages, sheet| {
            cards::rule(&runs.all, &pages, may_repeat, sheet);
            for (at, page) in pages.iter_mut().enumerate() {
                page.inputs = vec![length(at) as f64];
            }
            dot::rule(&runs.all, &pages, sheet);
            rule_on_ends(&SHAPE.examine(&runs, pages, sheet), sheet);
        });
        Ok(())
    }
}

/// The N of the run at this position.
fn length(run: usize) -> usize {
    LENGTHS[run % LENGTHS.len()]
}

fn steered(task: &Task<'_>, name: String, stride: usize, draw: f64) -> Case {
    Case { steer: (0..EARLY_DRAWS).step_by(stride).map(|at| (at, draw)).collect(), ..watched(task, name) }
}

fn add(runs: &mut Runs, lab: &mut dyn Lab, sheet: &mut Sheet<'_>, case: Case) -> Result<()> {
    let length = length(runs.all.len());
    let typist = Typist::new(vec![
        Input { cues: &["n", "size", "length", "many", "long"], value: length as i64 },
        Input { cues: &["negative", "index"], value: -1 },
        Input { cues: &["beyond", "index"], value: COUNT as i64 },
    ]);
    runs.add(lab, sheet, &case.with_args([length]), typist)
}

fn rule_on_ends(evidence: &Evidence<'_>, sheet: &mut Sheet<'_>) {
    for (check, label, is_last) in [("first", FIRST, false), ("last", LAST, true)] {
        let end = |values: &[f64]| values[if is_last { values.len() - 1 } else { 0 }];
        let offers = read::offered(&evidence.pages, label);
        let views: [fn(&Data) -> &[f64]; 2] = [|data| &data.values, |data| &data.other];
        let missed = under_any(
            views.map(|view| miss(&offers, |run, number| number.value == end(view(&evidence.data[run])))),
        );
        let what = format!("the {check} element");
        evidence.question(check, &what).rule(sheet, missed, |run, shown| {
            let value = end(&evidence.data[run].values);
            let detail = format!("it shows {}, but that element is {value}", shown.value);
            let finding = Finding::new(format!("the number shown is not {what}")).detail(detail);
            let line = if is_last { basics::last_line(value) } else { basics::first_line(value) };
            (finding.input(evidence.describe(run)), line)
        });
    }
}
