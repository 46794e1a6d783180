//! The graders of boards.

mod dialogues;

use serde_json::Value;

use crate::fixtures::{graded, graded_with};
use crate::support::{check_named, fairmark, not_passed};

fn ids(entry: &Value) -> Vec<&Value> {
    entry["checks"].as_array().unwrap().iter().map(|check| &check["id"]).collect()
}

#[test]
fn a_crash_halfway_changes_neither_the_maximum_nor_the_list_of_checks() {
    let right = graded("minesweeper", "plain", &[]);
    let crash = ("System.out.println();", "System.out.println(); if (args.length > 0) throw new Error();");
    let crashed = graded("minesweeper", "plain", &[crash]);
    assert!(right["runs"].as_u64().unwrap() >= 20 && not_passed(&right).is_empty());
    assert_eq!(check_named(&crashed, "minesweeper.ends")["outcome"], "fail");
    assert_eq!((&crashed["max_score"], ids(&crashed)), (&right["max_score"], ids(&right)));
}

#[test]
fn a_wrong_count_is_named_once_and_marked_in_a_figure() {
    let entry = graded("minesweeper", "no-diagonals", &[]);
    let finding = &check_named(&entry, "minesweeper.counts")["finding"];
    assert_eq!(not_passed(&entry), ["minesweeper.counts"]);
    assert_eq!(finding["cause"], "diagonal neighbours are not counted");
    assert!(!finding["figures"][1]["marked"].as_array().unwrap().is_empty());
}

#[test]
fn a_program_without_the_border_gets_a_note() {
    let has_note = |program: &str| graded("minesweeper", program, &[]).to_string().contains("(m+2)-by-(n+2)");
    assert!(has_note("framed") && !has_note("plain"));
}

#[test]
fn a_ta_can_refuse_a_fixed_number_of_bombs() {
    let entry = graded_with("minesweeper", "exact-count", "exact-bomb-count = false");
    assert_eq!(not_passed(&entry), ["minesweeper.density"]);
}

#[test]
fn a_wrong_generation_comes_with_its_frames() {
    let entry = graded("game-of-life", "clamped-edge", &[]);
    let figures = check_named(&entry, "game-of-life.edges")["finding"]["figures"].as_array().unwrap();
    assert!(figures.len() > 2 && figures.iter().all(|figure| figure["style"] == "life"));
}

#[test]
fn a_ta_can_refuse_a_hidden_margin() {
    let strict = "lenient-edges = false";
    assert_eq!(not_passed(&graded_with("game-of-life", "plain", strict)), Vec::<&str>::new());
    let entry = graded_with("game-of-life", "hidden-margin", strict);
    assert_eq!(not_passed(&entry), ["game-of-life.edges"]);
}

#[test]
fn the_whole_of_std_draw_works_without_a_display() {
    let entry = graded("game-of-life", "whole-api", &[]);
    assert_eq!(not_passed(&entry), Vec::<&str>::new());
}

#[test]
fn a_reference_names_the_input_that_it_wants() {
    for (assignment, wanted) in [("minesweeper", "m and n"), ("game-of-life", "a size")] {
        let mut command = fairmark();
        command
            .args(["reference", assignment, "--", "many"])
            .assert()
            .code(2)
            .stderr(predicates::str::contains(wanted));
    }
}
