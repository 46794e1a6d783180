//! What users stored with each release still opens whole.

use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::support::{check, checkout, fairmark, not_passed};

/// A copy of all that was stored with commit 342f884.
fn stored() -> TempDir {
    let (source, copy) = (checkout("fixtures/released/342f884"), TempDir::new().unwrap());
    for entry in WalkDir::new(&source) {
        let entry = entry.unwrap();
        let target = copy.path().join(entry.path().strip_prefix(&source).unwrap());
        if entry.file_type().is_dir() {
            fs::create_dir_all(target).unwrap();
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
    copy
}

fn run(folder: &Path, command: &str) -> Assert {
    fairmark().current_dir(folder).args(command.split(' ')).assert()
}

/// Each student and their score, as `grades.csv` gives them.
fn scores(folder: &Path) -> Vec<String> {
    let grades = fs::read_to_string(folder.join("out/grades.csv")).unwrap();
    let rows = grades.lines().skip(1).map(|row| row.split(',').collect::<Vec<_>>());
    rows.map(|cells| format!("{} {}", cells[0], cells[3])).collect()
}

#[test]
fn an_out_folder_takes_a_new_decision_and_keeps_the_old_ones() {
    let stored = stored();
    run(stored.path(), "override out s04 minesweeper.counts fail --reason copied").success();
    assert_eq!(scores(stored.path()), ["s01 25", "s02 20.43", "s03 23.75", "s04 18.75", "s11 25"]);
    let upload = fs::read_to_string(stored.path().join("out/upload/grades.csv")).unwrap();
    assert!(upload.contains("s02,Sample Two,20.43") && upload.contains("s04,Sample Four,18.75"), "{upload}");
    assert!(
        fs::read_to_string(stored.path().join("out/feedback/s03.html")).unwrap().contains("appeal upheld")
    );
}

#[test]
fn grading_into_it_again_keeps_its_settings_and_decisions() {
    let stored = stored();
    let before = scores(stored.path());
    run(stored.path(), "grade class -a minesweeper --out out --gradebook grades.csv --column Minesweeper")
        .success();
    assert_eq!(scores(stored.path()), before);
}

#[test]
fn graders_give_the_verdicts_that_they_declare() {
    let stored = stored();
    for grader in ["stats", "queue", "pair-sum"] {
        run(stored.path(), &format!("verify graders/{grader}")).success();
    }
}

#[test]
fn an_exported_copy_still_tells_right_from_wrong() {
    let stored = stored();
    let exported = stored.path().join("exported-stats");
    let graded = |program: &str| {
        check(&stored.path().join("graders/stats/programs").join(program), exported.to_str().unwrap(), &[])
    };
    assert!(not_passed(&graded("chatty")).is_empty());
    assert_eq!(not_passed(&graded("integer-division")), ["stats.mean"]);
}
