//! Filling in a script's template.

use std::sync::LazyLock;

use anyhow::Result;
use regex::{Captures, Regex};

use crate::model::{BadInput, pattern};

/// Replaces each `@NAME@`. A value's later lines are indented as its first is.
pub fn fill(template: &str, values: &[(&str, String)]) -> String {
    static PLACE: LazyLock<Regex> = LazyLock::new(|| pattern("( *)@([A-Z_]+)@"));
    let filled = PLACE.replace_all(template, |place: &Captures<'_>| {
        let value = values.iter().find(|(name, _)| *name == &place[2]).map_or(&place[0], |(_, value)| value);
        format!("{}{}", &place[1], value.replace('\n', &format!("\n{}", &place[1])))
    });
    filled.into_owned()
}

/// One word of a shell command within a workflow, where `${{` would start an expression.
pub fn quote(word: &str) -> Result<String> {
    let is_usable = !word.contains(char::is_control) && !word.contains("${{") && !word.starts_with('-');
    match shlex::try_quote(word) {
        Ok(quoted) if is_usable => Ok(quoted.into_owned()),
        _ => Err(BadInput::error(format!("{word:?} cannot go into a script; give it a plainer name"))),
    }
}
