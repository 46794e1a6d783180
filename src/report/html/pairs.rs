//! Clusters, and their pairs side by side with the matching parts marked. It needs no script.

use maud::{Markup, PreEscaped, html};

use super::finding::with_code;
use super::frame;
use crate::batch::DecisionLog;
use crate::model::{SourceFile, count};
use crate::report::similar::{CAUTION, RankedClass};
use crate::report::{plain, plain_line};
use crate::similarity::{SimilarPair, Stretch};

/// The page with every pair, within an `--out` folder.
pub const PAGE: &str = "similar.html";
/// As many as `pairs.css` has colours.
const COLOURS: usize = 5;
const MOST_LINES: usize = 1500;

pub fn page(title: &str, comparisons: &[RankedClass<'_>], log: &DecisionLog) -> String {
    let body = html! {
        header { div { p.kicker { "For the course's staff only" } h1 { (plain_line(title)) } } }
        (section(comparisons, usize::MAX, log))
    };
    frame::page(title, "main { max-width: 100rem; }", None, &body)
}

/// Shows the source of the `opened` closest pairs of each assignment, and lists the others.
pub fn section(comparisons: &[RankedClass<'_>], opened: usize, log: &DecisionLog) -> Markup {
    html! {
        section #similar .similar {
            style { (PreEscaped(include_str!("pairs.css"))) }
            h2 { "Similar programs" }
            @if comparisons.iter().all(|comparison| comparison.ranking.clusters.is_empty()) {
                p.quiet { "No pair is alike enough to be worth a look." }
            } @else { p.quiet { "The code in each group is alike beyond what the task explains. " (CAUTION) } }
            @for (number, comparison) in comparisons.iter().enumerate() { (clusters(number, *comparison, opened, log)) }
        }
    }
}

/// One pair's evidence and source, for a page that has no [`section`].
pub fn one_pair(comparison: RankedClass<'_>, pair: &SimilarPair) -> Markup {
    html! {
        div.similar {
            style { (PreEscaped(include_str!("pairs.css"))) }
            (evidence(pair)) (side_by_side("pair", comparison, pair))
        }
    }
}

fn clusters(number: usize, comparison: RankedClass<'_>, opened: usize, log: &DecisionLog) -> Markup {
    let explained: Vec<&SimilarPair> =
        comparison.notable().filter(|pair| pair.explanation.is_some()).collect();
    html! {
        @for cluster in &comparison.ranking.clusters {
            @let pairs: Vec<_> = explained.iter().enumerate().filter(|(_, pair)| cluster.contains(&pair.a)).collect();
            div.cluster {
                h3 {
                    (plain_line(&cluster.join(", "))) " "
                    span.quiet { (count(cluster.len(), "student")) @if !comparison.assignment.is_empty() { " in " (comparison.assignment) } }
                }
                @for (place, pair) in &pairs {
                    details.pair {
                        summary {
                            b.likeness { (format!("{:.2}", pair.rounded())) }
                            span.who { (plain_line(&pair.a)) " and " (plain_line(&pair.b)) }
                            (verdict(pair, log))
                        }
                        (evidence(pair))
                        @if *place < opened { (side_by_side(&format!("pair-{number}-{place}"), comparison, pair)) }
                        @else { p { a href=(PAGE) { "See them side by side" } } }
                    }
                }
                @let more = comparison.within(cluster).count() - pairs.len();
                @if more > 0 { p.quiet { (count(more, "more pair")) " among them." } }
            }
        }
    }
}

fn verdict(pair: &SimilarPair, log: &DecisionLog) -> Markup {
    html! {
        @if let Some(made) = log.on_pair(&pair.a, &pair.b) {
            @let word = made.decision.value();
            span.ruling.(word) { (word) } " " span.quiet { (plain_line(made.decision.reason().unwrap_or_default())) }
        }
    }
}

fn evidence(pair: &SimilarPair) -> Markup {
    let sentences = pair.explanation.iter().flat_map(|explanation| &explanation.evidence);
    html! { ul.evidence { @for sentence in sentences { li { (with_code(&plain_line(sentence))) } } } }
}

fn side_by_side(id: &str, comparison: RankedClass<'_>, pair: &SimilarPair) -> Markup {
    let parts = pair.explanation.as_ref().map_or(&[][..], |explanation| &explanation.parts);
    html! {
        div.sides { @for (side, student) in [&pair.a, &pair.b].into_iter().enumerate() {
            @let program = comparison.programs.iter().find(|program| program.student == *student);
            div.side tabindex="0" { @for file in program.iter().flat_map(|program| &program.files) {
                h4 { (plain_line(student)) " " span.quiet { (plain_line(&file.path)) } }
                (listing(id, side, file, parts))
            } }
        } }
    }
}

/// A part's number links to its match on the other side.
fn listing(id: &str, side: usize, file: &SourceFile, parts: &[[Stretch; 2]]) -> Markup {
    let own: Vec<(usize, &Stretch)> =
        parts.iter().map(|part| &part[side]).enumerate().filter(|(_, part)| part.file == file.path).collect();
    html! {
        pre { @for (text, line) in file.text.lines().zip(1..).take(MOST_LINES) {
            @let within = own.iter().rev().find(|(_, part)| (part.first_line..=part.last_line).contains(&line));
            span class=[within.map(|(number, _)| format!("match m{}", number % COLOURS))] {
                i { (line) }
                @for (number, _) in own.iter().filter(|(_, part)| part.first_line == line) {
                    a id=(format!("{id}-{number}-{side}")) href=(format!("#{id}-{number}-{}", 1 - side)) title="Go to its match" { (number + 1) }
                }
                (plain(text))
            }
        } }
        @if file.text.lines().count() > MOST_LINES { p.quiet { "Only the first " (MOST_LINES) " lines are shown." } }
    }
}
