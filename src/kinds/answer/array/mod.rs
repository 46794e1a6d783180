//! The random array that a program works on: steering it, finding it, and ruling on its values.

mod find;
mod quality;
mod shape;
mod steering;

pub use shape::{ArrayRuns, SeenArray, Shape};
pub use steering::{SteeredArray, extremes, unsteered, watched};
