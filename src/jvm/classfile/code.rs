//! Rewrites one method's `Code` attribute, moving every offset in it past the insertions.

use anyhow::{Context as _, Result, ensure};

use super::bytecode::{self, INVOKESPECIAL, INVOKESTATIC, INVOKEVIRTUAL, Instruction, NEW};
use super::offsets::Offsets;
use super::pool::Pool;
use super::redirect::Redirected;
use super::{Attribute, CodeFacts, adapters, frames, hooks, library_steps, origins};
use crate::jvm::wire::{Reader, Writer};

/// The most that an insertion pushes.
const EXTRA_STACK: u16 = 2;

struct CodeAttribute {
    max_stack: u16,
    max_locals: u16,
    instructions: Vec<Instruction>,
    /// Start, end, handler and caught class.
    handlers: Vec<[u16; 4]>,
    attributes: Vec<Attribute>,
}

pub fn rewrite(
    body: &[u8],
    pool: &mut Pool,
    redirected: &Redirected,
    mut facts: Option<&mut CodeFacts>,
) -> Result<Vec<u8>> {
    let mut code = CodeAttribute::read(body, redirected)?;
    let mut lines = Vec::new();
    for attribute in &code.attributes {
        if pool.text(attribute.name)? == "LineNumberTable" {
            lines.extend(Reader(&attribute.body).table(|reader| Ok((reader.u16()?, reader.u16()?)))?);
        }
    }
    let handlers = code.handlers.iter().map(|&[_, _, at, class]| (usize::from(at), class)).collect();
    let context = hooks::Context { handlers, lines: &lines };
    if let Some(facts) = &mut facts {
        facts.add_reads(&code.instructions, &context, pool);
    }
    hooks::add(&mut code.instructions, &context, pool)?;
    adapters::add(&mut code.instructions, pool)?;
    library_steps::add(&mut code.instructions, pool)?;
    if let Some(facts) = facts {
        origins::add(&mut code.instructions, &mut facts.sites, pool)?;
    }
    // A method too long to take insertions runs uncounted, under the limit on processor time.
    code.write(pool).or_else(|_| CodeAttribute::read(body, redirected)?.write(pool))
}

impl CodeAttribute {
    fn read(body: &[u8], redirected: &Redirected) -> Result<Self> {
        let reader = &mut Reader(body);
        let mut code = Self {
            max_stack: reader.u16()?,
            max_locals: reader.u16()?,
            instructions: bytecode::split(reader.bytes()?)?,
            handlers: reader
                .table(|reader| Ok([reader.u16()?, reader.u16()?, reader.u16()?, reader.u16()?]))?,
            attributes: Attribute::read_all(reader)?,
        };
        for instruction in &mut code.instructions {
            let constant = instruction.constant();
            match instruction.opcode() {
                NEW => instruction.bytes[1..3].copy_from_slice(&redirected.class(constant).to_be_bytes()),
                INVOKEVIRTUAL | INVOKESPECIAL if redirected.made_static.contains(&constant) => {
                    instruction.bytes[0] = INVOKESTATIC
                }
                _ => {}
            }
        }
        Ok(code)
    }

    fn write(&self, pool: &Pool) -> Result<Vec<u8>> {
        let offsets = Offsets::of(&self.instructions);
        let mut code = Writer::default();
        for instruction in &self.instructions {
            code.raw(&instruction.before)
                .raw(&with_jumps_moved(instruction, &offsets)?)
                .raw(&instruction.after);
        }
        ensure!(code.0.len() <= usize::from(u16::MAX), "the method is too long");

        let mut writer = Writer::default();
        writer.u16(self.max_stack.saturating_add(EXTRA_STACK)).u16(self.max_locals).bytes(&code.0);
        writer.u16(self.handlers.len() as u16);
        for &[start, end, handler, class] in &self.handlers {
            for offset in [start, end, handler] {
                writer.u16(offsets.entry(offset.into())?);
            }
            writer.u16(class);
        }
        let mut attributes = Vec::new();
        for Attribute { name, body } in &self.attributes {
            let body = match pool.text(*name)? {
                "StackMapTable" => frames::remap(body, &offsets)?,
                "LineNumberTable" => remap_table(body, &offsets, false, 2)?,
                "LocalVariableTable" => remap_table(body, &offsets, true, 6)?,
                // The rest serve debuggers and annotation tools.
                _ => continue,
            };
            attributes.push(Attribute { name: *name, body });
        }
        Attribute::write_all(&attributes, &mut writer);
        Ok(writer.0)
    }
}

fn with_jumps_moved(instruction: &Instruction, offsets: &Offsets) -> Result<Vec<u8>> {
    let mut bytes = instruction.bytes.clone();
    for jump in &instruction.jumps {
        let target =
            instruction.at.checked_add_signed(jump.distance as isize).context("a jump leaves the method")?;
        let distance = i32::from(offsets.entry(target)?) - i32::from(offsets.instruction(instruction.at)?);
        ensure!(jump.field.len() == 4 || i16::try_from(distance).is_ok(), "a jump is too long");
        bytes[jump.field.clone()].copy_from_slice(&distance.to_be_bytes()[4 - jump.field.len()..]);
    }
    Ok(bytes)
}

/// Moves a table whose rows hold a start, perhaps a length, and `rest` more bytes.
fn remap_table(body: &[u8], offsets: &Offsets, has_length: bool, rest: usize) -> Result<Vec<u8>> {
    let (mut reader, mut writer) = (Reader(body), Writer::default());
    let rows = reader.u16()?;
    writer.u16(rows);
    for _ in 0..rows {
        let start = usize::from(reader.u16()?);
        writer.u16(offsets.entry(start)?);
        if has_length {
            writer.u16(offsets.entry(start + usize::from(reader.u16()?))? - offsets.entry(start)?);
        }
        writer.raw(reader.take(rest)?);
    }
    Ok(writer.0)
}
