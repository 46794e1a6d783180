//! Slips, from finding them to accepting them, and partial credit.

use std::fs;

use serde_json::{Value, json};

use super::Desk;
use crate::support::{check_named, checkout};

const RIGHT: &str = r#"// Author: Sam Sample. Finds the largest of 100 random numbers. 2026-09-01, Java 17.
public class MaxInArray_SS {
    public static void main(String[] args) {
        int[] values = new int[100];
        for (int i = 0; i < values.length; i++) {
            values[i] = 1 + (int) (Math.random() * 1000);
        }
        int largest = values[0];
        for (int i = 1; i < values.length; i++) {
            largest = Math.max(largest, values[i]);
        }
        System.out.println("The largest is " + largest);
    }
}
"#;
const GRADE: &str = "grade class -a max-in-array --out out";

/// A class in which each student has one text of the right program replaced.
fn class(slips: &[(&str, &str, &str)]) -> Desk {
    let desk = Desk::with(&[]);
    for (student, right, wrong) in slips {
        assert!(RIGHT.contains(right));
        desk.write(&format!("class/{student}/MaxInArray_SS.java"), &RIGHT.replacen(right, wrong, 1));
    }
    desk
}

/// What the command prints, with the search on.
fn searching(desk: &Desk, line: &str) -> String {
    let output = desk.command(line).env_remove("FAIRMARK_SLIPS").output().unwrap();
    assert!(output.status.code() < Some(2), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn checked(desk: &Desk, line: &str) -> Value {
    let printed = searching(desk, &format!("check {line} --format json"));
    serde_json::from_str::<Value>(&printed).unwrap()["submissions"][0].take()
}

#[test]
fn a_slip_changes_the_score_and_shows_its_edit_only_once_it_is_accepted() {
    let desk = class(&[("logic", "Math.max", "Math.min"), ("typo", "values[0];", "values[0]")]);
    assert!(searching(&desk, GRADE).contains("with `max` for `min` at line 10 this scores 20 of 20"));
    let (logic, typo) = (desk.result("logic"), desk.result("typo"));
    let edit = json!({"file": "MaxInArray_SS.java", "line": 10, "column": 28, "was": "min", "now": "max"});
    assert_eq!((&logic["slip"]["edits"], &logic["slip"]["score"]), (&json!([edit]), &json!(20.0)));
    assert_eq!((&logic["needs_review"], &typo["needs_review"]), (&json!(false), &json!(true)));
    let (as_handed_in, page) = (desk.score("logic"), || desk.read("out/feedback/logic.html"));
    assert!(as_handed_in < 18.0 && desk.score("typo") < 3.0);
    assert!(page().contains("Look closely at line 10") && !page().contains("<code>max</code>"));

    desk.run("accept-slip out logic --cost 10").success();
    assert_eq!(desk.score("logic"), 18.0);
    assert!(
        page().contains("<code>max</code> for <code>min</code>") && page().contains("less 10%, which is 2")
    );
    assert_eq!(desk.result("logic")["checks"], logic["checks"]);

    desk.write("fairmark.toml", "format = 1\n[max-in-array]\nslip-cost = 25\n");
    searching(&desk, GRADE);
    assert_eq!((desk.score("logic"), desk.score("typo")), (18.0, 15.0));
    assert_eq!(desk.result("typo")["needs_review"], false);

    desk.run("accept-slip out logic --cost 100").success();
    assert_eq!(desk.score("logic"), as_handed_in);
    assert!(!page().contains("<code>max</code>"));

    desk.run("accept-slip out logic --cost 0").success();
    desk.write("class/logic/MaxInArray_SS.java", &RIGHT.replace("i = 1; i <", "i = 1; i <="));
    searching(&desk, GRADE);
    assert_eq!((desk.score("logic"), &desk.result("logic")["needs_review"]), (15.0, &json!(true)));
}

#[test]
fn check_points_at_a_slip_in_logic_and_gives_its_edit_in_no_format() {
    let desk = class(&[("s", "Math.max", "Math.min")]);
    for format in ["text", "junit", "github", "gradescope", "editor"] {
        let printed = searching(&desk, &format!("check class/s --format {format}"));
        assert!(printed.contains("Look closely at line 10") && !printed.contains("`min`"), "{printed}");
    }
    desk.write("fairmark.toml", "format = 1\n[arrays]\nslip-cost = 10\n");
    let entry = checked(&desk, "class/s");
    assert_eq!(entry["slip"]["edits"], json!([{"file": "MaxInArray_SS.java", "line": 10}]));
    assert_eq!(entry["score"], 18.0);
    desk.write("fairmark.toml", "format = 1\n[max-in-array]\nslip-hints = false\n");
    assert_eq!(checked(&desk, "class/s")["slip"], Value::Null);
}

#[test]
fn beginners_errors_are_mended_and_explained_by_their_cause() {
    let errors = [
        ("brace", "1000);\n        }", "1000);\n", "a } is missing"),
        ("case", "System", "system", "`system`"),
        ("import", "(int) (Math.random() * 1000)", "new Random().nextInt(1000)", "import java.util.Random;"),
        ("quotes", "\"The largest is \"", "“The largest is ”", "curly quotes"),
        ("cast", "(Math.random() * 1000)", "Math.random() * 1000", "the cast applies to Math.random() alone"),
        ("bound", "i = 1; i <", "i = 1; i <=", "numbered 0 to 99"),
    ];
    let desk = class(&errors.map(|(student, right, wrong, _)| (student, right, wrong)));
    desk.write("class/named/MaxInArray_SS.java", &RIGHT.replace("MaxInArray_SS", "maxinarray"));
    desk.write(
        "class/idle/MaxInArray_SS.java",
        "class MaxInArray_SS { public static void main(String[] a) { int n; } }",
    );
    searching(&desk, GRADE);
    for (student, .., hint) in errors {
        let entry = desk.result(student);
        let failed = entry["checks"].as_array().unwrap().iter().find(|check| check["outcome"] == "fail");
        assert!(failed.unwrap()["hint"].as_str().unwrap().contains(hint), "{entry:#}");
        assert_eq!(entry["slip"]["score"], 20.0, "{entry:#}");
    }
    assert!(desk.result("named")["notes"].to_string().contains("Plain javac refuses"));
    assert_eq!(check_named(&desk.result("idle"), "max-in-array.ends")["outcome"], "blocked");
    desk.run("accept-slip out named").code(2).stderr(predicates::str::contains("no slip was found"));
}

#[test]
fn the_thing_to_fix_first_is_on_a_small_screen_when_the_report_ends() {
    let desk = class(&[("s", "\"The largest is \"", "“The largest is ”")]);
    let printed = searching(&desk, "check class/s");
    let lines: Vec<&str> = printed.lines().collect();
    let screen = &lines[lines.len() - 22..];
    let at =
        screen.iter().position(|line| line.contains("fix this first: the program does not compile")).unwrap();
    assert!(screen[at..].iter().all(|line| line.chars().count() <= 80), "{printed}");
    let source = screen.iter().rposition(|line| line.contains("println(“")).unwrap();
    let column = |line: &str, sign: char| line.chars().position(|own| own == sign);
    assert_eq!(column(screen[source], '“'), column(screen[source + 1], '^'));
    assert!(printed.contains("checks passed") && printed.contains("checks could not run until"));
}

/// In graders by sequences, by JUnit tests, and by output and methods.
const OWN_SLIPS: [(&str, &str, &str); 3] = [
    ("bank-account", "amount > balance", "amount >= balance"),
    ("queue", "node.value != value", "node.value == value"),
    ("stats", "Math.max(best, value)", "Math.max(best, best)"),
];

/// The example's solution as a student's work, with one text replaced.
fn example_with(example: &str, right: &str, wrong: &str) -> (Desk, String) {
    let (desk, grader) = (Desk::with(&[]), checkout(&format!("examples/{example}")));
    for file in fs::read_dir(grader.join("solution")).unwrap().map(Result::unwrap) {
        let text = fs::read_to_string(file.path()).unwrap();
        desk.write(&format!("work/{}", file.file_name().display()), &text.replacen(right, wrong, 1));
    }
    (desk, format!("work -a {}", shlex::try_quote(grader.to_str().unwrap()).unwrap()))
}

#[test]
fn slips_are_found_with_a_courses_own_graders() {
    for (example, right, wrong) in OWN_SLIPS {
        let (desk, line) = example_with(example, right, wrong);
        let entry = checked(&desk, &line);
        assert!(entry["score"].as_f64() < entry["max_score"].as_f64(), "{example}");
        assert_eq!(entry["slip"]["score"], entry["max_score"], "{entry:#}");
    }
}

#[test]
fn partial_credit_is_the_share_of_a_checks_cases_that_pass() {
    let (example, right, wrong) = OWN_SLIPS[2];
    let (desk, line) = example_with(example, right, wrong);
    desk.write("fairmark.toml", &format!("format = 1\n[{example}]\nslip-search = false\n"));
    let whole = checked(&desk, &line);
    desk.write(
        "fairmark.toml",
        &format!("format = 1\n[{example}]\nslip-search = false\npartial-credit = true\n"),
    );
    let partial = checked(&desk, &line);
    assert!(whole["score"].as_f64() < partial["score"].as_f64() && partial["slip"].is_null(), "{partial:#}");
    for check in
        partial["checks"].as_array().unwrap().iter().filter(|check| check["finding"]["cases"].is_object())
    {
        let [passed, total] = ["passed", "total"].map(|key| check["finding"]["cases"][key].as_f64().unwrap());
        let share = check["max_points"].as_f64().unwrap() * passed / total;
        assert!(passed < total && (check["points"].as_f64().unwrap() - share).abs() < 0.01, "{check:#}");
    }
}

#[test]
fn one_decision_serves_a_group_of_slips_and_those_who_join_it() {
    let desk = class(&[("a", "values[0];", "values[0]"), ("b", "int[100];", "int[100]")]);
    searching(&desk, GRADE);
    let groups = searching(&desk, "groups out");
    let id = &groups.lines().find(|line| line.contains("a slip keeps")).expect(&groups)[..6];
    desk.run(&format!("decide out {id} pass --reason r")).code(2);
    assert!(searching(&desk, &format!("accept-slips out {id} --cost 10 --preview")).contains("2 students"));
    assert!(desk.score("a") < 3.0);

    desk.run("accept-slip out b --cost 50").success();
    desk.run(&format!("accept-slips out {id} --cost 10")).success();
    desk.write("class/c/MaxInArray_SS.java", &RIGHT.replace("Math.max", "math.max"));
    searching(&desk, "regrade out");
    assert_eq!(["a", "b", "c"].map(|student| desk.score(student)), [18.0, 10.0, 18.0]);
    assert_eq!(desk.result("c")["needs_review"], false);
}
