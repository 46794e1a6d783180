//! Programs that are alike: `similar`, and what `grade` and `pair` make of them.

use predicates::prelude::*;
use predicates::str::contains;

use super::*;
use crate::support::checkout;

const GRADER: &str = "format = 1\nid = \"savings\"\ntitle = \"Savings\"\n[program]\nfile = \"Main.java\"\n\
[[check]]\nid = \"years\"\npoints = 10\n[[case]]\nname = \"two\"\nstdin = \"100 10 120\"\noutput = \"2\"\n";

fn sample(name: &str) -> String {
    fs::read_to_string(checkout(&format!("bench/copies/savings/{name}/Main.java"))).unwrap()
}

/// `source` and `copier` are alike, and `late-copier` is like the work of last year's `old`.
pub fn class_with_copies() -> Desk {
    let desk =
        Desk::with(&[("savings/grader.toml", GRADER), ("2025/old/Main.java", &sample("independent/i03"))]);
    let students = [
        ("source", "original"),
        ("copier", "copies/L4-1"),
        ("late-copier", "independent/i03"),
        ("own1", "independent/i01"),
        ("own2", "independent/i02"),
        ("own6", "independent/i06"),
    ];
    for (student, name) in students {
        desk.write(
            &format!("class/{student}/Main.java"),
            &(sample(name) + "// </pre><script>alert(1)</script>\n"),
        );
    }
    desk
}

#[test]
fn similar_ranks_pairs_without_a_grader() {
    let desk = class_with_copies();
    let clusters = |flags: &str| {
        let run = desk.run(&format!("similar class --format json {flags}")).success();
        let json: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
        let scores = json["pairs"].as_array().unwrap().iter().map(|pair| pair["score"].as_f64().unwrap());
        assert!(json["format"] == 1 && [1.0].into_iter().chain(scores).chain([0.0]).rev().is_sorted());
        json["clusters"].to_string()
    };
    assert_eq!(clusters(""), r#"[["copier","source"]]"#);
    assert_eq!(clusters("--past 2025"), r#"[["late-copier","2025/old"],["copier","source"]]"#);
    assert_eq!(clusters("--base class/source/Main.java"), "[]");
    desk.run("similar class --html pairs.html").success().stdout(contains("Both have the literals"));
    assert!(
        desk.read("pairs.html").contains("&lt;script&gt;") && !desk.read("pairs.html").contains("<script")
    );
    desk.run("similar class").success().stdout(contains("matches Main.java:1-1\n").not());
    desk.run("similar savings").code(2);
}

#[test]
fn grade_shows_pairs_to_the_staff_alone_and_a_verdict_changes_no_score() {
    let desk = class_with_copies();
    desk.run("grade class -a ./savings --out out --past 2025")
        .success()
        .stdout(contains("2 pairs worth a look"));
    let results = desk.read("out/results.json");
    assert!(desk.read("out/index.html").contains("copier and source"));
    for (student, other) in [("source", "copier"), ("late-copier", "2025")] {
        assert!(!desk.read(&format!("out/feedback/{student}.html")).contains(other));
    }
    desk.run("pair out source copier dismissed --reason 'worked in the lab'").success();
    desk.run("pair out 2025/old late-copier confirmed").success();
    fs::remove_dir_all(desk.path("2025")).unwrap();
    desk.run("regrade out").success().stdout(contains("worth a look").not());
    let page = desk.read("out/similar.html");
    assert!(
        ["worked in the lab", ">confirmed<", "2025/old", "class=\"match"]
            .iter()
            .all(|text| page.contains(text))
    );
    assert_eq!(desk.read("out/results.json"), results);
    assert!(!desk.read("out/feedback/source.html").contains("worked in the lab"));
}
