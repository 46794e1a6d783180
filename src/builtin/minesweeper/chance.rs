//! Whether the bombs fall as p says: how many, how scattered, and differently on each run.

use anyhow::Result;

use super::program::{BoardRun, MineProgram};
use super::reference::Parameters;
use super::slips::board_figure;
use super::steering::{Placement, extremes};
use crate::assignment::{Sheet, Task};
use crate::model::{Finding, Grid, surprise};

/// The first two are off by 0.05 when a program draws in tenths.
const DENSITIES: [f64; 4] = [0.05, 0.25, 0.5, 0.85];
/// A right program strays this far, in the Chernoff bound's exponent, less than once in 1e10 looks.
const SURPRISE: f64 = 24.0;
/// Fewer are enough, unless a program keeps to a small size of its own.
const MOST_SAMPLES: usize = 60;
/// How often a small board may come again before it is taken as fixed.
const MOST_REPEATS: usize = 12;

/// With p=0 no square is a bomb, and with p=1 all are, even on the highest and the lowest draw.
pub fn judge_extremes(program: &mut MineProgram<'_>, sheet: &mut Sheet<'_>) -> Result<Vec<BoardRun>> {
    let mut trials = Vec::new();
    for (p, cause) in [(0.0, "there are bombs when p is 0"), (1.0, "some squares are safe when p is 1")] {
        let input = Parameters { size: (4, 4), p };
        let trial = program.steered("", input, extremes(3 * input.squares()))?;
        match trial.bombs.as_ref() {
            None => sheet.block("extremes"),
            Some(bombs) => {
                let wrong: Vec<_> = bombs.places().filter(|&place| bombs[place] != (p > 0.5)).collect();
                let verdict = wrong.first().map_or(Ok(()), |(row, column)| {
                    let detail = format!(
                        "{} of {}, the first in row {}, column {}",
                        wrong.len(),
                        bombs.cells().len(),
                        row + 1,
                        column + 1
                    );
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
    program: &mut MineProgram<'_>,
    placement: Option<Placement>,
    sheet: &mut Sheet<'_>,
) -> Result<Vec<BoardRun>> {
    let mut trials = Vec::new();
    for p in DENSITIES {
        let input = Parameters { size: (10, 10), p };
        let mut spread: Vec<f64> = (0..100).map(|step| (f64::from(step) + 0.5) / 100.0).collect();
        task.seed.derive(&format!("spread-{p}")).rng().shuffle(&mut spread);
        let thresholds = Grid::from_fn(input.size, |(row, column)| spread[row * 10 + column]);
        let steer = placement.map(|placement| placement.steer(&thresholds)).unwrap_or_default();
        trials.push(program.steered("", input, steer)?);
    }
    let is_within = |trial: &BoardRun, slack: f64| {
        trial.bombs.as_ref().is_some_and(|bombs| (bombs.count() as f64 - trial.input.p * 100.0).abs() < slack)
    };
    if placement.is_none() && trials.iter().all(|trial| is_within(trial, 1.1)) {
        let third = program.trial("", Parameters { size: (24, 24), p: 0.35 })?;
        if third
            .bombs
            .as_ref()
            .is_some_and(|bombs| (bombs.count() as f64 - 0.35 * bombs.cells().len() as f64).abs() < 1.1)
        {
            let finding = Finding::new("the number of bombs is fixed, not left to chance").on(&third.run);
            sheet.judge("density", task.manifest.flag("exact-bomb-count").then_some(()).ok_or(finding));
            return Ok(trials);
        }
    }
    for trial in &trials {
        if placement.is_some() && is_within(trial, 1.1) {
            sheet.pass("density");
        } else if trial.bombs.is_none() {
            sheet.block("density");
        } else if let Some(finding) = sample(program, trial.input.p)? {
            sheet.fail("density", finding);
            break;
        } else {
            sheet.pass("density");
        }
    }
    Ok(trials)
}

/// Looks at enough boards to see an error of 0.05 at twelve standard deviations.
fn sample(program: &mut MineProgram<'_>, p: f64) -> Result<Option<Finding>> {
    let input = Parameters { size: (25, 25), p };
    let worst = (p - 0.5).abs().max(0.05) - 0.05;
    let enough = (12.0_f64.powi(2) * (0.25 - worst * worst) / 0.05_f64.powi(2)) as usize;
    let (mut bombs, mut squares) = (0, 0);
    for number in 1..=MOST_SAMPLES {
        if squares > enough {
            break;
        }
        let trial = program.trial(&format!("sample-{number}"), input)?;
        let Some(board) = trial.bombs.as_ref() else { break };
        bombs += board.count();
        squares += board.cells().len();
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
pub fn judge_variety(program: &mut MineProgram<'_>, sheet: &mut Sheet<'_>) -> Result<Vec<BoardRun>> {
    let input = Parameters { size: (9, 9), p: 0.5 };
    let mut trials = vec![program.trial("", input)?, program.trial("again", input)?];
    for repeat in 2..=MOST_REPEATS {
        if trials[0].fitting().is_some() || trials[0].bombs.is_none() || trials[0].bombs != trials[1].bombs {
            break;
        }
        trials[1] = program.trial(&format!("again-{repeat}"), input)?;
    }
    let [Some(one), Some(other)] = [trials[0].bombs.as_ref(), trials[1].bombs.as_ref()] else {
        sheet.block("random");
        return Ok(trials);
    };
    let finding = |cause: &str| Finding::new(cause).figure(board_figure(one, Vec::new())).on(&trials[0].run);
    let is_even = !is_surprising(one.count() + other.count(), one.cells().len() + other.cells().len(), 0.5);
    let is_patterned = [(0, 1), (1, 0)].into_iter().any(|step| {
        let pairs = [one, other].into_iter().flat_map(|bombs| {
            bombs.places().filter_map(move |place| Some(bombs[place] == bombs[bombs.step(place, step)?]))
        });
        let alike: Vec<bool> = pairs.collect();
        is_surprising(alike.iter().filter(|&&alike| alike).count(), alike.len(), 0.5)
    });
    let is_uniform = one.count() % one.cells().len() == 0;
    if one == other && (!is_uniform || trials[0].run.draw_count == 0) {
        sheet.fail("random", finding("the board is the same on every run"));
    } else if is_patterned && is_even {
        sheet.fail("random", finding("the squares are not decided one by one"));
    } else if let Some(location) = program.lab.constant_seed() {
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
