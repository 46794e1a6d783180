//! Holding the numbers that a program offers to the truth about each run.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use crate::assignment::Sheet;
use crate::model::{Finding, Run};
use crate::read::{Mention, Number, Page, Standing};

/// A run without a right answer, and what it shows instead, if anything.
#[derive(Clone, Debug)]
pub struct Miss {
    pub run: usize,
    pub shown: Option<Mention>,
    /// How many runs have a right number in the slot that is blamed.
    pub near: usize,
}

/// The runs in which no claim is both right and reliable. A claim is reliable if no run makes it
/// wrongly, so that a number which is right by chance counts for nothing.
pub fn unbacked<K: Copy + Eq + Hash>(claims: &[Vec<(K, bool)>]) -> Vec<usize> {
    let refuted: HashSet<K> =
        claims.iter().flatten().filter(|(_, right)| !right).map(|(key, _)| *key).collect();
    (0..claims.len()).filter(|run| claims[*run].iter().all(|(key, _)| refuted.contains(key))).collect()
}

/// The first run that offers no right answer.
pub fn miss(offers: &[Vec<Mention>], is_right: impl Fn(usize, &Number) -> bool) -> Option<Miss> {
    let claim =
        |run: usize| offers[run].iter().map(|offer| (offer.slot, is_right(run, &offer.number))).collect();
    let claims: Vec<Vec<(usize, bool)>> = (0..offers.len()).map(claim).collect();
    let failed = unbacked(&claims);
    let first = *failed.first()?;

    let mut hits: HashMap<usize, usize> = HashMap::new();
    claims.iter().flatten().for_each(|(slot, right)| *hits.entry(*slot).or_default() += usize::from(*right));
    let likelihood = |offer: &&Mention| (3 * hits[&offer.slot] > offers.len(), offer.standing, !offer.given);
    let meant = |run: usize| {
        let results = offers[run].iter().filter(|offer| !offer.given || offer.standing == Standing::Named);
        results
            .filter(|offer| offer.standing > Standing::Passing || 3 * hits[&offer.slot] > offers.len())
            .max_by_key(likelihood)
    };
    let wrong = failed
        .iter()
        .find_map(|run| Some((*run, meant(*run).filter(|offer| !is_right(*run, &offer.number))?)));
    Some(match wrong {
        Some((run, offer)) => Miss { run, shown: Some(offer.clone()), near: hits[&offer.slot] },
        None => Miss { run: first, shown: None, near: 0 },
    })
}

/// `None` if the program is right under one of several readings, and otherwise its nearest miss.
pub fn under_any(readings: impl IntoIterator<Item = Option<Miss>>) -> Option<Miss> {
    let misses: Vec<Miss> = readings.into_iter().collect::<Option<_>>()?;
    misses.into_iter().rev().max_by_key(|miss| miss.near)
}

/// A check on one number that the program reports.
pub struct Question<'a> {
    pub check: &'a str,
    /// "the largest value"
    pub what: &'a str,
    pub runs: &'a [&'a Run],
    pub pages: &'a [Page],
}

impl Question<'_> {
    /// Rules on the check. `explain` gives the finding for a wrong number, and the right line.
    pub fn rule(
        &self,
        sheet: &mut Sheet<'_>,
        miss: Option<Miss>,
        explain: impl Fn(usize, &Number) -> (Finding, String),
    ) {
        match miss {
            None if self.runs.is_empty() => {}
            None => sheet.pass(self.check),
            Some(Miss { run, shown: Some(shown), near })
                if self.runs[run].ending.is_clean() || near > 0 || shown.standing == Standing::Named =>
            {
                let (mut finding, expected) = explain(run, &shown.number);
                if shown.given {
                    finding.cause = format!("what is reported as {} does not depend on the data", self.what);
                }
                let line = self.pages[run].excerpt(&shown.number);
                sheet.fail(self.check, finding.diff(expected, line).on(self.runs[run]));
            }
            Some(Miss { run, .. }) => sheet.absent(self.check, self.runs[run], self.what),
        }
    }
}
