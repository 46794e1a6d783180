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
    bare.env("HOME", student.path()).env("PATH", "").env_remove("JAVA_HOME");
    check(bare).stderr(contains("no JDK was found on PATH")).stderr(remedy);
    check(on(Path::new("jre"))).stderr(contains("is a JRE"));
    check(on(Path::new("nowhere"))).stderr(contains("JAVA_HOME (nowhere)"));
}

#[test]
fn a_damaged_runtime_cache_is_rebuilt_whatever_the_users_java_options() {
    let cache = folder(&[]);
    let with_cache = || {
        let mut command = fairmark();
        // A second collector would stop the JVMs that build the cache.
        command.env("XDG_CACHE_HOME", cache.path()).env("_JAVA_OPTIONS", "-XX:+UseParallelGC");
        checked(command, RIGHT)
    };
    let before = with_cache();
    let kit = fs::read_dir(cache.path().join("fairmark")).unwrap().next().unwrap().unwrap().path();
    assert!(kit.join("runner.jsa").is_file() && kit.join("compiler.jsa").is_file());
    let size = fs::metadata(kit.join("runtime.jar")).unwrap().len();
    fs::write(kit.join("runtime.jar"), vec![0; size as usize]).unwrap();
    assert_eq!(with_cache(), before);
}

/// A JDK that is too old shows that it was found, and starts no JVM.
#[cfg(unix)]
#[test]
fn an_old_jdk_is_known_in_homebrews_layout_and_without_a_release_file() {
    use std::os::unix::fs::PermissionsExt;

    let java = "#!/bin/sh\necho \"  java.home = ${0%/bin/java}\n  java.version = 11.0.2\" >&2\n";
    let machine = folder(&[
        ("Minesweeper_SS.java", RIGHT),
        ("brew/libexec/openjdk.jdk/Contents/Home/release", "JAVA_VERSION=\"11.0.2\"\n"),
        ("brew/libexec/openjdk.jdk/Contents/Home/bin/java", ""),
        ("brew/libexec/openjdk.jdk/Contents/Home/bin/javac", ""),
        ("conda/bin/java", java),
        ("conda/bin/javac", ""),
    ]);
    fs::set_permissions(machine.path().join("conda/bin/java"), fs::Permissions::from_mode(0o755)).unwrap();
    for home in ["brew", "conda"] {
        let mut command = on(&machine.path().join(home));
        command.current_dir(machine.path()).args(["check", "Minesweeper_SS.java"]);
        command.assert().code(4).stderr(contains("is version 11.0.2"));
    }
}

#[cfg(unix)]
#[test]
fn a_jdk_that_came_with_an_editor_is_used_when_there_is_no_other() {
    let student = folder(&[]);
    let places = [
        "BlueJ/jdk",
        ".p2/pool/plugins/org.eclipse.justj.openjdk.hotspot.jre.full_21/jre",
        ".jdks/temurin-21",
        ".vscode/extensions/redhat.java-1.40.0-linux-x64/jre/21.0.5",
        "brew/opt/openjdk@21/libexec/openjdk.jdk/Contents/Home",
    ];
    let cache =
        std::env::var_os("XDG_CACHE_HOME").map_or(std::env::home_dir().unwrap().join(".cache"), Into::into);
    for (number, place) in places.into_iter().enumerate() {
        let home = student.path().join(format!("home [{number}]"));
        fs::create_dir_all(home.join(place).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(&jdks()[0], home.join(place)).unwrap();
        let mut command = fairmark();
        command.env_remove("JAVA_HOME").env("PATH", "").env("XDG_CACHE_HOME", &cache);
        command.env("HOME", &home).env("HOMEBREW_PREFIX", home.join("brew"));
        command.arg("doctor").assert().success();
    }
}

/// It alone would make the binary need glibc 2.35, which RHEL 9 lacks.
#[cfg(target_os = "linux")]
#[test]
fn the_binary_does_not_import_hypot() {
    let symbols = Command::new("nm").args(["--dynamic", "--undefined-only", crate::support::BINARY]).assert();
    symbols
        .success()
        .stdout(contains("malloc"))
        .stdout(predicates::prelude::PredicateBooleanExt::not(contains("hypot")));
}
