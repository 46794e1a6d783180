//! Adjustments, comments, manual items, groups and edited copies, from the command line.

use predicates::prelude::*;
use predicates::str::contains;

use super::*;
use crate::support::{check_named, checkout};

const WITH_FEEDBACK: &str = "Username,HW [Total Pts: 20 Score] |1,Feedback to Learner\ns1,,\ns2,,\ns3,,\n";

fn graded() -> Desk {
    let desk = Desk::usual();
    desk.write("gc.csv", WITH_FEEDBACK);
    desk.grade("--gradebook gc.csv").success();
    desk
}

#[test]
fn adjustments_add_up_and_one_that_sets_the_score_stands_in_for_all_before_it() {
    let desk = graded();
    desk.run("adjust out s1 --by -5 --reason 'on paper'").success();
    desk.run("adjust out s1 --by 1,5 --reason appeal").success();
    assert_eq!(desk.score("s1"), 16.5);
    desk.run("adjust out s1 --to 0 --reason copied --author Sample").success();
    desk.run("regrade out --no-cache").success();
    assert_eq!(desk.score("s1"), 0.0);
    assert!(desk.read("out/upload/gc.csv").contains("changing the score to 0: copied"));
    assert!(desk.read("out/feedback/s1.html").contains("on paper"));
    desk.run("decisions out s1").success().stdout(contains("set to 0 (copied) [Sample, 20"));
    desk.run("undo out --author Sample").success();
    assert_eq!(desk.score("s1"), 16.5);
    desk.run("adjust out s1 --by -99 --reason r").success();
    assert_eq!(desk.score("s1"), 0.0);
    for (flags, cause) in
        [("--to 200", "twice the maximum"), ("--to -1", "below 0"), ("", "(--by) or the score")]
    {
        desk.run(&format!("adjust out s1 {flags} --reason r")).code(2).stderr(contains(cause));
    }
}

#[test]
fn a_student_who_handed_in_nothing_can_be_given_a_mark() {
    let desk = graded();
    desk.run("adjust out s3 --to 12 --reason 'shown in office hours'").success();
    assert!(desk.read("out/upload/gc.csv").contains("s3,12.00") && desk.score("s3") == 12.0);
    desk.run("adjust out s9 --to 12 --reason r").code(2).stderr(contains("no student `s9`"));
    desk.run("undo out").success();
    assert!(desk.results("s3").is_empty() && !desk.path("out/feedback/s3.html").exists());

    desk.run("adjust out s3 --to 0 --reason 'nothing handed in'").success();
    desk.write("class/s3/trace.csv", RIGHT);
    desk.run("regrade out")
        .success()
        .stdout(contains("s3: the files have changed").and(contains("review open: s3")));
}

#[test]
fn a_shared_comment_and_a_manual_item_are_repriced_for_everyone() {
    let desk = Desk::usual();
    desk.write("class/s2/trace.csv", RIGHT);
    desk.write("gc.csv", WITH_FEEDBACK);
    desk.write("fairmark.toml", "format = 1\n[loop-trace.manual]\nstyle = 5\n");
    desk.grade("--gradebook gc.csv")
        .success()
        .stdout(contains("20/25  1 item to mark").and(contains("review open: s1, s2")));
    let style = check_named(&desk.result("s1"), "manual.style").clone();
    assert_eq!(
        [&style["kind"], &style["outcome"], &style["points"]],
        [&json!("manual"), &json!("review"), &json!(0.0)]
    );
    desk.run("check class/s1 -a loop-trace").success().stdout(contains("20 / 25"));

    desk.run("override out s1 manual.style 4").success();
    desk.run("override out s2 manual.style 50%").success();
    desk.run("comment out s1 trace.csv:2 'Say <why>.' --deduct 1").success();
    desk.run("comment out s2 trace.csv:3 'Say <why>.'").success();
    desk.run("comment out s2 trace.csv:4 'Say <why>.' --deduct 2").code(2).stderr(contains("costs others 1"));
    desk.run("comment out s2 trace.csv:99 hello").code(2).stderr(contains("lines 1 to 12"));
    assert_eq!([desk.score("s1"), desk.score("s2")], [23.0, 21.5]);
    assert!(desk.read("out/feedback/s1.html").contains("Say &lt;why&gt;."));
    assert!(desk.read("out/upload/gc.csv").contains("at trace.csv:2 (-1): Say &lt;why&gt;."));

    desk.write("fairmark.toml", "format = 1\n[loop-trace.manual]\nstyle = 10\n");
    desk.run("regrade out").success().stdout(contains("2 unchanged"));
    assert_eq!([desk.score("s1"), desk.score("s2")], [27.0, 24.0]);
    fs::remove_dir_all(desk.path("class")).unwrap();
    desk.run("comment-cost out 'Say <why>.' 3").success();
    desk.run("item out manual.style 5").success();
    assert_eq!([desk.score("s1"), desk.score("s2")], [21.0, 19.5]);
}

#[test]
fn partial_credit_keeps_its_share_when_the_check_is_repriced() {
    let desk = graded();
    desk.write("fairmark.toml", "format = 1\n[loop-trace.checks]\nstars = 8\n");
    desk.grade("").success();
    desk.run(&format!("override out s2 {CHECK} 4 --reason 'half right'")).success();
    assert!(desk.read("out/upload/gc.csv").contains("half right"));
    desk.write("fairmark.toml", "format = 1\n[loop-trace.checks]\nstars = 2\n");
    desk.grade("").success().stdout(contains("2 unchanged"));
    let [right, half] =
        ["s1", "s2"].map(|student| check_named(&desk.result(student), CHECK)["points"].clone());
    assert_eq!([right, half], [2.0, 1.0]);
}

#[test]
fn one_decision_serves_a_group_and_those_who_join_it_but_not_one_decided_alone() {
    let desk = Desk::of_size(6);
    desk.grade("").success();
    let listed = desk.run("groups out").success().stdout(contains("2 students: s2, s5"));
    let group = String::from_utf8_lossy(&listed.get_output().stdout[..6]).into_owned();
    let decide = format!("decide out {group} pass --reason 'the handout was unclear'");
    desk.run(&format!("{decide} --preview")).success().stdout(contains("would change 2 students"));
    assert!(!desk.path("out/overrides.toml").exists());
    desk.run(&format!("override out s5 {CHECK} fail --reason copied")).success();
    desk.run(&decide).success();
    desk.write("class/s9/trace.csv", &wrong());
    desk.run("regrade out").success();
    assert_eq!(["s2", "s5", "s9"].map(|student| desk.score(student) == 20.0), [true, false, true]);
}

#[test]
fn an_edited_copy_is_graded_and_shown_until_newer_work_comes() {
    let desk = graded();
    desk.write("mended.csv", RIGHT);
    desk.run("edit out s2 trace.csv --with mended.csv --reason 'one star was smudged'").success();
    assert_eq!((desk.score("s2"), desk.read("class/s2/trace.csv")), (20.0, wrong()));
    let page = desk.read("out/feedback/s2.html");
    assert!(page.contains("one star was smudged") && page.contains("+8,4,80-89: ****"), "{page}");
    desk.run("undo out").success();
    assert!(desk.score("s2") < 20.0);

    desk.run("edit out s2 trace.csv --with mended.csv --reason again").success();
    desk.write("class/s2/trace.csv", &RIGHT.replace("****", "*"));
    desk.run("regrade out").success().stdout(contains("is no longer used"));
    assert!(desk.score("s2") < 20.0 && desk.result("s2")["needs_review"] == true);
    desk.run("confirm out s2").success();
    assert_eq!(desk.result("s2")["needs_review"], false);
}

#[test]
fn a_misnamed_file_is_graded_as_the_assignment_and_never_simply_passed() {
    let desk = Desk::with(&[]);
    let program = fs::read_to_string(checkout("fixtures/samples/misnamed/Question2.java")).unwrap();
    desk.write("class/s1/Question2.java", &program);
    desk.run("grade class -a homework-1 --out out -j 1").success();
    let maze = || desk.results("s1").remove(1);
    assert_eq!([&maze()["status"], &maze()["needs_review"]], [&json!("missing"), &json!(true)]);
    let review = |keys: &str| desk.command("review out").write_stdin(keys).assert().success();
    review("pppq").stdout(contains("Settled 0 of"));
    review("fgf").stdout(contains("[g]rade Question2.java as maze"));
    assert!(maze()["status"] == "graded" && maze()["files"] == json!(["Question2.java"]), "{:#}", maze());
    assert_eq!(check_named(&maze(), "maze.compiles")["outcome"], "pass");
    assert_eq!(check_named(&maze(), "rule.signatures")["outcome"], "fail");
}

#[test]
fn two_people_merge_their_decisions_and_a_conflict_holds_the_grade() {
    let desk = graded();
    desk.grade("--gradebook gc.csv --out other").success();
    desk.run(&format!("override out s2 {CHECK} pass --reason fine --author first")).success();
    desk.run(&format!("override other s2 {CHECK} 50% --reason half --author second")).success();
    desk.run("comment other s1 trace.csv:1 Neat --deduct 1 --author second").success();
    for _ in 0..2 {
        desk.run("merge out other --out out").success().stdout(
            contains("pass (first, ").and(contains("against 50% (second, ")).and(contains("review open: s2")),
        );
        assert_eq!(desk.score("s1"), 19.0);
        assert_eq!(desk.read("out/overrides.toml").matches("[[conflict]]").count(), 1);
    }
    desk.run(&format!("override out s2 {CHECK} pass --reason agreed"))
        .success()
        .stdout(contains("conflict").not());
    assert!(desk.read("out/upload/gc.csv").contains("s2,20.00"));

    desk.write("class/s1/trace.csv", &wrong());
    desk.run("regrade other").success();
    desk.run("merge out other --out both").code(2).stderr(contains("the download is not the same"));
}

#[test]
fn the_summary_names_nobody_and_the_overview_links_every_folder() {
    let desk = Desk::with(&[("class/ann/trace.csv", &wrong()), ("class/bob/trace.csv", &wrong())]);
    desk.grade("").success();
    desk.run(&format!("override out ann {CHECK} 1 --reason 'ask bob'")).success();
    let summary = desk.read("out/summary.html");
    assert!(summary.contains("2 students") && !summary.contains(">ann") && !summary.contains("bob"));
    fs::remove_dir_all(desk.path("class/bob")).unwrap();
    desk.grade("--out 'week 2'").success();
    desk.run("overview out 'week 2' --out term.html").success();
    let term = desk.read("term.html");
    assert!(
        term.contains("./week%202/feedback/ann.html") && term.matches("1 missing").count() == 1,
        "{term}"
    );
}
