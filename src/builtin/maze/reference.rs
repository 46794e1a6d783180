//! The maze of Homework 1, and the path that depth-first search finds in it.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::builtin::cell::{Cell, Direction, cells};
use crate::model::BadInput;

/// What the reference solves when it is given no maze.
const TOUR: [&str; 4] = [
    "0,0 4,5 000100 010001 010110 000100 110000",
    "1,1 2,0 0000 0000 0000",
    "0,0 2,2 001 010 100",
    "0,1 0,1 10",
];
const USAGE: &str = "give a start, an end and the rows, with 0 for open and 1 for a wall: 0,0 1,2 001 100";

#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    /// Whether each cell is open. No row is empty, and all are equally long.
    pub open: Vec<Vec<bool>>,
    pub start: Cell,
    pub end: Cell,
}

pub struct MazeWalk {
    /// From the start to the end; empty if there is no way.
    pub path: Vec<Cell>,
    /// The path and the dead ends.
    pub visited: BTreeSet<Cell>,
}

impl Maze {
    /// Reads a start, an end and the rows: `0,0 1,2 001 100`.
    pub fn parse(text: &str) -> Result<Self> {
        let refuse = |why: &str| BadInput::error(format!("cannot read the maze `{text}`: {why}"));
        let mut words = text.split_whitespace();
        let mut cell = || {
            let (row, column) = words.next()?.split_once(',')?;
            Some((row.parse().ok()?, column.parse().ok()?))
        };
        let (start, end) = cell().zip(cell()).ok_or_else(|| refuse(USAGE))?;
        let row = |word: &str| word.chars().map(|digit| digit.to_digit(2).map(|bit| bit == 0)).collect();
        let open: Vec<Vec<bool>> = words.map(row).collect::<Option<_>>().ok_or_else(|| refuse(USAGE))?;
        let maze = Self { open, start, end };
        if maze.open.iter().any(|row| row.len() != maze.width()) {
            Err(refuse("its rows differ in length"))
        } else if !maze.is_open(start) || !maze.is_open(end) {
            Err(refuse("the start and the end must be open cells, given as ROW,COLUMN from 0"))
        } else {
            Ok(maze)
        }
    }

    pub fn height(&self) -> usize {
        self.open.len()
    }

    pub fn width(&self) -> usize {
        self.open.first().map_or(0, Vec::len)
    }

    pub fn is_open(&self, (row, column): Cell) -> bool {
        let row = usize::try_from(row).ok().and_then(|row| self.open.get(row));
        row.zip(usize::try_from(column).ok()).is_some_and(|(row, column)| row.get(column) == Some(&true))
    }

    /// Row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        cells(self.height() as i64, self.width() as i64)
    }

    /// One value a cell, row by row.
    pub fn map<T>(&self, value: impl Fn(Cell) -> T) -> Vec<Vec<T>> {
        let row = |row| (0..self.width() as i64).map(|column| value((row, column))).collect();
        (0..self.height() as i64).map(row).collect()
    }

    /// Tries right, down, left and up. A cell counts as visited when it is entered.
    pub fn search(&self) -> MazeWalk {
        let mut search = MazeWalk { path: vec![self.start], visited: BTreeSet::from([self.start]) };
        while let Some(&here) = search.path.last().filter(|&&here| here != self.end) {
            let mut neighbours = Direction::ALL.into_iter().map(|direction| direction.step(here));
            match neighbours.find(|&next| self.is_open(next) && search.visited.insert(next)) {
                Some(next) => search.path.push(next),
                None => drop(search.path.pop()),
            }
        }
        search
    }

    /// The matrix with `open` in its open cells, the other of 0 and 1 in its walls, and 2 on the path.
    pub fn matrix(&self, open: i64, path: &[Cell]) -> Vec<Vec<i64>> {
        self.map(|cell| match (path.contains(&cell), self.is_open(cell)) {
            (true, _) => 2,
            (false, true) => open,
            (false, false) => 1 - open,
        })
    }
}

/// A matrix as the handout's `toString` writes it.
pub fn text(matrix: &[Vec<i64>]) -> String {
    matrix.iter().map(|row| row.iter().map(|cell| format!("{cell} ")).collect::<String>() + "\n").collect()
}

/// The maze before and after the search, as the handout's test prints it.
pub fn transcript(maze: &str) -> Result<String> {
    let solve = |maze: &str| {
        let maze = Maze::parse(maze)?;
        let (before, after) = (text(&maze.matrix(0, &[])), text(&maze.matrix(0, &maze.search().path)));
        Ok(format!("from {:?} to {:?}\n{before}the path is: \n{after}", maze.start, maze.end))
    };
    if maze.trim().is_empty() {
        Ok(TOUR.into_iter().map(solve).collect::<Result<Vec<_>>>()?.join("\n"))
    } else {
        solve(maze)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_search_passes_the_end_by_when_an_earlier_direction_is_open() {
        let path = Maze::parse("0,0 1,0 00 00").unwrap().search().path;
        assert_eq!(path, [(0, 0), (0, 1), (1, 1), (1, 0)]);
    }

    proptest! {
        #![proptest_config(crate::seeded::cases(256))]

        #[test]
        fn any_text_is_refused_or_has_a_path_of_open_neighbours(
            text in "-?[0-2],[0-2] [0-2],[0-3]( [001]{3}){0,3}( \\PC{1,3})?"
        ) {
            match Maze::parse(&text) {
                Err(error) => prop_assert!(error.is::<BadInput>()),
                Ok(maze) => {
                    let MazeWalk { path, visited } = maze.search();
                    prop_assert_eq!(path.is_empty(), !visited.contains(&maze.end));
                    prop_assert!(path.iter().all(|&cell| maze.is_open(cell)));
                    prop_assert!(path.windows(2).all(|pair| Direction::between(pair[0], pair[1]).is_some()));
                }
            }
        }
    }
}
