//! The Rust solution or model of each assignment, and its canonical text. All of it is pure.

pub mod arrays;
pub mod boards;
pub mod calls;
pub mod tables;
