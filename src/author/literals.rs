//! The strings and numbers that stand in a solution's source, in any of our languages.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use crate::model::{SourceFile, pattern};
use crate::read::numbers;
use crate::source::Language;

const STRINGS: &str = r#""""(?s:(.*?))"""|'''(?s:(.*?))'''|"((?:\\.|[^"\\\n])*)"|'((?:\\.|[^'\\\n])*)'"#;
const CODE_NUMBER: &str = r"\b([0-9][0-9_]*(?:\.[0-9]+)?)";

static C_LIKE: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"//.*|/\*(?s:.*?)\*/|#include.*|{STRINGS}|{CODE_NUMBER}")));
static PYTHON: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"#.*|{STRINGS}|{CODE_NUMBER}")));
/// Where a literal's text stops: at a line break, a tab, or a place for a value.
static BREAK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\\[ntr]|\n|%[-+#0,(]*[0-9$]*(?:\.[0-9]+)?l{0,2}[a-zA-Z]|\{[^{}]*\}"));

#[derive(Default)]
pub struct Literals {
    /// The stretches of text between a literal's breaks, trimmed.
    pub pieces: BTreeSet<String>,
    /// The numbers in the code, and those within its strings.
    pub constants: Vec<f64>,
    pub quoted_numbers: Vec<f64>,
    /// The paths of the files that it can read, which an input may name.
    pub data_files: Vec<String>,
}

impl Literals {
    pub fn of<'a>(files: impl IntoIterator<Item = &'a SourceFile>) -> Self {
        let mut literals = Self::default();
        for file in files {
            let syntax = if Language::of(&file.name) == Some(Language::Python) { &PYTHON } else { &C_LIKE };
            for found in syntax.captures_iter(&file.text) {
                literals
                    .constants
                    .extend(found.get(5).and_then(|own| own.as_str().replace('_', "").parse::<f64>().ok()));
                let Some(text) = (1..=4).find_map(|group| found.get(group)) else { continue };
                for piece in BREAK.split(&text.as_str().replace("%%", "\0")) {
                    let piece = piece
                        .replace('\0', "%")
                        .replace("\\\"", "\"")
                        .replace("\\'", "'")
                        .replace("\\\\", "\\");
                    literals
                        .quoted_numbers
                        .extend(numbers(&piece, f64::MAX).iter().map(|number| number.value));
                    literals.pieces.extend(Some(piece.trim().to_owned()).filter(|piece| !piece.is_empty()));
                }
            }
        }
        literals
    }

    pub fn has_number(&self, value: f64) -> bool {
        self.constants.iter().chain(&self.quoted_numbers).any(|own| *own == value.abs())
    }

    /// Whether the program knows this word: a whole literal, as a command is, or a file's name.
    pub fn has_word(&self, word: &str) -> bool {
        self.pieces.iter().any(|piece| piece.to_lowercase() == word.to_lowercase())
            || self.data_files.iter().any(|path| word.ends_with(path.as_str()))
    }
}
