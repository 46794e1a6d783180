//! A course's JUnit tests, as JUnit itself finds and runs them.

use std::fs;

use predicates::str::contains;

use super::{graded, grader, message, run};
use crate::support::{check_named, folder, not_passed};

const CALC: &str = "public class Calc { public static int neg(int a) { return -a; } }";
const WRONG: &str = "public class Calc { public static int neg(int a) { return a; } }";

#[test]
fn junit_finds_inherited_and_composed_tests_and_disabled_ones_are_named() {
    let test = r#"import static org.junit.jupiter.api.Assertions.*;
        import org.junit.jupiter.api.*;
        interface Negates { @Test default void inherited() { assertEquals(-1, Calc.neg(1)); } }
        @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME) @Test @interface Marked {}
        abstract class Base { @Nested class Inner { @Test void within() { assertEquals(-5, Calc.neg(5)); } } }
        class CalcTest extends Base implements Negates {
            static final String WHAT = "zero";
            @Test @DisplayName("keeps " + WHAT) void zero() { assertEquals(0, Calc.neg(0)); }
            @Marked void composed() { assertEquals(-2, Calc.neg(2)); }
            @Test @Disabled("later") void off() { assertEquals(3, Calc.neg(-3)); }
            @Test private void unseen() { fail(); }
        }"#;
    let home = folder(&[("Calc.java", CALC), ("CalcTest.java", test)]);
    run(home.path(), "new g --solution Calc.java --junit CalcTest.java")
        .success()
        .stderr(contains("left out as disabled, 1 of 5 tests: CalcTest.off"))
        .stderr(contains("CalcTest.unseen"));
    let manifest = home.path().join("g/grader.toml");
    let text = fs::read_to_string(&manifest).unwrap();
    fs::write(manifest, text.replace("[junit]", "[junit]\nrun-disabled = true")).unwrap();
    let result = graded(&home.path().join("g"), &[("Calc.java", WRONG)]);
    assert_eq!(not_passed(&result), ["g.composed", "g.inherited", "g.CalcTest-Inner-within", "g.off"]);
    assert_eq!(check_named(&result, "g.zero")["title"], "keeps zero");
}

#[test]
fn a_gradescope_suite_keeps_its_packages_points_and_hidden_tests() {
    let annotation = r#"package school.grading;
        @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME)
        public @interface GradedTest {
            String name() default "Unnamed"; double max_score() default 1.5; String visibility() default "visible";
        }"#;
    let base = "package school.calc; public abstract class Base { public int one() { return 1; } }";
    let calc = "package school.calc; public class Calc extends Base { public int neg(int a) { return -a; } }";
    let test = r#"package school.calc.tests;
        import static org.junit.Assert.*; import org.junit.*; import school.grading.GradedTest; import school.calc.Calc;
        @FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING)
        public class CalcTest {
            static int kept;
            @Test @GradedTest(name = "Keeping", max_score = 8) public void a() { kept = new Calc().one(); }
            @Test @GradedTest public void b() { assertEquals(-1, new Calc().neg(kept)); }
            @Test @GradedTest(max_score = 2, visibility = "after_published")
            public void c() { assertEquals(-417, new Calc().neg(417)); }
        }"#;
    let all = "package school.calc.tests; import org.junit.runners.Suite;
        @org.junit.runner.RunWith(Suite.class) @Suite.SuiteClasses(CalcTest.class) public class All {}";
    let home = folder(&[
        ("Calc.java", calc),
        ("t/Base.java", base),
        ("t/GradedTest.java", annotation),
        ("t/CalcTest.java", test),
        ("t/All.java", all),
    ]);
    run(home.path(), "new g --solution Calc.java --junit t").success().stdout(contains("11.5 points"));
    run(home.path(), "export g --out copy").success();
    assert!(!fs::read_to_string(home.path().join("copy/tests/CalcTest.java")).unwrap().contains("417"));
    let result =
        graded(&home.path().join("copy"), &[("Calc.java", &calc.replace("package school.calc;", ""))]);
    assert_eq!(result["score"], 9.5, "{result:#}");
    assert_eq!(check_named(&result, "g.a")["title"], "Keeping");
}

#[test]
fn a_students_class_may_be_named_like_a_helper_or_an_import_of_the_tests() {
    let test = "import org.junit.*; import java.util.*; import java.io.File;
        public class CalcTest { @Test public void negates() {
            List<File> files = List.of(new File(\"a\"));
            Assert.assertEquals(Util.expected(files.size()), Calc.neg(1));
        } }";
    let grader = grader(
        "program.file = 'Calc.java'\njunit.files = ['CalcTest.java', 'Util.java']",
        &[("CalcTest.java", test), ("Util.java", "class Util { static int expected(int a) { return -a; } }")],
    );
    let student = "public class Calc { static int neg(int a) { return Util.less(new Test().zero, a); } }
        class Util { static int less(int a, int b) { return a - b; } }
        class Test { int zero; } class List {} class File {}";
    assert_eq!(not_passed(&graded(grader.path(), &[("Calc.java", student)])), [""; 0]);
}

#[test]
fn tests_read_data_resources_and_the_students_source() {
    let test = r#"import static org.junit.Assert.*; import java.nio.file.*; import org.junit.Test;
        public class T {
            @Test public void file() throws Exception { assertEquals("4", Files.readString(Path.of("n.txt"))); }
            @Test public void resource() throws Exception { assertEquals('4', T.class.getResourceAsStream("/n.txt").read()); }
            @Test public void source() throws Exception {
                assertTrue(Files.readString(Path.of("src", "main", "java", "Calc.java")).contains("-a"));
            }
        }"#;
    let manifest = "program = { file = 'Calc.java', data = 'data' }\njunit.files = ['T.java']";
    let grader = grader(manifest, &[("T.java", test), ("data/n.txt", "4")]);
    assert_eq!(not_passed(&graded(grader.path(), &[("Calc.java", WRONG)])), ["g.source"]);
    assert_eq!(not_passed(&graded(grader.path(), &[("Calc.java", CALC)])), [""; 0]);
}

#[test]
fn a_class_that_was_not_handed_in_is_named_and_costs_only_its_tests() {
    let test = "public class T {
        Cat cat = new Cat();
        @org.junit.Test public void purrs() { cat.purr(); }
        @org.junit.Test public void barks() { new Dog().bark(); }
    }";
    let manifest = "program = { file = 'Cat.java', others = ['Dog.java'] }\njunit.files = ['T.java']";
    let grader = grader(manifest, &[("T.java", test)]);
    let result = graded(grader.path(), &[("Dog.java", "public class Dog { void bark() {} }")]);
    assert_eq!(not_passed(&result), ["g.purrs"]);
    assert_eq!(message(&result, "g.purrs"), "Cat.java was not handed in");
}

#[test]
fn a_syntax_error_in_a_second_file_is_named_as_that() {
    let test = "public class T { @org.junit.Test public void a() { new Cat(); }
        @org.junit.Test public void b() { new Dog(); } }";
    let manifest = "program = { file = 'Cat.java', others = ['Dog.java'] }\njunit.files = ['T.java']";
    let grader = grader(manifest, &[("T.java", test)]);
    let result = graded(
        grader.path(),
        &[("Cat.java", "class Cat { void purr() {} }"), ("Dog.java", "class Dog { int age }")],
    );
    assert_eq!(not_passed(&result), ["g.compiles", "g.b"]);
    assert!(message(&result, "g.compiles").contains("';' expected"), "{result:#}");
}
