//! Students' own tests, graded by the mutants that they catch.

use super::{class_results, message, run};
use crate::support::{folder, not_passed};

fn tests(imports: &str, checks: &[&str]) -> String {
    let methods = checks
        .iter()
        .enumerate()
        .map(|(at, check)| format!("@Test public void t{at}() {{ assertTrue({check}); }}\n"));
    format!("{imports}\npublic class SignTest {{\n{}}}", methods.collect::<String>())
}

#[test]
fn only_tests_that_pass_on_the_solution_can_catch_a_mutant() {
    let four = "import org.junit.Test; import static org.junit.Assert.*;";
    let five = "import org.junit.jupiter.api.Test; import static org.junit.jupiter.api.Assertions.*;";
    let thorough =
        ["Sign.isPositive(1)", "!Sign.isPositive(0)", "!Sign.isPositive(-1)", "Sign.twice(3) == 6"];
    let home = folder(&[
        (
            "Sign.java",
            "public class Sign { static boolean isPositive(int n) { return n > 0; } static int twice(int n) { return n + n; } }",
        ),
        ("SignTest.java", &tests(four, &thorough)),
        ("class/five/SignTest.java", &tests(five, &thorough)),
        ("class/half/SignTest.java", &tests(four, &thorough[3..])),
        ("class/failing/SignTest.java", &tests(four, &["false"])),
    ]);
    run(home.path(), "new g --solution Sign.java --junit SignTest.java --mutants 2").success();
    let results = class_results(home.path());
    assert_eq!(not_passed(&results["five"]), [""; 0]);
    assert_eq!(not_passed(&results["half"]), ["g.isPositive"]);
    assert!(!message(&results["half"], "g.isPositive").contains("=>"));
    assert_eq!(not_passed(&results["failing"]), ["g.tests-pass", "g.isPositive", "g.twice"]);
}
