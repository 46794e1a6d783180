//! The name that Blackboard gives each file of an attempt, which it keeps wherever a TA moves it.

use std::sync::LazyLock;

use jiff::civil::DateTime;
use regex::Regex;

use crate::model::pattern;

/// `<title>_<username>_attempt_<time>`, then `.txt` or `_<file>`.
#[derive(Debug, PartialEq)]
pub struct AttemptName<'a> {
    /// The title and the username. Both may hold `_`, so the name alone cannot part them.
    pub owner: &'a str,
    pub time: DateTime,
    /// `None` for a receipt.
    pub file: Option<&'a str>,
}

impl<'a> AttemptName<'a> {
    pub fn parse(name: &'a str) -> Option<Self> {
        static NAME: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?s)^(.+?_.+?)_[^_]+_([0-9]{4}(?:-[0-9]{2}){5})(?:\.txt|_(.+))$"));
        let parts = NAME.captures(name)?;
        Some(Self {
            owner: parts.get(1)?.as_str(),
            time: DateTime::strptime("%Y-%m-%d-%H-%M-%S", &parts[2]).ok()?,
            file: parts.get(3).map(|file| file.as_str()),
        })
    }
}
