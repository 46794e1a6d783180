//! Matches the students of a download to the rows of a gradebook. A doubtful match is no match.

use std::collections::{BTreeMap, BTreeSet};

use super::layout::{GradebookOrigin, participant};
use super::person::Person;
use super::{Gradebook, cell, words};

/// Ways to spell an id, from the strictest. Spreadsheets drop leading zeros, and add `.0`.
const SPELLINGS: [fn(&str) -> String; 3] = [str::to_owned, str::to_lowercase, |id| {
    let local = id.split('@').next().unwrap_or(id).to_lowercase();
    let whole = local.strip_suffix(".0").unwrap_or(&local);
    if is_number(whole) { whole.trim_start_matches('0').to_owned() } else { local }
}];

impl Gradebook {
    /// What the LMS knows each enrolled student by.
    pub fn usernames(&self) -> Vec<String> {
        self.student_rows().map(|row| self.id_in(row, self.layout.key).to_owned()).collect()
    }

    /// Each person's rows: none, one, or several for a group.
    pub fn rows_of(&self, people: &[Person<'_>]) -> Vec<Vec<usize>> {
        let mut matched = self.rows_by_id(people);
        self.match_names(people, &mut matched);
        matched
    }

    fn rows_by_id(&self, people: &[Person<'_>]) -> Vec<Vec<usize>> {
        let (mut matched, people) = self.team_rows(people);
        let people = &people[..];
        for (index, key) in
            people.iter().enumerate().filter_map(|(index, person)| Some((index, person.matched_to()?)))
        {
            matched[index] =
                self.student_rows().filter(|&row| self.id_in(row, self.layout.key) == key).collect();
        }
        let is_grade = |column: &usize| self.layout.grades.iter().any(|grade| grade.index == *column);
        let others = (0..self.file.rows()[self.layout.header].len()).filter(|column| !is_grade(column));
        let mut columns: Vec<usize> = others.filter(|&column| self.is_distinctive(column)).collect();
        columns.push(self.layout.key);
        // The column that knows the most students is the one that the download's ids come from.
        columns.sort_by_cached_key(|&column| {
            let mut trial = vec![Vec::new(); people.len()];
            self.match_in(column, people, true, &mut trial);
            (trial.iter().filter(|rows| rows.is_empty()).count(), column != self.layout.key)
        });
        for (rank, &column) in columns.iter().enumerate() {
            // A number in a second column is likelier to be somebody else's.
            self.match_in(column, people, rank == 0, &mut matched);
        }
        matched
    }

    /// The first column with one of these headers, as [`words`].
    pub(super) fn column_called(&self, names: &[&str]) -> Option<usize> {
        let headers = &self.file.rows()[self.layout.header];
        names.iter().find_map(|name| headers.iter().position(|header| words(header) == *name))
    }

    pub(super) fn student_rows(&self) -> impl Iterator<Item = usize> {
        let rows = self.file.rows();
        let header = &rows[self.layout.header];
        let is_student =
            move |row: &usize| !self.id_in(*row, self.layout.key).is_empty() && rows[*row] != *header;
        (self.layout.header + 1..rows.len()).filter(is_student)
    }

    pub(super) fn id_in(&self, row: usize, column: usize) -> &str {
        let text = cell(&self.file.rows()[row], column);
        let is_identifier = self.layout.origin == GradebookOrigin::Moodle && column == self.layout.key;
        if is_identifier {
            participant(text).unwrap_or_default()
        } else {
            // A spreadsheet's mark of text, or Brightspace's.
            text.strip_prefix(['\'', '#']).unwrap_or(text)
        }
    }

    /// Whether no two students share a value in the column.
    fn is_distinctive(&self, column: usize) -> bool {
        let mut seen = BTreeSet::new();
        let mut values = self.student_rows().map(|row| self.id_in(row, column));
        column != self.layout.key && values.all(|value| value.is_empty() || seen.insert(value))
    }

    fn match_in(&self, column: usize, people: &[Person<'_>], by_number: bool, matched: &mut [Vec<usize>]) {
        for (strictness, spell) in SPELLINGS.into_iter().enumerate() {
            let taken: BTreeSet<usize> = matched.iter().flatten().copied().collect();
            let mut claims = BTreeMap::<String, (Vec<usize>, BTreeSet<usize>)>::new();
            for row in self.student_rows().filter(|row| !taken.contains(row)) {
                claims.entry(spell(self.id_in(row, column))).or_default().0.push(row);
            }
            for (index, person) in people.iter().enumerate().filter(|(index, _)| matched[*index].is_empty()) {
                let ids = person
                    .aliases
                    .iter()
                    .map(String::as_str)
                    .chain((!person.goes_by_name()).then_some(person.id));
                for id in ids.filter(|id| by_number || !is_number(id)).map(spell).filter(|id| !id.is_empty())
                {
                    claims.entry(id).or_default().1.insert(index);
                }
            }
            for (rows, claimants) in claims.into_values() {
                // One username may be enrolled twice, but two that are merely alike are two people.
                if let (Some(&index), 1) = (claimants.first(), claimants.len())
                    && matched[index].is_empty()
                    && (rows.len() == 1 || strictness == 0)
                {
                    matched[index] = rows;
                }
            }
        }
    }
}

fn is_number(id: &str) -> bool {
    id.bytes().all(|byte| byte.is_ascii_digit())
}
