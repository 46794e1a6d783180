//! The entries to intake's parsers, for fuzzing and property tests.

use anyhow::{Context, Result};

use super::download::Download;
use super::encoding::decode;
use super::gather::Gatherer;
use super::item::{Content, Item};
use super::receipt::Receipt;
use super::{lms, pasted};
use crate::model::SourceFile;

/// Bytes as a receipt, and as the HTML of a text entry.
pub fn receipt(bytes: &[u8]) -> Result<()> {
    let text = decode(bytes);
    pasted::files(&Receipt::parse(&text).entry);
    pasted::files(&text);
    Ok(())
}

/// Bytes as a student's archive.
pub fn archive(bytes: &[u8]) -> Result<()> {
    let mut gatherer = Gatherer::default();
    gatherer.add(&Item { name: "work.zip".to_owned(), content: Content::Bytes(bytes.into()) });
    gatherer.finish().submission.files.first().context("it holds no file").map(drop)
}

/// The files as the members of an LMS's download, which is named as the last is.
pub fn download(files: &[SourceFile]) -> Result<Download> {
    let members = files.iter().map(|file| (file.path.clone(), Content::Bytes(file.text.as_bytes().into())));
    let entries = Item::folder_of(members).children().unwrap_or_default();
    lms::unknown::warning(&entries);
    let name = files.last().map_or("", |file| &file.name);
    lms::recognise(name, &entries, &["a".to_owned()])?.context("it is no LMS's download")
}
