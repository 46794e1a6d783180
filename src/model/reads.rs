//! What a program's code does with its input. These are hints that order experiments, and never evidence.

use std::collections::BTreeMap;

#[derive(Clone, Debug, Default)]
pub struct Reads {
    /// What follows the read on each line.
    pub by_line: BTreeMap<u32, Handling>,
    /// What is done anywhere, since a helper may hand its text to any caller.
    pub anywhere: Handling,
    /// Some text is compared with a literal by `==` or `!=`, which no reply can match.
    pub compares_by_identity: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Handling {
    /// The text is thrown away, as at a pause.
    pub is_discarded: bool,
    pub parses_whole: bool,
    pub parses_decimal: bool,
    /// The text is cut into several values.
    pub splits: bool,
    /// The literals that text is compared with, in the order of the code.
    pub keys: Vec<String>,
}
