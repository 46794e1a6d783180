//! Building and running the TA's solution.

use std::io::Write;

use anyhow::Result;

use super::kind::Spec;
use crate::assignment::{Built, CompileError, Console, Lab, Reply, Turn, Workshop, build_first, explain};
use crate::engine::Engine;
use crate::locate::locate;
use crate::manifest::Entry;
use crate::manifest::folder::SOLUTION;
use crate::model::{BadInput, Case, Stream, Transcript, Unit, Work};
use crate::{intake, source};

/// Sets the grader's own sources apart from a student's files of the same names.
pub const OURS: &str = "(grader)/";

/// The solution, found among its files as a student's program is.
pub fn work(spec: &Spec) -> Result<Work> {
    let (folder, program) = (spec.folder.shown(SOLUTION), &spec.manifest.program);
    if !spec.folder.path(SOLUTION).is_dir() {
        let why = if spec.is_exported { "the students' copy of a grader has none" } else { "put one there" };
        return Err(BadInput::error(format!("there is no solution in {folder}; {why}")));
    }
    let submission = intake::submission(&[spec.folder.path(SOLUTION)])?;
    let work = locate(&spec.manifest, &submission);
    work.ok_or_else(|| BadInput::error(format!("{folder} does not hold {}", program.file)))
}

pub fn build<'a>(spec: &Spec, workshop: &'a dyn Workshop) -> Result<Box<dyn Lab + 'a>> {
    build_work(&work(spec)?, spec, workshop)
}

/// Builds the solution's files, which the caller may have changed.
pub fn build_work<'a>(work: &Work, spec: &Spec, workshop: &'a dyn Workshop) -> Result<Box<dyn Lab + 'a>> {
    match build_first(workshop, &spec.manifest, &work.class, layouts(work), &[])? {
        Built::Ready(lab) => Ok(lab),
        Built::Refused(errors) => Err(refusal(&errors)),
    }
}

/// The solution's class, and the ways to compile it.
pub fn sources(spec: &Spec) -> Result<(String, Vec<Vec<Unit>>)> {
    let work = work(spec)?;
    Ok((work.class.clone(), layouts(&work)))
}

fn layouts(work: &Work) -> Vec<Vec<Unit>> {
    let apart = |unit: Unit| Unit { path: format!("{OURS}{}", unit.path), ..unit };
    source::plans(work).into_iter().map(|units| units.into_iter().map(apart).collect()).collect()
}

pub fn refusal(errors: &[CompileError]) -> anyhow::Error {
    let errors = errors.iter().take(5).map(|error| format!("\n  {}", described(error)));
    BadInput::error(format!("the solution does not compile:{}", errors.collect::<String>()))
}

/// A compiler's error in one of the grader's own sources, on one line.
pub fn described(error: &CompileError) -> String {
    let place = error.location.iter().map(|location| format!("{location}: ").replace(OURS, ""));
    let lines = error.message.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    place.collect::<String>() + &lines.collect::<Vec<_>>().join("; ")
}

/// Runs the solution on a terminal.
pub fn perform(spec: &Spec, console: &mut Console<'_>) -> Result<()> {
    if spec.manifest.program.entry == Entry::Class {
        return Err(BadInput::error(format!(
            "{} has no program to run, only methods to call",
            spec.manifest.id
        )));
    }
    let engine = Engine::new(1)?;
    let mut lab = build(spec, &engine)?;
    let mut case = Case::new("reference", console.seed, spec.manifest.limits).with_args(console.args);
    case.honour_seeds = true;
    if lab.classes().is_empty() {
        console.input.read_to_string(&mut case.stdin)?;
    } else {
        // The person at the keyboard may take their time.
        case.limits.wall_seconds = 86_400.0;
    }
    let mut shown = 0;
    let mut show = |transcript: &Transcript, output: &mut dyn Write| {
        let text = transcript.only(Stream::Out);
        let fresh = text.get(std::mem::replace(&mut shown, text.len())..).unwrap_or_default();
        output.write_all(fresh.as_bytes()).and_then(|()| output.flush())
    };
    let run = lab.run_interactive(&case, &mut |turn: &Turn<'_>| {
        let mut line = String::new();
        match show(turn.transcript, console.output).and_then(|()| console.input.read_line(&mut line)) {
            Ok(0) => Reply::EndOfInput,
            Ok(_) => Reply::Line(line.trim_end_matches(['\r', '\n']).to_owned()),
            Err(_) => Reply::Stop,
        }
    })?;
    show(&run.transcript, console.output)?;
    explain(&run).map_or(Ok(()), |finding| Err(BadInput::error(finding.message())))
}
