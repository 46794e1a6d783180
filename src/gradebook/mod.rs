//! Fills one column of the TA's own gradebook, and leaves every other byte or cell as it was.

mod column;
mod contact;
mod delimited;
mod fill;
mod held;
mod layout;
mod names;
mod number;
mod person;
mod roster;
#[cfg(test)]
mod tests;
mod worksheet;
mod xlsx;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use unicode_normalization::UnicodeNormalization;

pub use column::Wanted;
pub use contact::Contact;
pub use fill::Mark;
pub use person::Person;

use crate::model::pattern;
use delimited::Delimited;
use layout::Layout;
use xlsx::Workbook;

/// Cells as text, by row and then by column. Rows may differ in length.
type Rows = Vec<Vec<String>>;

/// New contents, by row and column.
type Edits = BTreeMap<(usize, usize), Edit>;

enum Edit {
    Number(f64),
    Text(String),
}

pub struct Gradebook {
    file: File,
    layout: Layout,
}

enum File {
    Delimited(Delimited),
    Workbook(Workbook),
}

impl Gradebook {
    /// An error completes a sentence that starts with the file's name.
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        let readings: Vec<Option<File>> = match bytes {
            [b'P', b'K', 3, 4, ..] => {
                Workbook::sheets(bytes)?.into_iter().map(|sheet| Some(File::Workbook(sheet))).collect()
            }
            [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                return Err(
                    "is a binary Excel 97 workbook, or one with a password. Give the file as it was \
                     downloaded, or save it as .xlsx or CSV"
                        .to_owned(),
                );
            }
            _ => Delimited::readings(bytes)?.into_iter().map(|table| table.map(File::Delimited)).collect(),
        };
        let cause = if readings.iter().any(Option::is_none) {
            "has a quote that is never closed, so it may be cut short. Download it again"
        } else {
            "has no header row with a column of students and a column of grades. Give the gradebook as \
             your LMS exports it"
        };
        let understand = |file: File| Some(Self { layout: Layout::of(file.rows())?, file });
        let understood = readings.into_iter().flatten().filter_map(understand);
        understood.rev().max_by_key(|gradebook| gradebook.layout.confidence()).ok_or_else(|| cause.to_owned())
    }
}

impl File {
    fn rows(&self) -> &Rows {
        match self {
            Self::Delimited(table) => &table.rows,
            Self::Workbook(workbook) => &workbook.rows,
        }
    }
}

/// Without the spaces round it, and empty beyond the row's end.
fn cell(row: &[String], column: usize) -> &str {
    row.get(column)
        .map_or("", |text| text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}'))
}

/// Lower-case words and numbers alone, so that `homework-1` is `Homework 1`.
fn words(text: &str) -> String {
    static WORD: LazyLock<Regex> = LazyLock::new(|| pattern(r"\p{Alphabetic}+|\d+"));
    let text: String = text.nfc().collect();
    WORD.find_iter(&text.to_lowercase()).map(|word| word.as_str()).collect::<Vec<_>>().join(" ")
}

/// Takes any bytes through every stage, for property tests and fuzzing. Nothing may panic.
#[cfg(any(test, fuzzing))]
pub fn exercise(bytes: &[u8]) {
    let Ok(gradebook) = Gradebook::parse(bytes) else { return };
    let usernames = gradebook.usernames();
    let mark = |id| Mark {
        person: Person { id, ..Person::default() },
        score: Some(7.5.into()),
        max_score: 10.0.into(),
        feedback: "\"quoted\", <b>;\n".to_owned(),
    };
    let marks: Vec<_> = usernames.iter().map(|id| mark(id)).collect();
    for column in gradebook.layout.grades.iter().take(4) {
        _ = gradebook.fill(&column.header, &marks);
    }
}
