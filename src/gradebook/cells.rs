//! A gradebook's cells as text, and changes to them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

use crate::model::pattern;

/// Cells as text, by row and then by column. Rows may differ in length.
pub type Rows = Vec<Vec<String>>;

/// New contents, by row and column.
pub type CellEdits = BTreeMap<(usize, usize), Edit>;

pub enum Edit {
    Number(f64),
    Text(String),
}

/// Without the spaces round it, and empty beyond the row's end.
pub fn cell(row: &[String], column: usize) -> &str {
    row.get(column)
        .map_or("", |text| text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}'))
}

/// Lower-case words and numbers alone, so that `homework-1` is `Homework 1`.
pub fn words(text: &str) -> String {
    static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"\p{Alphabetic}+|\d+"));
    let text: String = text.nfkc().collect();
    WORD.find_iter(&text.to_lowercase()).map(|word| word.as_str()).collect::<Vec<_>>().join(" ")
}
