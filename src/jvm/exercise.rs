//! Takes any bytes through a parser, for fuzzing. Nothing may panic.

use super::class_path::ClassPath;
use super::program::CompiledProgram;
use super::protocol::Message;

pub fn class_file(bytes: &[u8]) {
    drop(CompiledProgram::new(vec![(String::new(), bytes.to_vec())], "", "", &ClassPath::empty()));
}

pub fn message(bytes: &[u8]) {
    drop(Message::parse(bytes));
}
