//! Comparing the number that stands under a label, in any wording.

use std::collections::BTreeSet;

use super::label::{Label, LabelledNumber, Standing};
use super::quoting::excerpt;
use super::text::digits;
use super::tolerance::Tolerance;
use super::{Pair, Printed};
use crate::model::{Finding, Verdict};
use crate::read::{self, Page};

/// How many of the numbers in an input are watched for echoes.
const ECHOED: usize = 8;

pub struct Answer {
    /// What findings call it.
    pub name: String,
    pub cues: Vec<String>,
    /// The cues of the grader's other answers.
    pub opposites: Vec<String>,
}

/// An output, and the numbers that are likeliest to be its answer.
struct AnswerCandidates {
    page: Page,
    mentions: Vec<LabelledNumber>,
    /// The less likely numbers that share a line with those.
    neighbours: Vec<LabelledNumber>,
}

impl AnswerCandidates {
    fn new(page: Page, numbers: Vec<LabelledNumber>) -> Self {
        let rank = |mention: &LabelledNumber| {
            (mention.standing == Standing::Named, !mention.is_given, mention.standing)
        };
        let best = numbers.iter().map(rank).max();
        let (mentions, mut neighbours): (Vec<_>, Vec<_>) =
            numbers.into_iter().partition(|mention| Some(rank(mention)) == best);
        let lines: BTreeSet<usize> = mentions.iter().map(|own| own.number.line).collect();
        neighbours.retain(|other| !other.is_given && lines.contains(&other.number.line));
        Self { page, mentions, neighbours }
    }

    fn is_labelled(&self) -> bool {
        self.mentions.iter().any(|mention| mention.standing >= Standing::Cued)
    }

    fn spelling(&self, mention: &LabelledNumber) -> &str {
        self.page.spelling(&mention.number)
    }
}

impl Answer {
    pub fn objection(&self, pairs: &[Pair<'_>]) -> Option<String> {
        let pages = self.read(pairs, |pair| pair.expected);
        let is_ambiguous = |page: &AnswerCandidates| {
            page.is_labelled()
                && page.mentions.iter().any(|one| one.number.value != page.mentions[0].number.value)
        };
        match pages.iter().position(is_ambiguous) {
            Some(at) => Some(format!(
                "on case `{}` the solution prints several numbers under this label; compare by a regex instead",
                pairs[at].name
            )),
            None if pages.iter().any(AnswerCandidates::is_labelled) => None,
            None => {
                Some("the solution prints no number under this label on any of this check's cases".to_owned())
            }
        }
    }

    pub fn judge(&self, pairs: &[Pair<'_>], tolerance: Tolerance) -> Vec<Verdict> {
        let (expected, actual) =
            (self.read(pairs, |pair| pair.expected), self.read(pairs, |pair| &pair.actual));
        expected
            .iter()
            .zip(&actual)
            .map(|(expected, actual)| self.verdict(expected, actual, tolerance))
            .collect()
    }

    fn verdict(
        &self,
        expected: &AnswerCandidates,
        actual: &AnswerCandidates,
        tolerance: Tolerance,
    ) -> Verdict {
        let name = &self.name;
        let due =
            expected.mentions.first().filter(|_| expected.is_labelled()).map(|due| expected.spelling(due));
        let quote = |finding: Finding, at: usize| finding.output(excerpt(&actual.page.text, at));
        let Some(last) = actual.mentions.last() else {
            let absence = Finding::new(format!("the output does not show the {name}"));
            return due.map_or(Verdict::Right, |_| Verdict::Wrong(quote(absence, actual.page.text.len())));
        };
        let unread = |why: String| {
            let finding = Finding::new(format!("the {name} could not be read with confidence")).detail(why);
            Verdict::Doubtful(quote(finding, last.number.start))
        };
        let wrong = |due: &str| {
            let detail = format!("it is given as {}, and {due} is expected", actual.spelling(last));
            Verdict::Wrong(
                Finding::new(format!("the {name} is wrong"))
                    .detail(detail)
                    .output(actual.page.excerpt(&last.number)),
            )
        };
        let Some(due) = due else {
            return match last.standing {
                Standing::Named => wrong("none"),
                Standing::Cued if !last.is_given => {
                    unread(format!("none is expected, and {} may be one", actual.spelling(last)))
                }
                _ => Verdict::Right,
            };
        };
        let is_right = |mention: &&LabelledNumber| {
            tolerance.admits_text(&digits(due), &digits(actual.spelling(mention)))
        };
        match actual.mentions.iter().filter(is_right).count() {
            0 if actual.neighbours.iter().any(|other| is_right(&other)) => {
                unread(format!("{due} is on its line, but {} stands nearer the label", actual.spelling(last)))
            }
            0 => wrong(due),
            right if right == actual.mentions.len() => Verdict::Right,
            _ => unread(format!("{} numbers could be it, and {due} is among them", actual.mentions.len())),
        }
    }

    fn read<'a>(
        &self,
        pairs: &'a [Pair<'a>],
        side: impl Fn(&'a Pair<'a>) -> &'a Printed,
    ) -> Vec<AnswerCandidates> {
        let mut pages = read::pages(pairs.iter().map(|pair| side(pair).screen()), f64::MAX);
        for (page, pair) in pages.iter_mut().zip(pairs) {
            let given = read::numbers(&pair.input.shown(), 0.0);
            page.inputs = given.iter().take(ECHOED).map(|number| number.value).collect();
        }
        let numbers = Label { cues: &self.cues, opposites: &self.opposites }.candidates(&pages);
        pages.into_iter().zip(numbers).map(|(page, mentions)| AnswerCandidates::new(page, mentions)).collect()
    }
}
