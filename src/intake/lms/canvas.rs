//! Canvas: a flat list of attachments, each named for the student and two ids.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

use crate::intake::download::Download;
use crate::intake::item::Item;
use crate::intake::name::FileRole;
use crate::intake::provenance::{CanvasAttachment, Provenance, ReturnAddress};
use crate::intake::student::{Attempt, Part, Submitted, UnreadStudent};
use crate::model::pattern;

/// `<name>[_LATE]_<user id>_<file id>_<file>`, or `text.html` or `link.html` after the user id.
#[derive(Debug, PartialEq)]
pub struct CanvasEntryName {
    pub name: String,
    pub user: String,
    pub late: bool,
    pub file: String,
    /// Grows with each upload. `None` for a text entry or a link.
    pub file_id: Option<u64>,
}

impl CanvasEntryName {
    pub fn parse(entry: &str) -> Option<Self> {
        // Canvas keeps word characters, which include combining marks, and puts them in lower case.
        static SORTABLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[\w\pN--\p{Uppercase}]*$"));
        let words: Vec<&str> = entry.split('_').collect();
        let is_number = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
        let is_late = |word: &&str| word.eq_ignore_ascii_case("late");
        let with_user_at = |at: usize| {
            let anonymous = words[at - 1] == "anon" && words[..at - 1].iter().all(is_late);
            let late = if anonymous { at > 1 } else { at > 1 && is_late(&words[at - 1]) };
            let name = if anonymous { String::new() } else { words[..at - usize::from(late)].join("_") };
            let (file_id, file) = match &words[at + 1..] {
                [page @ ("text.html" | "link.html")] => (None, (*page).to_owned()),
                [id, file @ ..] if is_number(id) && !file.is_empty() => {
                    (Some(id.parse().ok()?), file.join("_"))
                }
                _ => return None,
            };
            let is_sortable_name = SORTABLE.is_match(&name);
            let user = words[at].to_owned();
            (is_sortable_name && (anonymous || is_number(&user))).then_some(Self {
                name,
                user,
                late,
                file,
                file_id,
            })
        };
        // A group's name and a file's may hold numbers too, but ids are the longer ones.
        let readings = (1..words.len()).rev().filter_map(|at| Some((with_user_at(at)?, words[at + 1].len())));
        readings.max_by_key(|(entry, next)| (entry.late, entry.user.len().min(*next))).map(|(entry, _)| entry)
    }

    /// Canvas takes the first two numbers between `_` for the ids, so the name must not offer one.
    fn attachment(&self) -> Option<CanvasAttachment> {
        let pieces = self.name.split('_').filter(|piece| !piece.bytes().all(|byte| byte.is_ascii_digit()));
        let name = match pieces.collect::<Vec<_>>().join("_") {
            _ if self.name.is_empty() && !self.user.bytes().all(|byte| byte.is_ascii_digit()) => {
                "anon".to_owned()
            }
            name if name.is_empty() || name.starts_with("anon_") || name == "anon" => "student".to_owned(),
            name => name,
        };
        let late = if self.late && name != "anon" { "_LATE" } else { "" };
        let prefix = format!("{name}{late}_{}_{}_", self.user, self.file_id?);
        Some(CanvasAttachment { prefix, file: as_uploaded(&self.file).into_owned() })
    }
}

pub fn list(entries: &[Item]) -> Option<Download> {
    let mut users = BTreeMap::<String, Vec<(CanvasEntryName, &Item)>>::new();
    let mut strays = Vec::new();
    for item in entries {
        match CanvasEntryName::parse(&item.name).filter(|_| !item.is_folder()) {
            Some(entry) => users.entry(entry.user.clone()).or_default().push((entry, item)),
            None => strays.push(item),
        }
    }
    // Students' own names, such as `kim_2026_10_hw.zip`, can look the same, but then share the "id".
    let shares_id =
        |files: &Vec<(CanvasEntryName, &Item)>| files.iter().any(|(entry, _)| entry.name != files[0].0.name);
    if users.is_empty() || 2 * strays.len() > entries.len() || users.values().any(shares_id) {
        return None;
    }
    let mut download = Download::new("a Canvas download");
    for (user, mut files) in users {
        files.sort_by_key(|(entry, _)| entry.file_id);
        let late = files.iter().any(|(entry, _)| entry.late);
        let mut attempt = Attempt { submitted: Submitted::Marked { late }, ..Attempt::default() };
        files.iter().for_each(|(entry, item)| add(&mut attempt, entry, item));
        // Feedback comes back under the name of one of their files, and text suits a program best.
        let attached = files.iter().filter(|(entry, _)| entry.file_id.is_some());
        let answered = attached.min_by_key(|(entry, _)| {
            (FileRole::of(&entry.file) != FileRole::Program, !entry.file.ends_with(".zip"))
        });
        let attachment = answered.and_then(|(entry, _)| entry.attachment());
        let provenance = Provenance::at(ReturnAddress::Canvas { attachment });
        download.students.push(UnreadStudent {
            provenance,
            ..UnreadStudent::new(&user, Some(&files[0].0.name), vec![attempt])
        });
    }
    strays.into_iter().for_each(|item| download.add_stray(item));
    Some(download)
}

fn add(attempt: &mut Attempt, entry: &CanvasEntryName, item: &Item) {
    match (entry.file_id, entry.file.as_str()) {
        (None, "text.html") => attempt.parts.push(Part::Entry(item.clone())),
        (None, _) => attempt.notes.push("a link was handed in, and links are not followed".to_owned()),
        // Only a program's name matters, and `part-1.zip` and `part-2.zip` must both be read.
        (Some(_), stored) if FileRole::of(stored) != FileRole::Program => {
            attempt.parts.push(Part::Attached(item.renamed(stored)));
        }
        (Some(_), stored) => {
            let name = as_uploaded(stored);
            if name != stored {
                attempt
                    .notes
                    .push(format!("{stored} was read as {name}, since Canvas numbers a repeated upload"));
            }
            attempt.parts.push(Part::Attached(item.renamed(&name)));
        }
    }
}

/// Without the number that a repeated upload gets, or the UUID that it gets after the seventh.
fn as_uploaded(stored: &str) -> Cow<'_, str> {
    static UPLOADED_AGAIN: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"^([^.]+?)(?:-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|-[0-9]{1,2})+(\..*)$")
    });
    UPLOADED_AGAIN.replace(stored, "$1$2")
}
