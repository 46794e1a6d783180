//! The messages between us and a runner. Its side is `Runner.java` and `Run.java`.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use super::wire::{Reader, Writer};
use crate::assignment::Reply;
use crate::model::{
    Case, Done, Draw, Ending, Handle, Limit, Object, Observed, Step, Stream, Thrown, Transcript, Value,
};

const DEEPEST_VALUE: usize = 16;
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
pub type Site = (String, u32);

pub enum Message {
    Ended(Box<Ended>),
    Waiting { output: Transcript, reader: String, line: u32 },
    Drawing(Vec<u8>),
}

pub struct Ended {
    /// Its transcript holds only what has not been sent before.
    pub done: Done,
    pub site: Site,
    /// Whether the JVM must not be given another case.
    pub spent: bool,
    /// Whether it cannot even go on with this one.
    pub gone: bool,
    /// The first seed that the program chose itself.
    pub own_seed: Option<(i64, Site)>,
}

fn message(kind: u8) -> Writer {
    Writer(vec![kind])
}

pub fn load<'a>(classes: impl ExactSizeIterator<Item = (&'a str, &'a [u8])>, jars: &[PathBuf]) -> Writer {
    let mut writer = message(0);
    writer.list(classes, |writer, (name, code)| {
        writer.bytes(name).bytes(code);
    });
    writer.texts(&jars.iter().map(|jar| jar.as_os_str().as_encoded_bytes()).collect::<Vec<_>>());
    writer
}

/// `stuck_seconds` is how long every thread must wait before the program counts as stuck.
pub fn open(case: &Case, stuck_seconds: f64) -> Writer {
    let (limits, mut writer) = (&case.limits, message(1));
    writer.i64(limits.steps.try_into().unwrap_or(i64::MAX));
    writer.count(limits.output_bytes()).count(limits.threads as usize);
    for seconds in [limits.cpu_seconds, limits.wall_seconds, limits.pause_seconds, stuck_seconds] {
        writer.i64((seconds * 1000.0) as i64);
    }
    writer.i64(case.seed.0 as i64).list(&case.steer, |writer, (&position, &unit)| {
        writer.i64(position as i64).f64(unit);
    });
    writer.count(case.draw_log).u8(case.honour_seeds).u8(case.observe).bytes(&case.stdin);
    writer
}

pub fn main(class: &str, args: &[String]) -> Writer {
    let mut writer = message(2);
    writer.bytes(class).texts(args);
    writer
}

pub fn perform(steps: &[Step]) -> Writer {
    let mut writer = message(3);
    writer.list(steps, |writer, step| match step {
        Step::Call { method, receiver, args } => {
            write_value(writer.u8(0), receiver);
            writer
                .bytes(format!("{} {} {}", method.class, method.name, method.descriptor))
                .list(args, write_value);
        }
        Step::Get { object, field } => {
            write_value(writer.u8(1), object);
            writer.bytes(field);
        }
        Step::Inspect(value) => write_value(writer.u8(2), value),
    });
    writer
}

pub fn answer(reply: &Reply) -> Writer {
    match reply {
        Reply::Line(line) => {
            let mut writer = message(0);
            writer.bytes(format!("{line}\n"));
            writer
        }
        Reply::EndOfInput => message(1),
        Reply::Stop => message(2),
    }
}

pub fn keep_drawing(go_on: bool) -> Writer {
    message(go_on.into())
}

fn write_value(writer: &mut Writer, value: &Value) {
    match value {
        Value::Null => writer.u8(0),
        Value::Bool(truth) => writer.u8(1).u8(*truth),
        Value::Int(number) => writer.u8(2).i64(*number),
        Value::Float(number) => writer.u8(3).f64(*number),
        Value::Char(letter) => writer.u8(4).count(*letter as usize),
        Value::Text(text) => writer.u8(5).bytes(text),
        Value::Array(items) => writer.u8(6).list(items, write_value),
        Value::Object(handle) => writer.u8(7).count(handle.0 as usize),
        Value::Earlier(position) => writer.u8(8).count(*position),
    };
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
            },
            2 => Self::Drawing(reader.bytes()?.to_vec()),
            unknown => bail!("unknown message {unknown}"),
        })
    }
}

fn read_ended(reader: &mut Reader<'_>) -> Result<Ended> {
    let mut done = Done::default();
    let (spent, gone) = (reader.flag()?, reader.flag()?);
    done.run.ending = read_ending(reader)?;
    let site = (reader.text()?, reader.u32()?);
    done.run.paused_ms = reader.i64()? as u64;
    done.run.transcript = read_transcript(reader)?;
    done.run.draw_count = reader.i64()? as u64;
    done.run.draws = reader.list(read_draw)?;
    let own_seed = if reader.flag()? { Some((reader.i64()?, (reader.text()?, reader.u32()?))) } else { None };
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
        done.value = read_value(reader, 0)?;
        done.args = reader.list(|reader| read_value(reader, 0))?;
        while reader.flag()? {
            let (handle, class) = (Handle(reader.u32()?), reader.text()?);
            let fields = reader.list(|reader| Ok((reader.text()?, read_value(reader, 0)?)))?;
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
        transcript.push(stream, &String::from_utf8_lossy(reader.bytes()?));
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

fn read_value(reader: &mut Reader<'_>, depth: usize) -> Result<Value> {
    ensure!(depth <= DEEPEST_VALUE, "a value is nested too deeply");
    Ok(match reader.u8()? {
        0 => Value::Null,
        1 => Value::Bool(reader.flag()?),
        2 => Value::Int(reader.i64()?),
        3 => Value::Float(reader.f64()?),
        4 => Value::Char(char::from_u32(reader.u32()?).unwrap_or(char::REPLACEMENT_CHARACTER)),
        5 => Value::Text(reader.text()?),
        6 => Value::Array(reader.list(|reader| read_value(reader, depth + 1))?),
        7 => Value::Object(Handle(reader.u32()?)),
        unknown => bail!("unknown value {unknown}"),
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn values() -> impl Strategy<Value = Value> {
        let leaf = prop_oneof![
            Just(Value::Null),
            any::<bool>().prop_map(Value::Bool),
            any::<i64>().prop_map(Value::Int),
            (-1e300..1e300).prop_map(Value::Float),
            any::<char>().prop_map(Value::Char),
            ".*".prop_map(Value::Text),
            (0..1_000_000_u32).prop_map(|handle| Value::Object(Handle(handle))),
        ];
        leaf.prop_recursive(4, 40, 5, |inner| prop::collection::vec(inner, 0..5).prop_map(Value::Array))
    }

    proptest! {
        #![proptest_config(crate::seeded::cases(256))]

        #[test]
        fn a_value_reads_back_as_written_and_any_part_of_it_is_refused(value in values(), cut in any::<prop::sample::Index>()) {
            let mut writer = Writer::default();
            write_value(&mut writer, &value);
            prop_assert_eq!(read_value(&mut Reader(&writer.0), 0).unwrap(), value);
            prop_assert!(read_value(&mut Reader(&writer.0[..cut.index(writer.0.len())]), 0).is_err());
        }

        /// Mostly small bytes, so that tags and counts are often valid and parsing gets far.
        #[test]
        fn a_message_never_yields_more_than_it_holds(bytes in prop::collection::vec(prop_oneof![8 => Just(0_u8), 2 => 0..9_u8, 1 => any::<u8>()], 0..200)) {
            if let Ok(Message::Ended(ended)) = Message::parse(&bytes) {
                prop_assert!(ended.done.run.draws.len() + ended.done.args.len() + ended.done.run.transcript.chunks.len() < bytes.len());
            }
        }
    }

    #[test]
    fn a_value_nested_without_end_is_refused() {
        assert!(read_value(&mut Reader(&[6, 0, 0, 0, 1].repeat(100_000)), 0).is_err());
    }
}
