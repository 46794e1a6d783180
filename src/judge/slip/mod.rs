//! The search for a small edit that mends a program. It is bounded by counts, so it always finds the same.

mod compiling;
mod copy;
mod logic;
mod recording;
mod trial_lab;
mod trial_workshop;
mod trials;

use anyhow::Result;

pub use self::copy::SlipSearch;
use crate::manifest::Manifest;
use crate::model::{Outcome, Slip, SlipKind};

pub fn is_searched(manifest: &Manifest) -> bool {
    manifest.scoring.slip_search && std::env::var_os("FAIRMARK_SLIPS").is_none_or(|value| value != "off")
}

pub fn find(search: &SlipSearch<'_>) -> Result<Option<Slip>> {
    let failed: Vec<_> = search.behavior().filter(|check| check.outcome == Outcome::Fail).collect();
    if failed.is_empty() || search.task.work.class.is_empty() {
        return Ok(None);
    }
    let (kind, copy) = match failed.iter().any(|check| check.is_compiles()) {
        true => (SlipKind::Compile, compiling::mend(search)?),
        false => (SlipKind::Logic, logic::mend(search)?),
    };
    Ok(copy.map(|copy| search.slip(kind, copy)))
}
