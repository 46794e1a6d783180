//! Arrays on which a search for the closest pair can go wrong.

use crate::builtin::hundred::COUNT;
use crate::kinds::answer::array::SteeredArray;
use crate::model::{Rng, Seed};

/// The closest pair at each place where a loop can miss it, rising and falling, in the array as it
/// is filled and as it would be sorted; an equal pair; close ends; and no close pair at all.
pub fn arrays(seed: Seed) -> Vec<SteeredArray> {
    let mut rng = seed.derive("plans").rng();
    let last = COUNT - 2;
    let planted = [
        ("closest-first", 0, 0, 2.0, false),
        ("closest-last", last, last, 3.0, false),
        ("closest-first-falling", 0, 40, 4.0, true),
        ("closest-last-falling", last, 60, 2.0, true),
        ("closest-second", 1, 1, 3.0, false),
        ("closest-late", last - 1, last - 1, 2.0, true),
        ("equal-early", 20, 31, 0.0, false),
        ("equal-late", 81, 70, 0.0, false),
        ("ends-close", COUNT - 1, 50, 2.0, false),
    ];
    let mut arrays: Vec<SteeredArray> = planted
        .into_iter()
        .map(|(name, at, rank, gap, falls)| (name.to_owned(), plant(&mut rng, at, rank, gap, falls)))
        .collect();
    // A low value at either end is closer to a stray 0 beyond it than any two neighbours are.
    for (name, low) in [("all-far-apart", 0), ("far-apart-last-low", 1)] {
        let zigzag = (0..COUNT).map(|at| (rng.between(1, 300) + if at % 2 == low { 0 } else { 700 }) as f64);
        arrays.push((name.to_owned(), zigzag.collect()));
    }
    arrays
}

/// Values ten apart in random order, but for a pair at `at` that differs by `gap`, of which the
/// lower has this rank, and a pair in the middle that differs by one more.
fn plant(rng: &mut Rng, at: usize, rank: usize, gap: f64, falls: bool) -> Vec<f64> {
    const DECOY: (usize, usize) = (49, 20);
    let offset = rng.between(1, 9) as f64;
    let level = |rank: usize| rank as f64 * 10.0 + offset;
    let mut pair = [level(rank), level(rank) + gap];
    pair.rotate_left(usize::from(falls));
    let fixed = [
        (at, pair[0]),
        ((at + 1) % COUNT, pair[1]),
        (DECOY.0, level(DECOY.1)),
        (DECOY.0 + 1, level(DECOY.1) + gap + 1.0),
    ];
    let mut others: Vec<f64> = (0..COUNT)
        .filter(|other| ![rank, rank + 1, DECOY.1, DECOY.1 + 1].contains(other))
        .map(level)
        .collect();
    rng.shuffle(&mut others);
    let value = |index: usize| {
        fixed.iter().find(|(place, _)| *place == index).map(|(_, value)| *value).or_else(|| others.pop())
    };
    (0..COUNT).filter_map(value).collect()
}
