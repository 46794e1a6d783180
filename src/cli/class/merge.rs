//! `fairmark merge`: joins the `--out` folders of shards, or of people who marked apart.

use std::path::PathBuf;

use anyhow::Result;

use super::author::AuthorFlag;
use super::messages::say_waiting;
use super::{publish, tally};
use crate::batch::{self, GradedClass, Roster};
use crate::cli::Exit;
use crate::model::count;

/// Join the --out folders of `grade --shard`, or copies of one folder that were marked apart
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairmark merge shard-1 shard-2 shard-3 --out hw1
  fairmark merge hw1-section-a hw1-section-b --out hw1")]
pub struct Merge {
    /// Each shard or copy, in any order
    #[arg(required = true, value_name = "DIR")]
    folders: Vec<PathBuf>,
    /// The folder for the whole class
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    author: AuthorFlag,
}

impl Merge {
    pub fn run(self) -> Result<Exit> {
        let (folder, mut roster) = batch::merge(&self.folders, &self.out, &self.author.get(), say_waiting)?;
        let (earlier, earlier_results) = (Roster::find(&folder)?, folder.results());
        roster.inherit_gradebook(earlier.as_ref());
        let class = GradedClass::load(&folder, roster)?;
        let published = publish::replace(&folder, &class, earlier.as_ref())?;
        if let Some(before) = earlier.as_ref().zip(earlier_results.as_ref()) {
            tally::print_score_changes(&batch::score_changes(before, (&class.roster, &published.results)))?;
        }
        tally::print_summary(
            &self.out,
            &published,
            &format!(" (from {})", count(self.folders.len(), "folder")),
        )
    }
}
