//! Rules on the size of each board and on its solution.

use super::program::BoardRun;
use super::slips::{bombs_cause, counts_cause, wrong_bombs, wrong_counts, wrong_squares};
use crate::assignment::Sheet;
use crate::kinds::board::{Puzzle, lines_of};
use crate::model::{Finding, Outcome, Place};

/// Which boards a group of trials has.
#[derive(Clone, Copy, PartialEq)]
pub enum BoardShapes {
    Square,
    /// Oblong or a single square. A fault that shows only on these costs only `shapes`.
    Odd,
}

pub fn judge(trials: &[BoardRun], shapes: BoardShapes, sheet: &mut Sheet<'_>) {
    for trial in trials {
        judge_presence(trial, shapes, sheet);
    }
    let shown = trials.iter().filter_map(|trial| Some((trial, trial.puzzle.as_ref()?)));
    let solved: Vec<(&BoardRun, &Puzzle)> = shown.filter(|(_, puzzle)| puzzle.result.is_some()).collect();
    let puzzles: Vec<&Puzzle> = solved.iter().map(|(_, puzzle)| *puzzle).collect();
    let mut rule = |check: &str, wrong: fn(&Puzzle) -> Vec<Place>, cause: &dyn Fn() -> String| {
        let failing = solved.iter().filter(|(_, puzzle)| !wrong(puzzle).is_empty());
        match failing.min_by_key(|(trial, _)| trial.input.squares()) {
            Some((trial, puzzle)) => {
                fail(check, shapes, trial, wrong_squares(&cause(), puzzle, &wrong(puzzle)), sheet)
            }
            None if !solved.is_empty() => sheet.pass(check),
            None => {}
        }
    };
    rule("solution", wrong_bombs, &|| bombs_cause(&puzzles).to_owned());
    rule("counts", wrong_counts, &|| counts_cause(&puzzles));
}

/// Whether the run printed a board of the size asked for, and a solution of the same size.
fn judge_presence(trial: &BoardRun, shapes: BoardShapes, sheet: &mut Sheet<'_>) {
    let run = &trial.run;
    sheet.ended(run);
    let (rows, columns) = trial.input.size;
    let Some(puzzle) = &trial.puzzle else {
        let check = match sheet.outcome("board") {
            Some(Outcome::Pass) if shapes == BoardShapes::Square && trial.input.p.fract() == 0.0 => {
                "extremes"
            }
            Some(Outcome::Pass) if rows < 4 => "shapes",
            _ => charged("board", shapes, sheet),
        };
        sheet.absent(check, run, "a board of m rows and n columns");
        return;
    };
    let size = puzzle.board.size();
    if size == trial.input.size {
        sheet.pass(charged("board", shapes, sheet));
    } else {
        let cause = match size {
            _ if size == (columns, rows) => "rows and columns are swapped",
            _ if size == (rows + 2, columns + 2) => "the border is printed with the board",
            _ => "the board is not m by n",
        };
        let detail = format!("asked for {rows} by {columns}, it printed {} by {}", size.0, size.1);
        let finding = Finding::new(cause).detail(detail).output(lines_of(&puzzle.board));
        fail("board", shapes, trial, finding, sheet);
    }
    if puzzle.result.is_some() {
        return;
    }
    if run.ending.is_clean() {
        let printed = crate::read::tidy(&run.transcript.out());
        let after: Vec<&str> = printed.lines().skip(puzzle.lines.end).take(2 * rows + 6).collect();
        let finding = Finding::new("the board is not followed by a solution of the same size")
            .diff(lines_of(&puzzle.due), after.join("\n").trim_matches('\n'));
        fail("solution", shapes, trial, finding, sheet);
    } else {
        let check = charged("solution", shapes, sheet);
        sheet.absent(check, run, "a solution");
    }
}

fn fail(check: &str, shapes: BoardShapes, trial: &BoardRun, finding: Finding, sheet: &mut Sheet<'_>) {
    let charged = charged(check, shapes, sheet);
    // An odd board adds nothing to a fault that square ones show too.
    if shapes == BoardShapes::Square || charged != check {
        let finding = finding.input(trial.input.args().join(" ")).on(&trial.run).size(trial.input.squares());
        sheet.fail(charged, finding);
    }
}

/// The check that pays for a fault of this kind: its own, unless square boards were free of it.
fn charged<'a>(check: &'a str, shapes: BoardShapes, sheet: &Sheet<'_>) -> &'a str {
    if shapes == BoardShapes::Odd && sheet.outcome(check) == Some(Outcome::Pass) { "shapes" } else { check }
}
