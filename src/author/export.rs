//! The students' copy of a grader. It holds only what is known to be theirs to see.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use toml::{Table, Value};

use crate::engine::Engine;
use crate::kinds::junit::{MutantChecks, Test, Tests};
use crate::kinds::oracle;
use crate::kinds::output::cases::Outputs;
use crate::kinds::plan::Plan;
use crate::kinds::snapshots::Snapshots;
use crate::manifest::folder::{Folder, HARMLESS, MANIFEST, ORACLE, PROGRAMS, SNAPSHOTS, SOLUTION, VERDICTS};
use crate::manifest::names::full_id;
use crate::model::BadInput;
use crate::source::Outline;

const HEADING: &str = "# The students' copy of a grader, made by `fairmark export`.\n";
/// What `verify` reads, all of which gives the answer away.
const STAFF_ONLY: [&str; 4] = [SOLUTION, PROGRAMS, VERDICTS, HARMLESS];

pub struct Export {
    /// The contents of each file, by its path in the copy.
    pub files: BTreeMap<String, Vec<u8>>,
    /// The files of an earlier export to the same place, which this one replaces.
    pub earlier: Vec<String>,
    pub hidden_cases: usize,
    pub hidden_checks: usize,
    pub warnings: Vec<String>,
}

/// The students' copy of the grader in `path`, which is to be written to `out`.
pub fn export(path: &Path, out: &Path) -> Result<Export> {
    let mut plan = Plan::read(Folder::on_disk(path, path))?;
    let mut snapshots = Snapshots::read(&plan.spec.folder)?;
    plan.accept(&snapshots)?;
    let outputs: &Outputs = plan.of_kind();
    let hidden_checks = plan.hidden_checks();
    let (hidden, shown): (Vec<_>, Vec<_>) = outputs.cases.iter().partition(|case| case.is_hidden);
    let shown_runs: Vec<String> = shown.iter().flat_map(|case| case.run_names()).collect();
    snapshots.runs.retain(|snapshot| shown_runs.contains(&snapshot.name));
    snapshots.methods.retain(|own| !hidden_checks.contains(&full_id(&plan.spec.manifest.id, &own.check)));

    let mut files = BTreeMap::new();
    for file in plan.files().into_iter().filter(|file| !is_withheld(&plan, file, &hidden_checks)) {
        files.extend(plan.spec.folder.bytes(&file)?.map(|bytes| (file, bytes)));
    }
    let tests = shown_tests(plan.of_kind());
    files.extend(tests.iter().map(|(path, text)| (path.clone(), text.clone().into_bytes())));
    files.insert(MANIFEST.to_owned(), manifest(&plan, &hidden_checks, &tests)?.into_bytes());
    files.insert(SNAPSHOTS.to_owned(), snapshots.text()?.into_bytes());

    let validators = outputs.checks.iter().filter(|check| !hidden_checks.contains(&check.id));
    let mut validators = validators.filter_map(|check| check.comparison.validator());
    let warning = validators.next().map(|(path, _)| {
        format!("students can read the validator {path}; if it gives the answer away, mark its check hidden")
    });
    let mut warnings: Vec<String> = warning.into_iter().collect();
    let methods = plan.oracle_methods();
    if !methods.is_empty() {
        files.insert(ORACLE.to_owned(), oracle::exported(&plan.spec, &methods, &Engine::new(1)?)?);
        warnings.push(format!(
            "{ORACLE} holds the solution's `{}`, compiled, and what that calls; if a decompiler would give the \
             answer away, mark the check hidden",
            methods.join("`, `")
        ));
    }
    Ok(Export {
        files,
        earlier: earlier_files(out)?,
        hidden_cases: hidden.iter().flat_map(|case| case.run_names()).count(),
        hidden_checks: hidden_checks.len(),
        warnings,
    })
}

/// Whether a file stays behind, even if it lies in a folder that is copied.
fn is_withheld(plan: &Plan, file: &str, hidden_checks: &[String]) -> bool {
    let (outputs, junit): (&Outputs, &Tests) = (plan.of_kind(), plan.of_kind());
    let validators = outputs.checks.iter().filter_map(|check| {
        let (path, files) = check.comparison.validator()?;
        Some((path, files, hidden_checks.contains(&check.id)))
    });
    let cases = outputs.cases.iter().filter(|case| case.input_files.iter().any(|own| own == file));
    // Whether each case and check that names the file is hidden; if none does, each whose validator it lies beside.
    let mut users: Vec<bool> = cases.map(|case| case.is_hidden).collect();
    users.extend(validators.clone().filter(|(path, ..)| *path == file).map(|(.., is_hidden)| is_hidden));
    if users.is_empty() {
        let beside = validators.filter(|(_, files, _)| files.iter().any(|own| own == file));
        users.extend(beside.map(|(.., is_hidden)| is_hidden));
    }
    STAFF_ONLY.contains(&file.split('/').next().unwrap_or_default())
        || junit.suite.files.iter().any(|test| test.path == file)
        || plan.of_kind::<MutantChecks>().hides(file)
        || (!users.is_empty() && !users.contains(&false))
}

/// The test files without their hidden tests. One that is left with none goes, unless another uses it.
fn shown_tests(junit: &Tests) -> BTreeMap<String, String> {
    let (hidden, shown): (Vec<_>, Vec<_>) = junit.checks.iter().partition(|check| check.is_hidden);
    let is_needed = |test: &Test| shown.iter().any(|check| check.test.declared == test.declared);
    let cut: Vec<_> = hidden.iter().map(|check| &check.test).filter(|test| !is_needed(test)).collect();
    let texts: Vec<String> =
        (0..junit.suite.files.len()).map(|file| junit.suite.without(file, &cut)).collect();
    let mut kept: Vec<usize> =
        (0..texts.len()).filter(|file| shown.iter().any(|check| check.test.file == *file)).collect();
    let is_used_by = |file: usize, user: &usize| {
        let names = &Outline::of(&texts[*user]).identifiers;
        Outline::of(&texts[file]).top_level_types().any(|class| names.contains(&class.name))
    };
    while let Some(file) =
        (0..texts.len()).find(|file| !kept.contains(file) && kept.iter().any(|user| is_used_by(*file, user)))
    {
        kept.push(file);
    }
    kept.into_iter().map(|file| (junit.suite.files[file].path.clone(), texts[file].clone())).collect()
}

/// The manifest without what is hidden. Its comments go too, since they were written for staff.
fn manifest(plan: &Plan, hidden_checks: &[String], tests: &BTreeMap<String, String>) -> Result<String> {
    let (outputs, junit): (&Outputs, &Tests) = (plan.of_kind(), plan.of_kind());
    let mut table: Table = plan.spec.folder.manifest()?.parse()?;
    let is_shown = |name: Option<&str>| {
        outputs.cases.iter().any(|case| Some(&*case.listed_as) == name && !case.is_hidden)
    };
    if let Some(Value::Array(cases)) = table.get_mut("case") {
        cases.retain(|case| is_shown(case.get("name").and_then(Value::as_str)));
    }
    if let Some(Value::Array(checks)) = table.get_mut("check") {
        let id = |check: &Value| {
            full_id(&plan.spec.manifest.id, check.get("id").and_then(Value::as_str).unwrap_or_default())
        };
        checks.retain(|check| !hidden_checks.contains(&id(check)));
        for cases in checks.iter_mut().filter_map(|check| check.get_mut("cases")?.as_array_mut()) {
            cases.retain(|name| is_shown(name.as_str()));
        }
    }
    if let Some(Value::Table(written)) = table.get_mut("junit") {
        let kept =
            junit.suite.files.iter().map(|file| file.path.clone()).filter(|path| tests.contains_key(path));
        written.insert("files".to_owned(), kept.collect::<Vec<_>>().into());
    }
    table.retain(|_, value| value.as_array().is_none_or(|entries| !entries.is_empty()));
    table.insert("exported".to_owned(), true.into());
    Ok(HEADING.to_owned() + &toml::to_string(&table)?)
}

fn earlier_files(out: &Path) -> Result<Vec<String>> {
    if !out.join(MANIFEST).exists() {
        return Ok(Vec::new());
    }
    match Plan::read(Folder::on_disk(out, out)) {
        Ok(earlier) if earlier.spec.is_exported => Ok(earlier.files()),
        _ => Err(BadInput::error(format!(
            "{} holds a grader that is not an intact students' copy; export to another folder",
            out.display()
        ))),
    }
}
