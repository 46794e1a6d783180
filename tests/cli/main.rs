//! Tests through the binary, as its users run it. They are one crate so that they link once.

mod arrays;
mod author;
mod boards;
mod calls;
mod class;
mod course;
mod dialogue;
mod engine;
mod fixtures;
mod game;
mod layers;
mod released;
mod rewording;
mod source;
mod student;
mod support;
