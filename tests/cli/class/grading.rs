//! One run of `grade`: what it writes, lateness, and input that it refuses.

use std::io::Write;

use predicates::prelude::*;
use predicates::str::contains;

use super::*;
use crate::support::{check_named, checkout};

#[test]
fn a_class_gets_a_line_a_student_a_tally_and_every_file() {
    let desk = Desk::usual();
    desk.write("class/s4/photo.png", "");
    desk.write("class/stray.pdf", "");
    desk.grade("--gradebook gc.csv --junit")
        .success()
        .stdout(
            contains("    pass  s1     20/20\n    fail  s2 ")
                .and(contains(format!("failed {CHECK}\n missing  s4"))),
        )
        .stdout(contains("3 students: 1 passed, 1 failed checks, 1 missing").and(contains("stray.pdf")))
        .stdout(contains("no submission: s3").and(contains("not in the gradebook: s4")));
    let written: Vec<_> = desk.published("out").into_keys().collect();
    let pages = ["feedback/s1.html", "feedback/s2.html", "feedback/s4.html"];
    let rest = ["grades.csv", "index.html", "junit.xml", "results.json", "summary.html", "upload/gc.csv"];
    assert_eq!(written, pages.iter().chain(&rest).map(PathBuf::from).collect::<Vec<_>>());
    let scaled = desk.result("s2")["score"].as_f64().unwrap() * 5.0;
    assert_eq!(
        desk.read("out/upload/gc.csv"),
        GRADEBOOK.replace("s1,", "s1,100.00").replace("s2,", &format!("s2,{scaled:.2}"))
    );
    assert_eq!(desk.read("gc.csv"), GRADEBOOK);
}

#[test]
fn each_started_day_costs_a_share_of_the_score() {
    let times = [("s1", "12-23-59-00"), ("s2", "14-00-00-00"), ("s3", "14-00-00-00"), ("s4", "30-00-00-00")];
    let names = times.map(|(student, time)| format!("class/HW_{student}_attempt_2026-10-{time}_trace.csv"));
    let desk = Desk::with(&names.each_ref().map(|name| (name.as_str(), RIGHT)));
    desk.grade("--due '2026-10-12 23:59' --timezone Asia/Shanghai --late-penalty 12.5 --extension s3=1")
        .success();
    let outcomes = times.map(|(student, _)| {
        let result = desk.result(student);
        (result["late_days"].as_u64().unwrap(), result["score"].as_f64().unwrap())
    });
    assert_eq!(outcomes, [(0, 20.0), (2, 15.0), (1, 17.5), (18, 0.0)]);
}

#[test]
fn moodles_times_come_from_its_worksheet() {
    let worksheet = "Identifier,Grade,Maximum Grade,Last modified (submission)\n\
        Participant 1,,10.00,\"Friday, 2 October 2026, 9:05 PM\"\nParticipant 2,,10.00,\"Saturday, October 3, 2026, 12:01 AM\"\n";
    let names = [1, 2].map(|id| format!("class/Sam Sample_{id}_assignsubmission_file/trace.csv"));
    let desk = Desk::with(&[(&names[0], RIGHT), (&names[1], RIGHT), ("sheet.csv", worksheet)]);
    desk.grade("--gradebook sheet.csv --due '2026-10-02 23:59' --late-penalty 10%").success();
    assert_eq!(
        desk.read("out/upload/sheet.csv"),
        worksheet.replace(" 1,,", " 1,10.00,").replace(" 2,,", " 2,9.00,")
    );
}

#[test]
fn a_due_time_without_times_in_the_download_is_pointed_out() {
    Desk::usual()
        .grade("--due '2026-10-12 23:59'")
        .success()
        .stdout(contains("--due was not applied to 2 students"));
}

#[test]
fn unusable_input_exits_2_with_its_cause_and_writes_nothing() {
    let desk = Desk::usual();
    desk.write("two.csv", "Username,A [Total Pts: 1] |1,B [Total Pts: 1] |2\ns1,,\n");
    desk.write("other.csv", "Username,A [Total Pts: 1] |1\nnobody,\n");
    let mut zip = zip::ZipWriter::new(fs::File::create(desk.path("nothing.zip")).unwrap());
    for name in ["readme.txt", "docs/notes.txt", "pictures/a.png"] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(b"no work here").unwrap();
    }
    zip.finish().unwrap();
    let cases = [
        ("nothing.zip -a minesweeper", "found no submission in nothing.zip"),
        ("gone -a loop-trace", "cannot read gone"),
        ("gc.csv -a loop-trace", "neither a folder nor an archive"),
        ("class -a loop-trac", "loop-trace"),
        ("class -a loop-trace --gradebook two.csv", "B [Total Pts: 1] |2"),
        ("class -a loop-trace --gradebook other.csv", "lists none of these students"),
        ("class -a loop-trace --due 2026-10-12", "YYYY-MM-DD HH:MM"),
        ("class -a loop-trace --due '2026-10-12 23:59' --timezone Mars", "America/New_York"),
        ("class -a loop-trace --due '2026-10-12 23:59' --extension s9=1", "no submission by `s9`"),
        ("class -a loop-trace --late-penalty 10", "--due"),
        ("class -a loop-trace --attempt s1=2", "only 1 attempt by s1"),
        ("class -a loop-trace --shard 0/2", "I/N"),
    ];
    for (arguments, cause) in cases {
        desk.run(&format!("grade {arguments} --out out")).code(2).stderr(contains(cause));
        assert!(!desk.path("out").exists(), "{arguments}");
    }
}

#[test]
fn results_kept_among_the_submissions_are_not_a_student() {
    let desk = Desk::usual();
    for _ in 0..2 {
        desk.grade("--out class/out").success().stdout(contains("\n2 students"));
    }
    desk.grade("--out class").code(2);
}

#[cfg(unix)]
#[test]
fn a_students_name_stays_text_and_their_links_are_not_followed() {
    let desk = Desk::usual();
    desk.write("class/=1+1\u{1b}[2J\n::error::x/trace.csv", RIGHT);
    fs::create_dir(desk.path("class/s5")).unwrap();
    std::os::unix::fs::symlink("../s1/trace.csv", desk.path("class/s5/trace.csv")).unwrap();
    std::os::unix::fs::symlink("s1", desk.path("class/s6")).unwrap();
    desk.grade("").success().stdout(contains("\u{1b}").not().and(contains("\n::error").not()));
    assert!(!desk.read("out/grades.csv").lines().any(|line| line.trim_start_matches('"').starts_with('=')));
    assert_eq!(desk.files_in("out/feedback").len(), 5);
    for student in ["s5", "s6"] {
        assert!(desk.result(student)["problem"].as_str().unwrap().contains("links are not followed"));
    }
}

#[test]
fn the_number_that_canvas_adds_to_a_name_breaks_no_rule() {
    let starter = fs::read_to_string(checkout("graders/minesweeper/starter/Minesweeper_YI.java")).unwrap();
    let begun = starter.replace("_YI {", "_SS { int begun;");
    let desk = Desk::with(&[("class/samplesam_1001_555001_Minesweeper_SS-1.java", &begun)]);
    desk.run("grade class -a minesweeper --out out").success();
    assert_eq!(check_named(&desk.result("1001"), "rule.file-name")["outcome"], "pass");
}

#[cfg(target_os = "linux")]
#[test]
fn a_gradebook_may_come_through_a_pipe() {
    let desk = Desk::usual();
    let mut grade = desk.command("grade class -a loop-trace --out out --gradebook /dev/stdin");
    grade.write_stdin(GRADEBOOK).assert().success();
    assert!(desk.read("out/upload/stdin").contains("s1,100.00"));
}
