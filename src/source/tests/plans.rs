//! Which files each plan holds, and how they are changed.

use proptest::prelude::*;

use super::{files, scraps, work};
use crate::model::Unit;
use crate::source::{self, plans};

fn paths(texts: &[(&str, &str)]) -> Vec<String> {
    let joined = |plan: Vec<Unit>| plan.into_iter().map(|unit| unit.path).collect::<Vec<_>>().join(" ");
    plans(&work(texts)).into_iter().map(joined).collect()
}

/// The target's text in each plan.
fn targets(texts: &[(&str, &str)]) -> Vec<String> {
    plans(&work(texts)).into_iter().map(|mut plan| plan.remove(0).text).collect()
}

#[test]
fn an_ordinary_program_has_one_plan_with_what_it_uses() {
    let texts = [
        ("A.java", "import java.util.*; class A { B b; int Lab3; void f() { StdOut.println(Lab3); } }"),
        ("B.java", "class B { int n = C.size(); }"),
        ("Extras.java", "class C { static int size() { return 1; } }"),
        ("ATest.java", "class ATest { A a; }"),
        ("Lab3.java", "class Lab3 { broken"),
        ("module-info.java", "module B {}"),
    ];
    assert_eq!(paths(&texts), ["A.java B.java Extras.java"]);
    assert_eq!(targets(&texts), [texts[0].1]);
}

#[test]
fn the_nearest_copy_of_a_type_is_taken() {
    let node = "class Node {}";
    let texts = [
        ("q2/A.java", "class A { Node n; }"),
        ("Node.java", node),
        ("q1/Node.java", node),
        ("q2/Node.java", node),
    ];
    assert_eq!(paths(&texts), ["q2/A.java q2/Node.java"]);
    assert_eq!(paths(&[("A.java", "class A { Node n; class Node {} }"), ("Node.java", node)]), ["A.java"]);
}

#[test]
fn a_sibling_gives_way_to_the_library() {
    let list = ("List.java", "public class List {}");
    assert_eq!(
        paths(&[("Maze.java", "import java.util.*; class Maze { List<Maze> path; }"), list]),
        ["Maze.java"]
    );
    assert_eq!(
        paths(&[("Maze.java", "import java.util.List; class Maze { List path; }"), list]),
        ["Maze.java"]
    );
    assert_eq!(paths(&[("Maze.java", "class Maze { java.util.List path; }"), list]), ["Maze.java"]);
    let raw = "import java.util.*; class Maze { List path; }";
    assert_eq!(paths(&[("Maze.java", raw), list]), ["Maze.java List.java", "Maze.java"]);
    assert_eq!(paths(&[("q2/Maze.java", raw), list]), ["q2/Maze.java", "q2/Maze.java List.java"]);
}

#[test]
fn our_stand_ins_come_before_bundled_copies() {
    let bundled = ("lib/StdOut.java", "package lib; public class StdOut {}");
    let text = "package hw;\nimport lib.*;\nclass A { void f() { StdOut.println(); } }";
    assert_eq!(paths(&[("A.java", text), bundled])[..2], ["A.java", "A.java lib/StdOut.java"]);
    assert_eq!(
        targets(&[("A.java", text), bundled])[0],
        "package hw; import edu.princeton.cs.algs4.StdOut;\n\nclass A { void f() { StdOut.println(); } }"
    );
    let imported = targets(&[("A.java", "import static lib.StdOut.*; class A {}"), bundled]);
    assert_eq!(imported[0], "import static edu.princeton.cs.algs4.StdOut.*; class A {}");
    let official = "package hw; import edu.princeton.cs.introcs.StdIn; class A { int n = StdIn.readInt(); }";
    assert_eq!(targets(&[("A.java", official)]), [official]);
}

#[test]
fn packages_that_disagree_are_blanked() {
    let plans =
        plans(&work(&[("List.java", "package a;\nclass List { Node n; }"), ("Node.java", "class Node {}")]));
    assert_eq!(plans[0][0].text, "\nclass List { Node n; }");
    let agreeing = [("A.java", "package a; class A { B b; }"), ("B.java", "package a; class B {}")];
    assert_eq!(targets(&agreeing), [agreeing[0].1]);
    let stale = [("A.java", "import old.B; class A { B b; }"), ("B.java", "class B {}")];
    assert_eq!(targets(&stale)[0], " class A { B b; }");
}

#[test]
fn a_fallback_leaves_out_the_students_tests() {
    let text = "import org.junit.Test;\nclass A {\n@Test void t() {}\n}\nclass ATest {\n A a = oops;\n}\nclass Other { int x = oops; }";
    assert_eq!(targets(&[("A.java", text)]), [text, "\nclass A {\n\n}\n\n\n\nclass Other { int x = oops; }"]);
}

#[test]
fn no_plan_mends_a_real_error() {
    for text in [
        "import java.utils.*; class A {}",
        "class A { Scanner in; }",
        "import nowhere.*; class A { int x = 1 }",
    ] {
        assert_eq!(targets(&[("A.java", text)]), [text]);
    }
}

#[test]
fn other_languages_bring_what_they_import() {
    let helpers = |texts: &[(&str, &str)]| {
        let files = files(texts);
        plans(&source::work(&files[0], "", &files))[0]
            .iter()
            .map(|unit| unit.path.clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        helpers(&[("a.py", "import sys, b"), ("b.py", "from a import x"), ("c.py", "")]),
        ["a.py", "b.py"]
    );
    let c = [("a.c", "#include \"b.h\"\nint main() {}"), ("b.c", ""), ("b.h", ""), ("t.c", "int main() {}")];
    assert_eq!(helpers(&c), ["a.c", "b.h", "b.c"]);
}

proptest! {
    #![proptest_config(crate::seeded::cases(96))]

    #[test]
    fn no_plan_moves_a_line(target in scraps(), helper in scraps()) {
        let target = format!("{target}\n// last");
        for plan in plans(&work(&[("A.java", &target), ("B.java", &helper)])) {
            prop_assert_eq!(&plan[0].path, "A.java");
            let line = plan[0].text.lines().position(|line| line.starts_with("// last"));
            prop_assert!(line.is_none_or(|line| line + 1 == target.lines().count()));
        }
    }
}
