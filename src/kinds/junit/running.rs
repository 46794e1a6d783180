//! Running one test, and reading what the driver reports of it.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex::Regex;

use super::assembly::{Assembly, UncompiledPart, driver};
use super::suite::Version;
use super::test::Test;
use crate::assignment::{CompileError, Lab, Task, explain};
use crate::kinds::calls::Fault;
use crate::kinds::solution::{OURS, described};
use crate::locate;
use crate::model::{
    CallResult, Case, Ending, Finding, Location, Request, Run, Thrown, Unit, Value, Verdict, pattern,
};
use crate::source::{Outline, stem};

/// What `Object.toString` puts after a class's name, which changes from run to run.
static IDENTITY: LazyLock<Regex> = LazyLock::new(|| pattern(r"@[0-9a-f]{6,8}\b"));
/// The name that javac cannot find.
static UNKNOWN_NAME: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"symbol:\s+(?:class|variable) (\w+)|^package (\w+) does not exist"));

/// What came of one test.
pub struct TestResult {
    pub verdict: Verdict,
    /// How the student's code ended, if the test failed for that.
    pub ending: Ending,
    /// Whether JUnit did not run it to its end, or does not know it. The verdict is then a doubt.
    pub is_skipped: bool,
}

impl TestResult {
    pub fn of(verdict: Verdict) -> Self {
        Self { verdict, ending: Ending::Returned, is_skipped: false }
    }

    fn failed(fault: Fault) -> Self {
        Self { ending: fault.ending.clone(), ..Self::of(fault.verdict()) }
    }

    fn skipped(finding: Finding) -> Self {
        Self { is_skipped: true, ..Self::of(Verdict::Doubtful(finding)) }
    }

    pub fn met_limit(&self) -> bool {
        matches!(self.ending, Ending::Limit(_))
    }
}

pub struct TestRun<'a> {
    pub assembly: &'a Assembly<'a>,
    pub test: &'a Test,
}

/// Calls a method of the class that drives a JUnit.
pub fn drive(lab: &mut dyn Lab, version: Version, method: &str, args: Vec<Value>) -> Result<CallResult> {
    let class = format!("fairmark.junit.{}", driver(version).0);
    let mut methods = lab.classes().iter().filter(|own| own.name == class).flat_map(|own| &own.methods);
    let method = methods.find(|own| own.name == method).context("the JUnit driver is missing")?.clone();
    lab.step(Request::Call { method, receiver: Value::Null, args })
}

/// The strings of a list that a driver returns.
pub fn texts(list: &Value) -> Vec<&str> {
    let parts = list.as_array().unwrap_or_default().iter();
    parts.map(|part| if let Value::Text(text) = part { text.as_str() } else { "" }).collect()
}

impl TestRun<'_> {
    /// Runs the test alone, in a case of this name.
    pub fn alone(&self, name: &str, lab: &mut dyn Lab) -> Result<TestResult> {
        self.run(name, false, lab)
    }

    /// Whether a test that failed `alone` passes after those before it in its class.
    pub fn needs_order(&self, alone: &TestResult, name: &str, lab: &mut dyn Lab) -> Result<bool> {
        let has_failed = matches!(alone.verdict, Verdict::Wrong(_)) || alone.ending.may_be_our_fault();
        Ok(has_failed && !alone.met_limit() && matches!(self.run(name, true, lab)?.verdict, Verdict::Right))
    }

    fn run(&self, name: &str, in_order: bool, lab: &mut dyn Lab) -> Result<TestResult> {
        if let Some(cut) = self.assembly.obstacle(self.test) {
            return Ok(TestResult::failed(self.uncompiled(cut).into()));
        }
        let class = self.assembly.class(self.test.file, self.test.top_class());
        let args = vec![Value::Text(class), Value::Text(self.test.path()), Value::Bool(in_order)];
        let limits = self.assembly.limits;
        lab.open(&Case { honour_seeds: true, assertions: true, limits, ..self.assembly.task.case(name) })?;
        let mut done = CallResult::default();
        for version in &self.assembly.suite.versions {
            done = drive(lab, *version, "run", args.clone())?;
            if texts(&done.value) != ["absent"] {
                break;
            }
        }
        let named = |finding: Finding| Finding { case: Some(name.to_owned()), ..finding };
        let mut run = done.run;
        run.location.take_if(|location| location.file.starts_with(OURS));
        if let Some(fault) = Fault::of(&run) {
            return Ok(TestResult::failed(fault.with(named)));
        }
        Ok(match texts(&done.value)[..] {
            ["passed"] => TestResult::of(Verdict::Right),
            ["uncompiled", which] => {
                let cut = which.parse().ok().and_then(|at: usize| self.assembly.cuts.get(at));
                TestResult::failed(
                    cut.map_or_else(|| Finding::new("the test fails"), |cut| self.uncompiled(cut)).into(),
                )
            }
            ["late", _, message, ..] => {
                let finding =
                    Finding::new("the test's own time ran out, perhaps because the machine was busy");
                TestResult::of(Verdict::Doubtful(named(finding.detail(message))))
            }
            [status, class, message, ref frames @ ..] => {
                let thrown = Thrown {
                    class: class.to_owned(),
                    message: IDENTITY.replace_all(message, "").into_owned(),
                    deliberate: false,
                };
                TestResult::failed(self.failure(status == "failed", thrown, frames).with(named))
            }
            ["absent"] => TestResult::skipped(Finding::new("JUnit finds no such test")),
            _ => TestResult::skipped(named(Finding::new(
                "JUnit skipped the test, as it does when an assumption fails",
            ))),
        })
    }

    fn failure(&self, is_assertion: bool, thrown: Thrown, frames: &[&str]) -> Fault {
        let (own, in_test) =
            (place(frames, &self.assembly.students), place(frames, &self.assembly.suite.files));
        let message = thrown.message.trim().to_owned();
        let is_from_system =
            ["java.io.", "java.nio.", "java.net."].iter().any(|start| thrown.class.starts_with(start));
        let ending = if is_from_system { Ending::Threw(thrown).or_refusal() } else { Ending::Threw(thrown) };
        let run = Run { ending, location: own.clone(), ..Run::default() };
        let finding = match explain(&run).filter(|_| !is_assertion) {
            Some(crash) => crash,
            None if message.is_empty() => Finding::new("an assertion fails").at(own),
            None => Finding::new("an assertion fails").detail(message).at(own),
        };
        Fault {
            finding: Finding { snippet: in_test.and_then(|at| self.quote(&at)), ..finding },
            ending: run.ending,
        }
    }

    fn uncompiled(&self, cut: &UncompiledPart) -> Finding {
        let error = &cut.error;
        // A field that was cut for the lack of its class is missed in turn.
        let misses_field =
            error.message.contains("variable ") && error.message.ends_with(self.test.top_class());
        let earlier = self.assembly.cuts.iter().filter(|other| misses_field && other.file == cut.file);
        let lack = std::iter::once(cut).chain(earlier).find_map(|cut| self.lacking_class(&cut.error));
        let message = CompileError::new(None, &error.message);
        let finding = lack.unwrap_or_else(|| {
            Finding::new("the test uses something that is missing or declared differently")
                .detail(described(&message))
        });
        Finding { snippet: error.location.as_ref().and_then(|at| self.quote(at)), ..finding }
    }

    /// Why a class that the error names is not there, if its file is absent or does not compile.
    fn lacking_class(&self, error: &CompileError) -> Option<Finding> {
        let name = UNKNOWN_NAME.captures(&error.message)?.iter().flatten().last()?.as_str();
        let Task { manifest, work, .. } = self.assembly.task;
        if let Some(file) = locate::absent(manifest, work).into_iter().find(|file| stem(file) == name) {
            return Some(Finding::new(format!("{file} was not handed in")));
        }
        let holds = |unit: &Unit| stem(file_name(unit)) == name || Outline::of(&unit.text).declares(name);
        self.assembly.broken.iter().find(|(unit, _)| holds(unit)).map(|(unit, error)| broken(unit, error))
    }

    /// A line of a test file, with a comment that says where it is.
    fn quote(&self, location: &Location) -> Option<String> {
        let file = self
            .assembly
            .suite
            .files
            .iter()
            .find(|file| file.path == location.file.trim_start_matches(OURS))?;
        let line = file.text.lines().nth((location.line as usize).checked_sub(1)?)?;
        Some(format!("// {}:{}\n{}", file.path, location.line, line.trim()))
    }
}

/// The first of a stack's frames, each a class and a line, that lies in one of these files.
fn place(frames: &[&str], units: &[Unit]) -> Option<Location> {
    frames.iter().find_map(|frame| {
        let (class, line) = frame.split_once(' ')?;
        let outer = class.split('$').next()?;
        let (package, class) = outer.rsplit_once('.').unwrap_or(("", outer));
        let is_library = ["java.", "jdk.", "org.junit"].iter().any(|start| package.starts_with(start));
        let unit = units.iter().find(|unit| !is_library && Outline::of(&unit.text).declares(class))?;
        Some(Location { file: unit.path.clone(), line: line.parse().ok()? })
    })
}

/// A file that does not compile, with its first error.
pub fn broken(unit: &Unit, error: &CompileError) -> Finding {
    let finding = Finding::new(format!("{} does not compile", file_name(unit)));
    finding.detail(described(error)).at(error.location.clone())
}

fn file_name(unit: &Unit) -> &str {
    unit.path.rsplit('/').next().unwrap_or_default()
}
