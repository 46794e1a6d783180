//! The example graders, their students' copies, and a folder in the first format.

use std::fs;
use std::path::Path;

use predicates::str::contains;
use tempfile::TempDir;
use walkdir::WalkDir;

use super::{edit, run};
use crate::support::{check, check_named, checkout, fairmark, folder, not_passed};

/// Verifies an example, and gives its students' copy.
fn proven(name: &str) -> TempDir {
    let (example, copy) = (checkout("examples").join(name), folder(&[]));
    run(&example, "verify . --jobs 1").success();
    fairmark().arg("export").arg(example).arg("--out").arg(copy.path()).assert().success();
    copy
}

/// Every path and text in a folder.
fn contents(folder: &Path) -> String {
    let files = WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let shown = |path: &Path| {
        format!("{}\n{}", path.strip_prefix(folder).unwrap().display(), fs::read_to_string(path).unwrap())
    };
    files.map(|entry| shown(entry.path())).collect()
}

fn losses(program: &str, grader: &TempDir) -> Vec<String> {
    let result = check(&checkout("examples").join(program), grader.path().to_str().unwrap(), &[]);
    not_passed(&result).into_iter().map(str::to_owned).collect()
}

#[test]
fn stats_is_exported_without_its_solution_or_hidden_case() {
    let copy = proven("stats");
    let all = contents(copy.path());
    assert!(
        !["Math.max", "negative", "-5.33", "verdicts"].iter().any(|secret| all.contains(secret)),
        "{all}"
    );
    assert_eq!(losses("stats/programs/starts-at-zero", &copy), ["stats.largest-method"]);
    run(copy.path(), "reference .").code(2).stderr(contains("students' copy"));
}

#[test]
fn queue_is_exported_without_its_hidden_test() {
    let copy = proven("queue");
    let all = contents(copy.path());
    assert!(!["refill", "stale tail", "Node"].iter().any(|secret| all.contains(secret)), "{all}");
    assert_eq!(losses("queue/programs/no-size", &copy), ["queue.size"]);
}

#[test]
fn pair_sum_is_exported_with_its_validator() {
    let copy = proven("pair-sum");
    assert!(!contents(copy.path()).contains("drawn"));
    assert_eq!(losses("pair-sum/programs/c-same-position", &copy), ["pair-sum.none"]);
}

#[test]
fn binary_search_is_exported_with_its_property_and_its_growth() {
    let copy = proven("binary-search");
    assert_eq!(losses("binary-search/programs/recursive", &copy), [""; 0]);
    assert_eq!(losses("binary-search/programs/scans", &copy), ["binary-search.speed"]);
}

#[test]
fn bank_account_is_exported_and_judged_without_its_solution() {
    let copy = proven("bank-account");
    assert!(!["together", "requirePositive"].iter().any(|secret| contents(copy.path()).contains(secret)));
    assert_eq!(losses("bank-account/programs/takes-zero", &copy), ["bank-account.bad-amounts"]);
}

#[test]
fn flood_is_exported_and_judged_without_its_solution() {
    let copy = proven("flood");
    assert_eq!(losses("flood/programs/in-place", &copy), ["flood.map"]);
}

#[test]
fn checkerboard_is_exported_with_its_pictures_and_shows_both_side_by_side() {
    let copy = proven("checkerboard");
    assert!(!contents(copy.path()).contains("filledSquare"));
    let program = checkout("examples/checkerboard/programs/running-count");
    let result = check(&program, copy.path().to_str().unwrap(), &[]);
    assert_eq!(not_passed(&result), ["checkerboard.even-sizes"]);
    let figures = &check_named(&result, "checkerboard.even-sizes")["finding"]["figures"];
    assert_eq!([&figures[0]["style"], &figures[1]["style"]], ["picture"; 2]);
    assert_ne!(figures[0]["rows"], figures[1]["rows"]);
}

#[test]
fn even_count_is_judged_on_the_students_own_array() {
    assert_eq!(losses("even-count/programs/counts-odd", &proven("even-count")), ["even-count.evens"]);
}

#[test]
fn sevens_is_judged_by_its_draws_or_their_distribution() {
    assert_eq!(losses("sevens/programs/one-roll-too-many", &proven("sevens")), ["sevens.count"]);
}

#[test]
fn exporting_again_withdraws_what_is_now_hidden_and_touches_nothing_else() {
    let case = |name: &str| format!("[[case]]\nname = '{name}'\nstdin-file = '{name}.in'\noutput = '1'\n");
    let manifest = format!("format = 1\nid = 'g'\nprogram.file = 'A.java'\n{}{}", case("a"), case("b"));
    let home =
        folder(&[("g/grader.toml", &manifest), ("g/a.in", "1"), ("g/b.in", "2"), ("out/notes.txt", "mine")]);
    let home = home.path();
    run(home, "export g --out out").success();
    assert!(home.join("out/b.in").exists());
    edit(&home.join("g/grader.toml"), "name = 'b'", "name = 'b'\nhidden = true");
    run(home, "export g --out out").success().stdout(contains("1 of the 2 points"));
    assert!(!home.join("out/b.in").exists() && home.join("out/notes.txt").exists());
    run(home, "export out --out g").code(2);
    run(home, "export g --out g").code(2);
    assert!(fs::read_to_string(home.join("g/grader.toml")).unwrap().contains("b.in"));
}

/// The folder stands for those that courses already have, so it is never edited or snapshotted again.
#[test]
fn a_folder_of_format_1_still_grades() {
    run(&checkout("fixtures/format-1"), "verify . --jobs 1").success();
}
