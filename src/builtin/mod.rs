//! The built-in assignments: for each, its reference, its cases and the slips that it knows.

mod answer;
mod array_basics;
mod array_review;
#[cfg(test)]
mod array_tests;
mod arrays;
mod average_array;
mod cell;
mod closest_pair;
mod connect_four;
#[cfg(test)]
mod disguise;
mod duplicate;
mod game_of_life;
mod hundred;
mod keyboard;
mod linked_list;
mod loop_trace;
mod max_in_array;
mod maze;
mod minesweeper;
mod one_of_each;
mod print_array;
mod snake;
mod tables;
mod typed_calls;

use anyhow::{Context, Result};
use include_dir::{Dir, File};

use crate::assignment::{Assignment, Grader};
use crate::kinds::{self, Reference};
use crate::manifest::embedded;

/// A grader written in Rust, with the id of its folder under `graders/`.
type Coded = (&'static str, fn() -> Box<dyn Grader>);

const CODED: &[Coded] = &[
    ("minesweeper", || Box::new(minesweeper::Minesweeper)),
    ("game-of-life", || Box::new(game_of_life::Life)),
    ("connect-four", || Box::new(connect_four::ConnectFour)),
    ("array-basics", || Box::new(array_basics::Basics)),
    ("closest-pair", || Box::new(closest_pair::Closest)),
    ("max-in-array", || Box::new(max_in_array::Largest)),
    ("average-array", || Box::new(average_array::Average)),
    ("print-array", || Box::new(print_array::Print)),
    ("duplicate", || Box::new(duplicate::Duplicate)),
    ("one-of-each-1", || Box::new(one_of_each::Once)),
    ("one-of-each-2", || Box::new(one_of_each::Repeated)),
    ("loop-trace", || Box::new(loop_trace::Trace)),
    ("linked-list", || Box::new(linked_list::LinkedList)),
    ("maze", || Box::new(maze::MazeSearch)),
    ("snake", || Box::new(snake::Snake)),
    ("array-review", || Box::new(array_review::ArrayReview)),
];

/// The built-in assignments that are defined as a TA's are.
const TABLES: [(&str, Reference); 2] =
    [("printf-table", tables::printf_table), ("bar-graph", tables::bar_graph)];

pub fn load(id: &str) -> Result<Assignment> {
    let folder = embedded::files(id).with_context(|| format!("`{id}` is not built in"))?;
    if let Some((_, reference)) = TABLES.iter().find(|(name, _)| *name == id) {
        return kinds::built_in(folder, *reference);
    }
    let mut coded = CODED.iter();
    let (_, grader) = coded.find(|(name, _)| *name == id).with_context(|| format!("`{id}` has no grader"))?;
    let manifest = toml::from_str(embedded::text(&format!("{id}/grader.toml")).unwrap_or_default())
        .with_context(|| format!("the built-in manifest of `{id}` is damaged"))?;
    let starter = folder.get_dir(format!("{id}/starter")).into_iter().flat_map(Dir::files);
    Ok(Assignment {
        manifest,
        statement: embedded::text(&format!("{id}/statement.md")).unwrap_or_default().to_owned(),
        starter: starter.filter_map(name_and_text).collect(),
        fingerprint: String::new(),
        grader: grader(),
    })
}

fn name_and_text(file: &File<'_>) -> Option<(String, String)> {
    Some((file.path().file_name()?.to_str()?.to_owned(), file.contents_utf8()?.to_owned()))
}
