//! A course's own material: its tests, what it hands out, and how its students keep their work.

mod handouts;
mod imports;
mod jars;
mod junit;
mod own_tests;
mod repositories;
mod rules;
mod sets;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use assert_cmd::Command;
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

/// Grades the folder `class` with `g`, and gives each student's entry.
fn class_results(home: &Path) -> BTreeMap<String, Value> {
    run(home, "grade class -a g --out out --jobs 1").success();
    let results: Value = serde_json::from_slice(&fs::read(home.join("out/results.json")).unwrap()).unwrap();
    let entries = results["submissions"].as_array().unwrap().iter();
    entries.map(|entry| (entry["student"].as_str().unwrap().to_owned(), entry.clone())).collect()
}

/// Compiles these files, with JUnit 4 at hand, into a jar.
fn write_jar(jar: &Path, sources: &[(&str, &str)]) {
    let home = folder(sources);
    let mut javac = Command::new("javac");
    javac.args([
        "-J-XX:TieredStopAtLevel=1",
        "--release",
        "11",
        "-cp",
        "/usr/share/java/junit4.jar",
        "-d",
        "classes",
    ]);
    javac.args(sources.iter().map(|(name, _)| name)).current_dir(home.path()).assert().success();
    fs::create_dir_all(jar.parent().unwrap()).unwrap();
    Command::new("jar")
        .arg("cf")
        .arg(jar)
        .args(["-C", "classes", "."])
        .current_dir(home.path())
        .assert()
        .success();
}

fn message<'a>(result: &'a Value, id: &str) -> &'a str {
    check_named(result, id)["message"].as_str().unwrap()
}

/// A class `Main` whose `main` has this body.
fn main_class(body: &str) -> String {
    format!("public class Main {{ public static void main(String[] args) throws Exception {{ {body} }} }}")
}
