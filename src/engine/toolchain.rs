//! Finding Python and the C and C++ compilers.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Result, anyhow};

use crate::sandbox::find_program;
use crate::source::Language;

/// Where a compiler keeps its headers, helpers and linker, below its prefix.
const COMPILER_FOLDERS: [&str; 5] = ["bin", "include", "lib", "lib64", "libexec"];
const TIME_ZONES: &str = "/usr/share/zoneinfo";

/// The language of the file at this path, unless it is Java or no program.
pub fn native_language(path: &str) -> Option<Language> {
    Language::of(path.to_lowercase().trim_end_matches(".txt")).filter(|language| *language != Language::Java)
}

/// The programs that will serve, the one to recommend first.
fn programs(language: Language) -> &'static [&'static str] {
    match language {
        Language::Java => &["javac"],
        Language::Python => &["python3", "python"],
        Language::C => &["gcc", "cc", "clang"],
        Language::Cpp => &["g++", "c++", "clang++"],
    }
}

pub struct Toolchain {
    pub language: Language,
    pub program: PathBuf,
    /// What it needs to read in the jail.
    pub files: Vec<PathBuf>,
}

impl Toolchain {
    /// The first line of what it says to `--version`.
    pub fn version(&self) -> Option<String> {
        let answer = Command::new(&self.program).arg("--version").output().ok()?;
        String::from_utf8_lossy(&answer.stdout).lines().next().map(str::to_owned)
    }
}

#[derive(Default)]
pub struct Toolchains([OnceLock<Option<Toolchain>>; 4]);

impl Toolchains {
    pub fn get(&self, language: Language) -> Result<&Toolchain> {
        let name = programs(language)[0];
        let found = self.0[language as usize].get_or_init(|| find(language));
        found.as_ref().ok_or_else(|| {
            anyhow!("{name} was not found on PATH; install it (on Debian or Ubuntu: sudo apt install {name})")
        })
    }
}

fn find(language: Language) -> Option<Toolchain> {
    let mut on_path = programs(language).iter().filter_map(|name| find_program(name));
    if language == Language::Python {
        // On Windows, `python3` may be only a link to the Store.
        return on_path.find_map(|program| find_python(&program));
    }
    let program = on_path.next()?;
    let real = fs::canonicalize(&program).ok()?;
    let prefixes = [real.parent()?.parent()?, Path::new("/usr"), Path::new("/usr/local")];
    let files =
        prefixes.iter().flat_map(|prefix| COMPILER_FOLDERS.map(|folder| prefix.join(folder))).collect();
    Some(Toolchain { language, program, files })
}

/// What is on `PATH` may be a shim or a virtual environment, so Python is asked where it really is.
fn find_python(on_path: &Path) -> Option<Toolchain> {
    let question = "import os, sys, sysconfig as s; print(os.path.realpath(sys.executable), os.path.dirname(os.__file__), s.get_config_var('LIBDIR') or sys.base_prefix, sep='\\n')";
    let answer = Command::new(on_path).args(["-I", "-S", "-c", question]).output().ok()?;
    let mut files: Vec<PathBuf> = String::from_utf8(answer.stdout).ok()?.lines().map(PathBuf::from).collect();
    let program = files.first()?.clone();
    files.push(TIME_ZONES.into());
    Some(Toolchain { language: Language::Python, program, files })
}
