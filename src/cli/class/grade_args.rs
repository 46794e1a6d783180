//! The arguments of `fairmark grade`, which `slurm` takes too.

use std::path::PathBuf;

use super::author::AuthorFlag;
use super::given_gradebook::GradebookFlags;
use super::policy::PolicyFlags;
use super::similar::OtherCodeFlags;
use crate::batch::Shard;
use crate::cli::flags::{ConfigFlag, JobsFlag, SeedFlag};

/// Grade a class: a folder with an entry for each student, or an LMS download
#[derive(clap::Parser)]
#[command(
    args_override_self = true,
    after_help = "Examples:
  fairmark grade submissions/ -a minesweeper --out out
  fairmark grade gradebook_CS1.zip -a homework-1 --gradebook gc_CS1.xls --out hw1"
)]
pub struct Grade {
    /// A folder or archive of students, or an LMS's download
    pub path: PathBuf,
    /// A built-in assignment, a set such as homework-1, or a grader's folder
    #[arg(long, short, value_name = "ASSIGNMENT")]
    pub assignment: String,
    /// The folder for results and reports. A later run there grades only what changed
    #[arg(long, short, value_name = "DIR")]
    pub out: PathBuf,
    #[command(flatten)]
    pub config: ConfigFlag,
    #[command(flatten)]
    pub seed: SeedFlag,
    #[command(flatten)]
    pub jobs: JobsFlag,
    /// Grade everyone again, reusing no earlier result
    #[arg(long)]
    pub no_cache: bool,
    /// Grade only part I of N, counted from 1. `fairmark merge` joins the parts
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
    /// Go on to mark the class in your browser, as `fairmark open DIR` does
    #[arg(long, conflicts_with = "shard")]
    pub open: bool,
    /// Also write DIR/junit.xml
    #[arg(long)]
    pub junit: bool,
    /// Go on even where this machine lacks a guard of the jail
    #[arg(long)]
    pub allow_unjailed: bool,
    /// Discard the results of another assignment that DIR holds
    #[arg(long)]
    pub replace: bool,
    #[command(flatten)]
    pub author: AuthorFlag,
    #[command(flatten)]
    pub gradebook: GradebookFlags,
    #[command(flatten)]
    pub policy: PolicyFlags,
    #[command(flatten)]
    pub other_code: OtherCodeFlags,
}
