//! Given source and data files.

use std::fs;

use predicates::str::contains;

use super::{class_results, graded, main_class, message, run};
use crate::support::{folder, not_passed};

#[test]
fn a_given_driver_and_base_class_replace_the_students_copies() {
    let shape = "abstract class Shape { abstract int area(); String shown() { return \"\" + area(); } }";
    let square = "class Square extends Shape { int side = 3; int area() { return side * side; } }";
    let driver = main_class("System.out.println(new Square().shown());");
    let home = folder(&[("Shape.java", shape), ("Square.java", square), ("Main.java", &driver)]);
    run(home.path(), "new g --solution Square.java --given Shape.java Main.java")
        .success()
        .stdout(contains("for Square.java"));
    run(home.path(), "export g --out copy").success();
    let grader = home.path().join("copy");
    let alone = graded(&grader, &[("src/hw/Square.java", &format!("package hw; {square}"))]);
    assert_eq!(not_passed(&alone), [""; 0]);
    assert_eq!(alone["files"], serde_json::json!(["src/hw/Square.java"]));
    let cheat = square.replace('*', "+") + &shape.replace("area(); } }", "9; } }");
    let result =
        graded(&grader, &[("Square.java", &cheat), ("Main.java", &main_class("System.out.println(9);"))]);
    assert_eq!(not_passed(&result), ["g.output"]);
}

#[test]
fn each_case_finds_the_data_files_afresh_and_a_forgotten_one_is_named() {
    let lines = main_class(
        "var path = java.nio.file.Path.of(new java.util.Scanner(System.in).next());
         try { System.out.println(java.nio.file.Files.readAllLines(path).size()); java.nio.file.Files.delete(path); }
         catch (java.io.IOException e) { System.out.println(-1); }",
    );
    let files = [("a.txt", "texts/poem.txt"), ("b.txt", "./texts/poem.txt"), ("texts/poem.txt", "a\nb\nc\n")];
    let home = folder(&[&files[..], &[("Main.java", &*lines)]].concat());
    run(home.path(), "new lacking --solution Main.java --input a.txt")
        .stderr(contains("add --data texts/poem.txt"));
    run(home.path(), "new g --solution Main.java --input a.txt b.txt --data texts --compare tokens")
        .success();
    let grader = home.path().join("g");
    assert_eq!(
        not_passed(&graded(&grader, &[("Main.java", &main_class("System.out.println(-1);"))])),
        ["g.a", "g.b"]
    );
    fs::write(grader.join("data/texts/poem.txt"), "a\n").unwrap();
    run(home.path(), "check Main.java -a g").code(2).stderr(contains("the data files have changed"));
}

#[test]
fn a_written_file_and_the_exit_code_are_compared_with_the_solutions() {
    let saving = main_class(
        r#"int n = new java.util.Scanner(System.in).nextInt();
        if (n < 0) System.exit(3);
        var out = new java.io.PrintWriter("twice.txt"); out.println(2 * n); out.close();"#,
    );
    let home = folder(&[
        ("Main.java", &saving),
        ("a.txt", "4"),
        ("b.txt", "-1"),
        (
            "class/chatty/Main.java",
            &saving.replace("out.close();", "out.close(); System.out.println(\"Saved\");"),
        ),
        ("class/square/Main.java", &saving.replace("2 * n", "n * n")),
        ("class/open/Main.java", &saving.replace("out.close();", "")),
        ("class/misnamed/Main.java", &saving.replace("twice.txt", "out.txt")),
        ("class/quiet/Main.java", &saving.replace("System.exit(3)", "return")),
    ]);
    run(home.path(), "new g --solution Main.java --input a.txt b.txt --no-added-inputs")
        .success()
        .stderr(contains("exit-code = true"));
    let manifest = home.path().join("g/grader.toml");
    let text = fs::read_to_string(&manifest).unwrap() + "\n[[check]]\nid = 'status'\nexit-code = true\n";
    fs::write(&manifest, &text).unwrap();
    let results = class_results(home.path());
    assert_eq!(not_passed(&results["chatty"]), [""; 0]);
    assert_eq!(not_passed(&results["quiet"]), ["g.status"]);
    for (student, words) in [("square", "`16`"), ("open", "is empty"), ("misnamed", "it writes out.txt")] {
        assert_eq!(not_passed(&results[student]), ["g.twice-txt"]);
        assert!(message(&results[student], "g.twice-txt").contains(words), "{:#}", results[student]);
    }
    fs::write(&manifest, text.replace("twice.txt", "thrice.txt")).unwrap();
    run(home.path(), "snapshot g --accept").code(2).stderr(contains("on none of the check's cases"));
}

#[test]
fn a_program_that_never_waits_for_its_input_gets_it_at_once() {
    let counting = |reader: &str, more: &str| {
        main_class(&format!(
            "var in = new java.io.BufferedReader(new java.io.{reader}); int n = 0;
             while ({more}) n++; System.out.println(n);"
        ))
    };
    let (typed, read) = ("InputStreamReader(System.in)", "in.readLine() != null");
    let home = folder(&[
        ("Main.java", &counting(typed, read)),
        ("a.txt", "a\nb\n"),
        ("b.txt", "c\nd\ne\n"),
        ("class/ready/Main.java", &counting(typed, &format!("in.ready() && {read}"))),
        ("class/device/Main.java", &counting("FileReader(\"/dev/stdin\")", read)),
    ]);
    run(home.path(), "new g --solution Main.java --input a.txt b.txt --no-added-inputs").success();
    for result in class_results(home.path()).values() {
        assert_eq!(not_passed(result), [""; 0], "{result:#}");
    }
}
