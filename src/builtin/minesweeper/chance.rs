//! Whether the bombs fall as p says: how many, how scattered, and differently on each run.

use std::collections::BTreeMap;

use anyhow::Result;

use super::bench::{Bench, Trial};
use super::input::Input;
use super::steering::{Placement, extremes};
use super::validate::board_figure;
use crate::assignment::{Sheet, Task};
use crate::model::Grid;
use crate::model::{Finding, surprise};

/// The first two are off by 0.05 when a program draws in tenths.
const DENSITIES: [f64; 4] = [0.05, 0.25, 0.5, 0.85];
/// A right program strays this far, in the Chernoff bound's exponent, less than once in 1e10 looks.
const SURPRISE: f64 = 24.0;

/// With p=0 no square is a bomb, and with p=1 all are, even on the highest and the lowest draw.
pub fn judge_extremes(bench: &mut Bench<'_>, sheet: &mut Sheet<'_>) -> Result<Vec<Trial>> {
    let mut trials = Vec::new();
    for (p, cause) in [(0.0, "there are bombs when p is 0"), (1.0, "some squares are safe when p is 1")] {
        let input = Input { size: (4, 4), p };
        let trial = bench.trial("", input, extremes(3 * input.squares()))?;
        match trial.bombs() {
            None => sheet.block("extremes"),
            Some(bombs) => {
                let wrong: Vec<_> = bombs.places().filter(|&place| bombs[place] != (p > 0.5)).collect();
                let verdict = wrong.first().map_or(Ok(()), |(row, column)| {
                    let detail =
                        format!("{} of 16, the first in row {}, column {}", wrong.len(), row + 1, column + 1);
                    Err(Finding::new(cause)
                        .detail(detail)
                        .figure(board_figure(bombs, wrong.clone()))
                        .on(&trial.run))
                });
                sheet.judge("extremes", verdict);
            }
        }
        trials.push(trial);
    }
    Ok(trials)
}

/// Where the placement is known, a hundred evenly spread draws show the density exactly. Only a
/// program that draws in some other way, or that misses, is sampled.
pub fn judge_density(
    task: &Task<'_>,
    bench: &mut Bench<'_>,
    placement: Option<Placement>,
    sheet: &mut Sheet<'_>,
) -> Result<Vec<Trial>> {
    let mut trials = Vec::new();
    for p in DENSITIES {
        let input = Input { size: (10, 10), p };
        let mut spread: Vec<f64> = (0..100).map(|step| (f64::from(step) + 0.5) / 100.0).collect();
        task.seed.derive(&format!("spread-{p}")).rng().shuffle(&mut spread);
        let thresholds = Grid::from_fn(input.size, |(row, column)| spread[row * 10 + column]);
        let steer = placement.map(|placement| placement.steer(&thresholds)).unwrap_or_default();
        trials.push(bench.trial("", input, steer)?);
    }
    let is_within = |trial: &Trial, slack: f64| {
        trial.bombs().is_some_and(|bombs| (bombs.count() as f64 - trial.input.p * 100.0).abs() < slack)
    };
    if placement.is_none() && trials.iter().all(|trial| is_within(trial, 1.1)) {
        let third = bench.trial("", Input { size: (24, 24), p: 0.35 }, BTreeMap::new())?;
        if third.bombs().is_some_and(|bombs| (201..=202).contains(&bombs.count())) {
            let finding = Finding::new("the number of bombs is fixed, not left to chance").on(&third.run);
            sheet.judge("density", task.manifest.flag("exact-bomb-count").then_some(()).ok_or(finding));
            return Ok(trials);
        }
    }
    for trial in &trials {
        if placement.is_some() && is_within(trial, 1.1) {
            sheet.pass("density");
        } else if trial.bombs().is_none() {
            sheet.block("density");
        } else if let Some(finding) = sample(bench, trial.input.p)? {
            sheet.fail("density", finding);
            break;
        } else {
            sheet.pass("density");
        }
    }
    Ok(trials)
}

/// Looks at enough boards to see an error of 0.05 at twelve standard deviations.
fn sample(bench: &mut Bench<'_>, p: f64) -> Result<Option<Finding>> {
    let input = Input { size: (25, 25), p };
    let worst = (p - 0.5).abs().max(0.05) - 0.05;
    let boards =
        (12.0_f64.powi(2) * (0.25 - worst * worst) / 0.05_f64.powi(2)) as usize / input.squares() + 1;
    let (mut bombs, mut squares) = (0, 0);
    for number in 1..=boards {
        let trial = bench.trial(&format!("sample-{number}"), input, BTreeMap::new())?;
        let Some(board) = trial.bombs() else { break };
        bombs += board.count();
        squares += input.squares();
        if is_surprising(bombs, squares, p) {
            let share = bombs as f64 / squares as f64;
            let cause = if p != 0.5 && !is_surprising(bombs, squares, 1.0 - p) {
                "bombs appear with probability 1 - p"
            } else if share > p {
                "there are too many bombs for p"
            } else {
                "there are too few bombs for p"
            };
            let detail =
                format!("with p = {p}, {bombs} of {squares} squares are bombs, a share of {share:.3}");
            return Ok(Some(Finding::new(cause).detail(detail).on(&trial.run)));
        }
    }
    Ok(None)
}

/// Two runs give two boards, and on each a square says nothing about the one next to it.
pub fn judge_variety(bench: &mut Bench<'_>, sheet: &mut Sheet<'_>) -> Result<Vec<Trial>> {
    let input = Input { size: (9, 9), p: 0.5 };
    let trials =
        vec![bench.trial("", input, BTreeMap::new())?, bench.trial("again", input, BTreeMap::new())?];
    let [Some(one), Some(other)] = [trials[0].bombs(), trials[1].bombs()] else {
        sheet.block("random");
        return Ok(trials);
    };
    let finding = |cause: &str| Finding::new(cause).figure(board_figure(one, Vec::new())).on(&trials[0].run);
    let is_even = !is_surprising(one.count() + other.count(), 2 * input.squares(), 0.5);
    let is_patterned = [(0, 1), (1, 0)].into_iter().any(|step| {
        let pairs = [one, other].into_iter().flat_map(|bombs| {
            bombs.places().filter_map(move |place| Some(bombs[place] == bombs[bombs.step(place, step)?]))
        });
        let alike: Vec<bool> = pairs.collect();
        is_surprising(alike.iter().filter(|&&alike| alike).count(), alike.len(), 0.5)
    });
    let is_uniform = one.count() % input.squares() == 0;
    if one == other && (!is_uniform || trials[0].run.draw_count == 0) {
        sheet.fail("random", finding("the board is the same on every run"));
    } else if is_patterned && is_even {
        sheet.fail("random", finding("the squares are not decided one by one"));
    } else if let Some(location) = bench.lab.constant_seed() {
        sheet.review("random", finding("the random generator has a constant seed").at(location));
    } else {
        sheet.pass("random");
    }
    Ok(trials)
}

/// Whether so many hits in so many tries are beyond belief, if each has probability `p`.
fn is_surprising(hits: usize, tries: usize, p: f64) -> bool {
    surprise(hits as u64, tries, p) > SURPRISE
}
