//! Disguises, rings, starter code and the other languages, on programs made from seeded parts.

use super::feature::EvidenceKind;
use super::*;
use crate::model::{Report, SourceFile};

fn program(student: &str, files: &[(&str, &str)]) -> ComparedProgram {
    let file = |&(name, text): &(&str, &str)| SourceFile {
        name: name.into(),
        path: name.into(),
        text: text.into(),
        ..SourceFile::default()
    };
    ComparedProgram::new(student, files.iter().map(file).collect())
}

/// A class with methods that differ for each seed, as independent work does.
fn written(seed: u64, methods: u64) -> String {
    let method = |number: u64| {
        let pick = |salt: u64, among: u64| feature::hash((seed, number, salt)) % among;
        let operator = |salt| ["+", "-", "*", "/", "%", "&", "^", "<<"][pick(salt, 8) as usize];
        let operand = |salt| {
            ["n", "sum", "a[i]", "i", "a.length", "Math.abs(n)", "a[n]", "-sum"][pick(salt, 8) as usize]
        };
        let term = |salt| {
            format!(
                "({} {} {}) {} {}",
                operand(salt),
                operator(salt + 1),
                pick(salt + 2, 90),
                operator(salt + 3),
                operand(salt + 4)
            )
        };
        format!(
            "static int step{number}(int[] a, int n) {{\nint sum = {};\nfor (int i = 0; i < n; i++) {{\nif ({} > 0) sum += {};\n}}\nreturn {};\n}}\n",
            pick(0, 50),
            term(10),
            term(20),
            term(30)
        )
    };
    format!("class Work {{\n{}}}\n", (0..methods).map(method).collect::<String>())
}

fn disguised(text: &str, number: u64) -> String {
    let text = text.replace("sum", &format!("total{number}")).replace("step", "part");
    let text = text
        .replace("for (int i = 0; i < n; i++) {", "int i = 0;\nwhile (n > i) {")
        .replace(";\n}\nreturn", ";\ni += 1;\n}\nreturn");
    let mut methods: Vec<&str> =
        text["class Work {\n".len()..text.len() - 2].split("static ").skip(1).collect();
    methods.reverse();
    format!("class Mine {{\nint unused = {number};\nstatic {}}}\n", methods.join("static "))
}

fn independent(students: u64) -> Vec<ComparedProgram> {
    (0..students).map(|seed| program(&format!("s{seed}"), &[("Work.java", &written(seed, 4))])).collect()
}

fn clusters(programs: &[ComparedProgram]) -> Vec<Vec<String>> {
    rank(programs, &ComparedProgram::default(), 2).clusters
}

fn structure_of(name: &str, text: &str) -> Vec<u64> {
    let features = program("", &[(name, text)]).features().into_iter().flatten();
    let mut keys: Vec<u64> = features
        .filter(|feature| feature.key.0 == EvidenceKind::Structure)
        .map(|feature| feature.key.1)
        .collect();
    keys.sort_unstable();
    keys
}

#[test]
fn loops_operators_and_declarations_have_one_form_in_every_language() {
    let plain = structure_of(
        "A.java",
        "class A { void f(int n) { int s = 0; for (int i = 0; i < 10; i++) s += n * i; } }",
    );
    assert!(plain.len() > 10);
    for (name, text) in [
        (
            "A.java",
            "class A { void g(int m) { int t, j; t = 0; j = 0; while (!(j > 9)) { t = (j * m) + t; ++j; } } }",
        ),
        (
            "a.py",
            "def f(n):\n    \"\"\"Sums.\"\"\"\n    s = 0\n    for i in range(10):\n        s += n * i\n",
        ),
        ("a.c", "void f(int n) { int s = 0, i; for (i = 0; i <= 9; i += 1) { s += n * i; /* sum */ } }"),
        ("a.cpp", "void f(int &n) { auto s = 0; int i = 0; do { s = s + n * i; i++; } while (10 > i); }"),
    ] {
        assert_eq!(structure_of(name, text), plain, "{text}");
    }
    assert_ne!(
        structure_of(
            "A.java",
            "class A { void f(int n) { int s = 0; for (int i = 0; i < 10; i++) s -= n * i; } }"
        ),
        plain
    );
}

#[test]
fn a_disguised_copy_is_found_and_its_parts_are_marked() {
    let mut class = independent(8);
    class.push(program("copy", &[("Mine.java", &disguised(&written(3, 4), 0))]));
    let ranking = rank(&class, &ComparedProgram::default(), 1);
    assert_eq!(ranking.clusters, [["s3", "copy"]]);
    let explanation = ranking.pairs[0].explanation.as_ref().unwrap();
    // The first method has become the last.
    let [ours, theirs] = explanation.parts.iter().find(|[ours, _]| ours.last_line >= 5).unwrap();
    assert!(ours.first_line <= 4 && theirs.first_line > 25, "{:?}", explanation.parts);
    assert!(explanation.evidence[1].contains("nobody else does"), "{:?}", explanation.evidence);
}

#[test]
fn a_ring_does_not_hide_by_being_most_of_the_class() {
    let mut class = independent(4);
    class.extend((0..10).map(|number| {
        program(&format!("ring{number}"), &[("Mine.java", &disguised(&written(0, 4), number))])
    }));
    let found = clusters(&class);
    assert_eq!((found.len(), found[0].len(), found[0][0].as_str()), (1, 11, "s0"), "{found:?}");
}

#[test]
fn a_copy_of_a_copy_is_raised_but_those_who_share_nothing_are_not_notable() {
    let with = |student, seeds: [u64; 4]| {
        program(student, &[("Work.java", &seeds.map(|seed| written(seed, 3)).concat())])
    };
    let ends = [with("first", [20, 21, 22, 23]), with("last", [20, 21, 24, 25])];
    let score = |between: &[ComparedProgram]| {
        let ranking = rank(&[&independent(8), &ends[..], between].concat(), &ComparedProgram::default(), 1);
        ranking.pairs.iter().find(|pair| pair.a == "first" && pair.b == "last").unwrap().score
    };
    assert!(score(&[with("middle", [20, 21, 22, 25])]) > score(&[]) + 0.05);

    let (one, other) = (written(30, 4), written(31, 4));
    let mut class = independent(8);
    class.extend([program("a", &[("A.java", &one)]), program("b", &[("B.java", &other)])]);
    class.push(program("both", &[("A.java", &one), ("B.java", &other)]));
    let ranking = rank(&class, &ComparedProgram::default(), 1);
    assert_eq!(ranking.clusters, [["a", "b", "both"]]);
    assert_eq!(ranking.pairs.iter().filter(|pair| pair.is_notable()).count(), 2);
}

#[test]
fn among_short_programs_the_exact_output_says_more_than_the_form_of_a_loop() {
    let short = |student: &str, call: &str, prompt: &str, repeat: &str| {
        let text = format!(
            "class A {{ void main() {{ System.out.{call}(\"{prompt}\"); int n = in.nextInt(), s = 0; {repeat} System.out.println(s); }} }}"
        );
        program(student, &[("A.java", &text)])
    };
    let usual = "for (int i = 0; i < n; i++) s += i;";
    let mut class = vec![
        short("source", "print", "Enter a limit : ", usual),
        short("copy", "print", "Enter a limit : ", "while (true) { if (--n <= 0) break; s = n + s; }"),
    ];
    let prompts = ["Enter a limit: ", "Enter a limit:", "enter a limit: "];
    class.extend(
        (0..9).map(|at| short(&format!("s{at}"), ["print", "println"][at % 2], prompts[at % 3], usual)),
    );
    let pairs = rank(&class, &ComparedProgram::default(), 1).pairs;
    assert_eq!(pairs.iter().find(|pair| pair.a == "source").unwrap().b, "copy");
}

#[test]
fn starter_code_counts_for_nothing_whether_or_not_it_is_named() {
    let starter = written(99, 10);
    let class = |students| -> Vec<ComparedProgram> {
        let student = |seed| {
            program(&format!("s{seed}"), &[("Given.java", &starter), ("Work.java", &written(seed, 2))])
        };
        (0..students).map(student).collect()
    };
    assert_eq!(clusters(&class(2)), [["s0", "s1"]]);
    assert!(rank(&class(2), &program("", &[("Given.java", &starter)]), 1).clusters.is_empty());
    assert!(clusters(&class(12)).is_empty());
}

#[test]
fn one_copied_file_of_three_is_found() {
    let student = |seeds: [u64; 3]| {
        let texts = seeds.map(|seed| written(seed, 5));
        program(
            &format!("s{}", seeds[0]),
            &[("A.java", &texts[0]), ("B.java", &texts[1]), ("C.java", &texts[2])],
        )
    };
    let class = [[1, 2, 3], [4, 5, 6], [7, 8, 9], [10, 11, 5], [12, 13, 14]].map(student);
    assert_eq!(clusters(&class), [["s4", "s10"]]);
}

#[test]
fn what_is_too_short_to_write_another_way_is_not_notable() {
    let hello = "class A { public static void main(String[] a) { System.out.println(\"Hello\"); } }";
    assert!(clusters(&["a", "b", "c"].map(|student| program(student, &[("A.java", hello)]))).is_empty());
}

#[test]
fn teammates_and_two_past_students_are_not_compared() {
    let mut class =
        ["a", "b", "old1", "old2"].map(|student| program(student, &[("Work.java", &written(0, 4))]));
    class[..2].iter_mut().for_each(|program| program.team = Some("team".to_owned()));
    class[2..].iter_mut().for_each(|program| program.is_past = true);
    let pairs = rank(&class, &ComparedProgram::default(), 1).pairs;
    let pairs: Vec<String> = pairs.iter().map(|pair| format!("{} {}", pair.a, pair.b)).collect();
    assert_eq!(pairs, ["a old1", "a old2", "b old1", "b old2"]);
}

#[test]
fn the_same_wrong_output_adds_to_a_score() {
    let report = |printed: &str| -> Report {
        let finding =
            serde_json::json!({"cause": "", "case": "three", "diff": {"expected": "6", "actual": printed}});
        let check = serde_json::json!({"id": "sum", "kind": "behavior", "outcome": "fail", "points": 0.0, "max_points": 1.0, "message": "", "finding": finding});
        let report = serde_json::json!({"student": "", "assignment": "", "status": "graded", "score": 0.0, "max_score": 1.0, "late_days": 0, "needs_review": false, "runs": 1, "checks": [check]});
        serde_json::from_value(report).unwrap()
    };
    let closest = |printed: [&str; 2]| {
        let mut class = independent(6);
        class.push(program("copy", &[("Mine.java", &disguised(&written(0, 4), 0))]));
        for (place, printed) in [0, 6].into_iter().zip(printed) {
            class[place] = class[place].clone().graded(&report(printed));
        }
        rank(&class, &ComparedProgram::default(), 1).pairs.remove(0)
    };
    let (same, different) = (closest(["7", "7"]), closest(["7", "8"]));
    assert!(same.score > different.score);
    assert!(same.explanation.unwrap().evidence[1].contains("same wrong output on `three`"));
}

#[test]
fn a_large_class_compares_a_bounded_number_of_pairs_and_misses_no_copy() {
    let mut class: Vec<ComparedProgram> =
        (0..260).map(|seed| program(&format!("s{seed}"), &[("Work.java", &written(seed, 1))])).collect();
    class.push(program("copy", &[("Mine.java", &disguised(&written(7, 1), 0))]));
    let pairs = rank(&class, &ComparedProgram::default(), 2).pairs;
    assert!(pairs.len() <= 40 * class.len());
    assert_eq!((pairs[0].a.as_str(), pairs[0].b.as_str()), ("s7", "copy"));
}

#[test]
fn broken_and_very_deep_code_is_compared_as_far_as_it_goes() {
    let deep = format!("class A {{ int x = {}1{}; }}", "-(".repeat(3000), ")".repeat(3000));
    let mut class = independent(5);
    class.push(program("broken", &[("Work.java", &written(2, 4).replacen(";\n", "\n", 2))]));
    class.extend(
        [("A.java", deep.as_str()), ("a.py", "def (:\n\t\"'"), ("a.c", "")]
            .map(|file| program(file.0, &[file])),
    );
    assert_eq!(clusters(&class), [["s2", "broken"]]);
}
