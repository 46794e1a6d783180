//! A Kattis problem package, in the legacy form or that of 2025.

use std::path::{Path, PathBuf};

use anyhow::Result;
use toml_edit::{Array, InlineTable};
use yaml_rust2::{Yaml, YamlLoader};

use super::disk::{self, entries, files_below, read_text, unreadable};
use super::exercise::{Exercise, ImportedCase};
use crate::model::BadInput;
use crate::source::Language;

const GROUPS: [&str; 2] = ["sample", "secret"];
const VALIDATOR: &str = "validator";
/// Kattis counts no steps, and its time limits are for a JVM that we would otherwise hold to 3 seconds.
const STEPS: i64 = 100_000_000_000;
const USUAL_SECONDS: f64 = 3.0;
const MOST_MEMORY_MB: i64 = 1024;

pub fn is_package(root: &Path) -> bool {
    GROUPS.iter().any(|group| root.join("data").join(group).is_dir())
}

pub fn read(root: &Path, exercise: &mut Exercise) -> Result<()> {
    let problem = yaml(&root.join("problem.yaml"))?;
    let kinds = [words(&problem["validation"]), words(&problem["type"])].concat();
    if let Some(kind) = kinds.iter().find(|kind| ["multi-pass", "submit-answer"].contains(&kind.as_str())) {
        return Err(BadInput::error(format!("the problem is of the type {kind}, which --from cannot take")));
    }
    if kinds.iter().any(|kind| kind == "scoring" || kind == "score") {
        exercise
            .warnings
            .push("the package's own scoring is not taken; each secret case is worth 1 point".to_owned());
    }
    let name = &problem["name"];
    let first_language = name.as_hash().and_then(|names| names.values().next()?.as_str());
    exercise.title = name.as_str().or(name["en"].as_str()).or(first_language).map(str::to_owned);
    exercise.take_statement(
        root,
        &["statement/problem.en.md", "problem_statement/problem.en.md", "problem_statement/problem.md"],
    );
    set_limits(root, &problem, exercise)?;
    take_programs(root, exercise);
    let is_interactive = kinds.iter().any(|kind| kind == "interactive");
    let has_validator = take_validator(root, kinds.iter().any(|kind| kind == "custom"), exercise)?;
    if is_interactive && !has_validator {
        return Err(BadInput::error("the problem is interactive, but the package has no output validator"));
    }
    let group = Group {
        flags: words(&problem["validator_flags"]),
        has_validator,
        is_interactive,
        ..Group::default()
    };
    let group = group.entered(&root.join("data"))?;
    for name in GROUPS {
        group.add_cases(&root.join("data").join(name), name, exercise)?;
    }
    if exercise.cases.is_empty() {
        return Err(BadInput::error(
            "the package has no case: no .in file is under data/sample or data/secret",
        ));
    }
    if exercise.cases.iter().all(|case| !case.is_hidden) {
        exercise.cases.iter_mut().for_each(|case| case.points = 1.0);
    }
    Ok(())
}

/// What a folder of cases inherits.
#[derive(Clone, Default)]
struct Group {
    flags: Vec<String>,
    own_flags: Vec<String>,
    args: Vec<String>,
    has_validator: bool,
    is_interactive: bool,
}

impl Group {
    fn entered(&self, folder: &Path) -> Result<Self> {
        Ok(self
            .amended(&yaml(&folder.join("testdata.yaml"))?)
            .amended(&yaml(&folder.join("test_group.yaml"))?))
    }

    fn amended(&self, settings: &Yaml) -> Self {
        let given = |key: &str| Some(&settings[key]).filter(|own| !own.is_badvalue()).map(words);
        let own_flags = given("output_validator_args").or(given("output_validator_flags"));
        let (own_flags, args) =
            (own_flags.unwrap_or(self.own_flags.clone()), given("args").unwrap_or(self.args.clone()));
        Self { own_flags, args, ..self.clone() }
    }

    fn add_cases(&self, folder: &Path, name: &str, exercise: &mut Exercise) -> Result<()> {
        let group = self.entered(folder)?;
        for path in entries(folder) {
            let own_name = format!("{name}-{}", path.file_stem().unwrap_or_default().display());
            match path.extension().and_then(|own| own.to_str()) {
                Some("files") => exercise.data.push(path),
                _ if path.is_dir() => group.add_cases(&path, &own_name, exercise)?,
                Some("in") => {
                    let settings = yaml(&path.with_extension("yaml"))?;
                    let (group, is_hidden) = (group.amended(&settings), name.starts_with("secret"));
                    let hint = settings["hint"]
                        .as_str()
                        .map(str::to_owned)
                        .or(read_text(&path.with_extension("hint")).ok());
                    exercise.cases.push(ImportedCase {
                        name: own_name,
                        title: None,
                        hint: hint.map(|hint| hint.trim().to_owned()),
                        stdin: disk::read(&path)?,
                        output: Some(read_text(&path.with_extension("ans"))?),
                        compare: group.compare(&path)?,
                        args: group.args,
                        points: if is_hidden { 1.0 } else { 0.0 },
                        is_hidden,
                    });
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn compare(&self, case: &Path) -> Result<InlineTable> {
        let flags = [&self.flags[..], &self.own_flags].concat();
        if self.has_validator {
            let mut compare = InlineTable::from_iter([("by", "validator"), ("validator", VALIDATOR)]);
            compare.extend((!flags.is_empty()).then(|| ("flags", Array::from_iter(&flags))));
            compare.extend(self.is_interactive.then_some(("interactive", true)));
            return Ok(compare);
        }
        let has = |flag: &str| flags.iter().any(|own| own == flag);
        let mut compare = InlineTable::from_iter([("by", "tokens")]);
        for (key, flag) in
            [("tolerance", "float_absolute_tolerance"), ("relative-tolerance", "float_relative_tolerance")]
        {
            if let Some(at) = flags.iter().rposition(|own| own == flag || own == "float_tolerance") {
                let number = flags.get(at + 1).and_then(|own| own.parse::<f64>().ok());
                let lack = || {
                    BadInput::error(format!("{} needs a number after it, for {}", flags[at], case.display()))
                };
                compare.insert(key, number.ok_or_else(lack)?.into());
            }
        }
        if has("space_change_sensitive") && compare.len() == 1 {
            compare.insert("by", "lines".into());
        }
        if has("case_sensitive") || has("space_change_sensitive") {
            compare.insert("case-sensitive", has("case_sensitive").into());
        }
        Ok(compare)
    }
}

fn set_limits(root: &Path, problem: &Yaml, exercise: &mut Exercise) -> Result<()> {
    let limit = |key: &str| {
        let written = words(&problem["limits"][key]).join(" ");
        let number = written.parse().ok().filter(|number| (f64::MIN_POSITIVE..1e9).contains(number));
        match number {
            None if !written.is_empty() => Err(BadInput::error(format!(
                "problem.yaml gives `{written}` for the limit `{key}`; write only a number, such as 2"
            ))),
            number => Ok(number),
        }
    };
    let stored = read_text(&root.join(".timelimit")).ok().and_then(|text| text.trim().parse().ok());
    let seconds = limit("time_limit")?.or(stored).map_or(USUAL_SECONDS, |own| USUAL_SECONDS.max(own * 2.0));
    let memory = limit("memory")?.map_or(MOST_MEMORY_MB, |own| MOST_MEMORY_MB.min(own.ceil() as i64));
    let output = limit("output")?.map_or(8, |own| own.ceil() as i64).min(16) * 1024;
    let limits = [
        ("steps", STEPS.into()),
        ("cpu-seconds", seconds.into()),
        ("wall-seconds", (seconds * 10.0).into()),
        ("memory-mb", memory.into()),
        ("output-kb", output.into()),
    ];
    exercise.settings.extend(limits.map(|(key, limit)| ("limits", key, limit)));
    Ok(())
}

/// An accepted submission becomes the solution, one in Java if there is any.
fn take_programs(root: &Path, exercise: &mut Exercise) {
    let language = |path: &PathBuf| {
        let within = files_below(path);
        within.iter().map(String::as_str).chain(path.to_str()).find_map(Language::of)
    };
    let accepted =
        entries(&root.join("submissions/accepted")).into_iter().filter(|path| language(path).is_some());
    if exercise.solution.is_empty() {
        exercise.solution.extend(accepted.min_by_key(|path| language(path) != Some(Language::Java)));
    }
    exercise.file = Some("Main.java".to_owned());
    exercise.given.extend(Some(root.join("include/java")).filter(|path| path.is_dir()));
    if exercise.given.is_empty() {
        exercise.aliases = ["main.py", "main.c", "main.cpp"].map(str::to_owned).into();
    }
}

fn take_validator(root: &Path, is_custom: bool, exercise: &mut Exercise) -> Result<bool> {
    let mut programs = entries(&root.join("output_validators"));
    programs.retain(|_| is_custom);
    programs.extend(Some(root.join("output_validator")).filter(|path| path.is_dir()));
    match &programs[..] {
        [] if is_custom => {
            return Err(BadInput::error(
                "problem.yaml asks for a custom validator, but output_validators has none",
            ));
        }
        [] => return Ok(false),
        [only] if only.is_dir() => exercise.copy_folder(only, VALIDATOR)?,
        [_] => exercise.copy_folder(&root.join("output_validators"), VALIDATOR)?,
        _ => return Err(BadInput::error("the package has several output validators; leave it one")),
    }
    Ok(true)
}

/// A file that is not there has no keys.
fn yaml(path: &Path) -> Result<Yaml> {
    if !path.is_file() {
        return Ok(Yaml::Null);
    }
    let documents = YamlLoader::load_from_str(&read_text(path)?).map_err(|error| unreadable(path, error))?;
    Ok(documents.into_iter().next().unwrap_or(Yaml::Null))
}

/// A list's items, or a string's words.
fn words(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::Array(items) => items
            .iter()
            .flat_map(|item| item.as_str().map_or_else(|| words(item), |own| vec![own.to_owned()]))
            .collect(),
        Yaml::String(text) | Yaml::Real(text) => text.split_whitespace().map(str::to_owned).collect(),
        Yaml::Integer(number) => vec![number.to_string()],
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limits(written: &str) -> Result<Vec<String>> {
        let problem = YamlLoader::load_from_str(&format!("limits: {{{written}}}"))?.remove(0);
        let mut exercise = Exercise::default();
        set_limits(tempfile::tempdir()?.path(), &problem, &mut exercise)?;
        Ok(exercise.settings[1..].iter().map(|(_, _, limit)| limit.to_string()).collect())
    }

    #[test]
    fn a_limit_may_be_quoted_and_one_that_is_no_number_is_refused() {
        for written in
            ["time_limit: 2.5, memory: 512, output: 2", "time_limit: '2.5', memory: '512', output: 2.0"]
        {
            assert_eq!(limits(written).unwrap(), ["5.0", "50.0", "512", "2048"]);
        }
        assert_eq!(limits("").unwrap(), ["3.0", "30.0", "1024", "8192"]);
        assert!(
            limits("memory: 512 MB").unwrap_err().to_string().contains("`512 MB` for the limit `memory`")
        );
    }
}
