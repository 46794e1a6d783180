//! The names of graders, checks and cases.

use anyhow::Result;

use super::toml_path::TomlPath;

/// The id in results of a check that the manifest may name without the assignment's.
pub fn full_id(assignment: &str, typed: &str) -> String {
    let is_whole = typed.starts_with("rule.") || typed.starts_with(&format!("{assignment}."));
    if is_whole { typed.to_owned() } else { format!("{assignment}.{typed}") }
}

/// A text as a name for a grader, a check or a case, with a hyphen for whatever may not be in one.
pub fn slug(text: &str) -> String {
    let parts = text.split(|letter| !is_name_letter(letter)).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join("-").trim_matches(['.', '-']).to_owned()
}

/// A name without dots that is like the text, or else like `fallback`, with a number after it if need be.
pub fn free_name(text: &str, fallback: &str, mut is_free: impl FnMut(&str) -> bool) -> String {
    let base =
        Some(slug(text).replace('.', "-")).filter(|own| !own.is_empty()).unwrap_or(fallback.to_owned());
    let mut names = std::iter::once(base.clone()).chain((2..).map(|copy| format!("{base}-{copy}")));
    names.find(|name| is_free(name)).unwrap_or_default()
}

fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || "-_.".contains(letter)
}

pub fn require_name(name: &str, toml_path: &TomlPath) -> Result<()> {
    let is_name = !name.is_empty() && name.chars().all(is_name_letter);
    toml_path.require(is_name, "a name is made of letters, digits, `-`, `_` and `.`")
}
