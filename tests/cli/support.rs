//! What the tests share.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_fairmark");

pub fn fairmark() -> Command {
    let mut command = Command::new(BINARY);
    // Looking for slips takes several times as long as grading, so only its own tests do.
    command.env("NO_COLOR", "1").env("FAIRMARK_SLIPS", "off");
    command
}

/// A path within the checkout.
pub fn checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A new folder that holds these files.
pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// The first entry of `check --format json`.
pub fn check(path: &Path, assignment: &str, flags: &[&str]) -> Value {
    let mut command = fairmark();
    command.arg("check").arg(path).args(["-a", assignment, "--format", "json"]).args(flags);
    let output = command.output().unwrap();
    let mut results: Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("no JSON: {}", String::from_utf8_lossy(&output.stderr)));
    results["submissions"][0].take()
}

/// The ids of an entry's behavior checks that did not pass.
pub fn not_passed(entry: &Value) -> Vec<&str> {
    assert_eq!(entry["status"], "graded", "{entry:#}");
    let checks = entry["checks"].as_array().unwrap().iter();
    let missed = checks.filter(|check| check["kind"] == "behavior" && check["outcome"] != "pass");
    missed.map(|check| check["id"].as_str().unwrap()).collect()
}

/// One check of an entry.
pub fn check_named<'a>(entry: &'a Value, id: &str) -> &'a Value {
    let mut checks = entry["checks"].as_array().unwrap().iter();
    checks.find(|check| check["id"] == id).unwrap_or_else(|| panic!("no check {id} in {entry:#}"))
}
