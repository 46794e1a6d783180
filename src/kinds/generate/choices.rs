//! The whole numbers behind drawn values. Simplifying these, and drawing again from them, shrinks a
//! failing input without leaving the ranges that the manifest gives.

use std::collections::{BTreeMap, HashSet};

use crate::model::{Rng, Seed};

/// The most choices behind one set of values.
pub const MOST: usize = 200_000;
/// How many simplifications are offered at a time.
const MOST_SIMPLER: usize = 150;

/// Choices in the order in which they were made, by the name of their draw.
type ByDraw = BTreeMap<String, Vec<i64>>;

/// What was chosen, kept apart for each draw so that a change to one leaves the others as they were.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    sizes: ByDraw,
    items: ByDraw,
}

impl Choices {
    /// Less is simpler.
    pub(super) fn weight(&self) -> (usize, u128) {
        let all = self.sizes.values().chain(self.items.values()).flatten();
        (all.clone().count(), all.map(|choice| u128::from(choice.unsigned_abs())).sum())
    }

    /// Copies with a smaller size, an item fewer, or an item nearer to 0.
    pub(super) fn simplified(&self) -> impl Iterator<Item = Self> {
        let nearer = |number: i64| {
            [0, number / 2, number - number.signum()].into_iter().filter(move |to| *to != number)
        };
        let shorter = each_choice(&self.sizes).flat_map(move |(draw, at, size)| {
            nearer(size).map(move |to| self.with(|copy| set(&mut copy.sizes, draw, at, to)))
        });
        let gapped = each_choice(&self.sizes).flat_map(move |(draw, at, size)| {
            each_choice(&self.items).map(move |(items, gone, _)| {
                self.with(|copy| {
                    set(&mut copy.sizes, draw, at, size.saturating_sub(1));
                    copy.items.entry(items.to_owned()).or_default().remove(gone);
                })
            })
        });
        let lower = each_choice(&self.items).flat_map(move |(draw, at, item)| {
            nearer(item).map(move |to| self.with(|copy| set(&mut copy.items, draw, at, to)))
        });
        let share = MOST_SIMPLER / 3;
        shorter.take(share).chain(gapped.take(share)).chain(lower.take(share))
    }

    /// A copy in which the draw of this name, which makes one whole number, chooses this one.
    pub fn choosing(&self, name: &str, number: i64) -> Self {
        self.with(|copy| drop(copy.items.insert(name.to_owned(), vec![number])))
    }

    fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut copy = self.clone();
        change(&mut copy);
        copy
    }
}

fn each_choice(by_draw: &ByDraw) -> impl Iterator<Item = (&str, usize, i64)> {
    by_draw.iter().flat_map(|(draw, choices)| {
        choices.iter().enumerate().map(move |(at, choice)| (draw.as_str(), at, *choice))
    })
}

fn set(by_draw: &mut ByDraw, draw: &str, at: usize, to: i64) {
    by_draw.entry(draw.to_owned()).or_default()[at] = to;
}

pub(super) enum ChoiceSource {
    Random(Rng, Bias),
    /// Each is moved into its range, and a missing one is as near to 0 as it can be.
    Given(Choices),
}

/// What a run leans to, so that rare inputs are sure to come up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bias {
    Smallest,
    Largest,
    /// The ends of ranges, 0 and repeats.
    Edges,
    /// Items from one small part of their range, so that they are all negative, say, or often equal.
    Narrow,
    Even,
}

impl ChoiceSource {
    pub fn random(seed: Seed, turn: usize, count: usize) -> Self {
        let bias = match turn % 4 {
            _ if count < 3 => Bias::Even,
            _ if turn == 0 => Bias::Smallest,
            _ if turn + 1 == count => Bias::Largest,
            2 => Bias::Edges,
            3 => Bias::Narrow,
            _ => Bias::Even,
        };
        Self::Random(seed.rng(), bias)
    }
}

pub(super) struct Chooser {
    source: ChoiceSource,
    pub made: Choices,
    count: usize,
    /// The items so far of the list that must be distinct.
    taken: HashSet<i64>,
}

impl Chooser {
    pub fn new(source: ChoiceSource) -> Self {
        Self { source, made: Choices::default(), count: 0, taken: HashSet::new() }
    }

    /// How many items the draw has.
    pub fn position(&self, draw: &str) -> usize {
        self.made.items.get(draw).map_or(0, Vec::len)
    }

    pub fn size(&mut self, draw: &str, (low, high): (i64, i64)) -> Result<i64, String> {
        self.admit(low, high)?;
        let made = self.made.sizes.entry(draw.to_owned()).or_default();
        let size = match &mut self.source {
            ChoiceSource::Random(_, Bias::Smallest) => low,
            ChoiceSource::Random(_, Bias::Largest) => high,
            ChoiceSource::Random(rng, _) => uniform(rng, low, high),
            ChoiceSource::Given(given) => recall(&given.sizes, draw, made.len()).clamp(low, high),
        };
        made.push(size);
        Ok(size)
    }

    /// An item that repeats none of its draw's from position `distinct` on, if that is given.
    pub fn pick(
        &mut self,
        draw: &str,
        (low, high): (i64, i64),
        distinct: Option<usize>,
    ) -> Result<i64, String> {
        self.admit(low, high)?;
        let made = self.made.items.entry(draw.to_owned()).or_default();
        let mut item = match &mut self.source {
            ChoiceSource::Random(rng, Bias::Edges) => match rng.below(8) {
                0 => low,
                1 => high,
                2 => 0,
                3 | 4 if !made.is_empty() => made[rng.below(made.len())],
                _ => uniform(rng, low, high),
            },
            ChoiceSource::Random(rng, Bias::Narrow) if !made.is_empty() => {
                made[0].saturating_add(rng.between(-2, 2))
            }
            ChoiceSource::Random(rng, _) => uniform(rng, low, high),
            ChoiceSource::Given(given) => recall(&given.items, draw, made.len()),
        }
        .clamp(low, high);
        if let Some(start) = distinct {
            if start == made.len() {
                self.taken.clear();
            }
            if self.taken.len() as u64 > high.abs_diff(low) {
                return Err("there are too few values for a distinct list of this length".to_owned());
            }
            while !self.taken.insert(item) {
                item = match &mut self.source {
                    ChoiceSource::Random(rng, _) => uniform(rng, low, high),
                    ChoiceSource::Given(_) if item == high => low,
                    ChoiceSource::Given(_) => item + 1,
                };
            }
        }
        made.push(item);
        Ok(item)
    }

    fn admit(&mut self, low: i64, high: i64) -> Result<(), String> {
        self.count += 1;
        if low > high {
            return Err("the range is empty: its first bound is above its second".to_owned());
        }
        if self.count > MOST {
            return Err(format!("one input may hold at most {MOST} values"));
        }
        Ok(())
    }
}

fn recall(by_draw: &ByDraw, draw: &str, at: usize) -> i64 {
    by_draw.get(draw).and_then(|choices| choices.get(at)).copied().unwrap_or(0)
}

/// Unlike [`Rng::between`], it takes the whole range of a `long`.
fn uniform(rng: &mut Rng, low: i64, high: i64) -> i64 {
    let offset = (rng.unit() * (high.abs_diff(low) as f64 + 1.0)) as u64;
    low.saturating_add_unsigned(offset).min(high)
}
