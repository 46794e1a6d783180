//! Our Java sources, which are embedded so that building fairmark needs no JDK, and their jar.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, DirEntry, include_dir};
use zip::write::{SimpleFileOptions, ZipWriter};

use super::Jdk;
use crate::sandbox::Scratch;

static JAVA: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/jvm/java");

/// Where students' programs look for Princeton's classes.
const STAND_IN_PACKAGES: [&str; 3] = ["", "edu.princeton.cs.algs4", "edu.princeton.cs.introcs"];

/// Each source's path and text, with an empty subclass of each `Std*` class in each package.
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
        sources.push((path, text.to_owned()));
    }
    sources.sort();
    sources
}

pub fn build_jar(jdk: &Jdk, jar: &Path) -> Result<()> {
    let scratch = Scratch::new()?;
    let mut javac = Command::new(jdk.tool("javac"));
    javac.current_dir(scratch.path()).env_remove("CLASSPATH").env_remove("JDK_JAVAC_OPTIONS");
    javac.args(["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-proc:none", "-XDstringConcat=inline"]);
    javac.args(["-encoding", "UTF-8", "-d", "classes"]);
    for (path, text) in sources() {
        let file = scratch.path().join(&path);
        fs::create_dir_all(file.parent().unwrap_or(scratch.path()))?;
        fs::write(file, text)?;
        javac.arg(path);
    }
    let output = javac.output().context("cannot run javac")?;
    ensure!(
        output.status.success(),
        "javac refused our runtime: {}",
        String::from_utf8_lossy(&output.stderr)
    );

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
