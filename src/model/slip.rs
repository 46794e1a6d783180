//! A small edit that mends a program, and what the mended copy earns.

use serde::{Deserialize, Serialize};

use super::{CaseCount, Location, Outcome, Points, clip};

const LONGEST_CODE: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    pub kind: SlipKind,
    pub edits: Vec<SlipEdit>,
    /// What the mended copy earns.
    pub score: Points,
    /// The checks that come out otherwise in the mended copy.
    pub checks: Vec<MendedCheck>,
    /// Whether the student is pointed to a slip in logic before it is accepted.
    pub hinted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub accepted: Option<SlipAcceptance>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SlipKind {
    /// It keeps the program from compiling.
    Compile,
    Logic,
}

/// Of a slip in logic, `check` gives only the file and the line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlipEdit {
    pub file: String,
    pub line: u32,
    /// In characters, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub column: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub was: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub now: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MendedCheck {
    pub id: String,
    pub outcome: Outcome,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cases: Option<CaseCount>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SlipAcceptance {
    /// The percentage that is taken off the mended copy's score. 100 turns the slip down.
    pub cost: f64,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub reason: String,
}

impl Slip {
    pub fn check(&self, id: &str) -> Option<&MendedCheck> {
        self.checks.iter().find(|check| check.id == id)
    }

    pub fn mends(&self, id: &str) -> bool {
        self.check(id).is_some_and(|check| !check.outcome.is_lost())
    }

    pub fn is_accepted(&self) -> bool {
        self.accepted.as_ref().is_some_and(|accepted| accepted.cost < 100.0)
    }

    /// Whether a student may see the edit itself.
    pub fn is_shown(&self) -> bool {
        (self.kind == SlipKind::Compile || self.is_accepted())
            && self.edits.iter().all(|edit| edit.now.is_some())
    }

    /// What a student's own run may hold of it: nothing that would do their homework.
    pub fn for_student(mut self) -> Option<Self> {
        if self.kind == SlipKind::Compile {
            return Some(self);
        }
        for edit in &mut self.edits {
            (edit.column, edit.was, edit.now) = (None, None, None);
        }
        (self.hinted || self.is_accepted()).then_some(self)
    }
}

impl SlipEdit {
    /// What it does, in words, without its place.
    pub fn change(&self) -> String {
        let [was, now] =
            [&self.was, &self.now].map(|code| clip(code.as_deref().unwrap_or_default().trim(), LONGEST_CODE));
        match (was.is_empty(), now.is_empty()) {
            (true, true) => "an invisible character taken out".to_owned(),
            (true, _) => format!("`{now}` added"),
            (_, true) => format!("`{was}` taken out"),
            _ => format!("`{now}` for `{was}`"),
        }
    }

    pub fn location(&self) -> Location {
        Location { file: self.file.clone(), line: self.line }
    }
}
