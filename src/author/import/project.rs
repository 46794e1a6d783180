//! A Maven, Gradle or Ant exercise with its tests.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::dependencies;
use super::disk::{entries, files_below, has_extension, read_text, unreadable};
use super::exercise::Exercise;
use crate::manifest::folder::STARTER;
use crate::source::{DeclaredMethod, Outline};

/// Where a solution is kept apart from the starter files: by Exercism, and by most others.
const SOLUTIONS: [&str; 2] = [".meta/src/reference/java", "solution"];
const EXERCISM: &str = ".meta/config.json";
/// Where the program and its tests lie: for Maven and Gradle, and for Ant and the IDEs.
const LAYOUTS: [(&str, &str); 3] = [("src/main/java", "src/test/java"), ("src", "test"), ("src", "tests")];

pub fn is_project(root: &Path) -> bool {
    module(root).is_some()
}

/// The folder with the tests: the project's own, or that of its only module with any.
fn module(root: &Path) -> Option<PathBuf> {
    let has_tests = |folder: &PathBuf| {
        let mut sources = ["src", "test", "tests"].iter().flat_map(|name| java_files(&folder.join(name)));
        sources.any(|path| {
            read_text(&path).is_ok_and(|text| Outline::of(&text).methods.iter().any(DeclaredMethod::is_junit))
        })
    };
    Some(root.to_owned()).filter(has_tests).or_else(|| {
        let mut modules = entries(root).into_iter().filter(has_tests);
        modules.next().filter(|_| modules.next().is_none())
    })
}

pub fn read(root: &Path, exercise: &mut Exercise) -> Result<()> {
    let module = module(root).unwrap_or(root.to_owned());
    let has_java = |path: &PathBuf| !java_files(path).is_empty();
    if exercise.solution.is_empty() {
        exercise.solution.extend(SOLUTIONS.iter().map(|folder| module.join(folder)).find(has_java));
    }
    let layout = LAYOUTS
        .iter()
        .map(|(main, tests)| (module.join(main), module.join(tests)))
        .find(|(_, tests)| has_java(tests));
    let tests = match &layout {
        Some((main, tests)) => {
            if exercise.solution.is_empty() && has_java(main) {
                exercise.solution.push(main.clone());
            }
            java_files(tests)
        }
        // Tests that lie among the other source, as in Gradescope's samples, come with all that is not the solution's.
        None => {
            let solution: Vec<PathBuf> = exercise.solution.iter().flat_map(|path| java_files(path)).collect();
            let mut all = java_files(&module.join("src"));
            all.retain(|path| solution.iter().all(|own| own.file_name() != path.file_name()));
            all
        }
    };
    let sources: Vec<PathBuf> =
        exercise.solution.iter().flat_map(|path| java_files(path)).chain(tests.clone()).collect();
    let texts = sources.iter().map(|path| read_text(path)).collect::<Result<Vec<_>>>()?;
    let is_solution = |main: &PathBuf| {
        exercise.solution.iter().any(|own| own.canonicalize().ok() == main.canonicalize().ok())
    };
    if let Some(main) = layout.map(|(main, _)| main).filter(|main| main.is_dir() && !is_solution(main)) {
        exercise.copy_folder(&main, STARTER)?;
        exercise.given.extend(handed_out(&module, &main, &sources, &texts)?);
    }
    let resources = ["src/main/resources", "src/test/resources"].map(|folder| module.join(folder));
    exercise.data.extend(resources.into_iter().filter(|folder| !files_below(folder).is_empty()));
    let is_read = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_named = |text: &String| {
            if path.is_file() {
                name.contains('.') && text.contains(&*name)
            } else {
                text.contains(&format!("\"{name}/"))
            }
        };
        !["src", "target", "build"].contains(&&*name) && texts.iter().any(is_named)
    };
    exercise.data.extend(entries(&module).into_iter().filter(is_read));
    exercise.take_statement(root, &[".docs/instructions.md", "README.md"]);
    exercise.tests.extend(tests);
    // Exercism ships its tests disabled, for students to switch on one by one, and runs them all.
    exercise.runs_disabled = module.join(EXERCISM).is_file();
    dependencies::add_jars(&module, exercise)
}

/// The starter files that are not the student's to write: those that Exercism marks so, and those that the
/// solution or the tests use and the solution lacks.
fn handed_out(module: &Path, main: &Path, sources: &[PathBuf], texts: &[String]) -> Result<Vec<PathBuf>> {
    let file = module.join(EXERCISM);
    let config: serde_json::Value = match file.is_file() {
        true => serde_json::from_str(&read_text(&file)?).map_err(|error| unreadable(&file, error))?,
        false => serde_json::Value::Null,
    };
    let marked = config["files"]["editor"].as_array().into_iter().flatten().filter_map(|path| path.as_str());
    let marked: Vec<PathBuf> = marked.map(|path| module.join(path)).collect();
    let (mut used, mut declared) = (BTreeSet::new(), BTreeSet::new());
    for outline in texts.iter().map(|text| Outline::of(text)) {
        used.extend(outline.foreign_types.iter().cloned());
        declared.extend(outline.top_level_types().map(|class| class.name.clone()));
    }
    let (mut given, mut rest) = (Vec::new(), java_files(main));
    loop {
        let is_given = |path: &PathBuf| {
            let class = path.file_stem().unwrap_or_default().to_string_lossy();
            let is_lacking =
                !declared.contains(&*class) && sources.iter().all(|own| own.file_name() != path.file_name());
            marked.contains(path) || (is_lacking && used.contains(&*class))
        };
        let Some(next) = rest.iter().position(is_given) else { return Ok(given) };
        used.extend(Outline::of(&read_text(&rest[next])?).foreign_types.iter().cloned());
        given.push(rest.remove(next));
    }
}

fn java_files(path: &Path) -> Vec<PathBuf> {
    let within = files_below(path).into_iter().map(|file| path.join(file));
    within.chain([path.to_owned()]).filter(|file| file.is_file() && has_extension(file, "java")).collect()
}
