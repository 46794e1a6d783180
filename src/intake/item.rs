//! A file or folder, on disk or in an archive, which is read only when asked for.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::encoding::decode_names;
use super::limits::{Budget, Trouble};
use super::name;
use crate::model::BadInput;

pub trait Seekable: Read + Seek + Send {}

impl<T: Read + Seek + Send> Seekable for T {}

#[derive(Clone)]
pub struct Item {
    pub name: String,
    pub content: Content,
}

#[derive(Clone)]
pub enum Content {
    DiskFile(PathBuf),
    DiskFolder(PathBuf),
    /// An open zip, and an index into it.
    Zipped(Arc<Mutex<ZipArchive<Box<dyn Seekable>>>>, usize),
    Bytes(Arc<[u8]>),
    /// Members of an archive, each named by its path below this folder.
    Members(Vec<Item>),
    /// A member of a streamed archive that was too large or of no interest, and so was not kept.
    Passed,
    /// A link, a pipe or a device, none of which is opened.
    Link,
}

impl Item {
    /// A path from the command line. Unlike any within it, it may be a link.
    pub fn named_by_user(path: &Path) -> anyhow::Result<Self> {
        let unusable =
            |cause| BadInput::error(format!("cannot read {}: {cause}. Check the path", path.display()));
        let real = path.canonicalize().map_err(unusable)?;
        let name =
            path.file_name().or(real.file_name()).unwrap_or_default().to_string_lossy().nfc().collect();
        let kind = real.metadata().map_err(unusable)?.file_type();
        Ok(Self { name, content: Content::on_disk(real, kind) })
    }

    /// The members of an archive as a folder. Paths cannot leave it, whatever they say.
    pub fn folder_of(members: impl IntoIterator<Item = (String, Content)>) -> Self {
        let members = members.into_iter().filter_map(|(path, content)| {
            // A lone Asian character is too little to tell its charset by, and may end in a backslash's byte.
            let path = if path.ends_with("\\.java") { path.replace("\\.java", ".java") } else { path };
            let steps = path.split(['/', '\\']).filter(|step| !matches!(*step, "" | "." | ".."));
            let name: String = steps.collect::<Vec<_>>().join("/").nfc().collect();
            (!name.is_empty()).then_some(Self { name, content })
        });
        Self { name: String::new(), content: Content::Members(members.collect()) }
    }

    pub fn renamed(&self, name: &str) -> Self {
        Self { name: name.to_owned(), content: self.content.clone() }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::DiskFolder(_) | Content::Members(_))
    }

    /// A folder's name, or a file's less its extension.
    pub fn stem(&self) -> String {
        if self.is_folder() { self.name.clone() } else { name::stem(&self.name).to_owned() }
    }

    /// What a folder holds, in order of name and without clutter. A file holds nothing.
    pub fn children(&self) -> Result<Vec<Self>, Trouble> {
        let mut children = match &self.content {
            Content::DiskFolder(path) => list_folder(path).map_err(Trouble::unreadable)?,
            Content::Members(members) => top_level(members),
            _ => Vec::new(),
        };
        children.retain(|child| !name::is_clutter(&child.name));
        children.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(children)
    }

    pub fn read(&self, limit: u64, budget: &mut Budget) -> Result<Vec<u8>, Trouble> {
        let fits = |size: u64| if size > limit { Err(Trouble::TooLarge(limit)) } else { Ok(()) };
        match &self.content {
            Content::DiskFile(path) => {
                let file = File::open(path).map_err(Trouble::unreadable)?;
                fits(file.metadata().map_err(Trouble::unreadable)?.len())?;
                budget.read(file, limit, Trouble::unreadable)
            }
            Content::Zipped(archive, index) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                if archive.by_index_data(*index).is_ok_and(|member| member.encrypted()) {
                    return Err(Trouble::locked());
                }
                let member = archive.by_index(*index).map_err(Trouble::damaged)?;
                fits(member.size())?;
                budget.read(member, limit, Trouble::damaged)
            }
            Content::Bytes(bytes) => fits(bytes.len() as u64).map(|()| bytes.to_vec()),
            Content::Passed => Err(Trouble::TooLarge(limit)),
            Content::Link => Err(Trouble::Damaged("is a link, and links are not followed".to_owned())),
            Content::DiskFolder(_) | Content::Members(_) => Err(Trouble::Damaged("is a folder".to_owned())),
        }
    }
}

impl Content {
    fn on_disk(path: PathBuf, kind: fs::FileType) -> Self {
        match (kind.is_dir(), kind.is_file()) {
            (true, _) => Self::DiskFolder(path),
            (_, true) => Self::DiskFile(path),
            _ => Self::Link,
        }
    }
}

fn list_folder(path: &Path) -> std::io::Result<Vec<Item>> {
    let entries = fs::read_dir(path)?.collect::<Result<Vec<_>, _>>()?;
    let raw: Vec<_> = entries.iter().map(|entry| entry.file_name().into_encoded_bytes()).collect();
    let named = entries.iter().zip(decode_names(&raw, |_| None));
    named
        .map(|(entry, name)| {
            Ok(Item {
                name: name.nfc().collect(),
                content: Content::on_disk(entry.path(), entry.file_type()?),
            })
        })
        .collect()
}

/// Of two members with one path the later counts, as it would when unpacked.
fn top_level(members: &[Item]) -> Vec<Item> {
    let mut files = BTreeMap::new();
    let mut folders = BTreeMap::<&str, Vec<Item>>::new();
    for member in members {
        match member.name.split_once('/') {
            Some((folder, rest)) => folders.entry(folder).or_default().push(member.renamed(rest)),
            None if member.is_folder() => _ = folders.entry(&member.name).or_default(),
            None => _ = files.insert(&member.name, member.clone()),
        }
    }
    let folder =
        |(name, members): (&str, _)| Item { name: name.to_owned(), content: Content::Members(members) };
    files.into_values().chain(folders.into_iter().map(folder)).collect()
}
