//! The compiler that a class shares.

use super::*;
use crate::support::not_passed;

#[test]
fn one_students_classes_are_never_seen_by_the_next() {
    let with_helpers = minesweeper("m += Helper.ZERO + new Helper.Inner().zero + new List().zero;", "")
        + "class Helper { static final int ZERO = 0; static class Inner { int zero; } } class List { int zero; }";
    let own_std = minesweeper("StdOut.hush();", "") + "class StdOut { static void hush() { } }";
    let class = folder(&[
        ("s0/Minesweeper_SS.java", RIGHT),
        ("s1/Minesweeper_SS.java", &with_helpers),
        ("s2/Minesweeper_SS.java", &minesweeper("m += Helper.ZERO;", "")),
        ("s3/Minesweeper_SS.java", &with_helpers),
        (
            "s4/Minesweeper_SS.java",
            &minesweeper("List<String> none = new ArrayList<>(); m += none.size();", ""),
        ),
        ("s5/Minesweeper_SS.java", &(minesweeper("m += new Helper.Inner().zero;", "") + "class Helper { }")),
        ("s6/Minesweeper_SS.java", &own_std),
        ("s7/Minesweeper_SS.java", &minesweeper("StdOut.println();", "")),
    ]);
    for jdk in jdks() {
        let out = folder(&[]);
        on(&jdk)
            .arg("grade")
            .arg(class.path())
            .args(["-a", "minesweeper", "--jobs", "1", "--out"])
            .arg(out.path())
            .assert()
            .success();
        let compiles = |entry: &Value| check_named(entry, "minesweeper.compiles")["outcome"] == "pass";
        let entries = entries(out.path());
        assert_eq!(
            entries.iter().map(compiles).collect::<Vec<_>>(),
            [true, true, false, true, true, false, true, true]
        );
        assert!(entries.iter().filter(|entry| compiles(entry)).all(|entry| not_passed(entry).is_empty()));
    }
}

#[test]
fn a_source_that_exhausts_javac_costs_only_its_own_student() {
    let doubling: String =
        (1..32).map(|level| format!("final String s{level} = s{0} + s{0};", level - 1)).collect();
    let class = folder(&[
        ("s1/Minesweeper_SS.java", &minesweeper(&format!("final String s0 = \"ab\"; {doubling}"), "")),
        (
            "s2/Minesweeper_SS.java",
            &minesweeper(&format!("m = {}m{};", "(".repeat(60_000), ")".repeat(60_000)), ""),
        ),
        ("s3/Minesweeper_SS.java", RIGHT),
    ]);
    let entries = graded(&mut fairmark(), class.path());
    for entry in &entries[..2] {
        assert_eq!(
            check_named(entry, "minesweeper.compiles")["message"],
            "the program does not compile: javac ran out of memory or stack on this source"
        );
    }
    assert!(not_passed(&entries[2]).is_empty());
}

#[test]
fn a_method_too_long_to_instrument_still_runs() {
    let table = format!("int[] table = {{{}}}; m += table[0];", "0,".repeat(7_000));
    assert_eq!(ending(fairmark(), &table), "");
}

#[test]
fn an_empty_file_and_a_class_without_main_are_named_as_such() {
    let message =
        |source: &str, check: &str| check_named(&checked(fairmark(), source), check)["message"].to_string();
    assert!(message("", "minesweeper.compiles").contains("the file declares no class"));
    assert!(
        message("class Minesweeper_SS { }", "minesweeper.ends").contains("the program has no main method")
    );
}

#[test]
fn a_compact_source_file_runs_on_every_jdk() {
    let compact =
        RIGHT.replace("public class Minesweeper_SS {", "").replace("public static void main", "void main");
    let compact = compact.trim_end().trim_end_matches('}');
    for jdk in jdks() {
        let source = if feature(&jdk) >= 25 {
            compact.replace("System.out.print", "IO.print")
        } else {
            compact.to_owned()
        };
        assert!(not_passed(&checked(on(&jdk), &source)).is_empty());
    }
}
