//! `new --from`.

use predicates::str::contains;

use super::{class_results, graded, main_class, run};
use crate::support::{check_named, folder, not_passed};

#[test]
fn a_kattis_package_keeps_its_tolerance_and_its_secrets() {
    let thirds = main_class("System.out.println(new java.util.Scanner(System.in).nextInt() / 3.0);");
    let home = folder(&[
        ("p/problem.yaml", "name: Thirds\nvalidator_flags: float_tolerance 1e-2\n"),
        ("p/data/sample/1.in", "3\n"),
        ("p/data/sample/1.ans", "1\n"),
        ("p/data/secret/large/1.in", "4171\n"),
        ("p/data/secret/large/1.ans", "1390.333\n"),
        ("p/data/secret/small.in", "1\n"),
        ("p/data/secret/small.ans", "0.333\n"),
        ("p/submissions/accepted/Thirds.java", &thirds.replace("Main", "Thirds")),
        ("class/python/main.py", "print(round(int(input()) / 3, 3))"),
        ("class/whole/Main.java", &thirds.replace("3.0", "3")),
    ]);
    run(home.path(), "new g --from p").success();
    let results = class_results(home.path());
    assert_eq!(not_passed(&results["python"]), [""; 0]);
    assert_eq!(not_passed(&results["whole"]), ["g.secret-small"]);
    run(home.path(), "export g --out copy").success();
    let copied = walkdir::WalkDir::new(home.path().join("copy")).into_iter().flatten();
    assert!(
        copied
            .filter_map(|file| std::fs::read_to_string(file.path()).ok())
            .all(|text| !text.contains("4171"))
    );
}

#[test]
fn a_kattis_validator_may_be_a_python_package_and_the_package_needs_no_solution() {
    let home = folder(&[
        ("p/problem.yaml", "validation: custom\n"),
        ("p/data/secret/1.in", "3\n"),
        ("p/data/secret/1.ans", "2\n"),
        ("p/output_validators/even/__init__.py", ""),
        ("p/output_validators/even/__main__.py", "import sys\nsys.exit(43 if int(input()) % 2 else 42)"),
        ("class/even/main.py", "print(8)"),
        ("class/odd/main.py", "print(7)"),
    ]);
    run(home.path(), "new g --from p").success();
    let results = class_results(home.path());
    assert_eq!((not_passed(&results["even"]), not_passed(&results["odd"])), (vec![], vec!["g.secret-1"]));
    run(home.path(), "new h --from class").code(2).stderr(contains("is no Kattis problem package"));
}

#[test]
fn an_interactive_kattis_problem_talks_with_its_validator() {
    let validator = "import sys\nn = int(open(sys.argv[1]).read())\nprint(n, flush=True)\nsys.exit(42 if int(input()) == 2 * n else 43)";
    let home = folder(&[
        ("p/problem.yaml", "validation: custom interactive\n"),
        ("p/data/secret/1.in", "3\n"),
        ("p/data/secret/1.ans", ""),
        ("p/output_validators/twice.py", validator),
        ("p/submissions/accepted/twice.py", "print(2 * int(input()))"),
        ("class/square/main.py", "print(int(input()) ** 2)"),
    ]);
    run(home.path(), "new g --from p").success().stdout(contains("The solution passes"));
    assert_eq!(not_passed(&class_results(home.path())["square"]), ["g.secret-1"]);
}

#[test]
fn classrooms_steps_keep_their_points_whether_they_run_a_program_or_junit() {
    let steps = r#"{"tests": [
        {"name": "Doubles", "setup": "", "run": "javac Main.java && java Main", "input": "4", "output": "8", "comparison": "included", "points": 3},
        {"name": "Unit", "run": "mvn -q test -Dtest=MainTest", "input": "", "output": "", "comparison": "included", "points": 5},
        {"name": "Style", "run": "make lint", "points": null}]}"#;
    let main = "public class Main { static int twice(int n) { return 2 * n; }
        public static void main(String[] args) { System.out.println(\"It is \" + twice(new java.util.Scanner(System.in).nextInt())); } }";
    let test = "import org.junit.*; public class MainTest {
        @Test public void two() { Assert.assertEquals(4, Main.twice(2)); } @Test public void one() { Assert.assertEquals(2, Main.twice(1)); } }";
    let home = folder(&[
        ("r/.github/classroom/autograding.json", steps),
        ("r/src/main/java/Main.java", main),
        ("r/src/test/java/MainTest.java", test),
    ]);
    run(home.path(), "new g --from r/.github/classroom/autograding.json")
        .success()
        .stderr(contains("left out `Style`"));
    let result = graded(&home.path().join("g"), &[("Main.java", &main.replace("2 * n", "n * n"))]);
    assert_eq!((&result["score"], &result["max_score"]), (&2.5.into(), &8.0.into()), "{result:#}");
}

#[test]
fn an_exercism_exercise_runs_its_disabled_tests_on_assertj_with_hundreds_of_threads() {
    let test = r#"import static org.assertj.core.api.Assertions.*; import org.junit.jupiter.api.*;
        public class AccountTest {
            @Test @DisplayName("starts empty") public void empty() { assertThat(new Account().balance()).isZero(); }
            @Disabled("Remove to run test") @Test public void refuses() {
                assertThatExceptionOfType(Refused.class).isThrownBy(() -> new Account().add(0)).withMessage("nothing");
            }
            @Disabled("Remove to run test") @Test public void shared() throws Exception {
                Account account = new Account();
                Thread[] threads = new Thread[300];
                for (int i = 0; i < threads.length; i++) {
                    threads[i] = new Thread(() -> {
                        try { account.add(5); Thread.sleep(new java.util.Random().nextInt(10)); account.add(-5); }
                        catch (InterruptedException stopped) { return; }
                    });
                    threads[i].start();
                }
                for (Thread thread : threads) thread.join();
                assertThat(account.balance()).isZero();
            }
        }"#;
    let account = "class Account { int total; synchronized int balance() { return total; }
        synchronized void add(int n) { if (n == 0) throw new Refused(\"nothing\"); total += n; } }";
    let home = folder(&[
        ("e/build.gradle", "dependencies {\n testImplementation \"org.assertj:assertj-core:3.25.1\"\n}"),
        ("e/.meta/config.json", r#"{"files": {"editor": ["src/main/java/Refused.java"]}}"#),
        ("e/.meta/src/reference/java/Account.java", account),
        ("e/src/main/java/Account.java", "class Account {}"),
        (
            "e/src/main/java/Refused.java",
            "class Refused extends RuntimeException { Refused(String why) { super(why); } }",
        ),
        ("e/src/test/java/AccountTest.java", test),
    ]);
    run(home.path(), "new g --from e").success();
    let result = graded(&home.path().join("g"), &[("Account.java", &account.replace("n == 0", "n == 1"))]);
    assert_eq!(not_passed(&result), ["g.refuses"], "{result:#}");
    assert_eq!(check_named(&result, "g.empty")["title"], "starts empty");
}

#[test]
fn tests_among_the_other_source_are_taken_with_their_helpers_and_a_slow_answer_gets_more_steps() {
    let calc = "package school; public class Calc extends Base { public int neg(int a) { return -a; } }";
    let test = "package school.tests; import school.*; public class CalcTest {
        @org.junit.Test public void negates() { org.junit.Assert.assertEquals(new Model().neg(2), new Calc().neg(2)); } }";
    let home = folder(&[
        ("e/solution/Calc.java", calc),
        (
            "e/src/main/java/school/Base.java",
            "package school; public abstract class Base { public abstract int neg(int a); }",
        ),
        ("e/src/main/java/school/Model.java", &calc.replace("Calc", "Model")),
        ("e/src/main/java/school/tests/CalcTest.java", test),
        (
            "class/slow/Calc.java",
            &calc.replace("return", "for (int i = 0; i < 150_000_000; i++) a ^= 0; return"),
        ),
        ("class/wrong/Calc.java", &calc.replace("-a", "a")),
    ]);
    run(home.path(), "new g --from e").success();
    let results = class_results(home.path());
    assert_eq!((not_passed(&results["slow"]), not_passed(&results["wrong"])), (vec![], vec!["g.negates"]));
}
