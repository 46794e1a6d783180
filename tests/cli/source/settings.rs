//! `fairmark.toml`, from the command line.

use predicates::str::contains;
use serde_json::Value;

use super::layouts::minesweeper;
use crate::support::{fairmark, folder};

#[test]
fn settings_in_the_working_folder_change_the_score() {
    let settings = "format = 1\n[minesweeper]\npoints = 50\n[minesweeper.rules]\n\
        header = false\nmethod-comments = false\npasted-output = false\n";
    let program = minesweeper("", "System.out.println(row);");
    let folder = folder(&[("Minesweeper_AB.java", &program), ("fairmark.toml", settings)]);
    let ran = fairmark().current_dir(&folder).args(["check", ".", "--format", "json"]).assert().success();
    let results: Value = serde_json::from_slice(&ran.get_output().stdout).unwrap();
    let entry = &results["submissions"][0];
    assert_eq!((&entry["score"], &entry["max_score"]), (&50.0.into(), &50.0.into()));
}

#[test]
fn a_lower_limit_is_enforced() {
    let program = minesweeper("", "System.out.println(row);");
    let settings = "format = 1\n[arrays.limits]\nsteps = 5\n";
    let folder = folder(&[("Minesweeper_AB.java", &program), ("strict.toml", settings)]);
    let mut command = fairmark();
    command.current_dir(&folder).args(["check", ".", "--config", "strict.toml"]);
    command.assert().code(1).stdout(contains("does not finish"));
}

#[test]
fn a_mistyped_key_or_a_missing_file_is_bad_input() {
    let folder = folder(&[("fairmark.toml", "format = 1\n\n[minesweeper.limits]\ncpu-second = 2\n")]);
    let show =
        |flags: &[&str]| fairmark().current_dir(&folder).args(["show", "minesweeper"]).args(flags).assert();
    show(&[])
        .code(2)
        .stderr(contains("fairmark.toml:4: unknown key `cpu-second`; did you mean `cpu-seconds`?"));
    show(&["--config", "absent.toml"]).code(2).stderr(contains("cannot read absent.toml"));
}

#[test]
fn an_own_grader_may_have_the_name_of_a_built_in_set() {
    let manifest =
        "format = 1\nid = 'homework-1'\nprogram.file = 'A.java'\ncase = [{ name = 'a', output = '1' }]";
    let settings = "format = 1\n[homework-1]\npoints = 7\n";
    let folder = folder(&[("own/grader.toml", manifest), ("fairmark.toml", settings)]);
    let show = |name| fairmark().current_dir(&folder).args(["show", name]).assert().success();
    show("own").stdout(contains("7 points"));
    show("minesweeper").stdout(contains("20 points"));
}
