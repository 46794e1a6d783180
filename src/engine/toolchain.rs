//! Finding Python and the C and C++ compilers.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::{env, fs};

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
        Language::Python => &["python3", "python", "py"],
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
        let found = self.0[language as usize].get_or_init(|| find(language));
        found.as_ref().ok_or_else(|| lack(language))
    }
}

/// How a person gets the language's interpreter or compiler on this system.
pub fn where_to_get(language: Language) -> String {
    match (env::consts::OS, language) {
        ("windows", Language::Python) => "from python.org".to_owned(),
        ("windows", _) => "MinGW-w64, from msys2.org".to_owned(),
        ("macos", _) => "xcode-select --install".to_owned(),
        _ => format!("on Debian or Ubuntu: sudo apt install {}", programs(language)[0]),
    }
}

/// The language's interpreter or compiler, as `PATH` has it. Python keeps its virtual environment.
pub fn on_path(language: Language) -> Result<PathBuf> {
    // What `PATH` calls Python may be a shim that is slower than Python itself, or only a link to Windows' Store.
    let usable = |program: PathBuf| match language {
        Language::Python => ask_python(&program, "import sys; print(sys.executable)").pop(),
        _ => Some(program),
    };
    programs(language).iter().find_map(|name| usable(find_program(name)?)).ok_or_else(|| lack(language))
}

fn lack(language: Language) -> anyhow::Error {
    anyhow!("{} was not found on PATH; install it ({})", programs(language)[0], where_to_get(language))
}

fn find(language: Language) -> Option<Toolchain> {
    if language == Language::Python {
        return programs(language).iter().find_map(|name| find_python(&find_program(name)?));
    }
    let program = on_path(language).ok()?;
    let real = fs::canonicalize(&program).ok()?;
    let prefixes = [real.parent()?.parent()?, Path::new("/usr"), Path::new("/usr/local")];
    let files =
        prefixes.iter().flat_map(|prefix| COMPILER_FOLDERS.map(|folder| prefix.join(folder))).collect();
    Some(Toolchain { language, program, files })
}

/// What is on `PATH` may be a shim or a virtual environment, so Python is asked where it really is.
fn find_python(on_path: &Path) -> Option<Toolchain> {
    let question = "import os, sys, sysconfig as s; print(os.path.realpath(sys.executable), os.path.dirname(os.__file__), s.get_config_var('LIBDIR') or sys.base_prefix, sep='\\n')";
    let mut files = ask_python(on_path, question);
    let program = files.first()?.clone();
    files.push(TIME_ZONES.into());
    Some(Toolchain { language: Language::Python, program, files })
}

/// The paths that a script prints, or none if Python cannot run it.
fn ask_python(python: &Path, script: &str) -> Vec<PathBuf> {
    let answer = Command::new(python).args(["-I", "-S", "-Xutf8", "-c", script]).output();
    let printed = answer.ok().filter(|answer| answer.status.success()).map(|answer| answer.stdout);
    String::from_utf8_lossy(&printed.unwrap_or_default()).lines().map(PathBuf::from).collect()
}
