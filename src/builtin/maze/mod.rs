//! `maze`: depth-first search, graded under the submission's own reading of 0 and 1.

mod cases;
mod convention;
mod figures;
mod reference;
mod ruling;
mod student;

use anyhow::Result;

use self::figures::illustrate;
use self::reference::Maze;
use self::ruling::{MarkedMaze, MazeRulings};
use self::student::{MazeClass, MazeConvention};
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::kinds::calls::{Caller, Fault};
use crate::model::Finding;

pub struct MazeSearch;

impl Grader for MazeSearch {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        Ok(console.output.write_all(reference::transcript(&console.args.join(" "))?.as_bytes())?)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let Some(class) = MazeClass::find(task, lab.classes(), sheet)? else { return Ok(()) };
        let mut caller = Caller::new(lab, task.case("mazes"));
        let (convention, marks_paths) = convention::learn(task, &class, &mut caller)?;
        if marks_paths {
            let (open, wall) = (convention.open, 1 - convention.open);
            sheet.note(format!("The maze was graded with {open} as an open cell and {wall} as a wall."));
        }
        caller.begin(task.case("mazes"));
        let mut failed = Vec::new();
        for (number, maze) in cases::all(&mut caller.case().seed.rng()).into_iter().enumerate() {
            let Some(rulings) = try_maze(&class, &mut caller, &maze, convention)? else {
                let detail = "neither a field nor toString gives a matrix of the maze's size";
                sheet.review("path-valid", Finding::new("the result could not be read").detail(detail));
                sheet.pass("ends");
                continue;
            };
            for (check, fault) in rulings {
                if fault.as_ref().is_some_and(Fault::met_limit) {
                    sheet.count_hang(&format!("maze {number}"));
                }
                match fault {
                    // A search that never marks anything has not earned the checks that ask for nothing.
                    None if !marks_paths && check != "ends" => {}
                    None => sheet.pass(check),
                    Some(_) if failed.contains(&check) => {}
                    Some(fault) => {
                        failed.push(check);
                        let fails = |caller: &mut Caller<'_>, maze: &Maze| {
                            let mut rulings =
                                try_maze(&class, caller, maze, convention)?.into_iter().flatten();
                            Ok(rulings.find(|(other, _)| *other == check).and_then(|(_, fault)| fault))
                        };
                        caller
                            .smallest(check, (maze.clone(), fault), cases::smaller, fails)?
                            .1
                            .record(sheet, check);
                    }
                }
            }
            if sheet.is_settled() {
                return Ok(());
            }
        }
        caller.begin(task.case("printing"));
        // The first probe is square, so that it does not matter which side is the width.
        if let Some(fault) = class.printing_fault(&mut caller, &cases::probes()[0], convention)? {
            fault.record(sheet, "ends");
        }
        Ok(())
    }
}

/// Runs one search, and rules on the checks that it speaks to. `None` if it returns and cannot be read.
fn try_maze(
    class: &MazeClass,
    caller: &mut Caller<'_>,
    maze: &Maze,
    convention: MazeConvention,
) -> Result<Option<MazeRulings>> {
    let searched = class.solve(caller, maze, convention)?;
    let marked = searched
        .matrix
        .as_ref()
        .map(|matrix| MarkedMaze::new(maze, convention.open, convention.marks, matrix));
    if marked.is_none() && searched.fault.is_none() {
        return Ok(None);
    }
    let mut rulings = marked.as_ref().map(MarkedMaze::rulings).unwrap_or_default();
    if let Some(crash) = &searched.fault {
        // What is wrong after a crash is the crash's doing.
        rulings.iter_mut().filter_map(|(_, fault)| fault.as_mut()).for_each(|fault| *fault = crash.clone());
    }
    rulings.push(("ends", searched.fault));
    for fault in rulings.iter_mut().filter_map(|(_, fault)| fault.as_mut()) {
        let finding = fault.finding.clone().snippet(class.snippet(maze, convention));
        fault.finding =
            illustrate(finding, maze, convention.open, marked.as_ref().zip(searched.matrix.as_deref()));
    }
    Ok(Some(rulings))
}
