//! A grader's definition, checked and joined up with the files that it names.

mod cases;
mod checks;

use std::collections::BTreeMap;
use std::fs;

use anyhow::Result;

use crate::manifest::names;
pub use cases::CasePlan;

use super::REVEAL;
use super::junit::{self, Suite, TestCheck};
use super::methods::{Declaration, MethodCheck};
use super::output::cases::OutputCheck;
use super::output::compare::Comparison;
use crate::manifest::folder::{self, Folder, MANIFEST};
use crate::manifest::schema::Definition;
use crate::manifest::toml_path::TomlPath;
use crate::manifest::{Choice, Entry, Manifest, Program, Setting, amounts};
use crate::model::{Limits, Seed};
use crate::source::Language;

pub struct Plan {
    pub folder: Folder,
    pub manifest: Manifest,
    pub seed: Seed,
    pub is_exported: bool,
    pub cases: Vec<CasePlan>,
    pub outputs: Vec<OutputCheck>,
    pub methods: Vec<MethodCheck>,
    pub suite: Suite,
    pub tests: Vec<TestCheck>,
}

impl Plan {
    pub fn read(folder: Folder) -> Result<Self> {
        let file = folder.manifest()?;
        let definition: Definition = file.parse()?;
        let top = TomlPath::top(file);
        let Definition { id, title, mut program, limits, .. } = definition;
        names::require_name(&id, &top.at("id"))?;
        top.at("id").require(id != "rule", "`rule` is kept for the hand-in rules")?;
        check_program(&program, &top.at("program"))?;
        check_limits(limits, &top.at("limits"))?;

        let seed = Seed(definition.seed);
        let cases = cases::plan_cases(definition.cases, seed, &folder, &top.at("case"))?;
        let suite = Suite::read(&definition.junit.files, &folder, &top.at("junit").at("files"))?;
        let class_path = top.at("program").at("class-path");
        program.class_path = junit::class_path(&program.class_path, &suite, &folder, &class_path)?;
        program.clues.iter_mut().for_each(|clue| *clue = clue.to_lowercase());
        program.tested = suite.called();

        let title = title.filter(|title| !title.trim().is_empty()).unwrap_or_else(|| id.clone());
        let manifest = Manifest {
            format: 1,
            id,
            title,
            program,
            limits,
            options: BTreeMap::new(),
            checks: Vec::new(),
            in_set: false,
        };
        let mut plan = Self {
            folder,
            manifest,
            seed,
            is_exported: definition.exported,
            cases,
            outputs: Vec::new(),
            methods: Vec::new(),
            suite,
            tests: Vec::new(),
        };
        plan.add_checks(definition.checks, &definition.compare, &top)?;
        plan.settle(&top)?;
        Ok(plan)
    }

    /// Fills in what follows from all the checks together.
    fn settle(&mut self, top: &TomlPath) -> Result<()> {
        Comparison::introduce(self.outputs.iter_mut().map(|check| &mut check.comparison));
        for (at, case) in self.cases.iter_mut().enumerate() {
            let mut users = self.outputs.iter().filter(|check| check.cases.contains(&at));
            case.is_hidden |= users.all(|check| check.is_hidden);
        }
        let program = &mut self.manifest.program;
        let calls_java = !self.methods.is_empty() || !self.tests.is_empty();
        let mut names = std::iter::once(&program.file).chain(&program.aliases);
        let is_all_java =
            names.all(|name| Language::of(name).is_none_or(|language| language == Language::Java));
        top.at("program")
            .require(is_all_java || !calls_java, "methods and JUnit tests are for Java programs only")?;
        if self.cases.is_empty() && calls_java {
            program.entry = Entry::Class;
        }
        if program.signatures.is_empty() {
            program.signatures = self.methods.iter().map(|check| check.declaration.clone()).collect();
            program.signatures.dedup();
        }
        let withholds = self.cases.iter().any(|case| case.is_hidden)
            || self.outputs.iter().any(|check| check.is_hidden || check.comparison.validator().is_some())
            || self.methods.iter().any(|check| check.is_hidden)
            || self.tests.iter().any(|check| check.is_hidden);
        if withholds {
            let help = "Put hidden inputs, and what validators write for staff, in the students' feedback.";
            let setting = Setting { value: Choice::Flag(false), choices: Vec::new(), help: help.to_owned() };
            self.manifest.options.insert(REVEAL.to_owned(), setting);
        }
        Ok(())
    }

    /// The paths of its files, all but the solution's.
    pub fn files(&self) -> Vec<String> {
        let fixed = [MANIFEST, folder::SNAPSHOTS, folder::STATEMENT].map(str::to_owned);
        let inputs = self.cases.iter().filter_map(|case| case.stdin_file.clone());
        let validators = self.outputs.iter().filter_map(|check| check.comparison.validator());
        let jars = self.manifest.program.class_path.iter().filter_map(|jar| self.folder.relative(jar));
        let mut files: Vec<String> = (fixed.into_iter().chain(self.folder.list(folder::STARTER)))
            .chain(inputs)
            .chain(validators.flat_map(|(_, files)| files.to_vec()))
            .chain(self.suite.files.iter().map(|file| file.path.clone()))
            .chain(jars)
            .collect();
        files.sort();
        files.dedup();
        files
    }

    /// Changes whenever a file that results depend on does.
    pub fn fingerprint(&self) -> Result<String> {
        if self.folder.is_embedded() {
            return Ok(String::new());
        }
        let mut parts = Vec::new();
        for file in self.files().into_iter().chain(self.folder.list(folder::SOLUTION)) {
            parts.extend([self.folder.bytes(&file)?.unwrap_or_default(), file.into_bytes()]);
        }
        parts.extend(self.manifest.program.class_path.iter().filter_map(|jar| fs::read(jar).ok()));
        Ok(folder::digest(parts))
    }
}

fn check_program(program: &Program, toml_path: &TomlPath) -> Result<()> {
    let is_file = Language::of(&program.file).is_some() && !program.file.contains(['/', '\\']);
    toml_path.at("file").require(is_file, "this must be a file name that ends in .java, .py, .c or .cpp")?;
    for (at, other) in program.others.iter().enumerate() {
        let is_name = !other.contains(['/', '\\']);
        toml_path.at("others").at(at).require(is_name, "this must be a file name, without its folder")?;
    }
    for (at, signature) in program.signatures.iter().enumerate() {
        toml_path
            .at("signatures")
            .at(at)
            .require(Declaration::parse(signature).is_some(), Declaration::ADVICE)?;
    }
    toml_path
        .at("entry")
        .require(program.entry != Entry::Document, "a grader's folder grades programs, not documents")
}

fn check_limits(limits: Limits, toml_path: &TomlPath) -> Result<()> {
    let named: BTreeMap<String, Option<f64>> = serde_json::from_value(serde_json::to_value(limits)?)?;
    named.iter().try_for_each(|(name, limit)| {
        amounts::limit(limit.unwrap_or(f64::NAN)).map_err(|why| toml_path.at(name).error(why))
    })
}
