//! The rules that a course writes for itself.

use predicates::str::contains;

use super::{graded, grader, main_class, message, run};
use crate::support::check_named;

const STYLE: &str = r#"<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker"><module name="TreeWalker"><module name="NeedBraces"/></module></module>"#;

#[test]
fn a_course_requires_and_forbids_constructs_and_runs_its_own_checkstyle() {
    let manifest = "program.file = 'Main.java'\ncase = [{ name = 'six', output = '6' }]
        check = [{ id = 'recurses', requires = ['recursion'], forbids = ['loop'] }, { id = 'style', checkstyle = 'style.xml' }]";
    let grader = grader(manifest, &[("style.xml", STYLE)]);
    let recursive = main_class(
        "System.out.println(sum(3)); } static int sum(int n) { return n == 0 ? 0 : n + sum(n - 1);",
    );
    let result = graded(grader.path(), &[("Main.java", &recursive)]);
    assert_eq!((&result["score"], &result["needs_review"]), (&3.0.into(), &false.into()), "{result:#}");
    let looping = main_class("int sum = 0;\nfor (int n = 1; n < 4; n++) sum += n;\nSystem.out.println(sum);");
    let result = graded(grader.path(), &[("Main.java", &looping)]);
    assert_eq!(
        (&result["score"], &check_named(&result, "g.recurses")["kind"]),
        (&1.0.into(), &"rule".into())
    );
    assert!(message(&result, "g.style").contains("1 violation"), "{result:#}");

    let misspelt = super::grader(&manifest.replace("'loop'", "'lop'"), &[("style.xml", STYLE)]);
    run(misspelt.path(), "show .").code(2).stderr(contains("`loop`"));
}
