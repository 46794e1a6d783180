//! The graders of boards.

use std::fs;

use serde_json::Value;

use crate::support::{check, check_named, checkout, fairmark, folder, not_passed};

/// Grades one of the fixture programs under a TA's settings.
fn with_settings(assignment: &str, program: &str, settings: &str) -> Value {
    let files = folder(&[("fairmark.toml", &format!("format = 1\n{settings}"))]);
    let config = files.path().join("fairmark.toml");
    let path = checkout(&format!("fixtures/{assignment}/programs/{program}"));
    check(&path, assignment, &["--config", config.to_str().unwrap()])
}

fn fixture(assignment: &str, program: &str) -> Value {
    with_settings(assignment, program, "")
}

fn ids(entry: &Value) -> Vec<&Value> {
    entry["checks"].as_array().unwrap().iter().map(|check| &check["id"]).collect()
}

#[test]
fn a_crash_halfway_changes_neither_the_maximum_nor_the_list_of_checks() {
    let right = fixture("minesweeper", "plain");
    let source =
        fs::read_to_string(checkout("fixtures/minesweeper/programs/plain/Minesweeper_KL.java")).unwrap();
    let source = source
        .replace("System.out.println();", "System.out.println(); if (args.length > 0) throw new Error();");
    let crashed = check(folder(&[("Minesweeper_KL.java", &source)]).path(), "minesweeper", &[]);
    assert!(right["runs"].as_u64().unwrap() >= 20 && not_passed(&right).is_empty());
    assert_eq!(check_named(&crashed, "minesweeper.ends")["outcome"], "fail");
    assert_eq!((&crashed["max_score"], ids(&crashed)), (&right["max_score"], ids(&right)));
}

#[test]
fn a_wrong_count_is_named_once_and_marked_in_a_figure() {
    let entry = fixture("minesweeper", "no-diagonals");
    let finding = &check_named(&entry, "minesweeper.counts")["finding"];
    assert_eq!(not_passed(&entry), ["minesweeper.counts"]);
    assert_eq!(finding["cause"], "diagonal neighbours are not counted");
    assert!(!finding["figures"][1]["marked"].as_array().unwrap().is_empty());
}

#[test]
fn a_program_without_the_border_gets_a_note() {
    let has_note = |program: &str| fixture("minesweeper", program).to_string().contains("(m+2)-by-(n+2)");
    assert!(has_note("framed") && !has_note("plain"));
}

#[test]
fn a_ta_can_refuse_a_fixed_number_of_bombs() {
    let entry =
        with_settings("minesweeper", "exact-count", "[minesweeper.options]\nexact-bomb-count = false");
    assert_eq!(not_passed(&entry), ["minesweeper.density"]);
}

#[test]
fn a_missed_line_comes_with_the_shortest_game_and_both_boards() {
    let entry = fixture("connect-four", "one-diagonal");
    let finding = &check_named(&entry, "connect-four.diagonal-wins")["finding"];
    assert_eq!(finding["cause"], "four in a rising diagonal is not seen");
    // No diagonal can be made in fewer than ten moves.
    assert_eq!(finding["input"].as_str().unwrap().matches(char::is_numeric).count(), 10);
    assert_eq!(finding["figures"].as_array().unwrap().len(), 2);
}

#[test]
fn a_wrong_generation_comes_with_its_frames() {
    let entry = fixture("game-of-life", "clamped-edge");
    let figures = check_named(&entry, "game-of-life.edges")["finding"]["figures"].as_array().unwrap();
    assert!(figures.len() > 2 && figures.iter().all(|figure| figure["style"] == "life"));
}

#[test]
fn a_ta_can_refuse_a_hidden_margin() {
    let strict = "[game-of-life.options]\nlenient-edges = false";

    assert_eq!(not_passed(&with_settings("game-of-life", "plain", strict)), Vec::<&str>::new());
    let entry = with_settings("game-of-life", "hidden-margin", strict);
    assert_eq!(not_passed(&entry), ["game-of-life.edges"]);
}

#[test]
fn the_whole_of_std_draw_works_without_a_display() {
    let entry = fixture("game-of-life", "whole-api");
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

#[test]
fn a_result_with_no_goodbye_goes_to_review() {
    let mut plain = fs::read_dir(checkout("fixtures/connect-four/programs/plain")).unwrap();
    let source = fs::read_to_string(plain.next().unwrap().unwrap().path()).unwrap();
    let silent = source.replace("System.out.println(\"Thanks for playing!\");", "");
    let entry = check(folder(&[("SS_Connect4.java", &silent)]).path(), "connect-four", &[]);
    assert_eq!(not_passed(&entry), ["connect-four.end-message"]);
    assert_eq!(check_named(&entry, "connect-four.end-message")["outcome"], "review");
}
