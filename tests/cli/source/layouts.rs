//! Layouts that compile on a student's machine compile for us, and real errors do not.

use serde_json::Value;

use crate::support::{check, check_named, folder, not_passed};

/// A right Minesweeper's members. They print by `show`, which each test supplies in its own way.
const MEMBERS: &str = r#"
    void play(String[] args) {
        int m = Integer.parseInt(args[0]), n = Integer.parseInt(args[1]);
        boolean[][] bomb = new boolean[m + 2][n + 2];
        for (int i = 1; i <= m; i++)
            for (int j = 1; j <= n; j++) bomb[i][j] = Math.random() < Double.parseDouble(args[2]);
        for (boolean isSolved : new boolean[] {false, true}) {
            for (int i = 1; i <= m; i++) {
                String row = "";
                for (int j = 1; j <= n; j++) {
                    int count = 0;
                    for (int k = 0; k < 9; k++) if (bomb[i - 1 + k / 3][j - 1 + k % 3]) count++;
                    row += bomb[i][j] ? "* " : isSolved ? count + " " : ". ";
                }
                show(row);
            }
            show("");
        }
    }
"#;

pub fn minesweeper(heading: &str, show: &str) -> String {
    format!(
        "{heading}\npublic class Minesweeper_AB {{\n    void show(String row) {{ {show} }}{MEMBERS}    \
         public static void main(String[] args) {{ new Minesweeper_AB().play(args); }}\n}}\n"
    )
}

fn graded(files: &[(&str, &str)]) -> Value {
    check(folder(files).path(), "minesweeper", &[])
}

fn assert_right(files: &[(&str, &str)]) {
    let entry = graded(files);
    assert!(not_passed(&entry).is_empty(), "{entry:#}");
}

#[test]
fn a_project_with_packages_bundled_classes_and_junit_compiles() {
    let heading =
        "package hw; import java.util.*; import lib.*; import org.junit.Test; import sun.gone.Unused;";
    let program =
        minesweeper(heading, "List<String> rows = List.of(row); StdOut.println(Text.same(rows.get(0)));")
            + "class MinesweeperTest { @Test void works() { assertTrue(); } }";
    assert_right(&[
        ("src/hw/Minesweeper_AB.java", &program),
        ("src/hw/List.java", "package hw; public class List {}"),
        ("src/hw/Broken.java", "package hw; class Broken {"),
        ("src/lib/StdOut.java", "package lib; public class StdOut { not ours }"),
        ("Text.java", "class Text { static String same(String text) { return text; } }"),
    ]);
}

#[test]
fn a_students_own_std_class_is_used_where_ours_will_not_do() {
    let own = "class StdOut { static void say(String text) { System.out.println(text); } }";
    assert_right(&[("Minesweeper_AB.java", &minesweeper("", "StdOut.say(row);")), ("StdOut.java", own)]);
}

#[test]
fn princetons_array_classes_need_not_be_bundled() {
    let show =
        "if (StdStats.max(new int[] {1, 2}) == 2) StdOut.println(row); else StdArrayIO.print(new int[0]);";
    assert_right(&[("Minesweeper_AB.java", &minesweeper("package hw;", show))]);
}

#[test]
fn programs_for_other_jdks_compile() {
    let compact = format!(
        "import module java.base;\nvoid show(String row) {{ IO.println(List.of(row).get(0)); }}{MEMBERS}\
         void main(String[] args) {{ play(args); }} // the end"
    );
    assert_right(&[("Minesweeper_AB (1).java", &compact)]);
    let java_8 = minesweeper("import javafx.util.Pair;", "System.out.println(new Pair<>(row, 1).getKey());");
    assert_right(&[("Minesweeper_AB.java", &java_8)]);
}

#[test]
fn a_tester_is_run_only_when_the_solution_has_no_main() {
    let solution = minesweeper("", "System.out.println(row);");
    let tester = |body: &str| {
        format!("public class MinesweeperTester {{ public static void main(String[] args) {{ {body} }} }}")
    };
    assert_right(&[
        ("Minesweeper_AB.java", &solution),
        ("MinesweeperTester.java", &tester("Minesweeper_AB.main(null);")),
    ]);
    let driven = solution.replace("void main", "void unused");
    assert_right(&[
        ("Minesweeper_AB.java", &driven),
        ("MinesweeperTester.java", &tester("new Minesweeper_AB().play(args);")),
    ]);
}

#[test]
fn a_real_error_is_reported_at_its_own_line_and_rules_are_still_judged() {
    let heading = "// Sam Sample, 11/16/2023, Java 17: lays a minefield\npackage hw;";
    let entry = graded(&[("Minesweeper_AB-1.java", &minesweeper(heading, "StdOut.println(\"row);"))]);
    let compiles = check_named(&entry, "minesweeper.compiles");
    assert_eq!((&compiles["outcome"], &compiles["finding"]["location"]["line"]), (&"fail".into(), &4.into()));
    for (rule, outcome) in
        [("rule.file-name", "pass"), ("rule.header", "pass"), ("rule.method-comments", "fail")]
    {
        assert_eq!(check_named(&entry, rule)["outcome"], outcome, "{rule}");
    }
}
