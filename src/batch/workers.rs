//! The workers, each of which reads one student, grades what changed and records it at once.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

use super::amendments::{apply_edits, with_chosen_file};
use super::deadline::Deadline;
use super::decisions::DecisionLog;
use super::digest::digest;
use super::folder::OutFolder;
use super::policy::attempt_for;
use super::record::Record;
use super::roster::{GradingTerms, RosterEntry};
use super::scoring::{final_reports, set_worth};
use crate::assignment::{Assignment, Workshop};
use crate::catalogue::{AttemptChoice, LatePolicy};
use crate::intake::{Pick, Received, UnreadStudent};
use crate::judge::{Judged, is_searched, judge_and_mend};
use crate::model::{Points, Report, SourceFile, Status, Submission};
use crate::source::Language;

/// As much as the main thread has, on which `check` judges the same programs.
pub const STACK_BYTES: usize = 8 << 20;
/// How many files that were not graded are kept for the staff to see, and how large each may be.
const OTHER_FILES: usize = 40;
const OTHER_FILE_BYTES: usize = 100_000;

pub struct ClassRun<'a> {
    pub assignments: &'a [Assignment],
    pub terms: &'a GradingTerms,
    /// See [`super::Roster::build`].
    pub build: &'a str,
    pub workshop: &'a dyn Workshop,
    pub folder: &'a OutFolder,
    pub deadline: Option<&'a Deadline>,
    pub policy: &'a LatePolicy,
    pub log: &'a DecisionLog,
    /// Whether earlier results may be used.
    pub reuse: bool,
    pub jobs: usize,
}

pub struct GradedStudent {
    pub entry: RosterEntry,
    /// With decisions and lateness applied.
    pub reports: Vec<Report>,
    /// Whether nothing had to be graded again.
    pub unchanged: bool,
}

impl ClassRun<'_> {
    /// Calls `on_graded` in the students' order. Stops only if it fails or a record cannot be written.
    pub fn run(
        &self,
        students: &[&UnreadStudent],
        mut on_graded: impl FnMut(GradedStudent) -> Result<()>,
    ) -> Result<()> {
        let next = AtomicUsize::new(0);
        let graders = &self.assignments.iter().map(unpriced_digest).collect::<Vec<_>>();
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for _ in 0..self.jobs.min(students.len()) {
                let (sender, next) = (sender.clone(), &next);
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                    loop {
                        let index = next.fetch_add(1, Ordering::Relaxed);
                        let Some(student) = students.get(index) else { break };
                        if sender.send((index, self.grade(student, graders))).is_err() {
                            break;
                        }
                    }
                })?;
            }
            drop(sender);
            let (mut early, mut due) = (BTreeMap::new(), 0);
            for (index, graded) in receiver {
                early.insert(index, graded?);
                while let Some(graded) = early.remove(&due) {
                    on_graded(graded)?;
                    due += 1;
                }
            }
            Ok(())
        })
    }

    fn grade(&self, student: &UnreadStudent, graders: &[String]) -> Result<GradedStudent> {
        if let AttemptChoice::Picked(pick) = attempt_for(self.policy, &student.id) {
            return self.grade_attempt(student, pick, graders);
        }
        let attempts = (1..=student.attempt_count())
            .map(|number| self.grade_attempt(student, Pick::Number(number), graders));
        let attempts = attempts.collect::<Result<Vec<_>>>()?;
        let unchanged = attempts.iter().all(|graded| graded.unchanged);
        let keys: Vec<String> = attempts.iter().flat_map(|graded| graded.entry.keys().cloned()).collect();
        // An attempt that a fault of ours left without a score may be the best. The latest wins a tie.
        let merit = |graded: &GradedStudent| {
            let score: Option<Points> = graded.reports.iter().map(|report| report.score).sum();
            (score.is_none(), score)
        };
        let mut best = attempts.into_iter().max_by_key(merit).expect("a student has an attempt");
        (best.unchanged, best.entry.spare_records) = (unchanged, keys);
        Ok(best)
    }

    fn grade_attempt(
        &self,
        student: &UnreadStudent,
        pick: Pick,
        graders: &[String],
    ) -> Result<GradedStudent> {
        let late_days =
            |submitted| self.deadline.map_or(0, |deadline| deadline.late_days(&student.id, submitted));
        let (mut received, submitted) = student.read(pick, |submitted| late_days(submitted) > 0);
        let files = digest(
            &received.submission.files.iter().map(|file| (&file.name, &file.text)).collect::<Vec<_>>(),
        );
        let edits = apply_edits(&mut received.submission, &files, self.log);
        let handed_in = digest(&received.submission);
        let (mut records, mut graded, mut unchanged) = (Vec::new(), Vec::new(), true);
        for (assignment, grader) in self.assignments.iter().zip(graders) {
            let chosen = with_chosen_file(&received.submission, &assignment.manifest.id, self.log);
            let work = (&handed_in, chosen.as_ref().map(|submission| &submission.chosen));
            let key = digest(&(work, grader, self.terms.seed, &self.terms.toolchains, self.build));
            let earlier = self
                .reuse
                .then(|| Record::find(self.folder, &key))
                .flatten()
                .filter(|record| record.reusable);
            let is_new = earlier.is_none();
            let submission = chosen.as_ref().unwrap_or(&received.submission);
            let mut record = earlier.unwrap_or_else(|| self.record(key, assignment, submission, &received));
            if reprice(&mut record.report, assignment) || is_new {
                record.save(self.folder)?;
            }
            unchanged &= !is_new;
            records.push(record.key);
            graded.push(record.report);
        }
        // A covering note that was left out of a resubmission costs nothing, and a person's own choice stands.
        let is_whole = graded.iter().all(|report| report.status == Status::Graded);
        let is_chosen = self.policy.attempts.contains_key(&student.id);
        received.lacks.retain(|name| !is_chosen && (!is_whole || Language::of(name).is_some()));
        let entry = RosterEntry {
            student: student.id.clone(),
            name: student.name.clone(),
            aliases: student.aliases.clone(),
            provenance: student.provenance.clone(),
            files,
            late_days: late_days(submitted),
            lateness: self.deadline.and_then(|deadline| deadline.explain(&student.id, submitted)),
            records,
            other_files: self.keep_other_files(&received.submission, &graded)?,
            attempts: student.attempt_count(),
            comments: student.comments(),
            lacks: received.lacks,
            edits,
            graded_under: self.log.regrade_digest(&student.id),
            ..RosterEntry::default()
        };
        let reports = final_reports(self.terms, &entry, &graded, self.log);
        Ok(GradedStudent { entry, reports, unchanged })
    }

    fn record(
        &self,
        key: String,
        assignment: &Assignment,
        submission: &Submission,
        received: &Received,
    ) -> Record {
        let Judged { mut report, cacheable } =
            judge_and_mend(assignment, submission, self.terms.seed, self.workshop);
        received.excuse(&mut report);
        let graded =
            report.files.iter().filter_map(|path| submission.files.iter().find(|file| file.path == *path));
        let files: Vec<SourceFile> = graded.cloned().collect();
        Record { key, reusable: cacheable && report.status != Status::Error, report, files }
    }

    fn keep_other_files(&self, submission: &Submission, graded: &[Report]) -> Result<Option<String>> {
        let is_other = |file: &&SourceFile| {
            file.text.len() <= OTHER_FILE_BYTES
                && graded.iter().all(|report| !report.files.contains(&file.path))
        };
        let mut others: Vec<_> = submission.files.iter().filter(is_other).take(OTHER_FILES).collect();
        // Without these, the program could not be run again for its transcripts.
        others.extend(&submission.data);
        let key = (!others.is_empty()).then(|| digest(&others));
        key.iter().try_for_each(|key| self.folder.write_checksummed(&Record::file_name(key), &others))?;
        Ok(key)
    }
}

/// A grader sees no points, so a change in them alone runs no program again.
fn unpriced_digest(assignment: &Assignment) -> String {
    let mut manifest = assignment.manifest.clone();
    manifest.checks.iter_mut().for_each(|check| check.points = Points::ZERO);
    manifest.scoring = manifest.scoring.unpriced();
    manifest.scoring.slip_search = is_searched(&manifest);
    digest(&(&manifest, &assignment.fingerprint))
}

/// Gives the checks and the slip what they are now worth, and says whether that differs.
fn reprice(report: &mut Report, assignment: &Assignment) -> bool {
    let mut differs = assignment.manifest.scoring.price_slip(report);
    for check in &assignment.manifest.checks {
        if report.checks.iter().any(|result| result.id == check.id && result.max_points != check.points) {
            set_worth(report, &check.id, check.points);
            differs = true;
        }
    }
    differs
}
