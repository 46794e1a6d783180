//! A program that no assignment claims, where an assignment has none.

use std::fs;
use std::path::Path;

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::{Value, json};

use crate::support::{fairmark, folder};

/// The status, score and review flag of a student's maze.
fn maze(home: &Path, student: &str) -> Value {
    let results: Value = serde_json::from_slice(&fs::read(home.join("out/results.json")).unwrap()).unwrap();
    let mut entries = results["submissions"].as_array().unwrap().iter();
    let entry = entries.find(|entry| entry["student"] == student && entry["assignment"] == "maze").unwrap();
    json!([entry["status"], entry["score"], entry["needs_review"]])
}

#[test]
fn a_missing_program_beside_an_unclaimed_one_waits_for_a_person() {
    let stray = "class Part2 { int[][] cells; void solve() { cells[0][0] = 2; } }";
    let home = folder(&[("class/s1/Part2.java", stray), ("class/s2/notes.txt", "not finished")]);
    let home = home.path();
    let mut grade = fairmark();
    grade.current_dir(home).args(["grade", "class", "-a", "homework-1", "--out", "out"]);
    let told = contains("no assignment claims Part2.java").and(contains("1 to review, 1 missing"));
    grade.assert().success().stdout(told);
    assert_eq!(maze(home, "s1"), json!(["missing", 0.0, true]));
    assert_eq!(maze(home, "s2"), json!(["missing", 0.0, false]));
    assert!(!fs::read_to_string(home.join("out/index.html")).unwrap().contains("Nothing needs review"));

    let review = fairmark().current_dir(home).args(["review", "out"]).write_stdin("f\nv\ng\nf\n").assert();
    review.success().stdout(contains("[3/3]").and(contains("void solve()")));
    // The file is run as the maze, and earns only what it shows.
    let graded = maze(home, "s1");
    assert!(graded[0] == "graded" && graded[1].as_f64().unwrap() < 5.0, "{graded}");
}
