//! Plain entries to each of intake's parsers, for property tests and fuzzing. None may panic.

use super::encoding::decode;
use super::gather::Gatherer;
use super::item::{Content, Item};
use super::receipt::Receipt;
use super::{lms, name, pasted};

/// Bytes as a receipt, and as the HTML of a text entry.
pub fn receipt(bytes: &[u8]) {
    let text = decode(bytes);
    pasted::files(&Receipt::parse(&text).entry);
    pasted::files(&text);
}

/// Each line as the name of an entry in one download.
pub fn entry_names(text: &str) {
    let entries: Vec<_> = text.lines().map(|line| file(line, b"")).collect();
    for entry in &entries {
        name::meant(name::stem(&entry.name));
    }
    _ = lms::recognise(text, &entries, &["a".to_owned()]);
}

/// Bytes as a student's archive, and as Gradescope's list of submissions.
pub fn archive(bytes: &[u8]) {
    let mut gatherer = Gatherer::default();
    gatherer.add(&file("work.zip", bytes));
    gatherer.finish();
    _ = lms::recognise("export", &[file("submission_metadata.yml", bytes), file("submission_1", b"")], &[]);
}

fn file(name: &str, bytes: &[u8]) -> Item {
    Item { name: name.to_owned(), content: Content::Bytes(bytes.into()) }
}
