//! A maze and the two paths through it, as the evidence of a finding.

use super::reference::{Maze, text};
use super::ruling::MarkedMaze;
use crate::builtin::cell::Cell;
use crate::model::{Figure, FigureStyle, Finding};

/// Adds the right path, and the submission's if its matrix could be read. `open` marks an open cell.
pub fn illustrate(
    finding: Finding,
    maze: &Maze,
    open: i64,
    result: Option<(&MarkedMaze<'_>, &[Vec<i64>])>,
) -> Finding {
    let (path, height, width) = (maze.search().path, maze.height(), maze.width());
    let finding = finding
        .input(format!("from {:?} to {:?}, with height {height} and width {width}", maze.start, maze.end))
        .figure(figure("Depth-first search", maze, &path, &[]));
    let Some((marked, matrix)) = result else { return finding };
    let marks = Vec::from_iter(marked.marks.iter().copied());
    finding
        .figure(figure("Your search", maze, &marks, &path))
        .diff(text(&maze.matrix(open, &path)), text(matrix))
}

/// The maze with a path on it. Where it differs from `other`, if that has cells, is pointed at.
fn figure(caption: &str, maze: &Maze, path: &[Cell], other: &[Cell]) -> Figure {
    let symbol = |cell| match (path.contains(&cell), maze.is_open(cell)) {
        _ if cell == maze.start => 'S',
        _ if cell == maze.end => 'E',
        (true, _) => 'o',
        (false, true) => '.',
        (false, false) => '#',
    };
    let differs = |cell: &Cell| !other.is_empty() && path.contains(cell) != other.contains(cell);
    let marked = maze.cells().filter(differs).map(|(row, column)| (row as usize, column as usize));
    let rows = maze.map(symbol).into_iter().map(String::from_iter);
    Figure::new(caption, FigureStyle::Maze, rows.collect(), marked.collect())
}
