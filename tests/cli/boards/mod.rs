//! The graders of boards.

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
fn a_missed_line_comes_with_the_shortest_game_and_both_boards() {
    let entry = graded("connect-four", "one-diagonal", &[]);
    let finding = &check_named(&entry, "connect-four.diagonal-wins")["finding"];
    assert_eq!(finding["cause"], "four in a rising diagonal is not seen");
    // No diagonal can be made in fewer than ten moves.
    assert_eq!(finding["input"].as_str().unwrap().matches(char::is_numeric).count(), 10);
    assert_eq!(finding["figures"].as_array().unwrap().len(), 2);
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

/// The one check that the plain Connect Four does not pass without this statement, and its outcome.
fn connect_four_without(statement: &str) -> (String, Value) {
    let entry = graded("connect-four", "plain", &[(statement, "")]);
    let [id] = not_passed(&entry)[..] else { panic!("{:?}", not_passed(&entry)) };
    (id.to_owned(), check_named(&entry, id)["outcome"].clone())
}

#[test]
fn a_result_with_no_goodbye_goes_to_review() {
    let goodbye = r#"System.out.println("Thanks for playing!");"#;
    assert_eq!(connect_four_without(goodbye), ("connect-four.end-message".into(), "review".into()));
}

#[test]
fn moves_that_are_never_asked_for_go_to_review() {
    let prompt = r#"System.out.print("Drop a " + who + " disk at column (0–6): ");"#;
    assert_eq!(connect_four_without(prompt), ("connect-four.turns".into(), "review".into()));
}

#[test]
fn waiting_in_silence_is_not_asking_whether_to_play_again() {
    let prompt = r#"System.out.print("Do you want to play again? (y/n) ");"#;
    assert_eq!(connect_four_without(prompt), ("connect-four.play-again".into(), "fail".into()));
}

#[test]
fn prompts_need_no_words_and_no_question_mark() {
    let edits = [
        (r#""Drop a " + who + " disk at column (0–6): ""#, r#""> ""#),
        (r#"print("Do you want to play again? (y/n) ")"#, r#"println("Type y for another game")"#),
    ];
    assert_eq!(not_passed(&graded("connect-four", "plain", &edits)), Vec::<&str>::new());
}

#[test]
fn a_question_that_cannot_be_answered_costs_nothing() {
    let riddle =
        r#"do System.out.print("Are you a wizard? "); while (!in.next().equals("xyzzy")); String again = "#;
    let entry = graded("connect-four", "plain", &[("String again = ", riddle)]);
    assert_eq!(check_named(&entry, "connect-four.turns")["outcome"], "review");
    assert_eq!(entry["score"], entry["max_score"]);
}

#[test]
fn a_pause_that_comes_only_late_in_a_game_swallows_no_move() {
    let pause = r#"if (move == 20) { System.out.println("Press Enter to go on."); new Scanner(System.in).nextLine(); }
        if (move == 41)"#;
    assert_eq!(
        not_passed(&graded("connect-four", "plain", &[("if (move == 41)", pause)])),
        Vec::<&str>::new()
    );
}

#[test]
fn a_fault_of_later_games_is_not_taken_for_a_missed_line() {
    let edits = [
        ("String again = ", "int games = 0; String again = "),
        ("if (four(b, disk))", "if (games == 0 && four(b, disk))"),
        ("again = in.next();", "again = in.next(); games++;"),
    ];
    assert_eq!(not_passed(&graded("connect-four", "plain", &edits)), ["connect-four.second-game"]);
}
