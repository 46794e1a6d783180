//! What the loader makes of `grader.toml`: an assignment's checks, points, hints, options and limits.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::model::{DataFile, Kind, Limits, Points, SourceFile};
use crate::source::stem;

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Manifest {
    /// The version of this file's format.
    pub format: u32,
    pub id: String,
    pub title: String,
    pub program: Program,
    pub limits: Limits,
    pub options: BTreeMap<String, Setting>,
    #[serde(rename = "check")]
    pub checks: Vec<Check>,
    /// Whether it is graded beside other assignments, so that a misnamed file may be another's.
    pub in_set: bool,
    #[serde(skip_serializing_if = "super::Scoring::is_default")]
    pub scoring: super::Scoring,
}

/// How to find the student's answer among their files.
#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Program {
    /// The name that the handout gives, such as `Minesweeper_YI.java`; `YI` stands for initials.
    pub file: String,
    /// Other names that keep the file-name rule. One such as `stats.py` admits that language too.
    #[serde(default)]
    pub aliases: Vec<String>,
    /// Further Java files that students hand in, which the tests use even if `file` does not.
    #[serde(default)]
    pub others: Vec<String>,
    #[serde(default)]
    pub entry: Entry,
    /// Words, in lower case, whose presence in a misnamed file suggests that it is this program.
    #[serde(default)]
    pub clues: Vec<String>,
    /// The required methods as Java declares them: `boolean deleteNode(int index)`.
    #[serde(default)]
    pub signatures: Vec<String>,
    /// Jars to compile and run with.
    #[serde(default)]
    pub class_path: Vec<PathBuf>,
    /// The course's own source, as files or folders. It is compiled with the student's, and replaces their copy.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub given: Vec<String>,
    /// Java files of `starter/` that are compiled in where a student has not handed in their own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub supplied: Vec<String>,
    /// The name of the given Java file whose `main` is run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub driver: Option<String>,
    /// A folder whose files are in the working folder of every run, and on the class path.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub data: Option<String>,
    /// The names of the methods that the grader's JUnit tests call.
    #[serde(skip)]
    pub tested: Vec<String>,
    /// The name of the file and of the method of each of those tests.
    #[serde(skip)]
    pub tests: Vec<(String, String)>,
    /// What `given`, `supplied` and `data` name.
    #[serde(skip)]
    pub given_files: Vec<SourceFile>,
    #[serde(skip)]
    pub supplied_files: Vec<SourceFile>,
    #[serde(skip)]
    pub data_files: Vec<DataFile>,
    /// The id and the program of each other grader in a course's own set.
    #[serde(skip)]
    pub siblings: Vec<(String, Program)>,
    /// The name of that set, which is its folder's.
    #[serde(skip)]
    pub own_set: Option<String>,
}

impl Program {
    /// The course's data files, and those of these that take no place of theirs.
    pub fn data_with(&self, own: &[DataFile]) -> Vec<DataFile> {
        let within = |inner: &DataFile, outer: &DataFile| Path::new(&inner.path).starts_with(&outer.path);
        let is_free = |file: &&DataFile| {
            !self.data_files.iter().any(|given| within(given, file) || within(file, given))
        };
        own.iter().filter(is_free).chain(&self.data_files).cloned().collect()
    }

    /// The classes that it has by name beside `file`'s: the student's others, and the course's.
    pub fn classes(&self) -> impl Iterator<Item = &str> {
        self.others.iter().chain(self.given_files.iter().map(|file| &file.name)).map(|name| stem(name))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    /// A program that is run.
    #[default]
    Main,
    /// A class whose methods are called.
    Class,
    /// A text that is read.
    Document,
}

/// A ruling that a TA can change in the settings.
#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Setting {
    pub value: Choice,
    /// The words allowed, where the value is a word.
    #[serde(default)]
    pub choices: Vec<String>,
    pub help: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(untagged)]
pub enum Choice {
    Flag(bool),
    Word(String),
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Check {
    /// `<assignment>.<noun>` or `rule.<noun>`. It never changes.
    pub id: String,
    /// What a right program does: "counts all eight neighbours".
    pub title: String,
    pub kind: Kind,
    pub points: Points,
    /// What to try when it fails.
    pub hint: Option<String>,
    /// The ids of earlier checks, without which it is not judged.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub needs: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<super::CourseRule>,
}

impl Check {
    pub fn new(id: impl Into<String>, title: impl Into<String>, kind: Kind, points: Points) -> Self {
        Self { id: id.into(), title: title.into(), kind, points, hint: None, needs: Vec::new(), rule: None }
    }
}

impl Manifest {
    pub fn max_score(&self) -> Points {
        let counted = self.checks.iter().filter(|check| check.kind != Kind::Extra);
        counted.map(|check| check.points).sum()
    }

    /// Whether a yes-or-no option is on.
    pub fn flag(&self, option: &str) -> bool {
        self.options.get(option).is_some_and(|setting| setting.value == Choice::Flag(true))
    }

    /// The word that an option is set to.
    pub fn word(&self, option: &str) -> &str {
        match self.options.get(option).map(|setting| &setting.value) {
            Some(Choice::Word(word)) => word,
            _ => "",
        }
    }
}
