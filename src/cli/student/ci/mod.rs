//! `fairmark ci`, which fills in the templates beside this file.

mod gradescope;
mod install;
mod template;

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::save::save;
use crate::catalogue;
use crate::cli::Exit;
use crate::cli::flags::{ConfigFlag, SeedFlag};
use crate::model::{BadInput, Seed};
use install::InstallSource;
use template::{fill, quote};

/// Write a GitHub workflow, a GitLab job or a Gradescope autograder
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  fairmark ci github -a homework-1 --install tools/fairmark.deb
  fairmark ci github-class -a homework-1 --path submissions --shards 4 --install tools/fairmark.deb
  fairmark ci github-verify --install tools/fairmark.deb
  fairmark ci gradescope -a graders/stats --install tools/fairmark.deb")]
pub struct Ci {
    /// What to write
    target: Target,
    /// An assignment's id, a set, or a grader's folder (not for github-verify)
    #[arg(short, long, value_name = "ASSIGNMENT")]
    assignment: Option<String>,
    /// Where the job gets fairmark: the path or URL of a .deb, a wheel or the binary, or git+URL
    #[arg(long, value_name = "SOURCE")]
    install: String,
    /// What the job works on, within the repository [default: `.`, or `submissions` for a class]
    #[arg(long, value_name = "PATH")]
    path: Option<String>,
    /// How many jobs share a class
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u16).range(2..=256))]
    shards: u16,
    /// Further Debian packages that the grader needs, such as junit4,junit5
    #[arg(long, value_name = "PACKAGES", value_delimiter = ',')]
    apt: Vec<String>,
    #[command(flatten)]
    seed: SeedFlag,
    #[command(flatten)]
    config: ConfigFlag,
    /// The file to write [default: the one that the service looks for]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Target {
    /// A workflow that checks a student's repository on each push
    Github,
    /// A workflow that grades a whole class on a matrix of shards
    GithubClass,
    /// An instructor's workflow that verifies every grader in the repository
    GithubVerify,
    /// A job that checks a student's repository on each push
    Gitlab,
    /// An autograder zip
    Gradescope,
}

impl Ci {
    pub fn run(self) -> Result<Exit> {
        let source = InstallSource::of(&self.install);
        source.refuse_foreign(self.target == Target::Gradescope)?;
        let text = |template| self.pipeline(template, &source).map(String::into_bytes);
        let (usual, bytes) = match self.target {
            Target::Github => (".github/workflows/fairmark.yml", text(include_str!("github.yml.in"))?),
            Target::GithubClass => {
                (".github/workflows/grade.yml", text(include_str!("github-class.yml.in"))?)
            }
            Target::GithubVerify => {
                (".github/workflows/verify.yml", text(include_str!("github-verify.yml.in"))?)
            }
            Target::Gitlab => (".gitlab-ci.yml", text(include_str!("gitlab.yml.in"))?),
            Target::Gradescope => ("autograder.zip", self.autograder(&source)?),
        };
        save(self.out.as_deref().unwrap_or(Path::new(usual)), &bytes, self.force)?;
        Ok(Exit::Success)
    }

    fn autograder(&self, source: &InstallSource) -> Result<Vec<u8>> {
        let flags = |assignment: &str| self.flags(assignment, None);
        let (config, out) = (self.config.get(), self.out.as_deref());
        let packages = self.packages(&source.packages())?;
        gradescope::autograder(source, self.assignment()?, config, out, packages, flags)
    }

    /// The assignment, once it is known to load.
    fn assignment(&self) -> Result<&str> {
        let name =
            self.assignment.as_deref().ok_or_else(|| BadInput::error("name the assignment with -a"))?;
        catalogue::select(name, self.config.get()).map(|_| name)
    }

    /// The flags that choose the grader and its settings.
    fn flags(&self, assignment: &str, config: Option<&str>) -> Result<String> {
        let seed = self.seed.get();
        let mut flags = vec![format!("-a {}", quote(assignment)?)];
        flags.extend((seed != Seed::DEFAULT).then(|| format!("--seed {}", seed.0)));
        flags.extend(config.map(quote).transpose()?.map(|config| format!("--config {config}")));
        Ok(flags.join(" "))
    }

    fn packages(&self, others: &[&str]) -> Result<String> {
        let all = others.iter().copied().chain(self.apt.iter().map(String::as_str));
        Ok(all.map(quote).collect::<Result<Vec<_>>>()?.join(" "))
    }

    fn pipeline(&self, template: &str, source: &InstallSource) -> Result<String> {
        let config = self.config.named().map(Path::to_string_lossy);
        let flags = match (self.target, &self.assignment) {
            (Target::GithubVerify, None) => String::new(),
            (Target::GithubVerify, Some(_)) => {
                return Err(BadInput::error(
                    "github-verify takes no -a; it verifies every grader under --path",
                ));
            }
            _ => self.flags(self.assignment()?, config.as_deref())?,
        };
        let usual_path = if self.target == Target::GithubClass { "submissions" } else { "." };
        let mut install = source.script()?;
        if self.target != Target::Gitlab && !self.apt.is_empty() {
            install =
                format!("sudo apt-get update\nsudo apt-get install --yes {}\n{install}", self.packages(&[])?);
        }
        let shards: Vec<String> = (1..=self.shards).map(|shard| shard.to_string()).collect();
        let values = [
            ("SETUP", fill(include_str!("github-setup.yml.in").trim_end(), &[("INSTALL", install.clone())])),
            ("INSTALL", install),
            ("PATH", quote(self.path.as_deref().unwrap_or(usual_path))?),
            ("FLAGS", flags),
            ("SHARDS", shards.join(", ")),
            ("SHARD_COUNT", self.shards.to_string()),
            ("IMAGE", if source.is_git() { "rust:1-bookworm" } else { "debian:bookworm-slim" }.to_owned()),
            ("PACKAGES", self.packages(&[&["default-jdk-headless"], &source.packages()[..]].concat())?),
        ];
        Ok(fill(template, &values))
    }
}
