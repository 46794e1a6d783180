//! Each rule, on code that keeps it in unusual ways and code that only seems to.

use proptest::prelude::*;

use super::{Code, SHARED, Verdict};
use crate::graders::tests::manifest;
use crate::model::Finding;
use crate::source::tests::{scraps, seeded, work};

const PROGRAM: &str = r#"file = "MaxInArray_YI.java"
signatures = ["Box(int size)", "void put(int index, String item)", "static int[] all()", "boolean take(int index)"]"#;

fn verdict(rule: &str, files: &[(&str, &str)]) -> Verdict {
    let judge = SHARED.iter().find(|known| known.id == format!("rule.{rule}")).unwrap().judge;
    judge(&Code::of(&manifest("max-in-array", PROGRAM), &work(files)))
}

fn broken(rule: &str, text: &str) -> Finding {
    match verdict(rule, &[("A.java", text)]) {
        Verdict::Broken(finding) => finding,
        other => panic!("{other:?} for:\n{text}"),
    }
}

/// Puts each sample where `frame` has a `$`, and lists all that are misjudged.
fn assert_rule(rule: &str, frame: &str, keeping: &[&str], breaking: &[&str]) {
    let judged =
        |sample: &&str| (verdict(rule, &[("A.java", &frame.replace('$', sample))]), sample.to_string());
    let kept = keeping.iter().map(judged).filter(|(verdict, _)| !matches!(verdict, Verdict::Kept));
    let broken = breaking.iter().map(judged).filter(|(verdict, _)| !matches!(verdict, Verdict::Broken(_)));
    let wrong: Vec<String> =
        kept.chain(broken).map(|(verdict, sample)| format!("{sample}\n=> {verdict:?}")).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

fn assert_header_field(frame: &str, given: &[&str], absent: &[&str]) {
    assert_rule("header", &format!("/*\n{frame}\n*/\nclass A {{}}"), given, absent);
}

#[test]
fn a_header_may_take_any_form() {
    let keeping = [
        "// Sam Sample, 11/16/2023, Java 17\n// finds the largest value",
        "// Sam Sample - Finds the largest of 100 values - Nov 16 2023 - JDK 21",
        "/* Written by Sam Sample on 16 November 2023 in Java 17. It finds the largest value. */",
        "/** Finds the largest value.\n @author sam\n @since 2023-11-16\n @version Java SE 8 */\nimport java.util.*;",
        "package a;\n/* Author:\n Sam\n Purpose:\n maximum\n Date:\n 11/16\n Language version:\n 17 */",
        "/*****\n * NAME    : Sam Sample   DATE : 3.4.24 *\n * JAVA    : 17.0.2 *\n * ABOUT   : the biggest number *\n *****/",
        "// Author: Sam Description: finds the largest value Date: 11/16/2023 Version: Java 17",
        "// 张三\n// 找出数组中的最大值\n// 2023年11月16日\n// JDK1.8",
        "// Sam Sample 11/16/23 Java 17 prints the largest of the values",
    ];
    let breaking = [
        "",
        "// TODO",
        "/** Write a description of class A here.\n @author (your name)\n @version (a version number or a date) */",
        "class B {\n// Sam Sample, 11/16/2023, Java 17\n// finds the largest value\n}",
        "/* Author:\n Description:\n Date:\n Java version: */",
    ];
    assert_rule(
        "header",
        "$\nclass A {}\n// Sam Sample, 11/16/2023, Java 17, finds the largest value",
        &keeping,
        &breaking,
    );
}

#[test]
fn a_header_needs_an_author() {
    assert_header_field(
        "$\nFinds the largest of 100 random values.\n11/16/2023\nJava 17",
        &[
            "Sam",
            "sam sample",
            "S. Sample",
            "Sam van der Sample",
            "By Sam",
            "Max Sample",
            "April Sample",
            "Student Five",
            "Sam Sample, Period 3",
            "Name: Max",
            "Author - José Núñez",
            "Sam Sample (sam@example.org)",
        ],
        &[
            "",
            "Author:",
            "Author: <your name>",
            "AP Computer Science A",
            "Mrs. Sample",
            "Teacher: Sam Sample",
            "Max In Array",
            "MaxInArray_AB.java",
            "Program name: MaxInArray",
            "Homework 7",
            "Uses loops, arrays, methods",
            "Fills an array with numbers and then looks through it for its\nbiggest entry",
            "Java 17 (Temurin)",
        ],
    );
}

#[test]
fn a_header_needs_a_description() {
    assert_header_field(
        "Sam Sample\n$\n11/16/2023\nJava 17",
        &[
            "Description: maximum",
            "finds the maximum",
            "Finds The Largest Value",
            "Assignment: find the largest value",
            "Largest of 100 random numbers",
        ],
        &[
            "",
            "Description:",
            "Description: TODO",
            "MaxInArray_AB.java",
            "AP Computer Science A, Period 3",
            "Course: Object-Oriented Design",
            "Max In Array",
            "sam@example.org",
        ],
    );
}

#[test]
fn a_header_needs_a_date() {
    assert_header_field(
        "Sam Sample\nFinds the largest of 100 values, 1-1000.\n$\nJava 17.0.12",
        &[
            "11-16-23",
            "2023/11/16",
            "16.11.2023",
            "Nov. 16th, 2023",
            "16th of November",
            "November 2023",
            "16-Nov-23",
            "Date: Fall 2023",
            "11/16",
            "Thu Nov 16 10:00:00 2023",
            "16 de noviembre de 2023",
        ],
        &["", "Date:", "Date: TBD", "Period 3", "You may run it twice"],
    );
}

#[test]
fn a_header_needs_a_language_version() {
    assert_header_field(
        "Sam Sample\nFinds the largest of 100 values.\n11/16/2023\n$",
        &[
            "Java 17",
            "java17",
            "JDK 1.8.0_292",
            "Java version: 21",
            "Language: Java (OpenJDK 17.0.2)",
            "JavaSE-17",
            "Version: 17",
            "Java SE Development Kit 21",
            "Python 3.8",
            "Compiled with javac 11",
        ],
        &[
            "",
            "Language: Java",
            "@version 1.0",
            "Java 11/16/2023",
            "MaxInArray.java 17",
            "Version 2",
            "Intro to Java 101",
        ],
    );
}

#[test]
fn an_incomplete_header_names_what_it_lacks() {
    let finding = broken("header", "\n// Sam Sample\n// finds the largest value\nclass A {}");
    assert_eq!(finding.message(), "the header is incomplete: it gives no date or language version");
    assert_eq!(finding.location.unwrap().line, 2);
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
        "// end the game\nvoid f() {}",
        "A() {}\nRunnable r = new Runnable() { public void run() {} };",
    ];
    let breaking = [
        "int f() { return 1; }",
        "int n; // the count\nint f() { return 1; }",
        "// adds\nint g() {\n return 1;\n} // done adding\nint f() { return 1; }",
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
        "x++; x--; grid[x][y] = 2; main();",
        "queue[tail++] = x; while (head < tail) x = queue[head++];",
    ];
    assert_rule("uses-stack", "import java.util.Stack; class A { void main() { $ } }", &keeping, &breaking);
}

#[test]
fn each_wrong_signature_is_named() {
    let right = "class A { A(int n) {} void put(final int i, java.lang.String s) {}\nstatic int all()[] {} boolean take(int i) {} }";
    assert!(matches!(verdict("signatures", &[("A.java", right)]), Verdict::Kept));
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
    let Verdict::Broken(finding) = verdict("no-package", &files) else { panic!("the rule was kept") };
    assert_eq!(finding.location.unwrap().to_string(), "B.java:2");
    assert!(matches!(
        verdict("no-package", &[("A.java", "// package p;\nclass A {}"), files[2]]),
        Verdict::Kept
    ));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_finding_points_into_the_file(text in scraps(), comment in "\\PC{0,40}") {
        let text = format!("// {comment}\n{text}");
        for rule in &SHARED {
            if let Verdict::Broken(finding) = verdict(&rule.id["rule.".len()..], &[("A.java", &text)]) {
                let line = finding.location.unwrap().line as usize;
                prop_assert!((1..=text.split('\n').count()).contains(&line));
            }
        }
    }
}
