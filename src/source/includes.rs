//! The files that a Python, C or C++ program imports or includes.

use std::sync::LazyLock;

use regex::Regex;

use super::paths::distance;
use super::{Language, stem};
use crate::model::{SourceFile, pattern};

static IMPORT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^[ \t]*(?:import|from)[ \t]+([^#\n]+)"));
static INCLUDE: LazyLock<Regex> = LazyLock::new(|| pattern(r#"(?m)^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)""#));
static MAIN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(?:int|void)\s+main\s*\("));

/// Whether a C or C++ file defines `main`.
pub fn defines_main(file: &SourceFile) -> bool {
    MAIN.is_match(&file.text)
}

/// The files that `target` needs, directly or not. A header brings its own source file along.
pub fn helpers<'a>(target: &'a SourceFile, files: &'a [SourceFile]) -> Vec<&'a SourceFile> {
    let is_python = Language::of(&target.name) == Some(Language::Python);
    let mut found = vec![target];
    let mut next = 0;
    while let Some(&file) = found.get(next) {
        next += 1;
        for name in if is_python { imported(file) } else { included(file, files) } {
            let copies = files.iter().filter(|other| other.name == name);
            let nearest = copies.min_by_key(|other| distance(&file.path, &other.path));
            found.extend(nearest.filter(|other| found.iter().all(|known| known.path != other.path)));
        }
    }
    found.split_off(1)
}

fn imported(file: &SourceFile) -> Vec<String> {
    let lines = IMPORT.captures_iter(&file.text).map(|line| line.extract::<1>().1[0]);
    let words = lines.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    words.map(|word| format!("{word}.py")).collect()
}

fn included(file: &SourceFile, files: &[SourceFile]) -> Vec<String> {
    let paths = INCLUDE.captures_iter(&file.text).map(|line| line.extract::<1>().1[0]);
    let mut names = Vec::new();
    for header in paths.filter_map(|path| path.rsplit(['/', '\\']).next()) {
        let implements = |other: &&SourceFile| {
            matches!(Language::of(&other.name), Some(Language::C | Language::Cpp))
                && stem(&other.name) == stem(header)
                && !defines_main(other)
        };
        names.push(header.to_owned());
        names.extend(files.iter().filter(implements).map(|other| other.name.clone()));
    }
    names
}
