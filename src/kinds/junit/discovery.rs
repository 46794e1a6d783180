//! Asking JUnit which tests there are, and trying each on the solution.

use anyhow::Result;

use super::assembly::Assembly;
use super::declared::Declared;
use super::running::{TestRun, drive, texts};
use super::suite::Suite;
use super::test::Test;
use crate::assignment::{Lab, Task, Workshop, explain};
use crate::kinds::kind::Spec;
use crate::kinds::solution;
use crate::model::{BadInput, Seed, Value};
use crate::source::Outline;

/// What JUnit 4 calls the one test of a class that it cannot run.
const INVALID: &str = "initializationError";

pub struct Discovered {
    /// Those that JUnit runs, in the order of the source.
    pub tests: Vec<Test>,
    /// Those that look like tests, but that JUnit does not run to their end on the solution.
    pub skipped: Vec<Test>,
    /// Whether the solution passes some test only after the earlier ones of its class.
    pub needs_order: bool,
    /// Whether the solution met a limit.
    pub met_limit: bool,
}

pub fn discover(
    suite: &Suite,
    spec: &Spec,
    workshop: &dyn Workshop,
    runs_disabled: bool,
) -> Result<Discovered> {
    on_solution(suite, spec, workshop, |assembly, lab| tried(assembly, lab, runs_disabled))
}

/// Compiles the tests with the solution, and does something with them.
pub fn on_solution<T>(
    suite: &Suite,
    spec: &Spec,
    workshop: &dyn Workshop,
    action: impl FnOnce(&Assembly<'_>, &mut dyn Lab) -> Result<T>,
) -> Result<T> {
    let work = solution::work(spec)?;
    let task = Task { manifest: &spec.manifest, work: &work, seed: Seed::DEFAULT, workshop };
    let (assembly, mut lab) = Assembly::fit(suite, &task)?.map_err(|error| solution::refusal(&[error]))?;
    action(&assembly, lab.as_mut())
}

fn tried(assembly: &Assembly<'_>, lab: &mut dyn Lab, runs_disabled: bool) -> Result<Discovered> {
    let (suite, mut tests) = (assembly.suite, found(assembly, lab)?);
    // What does not compile is not found, and fails on the solution with the compiler's words.
    let unfound = suite.tests.iter().filter(|test| tests.iter().all(|own| own.name() != test.name()));
    tests.extend(unfound.cloned().collect::<Vec<_>>());
    let position = |test: &Test| suite.tests.iter().position(|own| own.name() == test.name());
    tests.sort_by_cached_key(|test| (test.file, position(test).unwrap_or(usize::MAX), test.name()));

    let mut discovered =
        Discovered { tests: Vec::new(), skipped: Vec::new(), needs_order: false, met_limit: false };
    for test in tests {
        let mut is_skipped = false;
        if !discovered.met_limit && (runs_disabled || !test.is_disabled) {
            let (run, name) = (TestRun { assembly, test: &test }, suite.short_name(&test));
            let alone = run.alone(&name, lab)?;
            discovered.needs_order = discovered.needs_order || run.needs_order(&alone, &name, lab)?;
            (discovered.met_limit, is_skipped) = (alone.met_limit(), alone.is_skipped);
        }
        if is_skipped { &mut discovered.skipped } else { &mut discovered.tests }.push(test);
    }
    Ok(discovered)
}

/// The tests that JUnit finds in the classes that were compiled.
pub fn found(assembly: &Assembly<'_>, lab: &mut dyn Lab) -> Result<Vec<Test>> {
    let (suite, mut tests) = (assembly.suite, Vec::<Test>::new());
    let declared = Declared::of(&suite.files);
    for (file, unit) in suite.files.iter().enumerate() {
        for top in Outline::of(&unit.text).top_level_types() {
            let class = assembly.class(file, &top.name);
            if lab.classes().iter().all(|compiled| compiled.name != class) {
                continue;
            }
            lab.open(&assembly.task.case("discovery"))?;
            for version in &suite.versions {
                let done = drive(lab, *version, "find", vec![Value::Text(class.clone())])?;
                if let Some(finding) = explain(&done.run) {
                    let why = finding.message();
                    return Err(BadInput::error(format!(
                        "JUnit cannot list the tests of {}: {why}",
                        top.name
                    )));
                }
                for row in done.value.as_array().unwrap_or_default() {
                    let [path, title, points, visibility, off] = texts(row)[..] else { continue };
                    let name = format!("{}.{path}", top.name);
                    let is_new = !path.ends_with(INVALID) && tests.iter().all(|test| test.name() != name);
                    let test = declared.named(&name).filter(|_| is_new);
                    let test = test.map(|test| Test { is_disabled: !off.is_empty(), ..test });
                    tests.extend(test.map(|test| test.annotated(title, points, visibility)));
                }
            }
        }
    }
    Ok(tests)
}
