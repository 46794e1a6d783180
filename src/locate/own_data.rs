//! The files that a student hands in for their program to read.

use std::path::{Component, Path};
use std::sync::LazyLock;

use regex::Regex;

use crate::model::{DataFile, SourceFile, Submission, Work, pattern};
use crate::source::{self, Language};

static WRITES: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"FileWriter|PrintWriter|FileOutputStream|Files\.write|newBufferedWriter|new Out\(|ofstream|open\(.*["'][wax][bt+]*["']"#,
    )
});
static READS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"Scanner|Reader|InputStream|read|lines\(|new In\(|ifstream|open\("));

/// Each file whose name ends a string in the work, at the path that the string gives. A file that the program may have
/// written itself is left out, since every run starts afresh.
pub fn own_data(work: &Work, submission: &Submission) -> Vec<DataFile> {
    let mut files: Vec<&SourceFile> =
        submission.files.iter().filter(|file| Language::of(&file.name).is_none()).collect();
    files.extend(&submission.data);
    // The nearest of one name comes last, and so is the one that stays.
    files.sort_by_key(|file| std::cmp::Reverse(source::distance(&work.target.path, &file.path)));
    let programs = || work.files().filter(|file| !source::is_given(&file.path));
    let mut data = Vec::new();
    for file in
        files.into_iter().filter(|file| !file.pasted && programs().any(|own| own.text.contains(&file.name)))
    {
        let lines = programs().flat_map(|own| own.text.lines());
        let uses: Vec<_> = lines.filter_map(|line| Some((line, path_in(line, &file.name)?))).collect();
        let is_only_read = |(line, _): &(&str, String)| READS.is_match(line) && !WRITES.is_match(line);
        if uses.iter().all(is_only_read) || !programs().any(|own| WRITES.is_match(&own.text)) {
            data.extend(uses.into_iter().map(|(_, path)| DataFile::new(path, file.text.as_bytes())));
        }
    }
    let folders: Vec<String> = data.iter().map(|file| format!("{}/", file.path)).collect();
    data.retain(|file| !folders.iter().any(|folder| file.path.starts_with(folder)));
    data
}

/// The path, within the working folder, of a string on this line that names the file.
fn path_in(line: &str, name: &str) -> Option<String> {
    let mut strings =
        line.split(['"', '\'']).skip(1).map(|text| text.trim_start_matches("./").trim_start_matches('/'));
    let path = strings.find(|text| text.rsplit('/').next() == Some(name))?;
    let is_plain = |step: Component<'_>| matches!(step, Component::Normal(own) if own.len() < 200);
    (Path::new(path).components().all(is_plain) && path.len() < 500 && !path.contains('\0'))
        .then(|| path.to_owned())
}
