//! The settings on slips and partial credit, which stand in an assignment's or a set's table.

use anyhow::Result;

use super::entry::SettingsEntry;
use super::typed::Percent;
use crate::manifest::Scoring;

pub const KEYS: [&str; 4] = ["slip-cost", "slip-hints", "slip-search", "partial-credit"];

pub fn apply(table: &SettingsEntry<'_>, scoring: &mut Scoring) -> Result<()> {
    for key in table.children()? {
        match key.name.as_str() {
            "slip-cost" => scoring.slip_cost = Some(key.parse::<Percent>()?.0),
            "slip-hints" => scoring.slip_hints = key.parse()?,
            "slip-search" => scoring.slip_search = key.parse()?,
            "partial-credit" => scoring.partial_credit = key.parse()?,
            _ => {}
        }
    }
    Ok(())
}
