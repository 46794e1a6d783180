//! The task for VS Code.

use std::fs;

use predicates::str::contains;
use regex::Regex;
use serde_json::Value;

use super::{FILE, RIGHT, run, stdout};
use crate::support::folder;

#[test]
fn the_task_keeps_what_was_there_and_its_pattern_finds_a_fault_at_its_line() {
    let own = "{\n  // mine\n  \"tasks\": [{ \"label\": \"build\" }]\n}\n";
    let file = format!("my src/{FILE}");
    let project =
        folder(&[(".vscode/tasks.json", own), (&file, &RIGHT.replace("i < values", "i <= values"))]);
    for line in ["vscode", "vscode -a max-in-array"] {
        run(project.path(), line).success();
    }
    let text = fs::read_to_string(project.path().join(".vscode/tasks.json")).unwrap();
    let tasks: Value = serde_json::from_str(&text.replace("// mine", "")).unwrap();
    let [kept, task] = tasks["tasks"].as_array().unwrap().as_slice() else { panic!("{text}") };
    assert!(text.contains("// mine") && kept["label"] == "build" && tasks["version"] == "2.0.0", "{text}");

    let mut command = assert_cmd::Command::new(task["command"].as_str().unwrap());
    command
        .args(task["args"].as_array().unwrap().iter().filter_map(Value::as_str))
        .current_dir(project.path());
    let printed = stdout(command.assert().code(1));
    let pattern = Regex::new(task["problemMatcher"]["pattern"]["regexp"].as_str().unwrap()).unwrap();
    let found = printed.lines().find_map(|line| pattern.captures(line)).expect(&printed);
    assert_eq!(fs::canonicalize(&found[1]).unwrap(), project.path().join(file).canonicalize().unwrap());
    assert_eq!((&found[2], &found[3]), ("9", "error"));
}

#[test]
fn a_broken_file_of_tasks_is_left_alone() {
    let project = folder(&[(".vscode/tasks.json", "{ \"tasks\": [")]);
    run(project.path(), "vscode").code(2).stderr(contains("is not JSON"));
    assert_eq!(fs::read_to_string(project.path().join(".vscode/tasks.json")).unwrap(), "{ \"tasks\": [");
}
