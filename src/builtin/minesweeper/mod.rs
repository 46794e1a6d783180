//! Minesweeper: a random board of m rows and n columns, and its solution.

mod boards;
mod chance;
mod notation;
mod pasted;
mod program;
pub(super) mod reference;
mod slips;
mod steering;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use anyhow::Result;

use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::model::{BadInput, Finding, Grid, Outcome, Place, Size};
use boards::BoardShapes;
use program::{BoardRun, MineProgram, SHORT_SIDE};
use reference::Parameters;
use steering::Placement;

/// A name, and which squares are bombs.
type Pattern = (&'static str, fn(Place) -> bool);

/// Bombs around safe squares at every corner, on every edge and inside. Between them they tell each
/// neighbour of a corner from the others, and they give the counts 0 and 8.
const PATTERNS: [Pattern; 4] = [
    ("lattice", |(row, column)| row % 2 == 1 || column % 2 == 1),
    ("rows", |(row, _)| row % 2 == 1),
    ("columns", |(_, column)| column % 2 == 1),
    ("dots", |(row, column)| row % 2 == 1 && column % 2 == 1),
];
const ODD_SHAPES: [(Size, f64); 10] = [
    ((1, 1), 0.0),
    ((1, 1), 1.0),
    ((2, 3), 0.4),
    ((3, 2), 0.4),
    ((1, 12), 0.4),
    ((12, 1), 0.4),
    ((2, 11), 0.6),
    ((4, 13), 0.3),
    ((13, 4), 0.3),
    ((11, 26), 0.05),
];
/// The longest side that the reference prints.
const LONGEST_SIDE: usize = 5000;

pub struct Minesweeper;

impl Grader for Minesweeper {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        let mut typed = String::new();
        let is_short = |typed: &str| console.args.is_empty() && typed.split_whitespace().count() < 3;
        while is_short(&typed) && console.read_line(&mut typed)? > 0 {}
        let typed = crate::read::tidy(&typed);
        let words = console.args.iter().map(String::as_str).chain(typed.split_whitespace());
        let input = parse(&words.collect::<Vec<_>>()).ok_or_else(|| {
            BadInput::error(format!(
                "minesweeper takes m and n, from 1 to {LONGEST_SIDE}, and p, from 0 to 1: for example `-- 3 4 0.2`"
            ))
        })?;
        let bombs = reference::random(input.size, input.p, &mut console.seed.rng());
        Ok(console.output.write_all(reference::output(&bombs).as_bytes())?)
    }

    fn inspect(&self, task: &Task<'_>, sheet: &mut Sheet<'_>) {
        sheet.judge("rule.pasted-output", pasted::judge(&task.work.target));
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let (mut program, first) = MineProgram::learn(task, lab)?;
        judge_symbols(&program, &first, sheet);
        let lacks_board = Finding::new("only the solution is printed, and not the board").on(&first.run);
        note_border(&first, sheet);
        let placement = Placement::learn(&first);
        let is_whole = first.run.ending.is_clean() && first.fitting().is_some();
        let mut squares = vec![first];
        for side in [2, 3] {
            squares.push(program.trial("", Parameters { size: (side, side), p: 0.3 })?);
        }
        if is_whole {
            squares.extend(patterned(&mut program, (5, 5), placement)?);
        }
        boards::judge(&squares, BoardShapes::Square, sheet);
        if sheet.is_settled() || squares.iter().all(|trial| trial.puzzle.is_none()) {
            return Ok(());
        }
        squares.extend(chance::judge_extremes(&mut program, sheet)?);
        squares.extend(chance::judge_variety(&mut program, sheet)?);
        if !sheet.is_settled() {
            squares.extend(chance::judge_density(task, &mut program, placement, sheet)?);
        }
        boards::judge(&squares, BoardShapes::Square, sheet);
        if sheet.is_settled() {
            return Ok(());
        }
        let mut odd = Vec::new();
        for (size, p) in ODD_SHAPES {
            // A fault at p=0 or p=1 is paid for once.
            let p = if size == (1, 1) && sheet.outcome("extremes") != Some(Outcome::Pass) { 0.4 } else { p };
            odd.push(program.steered("", Parameters { size, p }, alternating(size, placement))?);
        }
        if sheet.outcome("board") == Some(Outcome::Pass) {
            judge_single_square(&odd, sheet);
        }
        boards::judge(&odd, BoardShapes::Odd, sheet);
        if program.notation.lacks_board {
            sheet.fail("board", lacks_board);
        }
        if program.is_limited {
            sheet.note(format!("The program refuses large boards, so none had a side over {SHORT_SIDE}."));
        }
        program.percent_fault.into_iter().for_each(|finding| sheet.fail("density", finding));
        for (check, finding) in program.doubts {
            sheet.review(check, finding);
        }
        Ok(())
    }
}

fn parse(words: &[&str]) -> Option<Parameters> {
    let [rows, columns, p] = words else { return None };
    let side = |word: &str| word.parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    Some(Parameters {
        size: (side(rows)?, side(columns)?),
        p: p.parse().ok().filter(|p| (0.0..=1.0).contains(p))?,
    })
}

/// The patterns, or for a program that cannot be steered, three times as many random boards.
fn patterned(
    program: &mut MineProgram<'_>,
    size: Size,
    placement: Option<Placement>,
) -> Result<Vec<BoardRun>> {
    let Some(placement) = placement else {
        let random = |number| program.trial(&format!("{number}"), Parameters { size, p: 0.6 });
        return (1..=3 * PATTERNS.len()).map(random).collect();
    };
    let steered = |(name, is_bomb): &Pattern| {
        let thresholds = Grid::from_fn(size, |place| if is_bomb(place) { 0.02 } else { 0.98 });
        program.steered(name, Parameters { size, p: 0.5 }, placement.steer(&thresholds))
    };
    PATTERNS.iter().map(steered).collect()
}

/// On a thin board, bombs on every other square, which chance would seldom give at both ends.
fn alternating(size: Size, placement: Option<Placement>) -> BTreeMap<usize, f64> {
    let thresholds = Grid::from_fn(size, |(row, column)| if (row + column) % 2 == 1 { 0.02 } else { 0.98 });
    let placement = placement.filter(|_| size.0 == 1 || size.1 == 1 || size.0 * size.1 == 6);
    placement.map(|placement| placement.steer(&thresholds)).unwrap_or_default()
}

/// A 1x1 board is a bomb just when p is 1, unless larger boards already get that wrong.
fn judge_single_square(trials: &[BoardRun], sheet: &mut Sheet<'_>) {
    for trial in trials.iter().filter(|trial| trial.input.size == (1, 1) && trial.fitting().is_some()) {
        let is_wrong = trial.bombs.as_ref().is_some_and(|bombs| bombs[(0, 0)] != (trial.input.p > 0.5));
        if is_wrong && sheet.outcome("extremes") == Some(Outcome::Pass) {
            sheet.fail(
                "shapes",
                Finding::new("a board of one square ignores the chance of a bomb").on(&trial.run),
            );
        }
    }
}

fn judge_symbols(program: &MineProgram<'_>, first: &BoardRun, sheet: &mut Sheet<'_>) {
    if first.puzzle.is_none() {
        return;
    }
    let verdict = program.notation.own_symbols().map_or(Ok(()), |own| {
        let finding = Finding::new("the grids are not printed in `*` and `.`");
        Err(finding.detail(format!("the program prints {own}")).on(&first.run))
    });
    sheet.judge("symbols", verdict);
}

fn note_border(first: &BoardRun, sheet: &mut Sheet<'_>) {
    let (rows, columns) = first.input.size;
    let is_bordered = first.run.arrays.iter().any(|array| {
        array.last.len() == (rows + 2) * (columns + 2)
            || array.length == rows + 2 && array.kind.ends_with("[][]")
    });
    if first.fitting().is_some() && !is_bordered && !first.run.arrays.is_empty() {
        sheet.note(
            "The handout suggests an (m+2)-by-(n+2) array, whose border of safe squares removes the special \
             cases at the edges. This program does without it, which costs nothing.",
        );
    }
}
