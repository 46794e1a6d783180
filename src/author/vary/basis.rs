//! What is known of a solution's valid inputs, from which inputs less like the samples are made.

use std::collections::BTreeSet;

use anyhow::Result;

use super::prober::{Probe, Prober};
use super::ranges::Ranges;
use super::samples::SampleFields;
use crate::kinds::input::Input;
use crate::kinds::output::compare::Printed;
use crate::kinds::output::compare::results::screen::words;

/// How many inputs are made for each value beyond the samples' ranges, and how many in all.
const INPUTS_A_VALUE: usize = 2;
const MOST_BEYOND: usize = 8;

/// Texts for the fields of one of the samples, and the solution's output on them.
pub struct ValidInput {
    pub sample: usize,
    pub texts: Vec<String>,
    pub output: String,
}

pub struct Basis<'a> {
    pub samples: &'a [SampleFields],
    pub probes: &'a [Probe],
    pub ranges: &'a Ranges<'a>,
    /// The samples, and then the inputs that keep to all that those have in common.
    pub valid: &'a [ValidInput],
}

impl Basis<'_> {
    /// Whether it has a word that the solution prints on no valid input.
    pub fn has_new_words(&self, printed: &Printed) -> bool {
        let known: BTreeSet<String> = self.valid.iter().flat_map(|own| words(&own.output)).collect();
        words(&printed.text).any(|word| !known.contains(&word))
    }

    /// Inputs with one value just beyond the samples' ranges. New words would show that the solution
    /// refuses the input, or that it is a special case.
    pub fn beyond_ranges(&self, prober: &mut Prober<'_>) -> Result<Vec<(Input, Printed)>> {
        let mut runs: Vec<(Input, Printed)> = Vec::new();
        for (role, limit) in self.ranges.likely_limits() {
            let moved = self.valid.iter().enumerate().filter_map(|(turn, own)| {
                let (sample, mut texts) = (&self.samples[own.sample], own.texts.clone());
                let positions = sample.numbers_of(role);
                texts[*positions.get(turn % positions.len().max(1))?] = limit.value(sample)?.to_string();
                (!self.ranges.breaks_order(sample, &texts)).then(|| (own.sample, sample.with(&texts)))
            });
            for (sample, input) in moved.take(INPUTS_A_VALUE) {
                if runs.len() < MOST_BEYOND && runs.iter().all(|(known, _)| *known != input) {
                    let printed = prober.printed(&input, self.probes, sample)?;
                    runs.extend(printed.filter(|own| !self.has_new_words(own)).map(|own| (input, own)));
                }
            }
        }
        Ok(runs)
    }
}
