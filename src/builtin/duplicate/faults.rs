//! What is wrong with a list of repeated values, once what its lines are for has been learnt from all runs.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::reference;
use crate::model::{Finding, Site};

type Words = BTreeSet<String>;

/// What one entry says, under one style of reading it.
pub struct Claim<'a> {
    pub words: &'a Words,
    pub value: f64,
    /// How often the value is in the table.
    pub copies: usize,
    /// Whether its only other number is that count.
    pub is_count: bool,
    /// The cells that it rightly points at.
    pub cells: Vec<usize>,
    /// The site of each number but the value, and whether that points at such a cell.
    pub sites: Vec<(Option<Site>, bool)>,
    /// The numbers that are neither cells nor counters.
    pub strays: Vec<(Option<Site>, f64)>,
}

/// What each wording and each site is used for, as all the runs show.
pub struct LinePurposes<'a> {
    /// The wordings that never name a repeated value, as "17 is unique" does not.
    denials: HashSet<&'a Words>,
    /// The wordings that always give a value and its count.
    tallies: HashSet<&'a Words>,
    /// The sites that mostly print indices. The others print such things as running totals.
    index_sites: HashSet<Option<Site>>,
}

impl<'a> LinePurposes<'a> {
    pub fn of(claims: &[Vec<Claim<'a>>]) -> Self {
        let all = || claims.iter().flatten();
        let always = |holds: fn(&Claim<'_>) -> bool| {
            let refuted: HashSet<&Words> =
                all().filter(|claim| !holds(claim)).map(|claim| claim.words).collect();
            all().map(|claim| claim.words).filter(|words| !refuted.contains(words)).collect()
        };
        let mut lead: HashMap<Option<Site>, isize> = HashMap::new();
        all()
            .flat_map(|claim| &claim.sites)
            .for_each(|(site, is_cell)| *lead.entry(*site).or_default() += if *is_cell { 2 } else { -1 });
        Self {
            denials: always(|claim| claim.copies == 1 && claim.sites.len() < 2),
            tallies: always(|claim| claim.is_count),
            index_sites: lead.into_iter().filter(|(_, lead)| *lead > 0).map(|(site, _)| site).collect(),
        }
    }

    pub fn faults(&self, claims: &[Claim<'_>], values: &[f64]) -> Vec<ListingFault> {
        let (mut faults, mut covered, mut listed) = (Vec::new(), BTreeSet::new(), Vec::new());
        for claim in claims.iter().filter(|claim| !self.denials.contains(claim.words)) {
            listed.push(claim.value);
            if self.tallies.contains(claim.words) {
                continue;
            }
            if claim.copies < 2 {
                faults.push(ListingFault::Invented(claim.value));
                continue;
            }
            let stray = claim.strays.iter().find(|(site, _)| self.index_sites.contains(site));
            faults.extend(stray.map(|(_, stray)| ListingFault::Misplaced(claim.value, *stray)));
            covered.extend(claim.cells.iter().copied());
        }
        for (value, places) in reference::repeats(values) {
            let missed = places.into_iter().find(|place| !covered.contains(place));
            faults.extend(missed.map(|place| {
                if listed.contains(&value) {
                    ListingFault::Incomplete(value, place)
                } else {
                    ListingFault::Unlisted(value)
                }
            }));
        }
        faults
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ListingFault {
    /// A value that does not repeat is listed.
    Invented(f64),
    /// A value is listed with an index that does not hold it, or twice with the same one.
    Misplaced(f64, f64),
    Unlisted(f64),
    /// A value is listed without one of its indices.
    Incomplete(f64, usize),
}

impl ListingFault {
    pub fn explain(self, values: &[f64], base: usize) -> (&'static str, Finding) {
        let (check, cause) = match self {
            Self::Invented(_) => ("repeats", "a value that does not repeat is listed"),
            Self::Unlisted(_) => ("repeats", "a repeated value is not listed"),
            Self::Misplaced(..) => ("indices", "a value is listed with a wrong index"),
            Self::Incomplete(..) => ("indices", "a value is listed without all its indices"),
        };
        let detail = match self {
            Self::Invented(value) if values.contains(&value) => format!("{value} is only once in the table"),
            Self::Invented(value) => format!("{value} is nowhere in the table"),
            Self::Unlisted(value) => {
                format!("{value} is in the table {} times", reference::places(values, value).len())
            }
            Self::Misplaced(value, index) => format!("{index} does not belong on the line for {value}"),
            Self::Incomplete(value, place) => format!("{value} is also at index {}", place + base),
        };
        (check, Finding::new(cause).detail(detail))
    }
}
