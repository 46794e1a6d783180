//! The jars that a Maven or Gradle build names, as far as this machine has them. Nothing is downloaded.

use std::collections::{BTreeSet, VecDeque};
use std::env;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::Result;
use quick_xml::events::Event;
use regex::Regex;

use super::disk::{entries, has_extension, read_text, unreadable};
use super::exercise::Exercise;
use crate::model::pattern;

/// Where a project keeps jars, or `mvn dependency:copy-dependencies` puts them.
const OWN_FOLDERS: [&str; 3] = ["lib", "libs", "target/dependency"];
/// Debian's copies of these are used without being asked for.
const SUPPLIED: [&str; 4] = ["junit", "org.hamcrest", "org.assertj", "org.junit"];
const DEBIAN: &str = "/usr/share/maven-repo";

static GRADLE: LazyLock<Regex> = LazyLock::new(|| {
    let configuration = r"(?m)^\s*(?:test)?(?i:implementation|compile|api|runtime)(?:Only)?\s*\(?\s*";
    let name = r#"(?:group\s*[:=]\s*)?['"]([\w.-]+)(?::|['"],\s*name\s*[:=]\s*['"])([\w.-]+)"#;
    pattern(&format!(r#"{configuration}{name}(?:(?::|['"],\s*version\s*[:=]\s*['"])([\w.-]+))?"#))
});

#[derive(Clone, Debug, Default, PartialEq)]
struct Dependency {
    group: String,
    artifact: String,
    /// Empty, or a property's name, where the build gives it elsewhere.
    version: String,
    /// Whether those who use its owner need it too.
    is_passed_on: bool,
}

pub fn add_jars(module: &Path, exercise: &mut Exercise) -> Result<()> {
    exercise.jars.extend(
        OWN_FOLDERS
            .iter()
            .flat_map(|folder| entries(&module.join(folder)))
            .filter(|path| has_extension(path, "jar")),
    );
    let mut named =
        if module.join("pom.xml").is_file() { in_pom(&module.join("pom.xml"))? } else { Vec::new() };
    for script in
        ["build.gradle", "build.gradle.kts"].iter().filter_map(|name| read_text(&module.join(name)).ok())
    {
        named.extend(in_gradle(&script));
    }
    let (mut open, mut seen, mut lacking) = (VecDeque::from(named.clone()), BTreeSet::new(), Vec::new());
    while let Some(dependency) = open.pop_front() {
        let Dependency { group, artifact, .. } = &dependency;
        let is_it = |jar: &PathBuf| {
            let rest = jar.file_name().and_then(|name| name.to_str()?.strip_prefix(artifact.as_str()));
            rest.is_some_and(|rest| {
                rest == ".jar" || rest.trim_start_matches('-').starts_with(|own: char| own.is_ascii_digit())
            })
        };
        // JUnit 5's parts must be of one release, and builds leave its launcher unnamed.
        if !seen.insert((group.clone(), artifact.clone()))
            || exercise.jars.iter().any(is_it)
            || group.starts_with("org.junit.")
        {
            continue;
        }
        let is_supplied = SUPPLIED.contains(&group.as_str());
        let files = stored(&dependency, is_supplied);
        let is_main = |path: &&PathBuf| {
            has_extension(path, "jar")
                && !["-sources.jar", "-javadoc.jar", "-tests.jar"]
                    .iter()
                    .any(|end| path.to_string_lossy().ends_with(end))
        };
        match files.iter().find(is_main) {
            Some(jar) => exercise.jars.push(jar.clone()),
            None if !is_supplied && named.contains(&dependency) => {
                lacking.push(format!("{group}:{artifact}"))
            }
            None => {}
        }
        let poms = files.iter().filter(|path| has_extension(path, "pom"));
        open.extend(poms.flat_map(|pom| in_pom(pom).unwrap_or_default()).filter(|own| own.is_passed_on));
    }
    if !lacking.is_empty() {
        exercise.warnings.push(format!(
            "this machine has no jar of {}. If the tests need it, build the project once, or give it with --jar",
            lacking.join(", ")
        ));
    }
    Ok(())
}

/// Its jar and its POM in Maven's, Gradle's or Debian's store: of its version if that is there, else of the last.
fn stored(dependency: &Dependency, is_supplied: bool) -> Vec<PathBuf> {
    let Dependency { group, artifact, version, .. } = dependency;
    let (home, by_folders) = (env::home_dir().unwrap_or_default(), group.replace('.', "/"));
    let stores = [
        Path::new(DEBIAN).join(&by_folders),
        home.join(".gradle/caches/modules-2/files-2.1").join(group),
        home.join(".m2/repository").join(&by_folders),
    ];
    // Gradle keeps each file in a folder of its own.
    let files = |folder: &PathBuf| -> Vec<PathBuf> {
        entries(folder)
            .into_iter()
            .flat_map(|path| if path.is_dir() { entries(&path) } else { vec![path] })
            .collect()
    };
    let versions =
        stores.iter().skip(usize::from(is_supplied)).flat_map(|store| entries(&store.join(artifact)));
    let usable = versions.filter(|folder| files(folder).iter().any(|path| has_extension(path, "jar")));
    let is_exact = |folder: &PathBuf| !version.is_empty() && folder.ends_with(version);
    // Debian's AssertJ is old, so any that a build has fetched is likelier to do.
    usable
        .filter(|folder| !is_supplied || is_exact(folder) || group == "org.assertj")
        .max_by_key(is_exact)
        .map(|folder| files(&folder))
        .unwrap_or_default()
}

fn in_gradle(script: &str) -> Vec<Dependency> {
    let dependency = |found: regex::Captures<'_>| Dependency {
        group: found[1].to_owned(),
        artifact: found[2].to_owned(),
        version: found.get(3).map_or("", |version| version.as_str()).to_owned(),
        is_passed_on: true,
    };
    GRADLE.captures_iter(script).map(dependency).collect()
}

fn in_pom(path: &Path) -> Result<Vec<Dependency>> {
    let text = read_text(path)?;
    let mut reader = quick_xml::Reader::from_str(&text);
    let (mut place, mut found, mut properties) = (Vec::<String>::new(), Vec::<Dependency>::new(), Vec::new());
    loop {
        match reader.read_event().map_err(|error| unreadable(path, error))? {
            Event::Start(tag) => {
                place.push(String::from_utf8_lossy(tag.local_name().as_ref().as_ref()).into_owned());
                if place == ["project", "dependencies", "dependency"] {
                    found.push(Dependency { is_passed_on: true, ..Dependency::default() });
                }
            }
            Event::End(_) => drop(place.pop()),
            Event::Text(content) => {
                let content = String::from_utf8_lossy(content.as_ref().as_ref()).trim().to_owned();
                match (&place.iter().map(String::as_str).collect::<Vec<_>>()[..], found.last_mut()) {
                    (["project", "properties", name], _) => {
                        properties.push((format!("${{{name}}}"), content))
                    }
                    (["project", "groupId"] | ["project", "parent", "groupId"], _) => {
                        properties.push(("${project.groupId}".to_owned(), content))
                    }
                    (["project", "dependencies", "dependency", key], Some(last)) => match *key {
                        "groupId" => last.group = content,
                        "artifactId" => last.artifact = content,
                        "version" => last.version = content,
                        "scope" | "optional" => {
                            last.is_passed_on &= ["compile", "runtime", "false"].contains(&&*content)
                        }
                        _ => {}
                    },
                    _ => {}
                }
            }
            Event::Eof => break,
            _ => {}
        }
    }
    for text in found.iter_mut().flat_map(|own| [&mut own.group, &mut own.version]) {
        properties.iter().rev().for_each(|(name, value)| *text = text.replace(name, value));
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gradle_names_a_dependency_in_three_ways() {
        let script = "dependencies {\n testImplementation platform('a:bom:1')\n testImplementation 'a.b:one:1.2'\n \
            implementation(\"c:two\")\n testCompile group: 'd', name: 'three', version: '3'\n // api 'e:four:4'\n}";
        let found: Vec<String> = in_gradle(script)
            .iter()
            .map(|own| format!("{} {} {}", own.group, own.artifact, own.version))
            .collect();
        assert_eq!(found, ["a.b one 1.2", "c two ", "d three 3"]);
    }
}
