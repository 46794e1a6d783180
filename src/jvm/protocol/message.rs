//! What a runner tells us. The student's code shares its JVM, so none of it is trusted.

use anyhow::{Result, bail};

use super::value::read_value;
use crate::jvm::wire::Reader;
use crate::model::{
    CallResult, Chunk, Draw, Ending, Handle, Limit, Made, Object, Observed, Origin, Site, Stream, Thrown,
    Transcript,
};

const LIMITS: [Limit; 8] = [
    Limit::Steps,
    Limit::Memory,
    Limit::Output,
    Limit::Threads,
    Limit::Cpu,
    Limit::Pauses,
    Limit::Stuck,
    Limit::Wall,
];

/// A line of one of the student's classes.
pub type ClassLine = (String, u32);

pub enum Message {
    Ended(Box<Ended>),
    Waiting { output: Transcript, reader: String, line: u32, draws: u64 },
    Drawing(Vec<u8>),
}

pub struct Ended {
    /// Its transcript holds only what has not been sent before.
    pub done: CallResult,
    pub site: ClassLine,
    /// Whether the JVM must not be given another case.
    pub spent: bool,
    /// Whether it cannot even go on with this one.
    pub gone: bool,
    /// The first seed of the program's own choosing that it drew from.
    pub own_seed: Option<(i64, ClassLine)>,
}

impl Message {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let reader = &mut Reader(bytes);
        Ok(match reader.u8()? {
            0 => Self::Ended(Box::new(read_ended(reader)?)),
            1 => Self::Waiting {
                output: read_transcript(reader)?,
                reader: reader.text()?,
                line: reader.u32()?,
                draws: reader.i64()? as u64,
            },
            2 => Self::Drawing(reader.bytes()?.to_vec()),
            unknown => bail!("unknown message {unknown}"),
        })
    }
}

fn read_ended(reader: &mut Reader<'_>) -> Result<Ended> {
    let mut done = CallResult::default();
    let (spent, gone) = (reader.flag()?, reader.flag()?);
    done.run.ending = read_ending(reader)?;
    let site = (reader.text()?, reader.u32()?);
    done.run.paused_ms = reader.i64()? as u64;
    (done.run.steps, done.run.library_steps) = (reader.i64()?.max(0) as u64, reader.i64()?.max(0) as u64);
    done.run.transcript = read_transcript(reader)?;
    done.run.bad_indices = reader.list(Reader::text)?;
    done.run.draw_count = reader.i64()? as u64;
    done.run.draws = reader.list(read_draw)?;
    let own_seed = if reader.flag()? { Some((reader.i64()?, (reader.text()?, reader.u32()?))) } else { None };
    done.run.reached = reader.list(Reader::u32)?;
    while reader.flag()? {
        let (kind, length) = (reader.text()?, reader.u32()? as usize);
        done.run.arrays.push(Observed {
            kind,
            length,
            last: reader.list(Reader::f64)?,
            first: reader.list(Reader::f64)?,
        });
    }
    if reader.flag()? {
        done.value = read_value(reader)?;
        done.args = reader.list(read_value)?;
        while reader.flag()? {
            let (handle, class) = (Handle(reader.u32()?), reader.text()?);
            let fields = reader.list(|reader| Ok((reader.text()?, read_value(reader)?)))?;
            // Reversed, so that a subclass's field hides its parent's.
            done.heap.insert(handle, Object { class, fields: fields.into_iter().rev().collect() });
        }
    }
    Ok(Ended { done, site, spent, gone, own_seed })
}

fn read_ending(reader: &mut Reader<'_>) -> Result<Ending> {
    Ok(match reader.u8()? {
        0 => Ending::Returned,
        1 => Ending::Exited(reader.u32()? as i32),
        2 => Ending::Threw(Thrown {
            class: reader.text()?,
            message: reader.text()?,
            deliberate: reader.flag()?,
        }),
        3 => Ending::Stopped,
        limit @ 4..=11 => Ending::Limit(LIMITS[usize::from(limit - 4)]),
        unknown => bail!("unknown ending {unknown}"),
    })
}

fn read_transcript(reader: &mut Reader<'_>) -> Result<Transcript> {
    let mut transcript = Transcript::default();
    for _ in 0..reader.u32()? {
        let stream = match reader.u8()? {
            0 => Stream::Out,
            1 => Stream::Err,
            _ => Stream::In,
        };
        let text = String::from_utf8_lossy(reader.bytes()?).into_owned();
        let mut origins: Vec<Origin> = Vec::new();
        while reader.flag()? {
            let (start, print, site) = (reader.u32()? as usize, Site(reader.u32()?), Site(reader.u32()?));
            let made = [Made::Literal, Made::Number, Made::Text][usize::from(reader.u8()?.min(2))];
            if text.is_char_boundary(start) && origins.last().is_none_or(|last| last.start < start) {
                origins.push(Origin { start, print, site, made });
            }
        }
        transcript.extend(Chunk { stream, text, origins });
    }
    Ok(transcript)
}

fn read_draw(reader: &mut Reader<'_>) -> Result<Draw> {
    let mut draw = Draw { unit: reader.f64()?, line: reader.u32()?, value: None, span: None };
    if reader.flag()? {
        draw.value = Some(reader.i64()?);
        draw.span = Some(reader.i64()? as u64).filter(|&span| span > 0);
    }
    Ok(draw)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded::cases(256))]

        /// Mostly small bytes, so that tags and counts are often valid and parsing gets far.
        #[test]
        fn a_message_never_yields_more_than_it_holds(bytes in prop::collection::vec(prop_oneof![8 => Just(0_u8), 2 => 0..9_u8, 1 => any::<u8>()], 0..200)) {
            if let Ok(Message::Ended(ended)) = Message::parse(&bytes) {
                prop_assert!(ended.done.run.draws.len() + ended.done.args.len() + ended.done.run.transcript.chunks.len() < bytes.len());
            }
        }
    }
}
