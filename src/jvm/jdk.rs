//! Finding the JDK.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, anyhow, ensure};

use super::jdk_places;
use crate::sandbox::{find_program, fits_code_page};

const OLDEST: u32 = 17;
/// The latest version that is tested.
const NEWEST: u32 = 25;
/// Through these a user's own options would reach a JVM of ours, and may clash with ours.
const USERS_OPTIONS: [&str; 5] =
    ["CLASSPATH", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS", "_JAVA_OPTIONS"];
const WHERE_TO_GET: &str = if cfg!(target_os = "linux") {
    "on Debian or Ubuntu: sudo apt install openjdk-17-jdk-headless"
} else {
    "such as Temurin, from adoptium.net"
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jdk {
    pub home: PathBuf,
    /// As Java gives it, such as `17.0.15`.
    pub version: String,
}

impl Jdk {
    /// `JAVA_HOME`'s, else the one on `PATH`, else one that came with an editor or from Homebrew.
    pub fn find() -> Result<Self> {
        let chosen =
            Self::chosen().or_else(|lack| java_home().map_or_else(Self::bundled, |_| None).ok_or(lack));
        chosen.map_err(|lack| match installed().0.iter().find(|jdk| jdk.require_usable().is_ok()) {
            Some(other) => anyhow!(
                "{lack}; set JAVA_HOME to {}, which holds JDK {}",
                other.home.display(),
                other.version
            ),
            None => anyhow!("{lack}; install a JDK of version {OLDEST} or later ({WHERE_TO_GET})"),
        })
    }

    fn chosen() -> Result<Self> {
        let jdk = match java_home() {
            Some(home) => Self::at(&home)
                .ok_or_else(|| anyhow!("no JDK was found in JAVA_HOME ({})", home.display()))?,
            None => Self::on_path().ok_or_else(|| anyhow!("no JDK was found on PATH"))?,
        };
        jdk.require_usable().map(|()| jdk)
    }

    fn require_usable(&self) -> Result<()> {
        let (home, version) = (self.home.display(), &self.version);
        ensure!(self.can_compile(), "{home} is a JRE, which has no compiler, and not a JDK");
        ensure!(
            self.feature() >= OLDEST,
            "the JDK in {home} is version {version}, and {OLDEST} or later is needed"
        );
        // It then cannot load its own libraries, not even by the folder's short name.
        ensure!(
            fits_code_page(&self.home),
            "the JDK in {home} cannot start, as the system's code page lacks some of those letters"
        );
        Ok(())
    }

    /// The newest that is tested, or else the oldest beyond those.
    fn bundled() -> Option<Self> {
        let found = jdk_places::bundled().into_iter().filter_map(|home| Self::at(&home));
        let usable = found.filter(|jdk| jdk.require_usable().is_ok());
        usable.min_by_key(|jdk| (jdk.feature() > NEWEST, jdk.feature().abs_diff(NEWEST)))
    }

    fn on_path() -> Option<Self> {
        let program = find_program("javac").or_else(|| find_program("java"))?;
        let beside =
            dunce::canonicalize(&program).ok().and_then(|real| Self::released(real.parent()?.parent()?));
        // macOS, Windows and version managers put a shim on PATH, which only Java can see through.
        beside.or_else(|| Self::asked(&find_program("java")?))
    }

    fn at(home: &Path) -> Option<Self> {
        // A conda environment, a macOS bundle and Homebrew keep the real home further down.
        let homes = ["", "lib/jvm", "Contents/Home", "libexec/openjdk.jdk/Contents/Home", "libexec"];
        let released = homes.iter().find_map(|below| Self::released(&home.join(below)));
        released.or_else(|| Self::asked(&tool(home, "java")))
    }

    /// By its `release` file, which saves starting it.
    fn released(home: &Path) -> Option<Self> {
        let release = fs::read_to_string(home.join("release")).ok()?;
        Self::new(
            home,
            release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION="))?.trim().trim_matches('"'),
        )
    }

    /// By what this `java` says of itself.
    fn asked(java: &Path) -> Option<Self> {
        let settings = without_options(java).args(["-XshowSettings:properties", "-version"]).output().ok()?;
        let settings = String::from_utf8_lossy(&settings.stderr);
        let property = |start: &str| settings.lines().find_map(|line| line.trim().strip_prefix(start));
        let home = Path::new(property("java.home = ")?);
        // Up to version 8, a JDK's `java` runs in a JRE within it.
        let outer = home.parent().filter(|outer| home.ends_with("jre") && tool(outer, "javac").is_file());
        Self::new(outer.unwrap_or(home), property("java.version = ")?)
    }

    fn new(home: &Path, version: &str) -> Option<Self> {
        // On Windows, the standard library gives a form of path that Java cannot use.
        let home = dunce::canonicalize(home).ok()?;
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
        tool(&self.home, name)
    }

    /// For a tool that runs outside the jail.
    pub fn command(&self, name: &str) -> Command {
        without_options(&self.tool(name))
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
    let homes = jdk_places::installed().into_iter().chain(jdk_places::bundled()).chain(java_home());
    let mut found: Vec<Jdk> = homes.filter_map(|home| Jdk::at(&home)).chain(Jdk::on_path()).collect();
    found.sort_by(|one, other| one.home.cmp(&other.home));
    found.dedup();
    let (jdks, jres): (Vec<_>, Vec<_>) = found.into_iter().partition(Jdk::can_compile);
    (jdks, jres.into_iter().map(|jre| jre.home).collect())
}

fn java_home() -> Option<PathBuf> {
    env::var_os("JAVA_HOME").filter(|home| !home.is_empty()).map(PathBuf::from)
}

fn tool(home: &Path, name: &str) -> PathBuf {
    home.join("bin").join(format!("{name}{}", env::consts::EXE_SUFFIX))
}

fn without_options(program: &Path) -> Command {
    let mut command = Command::new(program);
    for name in USERS_OPTIONS {
        command.env_remove(name);
    }
    command
}
