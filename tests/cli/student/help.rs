//! What fairmark says about itself and its assignments.

use predicates::prelude::*;
use predicates::str::contains;

use super::{run, stdout};
use crate::support::folder;

fn commands() -> Vec<String> {
    let help = stdout(run(folder(&[]).path(), "--help").success());
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let names: Vec<String> = names.filter(|name| !["", "help"].contains(name)).map(str::to_owned).collect();
    assert!(names.len() > 10, "{help}");
    names
}

#[test]
fn every_command_has_examples_a_manual_page_and_completions() {
    let here = folder(&[]);
    run(here.path(), "man --out man").success();
    let completions = stdout(run(here.path(), "completions fish").success());
    for command in commands() {
        let examples =
            contains("Examples:").and(contains(format!("  fairmark {command}")).or(contains("<(fairmark")));
        run(here.path(), &format!("{command} --help")).success().stdout(examples);
        assert!(here.path().join(format!("man/fairmark-{command}.1")).is_file(), "{command}");
        assert!(completions.contains(&format!("-a \"{command}\"")), "{command}");
    }
}

#[test]
fn every_listed_assignment_can_be_shown() {
    let here = folder(&[]);
    let list = stdout(run(here.path(), "list").success());
    let rows = list.lines().skip(1).take_while(|line| !line.is_empty());
    let ids: Vec<&str> = rows.map(|row| row.split_whitespace().nth(1).unwrap()).collect();
    assert!(ids.contains(&"minesweeper") && list.contains("homework-1"), "{list}");
    for id in ids {
        run(here.path(), &format!("show {id}")).success().stdout(contains(format!("  {id}.")));
    }
}

#[test]
fn a_set_has_no_one_reference() {
    run(folder(&[]).path(), "reference homework-1").code(2).stderr(contains("name one of linked-list"));
}
