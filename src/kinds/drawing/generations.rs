//! The checks with `generations`: each that is shown must be the solution's step from the one before.

use std::collections::BTreeMap;

use anyhow::Result;

use super::cells::{self, CellFrame, CellReading, FollowEnd, Follower, LiveCell, holds, holds_all};
use super::{Stroke, StrokeLog, WatchLimit};
use crate::assignment::{Lab, Sheet, Task, Turn};
use crate::dialogue::Fit;
use crate::kinds::case_values::CaseValues;
use crate::kinds::kind::{CheckKind, Checks, NewCheck, Spec};
use crate::kinds::oracle::Oracle;
use crate::manifest::Entry;
use crate::model::{BadInput, Figure, FigureStyle, Finding, Grid, Run, Size, Value};

const MOST_STEPS: usize = 200;
/// How many choices of the live colours are tried.
const MOST_READINGS: usize = 30;
/// One step could be right by chance.
const FEWEST_STEPS: usize = 2;

pub const GENERATIONS: CheckKind = CheckKind {
    description: "a check with `generations`",
    marks: &["generations"],
    keys: &[],
    entry: Entry::Main,
    is_java_only: true,
    rules_on_ends: true,
    open: |_, _, _| Ok(Box::new(GenerationChecks(Vec::new()))),
};

struct GenerationChecks(Vec<GenerationCheck>);

struct GenerationCheck {
    values: CaseValues,
    step: String,
    steps: usize,
    sizes: Vec<Size>,
}

/// The solution's step, with what it has answered so far.
struct Stepper<'a, 'b> {
    oracle: &'a mut Oracle<'b>,
    method: &'a str,
    known: BTreeMap<(Size, Vec<LiveCell>), Vec<LiveCell>>,
}

/// How far one reading of a run follows the rule.
struct Followed {
    steps: usize,
    fault: Option<Finding>,
}

/// A run, and its best reading as a grid of the right size.
struct Watched {
    run: Run,
    followed: Option<Followed>,
}

impl AsRef<Run> for Watched {
    fn as_ref(&self) -> &Run {
        &self.run
    }
}

impl Checks for GenerationChecks {
    fn add(&mut self, check: &NewCheck<'_>, _spec: &Spec) -> Result<String> {
        let toml_path = check.toml_path.at("generations");
        let written =
            check.written.generations.as_ref().ok_or_else(|| toml_path.error("this is no table"))?;
        let values = CaseValues::new(check, &written.cases, &toml_path.at("cases"))?;
        let steps = written.steps.unwrap_or(10);
        let range = format!("from {FEWEST_STEPS} to {MOST_STEPS} steps can be followed");
        toml_path.at("steps").require((FEWEST_STEPS..=MOST_STEPS).contains(&steps), range)?;
        let sizes = values.sizes(&written.inputs, [&written.rows, &written.columns], &toml_path)?;
        let is_readable = sizes.iter().all(|(rows, columns)| *rows.min(columns) >= 5);
        toml_path.require(is_readable, "cells can be found only on a grid of at least 5 by 5")?;
        self.0.push(GenerationCheck { values, step: written.step.clone(), steps, sizes });
        Ok("makes each generation from the one before".to_owned())
    }

    fn oracle_methods(&self, name: &str) -> Vec<String> {
        self.0.iter().filter(|check| check.values.name == name).map(|check| check.step.clone()).collect()
    }

    fn grade(&self, spec: &Spec, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let oracle = &mut Oracle::open(spec, task.workshop)?;
        for check in &self.0 {
            check.grade(
                &mut Stepper { oracle, method: &check.step, known: BTreeMap::new() },
                task,
                lab,
                sheet,
            )?;
        }
        Ok(())
    }
}

impl GenerationCheck {
    fn grade(
        &self,
        stepper: &mut Stepper<'_, '_>,
        task: &Task<'_>,
        lab: &mut dyn Lab,
        sheet: &mut Sheet<'_>,
    ) -> Result<()> {
        let all = self.values.view_each(|typist, at| {
            let (values, (rows, columns)) = (&self.values.cases[at], self.sizes[at]);
            let case = typist.case(&self.values.case(at, task), values);
            let mut keyboard = |turn: &Turn<'_>| typist.answer(turn, |input| values.get(input).cloned());
            // Enough to paint every cell twice in each generation, and to show each.
            let least_strokes = (self.steps + 4) * 4 * (rows + 2) * (columns + 2);
            let limit =
                WatchLimit { pictures: 4 * (self.steps + 4), least_strokes, most_strokes: 2 * least_strokes };
            let mut log = StrokeLog::new(limit, &mut keyboard);
            let run = log.record(lab, &case)?;
            let followed = self.best(&log.strokes, self.sizes[at], stepper)?;
            let fit = |followed: &Followed| Fit::showing(&[followed.steps > 0, followed.fault.is_none()]);
            let fit = followed.as_ref().map_or(Fit::Unclear(0), fit);
            Ok((Watched { run, followed }, fit))
        })?;
        for (watched, (rows, columns)) in all.zip(&self.sizes) {
            let Watched { run, followed } = watched?;
            let unseen = || {
                Finding::new("no grid of the right size is seen").detail(format!("it is {rows} by {columns}"))
            };
            let fault = followed.as_ref().map_or_else(|| Some(unseen()), |followed| followed.fault.clone());
            if !self.values.judge(&run, fault, task, sheet) {
                return Ok(());
            }
            if followed.is_some_and(|followed| followed.steps < FEWEST_STEPS) {
                sheet.review(
                    &self.values.id,
                    Finding::new("the grid stops changing too soon to show the rule"),
                );
            }
        }
        sheet.pass(&self.values.id);
        Ok(())
    }

    /// Of all the ways to read the strokes as a grid of this size, the one that follows the rule furthest.
    fn best(
        &self,
        strokes: &[Stroke],
        size: Size,
        stepper: &mut Stepper<'_, '_>,
    ) -> Result<Option<Followed>> {
        let mut best: Option<Followed> = None;
        for frames in cells::drawn(strokes).take(MOST_READINGS).flat_map(|reading| placed(&reading, size)) {
            // A title or a half-drawn start may come first.
            let is_start = |at: &usize| *at < 2 || holds_all(&frames[*at].live, &frames[at - 1].live);
            for start in (0..frames.len()).take_while(is_start).filter(|at| !frames[*at].live.is_empty()) {
                let followed = self.follow(&frames[start..], size, stepper)?;
                if followed.fault.is_none() && followed.steps >= FEWEST_STEPS {
                    return Ok(Some(followed));
                }
                if best.as_ref().is_none_or(|best| followed.steps > best.steps) {
                    best = Some(followed);
                }
            }
        }
        Ok(best)
    }

    fn follow(&self, frames: &[CellFrame], size: Size, stepper: &mut Stepper<'_, '_>) -> Result<Followed> {
        let mut follower = Follower::new(frames);
        for steps in 0..self.steps {
            let last = follower.last().to_vec();
            let due = stepper.step(size, &last)?;
            let (cause, shown) = match follower.expect(&due) {
                Ok(()) if due != last => continue,
                Ok(()) => match follower.rest.iter().find(|frame| !holds_all(&last, &frame.live)) {
                    Some(frame) => ("a grid that should be still changes", frame.live.clone()),
                    None => return Ok(Followed { steps, fault: None }),
                },
                Err(FollowEnd::Broken(shown)) => ("a generation does not follow from the one before", shown),
                Err(_) => (
                    "the next generation is not shown",
                    follower.rest.first().map_or(&last, |frame| &frame.live).clone(),
                ),
            };
            let [last, due, shown] = [last, due, shown].map(|live| grid(size, &live));
            let figure = |caption: &str, cells: &Grid<bool>, marked| {
                Figure::new(
                    caption,
                    FigureStyle::Life,
                    cells.lines(|is_live| if *is_live { '#' } else { '.' }),
                    marked,
                )
            };
            let finding = Finding::new(cause)
                .figure(figure(&format!("Generation {}", steps + 1), &last, Vec::new()))
                .figure(figure("What should follow", &due, Vec::new()))
                .figure(figure("What the program shows", &shown, due.differences(&shown)));
            return Ok(Followed { steps, fault: Some(finding) });
        }
        Ok(Followed { steps: self.steps, fault: None })
    }
}

impl Stepper<'_, '_> {
    fn step(&mut self, size: Size, live: &[LiveCell]) -> Result<Vec<LiveCell>> {
        let key = (size, live.to_vec());
        if let Some(next) = self.known.get(&key) {
            return Ok(next.clone());
        }
        let given = grid(size, live).map(|is_live| Value::Bool(*is_live));
        let rows = given.rows().map(|row| Value::Array(row.to_vec())).collect();
        let returned = self.oracle.call(self.method, &[Value::Array(rows)])?;
        let mut next = Vec::new();
        for (row, column) in given.places() {
            let cell = returned.as_array().and_then(|rows| rows.get(row)?.as_array()?.get(column));
            let Some(Value::Bool(is_live)) = cell else {
                let wanted = "a boolean[][] of the grid's size";
                return Err(BadInput::error(format!(
                    "the solution's `{}` does not return {wanted}",
                    self.method
                )));
            };
            next.extend(is_live.then_some([row as i32, column as i32]));
        }
        Ok(self.known.entry(key).or_insert(next).clone())
    }
}

fn grid(size: Size, live: &[LiveCell]) -> Grid<bool> {
    Grid::from_fn(size, |(row, column)| holds(live, &[row as i32, column as i32]))
}

/// The frames with the grid's corner as cell (0, 0), for each place on the canvas at which the grid may lie.
fn placed(reading: &CellReading, (rows, columns): Size) -> Vec<Vec<CellFrame>> {
    let corners = |axis: usize, side: usize| -> Vec<i32> {
        let along = || reading.frames.iter().flat_map(|frame| &frame.live).map(|cell| cell[axis]);
        let (first, last) = (along().min().unwrap_or(0), along().max().unwrap_or(0));
        let ([start, end], side) = (reading.room[axis], side as i32);
        let centred = ((start + end - f64::from(side)) / 2.0).round() as i32;
        let mut corners: Vec<i32> =
            (last + 1 - side..=first).filter(|corner| (corner - centred).abs() <= 3).collect();
        corners.sort_by_key(|corner| (corner - centred).abs());
        corners
    };
    // There may be a margin, and a square canvas leaves room beside an oblong grid.
    let shares = [(0, rows), (1, columns)]
        .map(|(axis, side)| (reading.room[axis][1] - reading.room[axis][0]) / side as f64);
    if !(0.9..1.45).contains(&shares[0].min(shares[1])) {
        return Vec::new();
    }
    let moved = |[top, left]: LiveCell| {
        let frame = |frame: &CellFrame| CellFrame {
            live: frame.live.iter().map(|[row, column]| [row - top, column - left]).collect(),
            time: frame.time,
        };
        reading.frames.iter().map(frame).collect()
    };
    let lefts = corners(1, columns);
    corners(0, rows)
        .into_iter()
        .flat_map(|top| lefts.iter().map(move |left| [top, *left]))
        .map(moved)
        .collect()
}
