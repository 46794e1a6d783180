//! What `new` takes for inputs.

use std::fs;
use std::path::Path;

use predicates::prelude::*;
use predicates::str::contains;

use super::run;
use crate::support::folder;

const DOUBLE: &str = "import sys\nprint(2 * int(sys.argv[1] if sys.argv[1:] else input()))\n";

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_folder_is_read_to_any_depth_and_its_answers_and_notes_are_no_inputs() {
    let home = folder(&[
        ("double.py", DOUBLE),
        ("data/sample/a.in", "\u{feff}4\r\n"),
        ("data/sample/a.ans", "8.0\r\n"),
        ("data/sample/b.args", "9\n"),
        ("data/secret/c.in", "5"),
        ("data/secret/c.ans", "6"),
        ("data/secret/c.desc", "A small one."),
        ("plain/input1.txt", "1"),
        ("plain/output1.txt", "3"),
        ("plain/README.txt", "Inputs."),
    ]);
    let new = |rest: &str| {
        run(home.path(), &format!("new {rest} --solution double.py --no-added-inputs")).success()
    };
    new("g --input data").stderr(contains("c.ans expects `6`").and(contains("a.ans").not()));
    assert_eq!(names(&home.path().join("g/cases/sample")), ["a.in", "b.args"]);
    run(home.path(), "export g --out copy").success();
    assert_eq!(names(&home.path().join("copy/cases")), ["sample"]);

    new("h --input plain data/secret/c.ans data/secret/c.desc data/secret/c.in")
        .stderr(contains("output1.txt expects `3`"));
    assert_eq!(
        ["sample", "secret"].map(|own| names(&home.path().join("h/cases").join(own))),
        [["input1.in"], ["c.in"]]
    );
}
