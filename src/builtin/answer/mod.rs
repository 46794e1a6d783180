//! The `answer` kind: a program makes an array or a stream of draws, and reports on it.

pub mod console;
pub mod data;
pub mod question;
pub mod runs;
pub mod typist;
