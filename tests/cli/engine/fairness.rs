//! What the engine or the machine does is never charged to a student.

use super::*;
use crate::support::{BINARY, not_passed};

/// Grades programs, each a path and a text, with a grader called `g`.
fn class(manifest: &str, programs: &[(&str, &str)]) -> (tempfile::TempDir, Vec<Value>) {
    let (grader, class, out) = (
        folder(&[("grader.toml", &format!("format = 1\nid = 'g'\n{manifest}"))]),
        folder(programs),
        folder(&[]),
    );
    fairmark()
        .arg("grade")
        .arg(class.path())
        .arg("-a")
        .arg(grader.path())
        .arg("--out")
        .arg(out.path())
        .assert()
        .success();
    let entries = entries(out.path());
    (out, entries)
}

fn printing(members: &str, value: &str) -> String {
    format!(
        "import java.util.*; class Main {{ {members} public static void main(String[] args) {{ System.out.println({value}); }} }}"
    )
}

#[test]
fn orders_that_java_leaves_open_are_the_same_in_every_run() {
    let salted = printing("", "Map.of(1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7)");
    let hashed = printing(
        "enum Suit { A, B, C, D, E, F } static Set<Suit> all = new HashSet<>(List.of(Suit.values()));",
        "all",
    );
    for program in [salted, hashed] {
        let manifest =
            "format = 1\nid = 'g'\nprogram.file = 'Main.java'\ncase = [{ name = 'a' }, { name = 'b' }]";
        let grader = folder(&[("grader.toml", manifest), ("solution/Main.java", &program)]);
        let snapshot =
            |flags: &[&str]| fairmark().arg("snapshot").arg(grader.path()).args(flags).assert().success();
        snapshot(&["--accept"]);
        snapshot(&[]);
        let snapshots: toml::Table =
            std::fs::read_to_string(grader.path().join("snapshots.toml")).unwrap().parse().unwrap();
        assert_eq!(snapshots["case"][0]["output"], snapshots["case"][1]["output"]);
    }
}

#[test]
fn a_heap_that_is_full_before_main_is_the_students_fault() {
    let hoard =
        "static List<long[]> all = new LinkedList<>(); static { while (all != null) all.add(new long[50]); }";
    let manifest = "program.file = 'Main.java'\nlimits.memory-mb = 32\ncase = [{ name = 'a', output = '1' }]";
    let (_, entries) = class(manifest, &[("s/Main.java", &printing(hoard, "1"))]);
    assert!(
        check_named(&entries[0], "g.ends")["message"].as_str().unwrap().contains("ran out of memory"),
        "{entries:#?}"
    );
}

#[test]
fn watching_arrays_keeps_no_garbage_alive_and_bears_a_stale_view() {
    let habits = "for (int i = 0; i < 30; i++) require(new int[2_000_000].length > 0, \"garbage\"); \
        List<Integer> all = new ArrayList<>(List.of(2, 1)); Collections.sort(all.subList(0, 2)); all.add(3);";
    let source = format!(
        "import java.util.*; public class MaxInArray_SS {{ static void require(boolean b, String s) {{}} public static void main(String[] args) {{ {habits} }} }}"
    );
    let entry = crate::support::check(folder(&[("MaxInArray_SS.java", &source)]).path(), "max-in-array", &[]);
    assert_eq!(entry["status"], "graded");
    assert_ne!(check_named(&entry, "max-in-array.ends")["outcome"], "fail", "{entry:#}");
}

#[test]
fn pythons_library_works_and_what_the_jail_refuses_goes_to_review() {
    let ordinary = "import asyncio, os, pathlib, shutil, sqlite3, subprocess, time, zoneinfo
asyncio.run(asyncio.sleep(0))
pathlib.Path(__file__).with_name('a.txt').touch()
shutil.copy2('a.txt', 'b.txt')
sqlite3.connect('a.db').execute('create table t(x)')
subprocess.run('clear', shell=True)
zoneinfo.ZoneInfo('Asia/Tokyo')
start = time.time()
time.sleep(100)
print('ok' if time.time() - start >= 100 else 'early')";
    let programs = [
        ("a/main.py", ordinary),
        ("b/main.py", "import subprocess\nsubprocess.run(['echo', 'ok'])"),
        ("c/main.py", "raise type(input(), (Exception,), {})()"),
    ];
    let manifest =
        "program.file = 'main.py'\ncase = [{ name = 'a', hidden = true, stdin = 'SECRET77', output = 'ok' }]";
    let (out, entries) = class(manifest, &programs);
    assert_eq!(not_passed(&entries[0]), [""; 0], "{:#}", entries[0]);
    if cfg!(target_os = "linux") {
        assert_eq!(check_named(&entries[1], "g.a")["outcome"], "review", "{:#}", entries[1]);
    }
    assert_eq!(check_named(&entries[2], "g.ends")["outcome"], "fail");
    assert!(!std::fs::read_to_string(out.path().join("feedback/c.html")).unwrap().contains("SECRET77"));
}

/// A limit on the size of files stands in for a full disk, which only root could mount.
#[cfg(unix)]
#[test]
fn a_disk_without_room_is_our_error() {
    let saving = printing(
        "static long save() { try (var out = new java.io.PrintWriter(\"n\")) { out.print(\"1\".repeat(9000)); }
         catch (java.io.IOException e) { } return new java.io.File(\"n\").length(); }",
        "save()",
    );
    let manifest =
        "format = 1\nid = 'g'\nprogram.file = 'Main.java'\ncase = [{ name = 'a', output = '9000' }]";
    let home = folder(&[("g/grader.toml", manifest), ("Main.java", &saving)]);
    let checked = |limit: &str| {
        let script =
            format!("trap '' XFSZ; ulimit -f {limit}; exec \"$0\" check Main.java -a g --format json");
        Command::new("sh")
            .args(["-c", &script, BINARY])
            .env("FAIRMARK_SLIPS", "off")
            .current_dir(home.path())
            .assert()
    };
    checked("unlimited").success();
    let full = checked("8").code(4);
    let said = [full.get_output().stdout.clone(), full.get_output().stderr.clone()].concat();
    assert!(String::from_utf8_lossy(&said).contains("temporary files is full"));
}
