//! A graded class in memory: each student's reports, as the grader left them and as they now stand.

use std::collections::BTreeMap;

use anyhow::Result;

use super::decisions::{Decision, DecisionLog, LoggedDecision};
use super::folder::OutFolder;
use super::groups::{FaultGroup, fault_groups};
use super::queries::REGRADE_DUE;
use super::roster::{Roster, RosterEntry};
use super::scoring::final_reports;
use crate::model::{
    CheckResult, Outcome, Points, RESULTS_FORMAT, Report, Results, SourceFile, StaffQuery, Status,
};

pub struct GradedClass {
    pub roster: Roster,
    pub log: DecisionLog,
    /// In order of id. Beyond the roster, it has those who were given a mark for no submission.
    pub students: Vec<ClassMember>,
}

pub struct ClassMember {
    pub entry: RosterEntry,
    /// As the grader left them, one for each assignment.
    pub graded: Vec<Report>,
    /// With decisions and lateness applied.
    pub reports: Vec<Report>,
}

/// A comment's text, and its use across the class.
pub struct SharedComment<'a> {
    pub text: &'a str,
    pub cost: Points,
    pub uses: usize,
}

impl GradedClass {
    pub fn open(folder: &OutFolder) -> Result<Self> {
        Self::load(folder, Roster::load(folder)?)
    }

    /// Source is left on disk, so that a large class stays small in memory.
    pub fn load(folder: &OutFolder, roster: Roster) -> Result<Self> {
        let member = |entry: &RosterEntry| {
            let graded = entry.load_records(folder)?.into_iter().map(|record| record.report).collect();
            Ok(ClassMember { entry: entry.clone(), graded, reports: Vec::new() })
        };
        let students = roster.entries.iter().map(member).collect::<Result<_>>()?;
        let mut class = Self { roster, log: DecisionLog::load(folder)?, students };
        class.rescore();
        Ok(class)
    }

    /// Brings every report up to date with the log.
    pub fn rescore(&mut self) {
        self.students.retain(|member| !member.entry.records.is_empty());
        for made in self.log.standing() {
            if let Decision::Adjustment { student, absent: Some(true), .. } = &made.decision
                && let Err(place) = self.position(student)
                && let Some(pattern) = self.students.first()
            {
                self.students.insert(place, ClassMember::absent(student, &pattern.graded));
            }
        }
        for member in &mut self.students {
            member.reports = final_reports(&self.roster.terms, &member.entry, &member.graded, &self.log);
        }
    }

    /// As [`Self::rescore`], where only `added` is new in the log. It is quick if they concern single students.
    pub fn rescore_for(&mut self, added: &[LoggedDecision]) {
        let concerned = |made: &LoggedDecision| {
            let made = if let Decision::Undo { of } = &made.decision { self.log.find(of)? } else { made };
            let position = self.position(made.decision.student()?).ok()?;
            (!self.students[position].entry.records.is_empty()).then_some(position)
        };
        let Some(positions) = added.iter().map(concerned).collect::<Option<Vec<_>>>() else {
            return self.rescore();
        };
        for position in positions {
            let member = &mut self.students[position];
            member.reports = final_reports(&self.roster.terms, &member.entry, &member.graded, &self.log);
        }
    }

    /// Those whom these decisions would change, each with the reports that they would have.
    pub fn preview(&self, decisions: &[Decision]) -> Vec<(&ClassMember, Vec<Report>)> {
        let log = self.log.supposing(decisions);
        let supposed = self
            .students
            .iter()
            .map(|member| (member, final_reports(&self.roster.terms, &member.entry, &member.graded, &log)));
        supposed.filter(|(member, reports)| member.reports != *reports).collect()
    }

    pub fn student(&self, id: &str) -> Option<&ClassMember> {
        self.position(id).ok().map(|position| &self.students[position])
    }

    pub fn results(&self) -> Results {
        let terms = &self.roster.terms;
        let submissions = self.students.iter().flat_map(|member| member.reports.iter().cloned()).collect();
        Results { format: RESULTS_FORMAT, seed: terms.seed, guards: terms.guards.clone(), submissions }
    }

    pub fn groups(&self) -> Vec<FaultGroup<'_>> {
        fault_groups(self.students.iter().flat_map(|member| &member.graded))
    }

    /// The comments left so far, the most used first.
    pub fn comment_bank(&self) -> Vec<SharedComment<'_>> {
        let mut bank = BTreeMap::new();
        for comment in self
            .students
            .iter()
            .flat_map(|member| &member.reports)
            .flat_map(|report| &report.marking.comments)
        {
            let text = comment.text.as_str();
            bank.entry(text).or_insert(SharedComment { text, cost: comment.deduction, uses: 0 }).uses += 1;
        }
        let mut bank: Vec<_> = bank.into_values().collect();
        bank.sort_by_key(|comment| std::cmp::Reverse(comment.uses));
        bank
    }

    /// What students wrote with their work. An LMS fills an empty box with a sentence of its own, in the
    /// course's language, so what most of a class has in common is left out.
    pub fn student_comments(&self) -> Vec<(&str, &str)> {
        let entries = self.students.iter().map(|member| &member.entry);
        let written = entries
            .flat_map(|entry| entry.comments.iter().map(|text| (entry.student.as_str(), text.as_str())));
        let mut written: Vec<_> = written.collect();
        let mut writers = BTreeMap::<&str, usize>::new();
        written.iter().for_each(|(_, text)| *writers.entry(text).or_default() += 1);
        written.retain(|(_, text)| writers[text] <= (self.students.len() / 2).max(3));
        written
    }

    fn position(&self, id: &str) -> Result<usize, usize> {
        self.students.binary_search_by(|member| member.entry.student.as_str().cmp(id))
    }
}

impl ClassMember {
    pub fn id(&self) -> &str {
        &self.entry.student
    }

    pub fn queries(&self) -> impl Iterator<Item = &StaffQuery> {
        self.reports.iter().flat_map(|report| &report.marking.queries)
    }

    pub fn awaits_regrade(&self) -> bool {
        self.queries().any(|query| query.id == REGRADE_DUE)
    }

    /// The files that were graded, with any edits, and then the others that were handed in.
    pub fn files(&self, folder: &OutFolder) -> Result<Vec<SourceFile>> {
        let mut files = Vec::<SourceFile>::new();
        let graded = self.entry.load_records(folder)?.into_iter().flat_map(|record| record.files);
        for file in graded.chain(self.entry.load_other_files(folder)?) {
            if files.iter().all(|known| known.path != file.path) {
                files.push(file);
            }
        }
        Ok(files)
    }

    /// Somebody who handed in nothing, with the checks that `pattern` has.
    fn absent(student: &str, pattern: &[Report]) -> Self {
        let why = "nothing was handed in";
        let blocked = |check: &CheckResult| CheckResult {
            outcome: Outcome::Blocked,
            points: Points::ZERO,
            message: why.to_owned(),
            hint: None,
            finding: None,
            ..check.clone()
        };
        let blank = |report: &Report| Report {
            student: student.to_owned(),
            name: None,
            status: Status::Missing,
            score: Some(Points::ZERO),
            runs: 0,
            checks: report.checks.iter().map(blocked).collect(),
            files: Vec::new(),
            notes: Vec::new(),
            problem: Some(why.to_owned()),
            slip: None,
            ..report.clone()
        };
        let entry = RosterEntry { student: student.to_owned(), ..RosterEntry::default() };
        Self { entry, graded: pattern.iter().map(blank).collect(), reports: Vec::new() }
    }
}
