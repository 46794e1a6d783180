//! Turning the manifest's `[junit]`, and its checks with a `test`, into what is run.

use anyhow::Result;

use super::discovery::{found, on_solution};
use super::grading::{TestCheck, grade};
use super::jars;
use super::suite::Suite;
use super::test::Test;
use crate::assignment::{Lab, Sheet, Task};
use crate::intake::first_few;
use crate::kinds::kind::{CheckKind, Checks, NewCheck, Recording, Spec};
use crate::manifest::folder::SOLUTION;
use crate::manifest::schema::Definition;
use crate::manifest::toml_path::TomlPath;
use crate::manifest::{Entry, schema};
use crate::model::count;

pub const KIND: CheckKind = CheckKind {
    description: "a check with a `test`",
    marks: &["test"],
    keys: &[],
    entry: Entry::Class,
    is_java_only: true,
    rules_on_ends: false,
    open: |definition, spec, top| Ok(Box::new(Tests::open(definition, spec, top)?)),
};

/// A grader's JUnit files, and the checks on their tests.
pub struct Tests {
    pub suite: Suite,
    pub checks: Vec<TestCheck>,
    runs_disabled: bool,
    in_order: bool,
    left_out: Vec<String>,
    /// Where `[junit]` is.
    toml_path: TomlPath,
}

impl Tests {
    fn open(definition: &Definition, spec: &mut Spec, top: &TomlPath) -> Result<Self> {
        let (junit, toml_path) = (&definition.junit, top.at("junit"));
        let mut suite = Suite::read(&junit.files, &spec.folder, &toml_path.at("files"))?;
        let program = &mut spec.manifest.program;
        suite.has_course_jars = !program.class_path.is_empty();
        program.class_path =
            jars::listed(&program.class_path, &spec.folder, &top.at("program").at("class-path"))?;
        if !suite.files.is_empty() {
            let source: String = suite.files.iter().map(|file| file.text.as_str()).collect();
            suite.versions = jars::complete(&mut program.class_path, &source)?;
        }
        program.tested = suite.called();
        let file_name =
            |test: &Test| suite.files[test.declared.0].path.rsplit('/').next().unwrap_or_default().to_owned();
        program.tests = suite.tests.iter().map(|test| (file_name(test), test.method.clone())).collect();
        let mut left_out = Vec::new();
        for (at, name) in junit.left_out.iter().enumerate() {
            match suite.find(name, &toml_path.at("left-out").at(at)) {
                Ok(test) => left_out.push(test.name()),
                // The students' copy lacks a file whose tests are all hidden.
                Err(_) if spec.is_exported => {}
                Err(error) => return Err(error),
            }
        }
        let (runs_disabled, in_order) = (junit.run_disabled, junit.in_order);
        Ok(Self { suite, checks: Vec::new(), runs_disabled, in_order, left_out, toml_path })
    }

    /// Whether no check names the test, and `left-out` does not either.
    fn lacks(&self, test: &Test) -> bool {
        let name = test.name();
        !self.left_out.contains(&name) && self.checks.iter().all(|check| check.test.name() != name)
    }

    /// The names of those of these tests that it lacks, and that are disabled or not.
    fn lacking(&self, tests: &[Test], is_disabled: bool) -> Vec<String> {
        tests
            .iter()
            .filter(|test| test.is_disabled == is_disabled && self.lacks(test))
            .map(Test::name)
            .collect()
    }
}

impl Checks for Tests {
    fn add(&mut self, check: &NewCheck<'_>, _spec: &Spec) -> Result<String> {
        let name = check.written.test.as_deref().unwrap_or_default();
        let test = self.suite.find(name, &check.toml_path.at("test"))?;
        let title = test.title.clone().unwrap_or_else(|| format!("passes the test {}", test.name()));
        self.checks.push(TestCheck { id: check.id.to_owned(), is_hidden: check.written.hidden, test });
        Ok(title)
    }

    /// A check for each test that none names.
    fn implied(&self) -> Vec<(schema::CheckTable, TomlPath)> {
        let is_due = |test: &&Test| self.lacks(test) && (self.runs_disabled || !test.is_disabled);
        let checks = self.suite.tests.iter().filter(is_due).map(|test| schema::CheckTable {
            id: self.suite.short_name(test),
            test: Some(test.name()),
            points: test.points,
            hidden: test.is_hidden,
            ..Default::default()
        });
        checks.map(|check| (check, self.toml_path.clone())).collect()
    }

    /// Tests have no snapshots, but this is when JUnit can be asked for any that would go unrun.
    fn record(&self, spec: &Spec, recording: &mut Recording<'_>) -> Result<()> {
        if !spec.folder.path(SOLUTION).is_dir() {
            return Ok(());
        }
        let tests = on_solution(&self.suite, spec, recording.workshop, found)?;
        let (disabled, unchecked) = (self.lacking(&tests, true), self.lacking(&tests, false));
        if !disabled.is_empty() {
            recording.warnings.push(format!(
                "left out as disabled, {} of {}: {}. To run them, give `new` --run-disabled, or set \
                 run-disabled = true under [junit]",
                disabled.len(),
                count(tests.len(), "test"),
                disabled.join(", ")
            ));
        }
        let advice = |name| {
            format!("JUnit finds the test {name}, which no check runs; add one with test = \"{name}\"")
        };
        recording.warnings.extend(unchecked.iter().map(advice));
        Ok(())
    }

    fn files(&self) -> Vec<String> {
        self.suite.files.iter().map(|file| file.path.clone()).collect()
    }

    fn grade(&self, _spec: &Spec, task: &Task<'_>, _lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let disabled = self.lacking(&self.suite.tests, true);
        if !disabled.is_empty() {
            sheet.note(format!("Disabled tests were not run: {}.", first_few(&disabled)));
        }
        grade(&self.suite, &self.checks, self.in_order, task, sheet)
    }
}
