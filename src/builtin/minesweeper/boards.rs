//! Rules on the size of each board and on its solution.

use super::bench::Trial;
use super::puzzle::Puzzle;
use super::reference::{board, show, solve};
use super::validate::{Faults, bombs_cause, counts_cause, wrong_squares};
use crate::assignment::Sheet;
use crate::model::Place;
use crate::model::{Finding, Outcome};

/// Which boards a group of trials has.
#[derive(Clone, Copy, PartialEq)]
pub enum Shapes {
    Square,
    /// Oblong or a single square. A fault that shows only on these costs only `shapes`.
    Odd,
}

pub fn judge(trials: &[Trial], shapes: Shapes, sheet: &mut Sheet<'_>) {
    for trial in trials {
        judge_presence(trial, shapes, sheet);
    }
    let solved: Vec<(&Trial, &Puzzle, Faults)> = trials
        .iter()
        .filter_map(|trial| Some((trial, trial.puzzle.as_ref()?)))
        .filter(|(_, puzzle)| puzzle.solution.is_some())
        .map(|(trial, puzzle)| (trial, puzzle, Faults::of(puzzle)))
        .collect();
    let puzzles: Vec<&Puzzle> = solved.iter().map(|(_, puzzle, _)| *puzzle).collect();
    let mut rule = |check: &str, wrong: fn(&Faults) -> &[Place], cause: &dyn Fn() -> String| {
        let failing = solved.iter().filter(|(.., faults)| !wrong(faults).is_empty());
        match failing.min_by_key(|(trial, ..)| trial.input.squares()) {
            Some((trial, puzzle, faults)) => {
                fail(check, shapes, trial, wrong_squares(&cause(), puzzle, wrong(faults)), sheet);
            }
            None if !solved.is_empty() => sheet.pass(check),
            None => {}
        }
    };
    rule("solution", |faults| &faults.bombs, &|| bombs_cause(&puzzles).to_owned());
    rule("counts", |faults| if faults.fits_itself { &[] } else { &faults.counts }, &|| {
        counts_cause(&puzzles)
    });
}

/// Whether the run printed a board of the size asked for, and a solution of the same size.
fn judge_presence(trial: &Trial, shapes: Shapes, sheet: &mut Sheet<'_>) {
    let run = &trial.run;
    sheet.ended(run);
    let (rows, columns) = trial.input.size;
    let Some(puzzle) = &trial.puzzle else {
        let check = charged("board", shapes, sheet);
        sheet.absent(check, run, "a board of m rows and n columns");
        return;
    };
    let size = puzzle.bombs.size();
    if size == trial.input.size {
        sheet.pass(charged("board", shapes, sheet));
    } else {
        let cause = match size {
            _ if size == (columns, rows) => "rows and columns are swapped",
            _ if size == (rows + 2, columns + 2) => "the border is printed with the board",
            _ => "the board is not m by n",
        };
        let detail = format!("asked for {rows} by {columns}, it printed {} by {}", size.0, size.1);
        let finding = Finding::new(cause).detail(detail).output(show(&board(&puzzle.bombs)));
        fail("board", shapes, trial, finding, sheet);
    }
    if puzzle.solution.is_some() {
        return;
    }
    if run.ending.is_clean() {
        let printed = crate::read::tidy(&run.transcript.out());
        let after: Vec<&str> = printed.lines().skip(puzzle.lines.end).take(2 * rows + 6).collect();
        let finding = Finding::new("no solution of the board's size follows it")
            .diff(show(&solve(&puzzle.bombs)), after.join("\n").trim_matches('\n'));
        fail("solution", shapes, trial, finding, sheet);
    } else {
        let check = charged("solution", shapes, sheet);
        sheet.absent(check, run, "a solution");
    }
}

fn fail(check: &str, shapes: Shapes, trial: &Trial, finding: Finding, sheet: &mut Sheet<'_>) {
    let is_known = shapes == Shapes::Odd && charged(check, shapes, sheet) == check;
    if !is_known {
        let finding = finding.input(trial.input.args().join(" ")).on(&trial.run).size(trial.input.squares());
        sheet.fail(charged(check, shapes, sheet), finding);
    }
}

/// The check that pays for a fault of this kind: its own, unless square boards were free of it.
fn charged<'a>(check: &'a str, shapes: Shapes, sheet: &Sheet<'_>) -> &'a str {
    if shapes == Shapes::Odd && sheet.outcome(check) == Some(Outcome::Pass) { "shapes" } else { check }
}
