//! The TA's machine changes no result, and what it lacks is named.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering};

use predicates::str::contains;

use super::*;
use crate::support::not_passed;

fn mixed_class() -> tempfile::TempDir {
    let decimals = r#"require(String.format("%.1f", 0.5).equals("0.5") && new Scanner("0.5").nextDouble() == 0.5, "a point");"#;
    folder(&[
        ("right/Minesweeper_SS.java", &minesweeper(decimals, "")),
        ("miscounts/Minesweeper_SS.java", &minesweeper("", "").replace("k < 9", "k < 8")),
        ("crashes/Minesweeper_SS.java", &minesweeper("m = new int[] {1}[m];", "")),
        ("hangs/Minesweeper_SS.java", &minesweeper("while (yes()) { }", "")),
    ])
}

#[test]
fn a_german_locale_and_the_tas_java_options_change_nothing() {
    let class = mixed_class();
    let mut german = fairmark();
    german.env("LC_ALL", "de_DE.UTF-8").env("LANG", "de_DE.UTF-8").env("TZ", "Europe/Berlin");
    german.env("JAVA_TOOL_OPTIONS", "-Duser.language=de -Duser.country=DE -Dfile.encoding=ISO-8859-1");
    let usual = graded(&mut fairmark(), class.path());
    assert!(not_passed(&usual[3]).is_empty());
    assert_eq!(graded(&mut german, class.path()), usual);
}

#[test]
fn results_are_the_same_on_each_jdk_and_with_every_core_busy() {
    let (class, jdks, done) = (mixed_class(), jdks(), AtomicBool::new(false));
    let usual = graded(&mut on(&jdks[0]), class.path());
    let busy = std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().unwrap().get() {
            scope.spawn(|| {
                while !done.load(Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let busy = std::panic::catch_unwind(|| graded(&mut on(jdks.last().unwrap()), class.path()));
        done.store(true, Ordering::Relaxed);
        busy.unwrap()
    });
    assert_eq!(busy, usual);
}

#[test]
fn a_missing_jdk_is_our_fault_and_the_message_gives_a_remedy() {
    let student = folder(&[
        ("Minesweeper_SS.java", RIGHT),
        ("jre/release", "JAVA_VERSION=\"21.0.1\"\n"),
        ("jre/bin/java", ""),
    ]);
    let check = |mut command: Command| {
        command.current_dir(student.path()).args(["check", "Minesweeper_SS.java"]).assert().code(4)
    };
    let remedy = predicates::str::is_match("set JAVA_HOME to|install a JDK").unwrap();
    let mut bare = fairmark();
    bare.env("PATH", "").env_remove("JAVA_HOME");
    check(bare).stderr(contains("no JDK was found on PATH")).stderr(remedy);
    check(on(Path::new("jre"))).stderr(contains("is a JRE"));
    check(on(Path::new("nowhere"))).stderr(contains("JAVA_HOME (nowhere)"));
}

#[test]
fn a_damaged_runtime_cache_is_rebuilt() {
    let cache = folder(&[]);
    let with_cache = || {
        let mut command = fairmark();
        command.env("XDG_CACHE_HOME", cache.path());
        checked(command, RIGHT)
    };
    let before = with_cache();
    let kit = fs::read_dir(cache.path().join("fairmark")).unwrap().next().unwrap().unwrap().path();
    assert!(kit.join("runner.jsa").is_file() && kit.join("compiler.jsa").is_file());
    let size = fs::metadata(kit.join("runtime.jar")).unwrap().len();
    fs::write(kit.join("runtime.jar"), vec![0; size as usize]).unwrap();
    assert_eq!(with_cache(), before);
}
