//! An exercise as it was read, and the grader that is made of it.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use toml_edit::{Array, InlineTable, Value, value};

use super::disk::{files_below, read};
use crate::author::draft::{Files, ManifestDraft, set_points};
use crate::author::materials::Materials;
use crate::kinds::junit::Suite;
use crate::manifest::folder::{SOLUTION, STATEMENT};
use crate::model::{BadInput, SourceFile, Unit};
use crate::sandbox::Scratch;
use crate::source::{self, Language, Outline, stem};

/// What an exercise holds. Its paths are read as those of `new`'s flags are.
#[derive(Default)]
pub struct Exercise {
    pub solution: Vec<PathBuf>,
    pub tests: Vec<PathBuf>,
    pub jars: Vec<PathBuf>,
    pub given: Vec<PathBuf>,
    pub data: Vec<PathBuf>,
    pub runs_disabled: bool,
    pub warnings: Vec<String>,
    pub(super) title: Option<String>,
    /// What students hand in, unless the solution says otherwise, and the other names that it may have.
    pub(super) file: Option<String>,
    pub(super) aliases: Vec<String>,
    /// Files for the grader's folder, as they are.
    pub(super) files: Files,
    /// Each a table of the manifest, a key and its value.
    pub(super) settings: Vec<(&'static str, &'static str, Value)>,
    pub(super) cases: Vec<ImportedCase>,
    /// Points to share among the tests whose names fit a pattern.
    pub(super) test_points: Vec<(regex::Regex, f64)>,
    /// Holds an unpacked archive.
    pub(super) scratch: Option<Scratch>,
}

/// A case with a check of its own.
#[derive(Default)]
pub struct ImportedCase {
    pub(super) name: String,
    pub(super) title: Option<String>,
    pub(super) hint: Option<String>,
    pub(super) args: Vec<String>,
    pub(super) stdin: Vec<u8>,
    /// If there is none, the solution's is taken.
    pub(super) output: Option<String>,
    pub(super) compare: InlineTable,
    pub(super) points: f64,
    pub(super) is_hidden: bool,
}

impl Exercise {
    /// The grader's files, but for what the course gives and the checks on tests.
    pub fn scaffold(&self, materials: &Materials) -> Result<Files> {
        let file = self.target(materials).map(|file| &file.name).or(self.file.as_ref());
        let file =
            file.ok_or_else(|| BadInput::error("the exercise has no solution; give one with --solution"))?;
        let mut draft = ManifestDraft::new(&materials.name, self.title.as_deref(), file);
        let aliases = self
            .file
            .iter()
            .chain(&self.aliases)
            .filter(|alias| *alias != file && materials.tests.is_empty());
        let aliases = Array::from_iter(aliases);
        if !aliases.is_empty() {
            draft.set("program", "aliases", aliases);
        }
        draft.add_jars(&materials.jars)?;
        draft.add_sources(SOLUTION, &materials.solution)?;
        let tests = draft.add_sources("tests", &materials.tests)?;
        if !tests.is_empty() {
            draft.set("junit", "files", Array::from_iter(tests));
        }
        self.settings.iter().for_each(|(table, key, setting)| draft.set(table, key, setting.clone()));
        self.files.iter().try_for_each(|(path, bytes)| draft.add_file(path.clone(), bytes))?;
        self.cases.iter().try_for_each(|case| case.write(&mut draft))?;
        Ok(draft.files())
    }

    /// Gives the checks on tests the exercise's points.
    pub fn share_points(&self, files: Files) -> Result<Files> {
        let mut draft = ManifestDraft::of(files)?;
        let mut checks: Vec<_> = draft
            .checks()
            .filter_map(|check| Some((check.get("test")?.as_str()?.to_owned(), check)))
            .collect();
        let sharers =
            |pattern: &regex::Regex| checks.iter().filter(|(test, _)| pattern.is_match(test)).count();
        let shares: Vec<_> = self
            .test_points
            .iter()
            .map(|(pattern, points)| (pattern, points / sharers(pattern) as f64))
            .collect();
        if let Some((pattern, _)) = shares.iter().find(|(_, share)| !share.is_finite()) {
            return Err(BadInput::error(format!(
                "the exercise gives points for tests like `{pattern}`, but has none"
            )));
        }
        // Each is rounded so that the total stays whole.
        let (mut exact, mut given) = (0.0, 0.0);
        for (test, check) in checks.iter_mut().filter(|_| !shares.is_empty()) {
            exact += shares
                .iter()
                .filter(|(pattern, _)| pattern.is_match(test))
                .map(|(_, share)| share)
                .sum::<f64>();
            let hundredths = (exact * 100.0_f64).round() - given;
            given += hundredths;
            set_points(check, hundredths / 100.0);
        }
        Ok(draft.files())
    }

    /// The file of the solution that is run, or else the one that the tests are named for or mention most.
    fn target<'a>(&self, materials: &'a Materials) -> Option<&'a SourceFile> {
        let unit = |file: &SourceFile| Unit { path: file.name.clone(), text: file.text.clone() };
        let words = Suite::of(materials.tests.iter().map(unit).collect()).words();
        let programs = materials.solution.iter().filter(|file| Language::of(&file.name).is_some());
        programs.rev().max_by_key(|file| {
            let (class, has_cases) = (stem(&file.name), !self.cases.is_empty());
            let has_main = Outline::of(&file.text).has_main() || source::defines_main(file);
            let is_named = materials
                .tests
                .iter()
                .any(|test| stem(&test.name).replace("Tests", "").replace("Test", "") == class);
            let mentions: usize = materials.tests.iter().map(|test| test.text.matches(class).count()).sum();
            (
                has_cases && Some(&file.name) == self.file.as_ref(),
                has_cases && has_main,
                is_named,
                words.contains(class),
                mentions,
            )
        })
    }

    /// Copies a folder of the exercise's into the grader's.
    pub(super) fn copy_folder(&mut self, from: &Path, to: &str) -> Result<()> {
        for file in files_below(from) {
            self.files.insert(format!("{to}/{file}"), read(&from.join(&file))?);
        }
        Ok(())
    }

    /// Takes the first of these files that there is as the statement.
    pub(super) fn take_statement(&mut self, root: &Path, names: &[&str]) {
        self.files.extend(
            names
                .iter()
                .find_map(|name| fs::read(root.join(name)).ok())
                .map(|text| (STATEMENT.to_owned(), text)),
        );
    }
}

impl ImportedCase {
    fn write(&self, draft: &mut ManifestDraft) -> Result<()> {
        let case = draft.add_case(&self.name);
        let name = case["name"].as_str().unwrap_or_default().to_owned();
        let path = format!("cases/{name}.in");
        let keys = [
            ("hidden", self.is_hidden.then(|| value(true))),
            ("args", (!self.args.is_empty()).then(|| value(Array::from_iter(&self.args)))),
            ("stdin-file", (!self.stdin.is_empty()).then(|| value(&path))),
            ("output", self.output.as_ref().map(value)),
        ];
        case.extend(keys.into_iter().filter_map(|(key, item)| Some((key, item?))));
        let keys = [
            ("title", self.title.as_ref().map(value)),
            ("hint", self.hint.as_ref().map(value)),
            ("cases", Some(value(Array::from_iter([&name])))),
            ("compare", (!self.compare.is_empty()).then(|| value(self.compare.clone()))),
        ];
        draft
            .add_check(&name, self.points)
            .extend(keys.into_iter().filter_map(|(key, item)| Some((key, item?))));
        if self.stdin.is_empty() { Ok(()) } else { draft.add_file(path, &self.stdin) }
    }
}
