//! Chooses the column to fill. Where it is in doubt, the TA is asked.

use super::layout::{GradeColumn, GradebookOrigin};
use super::{Gradebook, words};

/// What is known of the column, from the surest to the least sure.
#[derive(Clone, Copy, Default)]
pub struct WantedColumn<'a> {
    /// What the TA typed: a header, a title or an id.
    pub named: Option<&'a str>,
    /// The title that the download gives.
    pub title: Option<&'a str>,
    /// The assignment's own names.
    pub aliases: &'a [String],
}

impl Gradebook {
    /// The header of the column. An error completes a sentence that starts with the file's name.
    pub fn choose(&self, wanted: WantedColumn<'_>) -> Result<&str, String> {
        if self.student_rows().next().is_none() {
            return Err("has a header row, but no students. Export it again".to_owned());
        }
        let column = self.find_column(wanted)?;
        if column.points.is_none()
            && matches!(self.layout.origin, GradebookOrigin::Canvas | GradebookOrigin::Moodle)
        {
            let header = &column.header;
            return Err(format!(
                "does not say how many points `{header}` is out of. Export it again, graded in points"
            ));
        }
        Ok(&column.header)
    }

    /// The column whose header [`Self::choose`] gave.
    pub(super) fn column_headed(&self, header: &str) -> Result<&GradeColumn, String> {
        self.find_column(WantedColumn { named: Some(header), ..WantedColumn::default() })
    }

    fn find_column(&self, wanted: WantedColumn<'_>) -> Result<&GradeColumn, String> {
        let fillable: Vec<_> = self.layout.grades.iter().filter(|column| !column.calculated).collect();
        let names: Vec<&str> = match wanted.named.or(wanted.title) {
            Some(name) => vec![name],
            None => wanted.aliases.iter().map(String::as_str).collect(),
        };
        let tests: [fn(&GradeColumn, &str) -> bool; 3] = [
            |column, name| {
                column.header == name || column.id.as_deref() == Some(name.trim_start_matches('|'))
            },
            |column, name| column.title == name,
            |column, name| [&column.title, &column.header].iter().any(|text| words(text) == words(name)),
        ];
        let passing = |test: fn(&GradeColumn, &str) -> bool| -> Vec<&GradeColumn> {
            self.layout.grades.iter().filter(|column| names.iter().any(|name| test(column, name))).collect()
        };
        let mut found = tests.into_iter().map(passing).find(|found| !found.is_empty()).unwrap_or_default();
        if let [only] = found.as_slice()
            && only.calculated
        {
            return Err(format!(
                "cannot take grades in `{}`, which is calculated. {}",
                only.header,
                ask(&fillable)
            ));
        }
        found.retain(|column| !column.calculated);
        // A worksheet is for one assignment. Elsewhere a lone column with another title may be another's.
        let is_worksheet = self.layout.origin == GradebookOrigin::Moodle;
        let may_take_only = wanted.named.is_none() && (is_worksheet || wanted.title.is_none());
        match (found.as_slice(), fillable.as_slice()) {
            ([only], _) => Ok(only),
            ([], [only]) if may_take_only => Ok(only),
            ([], _) => {
                Err(format!("has no column called `{}`. {}", names.first().unwrap_or(&""), ask(&fillable)))
            }
            (several, _) => Err(format!("has more than one column that could be meant. {}", ask(several))),
        }
    }
}

fn ask(candidates: &[&GradeColumn]) -> String {
    if candidates.is_empty() {
        return "Export it again with the assignment's column".to_owned();
    }
    let headers: Vec<_> = candidates.iter().map(|column| column.header.as_str()).collect();
    format!("Give --column the title or the number of one of these:\n  {}", headers.join("\n  "))
}
