//! `override` and `review`, and folders of this and other formats.

use predicates::prelude::*;
use predicates::str::contains;

use super::*;
use crate::support::{check_named, checkout};

fn graded() -> Desk {
    let desk = Desk::usual();
    desk.grade("--gradebook gc.csv").success();
    desk
}

fn decide(desk: &Desk, student: &str, decision: &str) -> Assert {
    desk.run(&format!("override out {student} {CHECK} {decision} --reason 'a \"slip\" of the pen'"))
}

#[test]
fn an_override_needs_only_the_out_folder_and_rewrites_every_report() {
    let desk = graded();
    fs::remove_dir_all(desk.path("class")).unwrap();
    fs::remove_file(desk.path("gc.csv")).unwrap();
    decide(&desk, "s2", "pass").success().stdout(contains("20/20  1 override"));
    assert_eq!(check_named(&desk.result("s2"), CHECK)["overridden"]["was"], "fail");
    assert!(desk.read("out/upload/gc.csv").contains("s2,100.00"));
    assert!(desk.read("out/grades.csv").contains("s2,,graded,20"));
    assert!(desk.read("out/feedback/s2.html").contains("of the pen"));
}

#[test]
fn points_can_be_set_and_a_decision_undone() {
    let desk = graded();
    let before = desk.result("s2");
    decide(&desk, "s2", "1.5").success();
    assert_eq!(desk.result("s2")["score"], before["score"].as_f64().unwrap() + 1.5);
    decide(&desk, "s2", "undo").success();
    assert_eq!(desk.result("s2"), before);
}

#[test]
fn an_override_survives_reruns_and_goes_to_review_when_the_files_change() {
    let desk = graded();
    decide(&desk, "s2", "pass").success();
    desk.grade("--no-cache").success().stdout(contains("2 passed"));

    desk.write("class/s2/trace.csv", &RIGHT.replace("****", "*"));
    desk.grade("").success().stdout(contains("is stale").and(contains("review open: s2")));
    assert_eq!(
        (&desk.result("s2")["score"], &desk.result("s2")["needs_review"]),
        (&20.0.into(), &true.into())
    );
    assert!(desk.read("out/upload/gc.csv").contains("s2,\n"));
    assert!(!desk.read("out/index.html").contains("Nothing needs review"));

    desk.command("review out").write_stdin("s").assert().success().stdout(contains("Settled 0 of 1"));
    desk.command("review out")
        .write_stdin("v\nr\none star is not four\nfail\n")
        .assert()
        .success()
        .stdout(contains("9 7,2,70-79: **"));
    let check = check_named(&desk.result("s2"), CHECK).clone();
    assert_eq!(
        (&check["outcome"], &check["overridden"]["reason"]),
        (&"fail".into(), &"one star is not four".into())
    );
    assert!(!desk.read("out/upload/gc.csv").contains("s2,\n"));
    desk.run("review out").success().stdout(contains("No review is open"));
}

#[test]
fn a_mistaken_override_is_refused_and_records_nothing() {
    let desk = graded();
    decide(&desk, "s9", "pass").code(2).stderr(contains("no student `s9`"));
    decide(&desk, "s2", "99").code(2).stderr(contains("worth at most"));
    decide(&desk, "s2", "undo").code(2).stderr(contains("no override"));
    desk.run("override out s2 loop-trace.strs pass --reason r").code(2).stderr(contains(CHECK));
    desk.run(&format!("override class s2 {CHECK} pass --reason r"))
        .code(2)
        .stderr(contains("not an --out folder"));
    assert!(!desk.path("out/overrides.toml").exists() && !desk.path("class/records").exists());
}

#[test]
fn the_file_of_overrides_can_be_edited_and_is_never_lost() {
    let desk = graded();
    let typed = format!(
        "\u{feff}format = 1\r\n# agreed on Monday\r\n[[override]]\r\nstudent = 's1'\r\nassignment = 'loop-trace'\r\n\
         check = '{CHECK}'\r\ndecision = 1\r\nreason = 'copied'\r\n"
    );
    desk.write("out/overrides.toml", &typed);
    desk.grade("").success().stdout(contains("an override changed"));
    assert_eq!(check_named(&desk.result("s1"), CHECK)["points"], 1.0);
    decide(&desk, "s2", "pass").success();
    assert!(desk.read("out/overrides.toml").contains("# agreed on Monday"));

    for (broken, cause) in
        [(typed.replace("decision", "decison"), "line 7"), (typed.replacen('1', "2", 1), "format 2")]
    {
        desk.write("out/overrides.toml", &broken);
        desk.grade("").code(2).stderr(contains(cause));
        assert_eq!(desk.read("out/overrides.toml"), broken);
    }
}

#[test]
fn a_folder_of_a_later_format_is_left_alone() {
    let desk = graded();
    desk.write("out/results.json", "{\"format\": 2}");
    desk.grade("").code(2).stderr(contains("Upgrade fairmark"));
    assert_eq!(desk.read("out/results.json"), "{\"format\": 2}");
}

#[test]
fn a_folder_of_format_1_opens_whole() {
    let (desk, stored) = (Desk::with(&[]), checkout("fixtures/samples/format-1"));
    for file in desk.files_in(stored.to_str().unwrap()) {
        let copy = desk.path("out").join(file.strip_prefix(&stored).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
    let (results, upload) = (desk.read("out/results.json"), desk.read("out/upload/gc.csv"));
    for made_again in ["out/results.json", "out/upload/gc.csv"] {
        fs::remove_file(desk.path(made_again)).unwrap();
    }
    desk.run("review out").success();
    assert_eq!((desk.read("out/results.json"), desk.read("out/upload/gc.csv")), (results, upload));
    assert!(desk.read("out/feedback/student02.html").contains("80-89: ***"));
}
