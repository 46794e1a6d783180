//! How a class did: a few figures, and the distribution of its scores.

use maud::{Markup, html};

use crate::model::{Points, Status};
use crate::report::Student;

const BARS: usize = 10;

pub fn statistics(class: &[Student<'_>]) -> Markup {
    let graded = class.iter().filter(|student| student.status() == Status::Graded);
    let mut scores: Vec<f64> = graded.filter_map(|student| student.score()).map(f64::from).collect();
    scores.sort_by(f64::total_cmp);
    let top = class.iter().map(|student| student.max_score()).max().unwrap_or_default();
    html! { div.overview { (tiles(class, &scores, top)) (distribution(&scores, top)) } }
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
