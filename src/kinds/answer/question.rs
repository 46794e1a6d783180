//! Finding a program's answer: a slot that is right in every run.

use std::collections::{HashMap, HashSet};

pub use super::rivals::Answers;
use super::rivals::{Rival, Swap};
use crate::assignment::Sheet;
use crate::model::{Finding, Run};
use crate::read::{self, Mention, Number, Page, letters};

/// A run without a right answer, and what it shows instead, if anything.
#[derive(Clone, Debug)]
pub struct Miss {
    pub run: usize,
    pub shown: Option<Mention>,
    /// How many runs have a right number in the slot that is blamed.
    pub hits: usize,
}

/// The answers under the first of several readings that has them all, or else the nearest miss.
pub fn under_any(readings: impl IntoIterator<Item = Result<Answers, Miss>>) -> Result<Answers, Miss> {
    let mut nearest = Miss { run: 0, shown: None, hits: 0 };
    for (at, reading) in readings.into_iter().enumerate() {
        match reading {
            Ok(answers) => return Ok(answers),
            Err(miss) if at == 0 || miss.hits > nearest.hits => nearest = miss,
            Err(_) => {}
        }
    }
    Err(nearest)
}

/// A check on one number that the program reports.
pub struct Question<'a> {
    check: &'a str,
    /// "the largest value"
    what: &'a str,
    runs: &'a [&'a Run],
    pages: &'a [Page],
    pub mentions: Vec<Vec<Mention>>,
    pub rivals: Vec<Rival<'a>>,
}

impl<'a> Question<'a> {
    pub fn new(check: &'a str, what: &'a str, runs: &'a [&'a Run], pages: &'a [Page]) -> Self {
        Self { check, what, runs, pages, mentions: read::mentions(pages), rivals: Vec::new() }
    }

    /// The mentions in slots that `is_right` in every run that has them.
    pub fn answers(&self, is_right: impl Fn(usize, &Mention) -> bool) -> Result<Answers, Miss> {
        let (mut hits, mut refuted) = (HashMap::<usize, usize>::new(), HashSet::new());
        for (run, mention) in
            self.mentions.iter().enumerate().flat_map(|(run, all)| all.iter().map(move |one| (run, one)))
        {
            let is_right = is_right(run, mention);
            *hits.entry(mention.slot).or_default() += usize::from(is_right);
            refuted.extend((!is_right).then_some(mention.slot));
        }
        let kept =
            |all: &Vec<Mention>| all.iter().filter(|one| !refuted.contains(&one.slot)).copied().collect();
        let answers: Answers = self.mentions.iter().map(kept).collect();
        let is_usual = |mention: &Mention| 3 * hits[&mention.slot] > self.runs.len();
        let is_in_words = |run: usize| {
            let is_small = [0.0, 1.0].into_iter().any(|value| {
                self.mentions.iter().flatten().next().is_some_and(|any| {
                    is_right(run, &Mention { number: Number { value, places: 0, ..any.number }, ..*any })
                })
            });
            is_small && !self.mentions[run].iter().any(is_usual) && self.has_own_words(run, &answers)
        };
        let failed: Vec<usize> =
            (0..answers.len()).filter(|run| answers[*run].is_empty() && !is_in_words(*run)).collect();
        let Some(&first) = failed.first() else { return Ok(answers) };
        // The slot that is meant as the answer is most often right, or else is the last result.
        let meant = |run: usize| {
            let all = self.mentions[run].iter().filter(|mention| mention.is_result() || is_usual(mention));
            all.max_by_key(|mention| (is_usual(mention).then(|| hits[&mention.slot]), mention.is_result()))
        };
        let wrong =
            failed.iter().find_map(|run| Some((*run, meant(*run).filter(|shown| !is_right(*run, shown))?)));
        Err(wrong.map_or(Miss { run: first, shown: None, hits: 0 }, |(run, shown)| Miss {
            run,
            shown: Some(*shown),
            hits: hits[&shown.slot],
        }))
    }

    /// Whether the run has a line without digits that no run with an answer has, such as "No even values".
    fn has_own_words(&self, run: usize, answers: &Answers) -> bool {
        let answered = self.pages.iter().zip(answers).filter(|(_, answers)| !answers.is_empty());
        let known: HashSet<String> = answered.flat_map(|(page, _)| page.text.lines().map(letters)).collect();
        let mut wordy =
            self.pages[run].text.lines().filter(|line| !line.contains(char::is_numeric)).map(letters);
        !known.is_empty()
            && self.runs[run].ending.is_clean()
            && wordy.any(|line| !line.is_empty() && !known.contains(&line))
    }

    /// Rules on the check. `explain` gives the finding for a wrong number, and a right line.
    pub fn rule(
        &self,
        sheet: &mut Sheet<'_>,
        answers: Result<Answers, Miss>,
        explain: impl Fn(usize, &Number) -> (Finding, String),
    ) {
        let mut fail = |run: usize, shown: &Number, cause: Option<String>| {
            let (finding, expected) = explain(run, shown);
            let finding = Finding { cause: cause.unwrap_or(finding.cause), ..finding };
            sheet.fail(self.check, finding.diff(expected, self.pages[run].excerpt(shown)).on(self.runs[run]));
        };
        let answers = match answers {
            _ if self.runs.is_empty() => return,
            Ok(answers) => answers,
            Err(Miss { run, shown: Some(shown), hits }) if self.runs[run].ending.is_clean() || hits > 0 => {
                return fail(run, &shown.number, None);
            }
            Err(Miss { run, .. }) => return sheet.absent(self.check, self.runs[run], self.what),
        };
        let mut doubt = None;
        if let Some((run, later, is_near)) = self.after_series(&answers) {
            if is_near {
                return fail(run, &later.number, None);
            }
            doubt =
                Some((run, "it is only among progress lines, and another number follows them".to_owned()));
        }
        for rival in &self.rivals {
            match rival.swap(self.pages, &self.mentions, &answers) {
                Some((run, Swap::Known(shown))) => {
                    return fail(
                        run,
                        &shown,
                        Some(format!("{} is printed under the name of {}", self.what, rival.what)),
                    );
                }
                Some((run, Swap::Possible)) => {
                    doubt = Some((
                        run,
                        format!("only the words can tell it from {}, and they are not known", rival.what),
                    ));
                }
                None => {}
            }
        }
        // Words after no draw at all may be a refusal.
        let refusal =
            (0..answers.len()).find(|run| answers[*run].is_empty() && self.runs[*run].draw_count == 0);
        match doubt.or(refusal.map(|run| (run, "it may be given in words".to_owned()))) {
            Some((run, why)) => sheet.ambiguous(self.check, self.runs[run], self.what, &why),
            None => sheet.pass(self.check),
        }
    }

    /// Where the answer is only the end of a series: a result that follows it, and whether that is
    /// so often near the answer that it must be meant as it.
    fn after_series(&self, answers: &Answers) -> Option<(usize, Mention, bool)> {
        let mut later = Vec::new();
        for (run, own) in answers.iter().enumerate() {
            let Some(answer) = own.last().filter(|_| own.iter().all(|answer| answer.is_in_series)) else {
                continue;
            };
            let results = self.mentions[run]
                .iter()
                .filter(|other| other.is_result() && other.number.line > answer.number.line);
            later.extend(
                results.map(|result| (run, *result, (result.number.value - answer.number.value).abs())),
            );
        }
        let is_near = |slot: usize| {
            3 * later.iter().filter(|(_, result, gap)| result.slot == slot && *gap <= 1.0).count()
                > self.runs.len()
        };
        let wrong = later.iter().filter(|(_, _, gap)| *gap > 0.0);
        wrong
            .map(|(run, result, _)| (*run, *result, is_near(result.slot)))
            .min_by_key(|(.., is_near)| !is_near)
    }
}
