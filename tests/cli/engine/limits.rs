//! Each limit has its own message, and names the student's line.

use super::*;
use crate::support::not_passed;

fn assert_ends(statements: &str, message: &str) {
    for jdk in jdks() {
        assert_eq!(ending(on(&jdk), statements), message, "on {}", jdk.display());
    }
}

#[test]
fn an_endless_loop_is_stopped_even_if_it_catches_everything() {
    let spin = "while (yes()) try { for (;;) m++; } catch (Throwable ignored) { }";
    assert_ends(spin, "the program does not finish: still in the loop at line 8");
}

#[test]
fn a_full_heap_is_reported_even_if_the_error_is_caught() {
    let hoard = "List<long[]> all = new ArrayList<>(); while (yes()) try { all.add(new long[1 << 20]); } catch (Error full) { }";
    assert_ends(hoard, "the program ran out of memory: still asking for more at line 8");
}

#[test]
fn endless_output_is_cut_off() {
    assert_ends(
        r#"while (yes()) System.err.println("more".repeat(99));"#,
        "the program prints too much: still printing at line 8",
    );
}

#[test]
fn threads_without_end_are_refused() {
    let breed = "while (yes()) new Thread(() -> { for (;;) java.util.concurrent.locks.LockSupport.park(); }).start();";
    assert_ends(breed, "the program starts too many threads: still starting more at line 8");
}

#[test]
fn pauses_count_up_to_ten_minutes() {
    assert_eq!(ending(fairmark(), "Thread.sleep(599_000);"), "");
    assert_ends("Thread.sleep(601_000);", "the program pauses for too long: still pausing at line 8");
}

#[test]
fn a_wait_that_cannot_end_is_noticed() {
    assert_ends("Thread.currentThread().join();", "the program waits for ever: still waiting at line 8");
}

/// `check` under limits that a TA has lowered.
fn under(limits: &str, statements: &str) -> Value {
    let settings = folder(&[("fairmark.toml", &format!("format = 1\n[minesweeper.limits]\n{limits}\n"))]);
    let student = folder(&[("Minesweeper_SS.java", &minesweeper(statements, ""))]);
    let config = settings.path().join("fairmark.toml");
    crate::support::check(student.path(), "minesweeper", &["--config", config.to_str().unwrap()])
}

#[test]
fn work_inside_the_jdk_meets_the_limit_on_processor_time() {
    let entry = under("cpu-seconds = 0.3", "java.math.BigInteger.TEN.pow(90_000_000).toString();");
    assert_eq!(
        check_named(&entry, "minesweeper.ends")["message"],
        "the program ran out of processor time: still working at line 8"
    );
}

#[test]
fn running_out_of_wall_time_costs_no_points() {
    let entry = under("wall-seconds = 0.5", "synchronized (args) { args.wait(900_000); }");
    let ends = check_named(&entry, "minesweeper.ends");
    assert_eq!(ends["outcome"], "review");
    assert_eq!(
        ends["message"],
        "the clock ran out, perhaps because the machine was busy: still running at line 8"
    );
    let checks = entry["checks"].as_array().unwrap();
    assert!(
        checks.iter().all(|check| check["kind"] != "behavior" || check["points"] == check["max_points"]),
        "{entry:#}"
    );
}

#[test]
fn a_crash_or_a_hang_after_complete_output_costs_only_the_ending() {
    for after in ["m = m / (n - n);", "while (yes()) { }"] {
        assert_eq!(
            not_passed(&checked(fairmark(), &minesweeper("", after))),
            ["minesweeper.ends"],
            "{after}"
        );
    }
}
