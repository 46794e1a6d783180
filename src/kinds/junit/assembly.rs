//! Compiling the TA's tests with a student's classes. Whatever in the tests does not compile is cut
//! out, so that a missing method costs only the tests that use it.

use std::ops::Range;

use anyhow::{Context, Result, bail};

use super::adaptation::Adaptation;
use super::layout::{readable_source, with_others};
use super::suite::{Suite, Version};
use super::test::Test;
use crate::assignment::{Build, Built, CompileError, Lab, Task};
use crate::kinds::solution::{OURS, described};
use crate::model::{DataFile, Limits, Unit};
use crate::source::{self, Edits, Node, Outline};

const SHARED: [(&str, &str); 3] = [
    ("Tally", include_str!("Tally.java")),
    ("Members", include_str!("Members.java")),
    ("Off", include_str!("Off.java")),
];

/// The name and the source of the class that drives a JUnit.
pub fn driver(version: Version) -> (&'static str, &'static str) {
    match version {
        Version::Four => ("Four", include_str!("Four.java")),
        Version::Five => ("Five", include_str!("Five.java")),
    }
}

/// The sources that compile together.
pub struct Assembly<'a> {
    pub suite: &'a Suite,
    pub task: &'a Task<'a>,
    pub students: Vec<Unit>,
    /// How many of them, from the first, the graded class needs. Only the tests need the rest.
    needed: usize,
    adaptation: Adaptation,
    data: Vec<DataFile>,
    /// The grader's, unless a test has needed more.
    pub limits: Limits,
    pub cuts: Vec<UncompiledPart>,
    /// The files that only the tests need and that do not compile, each with its first error.
    pub broken: Vec<(Unit, CompileError)>,
}

/// A part of a test file that does not compile.
pub struct UncompiledPart {
    pub file: usize,
    span: Range<usize>,
    /// Whether it is a method's body, in place of which something must stand.
    is_body: bool,
    pub error: CompileError,
}

/// `Err` is the first error in the student's own files.
type Fitted<'a> = Result<(Assembly<'a>, Box<dyn Lab + 'a>), CompileError>;

impl<'a> Assembly<'a> {
    /// The layout of the student's files with which most of the tests compile, the likeliest on a tie. The
    /// likeliest may compile and yet clash with the tests, as when it has a class of a test's name.
    pub fn fit(suite: &'a Suite, task: &'a Task<'a>) -> Result<Fitted<'a>> {
        let losses = |fitted: &Fitted<'_>| match fitted {
            Ok((assembly, _)) => {
                let stopped = suite.tests.iter().filter(|test| assembly.obstacle(test).is_some());
                (stopped.count(), assembly.cuts.len() + assembly.broken.len())
            }
            Err(_) => (usize::MAX, 0),
        };
        let data = [readable_source(suite, task), task.manifest.program.data_with(&task.work.data)].concat();
        let mut best: Option<Fitted<'a>> = None;
        for units in source::plans(task.work) {
            let needed = units.len();
            let mut students = with_others(units, task);
            let mut adaptations = Vec::from(Adaptation::both(suite, task, &mut students)?);
            adaptations.dedup();
            for adaptation in adaptations {
                let (students, data, cuts, broken) = (students.clone(), data.clone(), Vec::new(), Vec::new());
                let limits = task.manifest.limits;
                let mut assembly =
                    Self { suite, task, students, needed, adaptation, data, limits, cuts, broken };
                let fitted = assembly.compile()?.map(|lab| (assembly, lab));
                if losses(&fitted) == (0, 0) {
                    return Ok(fitted);
                }
                best = best.into_iter().chain([fitted]).min_by_key(losses);
            }
        }
        best.context("there was nothing to compile")
    }

    /// A new lab with the same classes. One that has met a hang allows less time afterwards.
    pub fn fresh_lab(&mut self) -> Result<Box<dyn Lab + 'a>> {
        self.compile()?.ok().context("the tests compiled only once")
    }

    /// Compiles, cutting what has errors, until nothing does. Each round cuts more, so it ends.
    fn compile(&mut self) -> Result<Result<Box<dyn Lab + 'a>, CompileError>> {
        loop {
            let Task { manifest, work, workshop, .. } = *self.task;
            let (units, drivers) = (self.units(), self.drivers());
            let errors = match workshop.build(&Build {
                drivers: &drivers,
                data: &self.data,
                limits: self.limits,
                ..Build::of(manifest, &units, &work.class)
            })? {
                Built::Ready(lab) => return Ok(Ok(lab)),
                Built::Refused(errors) => errors,
            };
            let settled = self.cuts.len();
            for error in errors {
                let path = error.location.as_ref().map_or("", |location| &location.file).to_owned();
                let position = |path| self.suite.files.iter().position(|file| file.path == path);
                match path.strip_prefix(OURS).map(position) {
                    Some(Some(file)) => self.cut(file, error, settled),
                    None if self.students[..self.needed].iter().any(|unit| unit.path == path) => {
                        return Ok(Err(error));
                    }
                    None if !path.is_empty() => {
                        let other = self.students.iter().position(|unit| unit.path == path);
                        self.broken.extend(other.map(|at| (self.students.remove(at), error)));
                    }
                    _ => bail!("the grader's JUnit jars are incomplete or unreadable: {}", described(&error)),
                }
            }
            if self.cuts.len() == settled && self.units() == units {
                bail!("the tests cannot be made to compile");
            }
        }
    }

    /// Cuts the least that holds the error and has not been cut before this round: a method's body,
    /// then the member or import, and so on out to the whole file.
    fn cut(&mut self, file: usize, error: CompileError, settled: usize) {
        let text = &self.suite.files[file].text;
        let (outline, line) =
            (Outline::of(text), error.location.as_ref().map_or(0, |location| location.line));
        let is_body = |node: Node<'_>| {
            node.role() == Some("body") && matches!(node.kind(), "block" | "constructor_body")
        };
        let is_part = |node: &Node<'_>| {
            let is_member =
                node.parent().is_some_and(|parent| matches!(parent.kind(), "class_body" | "program"));
            let is_local = node
                .ancestors()
                .any(|outer| matches!(outer.kind(), "block" | "constructor_body" | "field_declaration"));
            (is_member || is_body(*node)) && !is_local && !node.is_comment() && node.span().len() > 1
        };
        let is_fresh = |span: &Range<usize>| {
            !self.cuts[..settled].iter().any(|cut| cut.file == file && cut.span == *span)
        };
        let holders =
            outline.nodes().filter(|node| (node.line()..=node.last_line()).contains(&line)).filter(is_part);
        let holders: Vec<_> =
            holders.map(|node| (node.span(), is_body(node))).filter(|(span, _)| is_fresh(span)).collect();
        let (span, is_body) =
            holders.into_iter().min_by_key(|(span, _)| span.len()).unwrap_or((0..text.len(), false));
        if !self.cuts.iter().any(|cut| cut.file == file && cut.span == span) {
            self.cuts.push(UncompiledPart { file, span, is_body, error });
        }
    }

    /// The cut that keeps the test from being run, if any does.
    pub fn obstacle(&self, test: &Test) -> Option<&UncompiledPart> {
        let (file, method) = &test.declared;
        let stops = |cut: &&UncompiledPart| {
            let holds_class = || {
                let outline = Outline::of(&self.suite.files[test.file].text);
                let mut around =
                    outline.types.iter().filter(|own| test.class.split('$').any(|name| name == own.name));
                around.any(|class| cut.span.contains(&class.span.start))
            };
            (cut.file == *file && cut.span.start < method.end && method.start < cut.span.end)
                || (cut.file == test.file && holds_class())
        };
        self.cuts.iter().find(stops)
    }

    /// A top-level class of one of the test files, as it was compiled.
    pub fn class(&self, file: usize, name: &str) -> String {
        self.adaptation.class(&Outline::of(&self.suite.files[file].text), name)
    }

    fn units(&self) -> Vec<Unit> {
        let test = |(at, file): (usize, &Unit)| Unit {
            path: format!("{OURS}{}", file.path),
            text: self.adapted(at),
        };
        self.students.iter().cloned().chain(self.suite.files.iter().enumerate().map(test)).collect()
    }

    fn drivers(&self) -> Vec<Unit> {
        let sources = self.suite.versions.iter().map(|version| driver(*version)).chain(SHARED);
        sources
            .map(|(class, text)| Unit { path: format!("{OURS}(driver)/{class}.java"), text: text.to_owned() })
            .collect()
    }

    /// A test file with its cuts made, and fitted to the student's files.
    fn adapted(&self, file: usize) -> String {
        let text = &self.suite.files[file].text;
        let mut edits = Edits::default();
        let mut cuts: Vec<_> = self.cuts.iter().enumerate().filter(|(_, cut)| cut.file == file).collect();
        cuts.sort_by_key(|(_, cut)| std::cmp::Reverse(cut.span.len()));
        for (at, cut) in cuts {
            let stub = format!("{{ throw fairmark.junit.Tally.uncompiled(\"{at}\"); }}");
            edits.replace(&cut.span, if cut.is_body { stub } else { String::new() });
        }
        self.adaptation.edit(&Outline::of(text), &mut edits);
        edits.apply(text)
    }
}
