//! `results.json`, and the sheets of grades and links.

use std::sync::LazyLock;

use regex::Regex;

use super::student::assignments;
use super::wording::status_word;
use super::{plain_line, students};
use crate::model::{Points, Results, pattern};

const COLUMNS: [&str; 7] = ["student", "name", "status", "score", "max_score", "late_days", "needs_review"];

pub fn json(results: &Results) -> String {
    printable_json(results)
}

/// Indented JSON that is also safe to print, on a terminal or in the log of a workflow.
pub(super) fn printable_json(value: &impl serde::Serialize) -> String {
    static UNPRINTABLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\x7f-\x9f\u2028-\u202e\u2066-\u2069]"));
    let text = serde_json::to_string_pretty(value).expect("results have only string keys");
    let escape = |found: &regex::Captures<'_>| -> String {
        found[0].encode_utf16().map(|unit| format!("\\u{unit:04x}")).collect()
    };
    UNPRINTABLE.replace_all(&text, escape).replace("##[", "##\\u005b") + "\n"
}

/// A row a student. For a set, each assignment's score follows the fixed columns.
pub fn grades_csv(results: &Results) -> String {
    let mut parts: Vec<&str> = assignments(results).iter().map(|first| first.assignment.as_str()).collect();
    if parts.len() == 1 {
        parts.clear();
    }
    let score = |score: Option<Points>| score.map(|score| score.to_string()).unwrap_or_default();
    let mut rows = vec![COLUMNS.iter().chain(&parts).map(|title| text_cell(title)).collect::<Vec<_>>()];
    for student in students(results) {
        let mut row = vec![
            text_cell(student.id()),
            text_cell(student.name().unwrap_or_default()),
            status_word(student.status()).to_owned(),
            score(student.score()),
            student.max_score().to_string(),
            student.late_days().to_string(),
            student.needs_review().to_string(),
        ];
        row.extend(parts.iter().map(|part| score(student.report_on(part).and_then(|report| report.score))));
        rows.push(row);
    }
    sheet(rows)
}

/// Each student's id, name and link.
pub fn links_csv(links: &[(&str, &str, String)]) -> String {
    let rows = links.iter().map(|(student, name, link)| [*student, *name, link.as_str()]);
    sheet(
        [["student", "name", "link"]].into_iter().chain(rows).map(|row| row.map(text_cell).into()).collect(),
    )
}

fn sheet(rows: Vec<Vec<String>>) -> String {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    for row in rows {
        sheet.write_record(row).expect("rows are of one length, and go to memory");
    }
    String::from_utf8_lossy(&sheet.into_inner().unwrap_or_default()).into_owned()
}

/// A cell that no spreadsheet takes for a formula, even one that splits rows at semicolons.
fn text_cell(text: &str) -> String {
    static FORMULA: LazyLock<Regex> = LazyLock::new(|| pattern(r#"(^|;)([\s"]*[-=+@＝＋－＠])"#));
    FORMULA.replace_all(&plain_line(text), "$1'$2").into_owned()
}
