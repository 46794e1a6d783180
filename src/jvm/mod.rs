//! The Java engine: one warm compiler, classes rewritten in Rust, a jailed JVM a submission and
//! fresh static state a case.

mod class_path;
mod classfile;
mod compiler;
mod flags;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod imports;
mod jdk;
mod jdk_places;
mod kit;
mod lab;
mod program;
mod protocol;
mod runner;
mod runtime;
mod training;
mod wire;
mod workshop;

pub use jdk::{Jdk, installed};
pub use workshop::Java;
