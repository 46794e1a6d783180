//! The cached kit for one JDK: our runtime's jar, and class-data archives that speed each start.

use std::fs::{self, File};
use std::io::IsTerminal;
use std::path::Path;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use super::flags::{Launcher, Role};
use super::{Jdk, runtime, training};
use crate::model::hex;
use crate::sandbox;

const JAR: &str = "runtime.jar";
/// Written last. It describes the other files, so that a change to any of them is noticed.
const SEAL: &str = "seal";

/// Finds the kit, or builds it, which takes a few seconds once.
pub fn prepare(jdk: &Jdk) -> Result<Launcher> {
    let folder = sandbox::cache_folder()?.join(format!("jdk-{}-{}", jdk.feature(), key(jdk)));
    let mut readable = jdk.files();
    readable.push(folder.clone());
    let launcher = Launcher { jdk: jdk.clone(), jar: folder.join(JAR), readable, training: false };
    if !is_sealed(&folder) {
        build(&launcher, &folder)
            .with_context(|| format!("cannot prepare the Java runtime in {}", folder.display()))?;
    }
    Ok(launcher)
}

/// An archive records the jar's path, so the kit is built in place, under a lock.
fn build(launcher: &Launcher, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join("lock"))?;
    // A file system without locks still works for one run at a time.
    let _ = lock.lock();
    if is_sealed(folder) {
        return Ok(());
    }
    if std::io::stderr().is_terminal() {
        eprintln!("Preparing for JDK {}; this takes a few seconds, once.", launcher.jdk.version);
    }
    for entry in fs::read_dir(folder)?.flatten().filter(|entry| entry.file_name() != "lock") {
        fs::remove_file(entry.path())?;
    }
    runtime::build_jar(&launcher.jdk, &launcher.jar)?;
    training::make_archives(launcher)?;
    Ok(fs::write(folder.join(SEAL), describe(folder))?)
}

fn is_sealed(folder: &Path) -> bool {
    fs::read_to_string(folder.join(SEAL)).is_ok_and(|seal| seal == describe(folder))
}

fn describe(folder: &Path) -> String {
    [JAR, "compiler.jsa", "runner.jsa"].map(|name| stamp(&folder.join(name))).join("\n")
}

fn stamp(file: &Path) -> String {
    format!("{:?}", fs::metadata(file).ok().map(|about| (about.len(), about.modified().ok())))
}

/// A stale archive silently turns all sharing off, so the key covers all that it depends on.
fn key(jdk: &Jdk) -> String {
    let mut hash = Sha256::new();
    hash.update(format!("{jdk:?} {}", stamp(&jdk.home.join("lib/modules"))));
    for role in [Role::Compiler, training::role()] {
        hash.update(format!("{:?}", role.flags(jdk, Path::new(JAR))));
    }
    for (path, text) in runtime::sources() {
        hash.update(path);
        hash.update(text);
    }
    hash.update(training::SOURCE);
    hex(&hash.finalize()[..8])
}
