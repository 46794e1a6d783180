//! The submission's `Maze`: running one search, and reading its result.

use anyhow::Result;

use super::reference::Maze;
use crate::assignment::Lab;
use crate::kinds::calls::{Batch, Callable, Fault};
use crate::model::{Case, Ending, Value, braces};
use crate::read::tidy;

/// How a submission is to be understood.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Convention {
    /// The number in an open cell; a wall holds the other of 0 and 1.
    pub open: i64,
    /// Whether the result is read from `toString`, instead of `mazeMat`.
    pub from_text: bool,
}

pub struct Attempt {
    /// The crash or limit that cut the search short.
    pub fault: Option<Fault>,
    pub matrix: Option<Vec<Vec<i64>>>,
}

pub struct Solver<'a> {
    pub lab: &'a mut dyn Lab,
    pub case: Case,
    pub class: &'a str,
    pub new: Callable,
    pub search: Callable,
    pub to_string: Option<Callable>,
}

impl Solver<'_> {
    pub fn open(&mut self, case: Case) -> Result<()> {
        self.case = case;
        self.lab.open(&self.case)
    }

    pub fn solve(&mut self, maze: &Maze, convention: Convention) -> Result<Attempt> {
        let mut batch = Batch::default();
        let size = [maze.width(), maze.height()].map(|side| Value::Int(side as i64));
        let made = batch.add(self.new.call(&Value::Null, &[&[matrix(maze, convention)], &size[..]].concat()));
        batch.add(self.search.call(&made, &ends(maze).map(Value::Int)));
        let done = self.lab.perform(&batch.steps)?;
        let fault = done.last().and_then(|done| Fault::of(&done.run));
        let fault = fault.filter(|fault| !matches!(fault.ending, Ending::Exited(_)));
        if fault.as_ref().is_some_and(Fault::is_costly) {
            self.lab.open(&self.case)?;
            return Ok(Attempt { fault, matrix: None });
        }
        let mut batch = Batch::default();
        match (&done[..], &self.to_string) {
            ([made, _], Some(to_string)) if convention.from_text => {
                batch.add(to_string.call(&made.value, &[]))
            }
            ([made, _], _) => batch.get(&made.value, "mazeMat"),
            _ => return Ok(Attempt { fault, matrix: None }),
        };
        let rows = match self.lab.perform(&batch.steps)?.pop().map(|done| done.value) {
            Some(Value::Text(text)) => Some(read_rows(&text, maze.width())),
            Some(Value::Array(rows)) => rows.iter().map(Value::as_ints).collect(),
            _ => None,
        };
        Ok(Attempt { fault, matrix: rows.and_then(|rows| fitted(rows, maze)) })
    }

    pub fn snippet(&self, maze: &Maze, convention: Convention) -> String {
        let (class, cells) = (self.class, braces(&matrix(maze, convention)));
        let search = self.search.java(&ends(maze).map(|coordinate| coordinate.to_string()));
        let (width, height) = (maze.width(), maze.height());
        format!(
            "int[][] cells = {cells};\n{class} maze = new {class}(cells, {width}, {height});\n\
             maze.{search};\nSystem.out.print(maze);"
        )
    }
}

fn matrix(maze: &Maze, convention: Convention) -> Value {
    Value::Array(maze.matrix(convention.open, &[]).into_iter().map(Value::ints).collect())
}

fn ends(maze: &Maze) -> [i64; 4] {
    [maze.start.0, maze.start.1, maze.end.0, maze.end.1]
}

/// The lines that are rows of numbers, whether or not anything parts them.
fn read_rows(text: &str, width: usize) -> Vec<Vec<i64>> {
    let row = |line: &str| -> Vec<i64> {
        let words = line.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
        let numbers: Vec<i64> = words.filter_map(|word| word.parse().ok()).collect();
        if numbers.len() == 1 && width > 1 {
            line.chars().filter_map(|digit| digit.to_digit(10)).map(i64::from).collect()
        } else {
            numbers
        }
    };
    let text = tidy(text);
    let lines = text.lines().filter(|line| !line.chars().any(char::is_alphabetic));
    lines.map(row).filter(|row| !row.is_empty()).collect()
}

/// The rows, less a border if they have one, if they are as large as the maze.
fn fitted(rows: Vec<Vec<i64>>, maze: &Maze) -> Option<Vec<Vec<i64>>> {
    let (height, width) = (maze.height(), maze.width());
    let fits = |border: &usize| {
        rows.len() == height + 2 * border && rows.iter().all(|row| row.len() == width + 2 * border)
    };
    let border = (0..=1).find(fits)?;
    Some(rows[border..][..height].iter().map(|row| row[border..][..width].to_vec()).collect())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded::cases(256))]

        #[test]
        fn a_matrix_reads_back_however_it_is_spaced_and_framed(
            rows in prop::collection::vec(prop::collection::vec(0..4i64, 3), 1..5),
            gap in "( |, |\t|\\|)?",
            frame in "[|\\[]?",
            banner in "(Maze 3 by 4:\n|-----\n)?",
        ) {
            let line = |row: &Vec<i64>| row.iter().map(|cell| format!("{cell}{gap}")).collect::<String>();
            let text: String = rows.iter().map(|row| format!("{frame}{}\r\n", line(row))).collect();
            prop_assert_eq!(read_rows(&(banner + &text), 3), rows);
        }
    }
}
