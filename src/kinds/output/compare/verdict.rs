//! What every comparison is given, and what it gives back.

use super::printed::Printed;
use crate::kinds::input::Input;
pub use crate::model::Verdict;
use crate::model::clip;

const QUOTED_LETTERS: usize = 60;

/// What the solution and the student printed on one run.
pub struct Pair<'a> {
    pub name: &'a str,
    pub input: &'a Input,
    pub expected: &'a Printed,
    pub actual: Printed,
    /// False if a crash or a limit may have cut the output short.
    pub is_whole: bool,
}

pub fn quoted(text: &str) -> String {
    format!("`{}`", clip(text, QUOTED_LETTERS))
}
