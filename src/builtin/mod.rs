//! The built-in assignments: for each, its reference, its cases and the slips that it knows.

mod array_basics;
mod array_review;
mod arrays;
mod average_array;
mod cell;
mod closest_pair;
mod connect_four;
mod console;
#[cfg(test)]
mod disguise;
mod duplicate;
mod game_of_life;
mod hundred;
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

use crate::assignment::{Assignment, Grader};
use crate::kinds;
use crate::kinds::kind::RustOracle;
use crate::manifest::embedded;

/// The id of a folder under `graders/`, and the code that is its reference and rules on its checks of no kind.
type Coded = (&'static str, fn() -> Box<dyn Grader>);

const CODED: &[Coded] = &[
    ("minesweeper", || Box::new(minesweeper::Minesweeper)),
    ("game-of-life", || Box::new(game_of_life::Life)),
    ("connect-four", || Box::new(connect_four::ConnectFour)),
    ("array-basics", || Box::new(array_basics::Basics)),
    ("closest-pair", || Box::new(closest_pair::Closest)),
    ("max-in-array", || Box::new(hundred::HundredReference(max_in_array::line))),
    ("average-array", || Box::new(hundred::HundredReference(average_array::line))),
    ("print-array", || Box::new(print_array::Print)),
    ("duplicate", || Box::new(duplicate::Duplicate)),
    ("one-of-each-1", || Box::new(one_of_each::Once)),
    ("one-of-each-2", || Box::new(one_of_each::Repeated)),
    ("loop-trace", || Box::new(loop_trace::Trace)),
    ("linked-list", || Box::new(linked_list::LinkedList)),
    ("maze", || Box::new(maze::MazeSearch)),
    ("snake", || Box::new(snake::Snake)),
    ("array-review", || Box::new(array_review::ArrayReview)),
    ("printf-table", || Box::new(tables::TableGrader(tables::printf_table))),
    ("bar-graph", || Box::new(tables::TableGrader(tables::bar_graph))),
];

/// The Rust references that kinds ask in place of a solution in Java.
const ORACLES: &[(&str, RustOracle)] = &[
    ("array-review", array_review::oracle),
    ("max-in-array", max_in_array::oracle),
    ("average-array", average_array::oracle),
    ("connect-four", connect_four::oracle),
];

pub fn load(id: &str) -> Result<Assignment> {
    let folder = embedded::files(id).with_context(|| format!("`{id}` is not built in"))?;
    let (_, code) =
        CODED.iter().find(|(name, _)| *name == id).with_context(|| format!("`{id}` has no code"))?;
    let oracle = ORACLES.iter().find(|(name, _)| *name == id).map(|(_, oracle)| *oracle);
    kinds::built_in(folder, code(), oracle)
}

/// Gives the pages to each reader that belongs to one assignment.
#[cfg(any(test, fuzzing))]
pub fn read_with_all(pages: &[crate::read::Page]) {
    drop(array_basics::hands::hands(&pages.iter().collect::<Vec<_>>(), &vec![5; pages.len()]));
    duplicate::entries::listed_lines(pages);
    pages.iter().for_each(|page| drop(loop_trace::passes::passes(&page.text)));
}
