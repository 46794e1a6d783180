//! What every comparison is given.

use super::printed::Printed;
use crate::kinds::input::Input;

/// What the solution and the student printed on one run.
pub struct Pair<'a> {
    pub name: &'a str,
    pub input: &'a Input,
    pub expected: &'a Printed,
    pub actual: Printed,
    /// False if a crash or a limit may have cut the output short.
    pub is_whole: bool,
}
