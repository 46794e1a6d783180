//! `fairmark completions` and `fairmark man`, both made from the command line's own definition.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use crate::cli::{Exit, out};
use crate::model::BadInput;

/// Print a script that completes commands and flags in a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(fairmark completions bash)        in ~/.bashrc
  fairmark completions fish | source         in config.fish")]
pub struct Completions {
    /// The shell that will read the script
    shell: clap_complete::Shell,
}

/// Print the manual page, or write one for each command
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  fairmark man | man -l -
  fairmark man --out ~/.local/share/man/man1")]
pub struct Man {
    /// The folder to write every page to
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

impl Completions {
    pub fn run(self, mut cli: clap::Command) -> Result<Exit> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut cli, "fairmark", &mut script);
        out::print(&String::from_utf8_lossy(&script))?;
        Ok(Exit::Success)
    }
}

impl Man {
    pub fn run(self, cli: clap::Command) -> Result<Exit> {
        if let Some(folder) = &self.out {
            let written = fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(cli, folder));
            written
                .map_err(|error| BadInput::error(format!("cannot write to {}: {error}", folder.display())))?;
        } else {
            let mut page = Vec::new();
            clap_mangen::Man::new(cli.disable_help_subcommand(true)).render(&mut page)?;
            out::print(&String::from_utf8_lossy(&page))?;
        }
        Ok(Exit::Success)
    }
}
