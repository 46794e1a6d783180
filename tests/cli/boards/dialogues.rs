//! Minesweeper and Life are graded alike however they ask for their input.

use std::fs;

use serde_json::Value;

use crate::support::{fairmark, folder};

const KEYBOARD: &str = "
    static java.util.Scanner in = new java.util.Scanner(System.in);
    static String word(String prompt) { System.out.print(prompt); return in.next(); }
    static int ask(String prompt) { System.out.print(prompt); return in.nextInt(); }
    static double real(String prompt) { System.out.print(prompt); return in.nextDouble(); }
    static int within(int least, int most) {
        for (;;) {
            int number = ask(least + \" .. \" + most + \": \");
            if (number >= least && number <= most) return number;
        }
    }";

const MINESWEEPER: &str = r#"
    static void play(int m, int n, double p) {
        int[][] bombs = new int[m + 2][n + 2];
        for (int at = 0; at < m * n; at++) bombs[1 + at / n][1 + at % n] = Math.random() < p ? 1 : 0;
        for (int at = 0; at < 2 * m * n; at++) {
            int row = 1 + at / n % m, column = 1 + at % n, near = 0;
            for (int k = 0; k < 9; k++) near += bombs[row + k / 3 - 1][column + k % 3 - 1];
            System.out.print(bombs[row][column] > 0 ? "* " : at < m * n ? ". " : near + " ");
            System.out.print(column < n ? "" : row < m ? "\n" : "\n\n");
        }
    }"#;

const LIFE: &str = "
    static boolean[][] g;
    static void grid(int n) { g = new boolean[n][n]; }
    static void glider(int n) { grid(n); g[1][2] = g[2][3] = g[3][1] = g[3][2] = g[3][3] = true; }
    static void live(int generations, int delay) {
        for (int n = g.length; generations-- > 0; StdDraw.pause(delay)) {
            boolean[][] next = new boolean[n][n];
            StdDraw.setScale(0, n);
            StdDraw.clear();
            StdDraw.setPenColor(StdDraw.BLUE);
            for (int x = 0; x < n; x++) for (int y = 0; y < n; y++) {
                int near = 0;
                for (int a = Math.max(x - 1, 0); a <= x + 1 && a < n; a++)
                    for (int b = Math.max(y - 1, 0); b <= y + 1 && b < n; b++) if (g[a][b]) near++;
                next[x][y] = near == 3 || near == 4 && g[x][y];
                if (g[x][y]) StdDraw.filledSquare(x + 0.5, y + 0.5, 0.5);
            }
            g = next;
        }
    }";

/// Grades a class with one program for each `main`. Beside it stand the behavior checks that do not pass,
/// with `?` for a review, and the extras that pass, with `+`.
fn assert_outcomes(assignment: &str, class: &str, methods: &str, programs: &[(&str, &str)]) {
    let source = |(at, (main, _)): (usize, &(&str, &str))| {
        let main = format!("public static void main(String[] args) {{\n{}\n}}", main.replace("; ", ";\n"));
        (
            format!("class/s{at:02}/{class}.java"),
            format!("public class {class} {{{KEYBOARD}{methods}\n{main}}}"),
        )
    };
    let files: Vec<_> = programs.iter().enumerate().map(source).collect();
    let home = folder(&files.iter().map(|(path, text)| (path.as_str(), text.as_str())).collect::<Vec<_>>());
    let mut command = fairmark();
    command
        .current_dir(home.path())
        .args(["grade", "class", "-a", assignment, "--out", "out"])
        .assert()
        .success();
    let results: Value =
        serde_json::from_slice(&fs::read(home.path().join("out/results.json")).unwrap()).unwrap();
    let summary = |check: &Value| {
        let noun = check["id"].as_str()?.split('.').nth(1)?;
        match (check["kind"].as_str()?, check["outcome"].as_str()?) {
            ("behavior", "review") => Some(format!("{noun}?")),
            ("behavior", "fail" | "blocked") => Some(noun.to_owned()),
            ("extra", "pass") => Some(format!("+{noun}")),
            _ => None,
        }
    };
    for (at, (main, due)) in programs.iter().enumerate() {
        let checks = results["submissions"][at]["checks"].as_array().unwrap();
        assert_eq!(checks.iter().filter_map(summary).collect::<Vec<_>>().join(" "), *due, "{main}");
    }
}

#[test]
fn minesweeper_gets_its_input_by_experiment_and_one_fault_costs_its_own_check() {
    let programs = [
        (r#"double p = real("Kans: "); play(ask("Rijen: "), ask("Kolommen: "), p);"#, ""),
        (
            r#"do play(ask("行："), ask("列："), real("概率：")); while (word("再来？(是/否)").equals("是"));"#,
            "",
        ),
        (r#"int n = ask("Largeur : "); play(ask("Hauteur : "), n, real("p : "));"#, "shapes?"),
        (r#"int n = ask("Rows: "); play(ask("Columns: "), n, real("p: "));"#, "shapes"),
        (r#"play(ask("m: "), ask("n: "), ask("p in %: ") / 100.0);"#, ""),
        (
            "play(Integer.parseInt(args[0]), Integer.parseInt(args[1]), Integer.parseInt(args[2]) / 100.0);",
            "density",
        ),
        (r#"int m = within(1, 20); int n = within(1, 20); play(m, n, real("p: "));"#, ""),
        (
            r#"int m = ask("m: "); int n = ask("n: "); double p; do p = real("p: "); while (p == 0); play(m, n, p);"#,
            "extremes",
        ),
        (r#"int m = ask("m: "); int n = ask("n: "); play(m, n, ask("bombs: ") / 50.0);"#, "extremes density"),
        ("play(2, 2, Double.parseDouble(args[2]));", "board shapes"),
    ];
    assert_outcomes("minesweeper", "Minesweeper_AB", MINESWEEPER, &programs);
}

#[test]
fn life_learns_what_each_input_does_by_changing_it() {
    let programs = [
        (
            "glider(Integer.parseInt(args[0])); live(999, args.length > 1 ? Integer.parseInt(args[1]) : 50);",
            "+speed-input",
        ),
        (r#"glider(Integer.parseInt(args[0])); live(ask("Combien? "), 50);"#, ""),
        ("glider(Integer.parseInt(args[1])); live(999, 50);", "size"),
        ("glider(within(20, 100)); live(999, 50);", ""),
        ("glider(within(5, 15)); live(999, 50);", ""),
        (r#"glider(ask("n: ")); do live(10, 50); while (word("Verder? (j/n) ").equals("j"));"#, ""),
        (
            r#"grid(ask("n: ")); for (int k = ask("k: "); k > 0; k--) g[ask("x: ")][ask("y: ")] = true; live(999, ask("t: "));"#,
            "+seed-input +speed-input",
        ),
        (
            r#"grid(ask("n: ")); for (int x; (x = ask("x (999: fin) ")) != 999; ) g[x][ask("y ")] = true; live(999, 50);"#,
            "+seed-input",
        ),
        (
            r#"glider(ask("n: ")); double p = real("p: "); for (int x = 6, y = 8; x < 10; x++) g[x][y] = Math.random() < p * p * 3; live(999, 50);"#,
            "",
        ),
        (r#"glider(20); live(999, ask("t: "));"#, "size +speed-input"),
        (r#"grid(ask("n: ")); g[3][3] = g[3][4] = g[3][5] = true; live(999, 50);"#, "glider"),
        (r#"glider(Integer.parseInt(args[0])); if (args[1].equals("go")) live(999, 50);"#, ""),
        (
            r#"glider(Integer.parseInt(args[0])); if (args[1].hashCode() == 3304) live(999, 50);"#,
            "size? glider? rule? edges? colour?",
        ),
        (r#"glider(ask("1) klein 2) groß: ") == 1 ? 12 : 20); live(999, 50);"#, "size?"),
    ];
    assert_outcomes("game-of-life", "GameOfLife_AB", LIFE, &programs);
}
