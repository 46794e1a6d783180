//! One copy of a program that holds many edits, of which a case switches on one.
//!
//! Compiling costs as much as a hundred runs, so all the edits are compiled together. Each host asks
//! `EditSwitch.java` whether it is the chosen one, which also shows what code a run reached.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::ops::Range;

use super::LogicEdit;
use super::logic::{Host, HostForm};
use super::patch::offset_of;
use crate::model::{EditChoice, Location, SourceFile, Unit};

const SWITCH: &str = "fairmark.runtime.EditSwitch";
/// The most edits in all, and the most text that they may add to one method.
const MOST_EDITS: usize = 1500;
const MOST_TEXT_A_METHOD: usize = 14_000;
/// What the choice of one edit adds, counted as text.
const CHOICE_TEXT: usize = 10;

pub struct Switched<'a> {
    files: &'a [SourceFile],
    edits: &'a [LogicEdit],
    /// The positions of the edits that it holds, with the number of each one's host.
    held: BTreeMap<usize, u32>,
    copies: Vec<SwitchedFile>,
}

struct SwitchedFile {
    text: String,
    /// Where each edit's own text stands, and where its whole host does.
    places: Vec<(usize, Range<usize>, Range<usize>)>,
}

impl<'a> Switched<'a> {
    /// It holds as many of the edits as fit, from the first on.
    pub fn new(files: &'a [SourceFile], edits: &'a [LogicEdit]) -> Self {
        let (mut held, mut hosts, mut sizes) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
        for (position, edit) in edits.iter().enumerate() {
            let Some(host) = &edit.host else { continue };
            let size = sizes.entry((&edit.patch.path, host.member)).or_insert(0);
            let room = if edit.is_remote() { MOST_TEXT_A_METHOD / 4 } else { MOST_TEXT_A_METHOD };
            if held.len() < MOST_EDITS && *size < room {
                *size += host.edited.len() + CHOICE_TEXT;
                let next = hosts.len() as u32;
                held.insert(
                    position,
                    *hosts.entry((&edit.patch.path, host.span.start, host.span.end)).or_insert(next),
                );
            }
        }
        let mut switched = Self { files, edits, held, copies: Vec::new() };
        switched.write();
        switched
    }

    /// What switches on the edit at this position, if it is held.
    pub fn choice(&self, edit: usize) -> Option<EditChoice> {
        self.held.get(&edit).map(|host| EditChoice { host: *host, edit: edit as u32 })
    }

    pub fn is_in(&self, units: &[Unit]) -> bool {
        units.iter().any(|unit| self.files.iter().any(|file| file.path == unit.path))
    }

    /// The units, with the edits in those that are the program's files.
    pub fn overlay(&self, units: &[Unit]) -> Vec<Unit> {
        units.iter().map(|unit| self.overlaid(unit).unwrap_or_else(|| unit.clone())).collect()
    }

    /// A line that was changed to make it compile, such as an import, stays as it is.
    fn overlaid(&self, unit: &Unit) -> Option<Unit> {
        let position = self.files.iter().position(|file| file.path == unit.path)?;
        let mut ours = self.files[position].text.split('\n').zip(self.copies[position].text.split('\n'));
        let lines = unit.text.split('\n').map(|line| match ours.next() {
            Some((original, switched)) if original == line => switched,
            _ => line,
        });
        Some(Unit { path: unit.path.clone(), text: lines.collect::<Vec<_>>().join("\n") })
    }

    /// Leaves out the edits that compile errors at these lines and columns point to. Says whether there were any.
    pub fn drop_refused(&mut self, errors: &[(&Location, u32)]) -> bool {
        let mut refused = BTreeSet::new();
        for (location, column) in errors {
            let Some(position) = self.files.iter().position(|file| file.path == location.file) else {
                continue;
            };
            let SwitchedFile { text, places } = &self.copies[position];
            let at = offset_of(text, location.line, *column);
            if let Some((edit, ..)) = places.iter().find(|(_, own, _)| own.contains(&at)) {
                refused.insert(*edit);
                continue;
            }
            let nearest = places
                .iter()
                .map(|(.., host)| host)
                .filter(|host| host.contains(&at))
                .min_by_key(|host| host.len());
            let line = offset_of(text, location.line, 1)..offset_of(text, location.line, u32::MAX);
            let is_to_blame =
                |host: &Range<usize>| nearest.map_or(line.contains(&host.start), |own| own == host);
            refused.extend(places.iter().filter(|(.., host)| is_to_blame(host)).map(|(edit, ..)| *edit));
        }
        self.held.retain(|edit, _| !refused.contains(edit));
        self.write();
        !refused.is_empty()
    }

    fn write(&mut self) {
        self.copies = self.files.iter().map(|file| self.copy(file)).collect();
    }

    fn copy(&self, file: &SourceFile) -> SwitchedFile {
        let mut hosts: BTreeMap<u32, Vec<(usize, &Host)>> = BTreeMap::new();
        for (&edit, &number) in &self.held {
            let LogicEdit { patch, host, .. } = &self.edits[edit];
            if let Some(host) = host.as_ref().filter(|_| patch.path == file.path) {
                hosts.entry(number).or_default().push((edit, host));
            }
        }
        // At one place, hosts end from the inside out, and then others start from the outside in.
        let mut events: Vec<(usize, bool, isize, u32)> = Vec::new();
        for (&number, edits) in &hosts {
            let span = &edits[0].1.span;
            events.extend([
                (span.start, true, -(span.len() as isize), number),
                (span.end, false, span.len() as isize, number),
            ]);
        }
        events.sort_unstable();
        let (mut text, mut done, mut places, mut open) = (String::new(), 0, Vec::new(), Vec::new());
        for (at, starts, _, number) in events {
            text += &file.text[done..at];
            done = at;
            let edits = &hosts[&number];
            if starts {
                open.push((text.len(), choices(&mut text, number, edits)));
            } else if let Some((start, own)) = open.pop() {
                text += if edits[0].1.form == HostForm::Statement { "}}" } else { "))" };
                places.extend(own.into_iter().map(|(edit, own)| (edit, own, start..text.len())));
            }
        }
        SwitchedFile { text: text + &file.text[done..], places }
    }
}

/// Writes what stands before a host's own text, and says where each edit went.
fn choices(text: &mut String, number: u32, edits: &[(usize, &Host)]) -> Vec<(usize, Range<usize>)> {
    let form = edits[0].1.form;
    let _ = match form {
        HostForm::Statement => write!(text, "{{if({SWITCH}.at({number})){{"),
        HostForm::Step => write!(text, "{SWITCH}.ignore({SWITCH}.at({number})?("),
        HostForm::Value => write!(text, "({SWITCH}.at({number})?("),
    };
    let mut places = Vec::new();
    for (place, (edit, host)) in edits.iter().enumerate() {
        let (start, edited) = (text.len(), &host.edited);
        let _ = match (form, place + 1 == edits.len()) {
            (HostForm::Statement, false) => write!(text, "if({SWITCH}.is({edit})){{{edited}}}else "),
            (HostForm::Statement, true) => write!(text, "{{{edited}}}}}else{{"),
            (_, false) => write!(text, "{SWITCH}.is({edit})?({edited}):"),
            (_, true) => write!(text, "({edited})):("),
        };
        places.push((*edit, start..text.len()));
    }
    places
}
