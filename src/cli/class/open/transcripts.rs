//! Runs a student's program again, for the whole transcript of each case. Records keep only the evidence.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread;

use anyhow::{Context, Result};

use super::live::LiveClass;
use crate::assignment::explain;
use crate::batch::{Invocation, STACK_BYTES, with_chosen_file};
use crate::cli::class::grade::require_guards;
use crate::cli::class::{lookup, regrade};
use crate::engine::Engine;
use crate::model::{BadInput, Seed, Submission};
use crate::report::marking::CaseTranscript;
use crate::sandbox::lock;
use crate::{catalogue, judge};

/// All that it takes, so that marking need not wait while the program runs.
pub struct TranscriptRequest {
    /// The key of the record whose runs are repeated.
    key: String,
    assignment: String,
    submission: Submission,
    seed: Seed,
    /// With paths that start from this working folder.
    invocation: Invocation,
}

/// The last that were asked for, by their record's key.
#[derive(Default)]
pub struct TranscriptCache(Mutex<(String, Arc<Vec<CaseTranscript>>)>);

impl TranscriptRequest {
    pub fn new(live: &LiveClass, student: &str, assignment: &str) -> Result<Self> {
        let LiveClass { class, folder, .. } = live;
        let member = lookup::student(class, student)?;
        let mut records = member.graded.iter().zip(&member.entry.records);
        let (_, key) = records
            .find(|(report, _)| report.assignment == assignment)
            .ok_or_else(|| BadInput::error(format!("{student} has no program for `{assignment}`")))?;
        let files = member.files(folder)?;
        let submission = Submission { student: student.to_owned(), files, ..Submission::default() };
        let mut invocation = regrade::invocation(&class.roster, folder.root())?.clone();
        let base = invocation.base(folder.root());
        let from_here = |path: &str| base.join(path).to_string_lossy().into_owned();
        invocation.config = invocation.config.as_deref().map(from_here);
        if class.roster.custom_grader {
            invocation.assignment = from_here(&invocation.assignment);
        }
        Ok(Self {
            key: key.clone(),
            assignment: assignment.to_owned(),
            submission: with_chosen_file(&submission, assignment, &class.log).unwrap_or(submission),
            seed: class.roster.terms.seed,
            invocation,
        })
    }

    fn run(&self) -> Result<Vec<CaseTranscript>> {
        let Invocation { assignment: name, config, allow_unjailed, .. } = &self.invocation;
        let assignments = catalogue::select(name, config.as_deref().map(Path::new))?;
        let assignment = assignments.iter().find(|assignment| assignment.manifest.id == self.assignment);
        let assignment = assignment.with_context(|| format!("{name} no longer has `{}`", self.assignment))?;
        let engine = Engine::new(1)?;
        require_guards(&engine, *allow_unjailed)?;
        let cases = judge::replay_all(assignment, &self.submission, self.seed, &engine)?;
        let told = cases
            .into_iter()
            .map(|(name, runs)| CaseTranscript::new(name, runs.iter().map(|run| (run, explain(run)))));
        Ok(told.collect())
    }
}

impl TranscriptCache {
    pub fn get(&self, request: &TranscriptRequest) -> Result<Arc<Vec<CaseTranscript>>> {
        let mut last = lock(&self.0);
        if last.0 != request.key {
            let cases = thread::scope(|scope| {
                let worker =
                    thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || request.run())?;
                worker.join().ok().context("the grader has a fault")?
            })?;
            *last = (request.key.clone(), Arc::new(cases));
        }
        Ok(Arc::clone(&last.1))
    }
}
