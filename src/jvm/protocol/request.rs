//! What we tell a runner.

use std::path::{Path, PathBuf};

use super::value::write_value;
use crate::assignment::Reply;
use crate::jvm::class_path::{ClassPath, FRAMEWORKS};
use crate::jvm::program::CompiledProgram;
use crate::jvm::wire::Writer;
use crate::model::{Case, Request};

fn request(kind: u8) -> Writer {
    Writer(vec![kind])
}

/// `written` is the folder of the program's class files, if it has one.
pub fn load(program: &CompiledProgram, written: Option<&Path>, class_path: &ClassPath) -> Writer {
    let mut writer = request(0);
    writer.list(program.classes.iter().zip(&program.code), |writer, (class, code)| {
        writer.bytes(&class.name).bytes(code);
    });
    let entries: Vec<PathBuf> =
        written.map(Path::to_owned).into_iter().chain(class_path.for_runner()).chain([".".into()]).collect();
    writer.u8(written.is_some()).paths(&entries).paths(&class_path.given);
    writer.texts(&FRAMEWORKS.map(String::from)).texts(&class_path.stand_ins);
    writer.bytes(program.restartable().unwrap_or_default()).u8(program.uses.salted_order);
    writer.u8(program.uses.properties || program.uses.reflection);
    writer
}

/// `stuck_seconds` is how long every thread must wait before the program counts as stuck.
pub fn open(case: &Case, stuck_seconds: f64) -> Writer {
    let (limits, mut writer) = (&case.limits, request(1));
    writer.u8(case.assertions).i64(limits.steps.try_into().unwrap_or(i64::MAX));
    writer.count(limits.output_bytes()).count(limits.threads as usize);
    for seconds in [limits.cpu_seconds, limits.wall_seconds, limits.pause_seconds, stuck_seconds] {
        writer.i64((seconds * 1000.0) as i64);
    }
    writer.i64(case.seed.0 as i64).list(&case.steer, |writer, (&position, &unit)| {
        writer.i64(position as i64).f64(unit);
    });
    writer.count(case.draw_log).u8(case.honour_seeds).u8(case.observe).u8(case.origins).bytes(&case.stdin);
    writer.u8(case.edit.is_some());
    if let Some(choice) = case.edit {
        writer.count(choice.host as usize).count(choice.edit as usize);
    }
    writer
}

pub fn main(class: &str, args: &[String]) -> Writer {
    let mut writer = request(2);
    writer.bytes(class).texts(args);
    writer
}

pub fn perform(steps: &[Request]) -> Writer {
    let mut writer = request(3);
    writer.list(steps, |writer, step| match step {
        Request::Call { method, receiver, args } => {
            write_value(writer.u8(0), receiver);
            writer
                .bytes(format!("{} {} {}", method.class, method.name, method.descriptor))
                .list(args, write_value);
        }
        Request::Get { object, field } => {
            write_value(writer.u8(1), object);
            writer.bytes(field);
        }
        Request::Inspect(value) => write_value(writer.u8(2), value),
    });
    writer
}

pub fn answer(reply: &Reply) -> Writer {
    match reply {
        Reply::Line(line) | Reply::Guess(line) => {
            let mut writer = request(0);
            writer.bytes(format!("{line}\n"));
            writer
        }
        Reply::EndOfInput => request(1),
        Reply::Stop | Reply::GiveUp => request(2),
    }
}

pub fn keep_drawing(go_on: bool) -> Writer {
    request(go_on.into())
}
