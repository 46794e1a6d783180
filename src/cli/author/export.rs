//! `fairmark export`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::files;
use crate::author;
use crate::cli::{Exit, out};
use crate::kinds;
use crate::model::{BadInput, count};
use crate::report::plain_line;

/// Write the students' copy of a grader, without its solution or anything hidden
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  fairmark export graders/stats --out starter-repo/grader")]
pub struct ExportCommand {
    /// The grader's folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The folder to write; an earlier export there is replaced
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

impl ExportCommand {
    pub fn run(self) -> Result<Exit> {
        let whole = kinds::from_folder(&self.folder)?.manifest.max_score();
        if fs::canonicalize(&self.out).ok() == fs::canonicalize(&self.folder).ok() {
            return Err(BadInput::error("--out is the grader's own folder; export to another"));
        }
        let copy = author::export(&self.folder, &self.out)?;
        files::require_room(&self.out, &copy.files, &copy.earlier)?;
        files::write_all(&self.out, &copy.files)?;
        for stale in
            copy.earlier.iter().filter(|file| !copy.files.contains_key(*file)).map(|file| self.out.join(file))
        {
            if stale.exists() {
                fs::remove_file(&stale).with_context(|| format!("cannot remove {}", stale.display()))?;
            }
        }
        for file in copy.files.keys() {
            // A validator may have to be executable. Some file systems keep no permissions.
            let original = fs::metadata(self.folder.join(file));
            let _ = original
                .and_then(|original| fs::set_permissions(self.out.join(file), original.permissions()));
        }
        let shown = kinds::from_folder(&self.out).context("the copy does not open")?.manifest.max_score();
        copy.warnings.iter().for_each(|warning| out::remark("warning", warning));
        out::print(&format!(
            "Wrote {}, which checks {shown} of the {whole} points.\nIt leaves out the solution, {} and {}. Students run:\n  fairmark check -a {}\n",
            plain_line(&self.out.display().to_string()),
            count(copy.hidden_cases, "hidden case"),
            count(copy.hidden_checks, "hidden check"),
            files::typed(&self.out),
        ))?;
        Ok(Exit::Success)
    }
}
