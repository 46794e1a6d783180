//! The submission's `Maze`: running one search, and reading its result.

use anyhow::Result;

use super::reference::Maze;
use super::ruling::PathMarks;
use crate::assignment::{Sheet, Task};
use crate::kinds::calls::{Batch, Callable, Caller, Fault, constructor, declared, fields, required};
use crate::model::{Class, Ending, Request, Value, braces};
use crate::read::tidy;
use crate::source::Declaration;

/// How a submission is to be understood.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MazeConvention {
    /// The number in an open cell; a wall holds the other of 0 and 1.
    pub open: i64,
    /// Which of the class's places holds the result.
    pub place: usize,
    pub marks: PathMarks,
}

/// Where a result may be.
pub enum ResultPlace {
    Field(String),
    ToString(Callable),
}

pub struct Searched {
    /// The crash or limit that cut the search short.
    pub fault: Option<Fault>,
    pub matrix: Option<Vec<Vec<i64>>>,
}

pub struct MazeClass {
    name: String,
    new: Callable,
    search: Callable,
    /// The likeliest first.
    pub places: Vec<ResultPlace>,
}

impl MazeClass {
    /// Charges what is missing or misdeclared. It gives `None` if no search can be made.
    pub fn find(task: &Task<'_>, classes: &[Class], sheet: &mut Sheet<'_>) -> Result<Option<Self>> {
        let name = task.work.class.clone();
        let new = constructor(classes, &name, &["int[][]", "int", "int"]);
        let search = required(task.manifest, classes, "DFSearchPath")?;
        for fault in [new.fault(), search.fault()].into_iter().flatten() {
            fault.record(sheet, "path-valid");
        }
        let mut matrices = fields(classes, &name, "mazeMat", |kind| kind == "int[][]");
        // Beside the handout's own field, another matrix is the search's private business.
        matrices.truncate(if matrices.first().is_some_and(|first| first == "mazeMat") { 1 } else { 4 });
        let to_string =
            Declaration::parse("String toString()").and_then(|own| declared(classes, &own).exact().ok());
        let places = matrices
            .into_iter()
            .map(ResultPlace::Field)
            .chain(to_string.map(ResultPlace::ToString))
            .collect();
        let callables = new.callable().cloned().zip(search.callable().cloned());
        Ok(callables.map(|(new, search)| Self { name, new, search, places }))
    }

    pub fn solve(
        &self,
        caller: &mut Caller<'_>,
        maze: &Maze,
        convention: MazeConvention,
    ) -> Result<Searched> {
        let done = caller.start(&self.searching(maze, convention).0.steps)?;
        let fault = Fault::of_last(&done).filter(|fault| !matches!(fault.ending, Ending::Exited(_)));
        let read = match (&done[..], self.places.get(convention.place)) {
            _ if fault.as_ref().is_some_and(Fault::is_costly) => None,
            ([made, _], Some(ResultPlace::ToString(method))) => Some(method.call(&made.value, &[])),
            ([made, _], Some(ResultPlace::Field(field))) => {
                Some(Request::Get { object: made.value.clone(), field: field.clone() })
            }
            _ => None,
        };
        let rows = match caller.go_on(read.as_slice())?.pop().map(|done| done.value) {
            Some(Value::Text(text)) => Some(read_rows(&text, maze.width())),
            Some(Value::Array(rows)) => rows.iter().map(Value::as_ints).collect(),
            _ => None,
        };
        Ok(Searched { fault, matrix: rows.and_then(|rows| fitted(rows, maze)) })
    }

    /// Why a maze that has been searched cannot be printed, as the handout's test prints it.
    pub fn printing_fault(
        &self,
        caller: &mut Caller<'_>,
        maze: &Maze,
        convention: MazeConvention,
    ) -> Result<Option<Fault>> {
        let Some(ResultPlace::ToString(to_string)) = self.places.last() else { return Ok(None) };
        let (mut batch, made) = self.searching(maze, convention);
        batch.add(to_string.call(&made, &[]));
        let done = caller.start(&batch.steps)?;
        let fault = Fault::of_last(&done).filter(|_| done.len() == batch.position());
        Ok(fault.map(|fault| {
            caller.in_case(
                fault.within("toString()").with(|finding| finding.snippet(self.snippet(maze, convention))),
            )
        }))
    }

    /// The steps that make a maze and search it, and the maze.
    fn searching(&self, maze: &Maze, convention: MazeConvention) -> (Batch, Value) {
        let mut batch = Batch::default();
        let size = [maze.width(), maze.height()].map(|side| Value::Int(side as i64));
        let made = batch.add(self.new.call(&Value::Null, &[&[matrix(maze, convention)], &size[..]].concat()));
        batch.add(self.search.call(&made, &ends(maze).map(Value::Int)));
        (batch, made)
    }

    pub fn snippet(&self, maze: &Maze, convention: MazeConvention) -> String {
        let (class, cells) = (&self.name, braces(&matrix(maze, convention)));
        let search = self.search.java(&ends(maze).map(|coordinate| coordinate.to_string()));
        let (width, height) = (maze.width(), maze.height());
        format!(
            "int[][] cells = {cells};\n{class} maze = new {class}(cells, {width}, {height});\n\
             maze.{search};\nSystem.out.print(maze);"
        )
    }
}

fn matrix(maze: &Maze, convention: MazeConvention) -> Value {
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
