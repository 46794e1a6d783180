//! A TA's JUnit tests, each run alone on the real jars.

mod assembly;
mod jars;
mod suite;

use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex::Regex;

pub use jars::class_path;
pub use suite::{Suite, Test};

use self::assembly::{Assembly, driver};
use super::concealed;
use super::plan::Plan;
use super::solution::{OURS, described};
use crate::assignment::{CompileError, Lab, Sheet, Task, explain};
use crate::graders::calls::toolkit::Fault;
use crate::model::{Case, Ending, Finding, Location, Run, Step, Thrown, Value, pattern};
use crate::source::Outline;

/// A lab allows less time after a hang, so a new one is made after each of the first few.
const FRESH_LABS: usize = 5;

/// What `Object.toString` puts after a class's name, which changes from run to run.
static IDENTITY: LazyLock<Regex> = LazyLock::new(|| pattern(r"@[0-9a-f]{6,8}\b"));

pub struct TestCheck {
    pub id: String,
    pub is_hidden: bool,
    pub test: Test,
}

enum Ruling {
    Passed,
    Failed(Fault),
    Doubtful(Finding),
}

pub fn grade(plan: &Plan, task: &Task<'_>, sheet: &mut Sheet<'_>) -> Result<()> {
    if plan.tests.is_empty() || sheet.is_settled() {
        return Ok(());
    }
    let (mut assembly, mut lab) = match Assembly::fit(&plan.suite, task)? {
        Ok(fitted) => fitted,
        Err(error) => {
            let finding = Finding::new("the program does not compile together with the tests");
            sheet.fail("compiles", finding.detail(described(&error)).at(error.location));
            return Ok(());
        }
    };
    let mut fresh_labs = 0;
    for check in &plan.tests {
        if sheet.is_settled() {
            break;
        }
        let name = &check.id[plan.manifest.id.len() + 1..];
        let bench = Bench { suite: &plan.suite, assembly: &assembly, test: &check.test };
        let ruling = match assembly.obstacle(&check.test) {
            Some(error) => Ruling::Failed(bench.uncompiled(error).into()),
            None => bench.run(&Case { honour_seeds: true, ..task.case(name) }, lab.as_mut())?,
        };
        let hide = |finding| concealed(finding, check.is_hidden, task);
        match ruling {
            Ruling::Passed => sheet.pass(&check.id),
            Ruling::Doubtful(finding) => sheet.review(&check.id, hide(finding)),
            Ruling::Failed(fault) => {
                let fault = fault.with(hide);
                fault.record(sheet, &check.id);
                if fault.met_limit() && fresh_labs < FRESH_LABS && !sheet.is_settled() {
                    fresh_labs += 1;
                    sheet.count(lab.as_ref());
                    lab = assembly.compile()?.ok().context("the tests compiled only once")?;
                }
            }
        }
    }
    sheet.count(lab.as_ref());
    Ok(())
}

struct Bench<'a> {
    suite: &'a Suite,
    assembly: &'a Assembly<'a>,
    test: &'a Test,
}

impl Bench<'_> {
    fn run(&self, case: &Case, lab: &mut dyn Lab) -> Result<Ruling> {
        let class = format!("fairmark.junit.{}", driver(self.test.version));
        let methods = lab.classes().iter().filter(|own| own.name == class).flat_map(|own| &own.methods);
        let method = methods
            .into_iter()
            .find(|method| method.name == "run")
            .context("the JUnit driver is missing")?
            .clone();
        let args =
            vec![Value::Text(self.assembly.class_of(self.test)), Value::Text(self.test.method.clone())];
        lab.open(case)?;
        let done = lab.step(Step::Call { method, receiver: Value::Null, args })?;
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
        let find = |units: &[crate::model::Unit]| {
            frames.iter().find_map(|frame| {
                let (class, line) = frame.split_once(' ')?;
                let (package, class) =
                    class.split('$').next()?.rsplit_once('.').unwrap_or(("", class.split('$').next()?));
                let declares =
                    |text: &str| Outline::of(text).top_level_types().any(|declared| declared.name == class);
                let is_library =
                    ["java.", "jdk.", "org.junit"].iter().any(|start| package.starts_with(start));
                let unit = units.iter().find(|unit| !is_library && declares(&unit.text))?;
                Some(Location { file: unit.path.clone(), line: line.parse().ok()? })
            })
        };
        let (own, in_test) = (find(&self.assembly.students), find(&self.suite.files));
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
