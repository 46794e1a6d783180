//! Graders that `new` makes, unedited, on ordinary assignments.
//!
//! Each file in `assignments/` has sections that begin with `== `: an `input`, whose lines are parted by ` / `,
//! the `solution`, and programs labelled `right`, `wrong` or `review`. A program is the body of a `main`.
//! All are model-written and model-labelled.

use std::collections::BTreeMap;
use std::fs;

use serde_json::Value;

use super::run;
use crate::support::{checkout, folder};

const OPENING: &str = "import java.util.*; import static java.lang.System.out;
public class Main { static Scanner in = new Scanner(System.in); public static void main(String[] args) {\n";

fn verdict(entry: &Value) -> &'static str {
    let outcomes: Vec<&str> =
        entry["checks"].as_array().unwrap().iter().filter_map(|own| own["outcome"].as_str()).collect();
    assert_eq!((&entry["status"], outcomes[0]), (&"graded".into(), "pass"), "{entry:#}");
    match () {
        _ if outcomes.contains(&"fail") || outcomes.contains(&"blocked") => "wrong",
        _ if outcomes.contains(&"review") => "review",
        _ => "right",
    }
}

fn grades_as_labelled(name: &str) {
    let text =
        fs::read_to_string(checkout(&format!("tests/cli/author/assignments/{}.txt", name.replace('_', "-"))))
            .unwrap();
    let (mut files, mut labels) = (Vec::new(), BTreeMap::new());
    for section in format!("\n{text}").split("\n== ").skip(1) {
        let (heading, body) = section.split_once('\n').unwrap_or((section, ""));
        let program = format!("{OPENING}{body}\n}} }}\n");
        files.push(match heading.split_once(' ') {
            None => ("solution/Main.java".to_owned(), program),
            Some(("input", lines)) => (format!("inputs/{}.txt", files.len()), lines.replace(" / ", "\n")),
            Some((label, student)) => {
                labels.insert(student.to_owned(), label.to_owned());
                (format!("class/{student}/Main.java"), program)
            }
        });
    }
    let home = folder(&Vec::from_iter(files.iter().map(|(name, text)| (&**name, &**text))));
    let inputs = if home.path().join("inputs").exists() { "--input inputs" } else { "" };
    run(home.path(), &format!("new g --solution solution {inputs}")).success();
    run(home.path(), "grade class -a ./g --out out --jobs 1").success();
    let results: Value =
        serde_json::from_slice(&fs::read(home.path().join("out/results.json")).unwrap()).unwrap();
    let entries = results["submissions"].as_array().unwrap();
    assert_eq!(entries.len(), labels.len());
    for entry in entries {
        assert_eq!(verdict(entry), labels[entry["student"].as_str().unwrap()], "{entry:#}");
    }
}

macro_rules! assignments {
    ($($name:ident),* $(,)?) => {
        $(#[test] fn $name() { grades_as_labelled(stringify!($name)); })*
    };
}

assignments!(
    arithmetic,
    bmi,
    calculator,
    change,
    characters,
    clock,
    coprime,
    diagonal,
    evens,
    fibonacci,
    fizz,
    frame,
    grades,
    greeting,
    interest,
    largest,
    matrix,
    median,
    miles,
    multiples,
    nth_round,
    number_triangle,
    operator,
    palindrome,
    pay,
    prime,
    speeding,
    ticket,
    top_student,
    total,
    triangle,
    words
);
