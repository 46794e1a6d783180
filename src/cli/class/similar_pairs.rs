//! A graded class's similar pairs, with what the staff decided of each.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use maud::{Markup, html};

use super::messages::typed;
use crate::batch::{Decision, GradedClass, OutFolder, PairVerdict, SimilarPrograms};
use crate::model::count;
use crate::report::pairs::{self, PAGE};
use crate::report::plain_line;
use crate::report::similar::RankedClass;
use crate::similarity::SimilarPair;

/// How many pairs of each assignment the class page shows side by side.
const ON_CLASS_PAGE: usize = 10;

pub struct SimilarPairs<'a> {
    found: SimilarPrograms,
    /// With its reason, by the two students in order.
    verdicts: BTreeMap<[&'a str; 2], (PairVerdict, &'a str)>,
}

impl<'a> SimilarPairs<'a> {
    pub fn of(folder: &OutFolder, class: &'a GradedClass) -> Result<Self> {
        let verdicts = class.log.class_wide().filter_map(|made| match &made.decision {
            Decision::Pair { a, b, verdict, reason } => Some((in_order(a, b), (*verdict, reason.as_str()))),
            _ => None,
        });
        Ok(Self { found: SimilarPrograms::of(folder, &class.roster, 1)?, verdicts: verdicts.collect() })
    }

    /// Writes the page of all pairs, and gives the class page's section, if there is any pair.
    pub fn publish(&self, folder: &OutFolder, title: &str) -> Result<Option<Markup>> {
        let (comparisons, verdict) = (self.comparisons(), |pair: &SimilarPair| self.verdict(pair));
        if comparisons.is_empty() {
            return folder.remove(PAGE).map(|()| None);
        }
        folder.write(PAGE, pairs::page(title, &comparisons, &verdict).as_bytes())?;
        Ok(Some(pairs::section(&comparisons, ON_CLASS_PAGE, &verdict)))
    }

    /// For the tally, unless every pair has been decided.
    pub fn headline(&self, folder: &OutFolder) -> Option<String> {
        let open: Vec<&SimilarPair> =
            self.found.pairs().filter(|pair| self.decided(pair).is_none()).collect();
        let students: BTreeSet<&String> = open.iter().flat_map(|pair| [&pair.a, &pair.b]).collect();
        let (pairs, among) = (count(open.len(), "pair"), count(students.len(), "student"));
        (!open.is_empty())
            .then(|| format!("{pairs} worth a look, among {among}: {}", typed(&folder.path(PAGE))))
    }

    pub fn notices(&self) -> impl Iterator<Item = String> {
        self.found
            .failed
            .iter()
            .map(|id| format!("a fault of ours kept the programs of {id} from being compared"))
    }

    fn comparisons(&self) -> Vec<RankedClass<'_>> {
        let assignments = self.found.assignments.iter();
        assignments
            .map(|each| RankedClass {
                assignment: &each.id,
                ranking: &each.ranking,
                programs: &each.programs,
            })
            .collect()
    }

    fn decided<'s>(&'s self, pair: &'s SimilarPair) -> Option<(PairVerdict, &'s str)> {
        let verdicts: &BTreeMap<[&str; 2], (PairVerdict, &str)> = &self.verdicts;
        verdicts.get(&in_order(&pair.a, &pair.b)).copied()
    }

    fn verdict(&self, pair: &SimilarPair) -> Markup {
        html! { @if let Some((verdict, reason)) = self.decided(pair) {
            @let word = if verdict == PairVerdict::Confirmed { "confirmed" } else { "dismissed" };
            span.ruling.(word) { (word) } " " span.quiet { (plain_line(reason)) }
        } }
    }
}

fn in_order<'a>(one: &'a str, other: &'a str) -> [&'a str; 2] {
    [one.min(other), one.max(other)]
}
