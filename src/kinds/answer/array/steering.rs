//! Running a program on ordinary draws, on extreme ones, and on draws that make chosen arrays.

use anyhow::Result;

use super::shape::Shape;
use crate::assignment::{Lab, Sheet, Task};
use crate::dialogue::{self, Fit, Needs, WantedInput};
use crate::kinds::answer::runs::{self, Runs, doubt_constant_seed};
use crate::model::{Case, HIGHEST_DRAW, LOWEST_DRAW, Seed};
use crate::read::{self, Page};

/// Opens the name of each case whose draws are left alone.
pub(super) const UNSTEERED: &str = "random-";
pub(super) const UNSTEERED_RUNS: usize = 3;

/// A named array towards which the draws are steered. What the program makes of them is observed.
pub type SteeredArray = (String, Vec<f64>);

pub fn watched(task: &Task<'_>, name: impl Into<String>) -> Case {
    Case { observe: true, origins: true, ..task.case(name) }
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
    /// Makes all the runs. A program that asks is given the array's size and range. `shows` says which
    /// results a page, less its listings, has for these values, so that replies can be found which lead to them.
    pub fn run(
        self,
        task: &Task<'_>,
        lab: &mut dyn Lab,
        sheet: &mut Sheet<'_>,
        arrays: Vec<SteeredArray>,
        mut shows: impl FnMut(&[f64], &Page) -> Result<Vec<bool>>,
    ) -> Result<Runs> {
        let needs = Needs::new([WantedInput::WHOLE; 3], [vec![], vec![0], vec![0, 2], vec![0, 1, 2]]);
        let inputs = [self.count as i64, self.low, self.top].map(|input| input.to_string());
        let (script, first) = dialogue::learn_with(&needs, |typist| {
            let run = typist.run(lab, &unsteered(task, 1), &inputs)?;
            let mut page = runs::page(&run);
            let Some(filled) = self.find(std::slice::from_ref(&run), std::slice::from_ref(&page)).remove(0)
            else {
                return Ok((run, Fit::Unclear(0)));
            };
            if filled.values.len() != self.count {
                return Ok((run, Fit::Unclear(1)));
            }
            page.set_aside(&filled.values);
            let reaches_top = filled.values.iter().any(|value| *value > self.top as f64 - self.span() * 0.3);
            let is_in_range = filled.values.iter().all(|value| self.allows(*value));
            let results = [vec![reaches_top, is_in_range], shows(&filled.values, &page)?].concat();
            Ok((run, Fit::showing(&results)))
        })?;
        let mut runs = Runs::new(script);
        runs.keep(first, sheet);
        let steered = arrays.into_iter().map(|(name, values)| {
            let draws = values.iter().map(|value| (value - self.low as f64 + 0.5) / self.span());
            Case {
                steer: draws.map(|draw| draw.clamp(LOWEST_DRAW, HIGHEST_DRAW)).enumerate().collect(),
                ..watched(task, name)
            }
        });
        let ordinary = (2..=UNSTEERED_RUNS).map(|number| unsteered(task, number));
        let extreme = (0..3).map(|phase| extremes(task, phase, self.count));
        for case in ordinary.chain(extreme).chain(steered) {
            runs.add(lab, sheet, &case, &inputs)?;
        }
        doubt_constant_seed(lab, sheet, "variety");
        Ok(runs)
    }

    /// Arrays on which loops commonly go wrong: the largest value at each place where one can miss it,
    /// only just ahead of the next, and the smallest at each end; values nearly in order; and small
    /// values, which a wrong starting guess beats.
    pub fn usual_arrays(self, seed: Seed) -> Vec<SteeredArray> {
        let mut rng = seed.derive("plans").rng();
        let (count, part) = (self.count, |share: f64| self.low + (self.span() * share) as i64 - 1);
        let middle = count / 2;
        let places = [
            ("first", 0),
            ("last", count - 1),
            ("second", 1),
            ("last-but-one", count - 2),
            ("mid-left", middle - 1),
            ("mid-right", middle),
        ];
        let mut arrays = Vec::new();
        for (name, place) in places {
            let peak = rng.between(part(0.7), part(0.99)).max(self.low + 1);
            let mut values = self.random(&mut rng, peak - 2);
            values[if place < middle { count * 7 / 10 } else { count * 3 / 10 }] = (peak - 1) as f64;
            values[place] = peak as f64;
            arrays.push((format!("largest-{name}"), values));
        }
        let mirrored =
            |values: &[f64]| values.iter().map(|value| (self.low + self.top) as f64 - value).collect();
        arrays.extend([
            ("smallest-first".to_owned(), mirrored(&arrays[0].1)),
            ("smallest-last".to_owned(), mirrored(&arrays[1].1)),
        ]);
        let mut rising = read::sorted(&self.random(&mut rng, part(0.6)));
        // In perfect order, the largest so far would read as a listing of the array.
        rising.swap(count / 10, count * 3 / 10);
        let lift = (self.span() / 20.0).floor();
        arrays.push(("falling".to_owned(), rising.iter().rev().map(|value| value + lift).collect()));
        arrays.push(("rising".to_owned(), rising));
        arrays.push(("small".to_owned(), self.random(&mut rng, part(0.09))));
        arrays
    }
}
