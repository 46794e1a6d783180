//! What Moodle's grading worksheet says beyond grades: teams, times, extensions, drafts and locks.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use jiff::civil::DateTime;
use regex::Regex;

use super::layout::GradebookOrigin;
use super::person::Person;
use super::{Gradebook, words};
use crate::model::pattern;

/// How a status opens, and what `Grade can be changed` says, in the languages that the layout knows.
const DRAFT: [&str; 7] = ["draft", "entwurf", "brouillon", "borrador", "concept", "rascunho", "草稿"];
const NO: [&str; 6] = ["no", "nein", "non", "nee", "não", "否"];

impl Gradebook {
    /// When a worksheet in English says that the row's student submitted.
    pub fn submitted_at(&self, row: usize) -> Option<DateTime> {
        time_in(self.id_in(row, self.worksheet_column("last modified submission")?))
    }

    /// The due time of the row's extension, in a worksheet in English.
    pub fn extended_to(&self, row: usize) -> Option<DateTime> {
        let status = self.id_in(row, self.worksheet_column("status")?);
        time_in(status.split_once("Extension granted")?.1)
    }

    /// Why the row's grade is to be left as it is.
    pub(super) fn withheld(&self, row: usize) -> Option<&'static str> {
        let grade = self.worksheet_grade_column()?;
        let text = |column: usize| words(self.id_in(row, column));
        // The maximum and perhaps a workflow's state come before the flag, and the status before the grade.
        let flags =
            self.worksheet_column("grade can be changed").map_or(grade + 2..grade + 4, |flag| flag..flag + 1);
        let statuses = self
            .worksheet_column("status")
            .map_or(grade.saturating_sub(2)..grade, |status| status..status + 1);
        let is_draft = |status: String| DRAFT.contains(&status.split(' ').next().unwrap_or_default());
        if flags.map(text).any(|flag| NO.contains(&flag.as_str())) {
            Some("locked in Moodle")
        } else {
            statuses.map(text).any(is_draft).then_some("a draft that was not submitted")
        }
    }

    /// The rows of each person who is a team, and the people again without the teams' ids. Moodle names a
    /// team's folder for the group, with a number that may also be some participant's.
    pub(super) fn team_rows<'a>(&self, people: &[Person<'a>]) -> (Vec<Vec<usize>>, Vec<Person<'a>>) {
        let names: Vec<String> = people.iter().map(|person| words(person.name.unwrap_or_default())).collect();
        let Some(column) = self.team_column(&names) else {
            return (vec![Vec::new(); people.len()], people.to_vec());
        };
        let mut teams = BTreeMap::<String, Vec<usize>>::new();
        self.student_rows()
            .for_each(|row| teams.entry(words(self.id_in(row, column))).or_default().push(row));
        let is_unique =
            |name: &String| !name.is_empty() && names.iter().filter(|other| *other == name).count() == 1;
        let rows =
            names.iter().map(|name| teams.get(name).filter(|_| is_unique(name)).cloned().unwrap_or_default());
        let full_name = self.full_name_column();
        let is_participant = |person: &Person<'_>, name: &String| {
            let mut own = self.student_rows().filter(|&row| self.id_in(row, self.layout.key) == person.id);
            name.is_empty() || own.any(|row| words(self.id_in(row, full_name)) == *name)
        };
        let people = people.iter().zip(&names);
        let people = people.map(|(person, name)| Person {
            id: if is_participant(person, name) { person.id } else { "" },
            ..*person
        });
        (rows.collect(), people.collect())
    }

    /// The column that holds the names of the download's folders. In another language, it lies before the grades.
    fn team_column(&self, names: &[String]) -> Option<usize> {
        let grade = self.worksheet_grade_column()?;
        let holds_names = |&column: &usize| {
            self.student_rows()
                .map(|row| words(self.id_in(row, column)))
                .any(|team| !team.is_empty() && names.contains(&team))
        };
        let others = (self.layout.key + 1..grade).filter(|&column| column != self.full_name_column());
        self.worksheet_column("group").into_iter().chain(others).find(holds_names)
    }

    /// In another language, it follows the identifier.
    fn full_name_column(&self) -> usize {
        self.worksheet_column("full name").unwrap_or(self.layout.key + 1)
    }

    fn worksheet_grade_column(&self) -> Option<usize> {
        Some(self.layout.grades.first().filter(|_| self.layout.origin == GradebookOrigin::Moodle)?.index)
    }

    fn worksheet_column(&self, name: &str) -> Option<usize> {
        self.column_called(&[name]).filter(|_| self.layout.origin == GradebookOrigin::Moodle)
    }
}

/// The first time in the text, as British, Australian or American English has it.
fn time_in(text: &str) -> Option<DateTime> {
    static TIME: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?:\d{1,2} \w+|\w+ \d{1,2},) \d{4}, \d{1,2}:\d{2}(?:\s(?i:[ap]m))?"));
    let time = TIME.find(text)?.as_str().replace(['\u{202f}', '\u{a0}'], " ");
    let forms = ["%d %B %Y, %I:%M %p", "%B %d, %Y, %I:%M %p", "%d %B %Y, %H:%M", "%B %d, %Y, %H:%M"];
    forms.into_iter().find_map(|form| DateTime::strptime(form, &time).ok())
}
