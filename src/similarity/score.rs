//! What each feature weighs, and how alike two programs then are.

use super::feature::{EvidenceKind, KINDS};
use super::index::Index;
use super::parallel::in_parallel;

/// In a class of at least this many, what this share of them have was given or forced, and weighs nothing.
const FORCED_AMONG: usize = 12;
const FORCED_SHARE: f32 = 0.95;
/// The share of unseen students who are taken to have a feature.
const UNSEEN_SHARE: f32 = 0.1;
/// While rings are looked for, nothing weighs more, so that what a ring shares can outweigh its disguises.
const HEAVIEST_AT_FIRST: f32 = 1.5;
/// Between these first scores, two programs go from counting as two to counting as one.
const COUNTED_AS_ONE: (f32, f32) = (0.25, 0.55);
/// Rare features come together, so two say less than twice what one does.
const RARITY_POWER: f32 = 0.75;
/// No rarity counts for more. In a larger class all shrink in proportion, as more pairs can match by chance.
const RAREST: f32 = 5.0;
/// With no more structure and tokens of their own than this, programs say half as much.
const SLIGHT: f32 = 30.0;
/// Any two solutions of one task share some code, so half of it says less than half of what all of it does.
const PARTIAL_CODE_POWER: f32 = 1.4;
/// The weight of literals that match by chance, for each unit of code.
const LITERALS_BY_CHANCE: f32 = 0.012;
/// One file among several must show more than a whole program, since there are more files to match by chance.
const FILE_CAUTION: f32 = 3.0;

/// How one kind of evidence enters a score.
struct Influence {
    /// How far a full match alone goes towards a score of 1.
    reach: f32,
    /// The weight of matches that chance would give. So literals decide among short programs, and
    /// structure among long ones.
    chance: f32,
    /// How much the larger side's size counts. A disguise adds code, but seldom strings or library calls.
    larger: f32,
}

/// In the order of [`EvidenceKind`].
const INFLUENCE: [Influence; KINDS] = [
    Influence { reach: 0.9, chance: 70.0, larger: 0.15 },
    Influence { reach: 0.65, chance: 70.0, larger: 0.15 },
    Influence { reach: 0.8, chance: 1.5, larger: 0.4 },
    Influence { reach: 0.2, chance: 4.0, larger: 0.5 },
    Influence { reach: 0.2, chance: 20.0, larger: 0.5 },
    Influence { reach: 0.4, chance: 30.0, larger: 0.25 },
    Influence { reach: 0.35, chance: 2.0, larger: 0.25 },
];

/// A weight for each kind of evidence.
type Weight = [f32; KINDS];

pub struct Scorer<'a> {
    index: &'a Index,
    /// By feature.
    pub weights: Vec<f32>,
    /// By program.
    totals: Vec<Weight>,
}

impl<'a> Scorer<'a> {
    /// A feature weighs by how few have it. Those who are much alike count as one, so that a ring of
    /// copies does not make its own oddities common.
    pub fn for_class(index: &'a Index, pairs: &[(usize, usize)], jobs: usize) -> Self {
        let mut alike = vec![1.0; index.profiles.len()];
        let first = Self::new(index, &alike, HEAVIEST_AT_FIRST).scores(pairs, jobs);
        for (&(one, other), score) in pairs.iter().zip(first) {
            let sameness =
                ((score - COUNTED_AS_ONE.0) / (COUNTED_AS_ONE.1 - COUNTED_AS_ONE.0)).clamp(0.0, 1.0);
            alike[one] += sameness;
            alike[other] += sameness;
        }
        Self::new(index, &alike, f32::INFINITY)
    }

    fn new(index: &'a Index, alike: &[f32], heaviest: f32) -> Self {
        // Those who wrote nothing of their own say nothing of what the task forces.
        let writers = || (0..alike.len()).filter(|&program| !index.profiles[program].whole.is_empty());
        let (class, independent) =
            (writers().count(), writers().map(|program| 1.0 / alike[program]).sum::<f32>());
        let shrink = (RAREST / (independent.max(1.0) / UNSEEN_SHARE).ln()).min(1.0);
        let weigh = |holders: &Vec<u32>| {
            if class >= FORCED_AMONG && holders.len() as f32 >= FORCED_SHARE * class as f32 {
                return 0.0;
            }
            let held: f32 = holders.iter().map(|&program| 1.0 / alike[program as usize]).sum();
            // The pair in question is no witness to how common the feature is.
            let own = 2.0 * held / holders.len() as f32;
            let share = ((held - own).max(0.0) + UNSEEN_SHARE) / ((independent - own).max(0.0) + 1.0);
            (-share.ln() * shrink).max(0.0).powf(RARITY_POWER).min(heaviest)
        };
        let mut scorer =
            Self { index, weights: index.holders.iter().map(weigh).collect(), totals: Vec::new() };
        scorer.totals = index.profiles.iter().map(|profile| scorer.sum(&profile.whole, |_| true)).collect();
        scorer
    }

    pub fn scores(&self, pairs: &[(usize, usize)], jobs: usize) -> Vec<f32> {
        in_parallel(pairs, jobs, |share| {
            let mut held = [(); 2].map(|()| Held { by: vec![u32::MAX; self.weights.len()], program: None });
            share.iter().map(|&pair| self.score(pair, &mut held)).collect()
        })
    }

    fn score(&self, (one, other): (usize, usize), [by_one, by_other]: &mut [Held; 2]) -> f32 {
        let profiles = &self.index.profiles;
        by_one.mark(one, &profiles[one].whole);
        let shared = self.sum(&profiles[other].whole, |feature| by_one.has(feature));
        let mut best = combine(shared, self.totals[one], self.totals[other], 1.0);
        if !profiles[one].files.is_empty() && !profiles[other].files.is_empty() {
            by_other.mark(other, &profiles[other].whole);
            for (files, held) in [(&profiles[one].files, &*by_other), (&profiles[other].files, &*by_one)] {
                for file in files {
                    let total = self.sum(file, |_| true);
                    best = best.max(combine(
                        self.sum(file, |feature| held.has(feature)),
                        total,
                        total,
                        FILE_CAUTION,
                    ));
                }
            }
        }
        best
    }

    fn sum(&self, features: &[u32], counts: impl Fn(usize) -> bool) -> Weight {
        let mut sum = [0.0; KINDS];
        for feature in features.iter().map(|&feature| feature as usize).filter(|&feature| counts(feature)) {
            sum[self.index.kinds[feature] as usize] += self.weights[feature];
        }
        sum
    }
}

/// Each kind of evidence can only add to the score, since a copier can change any one of them at will.
fn combine(shared: Weight, one: Weight, other: Weight, caution: f32) -> f32 {
    let is_code = |kind: usize| kind <= EvidenceKind::Tokens as usize;
    let code: f32 = (0..KINDS).filter(|&kind| is_code(kind)).map(|kind| one[kind].min(other[kind])).sum();
    let doubts = (0..KINDS).map(|kind| {
        let Influence { reach, chance, larger } = INFLUENCE[kind];
        let size = one[kind].min(other[kind]).powf(1.0 - larger) * one[kind].max(other[kind]).powf(larger);
        let by_length = if kind == EvidenceKind::Literals as usize { code * LITERALS_BY_CHANCE } else { 0.0 };
        let share = shared[kind] / (size + caution * chance + by_length);
        1.0 - reach * if is_code(kind) { share.powf(PARTIAL_CODE_POWER) } else { share }
    });
    1.0 - doubts.product::<f32>().powf(code / (code + caution * SLIGHT))
}

/// Which features one program has. Nothing need be cleared for the next.
struct Held {
    by: Vec<u32>,
    program: Option<u32>,
}

impl Held {
    fn mark(&mut self, program: usize, features: &[u32]) {
        if self.program.replace(program as u32) != self.program {
            features.iter().for_each(|&feature| self.by[feature as usize] = program as u32);
        }
    }

    fn has(&self, feature: usize) -> bool {
        Some(self.by[feature]) == self.program
    }
}
