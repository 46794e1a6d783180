//! What a course's own material adds to a new grader: given source, data files, and the tests that JUnit finds.

mod data;
mod mutants;
mod test_plan;

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;

pub use self::data::{read_data, ungiven_data};
pub use self::mutants::add_mutants;
use self::test_plan::TestPlan;
use super::draft::{Files, ManifestDraft};
use super::materials::Materials;
use crate::assignment::Workshop;
use crate::kinds::junit::Suite;
use crate::manifest::folder::SOLUTION;
use crate::model::{BadInput, SourceFile, Unit};
use crate::source::{self, Language, Outline, stem};

const GIVEN: &str = "given";
const DATA: &str = "data";

#[derive(Default)]
pub struct CourseMaterials {
    /// The grader's folder, as messages call it.
    pub name: PathBuf,
    pub given: Vec<SourceFile>,
    /// By path in the working folder.
    pub data: Files,
    pub runs_disabled: bool,
    /// The name of the given file that holds `main`, if the solution does not.
    pub driver: Option<String>,
    /// What JUnit finds, once it has been asked.
    pub tests: Option<TestPlan>,
}

impl CourseMaterials {
    /// Takes the course's files out of the solution, and those that the solution uses out of the tests.
    pub fn take_from(&mut self, materials: &mut Materials) -> Result<()> {
        let is_given =
            |file: &SourceFile, given: &[SourceFile]| given.iter().any(|own| own.name == file.name);
        let has_solution = !materials.solution.is_empty();
        materials.solution.retain(|file| !is_given(file, &self.given));
        materials.tests.retain(|file| !is_given(file, &self.given));
        if has_solution && materials.solution.is_empty() {
            return Err(BadInput::error("all of the solution is given, so students have nothing to write"));
        }
        let all = [&materials.solution[..], &self.given, &materials.tests].concat();
        let users = materials.solution.iter().chain(&self.given).filter(|file| is_java(file));
        let used: Vec<SourceFile> =
            users.flat_map(|file| source::work(file, stem(&file.name), &all).helpers).collect();
        let is_shared = |file: &mut SourceFile| {
            used.contains(file)
                && !is_given(file, &materials.solution)
                && !Outline::of(&file.text).methods.iter().any(source::DeclaredMethod::is_junit)
        };
        self.given.extend(materials.tests.extract_if(.., is_shared));

        let has_main = |file: &&SourceFile| is_java(file) && Outline::of(&file.text).has_main();
        let drives = |file: &&SourceFile| {
            let helpers = source::work(file, stem(&file.name), &all).helpers;
            helpers.iter().any(|helper| materials.solution.contains(helper))
        };
        let is_run = !materials.inputs.is_empty() || materials.tests.is_empty();
        if is_run && !materials.solution.iter().any(|file| has_main(&file)) {
            let driver = self.given.iter().filter(has_main).find(drives).cloned();
            self.driver = driver.as_ref().map(|file| file.name.clone());
            // The scaffold looks for `main` in the solution.
            materials.solution.extend(driver);
        }
        Ok(())
    }

    /// The scaffold's files, with all this added.
    pub fn amend(&mut self, files: Files, materials: &Materials, workshop: &dyn Workshop) -> Result<Files> {
        let mut draft = ManifestDraft::of(files)?;
        self.name_classes(&mut draft, materials);
        if !draft.add_sources(GIVEN, &self.given)?.is_empty() {
            draft.set("program", "given", toml_edit::Array::from_iter([GIVEN]));
        }
        for (path, bytes) in &self.data {
            draft.add_file(format!("{DATA}/{path}"), bytes)?;
            draft.set("program", "data", DATA);
        }
        if !materials.tests.is_empty() {
            let tests = match self.tests.take() {
                Some(tests) => tests,
                None => TestPlan::discover(&draft, &self.name, self.runs_disabled, workshop)?,
            };
            self.tests.insert(tests).write(&mut draft);
        }
        Ok(draft.files())
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.tests.iter().filter_map(TestPlan::warning)
    }

    /// Names the files that students hand in: those that the tests or the course's code use.
    fn name_classes(&self, draft: &mut ManifestDraft, materials: &Materials) {
        let unit = |file: &SourceFile| Unit { path: file.name.clone(), text: file.text.clone() };
        let mut used: BTreeSet<String> = Suite::of(materials.tests.iter().map(unit).collect()).words();
        for file in self.given.iter().filter(|file| is_java(file)) {
            used.extend(Outline::of(&file.text).foreign_types.iter().cloned());
        }
        let own = materials
            .solution
            .iter()
            .filter(|file| is_java(file) && Some(&file.name) != self.driver.as_ref());
        let mut names: Vec<&str> =
            own.map(|file| file.name.as_str()).filter(|name| used.contains(stem(name))).collect();
        if let Some(driver) = &self.driver {
            draft.remove_file(&format!("{SOLUTION}/{driver}"));
            draft.set("program", "driver", driver);
            if let Some(first) = names.first() {
                draft.set("program", "file", *first);
            }
        }
        names.retain(|name| Some(*name) != draft.text("program", "file"));
        if !names.is_empty() {
            draft.set("program", "others", toml_edit::Array::from_iter(names));
        }
    }
}

fn is_java(file: &SourceFile) -> bool {
    Language::of(&file.name) == Some(Language::Java)
}
