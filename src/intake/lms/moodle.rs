//! Moodle: a folder or a prefix for each participant and each kind of submission.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

use crate::intake::download::Download;
use crate::intake::item::Item;
use crate::intake::name;
use crate::intake::provenance::{Provenance, ReturnAddress};
use crate::intake::student::{Attempt, Part, UnreadStudent};
use crate::model::pattern;

/// `<name>_<participant id>_assignsubmission_<plugin>`, and in a flat download `_<file>`.
#[derive(Debug, PartialEq)]
pub struct MoodleEntryName<'a> {
    pub name: &'a str,
    pub participant: &'a str,
    pub is_text_entry: bool,
    /// Empty for a folder.
    pub file: &'a str,
}

impl<'a> MoodleEntryName<'a> {
    pub fn parse(entry: &'a str) -> Option<Self> {
        static NAME: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?s)^(.*?)((?:_[0-9]+)?)_assignsubmission_([a-z]+)_?(.*)$"));
        let (_, [name, id, plugin, file]) = NAME.captures(entry)?.extract();
        // The default group has no id.
        let participant = id.strip_prefix('_').unwrap_or(name);
        Some(Self { name, participant, is_text_entry: plugin == "onlinetext", file })
    }
}

pub fn list(download_name: &str, entries: &[Item]) -> Option<Download> {
    let mut participants = BTreeMap::<&str, (&str, Attempt)>::new();
    let mut strays = Vec::new();
    for item in entries {
        let Some(entry) = MoodleEntryName::parse(&item.name) else {
            strays.push(item);
            continue;
        };
        let (_, attempt) = participants.entry(entry.participant).or_insert((entry.name, Attempt::default()));
        if entry.is_text_entry {
            let mut pages = item.children().unwrap_or_default();
            pages.push(item.clone());
            let page = pages.into_iter().find(|page| name::extension(&page.name) == "html");
            attempt.parts.extend(page.map(Part::Entry));
        } else if entry.file.is_empty() {
            attempt.parts.push(Part::Whole(item.clone()));
        } else {
            attempt.parts.push(Part::Attached(item.renamed(entry.file)));
        }
    }
    if participants.is_empty() {
        return None;
    }
    let mut download = Download::new("a Moodle download");
    let student = |(id, (name, attempt))| UnreadStudent {
        provenance: Provenance::at(ReturnAddress::Moodle),
        ..UnreadStudent::new(id, Some(name), vec![attempt])
    };
    download.students.extend(participants.into_iter().map(student));
    strays.into_iter().for_each(|item| download.add_stray(item));
    Some(Download { title: title(download_name), ..download })
}

/// From `<course>-<assignment>-<module id>.zip`.
fn title(download_name: &str) -> Option<String> {
    let (rest, _module) = name::stem(download_name).rsplit_once('-')?;
    Some(rest.split_once('-')?.1.to_owned())
}
