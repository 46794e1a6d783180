//! `array-basics`: the ends of an array and its bounds, five cards, and a dot product.

mod cards;
mod dot;
pub(super) mod hands;
mod messages;
mod reference;

use std::slice;

use anyhow::Result;

use self::reference::{COUNT, HAND, SHAPE};
use super::console::counts;
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::dialogue::{self, Fit, Needs, WantedInput};
use crate::kinds::answer::array::{ArrayRuns, SeenArray, extremes, unsteered, watched};
use crate::kinds::answer::question::{Question, under_any};
use crate::kinds::answer::rivals::{Rival, UsualPlace};
use crate::kinds::answer::runs::{self, Runs, doubt_constant_seed};
use crate::model::{Case, Finding, Run};
use crate::read::opposites::Opposites;
use crate::read::{self, Rounding};

/// The values of N, in turn. None is the length of another array here, and all are small enough
/// for products of four-digit numbers to fit an `int`.
const LENGTHS: [usize; 9] = [3, 7, 12, 2, 1, 3, 6, 16, 9];
/// The draws that fill the array and deal the cards lie among these, whichever part comes first.
const EARLY_DRAWS: usize = 36;
const SWEEPS: usize = 15;

const ENDS: Opposites = Opposites("first 第一 首 primer- erste-", "last 最后 末 últim- letzte-");

pub struct Basics;

impl Grader for Basics {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        let mut rng = console.seed.rng();
        write!(console.output, "{}", reference::opening(&mut rng))?;
        let [length] = counts(console, ["What is N?"])?;
        let (x, y) = (reference::vector(&mut rng, length), reference::vector(&mut rng, length));
        Ok(writeln!(console.output, "{}\n{}", reference::vectors(&x, &y), reference::dot_line(&x, &y))?)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let needs = Needs::new([WantedInput::WHOLE; 4], [vec![0]]);
        let (script, first) = dialogue::learn(lab, &unsteered(task, 1), &needs, &inputs(0), fit)?;
        let mut runs = Runs::new(script);
        runs.keep(first, sheet);
        let ordinary = (2..=3).map(|number| unsteered(task, number));
        let extreme = (0..3).map(|phase| extremes(task, phase, EARLY_DRAWS));
        let may_repeat = task.manifest.flag("repeated-cards");
        let repeating = (!may_repeat).then(|| steered(task, "same-draws".to_owned(), 1, 0.4));
        // Every third draw passes through each fifteenth of the range, and so through every face.
        let sweeps = (0..SWEEPS)
            .map(|step| steered(task, format!("sweep-{}", step + 1), 3, (step as f64 + 0.5) / SWEEPS as f64));
        for case in ordinary.chain(extreme).chain(sweeps).chain(repeating) {
            runs.add(lab, sheet, &case, &inputs(runs.all.len()))?;
        }
        let lengths = |runs: &Runs| (0..runs.all.len()).map(length).collect::<Vec<_>>();
        while !sheet.is_settled() && cards::may_yet_appear(&runs.all, &lengths(&runs)) {
            for number in runs.all.len()..runs.all.len() + 10 {
                runs.add(lab, sheet, &unsteered(task, number), &inputs(runs.all.len()))?;
            }
        }
        doubt_constant_seed(lab, sheet, "variety");
        let lengths = lengths(&runs);
        let both_streams = read::pages_of(runs.all.iter().take(4), true, 0.0);
        let constant = read::constant_lines(&both_streams.iter().collect::<Vec<_>>());
        let is_prompt =
            |line: &str| runs.script.questions().iter().any(|(_, question)| question.trim() == line);
        let lines: Vec<&str> = both_streams[0]
            .text
            .lines()
            .map(str::trim)
            .filter(|line| constant.contains(*line) && !is_prompt(line))
            .collect();
        messages::rule(task, &runs.all[0], &lines, sheet);
        runs.judge(task, sheet, f64::MAX, |mut pages, sheet| {
            cards::rule(&runs.all, &pages, &lengths, may_repeat, sheet);
            pages.iter_mut().zip(&lengths).for_each(|(page, length)| page.inputs = vec![*length as f64]);
            dot::rule(&runs.all, &pages, &lengths, sheet);
            rule_on_ends(&SHAPE.examine(&runs.all, pages, sheet), sheet);
            Ok(())
        })
    }
}

/// The N of the run at this position.
fn length(run: usize) -> usize {
    LENGTHS[run % LENGTHS.len()]
}

/// N, and what else a program may ask for: the two bad indices, and how many cards to deal.
fn inputs(run: usize) -> [String; 4] {
    [length(run) as i64, -1, COUNT as i64, HAND as i64].map(|input| input.to_string())
}

/// How many of the three parts the first run shows.
fn fit(run: &Run) -> Fit {
    let (page, vectors) = (runs::page(run), dot::of_length(run, length(0)));
    let has_array = SHAPE.find(slice::from_ref(run), slice::from_ref(&page))[0]
        .as_ref()
        .is_some_and(|filled| filled.values.len() == COUNT);
    let has_cards =
        run.draw_count >= (usize::from(has_array) * COUNT + HAND + vectors.len().min(2) * length(0)) as u64;
    let [negative, past_end] = messages::shown(run, true);
    let parts = [has_array, has_cards, negative, past_end];
    let [x, y, ..] = &vectors[..] else { return Fit::Unclear(parts.iter().filter(|part| **part).count()) };
    let has_product =
        page.numbers.iter().any(|number| number.shows(reference::dot(&x[1], &y[1]), Rounding::Nearest));
    Fit::showing(&[&parts[..], &[has_product]].concat())
}

fn steered(task: &Task<'_>, name: String, stride: usize, draw: f64) -> Case {
    Case { steer: (0..EARLY_DRAWS).step_by(stride).map(|at| (at, draw)).collect(), ..watched(task, name) }
}

fn rule_on_ends(known: &ArrayRuns<'_>, sheet: &mut Sheet<'_>) {
    let ends = [
        ("first", "the first element", "the last", ENDS, UsualPlace::After),
        ("last", "the last element", "the first", ENDS.reversed(), UsualPlace::Before),
    ];
    for (check, what, other, words, place) in ends {
        let is_last = check == "last";
        let end = |values: &[f64], is_last: bool| values[if is_last { values.len() - 1 } else { 0 }];
        let mut question = Question::new(check, what, &known.runs, &known.pages);
        let values = known
            .data
            .iter()
            .map(|data| vec![end(&data.values, !is_last), end(&data.other, !is_last)])
            .collect();
        question.rivals.push(Rival { what: other, values, words, place });
        let views: [fn(&SeenArray) -> &[f64]; 2] = [|data| &data.values, |data| &data.other];
        let answers = under_any(views.map(|view| {
            question.answers(|run, mention| mention.number.value == end(view(&known.data[run]), is_last))
        }));
        question.rule(sheet, answers, |run, shown| {
            let value = end(&known.data[run].values, is_last);
            let detail = format!("it shows {}, but that element is {value}", shown.value);
            let finding = Finding::new(format!("the number shown is not {what}")).detail(detail);
            let line = if is_last { reference::last_line(value) } else { reference::first_line(value) };
            (finding.input(known.describe(run)), line)
        });
    }
}
