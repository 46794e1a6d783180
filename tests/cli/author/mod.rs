//! A grader's author: making a folder, changing it, and handing it out.

mod cases;
mod examples;
mod growth;
mod junit;
mod languages;
mod learning;
mod making;
mod manifest;
mod methods;
mod pictures;
mod samples;
mod sequences;
mod validators;

use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use serde_json::Value;

use crate::support::{check, fairmark, folder};

const SUM: &str = r#"public class Sum { public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println("Sum: " + (in.nextInt() + in.nextInt()));
} }"#;

/// Runs a command line, whose words hold no spaces, in a folder.
fn run(home: &Path, line: &str) -> Assert {
    fairmark().current_dir(home).args(line.split_whitespace()).assert()
}

/// The result of a submission of one file.
fn graded(grader: &Path, name: &str, text: &str) -> Value {
    check(folder(&[(name, text)]).path(), grader.to_str().unwrap(), &[])
}

/// Replaces text that must be in the file.
fn edit(path: &Path, old: &str, new: &str) {
    let text = fs::read_to_string(path).unwrap();
    assert!(text.contains(old), "{text}");
    fs::write(path, text.replace(old, new)).unwrap();
}
