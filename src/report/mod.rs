//! Renderers. They never decide a score.

mod ci;
mod diff;
mod editor;
mod evidence;
mod fault;
mod files;
mod html;
mod replay;
pub mod similar;
mod slip;
mod student;
pub mod style;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod transcript;
mod wording;

pub use ci::{github, github_summary, gradescope, gradescope_failure, junit};
pub use editor::{EDITOR_LINE, editor};
pub use evidence::evidence;
pub use files::{grades_csv, json, links_csv};
pub use html::{
    Course, Overview, Pages, TermColumn, class_summary, feedback, index, marking, pairs, term_overview,
};
pub use replay::Replay;
pub use slip::slip_for_staff;
pub use student::{Student, students};
pub use terminal::terminal;
pub use text::{no_workflow_commands, plain, plain_line, shell_word, wrap};
pub use transcript::transcript;
pub use wording::{ACCEPTED, NOT_ACCEPTED, PARTLY_ACCEPTED, outcome_word, summary};
