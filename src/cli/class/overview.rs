//! `fairmark overview`: each student across several `--out` folders.

use std::fs;
use std::path::{self, PathBuf};

use anyhow::Result;

use super::messages::typed;
use crate::batch::{GradedClass, OutFolder};
use crate::cli::{Exit, out};
use crate::model::{BadInput, count};
use crate::report::{self, TermColumn};

/// Write a page of every student's scores across several --out folders
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairmark overview lab1 lab2 hw1 --out term.html")]
pub struct TermOverview {
    /// The --out folders, in the order of the columns
    #[arg(required = true, value_name = "DIR")]
    dirs: Vec<PathBuf>,
    /// The page to write
    #[arg(long, short, value_name = "FILE", default_value = "overview.html")]
    out: PathBuf,
}

impl TermOverview {
    pub fn run(self) -> Result<Exit> {
        let unwritable = |cause| BadInput::cannot_write(&self.out, cause);
        let home =
            path::absolute(&self.out)?.parent().unwrap_or(&self.out).canonicalize().map_err(unwritable)?;
        let column = |dir: &PathBuf| {
            let class = GradedClass::open(&OutFolder::unlocked(dir))?;
            let folder = dir.canonicalize()?;
            let shared =
                home.components().zip(folder.components()).take_while(|(one, other)| one == other).count();
            let up = home.components().skip(shared).map(|_| "..".to_owned());
            let down =
                folder.components().skip(shared).map(|part| part.as_os_str().to_string_lossy().into_owned());
            Ok(TermColumn {
                title: class.roster.heading().to_owned(),
                folder: up.chain(down).collect(),
                results: class.results(),
            })
        };
        let columns = self.dirs.iter().map(column).collect::<Result<Vec<_>>>()?;
        fs::write(&self.out, report::term_overview(&columns)).map_err(unwritable)?;
        out::print(&format!("Wrote {}, from {}\n", typed(&self.out), count(columns.len(), "folder")))?;
        Ok(Exit::Success)
    }
}
