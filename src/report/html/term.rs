//! Each student across several assignments, so that those who are falling behind stand out.

use std::collections::BTreeMap;

use maud::html;

use super::frame::page;
use super::pages::Pages;
use crate::model::{Points, Results, Status, count};
use crate::report::{Student, plain_line, students};

/// A score under this share of the maximum is marked.
const LOW: f64 = 0.6;

/// One `--out` folder.
pub struct TermColumn {
    pub title: String,
    /// The way to it from the page, a name a folder.
    pub folder: Vec<String>,
    pub results: Results,
}

pub fn term_overview(columns: &[TermColumn]) -> String {
    let mut rows = BTreeMap::<&str, Vec<Option<Student<'_>>>>::new();
    for (place, column) in columns.iter().enumerate() {
        for student in students(&column.results) {
            rows.entry(student.id()).or_insert_with(|| vec![None; columns.len()])[place] = Some(student);
        }
    }
    let pages: Vec<_> =
        columns.iter().map(|column| Pages::of(students(&column.results).map(Student::id))).collect();
    let maxima: Vec<Points> = columns
        .iter()
        .map(|column| students(&column.results).map(Student::max_score).max().unwrap_or_default())
        .collect();
    let link = |place: usize, id: &str| {
        let path = format!("./{}/{}", columns[place].folder.join("/"), pages[place].path(id));
        [('%', "%25"), ('#', "%23"), ('?', "%3F"), (' ', "%20")]
            .iter()
            .fold(path, |path, (sign, code)| path.replace(*sign, code))
    };
    let body = html! {
        header { div { p.kicker { "Overview" } h1 { (count(rows.len(), "student")) " across " (count(columns.len(), "assignment")) } } }
        div.tools { input #search type="search" placeholder="Search by name or status" aria-label="Search students"; }
        div.scroll { table.roster {
            thead { tr {
                th { button { "Student" } } th.number { button { "Overall %" } } th { button { "Status" } }
                @for (column, most) in columns.iter().zip(&maxima) { th.number { button { (plain_line(&column.title)) " / " (most) } } }
            } }
            tbody { @for (id, row) in &rows { tr {
                th { (plain_line(id)) " " (plain_line(row.iter().flatten().find_map(|student| student.name()).unwrap_or_default())) }
                td.number { (overall(row, &maxima)) }
                td.state { (remarks(row)) }
                @for (place, student) in row.iter().enumerate() {
                    @let score = student.filter(|student| student.status() == Status::Graded).and_then(Student::score);
                    td.number.fail[score.is_some_and(|score| score < maxima[place].scaled(LOW))] {
                        @if let Some(score) = score { a href=(link(place, id)) { (score) } }
                    }
                }
            } } }
        } }
        footer.quiet { "Work that was not handed in counts as 0. Scores under " (LOW * 100.0) "% are marked." }
    };
    page("Overview", include_str!("index.css"), Some(include_str!("index.js")), &body)
}

/// What a fault of ours left without a score counts for neither side.
fn overall(row: &[Option<Student<'_>>], maxima: &[Points]) -> String {
    let scores = row.iter().map(|student| student.map_or(Some(Points::ZERO), Student::score));
    let (earned, possible): (Vec<Points>, Vec<Points>) =
        scores.zip(maxima).filter_map(|(score, most)| Some((score?, *most))).unzip();
    let [earned, possible] = [earned, possible].map(|points| f64::from(points.into_iter().sum::<Points>()));
    if possible > 0.0 { format!("{:.1}", earned / possible * 100.0) } else { String::new() }
}

fn remarks(row: &[Option<Student<'_>>]) -> String {
    let those = |test: fn(&Student<'_>) -> bool| row.iter().flatten().filter(|student| test(student)).count();
    let tallies = [
        (row.len() - those(|student| student.status() != Status::Missing), "missing"),
        (those(|student| student.late_days() > 0), "late"),
        (those(|student| student.needs_review()), "in review"),
        (those(|student| student.status() == Status::Error), "not graded"),
    ];
    let told = tallies
        .into_iter()
        .filter(|(number, _)| *number > 0)
        .map(|(number, word)| format!("{number} {word}"));
    told.collect::<Vec<_>>().join(", ")
}
