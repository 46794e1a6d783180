//! Finding the jars that a grader compiles and runs with.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::suite::Version;
use crate::manifest::folder::Folder;
use crate::manifest::toml_path::TomlPath;

const DEBIAN: &str = "/usr/share/java";

/// A library for tests that Debian has.
struct Library {
    /// How the source of a test that uses it shows that.
    mentions: &'static [&'static str],
    /// A class path with all these classes has the library.
    classes: &'static [&'static str],
    package: &'static str,
    jars: &'static [&'static str],
}

const FOUR: Library = Library {
    mentions: &["org.junit.", "junit.framework."],
    classes: &["org/junit/runner/JUnitCore"],
    package: "junit4",
    jars: &["junit4"],
};
const FIVE: Library = Library {
    mentions: &["org.junit.jupiter"],
    classes: &["org/junit/jupiter/engine/JupiterTestEngine", "org/junit/platform/launcher/Launcher"],
    package: "junit5",
    jars: &[
        "junit-jupiter-api",
        "junit-jupiter-engine",
        "junit-jupiter-params",
        "junit-platform-commons",
        "junit-platform-engine",
        "junit-platform-launcher",
        "opentest4j",
        "apiguardian-api",
        "univocity-parsers",
    ],
};
const HAMCREST: Library = Library {
    mentions: &["org.hamcrest."],
    classes: &["org/hamcrest/Matcher"],
    package: "junit4",
    jars: &["hamcrest-core"],
};
const ASSERTJ: Library = Library {
    mentions: &["org.assertj.core."],
    classes: &["org/assertj/core/api/Assertions"],
    package: "libassertj-core-java",
    jars: &["assertj-core"],
};

/// The jars that the manifest lists.
pub fn listed(entries: &[PathBuf], folder: &Folder, toml_path: &TomlPath) -> Result<Vec<PathBuf>> {
    let mut jars = Vec::new();
    for (at, entry) in entries.iter().enumerate() {
        let found = expand(&folder.path(entry));
        let lack = format!("there is no jar at {}", folder.name.join(entry).display());
        toml_path.at(at).require(!found.is_empty(), lack)?;
        jars.extend(found);
    }
    Ok(with_linked(jars))
}

/// Adds Debian's copy of each library that tests with this source use and the class path lacks, and
/// says which JUnits there are then.
pub fn complete(class_path: &mut Vec<PathBuf>, source: &str) -> Result<Vec<Version>> {
    let mentions = |library: &Library, text: &str| library.mentions.iter().any(|word| text.contains(word));
    let apart_from_five = source.replace("org.junit.jupiter", "").replace("org.junit.platform", "");
    let uses_five = mentions(&FIVE, source);
    let uses_four = mentions(&FOUR, &apart_from_five) || !(uses_five || has(class_path, &FIVE));
    let needs = [
        (&FOUR, uses_four),
        (&HAMCREST, uses_four || mentions(&HAMCREST, source)),
        (&FIVE, uses_five),
        (&ASSERTJ, mentions(&ASSERTJ, source)),
    ];
    let mut added = Vec::new();
    for (library, _) in needs.iter().filter(|(library, is_used)| *is_used && !has(class_path, library)) {
        for name in library.jars {
            let Ok(jar) = fs::canonicalize(Path::new(DEBIAN).join(format!("{name}.jar"))) else {
                bail!(
                    "the tests need {name}.jar, which was not found. On Debian or Ubuntu: sudo apt install {}. \
                     Elsewhere, put the jars in the grader's folder and list them under [program] as \
                     class-path = [\"lib/*\"]",
                    library.package
                );
            };
            added.push(jar);
        }
    }
    // Debian's come first, since the parts of two releases of JUnit 5 do not work together.
    *class_path = with_linked([added, std::mem::take(class_path)].concat());
    let versions =
        [(Version::Four, uses_four), (Version::Five, has(class_path, &FIVE) && (uses_five || !uses_four))];
    Ok(versions.into_iter().filter(|(_, is_used)| *is_used).map(|(version, _)| version).collect())
}

fn has(class_path: &[PathBuf], library: &Library) -> bool {
    let open = |jar: &PathBuf| zip::ZipArchive::new(std::io::BufReader::new(fs::File::open(jar).ok()?)).ok();
    let jars: Vec<_> = class_path.iter().filter_map(open).collect();
    let is_in_one =
        |class: &&str| jars.iter().any(|jar| jar.index_for_name(&format!("{class}.class")).is_some());
    library.classes.iter().all(is_in_one)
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
