//! Flags that several commands share. Each is added with `#[command(flatten)]`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::thread::available_parallelism;

use crate::model::Seed;

const DEFAULT_CONFIG: &str = "fairmark.toml";

#[derive(Clone, clap::Args)]
pub struct SeedFlag {
    /// Fixes every random choice, the grader's and the program's
    #[arg(long, value_name = "N", default_value_t = Seed::DEFAULT.0)]
    seed: u64,
}

impl SeedFlag {
    pub fn get(&self) -> Seed {
        Seed(self.seed)
    }
}

#[derive(Clone, clap::Args)]
pub struct ConfigFlag {
    /// Points, options and limits [default: ./fairmark.toml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl ConfigFlag {
    /// The file that was named, or else the default one if it exists.
    pub fn get(&self) -> Option<&Path> {
        Some(self.path()).filter(|path| self.config.is_some() || path.is_file())
    }

    /// Where settings are looked for, whether or not any are there.
    pub fn path(&self) -> &Path {
        self.named().unwrap_or(Path::new(DEFAULT_CONFIG))
    }

    /// The file that was named, for a command line that repeats this one's settings.
    pub fn named(&self) -> Option<&Path> {
        self.config.as_deref()
    }
}

#[derive(Clone, Default, clap::Args)]
pub struct JobsFlag {
    /// How many submissions to grade at once [default: one for each core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl JobsFlag {
    pub fn get(&self) -> usize {
        self.jobs.or_else(|| available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }
}
