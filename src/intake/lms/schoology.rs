//! Schoology: a folder for each student, and in it one for each revision.

use std::sync::LazyLock;

use regex::Regex;

use crate::intake::download::Download;
use crate::intake::item::Item;
use crate::intake::student::{Attempt, Part, Submitted, UnreadStudent};
use crate::model::pattern;

pub fn list(entries: &[Item]) -> Option<Download> {
    let students: Vec<Option<UnreadStudent>> = entries.iter().map(student).collect();
    students.iter().flatten().next()?;
    let mut download = Download::new("a Schoology download");
    let mut strays = Vec::new();
    for (item, student) in entries.iter().zip(students) {
        match student {
            // Two who share an id are two people all the same.
            Some(student) if download.students.iter().any(|other| other.id == student.id) => {
                download.students.push(UnreadStudent { id: item.name.clone(), ..student });
            }
            Some(student) => download.students.push(student),
            None => strays.push(item),
        }
    }
    // One student's own folders do not make a download.
    if strays.len() > download.students.len() {
        return None;
    }
    strays.into_iter().for_each(|item| download.add_stray(item));
    Some(download)
}

/// `<last name>, <first name> - <id>/Revision <number> - <On time or Late>`.
fn student(folder: &Item) -> Option<UnreadStudent> {
    static REVISION: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)^revision ([0-9]+) - (on time|late)$"));
    let revision = |item: &Item| {
        let (_, [number, mark]) = REVISION.captures(&item.name)?.extract();
        let submitted = Submitted::Marked { late: mark.eq_ignore_ascii_case("late") };
        let attempt = Attempt { submitted, parts: vec![Part::Whole(item.clone())], ..Attempt::default() };
        Some((number.parse::<u32>().ok()?, attempt))
    };
    let mut revisions: Vec<(u32, Attempt)> = folder.children().ok()?.iter().filter_map(revision).collect();
    revisions.sort_by_key(|(number, _)| *number);
    revisions.first()?;
    let split = folder.name.rsplit_once(" - ").filter(|(_, id)| !id.trim().is_empty());
    let (name, id) = split.unwrap_or((&folder.name, &folder.name));
    let name = name.split_once(", ").map_or(name.to_owned(), |(last, first)| format!("{first} {last}"));
    Some(UnreadStudent::new(
        id.trim(),
        Some(&name),
        revisions.into_iter().map(|(_, attempt)| attempt).collect(),
    ))
}
