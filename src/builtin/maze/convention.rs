//! Learning how a submission reads a maze, where it leaves the result, and how it marks the path.

use std::collections::BTreeSet;

use anyhow::Result;

use super::cases;
use super::reference::Maze;
use super::ruling::PathMarks;
use super::student::{MazeClass, MazeConvention};
use crate::assignment::Task;
use crate::builtin::cell::Cell;
use crate::kinds::calls::Caller;

/// What a submission left of the probes, under one reading and in one place.
struct Probed {
    convention: MazeConvention,
    results: Vec<(Maze, Vec<Vec<i64>>)>,
}

/// The convention under which the probes come out best, and whether any path was marked under it.
pub fn learn(task: &Task<'_>, class: &MazeClass, caller: &mut Caller<'_>) -> Result<(MazeConvention, bool)> {
    let readings = task.manifest.word("open-cell").parse().map_or(vec![0, 1], |open| vec![open]);
    let mut probed = Vec::new();
    for place in 0..class.places.len().max(1) {
        for &open in &readings {
            probed.push(probe(
                task,
                class,
                caller,
                MazeConvention { open, place, marks: PathMarks::REQUIRED },
            )?);
        }
        if let Some(convention) = best(&probed, &[PathMarks::REQUIRED.between]) {
            return Ok((convention, true));
        }
    }
    let numbers = probed.iter().flat_map(|own| &own.results).flat_map(|(_, matrix)| matrix.concat());
    let others = Vec::from_iter(numbers.filter(|number| !(0..=2).contains(number)).collect::<BTreeSet<_>>());
    Ok(best(&probed, &others).map_or((probed[0].convention, false), |convention| (convention, true)))
}

fn probe(
    task: &Task<'_>,
    class: &MazeClass,
    caller: &mut Caller<'_>,
    convention: MazeConvention,
) -> Result<Probed> {
    let mut results = Vec::new();
    for (number, maze) in cases::probes().into_iter().enumerate() {
        caller.begin(task.case(format!("reading-{}-{number}", convention.open)));
        let searched = class.solve(caller, &maze, convention)?;
        results.extend(searched.matrix.map(|matrix| (maze, matrix)));
        if searched.fault.is_some_and(|fault| fault.met_limit()) {
            break;
        }
    }
    Ok(Probed { convention, results })
}

/// The convention and the mark that most open cells and fewest walls hold. The first wins a tie.
fn best(probed: &[Probed], marks: &[i64]) -> Option<MazeConvention> {
    let choices = probed.iter().flat_map(|own| marks.iter().map(move |&mark| (own.score(mark), own, mark)));
    let (_, own, between) =
        choices.filter(|(score, ..)| *score > 0).rev().max_by_key(|(score, ..)| *score)?;
    let held = |end: fn(&Maze) -> Cell| {
        let mut numbers =
            own.results.iter().map(|(maze, matrix)| matrix[end(maze).0 as usize][end(maze).1 as usize]);
        numbers.find(|number| !(0..=1).contains(number)).unwrap_or(between)
    };
    let marks = PathMarks { between, start: held(|maze| maze.start), end: held(|maze| maze.end) };
    Some(MazeConvention { marks, ..own.convention })
}

impl Probed {
    fn score(&self, mark: i64) -> i64 {
        let score = |(maze, matrix): &(Maze, Vec<Vec<i64>>)| -> i64 {
            let marked = maze.cells().zip(matrix.concat()).filter(|(_, number)| *number == mark);
            let inner = marked.filter(|(cell, _)| ![maze.start, maze.end].contains(cell));
            inner.map(|(cell, _)| if maze.is_open(cell) { 1 } else { -1 }).sum()
        };
        self.results.iter().map(score).sum()
    }
}
