//! What holds for every built-in assignment: its reference prints what was accepted, and its grader
//! gives each fixture program the declared verdict.

use std::collections::BTreeSet;
use std::fs;

use serde::Deserialize;

use crate::support::{checkout, fairmark};

macro_rules! assignments {
    ($($name:ident)*) => {
        const ASSIGNMENTS: &[&str] = &[$(stringify!($name)),*];
        $(mod $name {
            #[test]
            fn reference_matches_its_snapshots() {
                super::check_snapshots(&stringify!($name).replace('_', "-"));
            }

            #[test]
            fn programs_get_their_declared_verdicts() {
                super::verify(&stringify!($name).replace('_', "-"));
            }
        })*
    };
}

assignments! {
    minesweeper game_of_life connect_four array_basics closest_pair max_in_array average_array print_array
    duplicate one_of_each_1 one_of_each_2 printf_table bar_graph loop_trace array_review linked_list maze snake
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Cases {
    format: u32,
    case: Vec<Case>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    name: String,
    #[serde(default)]
    args: Vec<String>,
    #[serde(default)]
    stdin: String,
    seed: Option<u64>,
}

fn check_snapshots(id: &str) {
    let text = fs::read_to_string(checkout(&format!("fixtures/{id}/cases.toml"))).unwrap();
    let cases: Cases = toml::from_str(&text).unwrap();
    assert_eq!(cases.format, 1);
    assert!(!cases.case.is_empty());
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(checkout(&format!("snapshots/{id}")));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    for case in cases.case {
        let mut command = fairmark();
        command.args(["reference", id]).args(case.seed.map(|seed| format!("--seed={seed}")));
        let ran = command.arg("--").args(&case.args).write_stdin(case.stdin).assert().success();
        let output = String::from_utf8(ran.get_output().stdout.clone()).unwrap();
        settings.bind(|| insta::assert_snapshot!(case.name, output));
    }
}

fn verify(id: &str) {
    fairmark().current_dir(checkout("")).args(["verify", id, "--jobs", "1"]).assert().success();
}

#[test]
fn every_assignment_is_tested_and_in_one_set() {
    let tested: BTreeSet<String> = ASSIGNMENTS.iter().map(|name| name.replace('_', "-")).collect();
    let folders = fs::read_dir(checkout("graders")).unwrap().flatten().filter(|entry| entry.path().is_dir());
    assert_eq!(
        folders.map(|entry| entry.file_name().into_string().unwrap()).collect::<BTreeSet<_>>(),
        tested
    );
    let sets: toml::Table = fs::read_to_string(checkout("graders/sets.toml")).unwrap().parse().unwrap();
    let members =
        sets["set"].as_array().unwrap().iter().flat_map(|set| set["assignments"].as_array().unwrap());
    let mut members: Vec<&str> = members.map(|id| id.as_str().unwrap()).collect();
    members.sort_unstable();
    assert_eq!(members, tested.iter().collect::<Vec<_>>());
}
