//! `fairmark regrade`: grades a folder again with what it was last given.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;

use super::author::AuthorFlag;
use super::given_gradebook::parse_match;
use super::grade;
use super::grade_args::Grade;
use super::messages::typed;
use super::policy::PolicyFlags;
use crate::batch::{Invocation, OutFolder, Roster, is_same_path};
use crate::cli::Exit;
use crate::cli::flags::JobsFlag;
use crate::model::BadInput;

/// Grade an --out folder again with the flags that it was last given
#[derive(Default, clap::Args)]
#[command(after_help = "Examples:
  fairmark regrade hw1                          after a change in the settings
  fairmark regrade hw1 gradebook_CS1_late.zip   on a newer download
  fairmark regrade hw1 --extension student06=2 --attempt student03=best")]
pub struct Regrade {
    /// The --out folder of `fairmark grade`
    dir: PathBuf,
    /// A newer download [default: the last one]
    path: Option<PathBuf>,
    /// A newer copy of the gradebook [default: the last one]
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// Replace the grades that people typed into this gradebook
    #[arg(long)]
    replace_grades: bool,
    /// Whom the gradebook knows a student of the download as, where two share a name. May be repeated
    #[arg(long = "match", value_name = "ID=USERNAME", value_parser = parse_match)]
    matches: Vec<(String, String)>,
    /// Grade everyone again, reusing no earlier result
    #[arg(long)]
    no_cache: bool,
    #[command(flatten)]
    jobs: JobsFlag,
    #[command(flatten)]
    author: AuthorFlag,
    #[command(flatten)]
    policy: PolicyFlags,
}

impl Regrade {
    pub fn of(dir: &Path) -> Self {
        Self { dir: dir.to_owned(), ..Self::default() }
    }

    pub fn run(self) -> Result<Exit> {
        let roster = Roster::load(&OutFolder::unlocked(&self.dir))?;
        let last = invocation(&roster, &self.dir)?;
        if self.path.is_none() {
            require_download(&roster, &self.dir)?;
        }
        // The remembered paths start from the folder that `grade` ran in, and those typed now from here.
        let base = last.base(&self.dir);
        let is_here = is_same_path(&base, Path::new(".")) || !base.is_dir();
        let from_here = |path: &PathBuf| if is_here { Ok(path.clone()) } else { path::absolute(path) };
        let out = from_here(&self.dir)?;
        let download = self.path.as_ref().map_or_else(|| Ok(last.download.clone().into()), from_here)?;
        let newer = self.gradebook.as_ref().map(from_here).transpose()?;
        if !is_here {
            std::env::set_current_dir(&base).with_context(|| format!("cannot enter {}", base.display()))?;
        }
        let gradebook = newer.or(last.gradebook.as_ref().map(PathBuf::from).filter(|path| path.is_file()));
        let column = roster.gradebook.as_ref().filter(|_| gradebook.is_some()).map(|kept| &kept.column);
        let flags: [(&str, Option<OsString>); 7] = [
            ("assignment", Some(last.assignment.clone().into())),
            ("out", Some(out.into())),
            ("config", last.config.clone().map(Into::into)),
            ("seed", Some(roster.terms.seed.0.to_string().into())),
            ("shard", roster.shard.map(|shard| shard.to_string().into())),
            ("column", column.map(Into::into)),
            ("gradebook", gradebook.map(Into::into)),
        ];
        let flags = flags
            .into_iter()
            .filter_map(|(name, value)| Some([format!("--{name}=").into(), value?].into_iter().collect()));
        let words = [OsString::from("grade")].into_iter().chain(flags).chain(["--".into(), download.into()]);
        let mut args = Grade::try_parse_from(words)?;
        (args.junit, args.allow_unjailed, args.no_cache) = (roster.junit, last.allow_unjailed, self.no_cache);
        (args.jobs, args.author, args.policy) = (self.jobs, self.author, self.policy);
        (args.gradebook.replace_grades, args.gradebook.matches) = (self.replace_grades, self.matches);
        grade::run(&args)
    }
}

pub fn invocation<'a>(roster: &'a Roster, dir: &Path) -> Result<&'a Invocation> {
    roster.invocation.as_ref().ok_or_else(|| {
        BadInput::error(format!(
            "{} was graded by a fairmark that did not remember its flags. Run `fairmark grade` on it once \
             more, which keeps every decision",
            dir.display()
        ))
    })
}

/// Refuses unless the folder can be graded again as it is.
pub fn require_download(roster: &Roster, dir: &Path) -> Result<()> {
    let last = invocation(roster, dir)?;
    if last.base(dir).join(&last.download).exists() {
        return Ok(());
    }
    Err(BadInput::error(format!(
        "grading again needs the download, {}, which is no longer there. Name it: fairmark regrade {} PATH",
        last.download,
        typed(dir)
    )))
}
