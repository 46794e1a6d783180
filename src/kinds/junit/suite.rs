//! The TA's test files, and the tests in them.

use std::collections::BTreeSet;

use anyhow::Result;

use super::declared::Declared;
use super::test::Test;
use crate::manifest::folder::Folder;
use crate::manifest::names::slug;
use crate::manifest::toml_path::TomlPath;
use crate::model::Unit;
use crate::source::{Edits, Outline};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    Four,
    Five,
}

#[derive(Default)]
pub struct Suite {
    pub files: Vec<Unit>,
    /// Those that the source shows, the disabled ones too.
    pub tests: Vec<Test>,
    /// The JUnits on the class path.
    pub versions: Vec<Version>,
    /// Whether the grader brings jars of its own.
    pub has_course_jars: bool,
}

impl Suite {
    pub fn read(paths: &[String], folder: &Folder, toml_path: &TomlPath) -> Result<Self> {
        let mut files = Vec::new();
        for (at, path) in paths.iter().enumerate() {
            let path = folder.named(path, &toml_path.at(at))?;
            toml_path.at(at).require(path.ends_with(".java"), "this must be a .java file")?;
            files.push(Unit { text: folder.text(&path)?.unwrap_or_default(), path });
        }
        let suite = Self::of(files);
        for (at, test) in suite.tests.iter().enumerate() {
            let is_new = suite.tests[..at].iter().all(|other| other.name() != test.name());
            toml_path.at(test.file).require(is_new, format!("two test classes are named {}", test.class))?;
        }
        Ok(suite)
    }

    pub fn of(files: Vec<Unit>) -> Self {
        Self { tests: Declared::of(&files).tests(), files, ..Self::default() }
    }

    /// The test that a check names, as `Class.method` or by its method alone.
    pub fn find(&self, name: &str, toml_path: &TomlPath) -> Result<Test> {
        let mut matching = self.tests.iter().filter(|test| test.name() == name || test.method == name);
        match (matching.next(), matching.next()) {
            (Some(test), None) => Ok(test.clone()),
            (Some(test), Some(_)) => {
                Err(toml_path.error(format!("several tests have this name; write `{}`", test.name())))
            }
            (None, _) => Declared::of(&self.files).named(name).ok_or_else(|| {
                let names: Vec<String> = self.tests.iter().map(Test::name).collect();
                toml_path.unknown("test", name, names.iter().map(String::as_str))
            }),
        }
    }

    /// The names of the methods that its files call.
    pub fn called(&self) -> Vec<String> {
        let calls = self.files.iter().flat_map(|file| Outline::of(&file.text).calls.clone());
        calls.map(|call| call.name).collect()
    }

    /// The text of each string in its files.
    pub fn strings(&self) -> Vec<String> {
        let of_file = |file: &Unit| {
            let outline = Outline::of(&file.text);
            let literals = outline.nodes().filter(|node| node.kind() == "string_literal");
            literals.map(|node| node.text().trim_matches('"').to_owned()).collect::<Vec<_>>()
        };
        self.files.iter().flat_map(of_file).collect()
    }

    /// Every name in its code and its imports, and every word in its strings, by which a test may load a class.
    pub fn words(&self) -> BTreeSet<String> {
        let mut texts = self.strings();
        for outline in self.files.iter().map(|file| Outline::of(&file.text)) {
            texts.extend(outline.identifiers.iter().cloned());
            texts.extend(outline.imports.iter().map(|import| import.path.clone()));
        }
        let is_gap = |letter: char| !letter.is_alphanumeric() && letter != '_';
        texts.iter().flat_map(|text| text.split(is_gap)).map(str::to_owned).collect()
    }

    /// A name for its check: the method's, with the class's if another test that is on shares it.
    pub fn short_name(&self, test: &Test) -> String {
        let shares = |other: &Test| other.method == test.method && other.class != test.class;
        let is_shared =
            self.tests.iter().any(|other| shares(other) && (test.is_disabled || !other.is_disabled));
        slug(&if is_shared { test.name() } else { test.method.clone() })
    }

    /// The text of a file without these tests, or the comments above them.
    pub fn without(&self, file: usize, tests: &[&Test]) -> String {
        let text = &self.files[file].text;
        let outline = Outline::of(text);
        let mut edits = Edits::default();
        let own = outline.methods.iter().filter(|method| {
            let is_it = |test: &&Test| test.declared.0 == file && test.method == method.name;
            let owner = |test: &Test| {
                outline.methods.iter().find(|it| it.span == test.declared.1).map(|it| &it.owner)
            };
            tests.iter().copied().filter(is_it).any(|test| owner(test) == Some(&method.owner))
        });
        for method in own {
            let mut start = method.span.start;
            for comment in outline.comments.iter().rev() {
                if text.get(comment.span.end..start).is_some_and(|gap| gap.trim().is_empty()) {
                    start = comment.span.start;
                }
            }
            edits.blank(&(start..method.span.end));
        }
        edits.apply(text)
    }
}
