//! Checks on what a program draws with `StdDraw`: its strokes, when they are seen, and the pictures they make.

mod camera;
pub mod cells;
mod checks;
mod compare;
mod generations;
mod picture;
mod stroke;
#[cfg(test)]
mod tests;

pub use camera::{Camera, Viewer, WatchLimit};
pub use checks::{KIND, described};
pub use generations::GENERATIONS;
pub use stroke::{Colour, Stroke, StrokeKind};
