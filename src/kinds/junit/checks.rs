//! Turning the manifest's `[junit]`, and its checks with a `test`, into what is run.

use anyhow::Result;

use super::{Suite, TestCheck, Tests, class_path, grade};
use crate::assignment::{Lab, Sheet, Task};
use crate::kinds::kind::{CheckKind, Checks, NewCheck, Spec};
use crate::manifest::toml_path::TomlPath;
use crate::manifest::{Entry, schema};

pub const KIND: CheckKind = CheckKind {
    description: "a check with a `test`",
    marks: &["test"],
    keys: &[],
    entry: Entry::Class,
    is_java_only: true,
    rules_on_ends: false,
    open: |definition, spec, top| {
        let suite = Suite::read(&definition.junit.files, &spec.folder, &top.at("junit").at("files"))?;
        let program = &mut spec.manifest.program;
        program.class_path =
            class_path(&program.class_path, &suite, &spec.folder, &top.at("program").at("class-path"))?;
        program.tested = suite.called();
        Ok(Box::new(Tests { suite, checks: Vec::new(), toml_path: top.at("junit") }))
    },
};

impl Checks for Tests {
    fn add(&mut self, check: &NewCheck<'_>, _spec: &Spec) -> Result<String> {
        let name = check.written.test.as_deref().unwrap_or_default();
        let test = self.suite.find(name, &check.toml_path.at("test"))?;
        let title = format!("passes the test {}", test.name());
        self.checks.push(TestCheck { id: check.id.to_owned(), is_hidden: check.written.hidden, test });
        Ok(title)
    }

    /// A check for each test that none names.
    fn implied(&self) -> Vec<(schema::Check, TomlPath)> {
        let unused =
            self.suite.tests.iter().filter(|test| self.checks.iter().all(|check| check.test != **test));
        let checks = unused.map(|test| schema::Check {
            id: self.suite.short_name(test),
            test: Some(test.name()),
            ..Default::default()
        });
        checks.map(|check| (check, self.toml_path.clone())).collect()
    }

    fn files(&self) -> Vec<String> {
        self.suite.files.iter().map(|file| file.path.clone()).collect()
    }

    fn grade(&self, _spec: &Spec, task: &Task<'_>, _lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        grade(self, task, sheet)
    }
}
