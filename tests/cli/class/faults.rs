//! Kills, full disks, damage and a machine that lacks things. Nothing recorded may be lost.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use predicates::prelude::*;
use predicates::str::contains;

use super::*;
use crate::support::BINARY;

#[test]
fn a_run_that_was_killed_is_resumed() {
    let program = |number| {
        format!(
            "class MaxInArray {{ public static void main(String[] args) {{ int max = 0; // by s{number}\n\
             for (int value : new java.util.Random().ints(100, 1, 1001).toArray()) max = Math.max(max, value);\n\
             System.out.println(\"Largest: \" + max); }} }}"
        )
    };
    let desk = Desk::with(&[]);
    (1..=4).for_each(|number| desk.write(&format!("class/s{number}/MaxInArray.java"), &program(number)));
    let line = "grade class -a max-in-array --jobs 1 --out out";
    let mut command = std::process::Command::new(BINARY);
    command.env("FAIRMARK_SLIPS", "off");
    let mut run =
        command.args(line.split(' ')).current_dir(desk.path("")).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(run.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains(" s1 ")));
    run.kill().unwrap();
    assert!(!run.wait().unwrap().success() && !desk.path("out/results.json").exists());

    desk.run(line).success().stdout(contains(" unchanged)"));
    desk.run(&format!("{line} --out clean")).success();
    desk.assert_same("out", "clean");
}

#[cfg(unix)]
#[test]
fn a_full_disk_stops_the_run_and_loses_nothing() {
    // In blocks of 512 bytes: too small for a record, and then for a page.
    for (blocks, recorded) in [(1, "3 unchanged"), (10, "4 unchanged")] {
        let desk = Desk::of_size(3);
        for out in ["out", "clean"] {
            desk.grade(&format!("--gradebook gc.csv --out {out}")).success();
            desk.run(&format!("override {out} s2 {CHECK} pass --reason agreed")).success();
        }
        let before = desk.published("out");
        desk.write("class/s3/trace.csv", RIGHT);
        let limited =
            format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" grade class -a loop-trace --out out");
        let mut shell = Command::new("sh");
        shell.env("FAIRMARK_SLIPS", "off").current_dir(desk.path(""));
        let failed = shell.args(["-c", &limited, BINARY]).assert();
        failed.code(4).stderr(contains("cannot write out/"));
        assert!(desk.published("out") == before);

        desk.grade("").success().stdout(contains(recorded));
        desk.grade("--out clean --no-cache").success();
        desk.assert_same("out", "clean");
    }
}

#[test]
fn damaged_records_are_graded_again() {
    let damages: [fn(String) -> String; 3] = [
        |_| String::new(),
        |text| text[..text.len() / 2].to_owned(),
        |text| text.replace("\"fail\"", "\"pass\"").replace('1', "2"),
    ];
    let desk = Desk::usual();
    for out in ["out", "clean"] {
        desk.grade(&format!("--gradebook gc.csv --out {out}")).success();
        desk.run(&format!("override {out} s1 {CHECK} 1 --reason copied")).success();
    }
    for damage in damages {
        for record in desk.files_in("out/records") {
            fs::write(&record, damage(fs::read_to_string(&record).unwrap())).unwrap();
        }
        desk.run("review out").code(2).stderr(contains("Run `fairmark grade` again"));
        desk.grade("--gradebook gc.csv").success().stdout(contains("unchanged").not());
        desk.assert_same("out", "clean");
    }
}

const RAR: &str = "Rar!\u{1a}\u{7}\0";

fn without_bsdtar(desk: &Desk, line: &str) -> Assert {
    let jdk = std::env::var_os("JAVA_HOME").map(PathBuf::from).unwrap_or_else(|| {
        let path = std::env::var_os("PATH").unwrap();
        let javac = std::env::split_paths(&path).find_map(|folder| folder.join("javac").canonicalize().ok());
        javac.unwrap().ancestors().nth(2).unwrap().to_owned()
    });
    desk.command(line).env("JAVA_HOME", jdk).env("PATH", "").assert()
}

#[test]
fn an_archive_that_was_not_opened_is_no_zero_beside_other_files_or_in_a_combined_attempt() {
    let desk = Desk::with(&[
        ("class/HW_s1_attempt_2026-10-01-10-00-00_hw.rar", RAR),
        ("class/HW_s1_attempt_2026-10-02-10-00-00_notes.txt", "See my first attempt."),
    ]);
    without_bsdtar(&desk, "check class -a maze --format json").code(4).stdout(contains(r#""score": null"#));
    without_bsdtar(&desk, "grade class -a maze --attempt combined --out out").code(4);
    assert_eq!(desk.result("s1")["score"], Value::Null);
}

#[test]
fn what_the_machine_cannot_unpack_is_our_error_and_no_zero() {
    let desk = Desk::usual();
    desk.write("class/s3.rar", RAR);
    without_bsdtar(&desk, "grade class -a loop-trace --out out --gradebook gc.csv")
        .code(4)
        .stdout(contains("needs bsdtar"));
    assert_eq!((&desk.result("s3")["status"], &desk.result("s3")["score"]), (&"error".into(), &Value::Null));
    assert!(
        desk.read("out/upload/gc.csv").contains("s1,100.00")
            && desk.read("out/upload/gc.csv").contains("s3,old")
    );
    desk.grade("").success().stdout(contains("2 unchanged").and(contains("a fault of ours is gone")));
}

/// Runs `test` on a thread that, with its children, sees a kernel in which the call fails.
#[cfg(target_os = "linux")]
fn with_failing_call(call: libc::c_long, error: libc::c_int, test: impl FnOnce() + Send + 'static) {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

    let (calls, failure) = ([(call, Vec::new())].into(), SeccompAction::Errno(error as u32));
    let filter =
        SeccompFilter::new(calls, SeccompAction::Allow, failure, std::env::consts::ARCH.try_into().unwrap());
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    let filtered = move || {
        seccompiler::apply_filter(&filter).unwrap();
        test();
    };
    std::thread::spawn(filtered).join().unwrap();
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_system_without_locks_is_graded_and_marked() {
    with_failing_call(libc::SYS_flock, libc::ENOLCK, || {
        let desk = Desk::usual();
        desk.grade("").success();
        desk.run(&format!("override out s2 {CHECK} pass --reason agreed")).success();
        assert_eq!(desk.result("s2")["score"], desk.result("s1")["score"]);
    });
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_guard_stops_grade_until_it_is_allowed() {
    let desk = Desk::usual();
    with_failing_call(libc::SYS_landlock_create_ruleset, libc::ENOSYS, move || {
        desk.grade("").code(4).stderr(contains("Landlock").and(contains("--allow-unjailed")));
        assert!(!desk.path("out").exists());
        desk.grade("--allow-unjailed").success().stderr(contains("Landlock"));
    });
}
