//! What the gradebook tells of how to reach a student.

use super::Gradebook;
use super::layout::{GradebookOrigin, USERNAME};
use super::person::Person;

/// One row's student.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contact {
    /// Their id, if the gradebook is Moodle's worksheet.
    pub participant: Option<String>,
    /// Why they are to get no grade yet.
    pub withheld: Option<&'static str>,
    pub name: String,
    pub username: Option<String>,
    pub email: Option<String>,
}

impl Gradebook {
    /// For each person: none, one, or each member of a team.
    pub fn contacts(&self, people: &[Person<'_>]) -> Vec<Vec<Contact>> {
        let username =
            self.column_called(&USERNAME).or_else(|| self.column_called(&["sis login id", "login"]));
        let headers = self.file.rows()[self.layout.header].iter();
        let email = headers.map(|header| header.to_lowercase()).position(|header| {
            header.contains("mail") || header.contains("courriel") || header.contains("correo")
        });
        let contact = |row: usize| {
            let text = |column: Option<usize>| {
                Some(self.id_in(row, column?).to_owned()).filter(|text| !text.is_empty())
            };
            Contact {
                participant: text(
                    Some(self.layout.key).filter(|_| self.layout.origin == GradebookOrigin::Moodle),
                ),
                withheld: self.withheld(row),
                name: self.name_parts(row).join(" "),
                username: text(username),
                email: text(email).filter(|address| address.contains('@')),
            }
        };
        self.rows_of(people).into_iter().map(|rows| rows.into_iter().map(contact).collect()).collect()
    }
}
