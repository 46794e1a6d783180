//! `array-basics`: the ends of an array and its bounds, five cards, and a dot product.

mod cards;
mod dot;

use anyhow::Result;

use super::answer::{Question, miss, under_any};
use super::console::counts;
use super::data::{Data, Evidence, Shape, extremes, unsteered, watched};
use super::runs::{Runs, doubt_constant_seed, fail_unless_cut_short};
use super::typist::{Input, Typist};
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::model::{Case, Ending, Finding, Location, Run};
use crate::read::{self, BoundsMessages, Label};
use crate::reference::arrays::basics::{self, COUNT, TOP};
use crate::reference::arrays::random_array;
use crate::source::Outline;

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
        rule_on_messages(task, &runs.all[0], sheet);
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
        Question { check, what: &what, runs: &evidence.runs, pages: &evidence.pages }.rule(
            sheet,
            missed,
            |run, shown| {
                let value = end(&evidence.data[run].values);
                let finding = Finding::new(format!("the number shown is not {what}"))
                    .detail(format!("it shows {}, but that element is {value}", shown.number.value));
                (
                    finding.input(evidence.describe(run)),
                    if is_last { basics::last_line(value) } else { basics::first_line(value) },
                )
            },
        );
    }
}

fn rule_on_messages(task: &Task<'_>, run: &Run, sheet: &mut Sheet<'_>) {
    let mut text = run.transcript.merged();
    if let Ending::Threw(thrown) = &run.ending {
        text += &format!("\n{}: {}", thrown.class, thrown.message);
    }
    let shown = BoundsMessages::read(&text, COUNT);
    let cause = match (shown.negative, shown.past_end) {
        (true, true) => return sheet.pass("messages"),
        (true, false) => "the message for an index past the end is not shown",
        (false, true) => "the message for a negative index is not shown",
        (false, false) => "neither message about a bad index is shown",
    };
    let outline = Outline::of(&task.work.target.text);
    let quotes_java = |text: &str| text.to_lowercase().replace([' ', '-'], "").contains("outofbound");
    let is_message =
        |text: &str| quotes_java(text) && (text.contains("Exception") || text.contains("for length"));
    let quoting: Vec<_> = outline.comments.iter().filter(|comment| is_message(&comment.text)).collect();
    let commented = BoundsMessages::read(
        &outline.comments.iter().map(|comment| format!("{}\n", comment.text)).collect::<String>(),
        COUNT,
    );
    match quoting.first() {
        Some(comment) if shown.count() == 0 || shown.or(commented).count() == 2 => {
            let location = Location { file: task.work.target.path.clone(), line: comment.line };
            sheet.review(
                "messages",
                Finding::new("a message about a bad index is given only in a comment").at(location),
            );
        }
        _ => {
            let lines = read::tidy(&text)
                .lines()
                .filter(|line| quotes_java(line))
                .take(4)
                .map(|line| format!("{line}\n"))
                .collect::<String>();
            fail_unless_cut_short(
                sheet,
                "messages",
                run,
                Finding::new(cause).diff(basics::messages(), lines),
            );
        }
    }
}
