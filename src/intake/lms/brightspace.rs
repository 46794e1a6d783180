//! Brightspace: a folder or a prefix for each attempt, named for two ids, the student and the time.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use anyhow::Result;
use jiff::civil::{Date, DateTime};
use regex::{Captures, Regex};

use crate::intake::download::{Download, mixed_assignments};
use crate::intake::item::Item;
use crate::intake::provenance::{Provenance, ReturnAddress};
use crate::intake::student::{Attempt, Part, Submitted, UnreadStudent};
use crate::model::pattern;

/// The list of attempts, which is nobody's work.
const INDEX: &str = "index.html";

/// `<user id>-<assignment id> - <name> - <time>`, and in a flat download ` - <file>`. Some sites have
/// `<student number>_<name>_<time>_<file>`.
struct BrightspaceName<'a> {
    user: &'a str,
    /// `None` where `user` is a student number.
    assignment: Option<&'a str>,
    name: &'a str,
    time: DateTime,
    /// All but the file.
    attempt: &'a str,
    file: Option<&'a str>,
}

impl<'a> BrightspaceName<'a> {
    fn parse(entry: &'a str) -> Option<Self> {
        static NAME: LazyLock<Regex> = LazyLock::new(|| {
            let ids = r"(?:(?<user>[0-9]+)-(?<assignment>[0-9]+) - |(?<number>[A-Za-z]{0,2}[0-9]+)_)";
            let date = r"(?<date>[A-Za-z]{3,9}\.? [0-9]{1,2}|[0-9]{1,2} [A-Za-z]{3,9}),? (?<year>[0-9]{4})";
            // A colon cannot be in a Windows name, so it is dropped or replaced.
            let time = r"(?<hour>[0-9]{1,2})\D?(?<minute>[0-9]{2})(?:\s?(?<half>(?i:[ap]m)))?";
            pattern(&format!(
                r"(?s)^(?<attempt>{ids}(?<name>.+?)(?: - |_){date} {time})(?:(?: ?- ?|_)(?<file>.+))?$"
            ))
        });
        let parts = NAME.captures(entry)?;
        let part = |name: &str| parts.name(name).map(|part| part.as_str());
        Some(Self {
            user: part("user").or(part("number"))?,
            assignment: part("assignment"),
            name: part("name")?,
            time: time(&parts)?,
            attempt: part("attempt")?,
            file: part("file"),
        })
    }
}

fn time(parts: &Captures<'_>) -> Option<DateTime> {
    let month: String = parts["date"].chars().filter(char::is_ascii_alphabetic).take(3).collect();
    let day: String = parts["date"].chars().filter(char::is_ascii_digit).collect();
    let date = Date::strptime("%b %d %Y", format!("{month} {day} {}", &parts["year"])).ok()?;
    let hour: i8 = parts["hour"].parse().ok()?;
    let hour = match parts.name("half") {
        Some(half) => hour % 12 + if half.as_str().eq_ignore_ascii_case("pm") { 12 } else { 0 },
        None => hour,
    };
    Some(date.to_datetime(jiff::civil::Time::new(hour, parts["minute"].parse().ok()?, 0, 0).ok()?))
}

pub fn list(download_name: &str, entries: &[Item]) -> Result<Option<Download>> {
    let mut users = BTreeMap::<&str, Vec<(BrightspaceName<'_>, &Item)>>::new();
    let mut strays = Vec::new();
    for item in entries.iter().filter(|item| item.name != INDEX) {
        match BrightspaceName::parse(&item.name) {
            Some(entry) => users.entry(entry.user).or_default().push((entry, item)),
            None => strays.push(item),
        }
    }
    // Where most times are in a form that is not known, nobody's latest attempt can be told.
    if users.is_empty() || 2 * strays.len() > entries.len() {
        return Ok(None);
    }
    let assignments: BTreeSet<&str> =
        users.values().flatten().filter_map(|(entry, _)| entry.assignment).collect();
    if assignments.len() > 1 {
        return Err(mixed_assignments(&Vec::from_iter(assignments).join(", ")));
    }
    let mut download = Download::new("a Brightspace download");
    download.students.extend(users.into_values().filter_map(student));
    strays.into_iter().for_each(|item| download.add_stray(item));
    let title = download_name.rsplit_once(" Download ").map(|(title, _)| title.to_owned());
    Ok(Some(Download { title, ..download }))
}

fn student(entries: Vec<(BrightspaceName<'_>, &Item)>) -> Option<UnreadStudent> {
    let mut attempts = BTreeMap::<DateTime, Vec<Part>>::new();
    for (entry, item) in &entries {
        let part = entry
            .file
            .map_or_else(|| Part::Whole((*item).clone()), |file| Part::Attached(item.renamed(file)));
        attempts.entry(entry.time).or_default().push(part);
    }
    let attempt = |(time, parts)| Attempt { submitted: Submitted::Local(time), parts, ..Attempt::default() };
    let (latest, _) = entries.iter().max_by_key(|(entry, _)| entry.time)?;
    // A site may put a student number before or after the name.
    let (numbers, words): (Vec<&str>, Vec<&str>) =
        latest.name.split(' ').partition(|word| word.chars().filter(char::is_ascii_digit).count() >= 4);
    let name = words.join(" ");
    let mut student = UnreadStudent::new(
        latest.user,
        Some(name.trim_matches([' ', '-'])),
        attempts.into_iter().map(attempt).collect(),
    );
    student.aliases =
        numbers.iter().map(|number| number.trim_matches(['(', ')', ',', '-']).to_owned()).collect();
    if latest.assignment.is_some() {
        student.provenance = Provenance::at(ReturnAddress::Brightspace { folder: latest.attempt.to_owned() });
    }
    Some(student)
}
