//! The example games, their students' copies, and mistakes in a game's manifest.

use std::fs;

use predicates::str::contains;
use tempfile::TempDir;

use crate::support::{check, checkout, fairmark, folder, not_passed};

/// Verifies an example, and gives what one of its programs loses under the students' copy.
fn losses_once_exported(name: &str, program: &str) -> Vec<String> {
    let (example, copy) = (checkout("examples").join(name), folder(&[]));
    fairmark().arg("verify").arg(&example).args(["--jobs", "1"]).assert().success();
    fairmark().arg("export").arg(&example).arg("--out").arg(copy.path()).assert().success();
    assert!(!copy.path().join("solution").exists());
    let result = check(&example.join("programs").join(program), copy.path().to_str().unwrap(), &[]);
    not_passed(&result).into_iter().map(str::to_owned).collect()
}

#[test]
fn tic_tac_toe_is_proven_and_exported() {
    assert_eq!(losses_once_exported("tic-tac-toe", "one-diagonal"), ["tic-tac-toe.diagonal-wins"]);
}

#[test]
fn the_guessing_game_is_proven_and_exported() {
    assert_eq!(losses_once_exported("guessing-game", "never-100"), ["guessing-game.secret"]);
}

/// What tic-tac-toe's solution loses, with a piece of text in it replaced.
fn losses_with(old: &str, new: &str) -> Vec<String> {
    let (edited, grader) = (tic_tac_toe(old, new), checkout("examples/tic-tac-toe"));
    let result = check(&edited.path().join("solution"), grader.to_str().unwrap(), &[]);
    not_passed(&result).into_iter().map(str::to_owned).collect()
}

#[test]
fn a_result_may_be_a_lone_letter_and_a_board_one_line() {
    assert!(losses_with(r#"player + " wins.""#, r#""The winner is... " + player"#).is_empty());
    let rows = "for (char[] row : board) System.out.println(new String(row));";
    assert!(losses_with(rows, "System.out.println(java.util.Arrays.deepToString(board));").is_empty());
}

#[test]
fn a_column_before_its_row_costs_only_the_conventions() {
    let swapped = "int column = in.nextInt(); if (play(board, player, in.nextInt(), column)";
    assert_eq!(
        losses_with("if (play(board, player, in.nextInt(), in.nextInt())", swapped),
        ["tic-tac-toe.conventions"]
    );
}

/// Tic-tac-toe's manifest and solution, with a piece of text in them replaced.
fn tic_tac_toe(old: &str, new: &str) -> TempDir {
    let files = ["grader.toml", "solution/TicTacToe.java"].map(|name| {
        (name, fs::read_to_string(checkout("examples/tic-tac-toe").join(name)).unwrap().replace(old, new))
    });
    folder(&files.each_ref().map(|(name, text)| (*name, text.as_str())))
}

#[test]
fn a_mistake_in_the_manifest_or_the_model_is_named() {
    for (old, new, cause) in [
        (r#"["X", "O"]"#, r#"["X", "x"]"#, "must begin with different letters"),
        ("int = [1, 3]", "int = [3, 1]", "give the least and then the greatest"),
        (r#"["three on a diagonal"]"#, r#"["three on a diagonl"]"#, "three on a diagonal"),
        (r#"game = "draw""#, r#"game = "long-lines""#, "no game was found that could fail this check"),
        ("start()", "begin()", "no static method `start`"),
    ] {
        fairmark().arg("snapshot").arg(tic_tac_toe(old, new).path()).assert().code(2).stderr(contains(cause));
    }
}
