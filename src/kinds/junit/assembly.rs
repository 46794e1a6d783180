//! Compiling the TA's tests with a student's classes. Whatever in the tests does not compile is cut
//! out, so that a missing method costs only the tests that use it.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context, Result, bail};

use super::layout::{importable, with_others};
use super::suite::{Suite, Test, Version};
use crate::assignment::{Build, Built, CompileError, Lab, Task};
use crate::kinds::solution::{OURS, described};
use crate::model::Unit;
use crate::source::{self, Edits, Node, Outline, stem};

const TALLY: (&str, &str) = ("Tally", include_str!("Tally.java"));
const FOUR: (&str, &str) = ("Four", include_str!("Four.java"));
const FIVE: (&str, &str) = ("Five", include_str!("Five.java"));

pub fn driver(version: Version) -> &'static str {
    if version == Version::Four { FOUR.0 } else { FIVE.0 }
}

/// The sources that compile together.
pub struct Assembly<'a> {
    suite: &'a Suite,
    task: &'a Task<'a>,
    pub students: Vec<Unit>,
    /// How many of them, from the first, the graded class needs. Only the tests need the rest.
    needed: usize,
    pub cuts: Vec<Cut>,
}

/// A part of a test file that does not compile.
pub struct Cut {
    file: usize,
    span: Range<usize>,
    /// Whether it is a method's body, in place of which something must stand.
    is_body: bool,
    pub error: CompileError,
}

/// `Err` is the first error in the student's own files.
type Fitted<'a> = Result<(Assembly<'a>, Box<dyn Lab + 'a>), CompileError>;

impl<'a> Assembly<'a> {
    /// The layout of the student's files with which most tests compile, the likeliest on a tie. The
    /// likeliest may compile and yet clash with the tests, as when it has a class of a test's name.
    pub fn fit(suite: &'a Suite, task: &'a Task<'a>) -> Result<Fitted<'a>> {
        let stopped = |fitted: &Fitted<'_>| match fitted {
            Ok((assembly, _)) => suite.tests.iter().filter(|test| assembly.obstacle(test).is_some()).count(),
            Err(_) => usize::MAX,
        };
        let mut best: Option<Fitted<'a>> = None;
        for units in source::plans(task.work) {
            let needed = units.len();
            let students = importable(with_others(units, task), suite);
            let mut assembly = Self { suite, task, students, needed, cuts: Vec::new() };
            let fitted = assembly.compile()?.map(|lab| (assembly, lab));
            if stopped(&fitted) == 0 {
                return Ok(fitted);
            }
            best = best.into_iter().chain([fitted]).min_by_key(stopped);
        }
        best.context("there was nothing to compile")
    }

    /// Compiles, cutting what has errors, until nothing does. Each round cuts more, so it ends.
    pub fn compile(&mut self) -> Result<Result<Box<dyn Lab + 'a>, CompileError>> {
        loop {
            let Task { manifest, work, workshop, .. } = *self.task;
            let (units, class_path) = (self.units(), &manifest.program.class_path);
            let build = Build { units: &units, class: &work.class, class_path, limits: manifest.limits };
            let errors = match workshop.build(&build)? {
                Built::Ready(lab) => return Ok(Ok(lab)),
                Built::Refused(errors) => errors,
            };
            let settled = self.cuts.len();
            for error in errors {
                let path = error.location.as_ref().map_or("", |location| &location.file).to_owned();
                let position = |path| self.suite.files.iter().position(|file| file.path == path);
                match path.strip_prefix(OURS).map(position) {
                    Some(Some(file)) => self.cut(file, error, settled),
                    None if !path.is_empty() && self.drop_other(&path) => {}
                    None if !path.is_empty() => return Ok(Err(error)),
                    _ => bail!("the grader's JUnit jars are incomplete or unreadable: {}", described(&error)),
                }
            }
            if self.cuts.len() == settled && self.units() == units {
                bail!("the tests cannot be made to compile");
            }
        }
    }

    /// Leaves out a file that only the tests need, and says whether it is one.
    fn drop_other(&mut self, path: &str) -> bool {
        let is_other = self.students[..self.needed].iter().all(|unit| unit.path != path);
        self.students.retain(|unit| !is_other || unit.path != path);
        is_other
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
            self.cuts.push(Cut { file, span, is_body, error });
        }
    }

    /// The error that keeps the test from being run, if any does.
    pub fn obstacle(&self, test: &Test) -> Option<&CompileError> {
        let (file, method) = &test.declared;
        let outline = Outline::of(&self.suite.files[test.file].text);
        let class = outline.types.iter().find(|class| test.class.rsplit('$').next() == Some(&class.name));
        let stops = |cut: &&Cut| {
            (cut.file == *file && cut.span.start < method.end && method.start < cut.span.end)
                || (cut.file == test.file && class.is_some_and(|class| cut.span.contains(&class.span.start)))
        };
        self.cuts.iter().find(stops).map(|cut| &cut.error)
    }

    /// The test's class as it was compiled.
    pub fn class_of(&self, test: &Test) -> String {
        let package = self.package_for(&Outline::of(&self.suite.files[test.file].text));
        format!("{package}.{}", test.class).trim_start_matches('.').to_owned()
    }

    fn units(&self) -> Vec<Unit> {
        let tests =
            self.suite.files.iter().enumerate().map(|(at, file)| (file.path.clone(), self.adapted(at)));
        let versions = [(Version::Four, FOUR), (Version::Five, FIVE)].into_iter();
        let used =
            versions.filter(|(version, _)| self.suite.tests.iter().any(|test| test.version == *version));
        let drivers = used.map(|(_, driver)| driver).chain([TALLY]);
        let ours =
            tests.chain(drivers.map(|(class, text)| (format!("(driver)/{class}.java"), text.to_owned())));
        self.students
            .iter()
            .cloned()
            .chain(ours.map(|(path, text)| Unit { path: format!("{OURS}{path}"), text }))
            .collect()
    }

    /// The package of each class of the student's.
    fn homes(&self) -> BTreeMap<String, String> {
        let mut homes = BTreeMap::new();
        for outline in self.students.iter().map(|unit| Outline::of(&unit.text)) {
            homes.extend(
                outline
                    .top_level_types()
                    .map(|class| (class.name.clone(), outline.package_name().to_owned())),
            );
        }
        homes
    }

    /// A test stays in its package if the student has that one too, and otherwise joins the graded class.
    fn package_for(&self, outline: &Outline) -> String {
        let homes = self.homes();
        let is_shared = homes.values().any(|package| package == outline.package_name());
        if is_shared {
            outline.package_name().to_owned()
        } else {
            homes.get(&self.task.work.class).cloned().unwrap_or_default()
        }
    }

    /// A test file with its cuts made, and with the student's package and name for the graded class.
    fn adapted(&self, file: usize) -> String {
        let text = &self.suite.files[file].text;
        let outline = Outline::of(text);
        let mut edits = Edits::default();
        let package = self.package_for(&outline);
        let heading = if package.is_empty() { String::new() } else { format!("package {package}; ") };
        edits.replace(&outline.package.as_ref().map_or(0..0, |own| own.span.clone()), heading);
        let mut cuts: Vec<_> = self.cuts.iter().enumerate().filter(|(_, cut)| cut.file == file).collect();
        cuts.sort_by_key(|(_, cut)| std::cmp::Reverse(cut.span.len()));
        for (at, cut) in cuts {
            let stub = format!("{{ throw fairmark.junit.Tally.uncompiled(\"{at}\"); }}");
            edits.replace(&cut.span, if cut.is_body { stub } else { String::new() });
        }
        self.follow_student(&outline, &mut edits);
        edits.apply(text)
    }

    /// Points a test's imports at the student's packages, and gives the graded class the student's name.
    fn follow_student(&self, outline: &Outline, edits: &mut Edits) {
        let homes = self.homes();
        let given = stem(&self.task.manifest.program.file);
        let own = if homes.contains_key(given) { given } else { &self.task.work.class };
        for import in outline.imports.iter().filter(|import| !import.path.starts_with("java")) {
            let Some((old, name)) = import.named_type() else { continue };
            let member = &import.path[old.len() + name.len() + 1..];
            let modifier = if import.is_static { "static " } else { "" };
            let name = if name == given { own } else { name };
            match homes.get(name).filter(|_| !old.starts_with("org.")) {
                Some(home) if home.is_empty() => edits.blank(&import.span),
                Some(home) => edits.replace(&import.span, format!("import {modifier}{home}.{name}{member};")),
                None => {}
            }
        }
        let uses = outline.nodes().filter(|node| node.kind().ends_with("identifier") && node.text() == given);
        uses.for_each(|name| edits.replace(&name.span(), own));
    }
}
