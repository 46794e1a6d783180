//! `fairmark starter`: writes an assignment's starter files, with the student's initials.

use std::path::PathBuf;
use std::sync::LazyLock;

use anyhow::Result;
use regex::{Captures, Regex};

use super::save::save;
use crate::catalogue;
use crate::cli::{Exit, out};
use crate::model::{BadInput, pattern};

/// Write an assignment's starter files, and keep any that are already there
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  fairmark starter minesweeper --initials KL
  fairmark starter homework-1 --out hw1")]
pub struct Starter {
    /// An assignment's id, a set, or a grader's folder
    assignment: String,
    #[command(flatten)]
    initials: Initials,
    /// The folder to write to
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
}

#[derive(clap::Args)]
pub struct Initials {
    /// Your initials, for names such as Minesweeper_YI [default: none]
    #[arg(long, value_name = "LETTERS", value_parser = letters)]
    initials: Option<String>,
}

impl Starter {
    pub fn run(self) -> Result<Exit> {
        let assignments = catalogue::select(&self.assignment, None)?;
        let files: Vec<_> = assignments.iter().flat_map(|assignment| &assignment.starter).collect();
        if files.is_empty() {
            return Err(BadInput::error(format!("{} has no starter files", self.assignment)));
        }
        for (name, text) in files {
            let path = self.out.join(self.initials.fill(name));
            match path.symlink_metadata() {
                Ok(_) => out::remark("note", &format!("kept {}, which is already there", path.display())),
                Err(_) => save(&path, self.initials.fill(text).as_bytes(), false)?,
            }
        }
        Ok(Exit::Success)
    }
}

impl Initials {
    /// Whether a class could have this file's name, and it holds the initials if there are any.
    pub fn suit(&self, file: &str) -> bool {
        !file.contains(['-', ' ']) && self.initials.as_ref().is_none_or(|own| file.contains(own))
    }

    /// Puts the initials where names have `YI`, or takes the `YI` out if there are none.
    pub fn fill(&self, text: &str) -> String {
        static PLACE: LazyLock<Regex> = LazyLock::new(|| pattern(r"_YI\b|\bYI_"));
        let filled = |place: &Captures<'_>| {
            self.initials.as_ref().map(|own| place[0].replace("YI", own)).unwrap_or_default()
        };
        PLACE.replace_all(text, filled).into_owned()
    }
}

fn letters(text: &str) -> Result<String, &'static str> {
    let letters = text.replace(['.', ' '], "").to_uppercase();
    let fits = (1..=4).contains(&letters.len()) && letters.chars().all(|letter| letter.is_ascii_alphabetic());
    if fits { Ok(letters) } else { Err("initials are one to four letters from A to Z") }
}
