//! Inputs of our own, like the TA's samples. Each is kept only if the solution takes it well.

mod basis;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod order;
mod prober;
mod ranges;
mod samples;
mod words;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use anyhow::Result;

use self::basis::{Basis, ValidInput};
use self::prober::{MOST_RUNS, Probe, Prober};
use self::ranges::{Edge, Ranges};
use self::samples::{SampleFields, assign_roles, have_one_shape};
use super::literals::Literals;
use crate::assignment::Lab;
use crate::kinds::input::Input;
use crate::kinds::output::compare::Printed;
use crate::kinds::output::compare::results::screen::RunScreen;
use crate::kinds::output::layout::InputLayout;
use crate::model::Case;
use crate::read::numbers;

/// How many of the solution's edges get an input, and how often each is tried.
const MOST_EDGES: usize = 20;
const DRAWS_FOR_AN_EDGE: usize = 12;
/// How many other inputs are added, and from how many valid ones they are picked.
const MOST_ADDED: usize = 20;
const MOST_CANDIDATES: usize = 100;
/// How far from a constant, as a share of it, a result counts as near. Any nearer, and rounding would decide.
const NEAR_A_CONSTANT: Range<f64> = 0.005..0.025;
const MOST_DRAWS: usize = 2000;
/// A sample with more values than this tests speed, and is not varied.
const MOST_VALUES: usize = 200;

/// Valid inputs like the samples, each with what the solution prints on it.
#[derive(Default)]
pub struct Variations {
    pub runs: Vec<(Input, Printed)>,
    /// How many of the first are on an edge, or are the samples in other orders.
    always_kept: usize,
    /// Inputs that the statement may rule out: beyond the samples' ranges, or in an order that none has.
    pub doubtful: Vec<(Input, Printed)>,
}

pub fn variations(
    inputs: &[&Input],
    literals: &Literals,
    case: &Case,
    lab: &mut dyn Lab,
) -> Result<Variations> {
    let inputs: Vec<&Input> =
        inputs.iter().copied().filter(|input| (1..=MOST_VALUES).contains(&input.values().count())).collect();
    let mut prober = Prober::new(lab, case);
    let mut probes = prober.run_all(&inputs)?;
    // Typed a value a line, an input shows just how many of its values are read.
    if !inputs.iter().all(|input| InputLayout::has_a_value_a_line(input)) {
        prober.layout = InputLayout::Apart;
        let apart = prober.run_all(&inputs)?;
        let output = |probe: &Option<Probe>| probe.as_ref().map(|own| own.output.clone());
        match apart.iter().map(output).eq(probes.iter().map(output))
            && inputs.iter().all(|input| input.is_numeric())
        {
            true => probes = apart,
            false => prober.layout = InputLayout::AsGiven,
        }
    }
    let valid =
        inputs.iter().zip(probes).filter_map(|(input, probe)| Some((SampleFields::new(input), probe?)));
    let (mut samples, probes): (Vec<SampleFields>, Vec<Probe>) = valid.unzip();
    if samples.is_empty() {
        return Ok(Variations::default());
    }
    assign_roles(&mut samples, &probes.iter().map(|own| own.reads.clone()).collect::<Vec<_>>());
    fix_controls(&mut samples, &probes, &mut prober)?;

    let (ranges, mut rng) = (Ranges::new(&samples, literals), case.seed.rng());
    let mut tried: BTreeSet<Vec<String>> = samples.iter().map(SampleFields::texts).collect();
    let of_sample =
        |at: usize| ValidInput { sample: at, texts: samples[at].texts(), output: probes[at].output.clone() };
    let mut valid_inputs: Vec<ValidInput> = (0..samples.len()).map(of_sample).collect();
    let mut attempt = |at: usize, edge: Option<Edge>| -> Result<Option<(Input, Printed)>> {
        let texts = if prober.is_spent() { None } else { ranges.draw(&samples[at], edge, &mut rng) };
        let Some(texts) = texts.filter(|texts| tried.insert(texts.clone())) else { return Ok(None) };
        let input = samples[at].with(&texts);
        let printed = prober.printed(&input, &probes, at)?;
        valid_inputs.extend(printed.as_ref().map(|own| ValidInput {
            sample: at,
            texts,
            output: own.text.clone(),
        }));
        Ok(printed.map(|printed| (input, printed)))
    };
    let (mut runs, turns) = (Vec::new(), || (0..samples.len()).cycle());
    for (first, edge) in ranges.edges().into_iter().enumerate().take(MOST_EDGES) {
        let mut tries = turns().skip(first).take(DRAWS_FOR_AN_EDGE);
        runs.extend(tries.find_map(|at| attempt(at, Some(edge)).transpose()).transpose()?);
    }
    let edges = runs.len();
    for run in turns().take(MOST_DRAWS).filter_map(|at| attempt(at, None).transpose()).take(MOST_CANDIDATES) {
        runs.push(run?);
    }
    prober.renew();
    let basis = Basis { samples: &samples, probes: &probes, ranges: &ranges, valid: &valid_inputs };
    let beyond = basis.beyond_ranges(&mut prober)?;
    let [mut reordered, doubtful] = basis.reordered(&mut prober, &mut rng)?;
    reordered.retain(|(input, _)| !inputs.contains(&input) && runs.iter().all(|(own, _)| own != input));
    let always_kept = edges + reordered.len();
    runs.splice(edges..edges, reordered);
    Ok(Variations { runs, always_kept, doubtful: [beyond, doubtful].concat() })
}

/// Fixes the values that control the reading: an end mark, and any whole number that cannot be one higher.
fn fix_controls(samples: &mut [SampleFields], probes: &[Probe], prober: &mut Prober<'_>) -> Result<()> {
    let is_regular = have_one_shape(samples);
    if is_regular && samples.len() > 2 {
        return Ok(());
    }
    for (sample, probe) in samples.iter_mut().zip(probes) {
        let count = sample.fields.len();
        for at in 0..count {
            let (field, is_last) = (&sample.fields[at], at + 1 == count);
            let whole = field
                .text
                .parse::<i64>()
                .ok()
                .filter(|own| is_last || own.unsigned_abs() as usize <= count.max(9));
            let is_mark = is_last
                && !is_regular
                && !sample.fields[0].is_fixed
                && (field.number().is_some() || sample.fields[0].line < field.line);
            let mut texts = sample.texts();
            let controls = match whole.filter(|_| !field.is_fixed && !is_mark && prober.runs < MOST_RUNS / 2)
            {
                Some(whole) => {
                    texts[at] = whole.saturating_add(1).to_string();
                    prober.reads_alike(&sample.with(&texts), probe)?.is_none()
                }
                None => is_mark,
            };
            sample.fields[at].is_fixed |= controls;
        }
    }
    Ok(())
}

/// The positions of the variations to keep: the edges, and in turn from each group that prints, or reaches, the same lines.
pub fn pick(variations: &Variations, reached: &[BTreeSet<usize>], literals: &Literals) -> Vec<usize> {
    let screens = RunScreen::all(variations.runs.iter().map(|(input, printed)| (input, printed)));
    let mut counts: BTreeMap<(BTreeSet<&str>, Option<&BTreeSet<usize>>), usize> = BTreeMap::new();
    let mut ranked = Vec::new();
    for (at, screen) in screens.iter().enumerate().skip(variations.always_kept) {
        let count = counts
            .entry((screen.lines.iter().map(|line| line.form.as_str()).collect(), reached.get(at)))
            .or_default();
        *count += 1;
        ranked.push((*count, at));
    }
    ranked.sort();
    let mut picked: Vec<usize> = ranked.into_iter().map(|(_, at)| at).collect();
    let mut special = near_constants(&screens, &picked, literals);
    special.extend(with_rare_characters(variations, &picked));
    picked.retain(|at| !special.contains(at));
    picked.truncate(MOST_ADDED - special.len());
    // In the middle, so that the visible half and the hidden half both get some.
    let middle = picked.len() / 2;
    picked.splice(middle..middle, (0..variations.always_kept).chain(special));
    picked
}

/// For each of the solution's constants, a run that works out a number just below it, and one just above.
fn near_constants(screens: &[RunScreen], among: &[usize], literals: &Literals) -> BTreeSet<usize> {
    let computed = |at: &usize| {
        let (screen, input) = (&screens[*at], &screens[*at].input_numbers);
        let all = numbers(&screen.text(), f64::MAX).into_iter().map(|own| own.value);
        (
            *at,
            all.filter(|own| !input.contains(own) && !literals.has_number(*own)).take(MOST_VALUES).collect(),
        )
    };
    let runs: Vec<(usize, Vec<f64>)> = among.iter().map(computed).collect();
    let sides = literals.constants.iter().flat_map(|constant| [(constant, -1.0), (constant, 1.0)]);
    let near = sides.filter_map(|(constant, side)| {
        let is_near = |value: &f64| NEAR_A_CONSTANT.contains(&(side * (value / constant - 1.0)));
        runs.iter().find(|(_, values)| values.iter().any(is_near)).map(|(at, _)| *at)
    });
    near.take(MOST_ADDED / 2).collect()
}

/// Runs whose inputs have a character, such as the digit 0, that is in none of those that come first.
fn with_rare_characters(variations: &Variations, ranked: &[usize]) -> Vec<usize> {
    let characters = |at: &usize| variations.runs[*at].0.values().flat_map(str::chars);
    let (first, rest) = ranked.split_at(ranked.len().min(MOST_ADDED / 4));
    let mut seen: BTreeSet<char> =
        first.iter().copied().chain(0..variations.always_kept).flat_map(|at| characters(&at)).collect();
    let mut rare = Vec::new();
    // Digits come first, since each letter that is rare is one of many.
    for is_wanted in [char::is_ascii_digit, |_: &char| true] {
        for at in rest {
            if rare.len() < MOST_ADDED / 4
                && characters(at).any(|own| is_wanted(&own) && !seen.contains(&own))
            {
                seen.extend(characters(at));
                rare.push(*at);
            }
        }
    }
    rare
}
