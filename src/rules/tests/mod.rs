//! Each rule, on code that keeps it in unusual ways and code that only seems to.

mod header;

use proptest::prelude::*;

use super::{Code, SHARED, Verdict};
use crate::manifest::sample as manifest;
use crate::model::Finding;
use crate::source::tests::{scraps, work};

const PROGRAM: &str = r#"file = "MaxInArray_YI.java"
signatures = ["Box(int size)", "void put(int index, String item)", "static int[] all()", "boolean take(int index)"]"#;

fn verdict(rule: &str, files: &[(&str, &str)]) -> Verdict {
    let judge = SHARED.iter().find(|known| known.id == format!("rule.{rule}")).unwrap().judge;
    judge(&Code::of(&manifest("max-in-array", PROGRAM), &work(files)))
}

fn broken(rule: &str, text: &str) -> Finding {
    match verdict(rule, &[("A.java", text)]) {
        Verdict::Wrong(finding) => finding,
        other => panic!("{other:?} for:\n{text}"),
    }
}

/// Puts each sample where `frame` has a `$`, and lists all that are misjudged.
fn assert_rule(rule: &str, frame: &str, keeping: &[&str], breaking: &[&str]) {
    let judged =
        |sample: &&str| (verdict(rule, &[("A.java", &frame.replace('$', sample))]), sample.to_string());
    let kept = keeping.iter().map(judged).filter(|(verdict, _)| !matches!(verdict, Verdict::Right));
    let broken = breaking.iter().map(judged).filter(|(verdict, _)| !matches!(verdict, Verdict::Wrong(_)));
    let wrong: Vec<String> =
        kept.chain(broken).map(|(verdict, sample)| format!("{sample}\n=> {verdict:?}")).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn each_method_needs_its_own_comment() {
    let keeping = [
        "// adds\n\nint f() { return 1; }",
        "/** Adds. */ @Override public int f() { return 1; }",
        "@Override\n// adds\npublic int f() { return 1; }",
        "int f() { // adds\n return 1; }",
        "int f() // adds\n{ return 1; }",
        "int f() {\n /* adds */\n return 1; }",
        "int f() { return 1; } // adds",
        "// adds\nint totals() {\n return 1;\n}\n// row totals\nint f() { return 1; }",
        "// asks for your name\nvoid f() {}",
        "// end the game\nvoid f() {}",
        "// 求和\nint g() { return 1; }\n// Ende\nvoid f() {}",
        "A() {}\nRunnable r = new Runnable() { public void run() {} };",
    ];
    let breaking = [
        "int f() { return 1; }",
        "int n; // the count\nint f() { return 1; }",
        "// adds\nint g() {\n return 1;\n} // done adding\nint f() { return 1; }",
        "// adds\nint g() {\n return 1;\n}\n// fin de g\n\nint f() { return 1; }",
        "// ------\nint f() { return 1; }",
        "// int old = 3;\nint f() { return 1; }",
        "int f() {\n // TODO Auto-generated method stub\n return 1; }",
        "int f() {\n int n = 1;\n // late\n return n; }",
        "class B {\n int f() { return 1; } }",
    ];
    assert_rule(
        "method-comments",
        "// header\nclass A {\n$\npublic static void main(String[] a) {} }",
        &keeping,
        &breaking,
    );
    let finding = broken("method-comments", "class A {\nvoid f() {}\nvoid g() { int x = 1 } }");
    assert_eq!(finding.detail.unwrap(), "f (line 2) and g (line 3)");
}

#[test]
fn printf_must_be_the_librarys_and_be_called() {
    let keeping = [
        "System.out.printf(\"%d\", 1);",
        "System.out.format(\"%d\", 1);",
        "StdOut.printf(\"%d\", 1);",
        "s = String.format(\"%d\", 1);",
        "s = \"%d\".formatted(1);",
        "printf(1); } static void printf(int n) { System.out.printf(\"%d\", n);",
        "System.out.printf(\"%d\", 1)",
    ];
    let breaking = [
        "// System.out.printf(\"%d\", 1);\n",
        "System.out.println(\"printf(\");",
        "printf(1); } static void printf(int n) { System.out.print(n);",
        "} static void unused() { System.out.printf(\"%d\", 1);",
    ];
    assert_rule("printf", "class A { public static void main(String[] a) { $ } }", &keeping, &breaking);
}

#[test]
fn any_second_array_or_collection_counts() {
    let keeping = [
        "int[] b = a; Arrays.sort(b);",
        "// int[] b = new int[5];\n",
        "var s = new StringBuilder();",
        "System.out.printf(\"%d\", new Object[] {1});",
    ];
    let breaking = [
        "boolean[] seen = new boolean[51];",
        "int[] b = {1, 2};",
        "int[] b = a.clone();",
        "int[] b = Arrays.copyOf(a, 50);",
        "var seen = new java.util.HashSet<Integer>();",
        "var seen = new BitSet();",
        "var all = Arrays.stream(a).boxed().collect(Collectors.groupingBy(x -> x));",
    ];
    assert_rule(
        "no-extra-array",
        "class A { void main() { int[] a = new int[50]; $ } }",
        &keeping,
        &breaking,
    );
    let one = ["int[][] t = new int[10][]; t[0] = new int[5];", "int[] a = new Random().ints(50).toArray();"];
    assert_rule("no-extra-array", "class A { void main() { $ } }", &one, &[]);
    let helper = "class A { int[] fresh() { return new int[50]; } void main() { int[] a = fresh(); $ } }";
    assert_rule("no-extra-array", helper, &[""], &["int[] copy = fresh();"]);
}

#[test]
fn any_last_in_first_out_structure_is_a_stack() {
    let keeping = [
        "Stack<Node> s = new Stack<>(); s.push(n);",
        "Stack<Node> s = new Stack<>(); s.add(n); s.pop();",
        "Deque<Node> d = new ArrayDeque<>(); d.addLast(n); d.pollLast();",
        "list.add(n); list.remove(list.size() - 1);",
        "Deque<Node> d = new ArrayDeque<>(); d.push(n); d.poll();",
        "list.add(0, n); list.remove(0);",
        "int top = 0; xs[top++] = x; top--;",
        "cells[depth][0] = x; depth += 1; depth = depth - 1;",
        "top = new Node(x, top); top = top.below;",
        "n.below = this.top; this.top = n; top = top.below;",
    ];
    let breaking = [
        "// a stack: push and pop\n",
        "Stack<Node> unused = new Stack<>(); main();",
        "Deque<Node> stack = new ArrayDeque<>(); stack.add(n); stack.poll();",
        "Deque<Node> stack = new ArrayDeque<>(); stack.add(n); stack.pop();",
        "Deque<Node> stack = new ArrayDeque<>(); stack.push(n); stack.pollLast();",
        "x++; x--; grid[x][y] = 2; main();",
        "queue[tail++] = x; while (head < tail) x = queue[head++];",
    ];
    assert_rule("uses-stack", "import java.util.Stack; class A { void main() { $ } }", &keeping, &breaking);
}

#[test]
fn each_wrong_signature_is_named() {
    let right = "class A { A(int n) {} void put(final int i, java.lang.String s) {}\nstatic int all()[] {} boolean take(int i) {} }";
    assert!(matches!(verdict("signatures", &[("A.java", right)]), Verdict::Right));
    let finding =
        broken("signatures", "class A { A(int n) {}\nvoid put(String s, int i) {} static int[] All() {} }");
    assert_eq!(
        finding.detail.unwrap(),
        "`void put(String, int)` should be `void put(int, String)`; \
         `static int[] All()` should be `static int[] all()`; `boolean take(int)` is missing"
    );
    assert_eq!(finding.location.unwrap().line, 2);
}

#[test]
fn a_package_line_counts_only_in_the_programs_own_files() {
    let files = [
        ("A.java", "class A { B b; }"),
        ("B.java", "\npackage p; class B {}"),
        ("C.java", "package p; class C {}"),
    ];
    let Verdict::Wrong(finding) = verdict("no-package", &files) else { panic!("the rule was kept") };
    assert_eq!(finding.location.unwrap().to_string(), "B.java:2");
    assert!(matches!(
        verdict("no-package", &[("A.java", "// package p;\nclass A {}"), files[2]]),
        Verdict::Right
    ));
}

proptest! {
    #![proptest_config(crate::seeded::cases(96))]

    #[test]
    fn a_finding_points_into_the_file(text in scraps(), comment in "\\PC{0,40}") {
        let text = format!("// {comment}\n{text}");
        for rule in &SHARED {
            if let Verdict::Wrong(finding) = verdict(&rule.id["rule.".len()..], &[("A.java", &text)]) {
                let line = finding.location.unwrap().line as usize;
                prop_assert!((1..=text.split('\n').count()).contains(&line));
            }
        }
    }
}
