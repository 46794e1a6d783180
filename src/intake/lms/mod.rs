//! The downloads of learning management systems, each known by how it names its entries.

mod blackboard;
mod brightspace;
pub mod canvas;
mod gradescope;
pub mod moodle;
mod schoology;
pub mod unknown;

use anyhow::Result;

use super::download::Download;
use super::item::Item;

/// The class, if these entries of the folder or archive called `name` come from an LMS.
pub fn recognise(name: &str, entries: &[Item], roster: &[String]) -> Result<Option<Download>> {
    let readers: [&dyn Fn() -> Result<Option<Download>>; 6] = [
        &|| gradescope::list(entries),
        &|| brightspace::list(name, entries),
        &|| blackboard::list(entries, roster),
        &|| Ok(moodle::list(name, entries)),
        &|| Ok(schoology::list(entries)),
        // Canvas comes last, as its names are the least distinctive.
        &|| Ok(canvas::list(entries)),
    ];
    readers.into_iter().find_map(|read| read().transpose()).transpose()
}
