//! Moves the offsets in a stack map, which the verifier checks the code against.

use anyhow::{Result, bail};

use super::offsets::Offsets;
use crate::jvm::wire::{Reader, Writer};

const SAME_WITH_ITEM: u8 = 247;
const SAME: u8 = 251;
const FULL: u8 = 255;
const OBJECT_TYPE: u8 = 7;
const UNINITIALIZED_TYPE: u8 = 8;

/// Writes every frame in its long form, since a moved offset may not fit the short one.
pub fn remap(body: &[u8], offsets: &Offsets) -> Result<Vec<u8>> {
    let (reader, writer) = (&mut Reader(body), &mut Writer::default());
    let frames = reader.u16()?;
    writer.u16(frames);
    // A frame's offset is counted from just after the frame before it.
    let (mut old_base, mut new_base) = (0, 0);
    for _ in 0..frames {
        let (kind, delta) = match reader.u8()? {
            short @ 0..=63 => (SAME, u16::from(short)),
            short @ 64..=127 => (SAME_WITH_ITEM, u16::from(short - 64)),
            long @ SAME_WITH_ITEM.. => (long, reader.u16()?),
            unknown => bail!("unknown frame {unknown}"),
        };
        let old = old_base + usize::from(delta);
        let new = usize::from(offsets.entry(old)?);
        writer.u8(kind).u16((new - new_base) as u16);
        (old_base, new_base) = (old + 1, new + 1);
        match kind {
            SAME_WITH_ITEM => copy_types(1, reader, writer, offsets)?,
            FULL => {
                for _locals_then_stack in 0..2 {
                    let types = reader.u16()?;
                    copy_types(types, reader, writer.u16(types), offsets)?;
                }
            }
            _ => copy_types(kind.saturating_sub(SAME).into(), reader, writer, offsets)?,
        }
    }
    Ok(std::mem::take(&mut writer.0))
}

fn copy_types(count: u16, reader: &mut Reader<'_>, writer: &mut Writer, offsets: &Offsets) -> Result<()> {
    for _ in 0..count {
        let tag = reader.u8()?;
        writer.u8(tag);
        match tag {
            OBJECT_TYPE => writer.u16(reader.u16()?),
            UNINITIALIZED_TYPE => writer.u16(offsets.instruction(reader.u16()?.into())?),
            _ => continue,
        };
    }
    Ok(())
}
