//! GitHub Classroom's `autograding.json`. Its commands are read for what they run, and never run.

use std::path::{Path, PathBuf};

use anyhow::Result;
use regex::Regex;
use serde::Deserialize;
use toml_edit::InlineTable;

use super::disk::{self, entries, files_below, has_extension, read_text, unreadable};
use super::exercise::{Exercise, ImportedCase};
use super::project;
use crate::model::{BadInput, Points};
use crate::source::{Language, Outline};

const PLACE: &str = ".github/classroom/autograding.json";

#[derive(Deserialize)]
struct Autograding {
    tests: Vec<AutogradingStep>,
}

#[derive(Deserialize)]
struct AutogradingStep {
    name: String,
    run: String,
    input: Option<String>,
    output: Option<String>,
    comparison: Option<String>,
    /// A number, or a number in a string.
    points: Option<serde_json::Value>,
}

impl AutogradingStep {
    fn points(&self) -> Result<Option<f64>> {
        let written =
            self.points.as_ref().map(|own| own.as_str().map_or_else(|| own.to_string(), str::to_owned));
        let points =
            written.filter(|own| !own.trim().is_empty()).map(|own| own.parse::<Points>()).transpose();
        Ok(points
            .map_err(|why| BadInput::error(format!("in the step `{}`, {why}", self.name)))?
            .map(f64::from))
    }
}

/// What a step's command runs.
#[derive(Debug, PartialEq)]
enum StepCommand {
    /// The tests whose names fit any of these patterns.
    Tests(Vec<String>),
    /// A program with arguments, and its file if the command tells that.
    Program(Option<String>, Vec<String>),
}

/// The file, and the repository that it is for.
pub fn find(path: &Path) -> Option<(PathBuf, PathBuf)> {
    let file = std::path::absolute(if path.is_file() { path.to_owned() } else { path.join(PLACE) }).ok()?;
    let repository = file.ancestors().nth(if file.ends_with(PLACE) { 3 } else { 1 })?.to_owned();
    file.is_file().then_some((file, repository))
}

pub fn read(file: &Path, repository: &Path, exercise: &mut Exercise) -> Result<()> {
    let autograding: Autograding =
        serde_json::from_str(&read_text(file)?).map_err(|error| unreadable(file, error))?;
    let given = autograding.tests.iter().map(AutogradingStep::points).collect::<Result<Vec<_>>>()?;
    // Classroom counts a step without points as nothing, unless no step has any.
    let usual = if given.iter().all(Option::is_none) { 1.0 } else { 0.0 };
    for (step, points) in autograding.tests.into_iter().zip(given) {
        let points = points.unwrap_or(usual);
        let output = step.output.as_deref().unwrap_or_default().replace("\r\n", "\n").trim().to_owned();
        match runs(&step.run) {
            Some(StepCommand::Tests(patterns)) => {
                exercise.test_points.push((name_pattern(&patterns)?, points))
            }
            Some(StepCommand::Program(file, _))
                if file.is_some() && exercise.file.is_some() && file != exercise.file =>
            {
                exercise.warnings.push(format!(
                    "left out `{}`, which runs another program than the tests before it",
                    step.name
                ));
            }
            Some(StepCommand::Program(file, mut args)) if !output.is_empty() => {
                exercise.file = exercise.file.take().or(file);
                let stdin = match args.iter().position(|word| word == "<").map(|at| args.split_off(at)) {
                    Some(redirect) => {
                        let typed = redirect.get(1).map_or("", String::as_str);
                        let lack =
                            || format!("`{}` reads `{typed}`, which is no file of the repository", step.name);
                        disk::read(&file_within(repository, typed).ok_or_else(|| BadInput::error(lack()))?)?
                    }
                    None => step.input.unwrap_or_default().into_bytes(),
                };
                exercise.data.extend(args.iter().filter_map(|word| file_within(repository, word)));
                let (compare, output) = comparison(step.comparison.as_deref(), output);
                let title = Some(step.name.clone());
                exercise.cases.push(ImportedCase {
                    name: step.name,
                    title,
                    args,
                    stdin,
                    output,
                    compare,
                    points,
                    ..ImportedCase::default()
                });
            }
            Some(StepCommand::Program(..)) => {
                exercise.warnings.push(format!("left out `{}`, which expects no output", step.name))
            }
            None => exercise.warnings.push(format!(
                "left out `{}`, whose command runs neither a program nor JUnit: {}",
                step.name, step.run
            )),
        }
    }
    if exercise.cases.is_empty() && exercise.test_points.is_empty() {
        return Err(BadInput::error(format!(
            "{} has no test that can be taken: {}",
            file.display(),
            exercise.warnings.join("; ")
        )));
    }
    if !exercise.test_points.is_empty() && project::is_project(repository) {
        return project::read(repository, exercise);
    }
    take_loose_files(repository, exercise)
}

/// A file outside the repository is the TA's own, and must not go into a grader that students get.
fn file_within(repository: &Path, typed: &str) -> Option<PathBuf> {
    let path = repository.join(typed);
    let is_within = path.canonicalize().ok()?.starts_with(repository.canonicalize().ok()?);
    (is_within && path.is_file()).then_some(path)
}

/// The sources and jars of a repository that has no build tool's layout.
fn take_loose_files(repository: &Path, exercise: &mut Exercise) -> Result<()> {
    let (has_tests, is_solved) = (!exercise.test_points.is_empty(), !exercise.solution.is_empty());
    for file in files_below(repository).iter().filter(|file| Language::of(file).is_some()) {
        let path = repository.join(file);
        match Outline::of(&read_text(&path)?).methods.iter().any(|method| method.is_junit()) {
            true => exercise.tests.extend(has_tests.then_some(path)),
            false => exercise.solution.extend((!is_solved).then_some(path)),
        }
    }
    if has_tests && exercise.tests.is_empty() {
        return Err(BadInput::error(format!(
            "the commands run JUnit, but {} holds no tests",
            repository.display()
        )));
    }
    let near = entries(repository).into_iter().chain(entries(&repository.join("lib")));
    exercise.jars.extend(near.filter(|path| has_extension(path, "jar")));
    exercise.take_statement(repository, &["README.md"]);
    Ok(())
}

/// How to compare, and the output to compare with. A pattern has none, and is held to the solution's.
fn comparison(kind: Option<&str>, output: String) -> (InlineTable, Option<String>) {
    let by_pattern = |pattern: String| {
        let mut compare = InlineTable::from_iter([("by", "regex"), ("pattern", &pattern)]);
        compare.insert("case-sensitive", true.into());
        compare
    };
    match kind {
        Some("exact") => (InlineTable::from_iter([("by", "lines")]), Some(output)),
        Some("regex") => (by_pattern(without_groups(&output)), None),
        _ => (by_pattern(regex::escape(&output)), Some(output)),
    }
}

/// Classroom asks only for a match, where our groups would have to capture what the solution's do.
fn without_groups(pattern: &str) -> String {
    let (mut result, mut letters, mut is_in_class) = (String::new(), pattern.chars().peekable(), false);
    while let Some(letter) = letters.next() {
        result.push(letter);
        match letter {
            '\\' => result.extend(letters.next()),
            '[' | ']' => is_in_class = letter == '[',
            '(' if !is_in_class && letters.peek() != Some(&'?') => result += "?:",
            _ => {}
        }
    }
    result
}

/// What the last of a line's commands runs.
fn runs(line: &str) -> Option<StepCommand> {
    let words = shlex::split(line.trim().lines().last()?)?;
    let command = words.rsplit(|word| word == "&&" || word.ends_with(';')).next()?;
    let (program, rest) = command.strip_prefix(&["sudo".to_owned()]).unwrap_or(command).split_first()?;
    let after = |flags: &[&str]| -> Vec<String> {
        let joined = |word: &String| {
            flags.iter().find_map(|flag| word.strip_prefix(flag)?.strip_prefix('=')).map(str::to_owned)
        };
        let apart =
            rest.windows(2).filter(|pair| flags.contains(&pair[0].as_str())).map(|pair| pair[1].clone());
        apart.chain(rest.iter().filter_map(joined)).collect()
    };
    let has =
        |names: &[&str]| rest.iter().any(|word| names.contains(&word.rsplit(':').next().unwrap_or(word)));
    let split =
        |values: Vec<String>| values.iter().flat_map(|own| shlex::split(own).unwrap_or_default()).collect();
    match program.rsplit('/').next()? {
        "gradle" | "gradlew" if has(&["run"]) => Some(StepCommand::Program(None, split(after(&["--args"])))),
        "mvn" | "mvnw" if has(&["java"]) => Some(StepCommand::Program(None, split(after(&["-Dexec.args"])))),
        "gradle" | "gradlew" | "mvn" | "mvnw" if has(&["test", "check", "build", "verify", "package"]) => {
            Some(StepCommand::Tests(after(&["--tests", "-Dtest"])))
        }
        "java" => {
            let takes_value = |word: &String| ["-cp", "-classpath", "--class-path"].contains(&word.as_str());
            let start = (0..rest.len())
                .find(|at| !rest[*at].starts_with('-') && (*at == 0 || !takes_value(&rest[at - 1])))?;
            let (main, args) = (rest[start].trim_end_matches(".java"), rest[start + 1..].to_vec());
            Some(match main.rsplit(['.', '/']).next()? {
                "JUnitCore" => StepCommand::Tests(args),
                _ if main.contains("junit") => {
                    StepCommand::Tests(after(&["-c", "--select-class", "-m", "--select-method"]))
                }
                "jar" => StepCommand::Program(None, args),
                class => StepCommand::Program(Some(format!("{class}.java")), args),
            })
        }
        "python" | "python3" => {
            let (script, args) = rest.split_first().filter(|(script, _)| script.ends_with(".py"))?;
            Some(StepCommand::Program(script.rsplit('/').next().map(str::to_owned), args.to_vec()))
        }
        name => (program.starts_with("./") && !name.ends_with(".sh") && !name.ends_with('w'))
            .then(|| StepCommand::Program(None, rest.to_vec())),
    }
}

/// What Gradle's and Maven's filters admit, as a pattern for names such as `StackTest.pops`.
fn name_pattern(filters: &[String]) -> Result<Regex> {
    let one = |filter: &str| {
        let filter = filter.replace(['#', '$'], ".").replace("()", "");
        let steps: Vec<&str> = filter.split('.').collect();
        let class =
            steps.iter().position(|step| step.trim_start_matches('*').starts_with(char::is_uppercase));
        let steps = &steps[class.unwrap_or(steps.len() - 1)..];
        format!(r"(?:^|\.)(?:{})(?:$|\.)", regex::escape(&steps.join(".")).replace(r"\*", ".*"))
    };
    let methods = |filter: &'_ str| match filter.split_once('#') {
        Some((class, methods)) => {
            methods.split('+').map(|method| one(&format!("{class}.{method}"))).collect()
        }
        None => vec![one(filter)],
    };
    let patterns: Vec<String> =
        filters.iter().flat_map(|filter| filter.split(',')).flat_map(methods).collect();
    Ok(Regex::new(&patterns.join("|"))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of steps that run `Sum` with these arguments, for these points. `own.txt` lies outside the repository.
    fn imported(steps: &[(&str, &str)]) -> Result<Exercise> {
        let home = tempfile::tempdir()?;
        let (repository, file) = (home.path().join("repository"), home.path().join("autograding.json"));
        std::fs::create_dir(&repository)?;
        std::fs::write(repository.join("in.txt"), "1 2")?;
        std::fs::write(home.path().join("own.txt"), "")?;
        let step = |(args, points): &(&str, &str)| {
            format!(r#"{{"name": "Adds", "run": "java Sum {args}", "output": "3", "points": {points}}}"#)
        };
        std::fs::write(
            &file,
            format!(r#"{{"tests": [{}]}}"#, Vec::from_iter(steps.iter().map(step)).join(",")),
        )?;
        let mut exercise = Exercise::default();
        read(&file, &repository, &mut exercise).map(|()| exercise)
    }

    fn refusal(step: (&str, &str)) -> String {
        imported(&[step]).err().unwrap().to_string()
    }

    #[test]
    fn points_are_never_made_up() {
        let points = |given: [&str; 2]| {
            Vec::from_iter(
                imported(&given.map(|own| ("", own))).unwrap().cases.iter().map(|case| case.points),
            )
        };
        assert_eq!(points(["2.5", r#"" 2,5""#]), [2.5, 2.5]);
        assert_eq!(points(["3", "null"]), [3.0, 0.0]);
        assert_eq!(points([r#""""#, "null"]), [1.0, 1.0]);
        assert!(refusal(("", r#""n/a""#)).contains("`Adds`, `n/a` is not a number"));
    }

    #[test]
    fn only_files_of_the_repository_are_taken() {
        let exercise = imported(&[("in.txt ../own.txt < in.txt", "1")]).unwrap();
        assert!(matches!(&exercise.data[..], [only] if only.ends_with("in.txt")));
        assert_eq!(exercise.cases[0].stdin, b"1 2");
        assert!(refusal(("< ../own.txt", "1")).contains("no file of the repository"));
    }

    #[test]
    fn a_command_is_read_for_what_it_runs() {
        let program = |file: &str, args: &[&str]| {
            Some(StepCommand::Program(
                Some(file.to_owned()),
                args.iter().map(|own| (*own).to_owned()).collect(),
            ))
        };
        assert_eq!(
            runs("javac *.java && java -ea -cp out app.Sum 1 'a b'"),
            program("Sum.java", &["1", "a b"])
        );
        assert_eq!(runs("javac Sum.java; java src/Sum.java"), program("Sum.java", &[]));
        assert_eq!(
            runs("./gradlew :app:test --tests 'a.SumTest.adds'"),
            Some(StepCommand::Tests(vec!["a.SumTest.adds".into()]))
        );
        assert_eq!(runs("mvn -q test"), Some(StepCommand::Tests(Vec::new())));
        assert_eq!(runs("make check"), None);
    }

    #[test]
    fn a_filter_admits_the_tests_that_the_build_tool_would_run() {
        let admits = |filter: &str, name: &str| name_pattern(&[filter.to_owned()]).unwrap().is_match(name);
        assert!(admits("a.b.SumTest", "SumTest.adds") && !admits("a.b.SumTest", "BigSumTest.adds"));
        assert!(admits("SumTest#adds+takes", "SumTest.takes") && !admits("SumTest#adds", "SumTest.addsTwo"));
        assert!(admits("*.adds*", "SumTest.addsTwo") && admits("a.b.*", "SumTest.adds"));
    }
}
