//! Finding the JDK.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, anyhow, bail};

use crate::sandbox::find_program;

const OLDEST: u32 = 17;
const REMEDY: &str =
    "install a JDK of version 17 or later (on Debian or Ubuntu: sudo apt install openjdk-17-jdk-headless)";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jdk {
    pub home: PathBuf,
    /// As Java gives it, such as `17.0.15`.
    pub version: String,
}

impl Jdk {
    /// `JAVA_HOME`'s, else the one on `PATH`.
    pub fn find() -> Result<Self> {
        Self::chosen().map_err(|lack| match installed().0.iter().find(|jdk| jdk.feature() >= OLDEST) {
            Some(other) => anyhow!(
                "{lack}; set JAVA_HOME to {}, which holds JDK {}",
                other.home.display(),
                other.version
            ),
            None => anyhow!("{lack}; {REMEDY}"),
        })
    }

    fn chosen() -> Result<Self> {
        let jdk = match env::var_os("JAVA_HOME").filter(|home| !home.is_empty()) {
            Some(home) => Self::at(Path::new(&home))
                .ok_or_else(|| anyhow!("no JDK was found in JAVA_HOME ({})", home.display()))?,
            None => Self::on_path().ok_or_else(|| anyhow!("no JDK was found on PATH"))?,
        };
        if !jdk.can_compile() {
            bail!("{} is a JRE, which has no compiler, and not a JDK", jdk.home.display());
        }
        if jdk.feature() < OLDEST {
            bail!(
                "the JDK in {} is version {}, and {OLDEST} or later is needed",
                jdk.home.display(),
                jdk.version
            );
        }
        Ok(jdk)
    }

    fn on_path() -> Option<Self> {
        let program = find_program("javac").or_else(|| find_program("java"))?;
        let beside = fs::canonicalize(&program).ok().and_then(|real| Self::at(real.parent()?.parent()?));
        // macOS, Windows and version managers put a shim on PATH, which only Java can see through.
        beside.or_else(|| {
            let settings = Command::new(find_program("java")?)
                .args(["-XshowSettings:properties", "-version"])
                .output()
                .ok()?;
            let settings = String::from_utf8_lossy(&settings.stderr);
            Self::at(Path::new(settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?))
        })
    }

    fn at(home: &Path) -> Option<Self> {
        // Not canonical on Windows, where that gives a form of path that Java cannot use.
        let home = if cfg!(windows) { std::path::absolute(home) } else { fs::canonicalize(home) }.ok()?;
        let Ok(release) = fs::read_to_string(home.join("release")) else {
            // A conda environment and a macOS bundle keep the real home further down.
            return ["lib/jvm", "Contents/Home"]
                .iter()
                .map(|below| home.join(below))
                .filter(|inner| inner.join("release").is_file())
                .find_map(|inner| Self::at(&inner));
        };
        let version =
            release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION="))?.trim().trim_matches('"');
        Some(Self { home, version: version.to_owned() }).filter(|jdk| jdk.tool("java").is_file())
    }

    /// The leading number of the version.
    pub fn feature(&self) -> u32 {
        self.version
            .split(|letter: char| !letter.is_ascii_digit())
            .next()
            .and_then(|number| number.parse().ok())
            .unwrap_or(0)
    }

    pub fn tool(&self, name: &str) -> PathBuf {
        self.home.join("bin").join(format!("{name}{}", env::consts::EXE_SUFFIX))
    }

    fn can_compile(&self) -> bool {
        self.tool("javac").is_file()
    }

    /// All that a JVM reads of its own. Debian's JDK keeps its settings behind links into `/etc`.
    pub fn files(&self) -> Vec<PathBuf> {
        let inside =
            ["lib", "conf"].iter().flat_map(|folder| walkdir::WalkDir::new(self.home.join(folder))).flatten();
        let linked = inside
            .filter(|entry| entry.path_is_symlink())
            .filter_map(|link| fs::canonicalize(link.path()).ok());
        linked.filter(|target| !target.starts_with(&self.home)).chain([self.home.clone()]).collect()
    }
}

/// The JDKs, and then the bare JREs, in the usual places, whether or not they are on `PATH`.
pub fn installed() -> (Vec<Jdk>, Vec<PathBuf>) {
    let system = ["/usr/lib/jvm", "/usr/java", "/opt", "/opt/java", "/Library/Java/JavaVirtualMachines"]
        .map(PathBuf::from);
    let personal = [".jdks", ".sdkman/candidates/java", "Library/Java/JavaVirtualMachines"]
        .map(|below| Some(env::home_dir()?.join(below)));
    let windows = ["Java", "Eclipse Adoptium", "Microsoft", "Amazon Corretto", "Zulu"]
        .map(|maker| Some(Path::new(&env::var_os("ProgramFiles")?).join(maker)));
    let shelves = system.into_iter().chain(personal.into_iter().chain(windows).flatten());
    let homes =
        shelves.filter_map(|shelf| fs::read_dir(shelf).ok()).flatten().flatten().map(|entry| entry.path());
    let homes = homes.chain(env::var_os("JAVA_HOME").map(PathBuf::from));
    let mut found: Vec<Jdk> = homes.filter_map(|home| Jdk::at(&home)).chain(Jdk::on_path()).collect();
    found.sort_by(|one, other| one.home.cmp(&other.home));
    found.dedup();
    let (jdks, jres): (Vec<_>, Vec<_>) = found.into_iter().partition(Jdk::can_compile);
    (jdks, jres.into_iter().map(|jre| jre.home).collect())
}
