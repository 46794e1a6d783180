//! Finding the jars that a grader compiles and runs with.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::suite::{Suite, Version};
use crate::manifest::folder::Folder;
use crate::manifest::toml_path::TomlPath;

const DEBIAN: &str = "/usr/share/java";
const FOUR: [&str; 2] = ["junit4", "hamcrest-core"];
const FIVE: [&str; 9] = [
    "junit-jupiter-api",
    "junit-jupiter-engine",
    "junit-jupiter-params",
    "junit-platform-commons",
    "junit-platform-engine",
    "junit-platform-launcher",
    "opentest4j",
    "apiguardian-api",
    "univocity-parsers",
];

/// The manifest's jars, and Debian's JUnit if there are tests and the manifest brings none.
pub fn class_path(
    listed: &[PathBuf],
    suite: &Suite,
    folder: &Folder,
    toml_path: &TomlPath,
) -> Result<Vec<PathBuf>> {
    let mut jars = Vec::new();
    for (at, entry) in listed.iter().enumerate() {
        let found = expand(&folder.path(entry));
        toml_path.at(at).require(
            !found.is_empty(),
            format!("there is no jar at {}", folder.name.join(entry).display()),
        )?;
        jars.extend(found);
    }
    let is_junit =
        |jar: &PathBuf| jar.file_name().is_some_and(|name| name.to_string_lossy().starts_with("junit"));
    if jars.iter().any(is_junit) {
        return Ok(with_linked(jars));
    }
    let mentions =
        |words: &[&str]| suite.files.iter().any(|file| words.iter().any(|word| file.text.contains(word)));
    let runs_on = |version| suite.tests.iter().any(|test| test.version == version);
    let uses_four = runs_on(Version::Four) || mentions(&["org.junit.Ass", "org.hamcrest", "junit.framework"]);
    let uses_five = runs_on(Version::Five) || mentions(&["org.junit.jupiter"]);
    for (is_used, package, names) in [(uses_four, "junit4", &FOUR[..]), (uses_five, "junit5", &FIVE[..])] {
        for name in names.iter().filter(|_| is_used) {
            let Ok(jar) = fs::canonicalize(Path::new(DEBIAN).join(format!("{name}.jar"))) else {
                bail!(
                    "JUnit's jars were not found. On Debian or Ubuntu: sudo apt install {package}. Elsewhere, put \
                     them in the grader's folder and list them under [program] as class-path = [\"lib/*\"]"
                );
            };
            jars.push(jar);
        }
    }
    Ok(with_linked(jars))
}

/// Adds the jars that these name in their own manifests. javac opens them too, and reports one that
/// the jail keeps from it as an error in the student's file.
fn with_linked(mut jars: Vec<PathBuf>) -> Vec<PathBuf> {
    let mut next = 0;
    while let Some(jar) = jars.get(next).cloned() {
        next += 1;
        for link in links(&jar).unwrap_or_default() {
            let is_same = |known: &PathBuf| fs::canonicalize(known).ok() == fs::canonicalize(&link).ok();
            if link.is_file() && !jars.iter().any(is_same) {
                jars.push(link);
            }
        }
    }
    jars
}

fn links(jar: &Path) -> Option<Vec<PathBuf>> {
    let mut archive = zip::ZipArchive::new(fs::File::open(jar).ok()?).ok()?;
    let manifest = std::io::read_to_string(archive.by_name("META-INF/MANIFEST.MF").ok()?).ok()?;
    let unfolded = manifest.replace('\r', "").replace("\n ", "");
    let listed = unfolded.lines().find_map(|line| line.strip_prefix("Class-Path:"))?;
    let home = jar.parent()?;
    Some(listed.split_whitespace().map(|link| home.join(link)).collect())
}

/// A jar, or for `lib/*` and `lib/*.jar` every jar in the folder.
fn expand(entry: &Path) -> Vec<PathBuf> {
    let is_all = entry.file_name().is_some_and(|name| name == "*" || name == "*.jar");
    let mut jars: Vec<PathBuf> = match entry.parent().filter(|_| is_all) {
        Some(folder) => {
            let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
            paths.filter(|path| path.extension().is_some_and(|extension| extension == "jar")).collect()
        }
        None => vec![entry.to_owned()],
    };
    jars.retain(|jar| jar.is_file());
    jars.sort();
    jars
}
