//! A student's folder from `starter` to `pack`.

use std::fs::{self, File};
use std::io::read_to_string;
use std::path::Path;

use predicates::prelude::*;
use predicates::str::contains;
use serde_json::Value;

use super::{FILE, HELLO, RIGHT, run, stdout, wrong};
use crate::support::folder;

fn unzipped(path: &Path) -> Vec<(String, String)> {
    let mut zip = zip::ZipArchive::new(File::open(path).unwrap()).unwrap();
    let entries = zip.len();
    let entry = |index| {
        let file = zip.by_index(index).unwrap();
        (String::from_utf8_lossy(file.name_raw()).into_owned(), read_to_string(file).unwrap())
    };
    (0..entries).map(entry).collect()
}

#[test]
fn starter_files_take_the_initials_and_never_replace_work() {
    let project = folder(&[]);
    run(project.path(), "starter max-in-array --initials s.s.").success();
    let path = project.path().join(FILE);
    assert!(fs::read_to_string(&path).unwrap().contains("class MaxInArray_SS"));
    fs::write(&path, RIGHT).unwrap();
    run(project.path(), "starter max-in-array --initials SS").success().stderr(contains("kept"));
    assert_eq!(fs::read_to_string(&path).unwrap(), RIGHT);
    run(project.path(), "starter max-in-array --initials ../x").code(2).stderr(contains("letters"));
}

#[test]
fn a_set_of_starter_files_is_found_and_earns_nothing() {
    let project = folder(&[]);
    run(project.path(), "starter homework-1").success();
    let results: Value =
        serde_json::from_str(&stdout(run(project.path(), "check --format json").code(2))).unwrap();
    let entries = results["submissions"].as_array().unwrap();
    assert_eq!(entries.len(), 3);
    for entry in entries {
        assert_eq!(
            (entry["status"].as_str(), entry["score"].as_f64()),
            (Some("missing"), Some(0.0)),
            "{entry:#}"
        );
        assert!(entry["problem"].as_str().unwrap().contains("is the starter file"));
    }
}

#[test]
fn pack_gives_the_file_and_its_class_the_required_name_and_checks_the_zip() {
    let misnamed = RIGHT.replace("MaxInArray_SS", "Lab3").replace("The largest", "Lab3: the largest");
    let project = folder(&[("src/Lab3.java", &misnamed), ("notes.txt", "to do")]);
    run(project.path(), "pack -a max-in-array --initials SS").success().stdout(contains("Score: 20 / 20"));
    let packed = misnamed.replace("class Lab3", "class MaxInArray_SS");
    assert_eq!(unzipped(&project.path().join("submission.zip")), [(FILE.to_owned(), packed)]);
    assert_eq!(fs::read_to_string(project.path().join("src/Lab3.java")).unwrap(), misnamed);
}

#[test]
fn an_earlier_zip_is_neither_graded_nor_packed_in_place_of_the_files() {
    let project = folder(&[("src/deep/Lab3.java", &RIGHT.replace("MaxInArray_SS", "Lab3"))]);
    run(project.path(), "pack -a max-in-array").success();
    fs::write(project.path().join("src/deep/Lab3.java"), wrong().replace("MaxInArray_SS", "Lab3")).unwrap();
    run(project.path(), "check -a max-in-array").code(1).stdout(contains("submission.zip").not());
    run(project.path(), "check submission.zip").success();
    run(project.path(), "pack -a max-in-array").code(1);
}

#[test]
fn pack_keeps_a_file_that_it_did_not_make() {
    let project = folder(&[(FILE, RIGHT)]);
    run(project.path(), "pack --out MaxInArray_SS.java").code(2).stderr(contains("already exists"));
    assert_eq!(fs::read_to_string(project.path().join(FILE)).unwrap(), RIGHT);
}

#[test]
fn a_grader_in_the_project_is_used_and_its_solution_is_not_taken_for_the_work() {
    let project = folder(&[("Hello.java", HELLO)]);
    run(project.path(), "new grader --solution Hello.java").success();
    fs::write(project.path().join("Hello.java"), HELLO.replace('7', "8")).unwrap();
    run(project.path(), "check").code(1).stderr(contains("using the grader in"));
    // A path may be someone else's submission, which must not bring its own grader.
    run(project.path(), "check .").code(2).stderr(contains("name it with -a"));
    fs::remove_file(project.path().join("Hello.java")).unwrap();
    run(project.path(), "check").code(2).stderr(contains("found nothing to check"));
}
