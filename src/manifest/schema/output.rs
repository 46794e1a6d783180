//! The keys of `grader.toml` that say how output is compared.

use std::num::{NonZeroU32, NonZeroU64};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How a program's output is compared with the solution's.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Compare {
    /// The default is `tokens`, or `result` if there is one.
    pub by: Option<By>,
    /// What sort of result to look for, in any wording.
    pub result: Option<ResultKind>,
    /// For a result: the solution's lines that give it. `{}` stands for the result, `{...}` for a series of
    /// numbers that is the result, `{#}` for another number and `{*}` for any text. A choice has a line an outcome.
    pub line: Option<Lines>,
    /// For a result: lines of the solution's that fit `line`, but hold something else.
    pub except: Option<Lines>,
    /// For a result: the solution's heading above those lines.
    pub under: Option<String>,
    /// For a result: which of the lines that fit is meant, from 1. By default all are.
    pub nth: Option<usize>,
    /// For a number: how many decimals must be right. By default, as many as the program shows.
    pub decimals: Option<u8>,
    /// For a choice: whether a program that does not use the solution's words passes.
    pub optional: Option<bool>,
    /// How far a number may be from the solution's.
    pub tolerance: Option<f64>,
    /// The same, as a fraction of the solution's number. Meeting either is enough.
    pub relative_tolerance: Option<f64>,
    /// Whether letter case counts. It does only for `exact`, `lines` and a text result, unless this says so.
    pub case_sensitive: Option<bool>,
    /// Whether to leave out what a Java program prints to ask for input. A dialogue does by default.
    pub ignore_prompts: Option<bool>,
    /// For `answer`: the words by which programs may name it. For a result: the solution's words for it.
    pub label: Option<Vec<String>>,
    /// For `regex`: what to look for. For `grid` and `alignment`: a row, with a group for each cell.
    pub pattern: Option<String>,
    /// For `grid` and `alignment`: the characters that are cells. By default numbers are. For a shape: its symbols.
    pub symbols: Option<String>,
    /// For `grid` and `alignment`: the columns that count, from 1. By default all do.
    pub columns: Option<Vec<usize>>,
    /// For `alignment`: the edge on which cells line up. The default is `right`.
    pub side: Option<Side>,
    /// For `validator`: its file or folder, as a path in the grader's folder.
    pub validator: Option<String>,
    /// For `validator`: the command that runs its file, such as `["ruby"]`.
    pub interpreter: Option<Vec<String>>,
    /// For `validator`: arguments that follow the feedback folder.
    pub flags: Option<Vec<String>>,
    /// For `validator`: how many seconds it may take on a case. The default is 30.
    pub seconds: Option<f64>,
    /// For `validator`: whether it talks with the program, reading its output and typing its input.
    pub interactive: Option<bool>,
    /// For a method: whether the items of its result may come in any order.
    pub any_order: Option<bool>,
    /// For a method: whether its arguments must end up as the solution's do. A `void` one's must.
    pub arguments: Option<bool>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum By {
    /// The same result, in any wording.
    Result,
    /// The same words and numbers, however they are spaced.
    #[default]
    Tokens,
    /// The same characters. CRLF counts as LF.
    Exact,
    /// The same lines, less trailing spaces and blank lines at either end.
    Lines,
    /// The same numbers in the same order, among any words.
    Numbers,
    /// The same number under a label.
    Answer,
    /// The same cells, in any frame.
    Grid,
    /// A grid whose columns line up.
    Alignment,
    /// The same matches of a pattern.
    Regex,
    /// Whatever a Kattis output validator accepts.
    Validator,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Left,
    #[default]
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ResultKind {
    /// A number, or several in order, right to the digits shown.
    Number,
    /// One of a few fixed wordings.
    Choice,
    /// Text that must appear exactly.
    Text,
    /// Lines of a few symbols, whose spaces count.
    Shape,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a line, or a list of lines, is expected here")]
pub enum Lines {
    One(String),
    Several(Vec<String>),
}

impl Lines {
    pub fn all(&self) -> Vec<String> {
        match self {
            Self::One(line) => vec![line.clone()],
            Self::Several(lines) => lines.clone(),
        }
    }
}

/// The limits that one check may set. Each that is left out is the grader's.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct CheckLimits {
    /// Method calls and loop passes in the student's own Java.
    pub steps: Option<NonZeroU64>,
    /// Output, in KiB.
    pub output_kb: Option<NonZeroU32>,
    /// Processor time, in seconds.
    pub cpu_seconds: Option<f64>,
    /// Time on the clock, in seconds.
    pub wall_seconds: Option<f64>,
}
