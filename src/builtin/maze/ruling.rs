//! What the matrix must show after a search.

use std::collections::BTreeSet;

use super::reference::{Maze, MazeWalk};
use crate::builtin::cell::{Cell, Direction};
use crate::kinds::calls::Fault;

/// How many steps the search for a way through every marked cell may take.
const MOST_SEARCH_STEPS: usize = 20_000;

/// Checks, each with its fault if it has one.
pub type MazeRulings = Vec<(&'static str, Option<Fault>)>;

/// The numbers with which a submission marks its path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PathMarks {
    pub start: i64,
    pub between: i64,
    pub end: i64,
}

impl PathMarks {
    pub const REQUIRED: Self = Self { start: 2, between: 2, end: 2 };
}

/// A maze after the submission's search.
pub struct MarkedMaze<'a> {
    maze: &'a Maze,
    search: MazeWalk,
    /// The cells that it marks as its path.
    pub marks: BTreeSet<Cell>,
    /// One of them that does not hold 2, with its number.
    other_mark: Option<(Cell, i64)>,
    /// A wall that holds something else than it did.
    lost_wall: Option<Cell>,
}

impl<'a> MarkedMaze<'a> {
    pub fn new(maze: &'a Maze, open: i64, own: PathMarks, matrix: &[Vec<i64>]) -> Self {
        let (search, cells) = (maze.search(), || maze.cells().zip(matrix.iter().flatten().copied()));
        // With no path, a number of its own on the start only says that it was visited.
        let ends = [(maze.start, own.start), (maze.end, own.end)];
        let marked = || {
            cells().filter(|held| held.1 == own.between || (ends.contains(held) && !search.path.is_empty()))
        };
        let (marks, other_mark) =
            (marked().map(|(cell, _)| cell).collect(), marked().find(|held| held.1 != 2));
        let lost_wall =
            cells().find(|&(cell, value)| !maze.is_open(cell) && value != 1 - open).map(|(cell, _)| cell);
        Self { maze, search, marks, other_mark, lost_wall }
    }

    /// The checks that this maze speaks to, each with its fault. A check that is left out cannot be
    /// judged here.
    pub fn rulings(&self) -> MazeRulings {
        let walls =
            self.lost_wall.map(|cell| Fault::wrong("a wall does not stay a wall", at(cell, "has changed")));
        let mut rulings = vec![("walls", walls)];
        let path: BTreeSet<Cell> = self.search.path.iter().copied().collect();
        let other_mark = self.other_mark.map(|(cell, number)| {
            Fault::wrong(
                "the path is marked with another number than 2",
                at(cell, &format!("holds {number}")),
            )
        });
        if path.is_empty() {
            let fault =
                |&cell| Fault::wrong("cells are marked although there is no path", at(cell, "is marked"));
            rulings.push(("no-path", self.marks.first().map(fault)));
        } else if path.len() == 1 {
            let detail = format!("{} cells are marked", self.marks.len());
            let cause = "the start alone is not marked when it is also the end";
            rulings.push(("same-cell", (self.marks != path).then(|| Fault::wrong(cause, detail))));
        } else if self.marks == path {
            rulings.extend([("path-valid", other_mark), ("move-order", None)]);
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
            rulings.extend([("path-valid", other_mark), ("move-order", Some(Fault::wrong(cause, detail)))]);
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
            ("the path goes through a wall", at(cell, "is a wall, and is marked"))
        } else if !marks.contains(&maze.start) {
            ("the start is not marked", at(maze.start, "does not hold 2"))
        } else if !marks.contains(&maze.end) {
            ("the end is not marked", at(maze.end, "does not hold 2"))
        } else if marked.search().path.is_empty() {
            ("the marked cells do not join the start to the end", "the path has a gap".to_owned())
        } else if !has_path_through(&mut marks.clone(), maze.start, maze.end, &mut MOST_SEARCH_STEPS.clone())
        {
            ("cells beside the path are marked", "no one path takes in every marked cell".to_owned())
        } else {
            return None;
        };
        Some(Fault::wrong(cause, detail))
    }
}

/// Whether one path from `here` to `end` takes in all these cells. When the steps run out, it may.
fn has_path_through(cells: &mut BTreeSet<Cell>, here: Cell, end: Cell, steps_left: &mut usize) -> bool {
    if here == end || *steps_left == 0 {
        return cells.len() == 1 || *steps_left == 0;
    }
    *steps_left -= 1;
    cells.remove(&here);
    let neighbours = Direction::ALL.map(|direction| direction.step(here));
    let found = neighbours
        .into_iter()
        .any(|next| cells.contains(&next) && has_path_through(cells, next, end, steps_left));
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
        let rulings = MarkedMaze::new(&maze, 0, PathMarks::REQUIRED, &maze.matrix(0, marks)).rulings();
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
