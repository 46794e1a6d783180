//! Joins students to rows by name, where the download has no id that the gradebook holds.

use std::collections::{BTreeMap, BTreeSet};

use super::person::Person;
use super::{Gradebook, words};

/// The rows and the people that have one name.
#[derive(Default)]
struct Namesakes {
    rows: Vec<usize>,
    people: Vec<usize>,
}

impl Gradebook {
    /// What the TA must say before these people can be joined. It completes a sentence that starts with the
    /// file's name.
    pub fn question(&self, people: &[Person<'_>]) -> Option<String> {
        let matched = self.rows_of(people);
        let needs_name =
            |(person, rows): (&Person<'_>, &Vec<usize>)| person.goes_by_name() && rows.is_empty();
        if self.name_columns().is_empty()
            && matched.iter().all(Vec::is_empty)
            && people.iter().zip(&matched).any(needs_name)
        {
            let why = "has no names, and only a name joins it to Brightspace's download";
            return Some(format!("{why}. Export it again with Last Name and First Name"));
        }
        let mut questions = BTreeSet::new();
        for group in [false, true].into_iter().flat_map(|reversed| self.namesakes(people, &matched, reversed))
        {
            let keys: Vec<&str> = group.rows.iter().map(|&row| self.id_in(row, self.layout.key)).collect();
            let ask = |&person: &usize| {
                let Person { id, name, .. } = people[person];
                format!(
                    "--match {id}=USERNAME  for {}, who may be {}",
                    name.unwrap_or_default(),
                    keys.join(" or ")
                )
            };
            questions.extend(group.people.iter().map(ask));
        }
        let questions = Vec::from_iter(questions).join("\n  ");
        (!questions.is_empty()).then(|| {
            format!("can be joined to this download only by name, and some students share one. Say who is who:\n  {questions}")
        })
    }

    pub(super) fn match_names(&self, people: &[Person<'_>], matched: &mut [Vec<usize>]) {
        let mut in_doubt = BTreeSet::new();
        // A site may show the last name first.
        for reversed in [false, true] {
            for group in self.namesakes(people, matched, reversed) {
                match (group.people.as_slice(), group.rows.len()) {
                    ([only], 1) if !in_doubt.contains(only) => matched[*only] = group.rows,
                    _ => in_doubt.extend(group.people),
                }
            }
        }
    }

    /// The row's name, with the given name first if the gradebook parts them.
    pub(super) fn name_parts(&self, row: usize) -> Vec<&str> {
        self.name_columns().into_iter().map(|column| self.id_in(row, column)).collect()
    }

    fn name_columns(&self) -> Vec<usize> {
        match (self.column_called(&["first name"]), self.column_called(&["last name"])) {
            (Some(first), Some(last)) => vec![first, last],
            _ => Vec::from_iter(self.column_called(&["full name", "name"])),
        }
    }

    /// Among the people and the rows that are not yet joined.
    fn namesakes(&self, people: &[Person<'_>], matched: &[Vec<usize>], reversed: bool) -> Vec<Namesakes> {
        // A file's name has lost whatever punctuation a disk does not allow.
        let letters = |name: &str| words(name).replace(' ', "");
        let mut groups = BTreeMap::<String, Namesakes>::new();
        for (index, person) in people
            .iter()
            .enumerate()
            .filter(|(index, person)| person.goes_by_name() && matched[*index].is_empty())
        {
            groups.entry(letters(person.name.unwrap_or_default())).or_default().people.push(index);
        }
        groups.remove("");
        if groups.is_empty() {
            return Vec::new();
        }
        let taken: BTreeSet<usize> = matched.iter().flatten().copied().collect();
        for row in self.student_rows().filter(|row| !taken.contains(row)) {
            let mut parts = self.name_parts(row);
            if reversed {
                parts.reverse();
            }
            if let Some(group) = groups.get_mut(&letters(&parts.concat())) {
                group.rows.push(row);
            }
        }
        groups.into_values().filter(|group| !group.rows.is_empty()).collect()
    }
}
