//! Which of a repository's files of one name belongs to an assignment, as when each week has a `Main.java`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

use crate::manifest::embedded::{self, WantedFile};
use crate::model::{SourceFile, pattern};
use crate::source::{self, stem};

/// Folders in which students keep what they have given up on.
const ABANDONED: [&str; 6] = ["old", "backup", "bak", "history", "draft", "copy"];
/// Where Maven, Gradle and IDEs keep tests and copies.
const NOT_MAIN: [&str; 5] = ["/src/test/", "/target/", "/build/", "/out/", "/bin/"];

static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"\p{Lu}?\p{Ll}+|\p{Lu}+|\p{Lo}+|\d+"));

/// A built-in's file has a name of its own, so two of that name are versions of one program.
pub fn is_built_in(wanted: &WantedFile) -> bool {
    embedded::contains(&wanted.id)
        && embedded::wanted().iter().any(|own| own.id == wanted.id && own.program.file == wanted.program.file)
}

/// Whether the path has a word such as `old` that the assignment's own name lacks.
pub fn is_abandoned(wanted: &WantedFile, file: &SourceFile) -> bool {
    let (path, id) = (file.path.to_lowercase(), wanted.id.to_lowercase());
    path.split(|letter: char| !letter.is_alphabetic())
        .any(|word| ABANDONED.contains(&word) && !id.contains(word))
}

/// Lower is better: what a file's place says, and how near it is to the other files that it uses.
pub fn placement(wanted: &WantedFile, file: &SourceFile, files: &[&SourceFile]) -> impl Ord + use<> {
    let nearness = |name: &String| {
        let copies = files.iter().filter(|other| other.name == *name && file.text.contains(stem(name)));
        copies.map(|other| source::distance(&file.path, &other.path)).min()
    };
    let distances: Vec<usize> = wanted.program.others.iter().filter_map(nearness).collect();
    (
        is_abandoned(wanted, file),
        !is_in_folder(&wanted.id, file),
        NOT_MAIN.iter().any(|folder| format!("/{}", file.path).contains(folder)),
        Reverse(distances.len()),
        distances.iter().sum::<usize>(),
    )
}

/// Whether the file lies in the folder of another assignment of its set.
pub fn is_in_siblings_folder(wanted: &WantedFile, file: &SourceFile) -> bool {
    !is_in_folder(&wanted.id, file) && wanted.program.siblings.iter().any(|(id, _)| is_in_folder(id, file))
}

/// Drops the files of the projects that are for other exercises. A project tells by the tests that it came with.
pub fn drop_other_exercises(wanted: &WantedFile, files: &mut Vec<&SourceFile>) {
    let mut shared: BTreeMap<&str, usize> = BTreeMap::new();
    for file in
        files.iter().copied().filter(|file| !wanted.program.tests.is_empty() && file.text.contains("@Test"))
    {
        let tests = wanted.program.tests.iter();
        if let Some(project) = project_of(file) {
            *shared.entry(project).or_default() +=
                tests.filter(|(name, method)| *name == file.name && file.text.contains(method)).count();
        }
    }
    let most = shared.values().copied().max().unwrap_or(0);
    // A student's own tests are not another exercise's, in a project that is named for this one.
    files.retain(|file| {
        project_of(file).and_then(|project| shared.get(project)).is_none_or(|own| *own == most)
            || is_in_folder(&wanted.id, file)
    });
}

/// The path up to the `src` or `test` folder that holds the file.
fn project_of(file: &SourceFile) -> Option<&str> {
    let start = ["/src/", "/test/"].iter().filter_map(|folder| file.path.find(folder)).min()?;
    Some(&file.path[..start])
}

/// Whether the file's folders spell the id: `week2` is in `Week_02/src`, and not in `week21`.
fn is_in_folder(id: &str, file: &SourceFile) -> bool {
    let words = |text: &str| -> Vec<String> {
        let number =
            |word: &str| word.parse::<u64>().map_or_else(|_| word.to_lowercase(), |own| format!("#{own};"));
        WORD.find_iter(text).map(|word| number(word.as_str())).collect()
    };
    let (id, folders) =
        (words(id).concat(), words(file.path.rsplit_once('/').map_or("", |(folders, _)| folders)));
    (0..folders.len()).any(|start| (start + 1..=folders.len()).any(|end| folders[start..end].concat() == id))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_spells_an_id_whatever_its_case_zeros_and_separators() {
        let spells =
            |id, path: &str| is_in_folder(id, &SourceFile { path: path.to_owned(), ..Default::default() });
        assert!(spells("week2", "cs1/Week_02/src/Main.java"));
        assert!(spells("bank-account", "part04-Part04_01.BankAccount/src/main/java/Main.java"));
        assert!(spells("hw3", "HW3/Main.java"));
        assert!(!spells("week2", "week21/Main.java"));
        assert!(!spells("lab1-2", "lab12/Main.java"));
        assert!(!spells("main", "Main.java"));
    }
}
