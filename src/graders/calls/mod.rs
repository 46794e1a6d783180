//! Classes whose methods are called and compared with a model.

mod array_review;
mod linked_list;
mod maze;
mod snake;
pub mod toolkit;

use super::Coded;

pub const ALL: &[Coded] = &[
    ("linked-list", || Box::new(linked_list::LinkedList)),
    ("maze", || Box::new(maze::MazeSearch)),
    ("snake", || Box::new(snake::Snake)),
    ("array-review", || Box::new(array_review::ArrayReview)),
];
