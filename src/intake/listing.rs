//! Lists a class: tells what kind of download it is, and who is in it.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::archive::{ArchiveFormat, SIGNATURE_BYTES};
use super::download::Download;
use super::item::{Content, Item, Seekable};
use super::limits::{self, Budget, Trouble};
use super::lms;
use super::name::{self, FileRole};
use super::student::{Attempt, Part, UnreadStudent};
use crate::model::BadInput;

/// How many folders or archives may be wrapped round a download.
const WRAPPERS: usize = 3;

/// What the caller knows about the class.
#[derive(Default)]
pub struct Expected {
    /// The extensions that make a lone file a submission.
    pub extensions: Vec<String>,
    /// Usernames from the gradebook, which help to split Blackboard's names where receipts are gone.
    pub roster: Vec<String>,
    /// Where results go, which is no submission even if it lies among them.
    pub out: Option<PathBuf>,
}

impl Download {
    pub fn open(path: &Path, expected: &Expected) -> Result<Self> {
        let explain = |trouble: Trouble| match trouble {
            Trouble::Machine(why) => anyhow!("{} {why}", path.display()),
            other => BadInput::error(format!("{} {other}", path.display())),
        };
        let root = Item::named_by_user(path)?;
        let mut entries = entries_of(&root).map_err(explain)?;
        let out = expected.out.as_deref().and_then(|out| out.canonicalize().ok());
        let holds_results = |item: &Item| matches!((&item.content, &out), (Content::DiskFolder(folder), Some(out)) if out.starts_with(folder));
        let results: Vec<_> = entries.extract_if(.., |item| holds_results(item)).collect();
        let mut download = match from_lms(&root.name, &entries, expected)? {
            Some(download) => download,
            None => match entries.as_slice() {
                // Zipping a class's folder puts that folder in the zip.
                [only] if only.is_folder() && !root.is_folder() => {
                    plain(only.children().map_err(explain)?, expected)
                }
                _ => plain(entries, expected),
            },
        };
        download.skipped.extend(results.into_iter().map(|item| item.name));
        download.skipped.sort();
        download.students.sort_by(|one, other| one.id.cmp(&other.id));
        if download.students.is_empty() {
            return Err(BadInput::error(format!(
                "found no submission in {}. Give an LMS download, or a folder with a folder, an archive or a \
                 source file for each student",
                path.display()
            )));
        }
        Ok(download)
    }
}

/// The class, if the path is plainly an LMS's download. Folders that were added to it are left out.
pub fn lms_class(path: &Path) -> Option<Download> {
    let root = Item::named_by_user(path).ok()?;
    let mut download = lms::recognise(&root.name, &entries_of(&root).ok()?, &[]).ok()??;
    download.students.retain(|student| student.is_timed() || student.name.is_some());
    Some(download)
}

/// What a folder or an archive holds at its top.
fn entries_of(item: &Item) -> Result<Vec<Item>, Trouble> {
    if item.is_folder() {
        return item.children();
    }
    let mut budget = Budget::for_class();
    let mut source: Box<dyn Seekable> = match &item.content {
        Content::DiskFile(path) => Box::new(BufReader::new(File::open(path).map_err(Trouble::unreadable)?)),
        _ => Box::new(Cursor::new(item.read(limits::ARCHIVE, &mut budget)?)),
    };
    let mut start = Vec::new();
    source.by_ref().take(SIGNATURE_BYTES).read_to_end(&mut start).map_err(Trouble::unreadable)?;
    source.rewind().map_err(Trouble::unreadable)?;
    let format = ArchiveFormat::of(&start).ok_or_else(|| {
        Trouble::Damaged(
            "is neither a folder nor an archive. For one student's file, use `fairmark check`".to_owned(),
        )
    })?;
    format.open(&item.name, source, &mut budget)?.children()
}

/// Recognises an LMS's download, even one that was put in a folder or zipped again.
fn from_lms(name: &str, entries: &[Item], expected: &Expected) -> Result<Option<Download>> {
    let (mut name, mut entries) = (name.to_owned(), entries.to_vec());
    for _ in 0..=WRAPPERS {
        if let Some(download) = lms::recognise(&name, &entries, &expected.roster)? {
            return Ok(Some(download));
        }
        entries.retain(|item| is_submission(item, expected));
        let [only] = entries.as_slice() else { break };
        let Ok(inner) = entries_of(only) else { break };
        (name, entries) = (only.name.clone(), inner);
    }
    Ok(None)
}

fn is_submission(item: &Item, expected: &Expected) -> bool {
    let is_readme = name::stem(&item.name).eq_ignore_ascii_case("readme");
    let is_source = expected.extensions.contains(&name::extension(&name::meant(&item.name))) && !is_readme;
    let is_link = matches!(item.content, Content::Link) && FileRole::of(&item.name) == FileRole::Unknown;
    item.is_folder()
        || is_source
        || is_link
        || matches!(FileRole::of(&item.name), FileRole::Archive | FileRole::Jar)
}

/// One entry a student.
fn plain(entries: Vec<Item>, expected: &Expected) -> Download {
    let mut download = Download::new("a folder of submissions");
    download.warnings.extend(lms::unknown::warning(&entries));
    let mut by_student = BTreeMap::<String, Vec<Item>>::new();
    for item in entries {
        if is_submission(&item, expected) {
            by_student.entry(item.stem()).or_default().push(item);
        } else {
            download.skipped.push(item.name);
        }
    }
    for (id, items) in by_student {
        let attempt = match items.as_slice() {
            [only] => Attempt { parts: vec![Part::Whole(only.clone())], ..Attempt::default() },
            several => {
                let names: Vec<_> = several.iter().map(|item| item.name.as_str()).collect();
                let notes = vec![format!("{} were read as one submission", names.join(" and "))];
                Attempt {
                    parts: items.iter().cloned().map(Part::Attached).collect(),
                    notes,
                    ..Attempt::default()
                }
            }
        };
        download.students.push(UnreadStudent::new(&id, None, vec![attempt]));
    }
    // Any folder at all would otherwise pass for a class in which nobody handed anything in.
    let mut attempts = download.students.iter().flat_map(|student| &student.attempts);
    if !attempts.any(|attempt| attempt.gather().found_work(&expected.extensions)) {
        download.students.clear();
    }
    download
}
