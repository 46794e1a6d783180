//! The engine, its limits and its jail.

mod compiling;
mod differential;
mod fairness;
#[cfg(target_os = "linux")]
mod jail;
mod limits;
mod machine;
#[cfg(target_os = "linux")]
mod processes;
mod runtime;

use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;

use crate::support::{check_named, checkout, fairmark, folder};

/// A right Minesweeper program, with a place for a test's own statements on line 8 and on line 26.
const RIGHT: &str = include_str!("programs/Right.java");

fn minesweeper(before: &str, after: &str) -> String {
    RIGHT.replace("/* BEFORE */", before).replace("/* AFTER */", after)
}

/// One JDK for each version that is installed, so that both ends of our range are tested where they can be.
fn jdks() -> Vec<PathBuf> {
    let mut homes: Vec<PathBuf> = std::fs::read_dir("/usr/lib/jvm")
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.unwrap().path().canonicalize().ok())
        .filter(|home| home.join("bin/javac").is_file() && home.join("lib/jrt-fs.jar").is_file())
        .filter(|home| feature(home) >= 17)
        .collect();
    homes.sort_by_key(|home| feature(home));
    homes.dedup_by_key(|home| feature(home));
    if homes.len() > 2 {
        homes.drain(1..homes.len() - 1);
    }
    // An empty JAVA_HOME leaves the choice to PATH.
    if homes.is_empty() { vec![std::env::var_os("JAVA_HOME").unwrap_or_default().into()] } else { homes }
}

fn feature(home: &Path) -> u32 {
    let release = std::fs::read_to_string(home.join("release")).unwrap_or_default();
    let version = release.split("JAVA_VERSION=\"").nth(1).unwrap_or_default();
    version.split(['.', '"', '-']).next().unwrap().parse().unwrap_or(0)
}

fn on(jdk: &Path) -> Command {
    let mut command = fairmark();
    command.env("JAVA_HOME", jdk);
    command
}

/// The entry that `check` gives for one Minesweeper source.
fn checked(mut command: Command, source: &str) -> Value {
    let student = folder(&[("Minesweeper_SS.java", source)]);
    #[cfg(unix)]
    std::fs::set_permissions(student.path(), std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let output = command
        .current_dir(student.path())
        .args(["check", "Minesweeper_SS.java", "-a", "minesweeper", "--format", "json"])
        .output()
        .unwrap();
    let mut results: Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    results["submissions"][0].take()
}

/// The message of the check on ending, for a right program with these statements before its work.
fn ending(command: Command, before: &str) -> String {
    let entry = checked(command, &minesweeper(before, ""));
    assert_eq!(check_named(&entry, "minesweeper.compiles")["outcome"], "pass", "{entry:#}");
    check_named(&entry, "minesweeper.ends")["message"].as_str().unwrap().to_owned()
}

/// Grades a class for Minesweeper, and gives the entries.
fn graded(command: &mut Command, class: &Path) -> Vec<Value> {
    let out = folder(&[]);
    command.arg("grade").arg(class).args(["-a", "minesweeper", "--out"]).arg(out.path()).assert().success();
    entries(out.path())
}

fn entries(out: &Path) -> Vec<Value> {
    let results: Value = serde_json::from_slice(&std::fs::read(out.join("results.json")).unwrap()).unwrap();
    results["submissions"].as_array().unwrap().clone()
}

fn program(name: &str) -> String {
    std::fs::read_to_string(checkout("tests/cli/engine/programs").join(name)).unwrap()
}
