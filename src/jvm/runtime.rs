//! Our Java sources, which are embedded so that building fairmark needs no JDK, and their jar.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, DirEntry, include_dir};
use zip::write::{SimpleFileOptions, ZipWriter};

use super::Jdk;
use crate::sandbox::{Scratch, run_trusted};

static JAVA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/jvm/java");

/// For each of the JDK's tools that prepare the runtime, which need seconds.
pub const TOOL_TIME: Duration = Duration::from_secs(600);

pub const ALGS4: &str = "edu.princeton.cs.algs4";
const INTROCS: &str = "edu.princeton.cs.introcs";
/// Where students' programs look for Princeton's `Std*` classes.
const STAND_IN_PACKAGES: [&str; 3] = ["", ALGS4, INTROCS];

fn classes_in(package: &str) -> impl Iterator<Item = &'static str> + use<> {
    let files = JAVA.get_dir(package.replace('.', "/")).into_iter().flat_map(Dir::files);
    files.filter_map(|file| file.path().file_stem()?.to_str())
}

/// The simple names of Princeton's classes that a program makes objects of.
pub fn instance_stand_ins() -> impl Iterator<Item = &'static str> {
    classes_in(ALGS4)
}

/// The full name of each class of ours that stands in for one of Princeton's.
pub fn stand_ins() -> Vec<String> {
    let ours = classes_in("fairmark.std").chain(classes_in("fairmark.canvas"));
    let statics = ours
        .filter(|class| class.starts_with("Std"))
        .flat_map(|class| STAND_IN_PACKAGES.map(|package| (package, class)));
    let others = instance_stand_ins().flat_map(|class| [(ALGS4, class), (INTROCS, class)]);
    statics
        .chain(others)
        .map(|(package, class)| format!("{package}.{class}").trim_start_matches('.').to_owned())
        .collect()
}

/// Each source's path and text, with an empty subclass of each `Std*` class in each package, and a copy of
/// Princeton's other classes in their second package.
pub fn sources() -> Vec<(String, String)> {
    let mut sources = Vec::new();
    let mut entries: Vec<&DirEntry<'_>> = JAVA.entries().iter().collect();
    while let Some(entry) = entries.pop() {
        entries.extend(entry.children());
        let Some(text) = entry.as_file().and_then(|file| file.contents_utf8()) else { continue };
        let path = entry.path().to_string_lossy().replace('\\', "/");
        let real = path.trim_end_matches(".java").replace('/', ".");
        if let Some(class) = real.rsplit('.').next().filter(|class| class.starts_with("Std")) {
            sources.extend(STAND_IN_PACKAGES.map(|package| {
                let heading = if package.is_empty() { String::new() } else { format!("package {package}; ") };
                let text = format!(
                    "{heading}public final class {class} extends {real} {{ private {class}() {{}} }}"
                );
                (format!("stand-ins/{package}/{class}.java"), text)
            }));
        }
        if let Some(class) = real.strip_prefix(ALGS4) {
            sources.push((
                format!("stand-ins/{INTROCS}/{}.java", &class[1..]),
                text.replacen(ALGS4, INTROCS, 1),
            ));
        }
        sources.push((path, text.to_owned()));
    }
    sources.sort();
    sources
}

pub fn build_jar(jdk: &Jdk, jar: &Path) -> Result<()> {
    let scratch = Scratch::new()?;
    let mut javac = jdk.command("javac");
    javac.current_dir(scratch.path());
    javac.args(["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none", "-XDstringConcat=inline"]);
    javac.args(["-encoding", "UTF-8", "-d", "classes"]);
    for (path, text) in sources() {
        let file = scratch.path().join(&path);
        fs::create_dir_all(file.parent().unwrap_or(scratch.path()))?;
        fs::write(file, text)?;
        javac.arg(path);
    }
    let log = scratch.path().join("log");
    javac.stdin(Stdio::null()).stdout(Stdio::null()).stderr(File::create(&log)?);
    let status =
        run_trusted(javac, TOOL_TIME).context("cannot run javac")?.context("javac did not finish")?;
    ensure!(status.success(), "javac refused our runtime: {}", String::from_utf8_lossy(&fs::read(log)?));

    let classes = scratch.path().join("classes");
    let mut zip = ZipWriter::new(File::create(jar)?);
    for entry in walkdir::WalkDir::new(&classes).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(&classes)?.to_string_lossy().replace('\\', "/");
            zip.start_file(
                name,
                SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored),
            )?;
            zip.write_all(&fs::read(entry.path())?)?;
        }
    }
    Ok(zip.finish()?.sync_all()?)
}
