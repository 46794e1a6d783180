//! Renderers. They use only `model`, and never decide a score.

mod files;
mod student;
mod text;

pub use files::{grades_csv, json};
pub use student::{Student, students};
pub use text::{count, plain, plain_line};
