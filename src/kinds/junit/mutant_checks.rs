//! The checks on a student's own tests: that they pass on the course's source, and fail on each mutant.

use anyhow::{Result, bail};

use super::jars;
use super::mutant::{Mutant, mutants};
use super::own_tests::{Catch, OwnTests};
use crate::assignment::{Lab, Sheet, Task};
use crate::kinds::hidden::is_concealed;
use crate::kinds::kind::{CheckKind, Checks, NewCheck, Spec};
use crate::manifest::Entry;
use crate::model::{Finding, Verdict};

/// Students may write their tests for either JUnit.
const EITHER_JUNIT: &str = "org.junit.Test org.junit.jupiter";

pub const MUTANT_KIND: CheckKind = CheckKind {
    description: "a check on the student's own tests",
    marks: &["mutant", "own-tests-pass"],
    keys: &[],
    entry: Entry::Class,
    is_java_only: true,
    rules_on_ends: false,
    open: |_, _, _| Ok(Box::new(MutantChecks::default())),
};

#[derive(Default)]
pub struct MutantChecks {
    /// Every mutant of the given source, once a check has named one.
    all: Vec<Mutant>,
    checks: Vec<MutantCheck>,
}

struct MutantCheck {
    id: String,
    is_hidden: bool,
    /// `None` for the check that the tests pass on the given source.
    mutant: Option<Mutant>,
}

impl MutantChecks {
    /// Whether the file is the faulty source of a hidden check.
    pub fn hides(&self, file: &str) -> bool {
        self.checks
            .iter()
            .any(|check| check.is_hidden && check.mutant.as_ref().is_some_and(|own| own.key == file))
    }
}

impl Checks for MutantChecks {
    fn add(&mut self, check: &NewCheck<'_>, spec: &Spec) -> Result<String> {
        let (given, written) = (&spec.manifest.program.given_files, check.written);
        check
            .toml_path
            .require(!given.is_empty(), "name the source that students test as `given` under [program]")?;
        let message = "a check has either a `mutant` or `own-tests-pass = true`";
        check.toml_path.require(written.mutant.is_some() != written.own_tests_pass, message)?;
        if self.all.is_empty() {
            self.all = mutants(given);
        }
        let named =
            |key: &String| Mutant::named(key, &self.all, given, &spec.folder, &check.toml_path.at("mutant"));
        let mutant = written.mutant.as_ref().map(named).transpose()?;
        let title =
            mutant.as_ref().map_or("has tests, and a right program passes them all".to_owned(), |mutant| {
                format!("catches a fault in {}", mutant.within)
            });
        self.checks.push(MutantCheck { id: check.id.to_owned(), is_hidden: written.hidden, mutant });
        Ok(title)
    }

    fn finish(&mut self, spec: &mut Spec) -> Result<()> {
        self.all = Vec::new();
        jars::complete(&mut spec.manifest.program.class_path, EITHER_JUNIT).map(drop)
    }

    fn files(&self) -> Vec<String> {
        let mutants = self.checks.iter().filter_map(|check| check.mutant.as_ref());
        mutants.map(|mutant| mutant.key.clone()).filter(|key| key.ends_with(".java")).collect()
    }

    fn grade(&self, _spec: &Spec, task: &Task<'_>, _lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let mut tests = OwnTests::try_out(task)?;
        if let Some(error) = tests.error.take() {
            sheet.fail("compiles", error);
        }
        let may_have_more = tests.unsound.iter().any(|verdict| matches!(verdict, Verdict::Doubtful(_)));
        for MutantCheck { id, is_hidden, mutant } in &self.checks {
            let Some(mutant) = mutant else {
                if tests.sound.is_empty() && tests.unsound.is_empty() {
                    sheet.fail(id, Finding::new("there is no test that JUnit runs"));
                } else {
                    sheet.pass(id);
                }
                for verdict in &tests.unsound {
                    match verdict {
                        Verdict::Right => {}
                        Verdict::Wrong(finding) => sheet.fail(id, finding.clone()),
                        Verdict::Doubtful(finding) => sheet.review(id, finding.clone()),
                    }
                }
                continue;
            };
            let missed = Finding::new(format!("no test tells a faulty {} from a right one", mutant.within));
            let is_shown = !is_concealed(*is_hidden, task) && !mutant.key.ends_with(".java");
            let missed =
                if is_shown { missed.detail(format!("the fault is {}", mutant.key)) } else { missed };
            match if tests.sound.is_empty() { Catch::Missed } else { tests.catch(mutant)? } {
                Catch::Caught => sheet.pass(id),
                Catch::Missed if !may_have_more => sheet.fail(id, missed),
                Catch::Missed | Catch::Perhaps => sheet
                    .review(id, Finding::new("a test ran out of time, perhaps because the machine was busy")),
                Catch::Refused => bail!("the mutant `{}` does not compile", mutant.key),
            }
        }
        sheet.count_usage(tests.usage);
        Ok(())
    }
}
