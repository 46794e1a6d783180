//! `fairmark merge`: joins the `--out` folders of shards.

use std::path::PathBuf;

use anyhow::Result;

use super::messages::say_waiting;
use super::{publish, tally};
use crate::batch::{self, Overrides, Roster};
use crate::cli::Exit;
use crate::model::count;

/// Join the --out folders of `grade --shard` into what one run would have written
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairmark merge shard-1 shard-2 shard-3 --out hw1")]
pub struct Merge {
    /// The folder of each shard, in any order
    #[arg(required = true, value_name = "DIR")]
    shards: Vec<PathBuf>,
    /// The folder for the whole class
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
}

impl Merge {
    pub fn run(self) -> Result<Exit> {
        let (folder, mut roster) = batch::merge(&self.shards, &self.out, say_waiting)?;
        let (earlier, earlier_results) = (Roster::find(&folder)?, folder.results());
        roster.inherit_gradebook(earlier.as_ref());
        let published = publish::replace(&folder, &roster, earlier.as_ref(), &Overrides::load(&folder)?)?;
        if let Some(before) = earlier.as_ref().zip(earlier_results.as_ref()) {
            tally::print_score_changes(&batch::score_changes(before, (&roster, &published.results)))?;
        }
        tally::print_summary(&self.out, &published, &format!(" (from {})", count(self.shards.len(), "shard")))
    }
}
