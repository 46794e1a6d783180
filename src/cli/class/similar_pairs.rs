//! A graded class's similar pairs, with what the staff decided of each.

use std::collections::BTreeSet;

use anyhow::Result;
use maud::Markup;

use super::messages::typed;
use crate::batch::{DecisionLog, GradedClass, OutFolder, SimilarPrograms};
use crate::model::count;
use crate::report::pairs::{self, PAGE};
use crate::report::similar::RankedClass;
use crate::similarity::SimilarPair;

/// How many pairs of each assignment the class page shows side by side.
const ON_CLASS_PAGE: usize = 10;

pub struct SimilarPairs<'a> {
    found: SimilarPrograms,
    log: &'a DecisionLog,
}

impl<'a> SimilarPairs<'a> {
    pub fn of(folder: &OutFolder, class: &'a GradedClass) -> Result<Self> {
        Ok(Self { found: SimilarPrograms::of(folder, &class.roster, 1)?, log: &class.log })
    }

    /// Writes the page of all pairs, and gives the class page's section, if there is any pair.
    pub fn publish(&self, folder: &OutFolder, title: &str) -> Result<Option<Markup>> {
        let comparisons: Vec<_> = self.found.assignments.iter().map(RankedClass::of).collect();
        if comparisons.is_empty() {
            return folder.remove(PAGE).map(|()| None);
        }
        folder.write(PAGE, pairs::page(title, &comparisons, self.log).as_bytes())?;
        Ok(Some(pairs::section(&comparisons, ON_CLASS_PAGE, self.log)))
    }

    /// For the tally, unless every pair has been decided.
    pub fn headline(&self, folder: &OutFolder) -> Option<String> {
        let open: Vec<&SimilarPair> =
            self.found.pairs().filter(|pair| self.log.on_pair(&pair.a, &pair.b).is_none()).collect();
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
}
