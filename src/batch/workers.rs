//! The workers, each of which reads one student, grades what changed and records it at once.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;

use super::{Deadline, GradingTerms, OutFolder, Record, RosterEntry, digest};
use crate::assignment::{Assignment, Workshop};
use crate::intake::{Pick, Received, Student};
use crate::judge::{Judged, judge};
use crate::locate::locate;
use crate::model::{Report, SourceFile, Status};
use crate::source;

/// As much as the main thread has, on which `check` judges the same programs.
const STACK_BYTES: usize = 8 << 20;

pub struct ClassRun<'a> {
    pub assignments: &'a [Assignment],
    pub terms: &'a GradingTerms,
    /// See [`super::Roster::build`].
    pub build: &'a str,
    pub workshop: &'a dyn Workshop,
    pub folder: &'a OutFolder,
    pub deadline: Option<&'a Deadline>,
    pub pick: &'a (dyn Fn(&str) -> Pick + Sync),
    /// Whether earlier results may be used.
    pub reuse: bool,
    pub jobs: usize,
}

pub struct GradedStudent {
    pub entry: RosterEntry,
    /// Before overrides and lateness.
    pub reports: Vec<Report>,
    /// Whether nothing had to be graded again.
    pub unchanged: bool,
}

impl ClassRun<'_> {
    /// Calls `on_graded` in the students' order. Stops only if it fails or a record cannot be written.
    pub fn run(
        &self,
        students: &[&Student],
        mut on_graded: impl FnMut(GradedStudent) -> Result<()>,
    ) -> Result<()> {
        let next = AtomicUsize::new(0);
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            for _ in 0..self.jobs.min(students.len()) {
                let (sender, next) = (sender.clone(), &next);
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                    loop {
                        let index = next.fetch_add(1, Ordering::Relaxed);
                        let Some(student) = students.get(index) else { break };
                        if sender.send((index, self.grade(student))).is_err() {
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

    fn grade(&self, student: &Student) -> Result<GradedStudent> {
        let late_days =
            |submitted| self.deadline.map_or(0, |deadline| deadline.late_days(&student.id, submitted));
        let (received, submitted) =
            student.read((self.pick)(&student.id), |submitted| late_days(submitted) > 0);
        let submission = &received.submission;
        let handed_in = digest(submission);
        let (mut records, mut reports, mut unchanged) = (Vec::new(), Vec::new(), true);
        for (assignment, grader) in self.assignments.iter().zip(&self.terms.graders) {
            let key = digest(&(&handed_in, grader, self.terms.seed, &self.terms.toolchains, self.build));
            let earlier = self.reuse.then(|| Record::find(self.folder, &key)).flatten();
            let record = match earlier.filter(|record| record.reusable) {
                Some(record) => record,
                None => {
                    unchanged = false;
                    let record = self.record(key, assignment, &received);
                    record.save(self.folder)?;
                    record
                }
            };
            records.push(record.key);
            reports.push(record.report);
        }
        let contents: Vec<_> = submission.files.iter().map(|file| (&file.name, &file.text)).collect();
        let entry = RosterEntry {
            student: student.id.clone(),
            name: student.name.clone(),
            aliases: student.aliases.clone(),
            files: digest(&contents),
            late_days: late_days(submitted),
            lateness: self.deadline.and_then(|deadline| deadline.explain(&student.id, submitted)),
            records,
        };
        Ok(GradedStudent { entry, reports, unchanged })
    }

    fn record(&self, key: String, assignment: &Assignment, received: &Received) -> Record {
        let submission = &received.submission;
        let Judged { mut report, cacheable } = judge(assignment, submission, self.terms.seed, self.workshop);
        received.excuse(&mut report);
        let graded =
            report.files.iter().filter_map(|path| submission.files.iter().find(|file| file.path == *path));
        let files: Vec<SourceFile> = graded.cloned().collect();
        // A panic here has already made the report an error, or costs only the search for look-alikes.
        let fingerprint =
            || source::fingerprint(&locate(&assignment.manifest, submission)?, &assignment.starter);
        let likeness = catch_unwind(AssertUnwindSafe(fingerprint)).unwrap_or_default();
        Record { key, reusable: cacheable && report.status != Status::Error, report, files, likeness }
    }
}
