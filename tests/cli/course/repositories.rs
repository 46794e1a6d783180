//! Whole semesters in one repository, and other versions of Java.

use super::{graded, grader, main_class, message};
use crate::support::{check_named, not_passed};

const THREE: &str = "program.file = 'Main.java'\ncase = [{ name = 'three', output = '3' }]";

fn printing(value: &str) -> String {
    main_class(&format!("System.out.println({value});"))
}

#[test]
fn the_main_that_uses_the_other_classes_or_lies_in_the_assignments_folder_is_graded() {
    let basket = "class Basket { int count() { return 4; } }";
    let with_basket = grader(&format!("program.others = ['Basket.java']\n{THREE}"), &[]);
    let (three, four) = (printing("3"), printing("new Basket().count()"));
    let result = graded(
        with_basket.path(),
        &[("a/Main.java", &three), ("b/Main.java", &four), ("b/Basket.java", basket)],
    );
    assert_eq!((not_passed(&result), &result["files"][0]), (vec!["g.three"], &"b/Main.java".into()));
    let result = graded(with_basket.path(), &[("b/Main.java", &four)]);
    assert!(message(&result, "g.compiles").starts_with("Basket.java was not handed in"));

    let five = printing("5");
    let files = [
        ("a/Main.java", &*three),
        ("G/src/main/java/Main.java", &five),
        ("G/src/test/java/Main.java", &three),
    ];
    assert_eq!(graded(grader(THREE, &[]).path(), &files)["files"][0], "G/src/main/java/Main.java");
}

#[test]
fn where_nothing_tells_two_mains_apart_running_them_does_or_it_is_review() {
    let grader = grader(THREE, &[]);
    let result = graded(grader.path(), &[("a/Main.java", &printing("1")), ("b/Main.java", &printing("3"))]);
    assert_eq!((not_passed(&result), &result["files"][0]), (vec![], &"b/Main.java".into()));
    let result = graded(grader.path(), &[("a/Main.java", &printing("1")), ("b/Main.java", &printing("2"))]);
    assert_eq!(result["needs_review"], true);
    assert!(message(&result, "g.compiles").contains("a/Main.java, b/Main.java"), "{result:#}");
}

#[test]
fn a_program_for_another_java_is_never_failed_for_it_but_a_real_error_is() {
    let grader = grader(THREE, &[]);
    let outcome = |body: &str| {
        let result = graded(grader.path(), &[("Main.java", &main_class(body))]);
        check_named(&result, "g.compiles")["outcome"].clone()
    };
    assert_eq!(outcome("int _ = 3; System.out.println(_);"), "review");
    // A newer JDK compiles these.
    assert_ne!(outcome("var all = java.util.List.of(3); System.out.println(all.getFirst());"), "fail");
    assert_ne!(
        outcome("record P(int x) {} Object o = new P(3); if (o instanceof P(int x)) System.out.println(x);"),
        "fail"
    );
    assert_eq!(outcome("var all = java.util.List.of(3); System.out.println(all.getFirst() + none);"), "fail");
}
