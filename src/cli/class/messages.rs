//! Wording that several of the commands share.

use std::path::Path;

use crate::cli::out;
use crate::manifest::toml_file::nearest;
use crate::model::BadInput;
use crate::report::shell_word;

pub fn say_waiting(folder: &Path) {
    out::remark("note", &format!("waiting for another fairmark to finish with {}", folder.display()));
}

/// The error for a name that is not among `known`, with the nearest that is.
pub fn unknown<'a>(what: &str, typed: &str, known: impl IntoIterator<Item = &'a str>) -> anyhow::Error {
    let hint = nearest(typed, known).map(|near| format!(". Did you mean `{near}`?")).unwrap_or_default();
    BadInput::error(format!("there is no {what} `{typed}`{hint}"))
}

/// A path as it would be typed in a shell.
pub fn typed(path: &Path) -> String {
    shell_word(&path.to_string_lossy())
}
