//! A course's jars, and Princeton's library.

use super::{class_results, graded, grader, main_class, run, write_jar};
use crate::support::{folder, not_passed};

/// Swaps the streams once, and finds classes through the system loader or loads them again, as courses' test libraries do.
const KIT: &str = r#"package kit;
    import java.io.*; import org.junit.runner.Description; import org.junit.runners.model.Statement;
    public class Kit implements org.junit.rules.TestRule {
        private static final ByteArrayOutputStream SCREEN = new ByteArrayOutputStream();
        private static boolean swapped;
        public Statement apply(Statement test, Description name) {
            if (!swapped) System.setOut(new PrintStream(SCREEN, true));
            swapped = true;
            SCREEN.reset();
            return test;
        }
        public String run(Class<?> program, String input) throws Exception {
            System.setIn(new ByteArrayInputStream(input.getBytes()));
            program.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
            return SCREEN.toString().trim();
        }
        public static Class<?> find(String name) throws Exception { return ClassLoader.getSystemClassLoader().loadClass(name); }
        public static Class<?> again(String name) throws Exception {
            byte[] code = ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class").readAllBytes();
            return new ClassLoader() { Class<?> define() { return defineClass(name, code, 0, code.length); } }.define();
        }
    }"#;
const WEIGHT: &str = "package kit; public @interface Weight { int value(); }";

#[test]
fn an_ant_exercise_with_a_test_library_is_found_in_a_semester_and_graded_as_junit_would() {
    let test = r#"import static org.junit.Assert.*; import org.junit.*; import kit.Kit; import kit.Weight;
        public class MainTest {
            @Rule public Kit kit = new Kit();
            @Test @Weight(1) public void greets() throws Exception { assertEquals("1 a", kit.run(Main.class, "a")); }
            @Test public void reloaded() throws Exception {
                kit.run(Class.forName("Main"), "a");
                assertTrue(kit.run(Kit.again("Main"), "b").endsWith("1 b"));
            }
            @Test public void asks() throws Exception {
                Object form = Kit.find("app.ui.Form").getConstructor(java.util.Scanner.class).newInstance(new java.util.Scanner("4"));
                assertEquals("8", form.toString());
            }
            @Test public void asserts() throws Exception { assert Kit.find("app.logic.Twice").getDeclaredFields().length == 0; }
        }"#;
    let main = "public class Main { static int runs; public static void main(String[] args) {
        System.out.println(++runs + \" \" + new java.util.Scanner(System.in).next()); } } class Weight {}";
    let form = "package app.ui; import app.logic.Twice; public class Form { private final int n;
        public Form(java.util.Scanner in) { n = in.nextInt(); } public String toString() { return \"\" + Twice.of(n); } }";
    let twice = "package app.logic; public class Twice { public static int of(int n) { return 2 * n; } }";
    let with_field = twice.replace("{ public", "{ int spare; public");
    let other_test = "public class MainTest { @org.junit.Test public void greets() {} } // @Test";
    let home = folder(&[
        ("exercise/src/Main.java", main),
        ("exercise/src/app/ui/Form.java", form),
        ("exercise/src/app/logic/Twice.java", twice),
        ("exercise/test/MainTest.java", test),
        ("class/sample/e1/src/Main.java", main),
        ("class/sample/e1/src/app/ui/Form.java", form),
        ("class/sample/e1/src/app/logic/Twice.java", twice),
        ("class/sample/e1/test/MainTest.java", other_test),
        ("class/sample/e2/src/Main.java", main),
        ("class/sample/e2/src/app/ui/Form.java", form),
        ("class/sample/e2/src/app/logic/Twice.java", &with_field),
        ("class/sample/e2/test/MainTest.java", test),
    ]);
    write_jar(&home.path().join("exercise/lib/kit.jar"), &[("Kit.java", KIT), ("Weight.java", WEIGHT)]);
    run(home.path(), "new g --from exercise").success();
    assert_eq!(not_passed(&class_results(home.path())["sample"]), ["g.asserts"]);
}

#[test]
fn a_jar_shares_the_students_package_takes_a_scanner_is_seeded_and_fills_in_for_our_stand_ins() {
    let shape = "public class Shape { static int made; int number() { return ++made; }
        static int ask(java.util.Scanner in) { return in.nextInt(); } static double roll() { return Math.random(); } }";
    let stats = "public class StdStats { public static int mode(int[] all) { return all[0]; } }";
    let main = main_class(
        "System.out.println(new Shape().number() + \" \" + Shape.ask(new java.util.Scanner(System.in)) + \" \" + StdStats.mode(new int[] {7}));
         System.out.println(Shape.roll());",
    );
    let manifest = "program = { file = 'Main.java', class-path = ['kit.jar'] }\ncompare.by = 'exact'
        case = [{ name = 'a', stdin = '5' }, { name = 'b', stdin = '6' }]";
    let grader = grader(manifest, &[("solution/Main.java", &main)]);
    write_jar(&grader.path().join("kit.jar"), &[("Shape.java", shape), ("StdStats.java", stats)]);
    run(grader.path(), "snapshot . --accept").success();
    assert!(std::fs::read_to_string(grader.path().join("snapshots.toml")).unwrap().contains("1 6 7"));
    assert_eq!(not_passed(&graded(grader.path(), &[("Main.java", &main)])), [""; 0]);
}

#[test]
fn princetons_classes_need_no_jar_and_a_program_reads_the_files_that_came_with_it() {
    let main = main_class(
        r#"Stopwatch watch = new Stopwatch();
        StdAudio.play(new double[] {0.1, -0.1});
        new Draw().filledCircle(0.5, 0.5, 0.1);
        Picture picture = new Picture(2, 3);
        picture.set(1, 2, new java.awt.Color(9, 0, 0));
        int[] numbers = StdArrayIO.readInt1D();
        Out out = new Out();
        out.println(StdStats.max(numbers) + " " + picture.get(1, 2).getRed() + " " + new In("data/own.cells").readInt());
        out.println(new In("course.txt").readString() + " " + (watch.elapsedTime() >= 0));"#,
    );
    let manifest = "program = { file = 'Main.java', data = 'data' }\ncompare.by = 'tokens'
        case = [{ name = 'a', stdin = '3 4 8 2', output = '8 9 5 given true' }]";
    let grader = grader(manifest, &[("data/course.txt", "given")]);
    let result = graded(grader.path(), &[("Main.java", &main), ("own.cells", "5"), ("course.txt", "mine")]);
    assert_eq!(not_passed(&result), [""; 0], "{result:#}");
}
