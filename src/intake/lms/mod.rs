//! The downloads of learning management systems, each known by how it names its entries.

mod blackboard;
pub mod canvas;
mod gradescope;
pub mod moodle;

use anyhow::Result;

use super::download::Download;
use super::item::Item;

/// The class, if these entries of the folder or archive called `name` come from an LMS.
pub fn recognise(name: &str, entries: &[Item], roster: &[String]) -> Result<Option<Download>> {
    let found = match gradescope::list(entries)? {
        Some(download) => Some(download),
        None => blackboard::list(entries, roster)?,
    };
    // Canvas comes last, as its names are the least distinctive.
    Ok(found.or_else(|| moodle::list(name, entries)).or_else(|| canvas::list(entries)))
}
