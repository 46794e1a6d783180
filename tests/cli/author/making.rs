//! `new`, `snapshot` and `reference`.

use predicates::prelude::*;
use predicates::str::contains;

use super::{SUM, edit, graded, run};
use crate::support::{check_named, fairmark, folder, not_passed};

#[test]
fn a_new_grader_works_as_made_and_follows_its_solution_only_when_told() {
    let home = folder(&[
        ("Sum.java", SUM),
        ("in/one.txt", "\u{feff}1 2\r\n"),
        ("in/one.ans", "3"),
        ("in/ends.txt", "0 5"),
    ]);
    let (home, grader) = (home.path(), home.path().join("sum"));
    run(home, "new sum --solution Sum.java --input in --compare tokens --no-added-inputs")
        .success()
        .stdout(contains("4 checks, 12 points"));
    let wrong = graded(&grader, "Sum.java", &SUM.replace("in.nextInt() + in", "in.nextInt() * 0 + in"));
    assert_eq!(not_passed(&wrong), ["sum.one"]);
    assert_eq!(check_named(&wrong, "sum.one")["finding"]["input"], "1 2");
    fairmark().current_dir(home).args(["reference", "sum"]).write_stdin("4\n5\n").assert().stdout("Sum: 9\n");
    run(home, "new sum --solution Sum.java").code(2).stderr(contains("holds a grader already"));

    edit(&grader.join("solution/Sum.java"), "Sum: ", "Total: ");
    run(home, "snapshot sum").code(1).stdout(contains("-Sum: 3\n").and(contains("+Total: 3\n")));
    run(home, "verify sum").code(1);
    run(home, "snapshot sum --accept").success();
    run(home, "snapshot sum").success().stdout("No change in 2 snapshots.\n");
    assert_eq!(not_passed(&graded(&grader, "Sum.java", SUM)), ["sum.ends-2", "sum.one"]);

    edit(&grader.join("cases/one.in"), "1 2", "1 3");
    run(home, "check Sum.java -a sum").code(2).stderr(contains("has changed since its snapshot"));
}

#[test]
fn exact_minds_every_character_and_has_added_inputs_too() {
    let home = folder(&[("Sum.java", SUM), ("one.txt", "10 20")]);
    run(home.path(), "new g --solution Sum.java --input one.txt --compare exact").success();
    let lost = |text: String| not_passed(&graded(&home.path().join("g"), "Sum.java", &text)).join(" ");
    assert_eq!(lost(SUM.replace("Sum: ", "Sum:  ")), "g.one g.added");
    assert_eq!(lost(SUM.replace("in.nextInt() + in.nextInt()", "30")), "g.added");
}

#[test]
fn a_solution_that_fails_leaves_a_folder_that_new_replaces_or_finishes() {
    let half = "import sys\nprint('Half:', int(sys.argv[1]) / 2)\n";
    let home = folder(&[("half.py", half)]);
    let (home, new) = (home.path(), "new g --solution half.py --no-added-inputs");
    run(home, new).code(2).stderr(contains("It seems to need arguments").and(contains("g is unfinished")));
    run(home, &format!("{new} --args x")).code(2).stderr(contains("It reads a number where"));

    edit(&home.join("g/grader.toml"), "title = \"g\"", "title = \"Halves\"");
    run(home, &format!("{new} --args 8")).code(2).stderr(contains("holds your edits"));
    edit(&home.join("g/cases/sample/args.args"), "x", "-8");
    run(home, "new g --no-added-inputs").success().stdout(contains("Half: -4.0"));
    run(home, "show ./g").success().stdout(contains("Halves"));
    run(home, "new g").code(2).stderr(contains("holds a grader already"));
    assert_eq!(not_passed(&graded(&home.join("g"), "half.py", "print(int(input()) // 2)")), [""; 0]);
}

#[test]
fn the_cause_of_a_solutions_failure_is_named() {
    let home = folder(&[("Sum.java", SUM), ("Broken.java", "class Broken { void main() { int x = y; } }")]);
    run(home.path(), "new g --solution Sum.java").code(2).stderr(contains("It reads standard input"));
    run(home.path(), "new g --solution Broken.java")
        .code(2)
        .stderr(contains("Broken.java:1: cannot find symbol"));
    assert!(!home.path().join("g/solution/Sum.java").exists());
    run(home.path(), "new h --solution Absent.java").code(2).stderr(contains("Absent.java"));
    run(home.path(), "new h").code(2).stderr(contains("--solution"));
    assert!(!home.path().join("h").exists());
}

#[test]
fn limits_follow_the_solution_and_a_check_may_have_its_own() {
    let total = |term: &str| {
        format!(
            "class Total {{ static int rest(int i) {{ return i % 7; }} public static void main(String[] a) {{
                long total = 0; for (int i = 0; i < 60_000_000; i++) total += {term}; System.out.println(total); }} }}"
        )
    };
    let home = folder(&[("Total.java", &total("i % 7"))]);
    run(home.path(), "new g --solution Total.java").success().stdout(contains("limits were raised: steps"));
    let manifest = home.path().join("g/grader.toml");
    let quick = "[[check]]\nid = 'quick'\nlimits.steps = 90_000_000\n\n[[case]]";
    edit(&manifest, "[[case]]", quick);
    assert_eq!(not_passed(&graded(&home.path().join("g"), "Total.java", &total("rest(i)"))), ["g.quick"]);
}

#[test]
fn a_branch_that_no_input_reaches_is_named() {
    let sign = r#"class Sign { public static void main(String[] a) {
        int n = new java.util.Scanner(System.in).nextInt();
        if (n < 0) System.out.println("below");
        else System.out.println(n > 50 ? "high" : "low");
    } }"#;
    let home = folder(&[("Sign.java", sign), ("a.txt", "5"), ("b.txt", "90")]);
    let warning = contains("no input reaches the branch at Sign.java:3").and(contains("Sign.java:4").not());
    run(home.path(), "new g --solution Sign.java --input a.txt b.txt").success().stderr(warning);
}
