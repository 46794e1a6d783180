//! Inputs reach a program whatever its prompts say, and a guessed reply costs nothing.

use serde_json::Value;

use crate::support::{check_named, fairmark, folder, not_passed};

/// A collector that opens with `opening`, which sets `m` and `t`, adds `error` to its mean, and ends with `closing`.
fn program(opening: &str, error: u32, closing: &str) -> String {
    format!(
        r#"import java.util.*;
        public class OneOfEach2_SS {{
            static Scanner in = new Scanner(System.in);
            static int ask(String prompt) {{ System.out.print(prompt); return Integer.parseInt(in.nextLine().trim()); }}
            public static void main(String[] args) {{
                while (true) {{
                    int m, t;
                    {opening}
                    long total = 0;
                    for (int trial = 0; trial < t; trial++) {{
                        Set<Integer> seen = new HashSet<>();
                        for (; seen.size() < m; total++) seen.add((int) (Math.random() * m));
                    }}
                    System.out.println("Zork: " + ((double) total / t + {error}));
                    {closing}
                }}
            }}
        }}"#
    )
}

fn graded(programs: &[(&str, String)]) -> Vec<Value> {
    let paths: Vec<String> =
        programs.iter().map(|(name, _)| format!("class/{name}/OneOfEach2_SS.java")).collect();
    let files: Vec<(&str, &str)> =
        paths.iter().zip(programs).map(|(path, (_, text))| (path.as_str(), text.as_str())).collect();
    let home = folder(&files);
    fairmark()
        .current_dir(&home)
        .args(["grade", "class", "-a", "one-of-each-2", "--out", "out"])
        .assert()
        .success();
    let results: Value =
        serde_json::from_slice(&std::fs::read(home.path().join("out/results.json")).unwrap()).unwrap();
    results["submissions"].as_array().unwrap().clone()
}

const ONCE: &str = "return;";
const PLAINLY: &str = r#"m = ask("Blip? "); t = ask("Blop? ");"#;

#[test]
fn inputs_are_bound_by_experiment_and_other_reads_are_got_past() {
    let ways = [
        ("trials-first", r#"t = in.nextInt(); m = in.nextInt();"#, ONCE),
        ("one-helper", r#"t = ask("几遍？"); m = ask("几样？");"#, ONCE),
        (
            "one-loop",
            r#"int[] v = new int[2]; for (int i = 0; i < 2; i++) v[i] = ask("> "); m = v[0]; t = v[1];"#,
            ONCE,
        ),
        (
            "one-line",
            r#"String[] v = in.nextLine().split(","); m = Integer.parseInt(v[0]); t = Integer.parseInt(v[1]);"#,
            ONCE,
        ),
        (
            "name-and-menu",
            r#"System.out.print("Wer? "); String who = in.nextLine();
            System.out.println("1) Ende\n2) Los, " + who);
            if (ask("") != 2) return;
            m = ask("A: "); t = ask("B: ");"#,
            ONCE,
        ),
        ("odd-keys", PLAINLY, r#"System.out.print("Otra? "); if (in.nextLine().equals("basta")) return;"#),
        ("enter", PLAINLY, r#"System.out.print("Drücke eine Taste"); in.nextLine(); return;"#),
    ];
    let programs = ways.map(|(name, opening, closing)| (name, program(opening, 0, closing)));
    let entries = graded(&programs);
    assert_eq!(entries.len(), ways.len());
    for entry in &entries {
        assert_eq!(not_passed(entry), [""; 0], "{entry:#}");
    }
}

#[test]
fn a_fail_needs_a_run_whose_replies_were_no_guess() {
    let locked = format!(r#"if (ask("Code: ") * 7 != 28_931) return; {PLAINLY}"#);
    let waits = format!(r#"for (String word = ""; word != "go"; ) word = in.nextLine(); {PLAINLY}"#);
    let entries = graded(&[
        ("locked", program(&locked, 0, ONCE)),
        ("wrong", program(PLAINLY, 1, ONCE)),
        ("yields-to-no-reply", program(&waits, 0, ONCE)),
    ]);
    let checks = entries[0]["checks"].as_array().unwrap().iter().filter(|check| check["kind"] == "behavior");
    assert!(
        checks.clone().all(|check| check["outcome"] == "pass" || check["outcome"] == "review"),
        "{:#}",
        entries[0]
    );
    assert_eq!(entries[0]["needs_review"], true);
    assert_eq!(check_named(&entries[1], "one-of-each-2.mean")["outcome"], "fail");
    assert_eq!(check_named(&entries[2], "one-of-each-2.ends")["outcome"], "fail");
}
