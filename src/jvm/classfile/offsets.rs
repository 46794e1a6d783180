//! Where a method's instructions lie once code is inserted among them.

use anyhow::{Context, Result};

use super::bytecode::Instruction;

/// Where each original offset went.
pub struct Offsets(Vec<Option<(usize, usize)>>);

impl Offsets {
    pub fn of(instructions: &[Instruction]) -> Self {
        let mut offsets = Vec::new();
        let mut end = 0;
        for instruction in instructions {
            offsets.push(Some((end, end + instruction.before.len())));
            offsets.resize(instruction.at + instruction.bytes.len(), None);
            end += instruction.before.len() + instruction.bytes.len() + instruction.after.len();
        }
        offsets.push(Some((end, end)));
        Self(offsets)
    }

    /// Where a jump to this offset lands: at the code inserted before the instruction.
    pub fn entry(&self, old: usize) -> Result<u16> {
        Ok(self.find(old)?.0.try_into()?)
    }

    /// Where the instruction itself now is.
    pub fn instruction(&self, old: usize) -> Result<u16> {
        Ok(self.find(old)?.1.try_into()?)
    }

    fn find(&self, old: usize) -> Result<(usize, usize)> {
        self.0.get(old).copied().flatten().context("an offset is not at an instruction")
    }
}
