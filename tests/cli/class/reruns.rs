//! Grading again into the same folder.

use predicates::prelude::*;
use predicates::str::contains;

use super::*;

#[test]
fn only_what_changed_is_graded_again() {
    let desk = Desk::usual();
    desk.grade("").success().stdout(contains("unchanged").not());
    let first = desk.published("out");
    desk.grade("").success().stdout(contains("2 unchanged").and(contains("moved").not()));
    assert!(desk.published("out") == first);

    desk.write("class/s2/trace.csv", RIGHT);
    desk.grade("")
        .success()
        .stdout(contains("1 unchanged").and(contains(format!("-> 20, the files changed ({CHECK})"))));
    desk.grade("--no-cache").success().stdout(contains("unchanged").not());
    desk.grade("--seed 2").success().stdout(contains("unchanged").not());

    desk.write("fairmark.toml", "format = 1\n[loop-trace]\npoints = 10\n");
    desk.grade("--seed 2")
        .success()
        .stdout(contains("2 unchanged").and(contains("20 -> 10, the grader or its settings changed")));
    desk.write("fairmark.toml", "format = 1\n[loop-trace.limits]\ncpu-seconds = 17\n");
    desk.grade("--seed 2").success().stdout(contains("unchanged").not());
}

#[test]
fn another_binary_reuses_nothing() {
    let desk = Desk::usual();
    desk.grade("").success();
    let other = desk.path("other-fairmark");
    fs::copy(crate::support::BINARY, &other).unwrap();
    let run = || {
        std::process::Command::new(&other)
            .current_dir(desk.path(""))
            .args("grade class -a loop-trace --out out".split(' '))
            .output()
    };
    // Another test's child may hold the new file open for a moment.
    let output = std::iter::repeat_with(run).find(
        |output| !matches!(output, Err(cause) if cause.kind() == std::io::ErrorKind::ExecutableFileBusy),
    );
    Assert::new(output.unwrap().unwrap()).success().stdout(contains("unchanged").not());
}

#[test]
fn a_student_who_left_leaves_no_page_and_the_upload_keeps_in_step() {
    let desk = Desk::usual();
    desk.grade("--gradebook gc.csv").success();
    fs::remove_dir_all(desk.path("class/s2")).unwrap();
    desk.grade("").success().stdout(contains("no longer in the download"));
    desk.grade("--gradebook gc.csv --out clean").success();
    desk.assert_same("out", "clean");
    assert_eq!(desk.files_in("out/records").len(), desk.files_in("clean/records").len());
}

#[test]
fn runs_on_one_folder_take_turns() {
    let desk = Desk::of_size(12);
    std::thread::scope(|scope| {
        for seed in 1..=4 {
            let desk = &desk;
            scope.spawn(move || desk.grade(&format!("--seed {seed}")).success());
        }
    });
    let results: Value = serde_json::from_str(&desk.read("out/results.json")).unwrap();
    desk.grade(&format!("--seed {} --out clean", results["seed"])).success();
    desk.assert_same("out", "clean");
    desk.grade(&format!("--seed {}", results["seed"])).success().stdout(contains("12 unchanged"));
}

#[cfg(target_os = "linux")]
#[test]
fn another_c_compiler_reuses_nothing_and_its_shards_are_not_merged() {
    use std::os::unix::fs::PermissionsExt;

    let program = "#include <stdio.h>\nint main(void) { puts(\"7\"); }\n";
    let desk = Desk::with(&[("seven.c", program), ("class/s1/seven.c", program)]);
    desk.run("new seven --solution seven.c").success();
    let grade = |version: u32, flags: &str| {
        let gcc =
            format!("#!/bin/sh\n[ \"$1\" = --version ] && exec echo {version}\nexec /usr/bin/gcc \"$@\"\n");
        desk.write("tools/bin/gcc", &gcc);
        fs::set_permissions(desk.path("tools/bin/gcc"), fs::Permissions::from_mode(0o755)).unwrap();
        let path = format!("{}:{}", desk.path("tools/bin").display(), std::env::var("PATH").unwrap());
        desk.command(&format!("grade class -a ./seven {flags}")).env("PATH", path).assert().success()
    };
    grade(12, "--out out").stdout(contains("1 passed"));
    grade(12, "--out out").stdout(contains("1 unchanged"));
    grade(13, "--out out").stdout(contains("unchanged").not());

    grade(12, "--shard 1/2 --out part1");
    grade(13, "--shard 2/2 --out part2");
    desk.run("merge part1 part2 --out merged").code(2).stderr(contains("the C compiler is not the same"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_namesake_in_another_case_moves_both_pages_and_their_links() {
    let desk = Desk::usual();
    desk.grade("").success();
    desk.write("class/S1/trace.csv", &wrong());
    desk.grade("").success();
    let pages = desk.files_in("out/feedback");
    assert!(pages.len() == 3 && !desk.path("out/feedback/s1.html").exists(), "{pages:?}");
    for page in pages {
        assert!(
            desk.read("out/index.html")
                .contains(&format!("feedback/{}", page.file_name().unwrap().display()))
        );
    }
}
