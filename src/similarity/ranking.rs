//! The pairs of a class from the most alike down, and the groups that the notable ones form.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::explain::{Explanation, RecentFeatures, explain};
use super::index::Index;
use super::links::{Link, Links};
use super::parallel::in_parallel;
use super::program::ComparedProgram;
use super::score::Scorer;

/// From this score on, a pair is worth a person's look.
pub const NOTABLE: f64 = 0.65;
/// A copy of a copy may be far from its source. So a pair goes this share of the way up to the weakest pair
/// in a chain that connects the two, though no further than the most. That puts nobody in a cluster.
const CHAIN_SHARE: f64 = 0.7;
const CHAIN_MOST: f64 = 0.3;
/// Explaining a pair may mean parsing both again, and nobody reads more than this many.
const MOST_EXPLAINED: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    /// The likeliest copies first.
    pub pairs: Vec<SimilarPair>,
    /// Students whom notable pairs connect, in the order of their first pair.
    pub clusters: Vec<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SimilarPair {
    pub a: String,
    pub b: String,
    /// From 0 to 1.
    pub score: f64,
    /// Given for the pairs that connect each cluster, and then for other notable ones.
    #[serde(flatten)]
    pub explanation: Option<Explanation>,
}

impl SimilarPair {
    pub fn rounded(&self) -> f64 {
        to_two_places(self.score)
    }

    pub fn is_notable(&self) -> bool {
        self.score >= NOTABLE
    }
}

/// `base` is starter code and given code. Past programs come after the others.
pub fn rank(programs: &[ComparedProgram], base: &ComparedProgram, jobs: usize) -> Ranking {
    let index = Index::of(programs, base, jobs);
    let mut candidates = index.candidates(jobs);
    let scorer = Scorer::for_class(&index, &candidates, jobs);
    candidates.retain(|&(one, other)| {
        let (one, other) = (&programs[one], &programs[other]);
        !(one.is_past && other.is_past) && (one.team.is_none() || one.team != other.team)
    });
    let mut direct: Vec<Link> = scorer
        .scores(&candidates, jobs)
        .into_iter()
        .map(f64::from)
        .map(to_four_places)
        .zip(candidates)
        .collect();
    direct.retain(|(score, _)| *score > 0.0);
    direct.sort_by(|first, second| second.0.total_cmp(&first.0));
    let links = Links::of(&direct, programs.len());
    let raise = |&(score, pair): &Link| {
        to_four_places(score + (CHAIN_SHARE * (links.chain(pair) - score)).min(CHAIN_MOST))
    };
    // Each score, and its pair's place in `direct`.
    let mut ranked: Vec<(f64, usize)> = direct.iter().map(raise).zip(0..).collect();
    ranked.sort_by(|first, second| second.0.total_cmp(&first.0));

    let mut chosen: Vec<(f64, usize)> =
        ranked.iter().copied().take_while(|(score, _)| *score >= NOTABLE).collect();
    chosen.sort_by_key(|&(_, place)| !links.joins[place]);
    chosen.truncate(MOST_EXPLAINED);
    let rarity = |key| {
        let number = index.numbers.get(&key).map(|&number| number as usize);
        number.map_or((0.0, 0), |number| (scorer.weights[number], index.holders[number].len()))
    };
    let explain_place = |&(score, place): &(f64, usize), recent: &mut RecentFeatures| {
        let (alone, (one, other)) = direct[place];
        let mut explanation = explain(programs, [one, other], &rarity, recent);
        explanation.evidence.extend((alone < NOTABLE || score - alone >= 0.05).then(|| {
            format!(
                "By themselves they score {:.2}. Closer pairs in the cluster connect them.",
                to_two_places(alone)
            )
        }));
        (place, explanation)
    };
    let mut explained = BTreeMap::from_iter(in_parallel(&chosen, jobs, |share| {
        let mut recent = RecentFeatures::default();
        share.iter().map(|pair| explain_place(pair, &mut recent)).collect()
    }));

    let name = |program: usize| programs[program].student.clone();
    let pairs = ranked.into_iter().map(|(score, place)| {
        let (one, other) = direct[place].1;
        SimilarPair { a: name(one), b: name(other), score, explanation: explained.remove(&place) }
    });
    let clusters =
        clusters(&direct, &links).into_iter().map(|members| members.into_iter().map(name).collect());
    Ranking { pairs: pairs.collect(), clusters: clusters.collect() }
}

fn clusters(pairs: &[Link], links: &Links) -> Vec<BTreeSet<usize>> {
    let (mut clusters, mut places) = (Vec::<BTreeSet<usize>>::new(), BTreeMap::new());
    for &(_, (one, other)) in pairs.iter().take_while(|(score, _)| *score >= NOTABLE) {
        let place = *places.entry(links.top(one, NOTABLE)).or_insert_with(|| {
            clusters.push(BTreeSet::new());
            clusters.len() - 1
        });
        clusters[place].extend([one, other]);
    }
    clusters
}

fn to_four_places(score: f64) -> f64 {
    (score * 1e4).round() / 1e4
}

/// Never up to the threshold from below it.
fn to_two_places(score: f64) -> f64 {
    (score * 100.0 + 1e-6).floor() / 100.0
}
