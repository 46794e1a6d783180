//! Fills one column of the TA's own gradebook, and leaves every other byte or cell as it was.

mod cells;
mod column;
mod contact;
mod delimited;
mod fill;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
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

pub use column::WantedColumn;
pub use contact::Contact;
pub use fill::Mark;
pub use person::Person;

use cells::{CellEdits, Edit, Rows, cell, words};
use delimited::Delimited;
use layout::GradebookLayout;
use xlsx::Workbook;

pub struct Gradebook {
    file: GradebookFile,
    layout: GradebookLayout,
}

enum GradebookFile {
    Delimited(Delimited),
    Workbook(Workbook),
}

impl Gradebook {
    /// An error completes a sentence that starts with the file's name.
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        let readings: Vec<Option<GradebookFile>> = match bytes {
            [b'P', b'K', 3, 4, ..] => Workbook::sheets(bytes)?
                .into_iter()
                .map(|sheet| Some(GradebookFile::Workbook(sheet)))
                .collect(),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                return Err(
                    "is a binary Excel 97 workbook, or one with a password. Give the file as it was \
                     downloaded, or save it as .xlsx or CSV"
                        .to_owned(),
                );
            }
            _ => Delimited::readings(bytes)?
                .into_iter()
                .map(|table| table.map(GradebookFile::Delimited))
                .collect(),
        };
        let cause = if readings.iter().any(Option::is_none) {
            "has a quote that is never closed, so it may be cut short. Download it again"
        } else {
            "has no header row with a column of students and a column of grades. Give the gradebook as \
             your LMS exports it"
        };
        let understand = |file: GradebookFile| Some(Self { layout: GradebookLayout::of(file.rows())?, file });
        let understood = readings.into_iter().flatten().filter_map(understand);
        understood.rev().max_by_key(|gradebook| gradebook.layout.confidence()).ok_or_else(|| cause.to_owned())
    }
}

impl GradebookFile {
    fn rows(&self) -> &Rows {
        match self {
            Self::Delimited(table) => &table.rows,
            Self::Workbook(workbook) => &workbook.rows,
        }
    }
}
