//! `fairmark merge`: joins the `--out` folders of shards, or of people who marked apart.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::author::AuthorFlag;
use super::messages::say_waiting;
use super::{publish, tally};
use crate::batch::{self, GradedClass, OutFolder, Roster};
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
        let folders = whole_folders(&self.folders);
        let (folder, mut roster) = batch::merge(&folders, &self.out, &self.author.get(), say_waiting)?;
        let (earlier, earlier_results) = (Roster::find(&folder)?, folder.results());
        roster.inherit_gradebook(earlier.as_ref());
        let class = GradedClass::load(&folder, roster)?;
        let published = publish::replace(&folder, &class, earlier.as_ref())?;
        if let Some(before) = earlier.as_ref().zip(earlier_results.as_ref()) {
            tally::print_score_changes(&batch::score_changes(before, (&class.roster, &published.results)))?;
        }
        tally::print_summary(&self.out, &published, &format!(" (from {})", count(folders.len(), "folder")))
    }
}

/// `shards/*` names one folder's contents where only one shard was fetched, as GitHub then makes no
/// folder for it. They stand for that folder.
fn whole_folders(paths: &[PathBuf]) -> Vec<PathBuf> {
    let is_out = |path: &&Path| OutFolder::unlocked(path).has_records();
    let mut folders = Vec::<PathBuf>::new();
    for path in paths {
        match path.parent().filter(|parent| is_out(parent) && !is_out(&path.as_path())) {
            Some(parent) if folders.iter().any(|folder| folder == parent) => {}
            parent => folders.push(parent.unwrap_or(path).to_owned()),
        }
    }
    folders
}
