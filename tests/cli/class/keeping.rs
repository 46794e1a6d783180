//! Nothing that a person decided or wrote is lost: the policy, typed grades, comments, and other results.

use predicates::prelude::*;
use predicates::str::contains;

use super::*;

const LATE: &str = "--due '2026-10-12 23:59' --late-penalty 10";

/// A Blackboard download. Each attempt is a student, a day and time in October, a file and its text.
fn download(attempts: &[(&str, &str, &str, &str)]) -> Desk {
    let desk = Desk::with(&[("gc.csv", GRADEBOOK)]);
    for (student, time, file, text) in attempts {
        desk.write(&format!("class/HW_{student}_attempt_2026-10-{time}-00_{file}"), text);
    }
    desk
}

#[test]
fn the_folder_remembers_the_deadline_and_extensions_from_any_working_folder() {
    let desk = download(&[("s1", "14-09-00", "trace.csv", RIGHT), ("s2", "14-09-00", "trace.csv", RIGHT)]);
    desk.grade(&format!("{LATE} --gradebook gc.csv --extension s1=2 --extension s3=3")).success();
    let scores = || [desk.score("s1"), desk.score("s2")];
    for again in
        [format!("grade class -a loop-trace --out out {LATE}"), "grade class -a loop-trace --out out".into()]
    {
        desk.run(&again).success().stdout(contains("due 2026-10-12 23:59, 10% off a day, 2 extensions"));
        assert_eq!(scores(), [20.0, 16.0]);
    }
    desk.command("regrade .. --late-cap 15").current_dir(desk.path("out/feedback")).assert().success();
    assert_eq!(scores(), [20.0, 17.0]);
    fs::rename(desk.path("class"), desk.path("newer")).unwrap();
    desk.run("regrade out").code(2).stderr(contains("fairmark regrade out PATH"));
    desk.run("regrade out newer --extension s1=0").success();
    assert_eq!(scores(), [17.0, 17.0]);
    fs::remove_file(desk.path("out/policy.toml")).unwrap();
    desk.run("regrade out").success();
    assert_eq!(scores(), [20.0, 20.0]);
}

#[test]
fn the_policy_can_stand_in_the_settings_and_a_change_there_is_followed() {
    let times = [("s1", "13-00-05"), ("s2", "20-09-00"), ("s.3", "14-09-00")];
    let desk = download(&times.map(|(student, time)| (student, time, "trace.csv", RIGHT)));
    let settings = "format = 1\n[loop-trace]\ndue = 2026-10-12T23:59:00\ngrace-minutes = 10\nlate-penalty = '10%'\n\
                    late-cap = 30\n[loop-trace.extensions]\ns.3 = 'Oct 15 2026 5pm'\n";
    let scores = || times.map(|(student, _)| desk.score(student));
    desk.write("fairmark.toml", settings);
    desk.grade("--late-penalty 20").success();
    assert_eq!(scores(), [20.0, 14.0, 20.0]);
    desk.write("fairmark.toml", &settings.replace("grace-minutes = 10\n", "").replace("30", "50"));
    desk.run("regrade out").success();
    assert_eq!(scores(), [16.0, 10.0, 20.0]);
    desk.write("fairmark.toml", &settings.replace("2026-10-12T23:59:00", "'10/12/2026 23:59'"));
    desk.run("regrade out").code(2).stderr(contains("fairmark.toml:3: that may be"));
}

#[test]
fn a_due_time_in_the_wrong_year_is_refused() {
    let desk = download(&[("s1", "12-09-00", "trace.csv", RIGHT)]);
    for (due, cause) in [("10-12-26 23:59", "four digits"), ("2025-10-12 23:59", "before every submission")] {
        desk.grade(&format!("--due '{due}'")).code(2).stderr(contains(cause));
    }
    desk.grade(&format!("{LATE} --extension 's1=2025-10-15 12:00'"))
        .code(2)
        .stderr(contains("not in the months after"));
    assert!(!desk.path("out").exists());
}

#[test]
fn the_best_attempt_is_the_one_that_scores_most_after_lateness() {
    let desk = download(&[("s1", "12-09-00", "trace.csv", &wrong()), ("s1", "19-09-00", "trace.csv", RIGHT)]);
    desk.grade(LATE).success();
    assert_eq!(desk.score("s1"), 6.0);
    desk.run("regrade out --attempt best").success();
    assert!(desk.score("s1") > 6.0 && desk.result("s1")["late_days"] == 0);
    desk.run("regrade out --extension s1=7").success().stdout(contains("1 unchanged"));
    assert_eq!(desk.score("s1"), 20.0);
}

#[test]
fn a_resubmission_that_lacks_files_waits_for_a_person() {
    let desk = download(&[
        ("s1", "11-09-00", "trace.csv", RIGHT),
        ("s1", "12-09-00", "Extra.java", "class Extra {}"),
    ]);
    desk.grade("--gradebook gc.csv").success().stdout(contains("s1: an earlier attempt has trace.csv"));
    assert!(desk.result("s1")["needs_review"] == true && desk.read("out/upload/gc.csv").contains("s1,\n"));
    desk.run("regrade out --attempt s1=combined").success();
    assert!(desk.read("out/upload/gc.csv").contains("s1,100.00"));
}

#[test]
fn what_a_student_wrote_or_mailed_reaches_the_ta() {
    let desk = download(&[("s1", "12-09-00", "trace.csv", &wrong()), ("s2", "12-09-00", "trace.csv", RIGHT)]);
    for (student, comment) in
        [("s1", "I was in <hospital>."), ("s2", "There are no student comments for this assignment.")]
    {
        let receipt = format!(
            "Name: Sam Sample ({student})\nAssignment: HW\n\nSubmission Field:\n\n\nComments:\n{comment}\n\nFiles:\n"
        );
        desk.write(&format!("class/HW_{student}_attempt_2026-10-12-09-00-00.txt"), &receipt);
    }
    desk.run("check class -a loop-trace").code(2).stderr(contains("Use `fairmark grade`"));
    desk.write("class/s1/trace.csv", RIGHT);
    desk.grade("")
        .success()
        .stdout(contains("s1 wrote: I was in <hospital>.").and(contains("s2 wrote").not()));
    assert!(desk.read("out/index.html").contains("I was in &lt;hospital&gt;."));
    assert_eq!(desk.score("s1"), 20.0);
}

#[test]
fn a_grade_that_a_person_typed_is_kept_and_one_of_ours_is_brought_up_to_date() {
    let desk = Desk::usual();
    desk.grade("--gradebook gc.csv").success();
    // The upload went in, somebody changed one grade, and the gradebook was downloaded again.
    desk.write("gc.csv", &desk.read("out/upload/gc.csv").replace("s1,100.00", "s1,0"));
    desk.write("class/s2/trace.csv", RIGHT);
    desk.run("regrade out").success().stdout(contains("s1 (0 there, 20 of 20 here)"));
    assert!(desk.read("out/upload/gc.csv").contains("s1,0\ns2,100.00"));
    desk.run("regrade out --replace-grades").success().stdout(contains("grade replaced: s1 (was 0)"));
    desk.run("adjust out s1 --by -1 --reason r").success();
    assert!(desk.read("out/upload/gc.csv").contains("s1,95.00"));
}

#[test]
fn another_assignment_takes_a_folder_only_when_told_to() {
    let desk = Desk::usual();
    desk.grade("").success();
    desk.run("adjust out s1 --to 3 --reason r").success();
    let before = desk.published("out");
    desk.write("week2/s1/Notes.java", "");
    desk.run("grade week2 -a maze --out out").code(2).stderr(contains("another assignment, `loop-trace`"));
    assert!(desk.published("out") == before);
    desk.run("grade week2 -a maze --out out --replace").success();
    assert!(desk.score("s1") != 3.0 && desk.read("out/overrides-replaced-1.toml").contains("to = 3"));
    assert!(!desk.path("out/feedback/s2.html").exists());
}

#[test]
fn check_refuses_a_whole_class() {
    let desk = download(&[("s1", "12-09-00", "trace.csv", RIGHT), ("s2", "12-09-00", "trace.csv", RIGHT)]);
    desk.run("check class -a loop-trace").code(2).stderr(contains("Use `fairmark grade`"));
}
