//! The class page: how the class did, what needs the TA, and why points were lost.

use std::collections::{BTreeMap, BTreeSet};

use maud::{Markup, html};

use super::{Overview, Pages, attention, page, roster};
use crate::model::{Kind, Outcome, Points, Results, Status, count};
use crate::report::fault::cause;
use crate::report::{Student, plain_line, students};

const BARS: usize = 10;
/// Any further causes are folded away.
const COMMON_CAUSES: usize = 10;

pub fn index(results: &Results, overview: &Overview<'_>) -> String {
    let class: Vec<Student<'_>> = students(results).collect();
    let pages = &Pages::of(class.iter().map(|student| student.id()));
    let graded = class.iter().filter(|student| student.status() == Status::Graded);
    let mut scores: Vec<f64> = graded.filter_map(|student| student.score()).map(f64::from).collect();
    scores.sort_by(f64::total_cmp);
    let top = class.iter().map(|student| student.max_score()).max().unwrap_or_default();
    let body = html! {
        header { div {
            p.kicker { "Class report" }
            h1 { (plain_line(overview.title)) }
        } }
        div.overview { (tiles(&class, &scores, top)) (distribution(&scores, top)) }
        (attention::warnings(results))
        (attention::review_queue(&class, pages))
        (attention::loose_ends(&class, overview.notices, pages))
        (causes(&class, pages))
        (roster::tables(results, &class, pages))
        (attention::look_alikes(overview.look_alikes, pages))
        footer.quiet {
            "Graded by fairmark with seed " (results.seed.0) ". Guards: "
            @if results.guards.is_empty() { "none" } @else { (results.guards.join(", ")) } "."
        }
    };
    page(overview.title, include_str!("index.css"), Some(include_str!("index.js")), &body)
}

fn tiles(class: &[Student<'_>], scores: &[f64], top: Points) -> Markup {
    let middle = scores.get(scores.len().saturating_sub(1) / 2).zip(scores.get(scores.len() / 2));
    let mean = middle.map(|_| scores.iter().sum::<f64>() / scores.len() as f64);
    let score = |score: Option<f64>| score.map_or("–".to_owned(), |score| Points::from(score).to_string());
    let those = |test: fn(&&Student<'_>) -> bool| class.iter().filter(test).count().to_string();
    let tiles = [
        (class.len().to_string(), "students".to_owned()),
        (score(middle.map(|(low, high)| (low + high) / 2.0)), format!("median of {top}")),
        (score(mean), "mean".to_owned()),
        (those(|student| student.needs_review()), "to review".to_owned()),
        (those(|student| student.status() != Status::Graded), "not graded".to_owned()),
        (those(|student| student.late_days() > 0), "late".to_owned()),
    ];
    html! { div.tiles { @for (number, label) in tiles { p { b { (number) } (label) } } } }
}

/// Ten bars by tenths of the maximum, and one for full marks or more.
fn distribution(scores: &[f64], top: Points) -> Markup {
    let mut bars = [0_usize; BARS + 1];
    for score in scores {
        // Whole hundredths, so that a score on a boundary falls in the upper bar.
        let hundredths = |points: f64| (points * 100.0).round() as usize;
        let bar = (hundredths(*score) * BARS).checked_div(hundredths(top.into())).unwrap_or(BARS);
        bars[bar.min(BARS)] += 1;
    }
    let tallest = bars.iter().copied().max().unwrap_or(0).max(1);
    html! {
        figure.distribution {
            div.bars {
                @for (bar, students) in bars.iter().enumerate() {
                    div {
                        @if *students > 0 { b { (students) } }
                        i style={ "height:" (students * 96 / tallest) "px" } {}
                        span { (top.scaled(bar as f64 / BARS as f64)) }
                    }
                }
            }
            figcaption { "Students by score, from each figure up" }
        }
    }
}

#[derive(Default)]
struct Cause<'a> {
    checks: BTreeSet<&'a str>,
    students: BTreeSet<&'a str>,
}

fn causes(class: &[Student<'_>], pages: &Pages) -> Markup {
    let mut causes: BTreeMap<(&str, String), Cause<'_>> = BTreeMap::new();
    for (report, check) in class.iter().flat_map(|student| student.checks()) {
        if check.outcome == Outcome::Fail && check.kind != Kind::Extra {
            let entry = causes.entry((&report.assignment, cause(check))).or_default();
            entry.checks.insert(&check.id);
            entry.students.insert(&report.student);
        }
    }
    let mut causes: Vec<_> = causes.into_iter().collect();
    causes.sort_by_key(|(_, cause)| std::cmp::Reverse(cause.students.len()));
    let (common, rare) = causes.split_at(causes.len().min(COMMON_CAUSES));
    let is_set = class.iter().any(|student| student.reports.len() > 1);
    let rows = |causes: &[((&str, String), Cause<'_>)]| {
        html! {
            @for ((assignment, words), cause) in causes {
                details.cause {
                    summary {
                        b { (cause.students.len()) }
                        span.share { i style={ "width:" (cause.students.len() * 100 / class.len()) "%" } {} }
                        span { (words) " " @if is_set { span.id { (assignment) } } }
                    }
                    p.quiet { (cause.checks.iter().copied().collect::<Vec<_>>().join(", ")) }
                    p.names { @for student in &cause.students { (pages.link(student)) " " } }
                }
            }
        }
    };
    html! {
        @if !causes.is_empty() {
            section #causes {
                h2 { "Failures by cause" }
                (rows(common))
                @if !rare.is_empty() { details.more { summary { (count(rare.len(), "rarer cause")) } (rows(rare)) } }
            }
        }
    }
}
