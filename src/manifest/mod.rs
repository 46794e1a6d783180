//! `grader.toml`: its schema, the folder that holds it, and the rubric that it declares.

pub mod amounts;
mod course_rule;
mod definition;
pub mod embedded;
pub mod folder;
pub mod handout;
pub mod names;
mod rubric;
pub mod schema;
mod scoring;
pub mod toml_file;
pub mod toml_path;

pub use course_rule::CourseRule;
#[cfg(test)]
pub use definition::sample;
pub use rubric::*;
pub use scoring::Scoring;
