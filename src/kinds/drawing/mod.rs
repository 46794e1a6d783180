//! Checks on what a program draws with `StdDraw`: its strokes, when they are seen, and the pictures they make.

pub mod cells;
mod checks;
mod compare;
mod generations;
mod picture;
mod stroke;
mod stroke_log;
#[cfg(test)]
mod tests;

pub use checks::{KIND, described};
pub use generations::GENERATIONS;
pub use stroke::{Colour, Stroke, StrokeKind};
pub use stroke_log::{StrokeLog, Viewer, WatchLimit};
#[cfg(any(test, fuzzing))]
pub use {compare::Likeness, picture::pictures};
