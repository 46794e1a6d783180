//! The fuzzing entry for drawing inputs like a TA's samples. No solution is run.

use super::ranges::Ranges;
use super::samples::{SampleFields, assign_roles};
use crate::author::literals::Literals;
use crate::kinds::input::Input;
use crate::model::Seed;

pub fn vary<'a>(inputs: impl Iterator<Item = &'a Input>, literals: &Literals) {
    let mut samples: Vec<_> =
        inputs.map(SampleFields::new).filter(|sample| !sample.fields.is_empty()).collect();
    if samples.is_empty() {
        return;
    }
    let reads: Vec<Vec<usize>> = samples.iter().map(|sample| vec![0; sample.fields.len()]).collect();
    assign_roles(&mut samples, &reads);
    let (ranges, mut rng) = (Ranges::new(&samples, literals), Seed(1).rng());
    let edges = ranges.edges().into_iter().take(4).map(Some).chain([None; 4]);
    for (edge, sample) in edges.zip(samples.iter().cycle()) {
        ranges.draw(sample, edge, &mut rng).iter().for_each(|texts| drop(sample.with(texts)));
    }
}
