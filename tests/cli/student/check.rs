//! `check`, `replay` and `doctor`.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use serde_json::Value;

use super::{FILE, HELLO, RIGHT, run, stdout, wrong};
use crate::support::{BINARY, checkout, fairmark, folder};

fn replay_command(report: &str) -> &str {
    report.lines().find_map(|line| line.strip_prefix("  replay  fairmark ")).unwrap()
}

#[test]
fn a_right_program_is_found_and_passes_with_no_arguments() {
    let project = folder(&[("src/MaxInArray_SS.java", RIGHT), ("README.md", "My project")]);
    run(project.path(), "check").success().stdout(contains("Score: 20 / 20. Every check passed."));
}

#[test]
fn a_failure_leads_the_report_and_its_replay_command_works_as_printed() {
    let project = folder(&[("it's $mine/MaxInArray_SS.java", &wrong())]);
    let report = stdout(run(project.path(), r#"check "it's \$mine" --seed 5"#).code(1));
    assert!(report.starts_with("Fix this first: "), "{report}");
    let replayed = stdout(run(project.path(), replay_command(&report)).success());
    let answer = replayed.lines().find_map(|line| line.split_once("The largest is ")).unwrap().1;
    assert!(replayed.contains("seed 5") && replayed.contains("it returned"), "{replayed}");
    assert!(report.contains(answer), "{report} should be about {answer}");
}

#[test]
fn a_report_and_its_replay_read_as_their_snapshot() {
    let crashing = RIGHT.replace("i < values", "i <= values");
    let project = folder(&[(FILE, &crashing)]);
    let report = stdout(run(project.path(), "check").code(1));
    let replayed = stdout(run(project.path(), replay_command(&report)).success());
    insta::with_settings!(
        { snapshot_path => checkout("snapshots/formats"), prepend_module_to_snapshot => false, omit_expression => true },
        { insta::assert_snapshot!("check-and-replay", format!("{report}\n{replayed}")) }
    );
}

#[test]
fn an_unknown_case_is_bad_input() {
    let project = folder(&[(FILE, RIGHT)]);
    run(project.path(), "replay --case no-such-case").code(2).stderr(contains("no-such-case"));
}

#[test]
fn a_compile_error_is_named_once_with_its_line() {
    let project = folder(&[(FILE, &RIGHT.replace("int largest = 0;", "int largest = 0"))]);
    let report = stdout(run(project.path(), "check").code(1));
    assert_eq!(report.matches("';' expected").count(), 1, "{report}");
    assert!(report.contains(">   7          int largest = 0\n"), "{report}");
}

#[test]
fn doubt_alone_exits_3() {
    let seeded = RIGHT
        .replace("int largest = 0;", "int largest = 0; var random = new java.util.Random(42);")
        .replace("Math.random()", "random.nextDouble()");
    run(folder(&[(FILE, &seeded)]).path(), "check").code(3).stdout(starts_with("For a person to review"));
}

#[test]
fn nothing_to_check_exits_2_and_says_why() {
    let project = folder(&[("empty/.keep", ""), ("other/Hello.java", "class Hello {}")]);
    run(&project.path().join("empty"), "check")
        .code(2)
        .stderr(contains("found nothing to check in this folder"));
    run(project.path(), "check empty -a max-in-array").code(2).stderr(contains("found nothing to check"));
    run(project.path(), "check other").code(2).stderr(contains("name it with -a"));
    run(project.path(), "check absent.java").code(2).stderr(contains("absent.java"));
}

#[test]
fn control_codes_reach_the_terminal_neither_in_reports_nor_in_errors() {
    let noisy = RIGHT
        .replace("System.out.println(", r#"if (true) throw new Error("\033]0;x\007"); System.out.println("#);
    let project = folder(&[(FILE, &noisy)]);
    let is_clean = || contains("␛]0;x␇").and(contains("\x1b").not());
    run(project.path(), "check").code(1).stdout(is_clean());
    run(project.path(), "check '\x1b]0;x\x07'").code(2).stderr(is_clean());
}

#[test]
fn a_closed_pipe_changes_no_exit_code() {
    let project = folder(&[(FILE, &wrong())]);
    for (arguments, code) in [("check", 1), ("list", 0), ("man", 0), ("reference max-in-array", 0)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(BINARY);
        let output =
            command.current_dir(&project).args(arguments.split(' ')).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(code), Vec::new()), "{arguments}");
    }
}

#[test]
fn github_annotations_point_into_the_repository() {
    let project = folder(&[("hw/MaxInArray_SS.java", &RIGHT.replace("= 0;\n", "= 0\n"))]);
    let summary = project.path().join("summary");
    let mut command = fairmark();
    command
        .current_dir(&project)
        .env("GITHUB_STEP_SUMMARY", &summary)
        .args(["check", "hw", "--format", "github"]);
    let annotation = "\n::error file=hw/MaxInArray_SS.java,line=7,title=max-in-array.compiles::";
    command.assert().code(1).stdout(contains(annotation));
    assert!(fs::read_to_string(summary).unwrap().starts_with("## Score: 2 / 20"));
}

#[test]
fn gradescope_gets_json_but_no_score_when_nothing_is_graded() {
    let project = folder(&[(FILE, RIGHT)]);
    let state = |assert| {
        let mut results: Value = serde_json::from_str(&stdout(assert)).unwrap();
        assert_eq!(results.get("score"), None);
        results["extra_data"]["status"].take()
    };
    assert_eq!(state(run(project.path(), "check -a no-such --format gradescope").code(2)), "missing");
    let mut command = fairmark();
    command.current_dir(&project).env("JAVA_HOME", project.path()).args(["check", "--format", "gradescope"]);
    assert_eq!(state(command.assert().code(4)), "error");
}

/// The score line of `check --watch` at first, and after each of these files is saved.
fn watched_scores(project: &Path, arguments: &[&str], saves: &[(&str, &str)]) -> Vec<String> {
    let mut command = Command::new(BINARY);
    command.current_dir(project).env("NO_COLOR", "1").args(["check", "--watch"]).args(arguments);
    let mut watcher = command.stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(watcher.stdout.take().unwrap()).lines().map_while(Result::ok);
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        lines.filter(|line| line.starts_with("Score: ")).try_for_each(|line| sender.send(line))
    });
    let next = || receiver.recv_timeout(Duration::from_secs(120)).unwrap_or_default();
    let mut scores = vec![next()];
    for (name, text) in saves {
        fs::write(project.join(name), text).unwrap();
        scores.push(next());
    }
    watcher.kill().unwrap();
    watcher.wait().unwrap();
    scores
}

#[test]
fn watching_checks_again_after_a_save() {
    let scores = watched_scores(folder(&[(FILE, &wrong())]).path(), &[], &[(FILE, RIGHT)]);
    assert!(scores[0].contains("failed") && scores[1].starts_with("Score: 20 / 20"), "{scores:?}");
}

#[test]
fn watching_sees_a_grader_and_settings_outside_the_work() {
    let project = folder(&[("work/Hello.java", HELLO)]);
    run(project.path(), "new hello --solution work/Hello.java").success();
    let saves = [("fairmark.toml", "format = 1\n[hello]\npoints = 77\n"), ("hello/statement.md", "Print 7.")];
    let scores = watched_scores(project.path(), &["work", "-a", "hello"], &saves);
    let is_rescaled: Vec<_> = scores.iter().map(|score| score.starts_with("Score: 77 / 77")).collect();
    assert_eq!(is_rescaled, [false, true, true], "{scores:?}");
}

#[test]
fn doctor_tries_the_jdk_and_lists_the_guards() {
    let told = contains("a test program compiled and ran").and(contains("guard"));
    fairmark().arg("doctor").assert().success().stdout(told);
}

#[test]
fn doctor_tells_a_jre_from_a_jdk() {
    let jre = folder(&[("bin/java", ""), ("release", "JAVA_VERSION=\"17.0.1\"\n")]);
    let told = contains("JRE").and(contains("cannot be checked"));
    fairmark().env("JAVA_HOME", jre.path()).arg("doctor").assert().code(4).stdout(told);
}
