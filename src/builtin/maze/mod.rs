//! `maze`: depth-first search, graded under the submission's own reading of 0 and 1.

mod cases;
mod figures;
pub mod reference;
mod ruling;
mod solver;

use anyhow::Result;

use self::figures::illustrate;
use self::reference as maze;
use self::reference::Maze;
use self::ruling::Solved;
use self::solver::{Convention, Solver};
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::kinds::calls::{Fault, constructor, declared, required, shrink};
use crate::model::Case;

/// After this many searches that met a limit, more would tell nothing new.
const HANGS_TO_GIVE_UP: usize = 3;

type Rulings = Vec<(&'static str, Option<Fault>)>;

pub struct MazeSearch;

impl Grader for MazeSearch {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        Ok(console.output.write_all(maze::transcript(&console.args.join(" "))?.as_bytes())?)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let class = task.work.class.as_str();
        let new = constructor(lab.classes(), class, &["int[][]", "int", "int"]);
        let search = required(task.manifest, lab.classes(), "DFSearchPath")?;
        for fault in [new.fault(), search.fault()].into_iter().flatten() {
            fault.record(sheet, "path-valid");
        }
        let Some((new, search)) = new.callable().cloned().zip(search.callable().cloned()) else {
            return Ok(());
        };
        let to_string = declared(lab.classes(), "String toString()")?.exact().ok();
        let mut solver = Solver { lab, case: task.case("reading"), class, new, search, to_string };
        let (convention, marks_paths) = learn(task, &mut solver)?;
        if marks_paths {
            let (open, wall) = (convention.open, 1 - convention.open);
            sheet.note(format!("The maze was graded with {open} as an open cell and {wall} as a wall."));
        }
        solver.open(task.case("mazes"))?;
        let (mut failed, mut hangs) = (Vec::new(), 0);
        for maze in cases::all(&mut solver.case.seed.rng()) {
            for (check, fault) in try_maze(&mut solver, &maze, convention)? {
                hangs += usize::from(fault.as_ref().is_some_and(Fault::met_limit));
                match fault {
                    // A search that never marks anything has not earned the checks that ask for nothing.
                    None if !marks_paths && check != "ends" => {}
                    None => sheet.pass(check),
                    Some(_) if failed.contains(&check) => {}
                    Some(fault) => {
                        failed.push(check);
                        smallest(&mut solver, &maze, convention, check, fault)?.record(sheet, check);
                    }
                }
            }
            if hangs >= HANGS_TO_GIVE_UP || sheet.is_settled() {
                break;
            }
        }
        Ok(())
    }
}

/// The convention under which the probes come out best, and whether any path was marked under it.
fn learn(task: &Task<'_>, solver: &mut Solver<'_>) -> Result<(Convention, bool)> {
    let readings = task.manifest.word("open-cell").parse().map_or(vec![0, 1], |open| vec![open]);
    let mut best = (Convention { open: readings[0], from_text: false }, 0);
    for from_text in [false, true] {
        for &open in &readings {
            let (convention, mut score) = (Convention { open, from_text }, 0);
            for (number, maze) in cases::probes().iter().enumerate() {
                solver.open(task.case(format!("reading-{open}-{number}")))?;
                let attempt = solver.solve(maze, convention)?;
                let marks = attempt.matrix.map(|matrix| Solved::new(maze, open, &matrix).marks);
                let inner = marks.iter().flatten().filter(|&&cell| cell != maze.start && cell != maze.end);
                score += inner.map(|&cell| if maze.is_open(cell) { 1 } else { -1 }).sum::<i64>();
                if attempt.fault.is_some_and(|fault| fault.met_limit()) {
                    break;
                }
            }
            if score > best.1 {
                best = (convention, score);
            }
        }
        if best.1 > 0 {
            break;
        }
    }
    Ok((best.0, best.1 > 0))
}

/// Runs one search, and rules on the checks that it speaks to.
fn try_maze(solver: &mut Solver<'_>, maze: &Maze, convention: Convention) -> Result<Rulings> {
    let attempt = solver.solve(maze, convention)?;
    let solved = attempt.matrix.as_ref().map(|matrix| Solved::new(maze, convention.open, matrix));
    let mut rulings = match (&solved, &attempt.fault) {
        (Some(solved), _) => solved.rulings(),
        (None, None) => {
            let detail = "neither mazeMat nor toString gives a matrix of the maze's size";
            vec![("path-valid", Some(Fault::wrong("the result cannot be read", detail)))]
        }
        (None, Some(_)) => Vec::new(),
    };
    if let Some(crash) = &attempt.fault {
        // What is wrong after a crash is the crash's doing.
        rulings
            .iter_mut()
            .filter(|(_, fault)| fault.is_some())
            .for_each(|(_, fault)| *fault = Some(crash.clone()));
    }
    rulings.push(("ends", attempt.fault));
    for fault in rulings.iter_mut().filter_map(|(_, fault)| fault.as_mut()) {
        fault.finding.case = Some(solver.case.name.clone());
        fault.finding.snippet = Some(solver.snippet(maze, convention));
        fault.finding = illustrate(fault.finding.clone(), maze, convention.open, attempt.matrix.as_deref());
    }
    Ok(rulings)
}

/// The same failure on as small a maze as shows it.
fn smallest(
    solver: &mut Solver<'_>,
    maze: &Maze,
    convention: Convention,
    check: &str,
    fault: Fault,
) -> Result<Fault> {
    let all = solver.case.clone();
    let fails = |solver: &mut Solver<'_>, maze: &Maze, name: &str| -> Result<Option<Fault>> {
        solver.open(Case { name: name.to_owned(), ..all.clone() })?;
        let mut rulings = try_maze(solver, maze, convention)?.into_iter();
        Ok(rulings.find(|(other, _)| *other == check).and_then(|(_, fault)| fault))
    };
    let fault = if fault.is_costly() {
        fault
    } else if fails(solver, maze, "shrinking")?.is_none() {
        let detail = "this maze goes wrong only after others have been searched; look for a static field";
        fault.with(|finding| finding.detail(detail))
    } else {
        let (maze, fault) =
            shrink(maze.clone(), fault, cases::smaller, |maze| fails(solver, maze, "shrinking"))?;
        // A case of its own lets this maze be replayed alone.
        fails(solver, &maze, check)?.unwrap_or(fault)
    };
    solver.open(all)?;
    Ok(fault)
}
