//! Which draw decides which square, so that the grader can choose the program's board.

use std::collections::BTreeMap;

use super::program::BoardRun;
use crate::model::{Grid, HIGHEST_DRAW, LOWEST_DRAW, Place};

/// How a program that makes one draw for each square goes about it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    by_column: bool,
    /// Whether it starts at the bottom right.
    is_backwards: bool,
    /// How many rows or columns around the board are drawn for too.
    border: usize,
    high_is_bomb: bool,
}

impl Placement {
    /// The placement under which every bomb of the trial had a draw on one side of some threshold,
    /// and every safe square a draw on the other.
    pub fn learn(trial: &BoardRun) -> Option<Self> {
        let bombs = trial.fitting().and(trial.bombs.as_ref())?;
        // With very few of either kind, a wrong placement could fit by chance.
        if bombs.count().min(bombs.cells().len() - bombs.count()) < 8 {
            return None;
        }
        let mut placements = (0..16).map(|bits| Self {
            by_column: bits & 1 > 0,
            high_is_bomb: bits & 2 > 0,
            is_backwards: bits & 4 > 0,
            border: bits >> 3,
        });
        placements.find(|placement| {
            let (mut last_bomb, mut first_safe) = (0.0_f64, 1.0_f64);
            for place in bombs.places() {
                let Some(draw) = trial.run.draws.get(placement.position(bombs, place)) else { return false };
                if bombs[place] {
                    last_bomb = last_bomb.max(placement.oriented(draw.unit));
                } else {
                    first_safe = first_safe.min(placement.oriented(draw.unit));
                }
            }
            last_bomb < first_safe
        })
    }

    /// The draws that make each square a bomb just when p is above its value.
    pub fn steer(&self, thresholds: &Grid<f64>) -> BTreeMap<usize, f64> {
        let draws = thresholds
            .places()
            .map(|place| (self.position(thresholds, place), self.oriented(thresholds[place])));
        draws.collect()
    }

    fn position<T>(&self, grid: &Grid<T>, (row, column): Place) -> usize {
        let (rows, columns) = grid.size();
        let (row, column) =
            if self.is_backwards { (rows - 1 - row, columns - 1 - column) } else { (row, column) };
        let (outer, inner, length) =
            if self.by_column { (column, row, rows) } else { (row, column, columns) };
        (outer + self.border) * (length + 2 * self.border) + inner + self.border
    }

    fn oriented(&self, unit: f64) -> f64 {
        if self.high_is_bomb { 1.0 - unit } else { unit }
    }
}

/// Both ends of the range, scattered among ordinary draws so that a retry loop still ends.
pub fn extremes(draws: usize) -> BTreeMap<usize, f64> {
    (0..draws).step_by(5).flat_map(|at| [(at + 1, LOWEST_DRAW), (at + 3, HIGHEST_DRAW)]).collect()
}
