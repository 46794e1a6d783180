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
    run(home, "new sum --solution Sum.java --input in").success().stdout(contains("4 checks, 12 points"));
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
fn a_solution_that_fails_leaves_nothing_behind() {
    let home = folder(&[("Sum.java", SUM), ("Broken.java", "class Broken { void main() { int x = y; } }")]);
    run(home.path(), "new g --solution Sum.java").code(2).stderr(contains("gives it no input"));
    run(home.path(), "new g --solution Broken.java")
        .code(2)
        .stderr(contains("Broken.java:1: cannot find symbol"));
    run(home.path(), "new g --solution Absent.java").code(2).stderr(contains("Absent.java"));
    assert!(!home.path().join("g").exists());
}

#[test]
fn python_is_graded_with_its_random_numbers_seeded() {
    let dice = "import random\nprint([random.randint(1, 6) for _ in range(int(input()))])\n";
    let home = folder(&[("dice.py", dice), ("many.txt", "20")]);
    run(home.path(), "new dice --solution dice.py --input many.txt")
        .success()
        .stderr(contains("depends on chance"));
    assert_eq!(
        not_passed(&graded(&home.path().join("dice"), "dice.py", &dice.replace('6', "5"))),
        ["dice.many"]
    );
}

#[test]
fn solutions_in_c_and_cpp_open_a_grader_to_both() {
    let c = "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n * n); }\n";
    let home = folder(&[("square.c", c), ("square.cpp", c), ("seven.txt", "7")]);
    run(home.path(), "new g --solution square.c square.cpp --input seven.txt").success();
    assert_eq!(
        not_passed(&graded(&home.path().join("g"), "square.cpp", &c.replace("n * n", "n + n"))),
        ["g.seven"]
    );
}
