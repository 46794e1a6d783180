//! A TA's JUnit tests. JUnit 4's plain cases are in the example `queue`.

use predicates::str::contains;

use super::{graded, run};
use crate::support::{check, check_named, folder, not_passed};

const CALC: &str = "public class Calc {
    static int twice(int x) { return 2 * x; }
    static int square(int x) { return x * x; }
    static int negate(int x) { return -x; }
    static long count(int n) { long sum = 0; for (int i = 0; i < n; i++) sum++; return sum; }
    static void greet() { System.out.print(\"hi\"); }
}";

const FIVE: &str = "package course;
import static org.junit.jupiter.api.Assertions.*;
import static course.Calc.twice;
import java.io.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
class CalcTest {
    int viaHelper(int x) { return Calc.square(x); }
    @ParameterizedTest @CsvSource({\"0, 0\", \"3, 6\"})
    void doubles(int x, int expected) { assertEquals(expected, twice(x)); }
    @Test void squares() { assertThrows(Throwable.class, () -> assertEquals(8, viaHelper(3))); }
    @Test @Disabled void off() { fail(); }
    @Test void negates() { assertTimeoutPreemptively(java.time.Duration.ofSeconds(60), () -> assertEquals(-1, Calc.negate(1))); }
    @Test void counts() { assertEquals(30_000_000, Calc.count(30_000_000)); }
    @Nested class Printing {
        @Test void greets() {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            System.setOut(new PrintStream(out));
            Calc.greet();
            assertEquals(\"hi\", out.toString());
        }
    }
}";

#[test]
fn each_junit_5_test_fails_alone() {
    let home = folder(&[("Calc.java", &format!("package course; {CALC}")), ("CalcTest.java", FIVE)]);
    run(home.path(), "new calc --solution Calc.java --junit CalcTest.java")
        .success()
        .stdout(contains("5 points"));
    let student =
        CALC.replace("2 * x", "x * x").replace("square", "squared").replace("return -x;", "while (true) {}");
    let result = graded(&home.path().join("calc"), "Calc.java", &student);
    assert_eq!(not_passed(&result), ["calc.doubles", "calc.squares", "calc.negates"]);
    let message = |id| check_named(&result, id)["message"].as_str().unwrap();
    assert!(message("calc.doubles").contains("expected: <6> but was: <9>"));
    assert!(message("calc.squares").contains("square(int)"));
    assert!(message("calc.negates").contains("does not finish"));
    // One for each test, and a second try with wider limits for the one that hangs.
    assert_eq!(result["runs"], 6);
}

#[test]
fn junit_4_runs_inherited_parameterized_and_old_style_tests_on_several_classes() {
    let base = "import org.junit.*;
        public abstract class Base { @Test(timeout = 60000) public void twice() { Assert.assertEquals(4, Calc.twice(2)); } }";
    let test = "import org.junit.*; import org.junit.runner.*; import org.junit.runners.*;
        @RunWith(Parameterized.class)
        public class CalcTest extends Base {
            @Parameterized.Parameter public int x;
            @Parameterized.Parameters public static Object[] values() { return new Object[] {0, 5}; }
            @Test public void negate() { Assert.assertEquals(-x, Calc.negate(x)); }
        }";
    let old = "public class DieTest extends junit.framework.TestCase {
            Die die = new Die();
            public void testRoll() { assertTrue(die.roll() <= 6); }
        }";
    let die = "public class Die { int roll() { return 1 + new java.util.Random().nextInt(6); } }";
    let home = folder(&[
        ("s/Calc.java", CALC),
        ("s/Die.java", die),
        ("t/Base.java", base),
        ("t/CalcTest.java", test),
        ("t/DieTest.java", old),
    ]);
    run(home.path(), "new g --solution s --junit t").success().stdout(contains("3 points"));
    let grader = home.path().join("g");
    let renamed = CALC.replace("class Calc", "class Calc_AB").replace("-x", "x");
    assert_eq!(not_passed(&graded(&grader, "Calc_AB.java", &renamed)), ["g.negate", "g.testRoll"]);
    let broken = folder(&[("Calc.java", CALC), ("Die.java", "public class Die { int roll() { return } }")]);
    let result = check(broken.path(), grader.to_str().unwrap(), &[]);
    assert_eq!(not_passed(&result), ["g.compiles", "g.testRoll"]);
    assert_eq!(check_named(&result, "g.testRoll")["finding"]["cause"], "Die.java does not compile");
}

#[test]
fn a_grader_can_bring_its_own_jars_and_its_solution_must_pass() {
    let test = "public class T { @org.junit.Test public void twice() { org.junit.Assert.assertEquals(4, Calc.twice(2)); } }";
    let home = folder(&[("Calc.java", CALC), ("T.java", test), ("bad/T.java", &test.replace("(4,", "(5,"))]);
    // This jar names others in its manifest.
    let jars = "--jar /usr/share/java/junit-platform-console-standalone.jar";
    run(home.path(), &format!("new g --solution Calc.java --junit bad {jars}"))
        .code(2)
        .stderr(contains("g.twice"));
    run(home.path(), &format!("new g --solution Calc.java --junit T.java {jars}")).success();
    run(home.path(), "export g --out copy").success();
    assert!(home.path().join("copy/lib/junit-platform-console-standalone.jar").is_file());
    run(home.path(), "check Calc.java -a copy").success();
}

#[test]
fn files_that_only_the_tests_use_are_reported_and_held_to_the_rules() {
    let manifest = "format = 1\nid = 'g'\nprogram = { file = 'Calc.java', others = ['Die.java'] }\n\
        junit.files = ['T.java']\ncheck = [{ id = 'rule.printf' }, { id = 'rule.no-package' }]";
    let test = "public class T { @org.junit.Test public void shows() { Calc.twice(Die.show()); } }";
    let die = "public class Die { static int show() { System.out.printf(\"%d\", 6); return 6; } }";
    let grader = folder(&[("grader.toml", manifest), ("T.java", test)]);
    let result = |heading: &str| {
        let student = folder(&[("Calc.java", CALC), ("Die.java", &format!("{heading}{die}"))]);
        check(student.path(), grader.path().to_str().unwrap(), &[])
    };
    let right = result("");
    assert_eq!(right["files"], serde_json::json!(["Calc.java", "Die.java"]));
    assert_eq!(right["score"], right["max_score"], "{right:#}");
    assert_eq!(check_named(&result("package dice; "), "rule.no-package")["outcome"], "fail");
}

#[test]
fn a_students_own_class_may_have_the_name_of_a_test() {
    let manifest = "format = 1\nid = 'g'\nprogram.file = 'Calc.java'\njunit.files = ['CalcTest.java']";
    let test = "public class CalcTest {
        @org.junit.Test public void twice() { org.junit.Assert.assertEquals(4, Calc.twice(2)); }
    }";
    let grader = folder(&[("grader.toml", manifest), ("CalcTest.java", test)]);
    let student =
        format!("{CALC}\nclass CalcTest {{ public static void main(String[] a) {{ Calc.greet(); }} }}");
    assert_eq!(not_passed(&graded(grader.path(), "Calc.java", &student)), [""; 0]);
}
