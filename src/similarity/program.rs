//! One student's work as it is compared, and all its features.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::feature::{EvidenceKind, Feature, hash};
use super::spelling::spelling;
use super::steps::steps;
use super::structure::structure;
use super::words::OwnNames;
use crate::model::{Kind, Outcome, Report, SourceFile};
use crate::source::{Language, Syntax, is_princeton_copy};

/// A thing that is done again counts again, up to this many times.
const REPEATS: u8 = 4;

/// Of the files that are programs by themselves.
pub const EXTENSIONS: [&str; 6] = ["java", "py", "c", "cc", "cpp", "cxx"];

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ComparedProgram {
    pub student: String,
    /// Those who handed in one piece of work together are not compared with each other.
    pub team: Option<String>,
    /// From an earlier year. Two such are not compared with each other.
    pub is_past: bool,
    pub files: Vec<SourceFile>,
    /// Each failed case, and the wrong output.
    mistakes: Vec<(String, String)>,
}

impl ComparedProgram {
    /// Keeps the source files that the student may have written.
    pub fn new(student: &str, mut files: Vec<SourceFile>) -> Self {
        files.retain(|file| language(file).is_some() && !is_princeton_copy(file));
        Self { student: student.to_owned(), files, ..Self::default() }
    }

    /// Adds what grading found.
    pub fn graded(mut self, report: &Report) -> Self {
        let failed = report
            .checks
            .iter()
            .filter(|check| check.kind == Kind::Behavior && check.outcome == Outcome::Fail);
        for finding in failed.filter_map(|check| check.finding.as_ref()) {
            let printed = finding.diff.as_ref().map(|diff| &diff.actual).or(finding.output.as_ref());
            let output = printed.or(finding.detail.as_ref()).filter(|output| !output.trim().is_empty());
            self.mistakes.extend(finding.case.clone().zip(output.cloned()));
        }
        self
    }

    /// Those of each file, and then the mistakes.
    pub(super) fn features(&self) -> Vec<Vec<Feature>> {
        let parse = |file| language(file).map(|language| Syntax::parse_as(language, &file.text));
        let trees: Vec<Option<Syntax>> = self.files.iter().map(parse).collect();
        let own_names = OwnNames::among(trees.iter().flatten().flat_map(Syntax::nodes));
        let of_file = |tree: &Option<Syntax>| {
            let Some(root) = tree.as_ref().and_then(|tree| tree.nodes().next()) else { return Vec::new() };
            let mut features = structure(&steps(root, &own_names));
            features.append(&mut spelling(root, &own_names));
            number_repeats(&mut features);
            features
        };
        let mut all: Vec<Vec<Feature>> = trees.iter().map(of_file).collect();
        let mistakes = self.mistakes.iter();
        all.push(
            mistakes
                .map(|both| Feature {
                    quote: Some(both.0.clone()),
                    ..Feature::new(EvidenceKind::Mistakes, 0, both)
                })
                .collect(),
        );
        all
    }
}

fn number_repeats(features: &mut [Feature]) {
    let mut seen = HashMap::new();
    for Feature { key, .. } in features.iter_mut().filter(|feature| feature.key.0 <= EvidenceKind::Tokens) {
        let repeat: &mut u8 = seen.entry(*key).or_default();
        key.1 = hash((key.1, *repeat));
        *repeat = (*repeat + 1).min(REPEATS);
    }
}

fn language(file: &SourceFile) -> Option<Language> {
    let is_header = [".h", ".hh", ".hpp"].iter().any(|extension| file.name.ends_with(extension));
    Language::of(&file.name).or(is_header.then_some(Language::Cpp))
}
