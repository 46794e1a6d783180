//! Running one test, and reading what the driver reports of it.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex::Regex;

use super::assembly::{Assembly, driver};
use super::suite::{Suite, Test};
use crate::assignment::{CompileError, Lab, explain};
use crate::kinds::calls::Fault;
use crate::kinds::solution::{OURS, described};
use crate::model::{Case, Ending, Finding, Location, Request, Run, Thrown, Unit, Value, pattern};
use crate::source::Outline;

/// What `Object.toString` puts after a class's name, which changes from run to run.
static IDENTITY: LazyLock<Regex> = LazyLock::new(|| pattern(r"@[0-9a-f]{6,8}\b"));

pub enum Ruling {
    Passed,
    Failed(Fault),
    Doubtful(Finding),
}

pub struct Trial<'a> {
    pub suite: &'a Suite,
    pub assembly: &'a Assembly<'a>,
    pub test: &'a Test,
}

impl Trial<'_> {
    pub fn rule(&self, case: &Case, lab: &mut dyn Lab) -> Result<Ruling> {
        if let Some(error) = self.assembly.obstacle(self.test) {
            return Ok(Ruling::Failed(self.uncompiled(error).into()));
        }
        let class = format!("fairmark.junit.{}", driver(self.test.version));
        let mut methods = lab.classes().iter().filter(|own| own.name == class).flat_map(|own| &own.methods);
        let method =
            methods.find(|method| method.name == "run").context("the JUnit driver is missing")?.clone();
        let args =
            vec![Value::Text(self.assembly.class_of(self.test)), Value::Text(self.test.method.clone())];
        lab.open(case)?;
        let done = lab.step(Request::Call { method, receiver: Value::Null, args })?;
        let named = |finding: Finding| Finding { case: Some(case.name.clone()), ..finding };
        let mut run = done.run;
        run.location.take_if(|location| location.file.starts_with(OURS));
        if let Some(fault) = Fault::of(&run) {
            return Ok(Ruling::Failed(fault.with(named)));
        }
        let report = done.value.as_array().unwrap_or_default().iter().map(|part| match part {
            Value::Text(text) => text.as_str(),
            _ => "",
        });
        Ok(match report.collect::<Vec<_>>()[..] {
            ["passed"] => Ruling::Passed,
            ["uncompiled", which] => {
                let cut = which.parse().ok().and_then(|at: usize| self.assembly.cuts.get(at));
                Ruling::Failed(
                    cut.map_or_else(|| Finding::new("the test fails"), |cut| self.uncompiled(&cut.error))
                        .into(),
                )
            }
            ["late", _, message, ..] => {
                let finding =
                    Finding::new("the test's own time ran out, perhaps because the machine was busy");
                Ruling::Doubtful(named(finding.detail(message)))
            }
            [status, class, message, ref frames @ ..] => {
                let thrown = Thrown {
                    class: class.to_owned(),
                    message: IDENTITY.replace_all(message, "").into_owned(),
                    deliberate: false,
                };
                Ruling::Failed(self.failure(status == "failed", thrown, frames).with(named))
            }
            _ => Ruling::Doubtful(named(Finding::new(
                "JUnit skipped the test, as it does when an assumption fails",
            ))),
        })
    }

    fn failure(&self, is_assertion: bool, thrown: Thrown, frames: &[&str]) -> Fault {
        let (own, in_test) = (place(frames, &self.assembly.students), place(frames, &self.suite.files));
        let message = thrown.message.trim().to_owned();
        let run = Run { ending: Ending::Threw(thrown), location: own.clone(), ..Run::default() };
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

    fn uncompiled(&self, error: &CompileError) -> Finding {
        let message = CompileError { location: None, message: error.message.clone() };
        let finding = Finding::new("the test uses something that is missing or declared differently");
        Finding {
            snippet: error.location.as_ref().and_then(|at| self.quote(at)),
            ..finding.detail(described(&message))
        }
    }

    /// A line of a test file, with a comment that says where it is.
    fn quote(&self, location: &Location) -> Option<String> {
        let file =
            self.suite.files.iter().find(|file| file.path == location.file.trim_start_matches(OURS))?;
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
