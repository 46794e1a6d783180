//! What the matrix must show after a search.

use std::collections::BTreeSet;

use super::reference::{Maze, Search};
use crate::builtin::cell::{Cell, Direction};
use crate::kinds::calls::Fault;

/// How many steps the hunt for a way through every marked cell may take.
const PATIENCE: usize = 20_000;

/// A maze after the submission's search.
pub struct Solved<'a> {
    maze: &'a Maze,
    search: Search,
    /// The cells that hold 2.
    pub marks: BTreeSet<Cell>,
    /// A wall that holds something else than it did, unless that is 2.
    lost_wall: Option<Cell>,
}

impl<'a> Solved<'a> {
    pub fn new(maze: &'a Maze, open: i64, matrix: &[Vec<i64>]) -> Self {
        let cells = || maze.cells().zip(matrix.iter().flatten().copied());
        let marks = cells().filter_map(|(cell, value)| (value == 2).then_some(cell)).collect();
        let lost_wall =
            cells().find(|&(cell, value)| !maze.is_open(cell) && value != 1 - open).map(|(cell, _)| cell);
        Self { maze, search: maze.search(), marks, lost_wall }
    }

    /// The checks that this maze speaks to, each with its fault. A check that is left out cannot be
    /// judged here.
    pub fn rulings(&self) -> Vec<(&'static str, Option<Fault>)> {
        let walls =
            self.lost_wall.map(|cell| Fault::wrong("a wall does not stay a wall", at(cell, "has changed")));
        let mut rulings = vec![("walls", walls)];
        let path: BTreeSet<Cell> = self.search.path.iter().copied().collect();
        if path.is_empty() {
            let fault =
                |&cell| Fault::wrong("cells are marked although there is no path", at(cell, "holds 2"));
            rulings.push(("no-path", self.marks.first().map(fault)));
        } else if path.len() == 1 {
            let detail = format!("{} cells hold 2", self.marks.len());
            let cause = "the start alone is not marked when it is also the end";
            rulings.push(("same-cell", (self.marks != path).then(|| Fault::wrong(cause, detail))));
        } else if self.marks == path {
            rulings.extend([("path-valid", None), ("move-order", None)]);
        } else if let Some(fault) = self.invalidity() {
            rulings.push(("path-valid", Some(fault)));
            let inner = &self.search.path[1..path.len() - 1];
            if inner.len() > 1
                && inner.iter().all(|cell| self.marks.contains(cell))
                && self.marks.is_subset(&self.search.visited)
            {
                rulings.push(("move-order", None));
            }
        } else {
            let first = self.search.path.iter().find(|cell| !self.marks.contains(cell));
            let detail = match first {
                Some(&cell) => at(cell, "is on that path, and is not marked"),
                None => "more cells are marked than that path has".to_owned(),
            };
            let cause = "the path is not the one found by trying right, down, left, up";
            rulings.extend([("path-valid", None), ("move-order", Some(Fault::wrong(cause, detail)))]);
        }
        rulings
    }

    /// Why the marks are not one path from the start to the end.
    fn invalidity(&self) -> Option<Fault> {
        let (maze, marks) = (self.maze, &self.marks);
        let marked = Maze { open: maze.map(|cell| marks.contains(&cell)), ..*maze };
        let (cause, detail) = if marks.is_empty() {
            ("no path is marked", "no cell holds 2, although there is a way".to_owned())
        } else if let Some(&cell) = marks.iter().find(|&&cell| !maze.is_open(cell)) {
            ("the path goes through a wall", at(cell, "is a wall, and holds 2"))
        } else if !marks.contains(&maze.start) {
            ("the start is not marked", at(maze.start, "does not hold 2"))
        } else if !marks.contains(&maze.end) {
            ("the end is not marked", at(maze.end, "does not hold 2"))
        } else if marked.search().path.is_empty() {
            ("the marked cells do not join the start to the end", "the path has a gap".to_owned())
        } else if !threads(&mut marks.clone(), maze.start, maze.end, &mut PATIENCE.clone()) {
            ("cells beside the path are marked", "no one path takes in every cell that holds 2".to_owned())
        } else {
            return None;
        };
        Some(Fault::wrong(cause, detail))
    }
}

/// Whether one path from `here` to `end` takes in all these cells. When patience runs out, it may.
fn threads(cells: &mut BTreeSet<Cell>, here: Cell, end: Cell, reduced_limits: &mut usize) -> bool {
    if here == end || *reduced_limits == 0 {
        return cells.len() == 1 || *reduced_limits == 0;
    }
    *reduced_limits -= 1;
    cells.remove(&here);
    let neighbours = Direction::ALL.map(|direction| direction.step(here));
    let found =
        neighbours.into_iter().any(|next| cells.contains(&next) && threads(cells, next, end, reduced_limits));
    cells.insert(here);
    found
}

fn at((row, column): Cell, what: &str) -> String {
    format!("row {row}, column {column} {what}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lost(maze: &str, marks: &[Cell]) -> Vec<&'static str> {
        let maze = Maze::parse(maze).unwrap();
        let rulings = Solved::new(&maze, 0, &maze.matrix(0, marks)).rulings();
        rulings.into_iter().filter_map(|(check, fault)| fault.map(|_| check)).collect()
    }

    #[test]
    fn a_shorter_path_is_valid_but_out_of_order() {
        assert_eq!(lost("0,0 1,0 00 00", &[(0, 0), (1, 0)]), ["move-order"]);
    }

    #[test]
    fn a_marked_dead_end_is_no_path_although_it_is_connected() {
        assert_eq!(lost("0,0 1,0 00 01", &[(0, 0), (0, 1), (1, 0)]), ["path-valid"]);
    }

    #[test]
    fn a_path_that_touches_itself_is_valid() {
        assert!(lost("0,0 1,0 00 00", &[(0, 0), (0, 1), (1, 1), (1, 0)]).is_empty());
    }
}
