//! The random array that a program works on: steering it, finding it, and ruling on its values.

mod built;
mod quality;

use anyhow::Result;

pub use built::Data;

use super::question::Question;
use super::runs::{Runs, doubt_constant_seed};
use super::typist::{Input, Typist};
use crate::assignment::{Lab, Sheet, Task};
use crate::builtin::arrays::joined;
use crate::builtin::hundred;
use crate::model::{Case, HIGHEST_DRAW, LOWEST_DRAW, Run};
use crate::read::Page;

/// Opens the name of each case whose draws are left alone.
const UNSTEERED: &str = "random-";
const UNSTEERED_RUNS: usize = 3;
/// A longer array fails `size`, and is not searched for in the output.
const MOST_VALUES: usize = 1000;

/// What an assignment's array should hold: `count` whole numbers from 1 to `top`.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub count: usize,
    pub top: u32,
    /// Whether 1 and `top` themselves must be able to come up.
    pub inclusive: bool,
}

pub const HUNDRED: Shape = Shape { count: hundred::COUNT, top: hundred::TOP, inclusive: false };

/// A named array towards which the draws are steered. What the program makes of them is observed.
pub type Plan = (String, Vec<f64>);

/// The runs whose array is known, with their arrays and their output less its listings.
#[derive(Default)]
pub struct Evidence<'a> {
    pub runs: Vec<&'a Run>,
    pub data: Vec<Data>,
    pub pages: Vec<Page>,
}

impl Evidence<'_> {
    pub fn question<'a>(&'a self, check: &'a str, what: &'a str) -> Question<'a> {
        Question { check, what, runs: &self.runs, pages: &self.pages }
    }

    /// One run's array, for a finding's input.
    pub fn describe(&self, run: usize) -> String {
        format!("the array {}", joined(&self.data[run].values, " "))
    }
}

pub fn watched(task: &Task<'_>, name: impl Into<String>) -> Case {
    Case { observe: true, ..task.case(name) }
}

pub fn unsteered(task: &Task<'_>, number: usize) -> Case {
    watched(task, format!("{UNSTEERED}{number}"))
}

/// A case in which a third of the first draws are the lowest there are, and a third the highest.
/// The three phases between them give each draw both.
pub fn extremes(task: &Task<'_>, phase: usize, draws: usize) -> Case {
    let extreme = |at: usize| Some((at, *[LOWEST_DRAW, HIGHEST_DRAW].get((at + phase) % 3)?));
    Case {
        steer: (0..draws).filter_map(extreme).collect(),
        ..watched(task, format!("extremes-{}", phase + 1))
    }
}

impl Shape {
    /// Runs a program that needs no input: on ordinary draws, on extreme ones, and on the plans.
    pub fn run(
        self,
        task: &Task<'_>,
        lab: &mut dyn Lab,
        sheet: &mut Sheet<'_>,
        plans: Vec<Plan>,
    ) -> Result<Runs> {
        let mut runs = Runs::default();
        let mut first = lab.run_interactive(&unsteered(task, 1), &mut self.typist())?;
        if first.draw_count == 0 && first.arrays.is_empty() {
            let case = watched(task, format!("{UNSTEERED}sized")).with_args([self.count]);
            let sized = lab.run_interactive(&case, &mut self.typist())?;
            first = if sized.draw_count > 0 { sized } else { first };
        }
        runs.keep(first, sheet);
        let steered = plans.into_iter().map(|(name, values)| {
            let draws = values.iter().map(|value| (value - 0.5) / f64::from(self.top));
            Case { steer: draws.enumerate().collect(), ..watched(task, name) }
        });
        let ordinary = (2..=UNSTEERED_RUNS).map(|number| unsteered(task, number));
        let extreme = (0..3).map(|phase| extremes(task, phase, self.count));
        for case in ordinary.chain(extreme).chain(steered) {
            let case = case.with_args(&runs.all[0].args);
            runs.add(lab, sheet, &case, self.typist())?;
        }
        doubt_constant_seed(lab, sheet, "variety");
        Ok(runs)
    }

    fn typist(self) -> Typist {
        Typist::new(vec![
            Input { cues: &["size", "length", "many", "n", "count"], value: self.count as i64 },
            Input { cues: &["min", "low", "small"], value: 1 },
            Input { cues: &["max", "upper", "high", "larg", "top"], value: self.top.into() },
        ])
    }

    /// Rules on `size`, `range` and `variety`, and gathers what the other checks need.
    pub fn examine<'a>(self, runs: &'a Runs, pages: Vec<Page>, sheet: &mut Sheet<'_>) -> Evidence<'a> {
        let data = self.built(&runs.all, &pages);
        self.examine_data(runs, data, pages, sheet)
    }

    /// As [`examine`](Self::examine), for a grader that has its own say in what the arrays are.
    pub fn examine_data<'a>(
        self,
        runs: &'a Runs,
        data: Vec<Option<Data>>,
        pages: Vec<Page>,
        sheet: &mut Sheet<'_>,
    ) -> Evidence<'a> {
        let mut evidence = Evidence::default();
        for ((run, data), mut page) in runs.all.iter().zip(data).zip(pages) {
            self.rule_on_size(run, data.as_ref(), sheet);
            // A crash while filling leaves zeros that the program never meant.
            let is_filled = |data: &Data| run.ending.is_clean() || run.draw_count >= data.values.len() as u64;
            if let Some(data) = data.filter(|data| is_filled(data) && data.values.len() <= MOST_VALUES) {
                page.set_aside(&data.values);
                page.set_aside(&data.other);
                evidence.runs.push(run);
                evidence.data.push(data);
                evidence.pages.push(page);
            }
        }
        if !evidence.runs.is_empty() {
            sheet.judge("range", self.range(&evidence));
            sheet.judge("variety", quality::variety(&evidence));
        }
        evidence
    }
}
