//! Replays one case. The grader runs as usual, since a case can depend on those before it, and the
//! runs of that one are kept.

use std::sync::Mutex;

use anyhow::Result;

use super::choice::choose;
use super::marking::mark_once;
use crate::assignment::{
    Assignment, Build, Built, ClassFiles, CompileError, InputSource, Lab, Sheet, Task, Workshop,
};
use crate::model::{
    BadInput, CallResult, Case, Class, DataFile, Ending, Location, Outcome, Request, Run, Seed, Stream,
    Submission, Transcript, Work, braces, simple_name,
};
use crate::sandbox::lock;

const NAMES_SHOWN: usize = 40;

/// The case's run, or a run for each of its calls.
pub fn replay(
    assignment: &Assignment,
    submission: &Submission,
    seed: Seed,
    workshop: &dyn Workshop,
    case: &str,
) -> Result<Vec<Run>> {
    let (manifest, work) = (&assignment.manifest, &choose(assignment, submission, seed, workshop)?);
    let recorder = Recorder { workshop, wanted: case, target: work, tape: Mutex::default() };
    let marks =
        mark_once(assignment, &Task { manifest, work, seed, workshop: &recorder }, Sheet::new(manifest))?;
    let Tape { runs, names } = std::mem::take(&mut *lock(&recorder.tape));
    if names.iter().any(|name| name == case) {
        return Ok(runs);
    }
    let failure =
        marks.checks.iter().find(|check| check.outcome == Outcome::Fail && check.id.ends_with(".compiles"));
    Err(BadInput::error(match failure {
        Some(check) => check.message.clone(),
        None => format!(
            "no case named `{case}` was run; the cases begin: {}",
            names[..names.len().min(NAMES_SHOWN)].join(", ")
        ),
    }))
}

#[derive(Default)]
struct Tape {
    runs: Vec<Run>,
    names: Vec<String>,
}

struct Recorder<'a> {
    workshop: &'a dyn Workshop,
    wanted: &'a str,
    target: &'a Work,
    tape: Mutex<Tape>,
}

impl Workshop for Recorder<'_> {
    fn compile(&self, build: &Build<'_>) -> Result<Result<ClassFiles, Vec<CompileError>>> {
        self.workshop.compile(build)
    }

    fn load(&self, files: &ClassFiles, build: &Build<'_>) -> Result<Box<dyn Lab + '_>> {
        self.workshop.load(files, build)
    }

    fn build(&self, build: &Build<'_>) -> Result<Built<'_>> {
        // A grader may also build the TA's solution, which is not replayed.
        let target = &self.target.target;
        let is_students = build.units.iter().any(|unit| unit.path == target.path);
        Ok(match self.workshop.build(build)? {
            Built::Ready(lab) if is_students => {
                Built::Ready(Box::new(Recording { lab, recorder: self, is_on: false }))
            }
            other => other,
        })
    }
}

struct Recording<'a> {
    lab: Box<dyn Lab + 'a>,
    recorder: &'a Recorder<'a>,
    is_on: bool,
}

impl Recording<'_> {
    fn begin(&mut self, case: &Case) {
        let mut tape = lock(&self.recorder.tape);
        self.is_on = case.name == self.recorder.wanted;
        if self.is_on {
            tape.runs.clear();
        }
        if !tape.names.contains(&case.name) {
            tape.names.push(case.name.clone());
        }
    }
}

impl Lab for Recording<'_> {
    fn run_interactive(&mut self, case: &Case, input_source: &mut dyn InputSource) -> Result<Run> {
        self.begin(case);
        let run = self.lab.run_interactive(case, input_source)?;
        if self.is_on {
            lock(&self.recorder.tape).runs.push(run.clone());
        }
        Ok(run)
    }

    fn open(&mut self, case: &Case) -> Result<()> {
        self.begin(case);
        self.lab.open(case)
    }

    fn perform(&mut self, steps: &[Request]) -> Result<Vec<CallResult>> {
        let results = self.lab.perform(steps)?;
        if self.is_on {
            lock(&self.recorder.tape)
                .runs
                .extend(steps.iter().zip(&results).filter_map(|(step, done)| narrate(step, done)));
        }
        Ok(results)
    }

    fn classes(&self) -> &[Class] {
        self.lab.classes()
    }

    fn constant_seed(&self) -> Option<Location> {
        self.lab.constant_seed()
    }

    fn written(&self) -> Result<Vec<DataFile>> {
        self.lab.written()
    }

    fn runs(&self) -> u32 {
        self.lab.runs()
    }

    fn met_wall(&self) -> bool {
        self.lab.met_wall()
    }
}

/// A call's run, with the call as its input and the result as its last line of output.
fn narrate(step: &Request, done: &CallResult) -> Option<Run> {
    let Request::Call { method, args, .. } = step else { return None };
    let class = simple_name(&method.class);
    let name = if method.name == "<init>" { format!("new {class}") } else { method.name.clone() };
    let mut run = Run { transcript: Transcript::default(), ..done.run.clone() };
    run.transcript
        .push(Stream::In, &format!("{name}({})\n", args.iter().map(braces).collect::<Vec<_>>().join(", ")));
    run.transcript.chunks.extend(done.run.transcript.chunks.iter().cloned());
    if method.returns != "void" && run.ending == Ending::Returned {
        run.transcript.push(Stream::Out, &format!("  returned {}\n", braces(&done.value)));
    }
    Some(run)
}
