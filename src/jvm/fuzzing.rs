//! The fuzzing entries for class files, and for what a runner tells us.

use anyhow::Result;

use super::class_path::ClassPath;
use super::program::CompiledProgram;
use super::protocol::Message;

pub fn class_file(bytes: &[u8]) -> Result<()> {
    CompiledProgram::new(vec![(String::new(), bytes.to_vec())], "", "", &ClassPath::empty())?;
    Ok(())
}

pub fn message(bytes: &[u8]) -> Result<()> {
    Message::parse(bytes)?;
    Ok(())
}
