//! Killing fairmark leaves no process, and killing its JVMs costs no student anything.

use std::fs;
use std::process::{self, Child, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::*;
use crate::support::{BINARY, not_passed};

const COMPILER: &str = "fairmark.compiler.Server";
const RUNNER: &str = "fairmark.runtime.Runner";

fn class_of(students: usize, source: &str) -> TempDir {
    let names: Vec<String> =
        (0..students).map(|number| format!("class/s{number}/Minesweeper_SS.java")).collect();
    folder(&names.iter().map(|name| (name.as_str(), source)).chain([("tmp/.keep", "")]).collect::<Vec<_>>())
}

fn start(place: &Path) -> Child {
    let mut command = process::Command::new(BINARY);
    command.current_dir(place).env("TMPDIR", place.join("tmp")).stdout(Stdio::null()).stderr(Stdio::null());
    command.args(["grade", "class", "-a", "minesweeper", "--out", "out", "--jobs", "1"]).spawn().unwrap()
}

fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let mut looks = (0..24_000).map(|_| {
        std::thread::sleep(Duration::from_millis(5));
        look()
    });
    looks.find_map(|found| found).unwrap_or_else(|| panic!("gave up waiting until {what}"))
}

fn command_line(pid: i32) -> String {
    String::from_utf8_lossy(&fs::read(format!("/proc/{pid}/cmdline")).unwrap_or_default()).into_owned()
}

/// A JVM of this very run. Those that train the class-data archives do not count.
fn jvm(parent: &Child, main_class: &str) -> i32 {
    eventually(main_class, || {
        let tasks = fs::read_dir(format!("/proc/{}/task", parent.id())).ok()?.flatten();
        let children: String =
            tasks.filter_map(|task| fs::read_to_string(task.path().join("children")).ok()).collect();
        children.split_whitespace().map(|pid| pid.parse().unwrap()).find(|&pid| {
            let line = command_line(pid);
            line.contains(main_class) && !line.contains("__jail") && !line.contains("DumpLoadedClassList")
        })
    })
}

fn signal(pid: i32, signal: Signal) -> bool {
    kill_process(Pid::from_raw(pid).unwrap(), signal).is_ok()
}

#[test]
fn no_process_outlives_an_interrupt_or_a_kill() {
    for ending in [Signal::INT, Signal::KILL] {
        let place = class_of(1, &minesweeper("synchronized (args) { args.wait(900_000); }", ""));
        let mut grading = start(place.path());
        let children = [jvm(&grading, COMPILER), jvm(&grading, RUNNER)];
        // Stopped, they cannot end themselves on seeing their channel close.
        assert!(children.iter().all(|&pid| signal(pid, Signal::STOP)));
        assert!(signal(grading.id() as i32, ending));
        assert!(!grading.wait().unwrap().success());
        eventually("the JVMs have gone", || {
            children.iter().all(|&pid| command_line(pid).is_empty()).then_some(())
        });
        if ending == Signal::INT {
            assert_eq!(
                fs::read_dir(place.path().join("tmp")).unwrap().count(),
                1,
                "scratch folders are removed"
            );
        }
    }
}

#[test]
fn killing_the_compiler_or_a_runner_changes_no_result() {
    let place = class_of(4, RIGHT);
    let clean = graded(&mut fairmark(), &place.path().join("class"));
    for victim in [COMPILER, RUNNER] {
        let mut grading = start(place.path());
        signal(jvm(&grading, victim), Signal::KILL);
        assert!(grading.wait().unwrap().success());
        assert_eq!(entries(&place.path().join("out")), clean, "after killing {victim}");
        fs::remove_dir_all(place.path().join("out")).unwrap();
    }
}

#[test]
fn a_jvm_that_keeps_dying_is_our_error_and_not_a_zero() {
    let halt = r#"Runtime.class.getMethod("halt", int.class).invoke(Runtime.getRuntime(), 0);"#;
    let place = class_of(2, RIGHT);
    fs::write(place.path().join("class/s0/Minesweeper_SS.java"), minesweeper(halt, "")).unwrap();
    assert_eq!(start(place.path()).wait().unwrap().code(), Some(4));
    let entries = entries(&place.path().join("out"));
    assert_eq!((&entries[0]["status"], &entries[0]["score"]), (&"error".into(), &Value::Null));
    assert_eq!(entries[1]["status"], "graded");
}

/// Each variable's type is twice the size of the one before, which keeps javac busy. Left alone it
/// would run out of memory at about its deadline, so it is stopped, and the deadline always comes first.
#[test]
#[ignore = "waits out the compiler's 30 seconds"]
fn a_source_that_hangs_javac_costs_only_its_own_student() {
    let doubling: String = (0..60).map(|level| format!("var v{} = Pairs.of(v{level});", level + 1)).collect();
    let slow = minesweeper(&format!("var v0 = 0; {doubling}"), "")
        + "class Pairs { static <T> Map<T, T> of(T one) { return null; } }";
    let place = class_of(2, RIGHT);
    fs::write(place.path().join("class/s0/Minesweeper_SS.java"), slow).unwrap();
    let mut grading = start(place.path());
    assert!(signal(jvm(&grading, COMPILER), Signal::STOP));
    assert_eq!(grading.wait().unwrap().code(), Some(4));
    let entries = entries(&place.path().join("out"));
    assert_eq!(entries[0]["problem"], "javac did not finish this submission in 30 seconds");
    assert!(not_passed(&entries[1]).is_empty());
}
