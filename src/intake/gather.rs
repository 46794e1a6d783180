//! Walks one student's folders and archives, and collects the source files and text documents.

use std::collections::HashSet;
use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::archive::ArchiveFormat;
use super::attempt_name::AttemptName;
use super::encoding::{decode, decode_noting};
use super::item::{Content, Item};
use super::limits::{self, Budget, Trouble};
use super::name::{self, FileRole, first_few};
use super::pasted;
use super::received::Received;
use crate::model::{SourceFile, Submission};

#[derive(Default)]
pub struct Gatherer {
    pub submission: Submission,
    budget: Budget,
    text_bytes: u64,
    refusal: Option<String>,
    fault: Option<String>,
    /// Opened only if no program is found outside them.
    jars: Vec<(Item, ItemPlace)>,
    /// Read only if a program names them.
    unread: Vec<(Item, String)>,
    compiled: Vec<String>,
    others: Vec<String>,
}

/// Where an item lies within the submission.
#[derive(Clone, Default)]
struct ItemPlace {
    /// Empty, or ending in `/`.
    folder: String,
    depth: usize,
    nesting: usize,
    /// Whether the item is the whole submission, so that its name is no part of the paths within.
    is_whole: bool,
}

impl ItemPlace {
    fn within(&self, item: &Item) -> Self {
        let folder = if self.is_whole { String::new() } else { format!("{}{}/", self.folder, item.name) };
        Self { folder, depth: self.depth + 1, nesting: self.nesting, is_whole: false }
    }
}

impl Gatherer {
    /// Adds one of the things that were handed in.
    pub fn add(&mut self, item: &Item) {
        self.visit(item, &ItemPlace::default());
    }

    /// Adds the folder, archive or file that is all that was handed in.
    pub fn add_whole(&mut self, item: &Item) {
        self.visit(item, &ItemPlace { is_whole: true, ..ItemPlace::default() });
    }

    /// Reads a receipt or a text entry.
    pub fn read_text(&mut self, item: &Item) -> Option<String> {
        let read = item.read(limits::TEXT, &mut self.budget);
        read.map(|bytes| decode(&bytes)).map_err(|trouble| self.record(&item.name, trouble)).ok()
    }

    pub fn has_program(&self) -> bool {
        self.submission.files.iter().any(|file| FileRole::of(&file.name) == FileRole::Program)
    }

    /// Whether anything was found that could have been meant as an answer.
    pub fn found_work(&self, extensions: &[String]) -> bool {
        let is_answer = |file: &SourceFile| {
            extensions.contains(&name::extension(&file.name)) || pasted::declares_type(&file.text)
        };
        self.submission.files.iter().any(is_answer)
            || !(self.submission.problems.is_empty() && self.compiled.is_empty() && self.jars.is_empty())
            || self.refusal.is_some()
            || self.fault.is_some()
    }

    pub fn finish(mut self) -> Received {
        for (jar, place) in std::mem::take(&mut self.jars) {
            if !self.has_program() {
                let opened = self.read_file(&jar, &place, FileRole::Archive);
                opened.unwrap_or_else(|trouble| self.record(&jar.name, trouble));
            }
        }
        self.read_data();
        if let Some(refusal) = self.refusal.take() {
            self.submission.files.clear();
            self.submission.problems = vec![format!("the submission was refused: {refusal}")];
        } else if !self.has_program() && !self.compiled.is_empty() {
            let compiled = first_few(&self.compiled);
            self.submission
                .problems
                .push(format!("compiled code ({compiled}) came without its .java source"));
        } else if self.submission.files.is_empty() && !self.others.is_empty() {
            let others = first_few(&self.others);
            self.submission.problems.push(format!("no source file was handed in, only {others}"));
        }
        self.submission.problems.extend(self.fault.clone());
        // Of two files with one path, the one added later counts.
        self.submission.files.reverse();
        self.submission.files.sort_by(|one, other| one.path.cmp(&other.path));
        self.submission.files.dedup_by(|one, other| one.path == other.path);
        Received { submission: self.submission, fault: self.fault, lacks: Vec::new() }
    }

    /// One that cannot be read, or is not text, is left out like any other file that is no answer.
    fn read_data(&mut self) {
        let programs =
            self.submission.files.iter().filter(|file| FileRole::of(&file.name) == FileRole::Program);
        let words = programs
            .filter(|_| !self.unread.is_empty())
            .flat_map(|file| file.text.split(['"', '\'', '/', '\\']));
        let words: HashSet<&str> = words.collect();
        for (item, path) in self.unread.iter().filter(|(item, _)| words.contains(item.name.as_str())) {
            let text = item.read(limits::FILE, &mut self.budget).ok().map(|bytes| decode(&bytes));
            if let Some(text) = text.filter(|text| !text.contains('\0') && self.text_bytes < limits::TEXT) {
                self.text_bytes += text.len() as u64;
                self.submission.data.push(SourceFile {
                    path: path.clone(),
                    name: item.name.clone(),
                    text,
                    ..SourceFile::default()
                });
            }
        }
    }

    fn visit(&mut self, item: &Item, place: &ItemPlace) {
        if self.refusal.is_some() {
            return;
        }
        let role = FileRole::of(&item.name);
        let path = format!("{}{}", place.folder, item.name);
        let visited = match role {
            _ if item.is_folder() => self.visit_folder(item, place.within(item)),
            FileRole::Jar => return self.jars.push((item.clone(), place.clone())),
            FileRole::Compiled => return self.compiled.push(item.name.clone()),
            _ => self.read_file(item, place, role),
        };
        match visited {
            Ok(()) => {}
            // A saved log of endless output is no reason to refuse the program beside it.
            Err(large @ Trouble::TooLarge(_)) if matches!(role, FileRole::Document | FileRole::Unknown) => {
                self.submission.notes.push(format!("{path} {large}, and was not read"));
            }
            Err(trouble) => self.record(&path, trouble),
        }
    }

    fn record(&mut self, path: &str, trouble: Trouble) {
        match trouble {
            Trouble::Damaged(why) => self.submission.problems.push(format!("{path} {why}")),
            Trouble::TooLarge(_) => self.refusal = Some(format!("{path} {trouble}")),
            Trouble::PastLimit(why) => self.refusal = Some(why),
            Trouble::Machine(why) => self.fault = Some(format!("{path} {why}")),
        }
    }

    fn visit_folder(&mut self, folder: &Item, inside: ItemPlace) -> Result<(), Trouble> {
        if inside.depth > limits::DEPTH {
            return Err(Trouble::PastLimit(format!("its folders are more than {} deep", limits::DEPTH)));
        }
        let children = folder.children()?;
        // The members of an archive in the submission were counted when it was opened.
        if inside.nesting == 0 {
            self.budget.count_entries(children.len())?;
        }
        children.iter().for_each(|child| self.visit(child, &inside));
        Ok(())
    }

    fn read_file(&mut self, item: &Item, place: &ItemPlace, role: FileRole) -> Result<(), Trouble> {
        let Some(limit) = role.size_limit() else {
            self.others.push(item.name.clone());
            self.unread.push((item.clone(), format!("{}{}", place.folder, item.name)));
            return Ok(());
        };
        let bytes = item.read(limit, &mut self.budget)?;
        let Some(format) = ArchiveFormat::of(&bytes) else {
            return self.keep_text(item, place, role, &bytes);
        };
        if place.nesting >= limits::NESTING {
            return Err(Trouble::PastLimit(format!("its archives are more than {} deep", limits::NESTING)));
        }
        let open =
            AssertUnwindSafe(|| format.open(&item.name, Box::new(Cursor::new(bytes)), &mut self.budget));
        let folder = catch_unwind(open).unwrap_or_else(|_| Err(Trouble::damaged("its reader gave up")))?;
        if matches!(&folder.content, Content::Members(members) if members.is_empty()) {
            return Err(Trouble::Damaged("is an empty archive".to_owned()));
        }
        self.visit_folder(&folder, ItemPlace { nesting: place.nesting + 1, ..place.within(item) })
    }

    fn keep_text(
        &mut self,
        item: &Item,
        place: &ItemPlace,
        role: FileRole,
        bytes: &[u8],
    ) -> Result<(), Trouble> {
        let not_an_archive = || Trouble::damaged("it is not an archive of any known kind");
        if bytes.len() as u64 > limits::FILE {
            return Err(not_an_archive());
        }
        if bytes.starts_with(&[0xca, 0xfe, 0xba, 0xbe]) {
            self.compiled.push(item.name.clone());
            return Ok(());
        }
        let (text, mut mends) = decode_noting(bytes);
        // A TA may have sorted Blackboard's files into folders, or be checking one of them.
        let own_name = AttemptName::parse(&item.name).and_then(|entry| entry.file).unwrap_or(&item.name);
        let name = match role {
            FileRole::Program | FileRole::Document => name::meant(own_name),
            _ if pasted::declares_type(&text) && !text.contains('\0') => {
                format!("{}.java", name::stem(&name::meant(own_name)))
            }
            FileRole::Archive => return Err(not_an_archive()),
            _ => {
                self.others.push(item.name.clone());
                return Ok(());
            }
        };
        if name != item.name {
            mends.push(format!("was read as {name}"));
        }
        self.text_bytes += bytes.len() as u64;
        if self.text_bytes > limits::TEXT {
            return Err(Trouble::too_much_text());
        }
        let mends = mends.iter().map(|mend| format!("{} {mend}", item.name)).collect();
        let path = format!("{}{}", place.folder, item.name);
        self.submission.files.push(SourceFile { path, name, text, pasted: false, mends });
        Ok(())
    }
}
