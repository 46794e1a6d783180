//! A course's jars, made ready to share a class loader with the student's classes. Its other side is `ClassPath.java`.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use zip::ZipArchive;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::classfile::{ClassFile, Parents, Rewriting};
use super::runtime;
use crate::model::simple_name;
use crate::sandbox::Scratch;

/// Test frameworks keep nothing of a test, and are slow to load. So they are not rewritten, and outlast a case.
pub const FRAMEWORKS: [&str; 11] = [
    "org.junit.",
    "junit.",
    "org.hamcrest.",
    "org.opentest4j.",
    "org.apiguardian.",
    "com.univocity.",
    "picocli.",
    "org.assertj.",
    "org.mockito.",
    "org.objenesis.",
    "net.bytebuddy.",
];
/// Princeton's own classes of these names need a window or a speaker.
const DEVICES: [&str; 5] = ["StdDraw", "StdAudio", "StdPicture", "Draw", "DrawListener"];
const REWRITTEN: &str = "rewritten.jar";
const PREFERRED: &str = "preferred.jar";

/// Class files by their binary names.
type Classes = BTreeMap<String, Vec<u8>>;

pub struct ClassPath {
    /// Jars and folders, as the grader lists them.
    pub given: Vec<PathBuf>,
    /// Those of our stand-ins that the course does not replace.
    pub stand_ins: Vec<String>,
    /// The superclass of each of the course's classes.
    pub parents: Parents,
    /// Holds the course's classes rewritten, and as they are those that replace a stand-in.
    prepared: Option<Scratch>,
}

impl ClassPath {
    pub fn empty() -> Self {
        Self { given: Vec::new(), stand_ins: runtime::stand_ins(), parents: Parents::new(), prepared: None }
    }

    pub fn prepare(given: &[PathBuf], runtime_jar: &Path) -> Result<Self> {
        let mut path = Self { given: given.to_vec(), ..Self::empty() };
        let mut classes = Classes::new();
        for jar in given.iter().filter(|entry| !entry.is_dir()) {
            let is_wanted = |name: &str| !FRAMEWORKS.iter().any(|start| name.starts_with(start));
            // javac would report a damaged jar as an error in the student's source.
            read_jar(jar, is_wanted, &mut classes)
                .with_context(|| format!("cannot read the jar {}", jar.display()))?;
        }
        if classes.is_empty() {
            return Ok(path);
        }
        for name in displaced(&classes, &path.stand_ins, runtime_jar)? {
            classes.remove(&name);
        }
        let preferred: Classes = path
            .stand_ins
            .iter()
            .filter_map(|name| Some((name.clone(), classes.get(name)?.clone())))
            .collect();
        path.stand_ins.retain(|name| !preferred.contains_key(name));

        // A class that we cannot read or rewrite is loaded from its own jar, as it is.
        let files: Vec<_> = classes
            .into_iter()
            .filter_map(|(name, bytes)| Some((name, ClassFile::parse(&bytes).ok()?)))
            .collect();
        path.parents = files.iter().filter_map(|(_, file)| file.lineage().ok()).collect();
        let rewriting = Rewriting { parents: &path.parents, quick_scanner: false };
        let rewritten = files.into_iter().filter_map(|(name, mut file)| {
            file.rewrite(&rewriting, None).ok().map(|()| (name, file.to_bytes()))
        });
        let scratch = Scratch::new()?;
        write_jar(&scratch.path().join(REWRITTEN), &rewritten.collect())?;
        write_jar(&scratch.path().join(PREFERRED), &preferred)?;
        Ok(Self { prepared: Some(scratch), ..path })
    }

    /// Whether the course has a class of this simple name, in any package.
    pub fn has(&self, name: &str) -> bool {
        self.parents.keys().any(|class| simple_name(class) == name)
    }

    pub fn for_compiler(&self, runtime_jar: &Path) -> Vec<PathBuf> {
        self.own(PREFERRED).into_iter().chain([runtime_jar.to_owned()]).chain(self.given.clone()).collect()
    }

    pub fn for_runner(&self) -> Vec<PathBuf> {
        self.own(REWRITTEN).into_iter().chain(self.given.clone()).collect()
    }

    fn own(&self, jar: &str) -> Option<PathBuf> {
        self.prepared.as_ref().map(|scratch| scratch.path().join(jar))
    }
}

/// The course's classes that give way to ours: those that need a device, and each `Std*` class that adds nothing to ours.
fn displaced(classes: &Classes, stand_ins: &[String], runtime_jar: &Path) -> Result<Vec<String>> {
    let mut displaced = Vec::new();
    for (name, bytes) in classes {
        let simple = name.rsplit('.').next().unwrap_or_default();
        let package = &name[..name.len() - simple.len()];
        let is_princetons = stand_ins.contains(&format!("{package}StdDraw"));
        let gives_way = if DEVICES.contains(&simple) {
            is_princetons && (simple.starts_with("Std") || classes.contains_key(&format!("{package}StdDraw")))
        } else if simple.starts_with("Std") && stand_ins.contains(name) {
            let mut ours = Classes::new();
            read_jar(runtime_jar, |class| class.strip_prefix("fairmark.std.") == Some(simple), &mut ours)?;
            let offered = ours.values().map(|class| public_members(class)).next().transpose()?;
            public_members(bytes).is_ok_and(|theirs| offered.is_some_and(|ours| theirs.is_subset(&ours)))
        } else {
            false
        };
        displaced.extend(gives_way.then(|| name.clone()));
    }
    Ok(displaced)
}

fn public_members(class: &[u8]) -> Result<HashSet<(String, String)>> {
    let members = ClassFile::parse(class)?.public_members()?;
    Ok(members.into_iter().filter(|(name, _)| name != "main" && name != "<init>").collect())
}

/// Adds the wanted classes. One that an earlier jar has stays, as on any class path.
fn read_jar(jar: &Path, is_wanted: impl Fn(&str) -> bool, classes: &mut Classes) -> Result<()> {
    let mut archive = ZipArchive::new(std::io::BufReader::new(File::open(jar)?))?;
    let entries: Vec<String> = archive.file_names().flatten().map(Into::into).collect();
    for entry in entries {
        let Some(name) = entry.strip_suffix(".class").map(|path| path.replace('/', ".")) else { continue };
        // No class has a hyphen in its name, unlike `module-info` and whatever lies under `META-INF`.
        if !name.contains('-') && is_wanted(&name) && !classes.contains_key(&name) {
            archive.by_name(&entry)?.read_to_end(classes.entry(name).or_default())?;
        }
    }
    Ok(())
}

fn write_jar(jar: &Path, classes: &Classes) -> Result<()> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in classes {
        let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        zip.start_file(format!("{}.class", name.replace('.', "/")), stored)?;
        zip.write_all(bytes)?;
    }
    Ok(std::fs::write(jar, zip.finish()?.into_inner())?)
}
