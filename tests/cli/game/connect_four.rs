//! Connect Four, on edited copies of its plain program.

use serde_json::Value;

use crate::fixtures::graded;
use crate::support::{check_named, not_passed};

const RESULT: &str = r#""The " + who + " player won""#;
const LOSER: &str = r#"(move % 2 == 0 ? "yellow" : "red")"#;
const AGAIN: &str = r#"again.equalsIgnoreCase("y")"#;

/// Each check that the edited program does not pass, as its noun and its outcome.
fn outcomes(edits: &[(&str, &str)]) -> Vec<String> {
    let entry = graded("connect-four", "plain", edits);
    let outcome = |id: &str| {
        format!("{} {}", &id["connect-four.".len()..], check_named(&entry, id)["outcome"].as_str().unwrap())
    };
    not_passed(&entry).into_iter().map(outcome).collect()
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

/// The one check that the plain Connect Four does not pass without this statement, and its outcome.
fn connect_four_without(statement: &str) -> (String, Value) {
    let entry = graded("connect-four", "plain", &[(statement, "")]);
    let [id] = not_passed(&entry)[..] else { panic!("{:?}", not_passed(&entry)) };
    (id.to_owned(), check_named(&entry, id)["outcome"].clone())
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
    let riddle = r#"do System.out.print("Are you a wizard? "); while (in.next().hashCode() != 12345); String again = "#;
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

#[test]
fn the_loser_may_be_named_in_known_words_and_goes_to_review_in_others() {
    assert!(outcomes(&[(RESULT, &format!(r#"{LOSER} + " verliert""#))]).is_empty());
    assert_eq!(outcomes(&[(RESULT, &format!(r#"{LOSER} + " is toast""#))]), ["winner review"]);
}

#[test]
fn a_tally_and_talk_of_winning_are_no_results() {
    let edits = [
        (RESULT, r#"who + " takes it\nRed wins: " + (1 - move % 2) + ", yellow wins: " + move % 2"#),
        ("if (move == 41)", r#"if (move > 8) System.out.println("Can red still win?"); if (move == 41)"#),
    ];
    assert!(outcomes(&edits).is_empty());
}

#[test]
fn a_draw_in_the_words_of_a_win_fails() {
    assert_eq!(outcomes(&[(r#""The game is a draw""#, RESULT)]), ["draw fail"]);
}

#[test]
fn the_answers_must_do_what_the_question_says() {
    let start = (r#"again = "y""#, r#"again = "yes""#);
    assert_eq!(outcomes(&[start, (AGAIN, r#"again.equals("yes")"#)]), ["play-again fail"]);
    assert_eq!(outcomes(&[start, (AGAIN, r#"!again.equals("y")"#)]), ["play-again fail"]);
}

#[test]
fn a_no_that_starts_a_game_goes_to_review_in_unknown_words() {
    let start = (r#"again = "y""#, r#"again = "n""#);
    let question = ("Do you want to play again?", "Noch eine Runde?");
    assert_eq!(outcomes(&[start, question, (AGAIN, r#"again.equals("n")"#)]), ["play-again review"]);
}

#[test]
fn a_dialog_may_ask_about_another_game() {
    let dialog = r#"again = javax.swing.JOptionPane.showConfirmDialog(null, "More?") == 0 ? "y" : "n";"#;
    assert!(outcomes(&[("again = in.next();", dialog)]).is_empty());
}

#[test]
fn a_name_may_be_joined_to_other_words() {
    assert!(outcomes(&[(RESULT, r#""The" + who + "player won""#)]).is_empty());
    assert_eq!(outcomes(&[(RESULT, &format!(r#""The" + {LOSER} + "player won""#))]), ["winner review"]);
}

#[test]
fn a_board_that_is_shown_upside_down_costs_no_wins() {
    let rows = "for (int r = 5; r >= 0; r--) { char[] row = b[r];";
    assert_eq!(outcomes(&[("for (char[] row : b) {", rows)]), ["disks-fall fail"]);
}

#[test]
fn a_program_that_sees_no_win_is_not_credited_with_one_on_the_last_move() {
    assert!(outcomes(&[("if (four(b, disk))", "if (false)")]).contains(&"last-move blocked".to_owned()));
}

#[test]
fn a_prompt_that_always_calls_on_red_costs_only_the_turns() {
    assert_eq!(outcomes(&[(r#""Drop a " + who + " disk"#, r#""Drop a red disk"#)]), ["turns fail"]);
}

#[test]
fn a_board_whose_empty_cells_are_words_with_no_gap_does_not_fail() {
    let with_disks = |disk: &str| {
        let cell = format!("System.out.print(x == ' ' ? null : {disk});");
        outcomes(&[(r#"System.out.print("|" + x);"#, &cell), (r#"println("|")"#, "println()")])
    };
    assert_eq!(with_disks(r#""" + x"#), [""; 0]);
    assert_eq!(with_disks(r#"x == 'R' ? "Red" : "Yellow""#), ["board review", "disks-fall review"]);
}

#[test]
fn an_early_crash_fails_though_the_first_move_has_a_read_of_its_own() {
    let own_read = "int c;\nif (move == 0) c = in.nextInt();\nelse c = in.nextInt();";
    let edits = [("int c = in.nextInt();", own_read), ("int r = 5;", "int r = move == 3 ? 6 : 5;")];
    assert!(outcomes(&edits).contains(&"ends fail".to_owned()));
}
