//! The cached kit for one JDK: our runtime's jar, and class-data archives that speed each start.

use std::fs::{self, File};
use std::io::IsTerminal;
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

use super::flags::{JvmRole, Launcher};
use super::{Jdk, runtime, training};
use crate::model::hex;
use crate::sandbox;

const JAR: &str = "runtime.jar";
/// Written last. It describes the other files, so that a change to any of them is noticed.
const SEAL: &str = "seal";
const PREFIX: &str = "jdk-";
/// Each new JDK or fairmark leaves its old kit behind.
const KEPT_UNUSED: Duration = Duration::from_secs(30 * 24 * 3600);

/// Finds the kit, or builds it, which takes a few seconds once.
pub fn prepare(jdk: &Jdk) -> Result<Launcher> {
    let cache = sandbox::fitting_name(sandbox::cache_folder()?);
    ensure!(
        sandbox::fits_code_page(&sandbox::as_argument(&cache, &std::env::temp_dir())),
        "Java cannot read {}, as the system's code page lacks some of those letters; \
         set XDG_CACHE_HOME to another folder",
        cache.display()
    );
    let folder = cache.join(format!("{PREFIX}{}-{}", jdk.feature(), key(jdk)));
    let mut readable = jdk.files();
    readable.push(folder.clone());
    let launcher = Launcher { jdk: jdk.clone(), jar: folder.join(JAR), readable, training: false };
    mark_used(&folder);
    if !is_sealed(&folder) {
        remove_unused(&cache);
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

/// The seal's date is that of the kit's last use. Without it the kit is only removed sooner.
fn mark_used(folder: &Path) {
    let seal = File::options().write(true).open(folder.join(SEAL));
    let _ = seal.and_then(|seal| seal.set_modified(SystemTime::now()));
}

/// Any kit that resists is left for next time.
fn remove_unused(cache: &Path) {
    for kit in fs::read_dir(cache).into_iter().flatten().flatten() {
        let last_used = fs::metadata(kit.path().join(SEAL)).and_then(|seal| seal.modified());
        if kit.file_name().to_string_lossy().starts_with(PREFIX)
            && last_used.is_ok_and(|at| at.elapsed().is_ok_and(|age| age > KEPT_UNUSED))
        {
            let _ = fs::remove_dir_all(kit.path());
        }
    }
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
    for role in [JvmRole::Compiler, training::role()] {
        hash.update(format!("{:?}", role.flags(jdk, Path::new(JAR))));
    }
    for (path, text) in runtime::sources() {
        hash.update(path);
        hash.update(text);
    }
    hash.update(training::SOURCE);
    hex(&hash.finalize()[..8])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_kits_that_have_long_been_unused_are_removed() {
        let cache = tempfile::tempdir().unwrap();
        let folders = ["jdk-17-unused", "jdk-17-used", "not-a-kit"].map(|name| cache.path().join(name));
        for folder in &folders {
            fs::create_dir(folder).unwrap();
            File::create(folder.join(SEAL))
                .unwrap()
                .set_modified(SystemTime::now() - KEPT_UNUSED * 2)
                .unwrap();
        }
        mark_used(&folders[1]);
        remove_unused(cache.path());
        assert_eq!(folders.map(|folder| folder.exists()), [false, true, true]);
    }
}
