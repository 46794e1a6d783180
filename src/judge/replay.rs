//! Replays cases. The grader runs as usual, since a case can depend on those before it, and the runs
//! are kept.

use std::sync::Mutex;

use anyhow::Result;

use super::choice::choose;
use super::marking::mark_once;
use crate::assignment::{
    Assignment, Build, Built, ClassFiles, CompileError, InputSource, Lab, Sheet, Task, Workshop,
};
use crate::model::{
    BadInput, CallResult, Case, Class, DataFile, Ending, Location, Outcome, Request, Run, Seed, Stream,
    Submission, Transcript, braces, simple_name,
};
use crate::sandbox::lock;

const NAMES_SHOWN: usize = 40;

/// The case's runs.
pub fn replay(
    assignment: &Assignment,
    submission: &Submission,
    seed: Seed,
    workshop: &dyn Workshop,
    case: &str,
) -> Result<Vec<Run>> {
    let mut cases = record(assignment, submission, seed, workshop, Some(case))?;
    if let Some(position) = cases.iter().position(|(name, _)| name == case) {
        return Ok(cases.swap_remove(position).1);
    }
    let names: Vec<&str> = cases.iter().take(NAMES_SHOWN).map(|(name, _)| name.as_str()).collect();
    Err(BadInput::error(format!("no case named `{case}` was run; the cases begin: {}", names.join(", "))))
}

/// The name and the runs of every case, in order.
pub fn replay_all(
    assignment: &Assignment,
    submission: &Submission,
    seed: Seed,
    workshop: &dyn Workshop,
) -> Result<Vec<(String, Vec<Run>)>> {
    record(assignment, submission, seed, workshop, None)
}

/// If one case is `wanted`, the others have only their names.
fn record(
    assignment: &Assignment,
    submission: &Submission,
    seed: Seed,
    workshop: &dyn Workshop,
    wanted: Option<&str>,
) -> Result<Vec<(String, Vec<Run>)>> {
    let (manifest, work) = (&assignment.manifest, &choose(assignment, submission, seed, workshop)?);
    let recorder = Recorder { workshop, wanted, target: &work.target.path, cases: Mutex::default() };
    let marks =
        mark_once(assignment, &Task { manifest, work, seed, workshop: &recorder }, Sheet::new(manifest))?;
    let cases = std::mem::take(&mut *lock(&recorder.cases));
    let failure = marks.checks.iter().find(|check| check.outcome == Outcome::Fail && check.is_compiles());
    match failure.filter(|_| cases.is_empty()) {
        Some(check) => Err(BadInput::error(&check.message)),
        None => Ok(cases),
    }
}

struct Recorder<'a> {
    workshop: &'a dyn Workshop,
    wanted: Option<&'a str>,
    /// The path of the student's program.
    target: &'a str,
    cases: Mutex<Vec<(String, Vec<Run>)>>,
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

        let is_students = build.units.iter().any(|unit| unit.path == self.target);
        Ok(match self.workshop.build(build)? {
            Built::Ready(lab) if is_students => {
                Built::Ready(Box::new(RecordingLab { lab, recorder: self, case: None }))
            }
            other => other,
        })
    }
}

struct RecordingLab<'a> {
    lab: Box<dyn Lab + 'a>,
    recorder: &'a Recorder<'a>,
    /// The position of the case under way, if it is wanted.
    case: Option<usize>,
}

impl RecordingLab<'_> {
    fn begin(&mut self, case: &Case) {
        let mut cases = lock(&self.recorder.cases);
        let position = cases.iter().position(|(name, _)| *name == case.name).unwrap_or_else(|| {
            cases.push((case.name.clone(), Vec::new()));
            cases.len() - 1
        });
        cases[position].1.clear();
        self.case = self.recorder.wanted.is_none_or(|wanted| wanted == case.name).then_some(position);
    }

    /// A case made of calls has a run for each. They read best as one, up to each that does not return.
    fn keep(&self, runs: impl Iterator<Item = Run>) {
        let Some(position) = self.case else { return };
        let kept = &mut lock(&self.recorder.cases)[position].1;
        for run in runs {
            match kept.last_mut() {
                Some(last) if last.ending == Ending::Returned => {
                    last.transcript.chunks.extend(run.transcript.chunks);
                    last.draw_count += run.draw_count;
                    (last.ending, last.location) = (run.ending, run.location);
                }
                _ => kept.push(run),
            }
        }
    }
}

impl Lab for RecordingLab<'_> {
    fn run_interactive(&mut self, case: &Case, input_source: &mut dyn InputSource) -> Result<Run> {
        self.begin(case);
        let run = self.lab.run_interactive(case, input_source)?;
        self.keep(std::iter::once(run.clone()));
        Ok(run)
    }

    fn open(&mut self, case: &Case) -> Result<()> {
        self.begin(case);
        self.lab.open(case)
    }

    fn perform(&mut self, steps: &[Request]) -> Result<Vec<CallResult>> {
        let results = self.lab.perform(steps)?;
        self.keep(steps.iter().zip(&results).filter_map(|(step, done)| narrate(step, done)));
        Ok(results)
    }

    fn classes(&self) -> &[Class] {
        self.lab.classes()
    }

    fn compared_words(&self) -> &[String] {
        self.lab.compared_words()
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
