//! A program's draws, read as cards and cut into collections.

use crate::model::{Draw, Run};

/// A range this wide gives every kind nearly the same chance, whatever is done with it.
const WIDE_SPAN: u64 = 1000;

/// How a program turns a draw into a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mapping {
    /// `(int) (random * M)`, or `nextInt(M)`.
    Scaled,
    /// A whole number modulo M.
    Remainder,
    /// `round(random * (M - 1))`, which gives the first and last kinds half a chance.
    Rounded,
    /// A whole playing card is drawn, and this one of its two draws is scaled to the kind.
    OneOfTwo(usize),
}

impl Mapping {
    pub const ALL: [Self; 5] =
        [Self::Scaled, Self::Remainder, Self::Rounded, Self::OneOfTwo(0), Self::OneOfTwo(1)];
    pub const FAIR: [Self; 4] = [Self::Scaled, Self::Remainder, Self::OneOfTwo(0), Self::OneOfTwo(1)];

    /// The position of the first draw that gives a kind, and how many draws a card takes.
    fn stride(self) -> (usize, usize) {
        if let Self::OneOfTwo(first) = self { (first, 2) } else { (0, 1) }
    }

    fn kind(self, draw: &Draw, kinds: usize) -> Option<usize> {
        let is_even = draw.span.is_none_or(|span| span.is_multiple_of(kinds as u64) || span >= WIDE_SPAN);
        let kind = match self {
            Self::Scaled | Self::OneOfTwo(_) if is_even => (draw.unit * kinds as f64) as usize,
            Self::Remainder if is_even => (draw.value?.unsigned_abs() % kinds as u64) as usize,
            Self::Rounded if draw.value.is_none() => (draw.unit * (kinds - 1) as f64).round() as usize,
            _ => return None,
        };
        (kind < kinds).then_some(kind)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Collections {
    /// The kinds drawn, from 0, as far as they are known.
    pub cards: Vec<usize>,
    /// How many draws each complete collection took.
    pub lengths: Vec<usize>,
    /// How many kinds were still missing at the end; 0 if it ended with a collection.
    pub missing: usize,
    /// Whether every draw is among the cards, and the last was of a new kind.
    pub ends_on_new: bool,
}

impl Collections {
    pub fn of(run: &Run, kinds: usize, mapping: Mapping) -> Self {
        let (first, each) = mapping.stride();
        let cards: Vec<usize> =
            run.draws.iter().skip(first).step_by(each).map_while(|draw| mapping.kind(draw, kinds)).collect();
        let (mut seen, mut missing, mut taken) = (vec![false; kinds], kinds, 0);
        let (mut lengths, mut is_new) = (Vec::new(), false);
        for card in &cards {
            is_new = !std::mem::replace(&mut seen[*card], true);
            (missing, taken) = (missing - usize::from(is_new), taken + 1);
            if missing == 0 {
                lengths.push(taken);
                seen.fill(false);
                (missing, taken) = (kinds, 0);
            }
        }
        let missing = if taken == 0 && !cards.is_empty() { 0 } else { missing };
        Self { ends_on_new: is_new && (each * cards.len()) as u64 == run.draw_count, cards, lengths, missing }
    }

    /// Whether the draws stop just as a collection is complete.
    pub fn is_whole(&self) -> bool {
        self.ends_on_new && self.missing == 0
    }

    /// The mean length of the collections after the first `skipped`, if there are that many.
    pub fn mean(&self, skipped: usize, trials: usize) -> Option<f64> {
        Some(self.lengths.get(skipped..skipped + trials)?.iter().sum::<usize>() as f64 / trials as f64)
    }
}
