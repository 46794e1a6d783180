//! One assignment's ranking, with the programs that it speaks of.

use crate::batch::RankedAssignment;
use crate::similarity::{ComparedProgram, Ranking, SimilarPair};

pub const CAUTION: &str = "Being alike says nothing of why: work done together, or shown in class, matches too. \
                           No score is changed.";

#[derive(Clone, Copy)]
pub struct RankedClass<'a> {
    /// Empty where there is no grader.
    pub assignment: &'a str,
    pub ranking: &'a Ranking,
    /// At least those of the pairs that are explained.
    pub programs: &'a [ComparedProgram],
}

impl<'a> RankedClass<'a> {
    pub fn of(ranked: &'a RankedAssignment) -> Self {
        Self { assignment: &ranked.id, ranking: &ranked.ranking, programs: &ranked.programs }
    }

    pub fn notable(self) -> impl Iterator<Item = &'a SimilarPair> {
        self.ranking.pairs.iter().take_while(|pair| pair.is_notable())
    }

    pub fn within(self, cluster: &'a [String]) -> impl Iterator<Item = &'a SimilarPair> {
        self.notable().filter(|pair| cluster.contains(&pair.a))
    }
}
