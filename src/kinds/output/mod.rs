//! The `output` kind: a program's output on a case is compared with the solution's.

pub mod cases;
pub mod compare;
pub mod input;
