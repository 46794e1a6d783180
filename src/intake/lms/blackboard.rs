//! Blackboard Original and Ultra: a flat list of receipts and attachments, named for the attempt.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use jiff::civil::DateTime;

use crate::intake::attempt_name::AttemptName;
use crate::intake::download::{Download, mixed_assignments};
use crate::intake::encoding::decode;
use crate::intake::item::Item;
use crate::intake::limits::{self, Budget};
use crate::intake::receipt::Receipt;
use crate::intake::student::{Attempt, Part, Submitted, UnreadStudent};

/// One student's entries, and what their receipt says of them.
#[derive(Default)]
struct Owner {
    attempts: BTreeMap<DateTime, Vec<Part>>,
    name: Option<String>,
    username: Option<String>,
    is_group: bool,
}

pub fn list(entries: &[Item], roster: &[String]) -> Result<Option<Download>> {
    let mut owners = BTreeMap::<&str, Owner>::new();
    let mut strays = Vec::new();
    for item in entries {
        let Some(entry) = AttemptName::parse(&item.name) else {
            strays.push(item);
            continue;
        };
        let owner = owners.entry(entry.owner).or_default();
        if entry.file.is_none() && owner.username.is_none() {
            owner.read_receipt(entry.owner, item);
        }
        let part =
            entry.file.map_or_else(|| Part::Receipt(item.clone()), |file| Part::Attached(item.renamed(file)));
        owner.attempts.entry(entry.time).or_default().push(part);
    }
    if owners.is_empty() {
        return Ok(None);
    }
    let title = title(&owners, roster)?;
    let mut download = Download::new("a Blackboard download");
    for (whole, owner) in owners {
        let after_title = whole.strip_prefix(&title).and_then(|rest| rest.strip_prefix('_'));
        let attempt = |(time, parts)| Attempt { submitted: Submitted::Local(time), parts, notes: Vec::new() };
        let id = owner.username.as_deref().or(after_title).unwrap_or(whole);
        let attempts = owner.attempts.into_iter().map(attempt).collect();
        let mut student = UnreadStudent::new(id, owner.name.as_deref(), attempts);
        student.provenance.team = owner.is_group.then(|| id.to_owned());
        download.students.push(student);
    }
    strays.into_iter().for_each(|item| download.add_stray(item));
    Ok(Some(Download { title: Some(title), ..download }))
}

impl Owner {
    /// A receipt that cannot be read is reported later, with the student's other files.
    fn read_receipt(&mut self, whole: &str, item: &Item) {
        let Ok(bytes) = item.read(limits::TEXT, &mut Budget::default()) else { return };
        let receipt = Receipt::parse(&decode(&bytes));
        // A group's attempt goes by the group's name.
        let mut candidates = receipt.username.iter().chain([&receipt.name]);
        self.username = candidates.find(|username| title_before(whole, username).is_some()).cloned();
        self.is_group = receipt.username.is_none() || self.username != receipt.username;
        self.name = Some(receipt.name.clone());
    }
}

fn title_before<'a>(whole: &'a str, username: &str) -> Option<&'a str> {
    whole.strip_suffix(username)?.strip_suffix('_').filter(|_| !username.is_empty())
}

/// By the receipts, else by the roster, else as much as all the names share.
fn title(owners: &BTreeMap<&str, Owner>, roster: &[String]) -> Result<String> {
    let by_receipt = owners.iter().filter_map(|(whole, owner)| title_before(whole, owner.username.as_ref()?));
    let titles: Vec<_> = by_receipt.collect::<BTreeSet<_>>().into_iter().collect();
    if titles.len() > 1 {
        return Err(mixed_assignments(&format!("`{}`", titles.join("`, `"))));
    }
    let first = owners.keys().next().copied().unwrap_or_default();
    let splits = first.match_indices('_').map(|(at, _)| &first[..=at]);
    let shared = splits.filter(|prefix| owners.keys().all(|whole| whole.starts_with(prefix)));
    let enrolled = |prefix: &&str| {
        owners.keys().filter(|whole| roster.iter().any(|username| *username == whole[prefix.len()..])).count()
    };
    let guessed = || shared.max_by_key(enrolled).and_then(|prefix| prefix.strip_suffix('_'));
    Ok(titles.first().copied().or_else(guessed).unwrap_or_default().to_owned())
}
