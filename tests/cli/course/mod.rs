//! A course's own material: its tests, what it hands out, and how its students keep their work.

mod handouts;
mod junit;
mod repositories;

use std::path::Path;

use assert_cmd::assert::Assert;
use serde_json::Value;
use tempfile::TempDir;

use crate::support::{check, check_named, fairmark, folder};

/// Runs a command line, whose words hold no spaces, in a folder.
fn run(home: &Path, line: &str) -> Assert {
    fairmark().current_dir(home).args(line.split_whitespace()).assert()
}

/// A grader called `g`, from the rest of its manifest and its other files.
fn grader(manifest: &str, files: &[(&str, &str)]) -> TempDir {
    folder(&[&[("grader.toml", &*format!("format = 1\nid = 'g'\n{manifest}"))], files].concat())
}

fn graded(grader: &Path, files: &[(&str, &str)]) -> Value {
    check(folder(files).path(), grader.to_str().unwrap(), &[])
}

fn message<'a>(result: &'a Value, id: &str) -> &'a str {
    check_named(result, id)["message"].as_str().unwrap()
}

/// A class `Main` whose `main` has this body.
fn main_class(body: &str) -> String {
    format!("public class Main {{ public static void main(String[] args) throws Exception {{ {body} }} }}")
}
