//! What a rule says of a program.

use crate::model::Finding;

#[derive(Debug)]
pub enum Verdict {
    Kept,
    Broken(Finding),
    Doubtful(Finding),
}

/// Words joined as a sentence lists them: "a, b and c".
pub fn listed(items: &[impl AsRef<str>], conjunction: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
