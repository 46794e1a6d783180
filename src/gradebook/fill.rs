//! Writes grades and feedback into the chosen column, and says whose cells were left alone.

use std::collections::BTreeMap;

use anyhow::Result;

use super::held::{CLOSING, OPENING, is_excuse, peoples_feedback, scaled};
use super::layout::{GradeColumn, GradebookOrigin};
use super::{CellEdits, Edit, Gradebook, GradebookFile, Person, cell, number};
use crate::model::{BadInput, Points};

/// One student's grade.
pub struct Mark<'a> {
    pub person: Person<'a>,
    /// `None` leaves the cell as it is.
    pub score: Option<Points>,
    pub max_score: Points,
    pub feedback: String,
}

#[derive(Default)]
pub struct Filled {
    pub bytes: Vec<u8>,
    pub title: String,
    /// How many cells were given a grade.
    pub count: usize,
    /// Students in the gradebook who are not in the download.
    pub absent: Vec<String>,
    /// Students in the download who are not in the gradebook.
    pub unmatched: Vec<String>,
    /// Students whom the gradebook excuses, and who stay excused.
    pub excused: Vec<String>,
    /// Students whose cells the LMS's own facts keep as they are, by the reason.
    pub withheld: BTreeMap<&'static str, Vec<String>>,
    pub warnings: Vec<String>,
}

impl Gradebook {
    /// `header` is one that [`Self::choose`] gave.
    pub fn fill(&self, header: &str, marks: &[Mark<'_>]) -> Result<Filled> {
        let column = self.column_headed(header).map_err(BadInput::error)?;
        let mut filled =
            Filled { title: column.title.clone(), warnings: warnings(column), ..Filled::default() };
        let matched = self.rows_of(&marks.iter().map(|mark| mark.person).collect::<Vec<_>>());
        let mut edits = CellEdits::new();
        for (mark, rows) in marks.iter().zip(&matched) {
            if rows.is_empty() {
                filled.unmatched.push(mark.person.id.to_owned());
            }
            rows.iter().for_each(|&row| self.fill_row(row, column, mark, &mut edits, &mut filled));
        }
        let absent = self.student_rows().filter(|row| !matched.iter().any(|rows| rows.contains(row)));
        filled.absent = absent.map(|row| self.id_in(row, self.layout.key).to_owned()).collect();
        filled.bytes = match &self.file {
            GradebookFile::Delimited(table) => table.with(&edits, self.decimal_mark(table.delimiter)),
            GradebookFile::Workbook(workbook) => workbook.with(&edits)?,
        };
        Ok(filled)
    }

    fn fill_row(
        &self,
        row: usize,
        column: &GradeColumn,
        mark: &Mark<'_>,
        edits: &mut CellEdits,
        filled: &mut Filled,
    ) {
        if let Some(why) = self.withheld(row) {
            return filled.withheld.entry(why).or_default().push(self.id_in(row, self.layout.key).to_owned());
        }
        let Some(mut grade) = mark.score else { return };
        let cells = &self.file.rows()[row];
        if is_excuse(cell(cells, column.index)) {
            return filled.excused.push(mark.person.id.to_owned());
        }
        if let Some(points) = column.points.filter(|points| *points > 0.0 && mark.max_score > Points::ZERO) {
            grade = scaled(grade, mark.max_score, column);
            if self.layout.origin == GradebookOrigin::Moodle && grade > points.into() {
                let id = mark.person.id;
                filled.warnings.push(format!("{id} earned {grade}, but Moodle takes no more than {points}"));
                grade = points.into();
            }
        }
        edits.insert((row, column.index), Edit::Number(grade.into()));
        filled.count += 1;
        if let Some(feedback) = column.feedback {
            let kept = peoples_feedback(cell(cells, feedback));
            // Both LMSs show this cell as HTML, and an upload is safest with one line a student.
            let lines = mark.feedback.split(char::is_control).map(str::trim).filter(|line| !line.is_empty());
            let sentences: Vec<_> = lines.map(|line| format!("{}.", line.trim_end_matches('.'))).collect();
            let ours = html_escape::encode_text(&sentences.join(" ")).into_owned();
            let text = format!("{kept} {OPENING}{ours}{CLOSING}");
            edits.insert((row, feedback), Edit::Text(text.trim_start().to_owned()));
        }
    }

    /// As the file's own numbers have it. Failing those, semicolons go with decimal commas.
    fn decimal_mark(&self, delimiter: u8) -> char {
        let rows = &self.file.rows()[self.layout.header + 1..];
        // Moodle's maximum is in the column after its grades.
        let reach = usize::from(self.layout.origin == GradebookOrigin::Moodle);
        let columns = self.layout.grades.iter().flat_map(|column| column.index..=column.index + reach);
        let mut cells = columns.flat_map(|column| rows.iter().map(move |row| cell(row, column)));
        cells.find_map(number::decimal_mark).unwrap_or(if delimiter == b';' { ',' } else { '.' })
    }
}

fn warnings(column: &GradeColumn) -> Vec<String> {
    let title = &column.title;
    let unscaled = column.points.is_none_or(|points| points <= 0.0);
    let warnings = [
        unscaled.then(|| format!("the gradebook gives `{title}` no points, so scores were not scaled")),
        column.shows_scheme.then(|| {
            format!("`{title}` does not show points, which were written: set it to Score before uploading")
        }),
    ];
    warnings.into_iter().flatten().collect()
}
