//! Inputs of our own, within the ranges of the TA's samples. Each is kept only if the solution takes it well.

#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod ranges;
mod samples;
mod words;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::Result;

use self::ranges::{Edge, Ranges};
use self::samples::{SampleFields, assign_roles, have_one_shape};
use super::literals::Literals;
use crate::assignment::{HangLimit, Lab, Reply, Turn};
use crate::dialogue::Prompt;
use crate::kinds::input::Input;
use crate::kinds::output::compare::Printed;
use crate::kinds::output::compare::results::screen::{NOT_FINITE, RunScreen};
use crate::kinds::output::feeding::Feeding;
use crate::kinds::output::layout::InputLayout;
use crate::model::{Case, Ending, Run, Stream};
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
const MOST_RUNS: usize = 400;
/// A slow solution gets fewer.
const MOST_TIME: Duration = Duration::from_secs(20);
const MOST_HANGS: usize = 2;
/// A sample with more values than this tests speed, and is not varied.
const MOST_VALUES: usize = 200;

/// A run of the solution, and how it read its input.
struct Probe {
    /// The read that took each typed value.
    reads: Vec<usize>,
    /// How many lines were left, and whether it looked for more after the last.
    end: (usize, bool),
    output: String,
    run: Run,
}

struct Prober<'a> {
    lab: &'a mut dyn Lab,
    case: &'a Case,
    layout: InputLayout,
    reads: Vec<(u32, Option<String>)>,
    runs: usize,
    hangs: HangLimit,
    started: Instant,
}

impl Prober<'_> {
    /// `None` if the solution does not end cleanly.
    fn run(&mut self, input: &Input) -> Result<Option<Probe>> {
        let (args, lines) = self.layout.arrange(input);
        let (mut lines, mut reads, mut wants_more) = (lines.into_iter(), Vec::new(), false);
        let mut answer = |turn: &Turn<'_>| {
            let id = Prompt::new(turn).id;
            // Java tells its reads by their lines, and other languages only by their prompts.
            let read = (id.line, id.wording.filter(|_| id.line == 0));
            let known = self.reads.iter().position(|own| *own == read).unwrap_or_else(|| {
                self.reads.push(read);
                self.reads.len() - 1
            });
            let line = lines.next();
            wants_more |= line.is_none();
            reads.extend(line.iter().flat_map(|line| line.split_whitespace()).map(|_| known));
            line.map_or(Reply::EndOfInput, Reply::Line)
        };
        let run = self.lab.run_interactive(&self.case.clone().with_args(args), &mut answer)?;
        self.runs += 1;
        self.hangs += usize::from(matches!(run.ending, Ending::Limit(_)));
        let probe =
            Probe { reads, end: (lines.len(), wants_more), output: run.transcript.only(Stream::Out), run };
        Ok(matches!(probe.run.ending, Ending::Returned | Ending::Exited(0)).then_some(probe))
    }

    fn run_all(&mut self, inputs: &[&Input]) -> Result<Vec<Option<Probe>>> {
        inputs.iter().map(|input| self.run(input)).collect()
    }

    /// Whether the solution reads this input just as it read a sample.
    fn reads_alike(&mut self, input: &Input, sample: &Probe) -> Result<Option<Probe>> {
        Ok(self.run(input)?.filter(|own| own.end == sample.end && own.reads == sample.reads))
    }

    fn is_spent(&self) -> bool {
        self.runs >= MOST_RUNS || self.hangs.is_reached() || self.started.elapsed() > MOST_TIME
    }
}

/// Valid inputs like the samples, each with what the solution prints on it.
#[derive(Default)]
pub struct Variations {
    pub runs: Vec<(Input, Printed)>,
    /// How many of the first are on an edge. These are all kept.
    edges: usize,
}

pub fn variations(
    inputs: &[&Input],
    literals: &Literals,
    case: &Case,
    lab: &mut dyn Lab,
) -> Result<Variations> {
    let inputs: Vec<&Input> =
        inputs.iter().copied().filter(|input| (1..=MOST_VALUES).contains(&input.values().count())).collect();
    let mut prober = Prober {
        lab,
        case,
        layout: InputLayout::AsGiven,
        reads: Vec::new(),
        runs: 0,
        hangs: HangLimit::new(MOST_HANGS),
        started: Instant::now(),
    };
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
    let mut attempt = |at: usize, edge: Option<Edge>| -> Result<Option<(Input, Printed)>> {
        let texts = if prober.is_spent() { None } else { ranges.draw(&samples[at], edge, &mut rng) };
        let Some(texts) = texts.filter(|texts| tried.insert(texts.clone())) else { return Ok(None) };
        let input = samples[at].with(&texts);
        let probe = prober.reads_alike(&input, &probes[at])?;
        let run = match probe.filter(|own| is_ordinary(&own.output, &probes)) {
            None => return Ok(None),
            Some(probe) if InputLayout::has_a_value_a_line(&input) => probe.run,
            Some(_) => Feeding::as_given(prober.lab, case, &input)?,
        };
        Ok(Some((input.clone(), Printed::in_turns(&run, false, &input))))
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
    Ok(Variations { runs, edges })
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

/// Whether the output stays among numbers like the samples'. Beyond them lie overflow, and cases that no statement covers.
fn is_ordinary(output: &str, samples: &[Probe]) -> bool {
    let extremes = |text: &str| {
        numbers(text, f64::MAX)
            .iter()
            .fold((0.0, 0.0), |(low, high): (f64, f64), own| (low.min(own.value), high.max(own.value.abs())))
    };
    let all: String = samples.iter().map(|own| format!("{}\n", own.output)).collect();
    let ((low, high), (least, most)) = (extremes(output), extremes(&all));
    let ceiling =
        if most <= f64::from(i32::MAX) { (10.0 * most).clamp(1e4, f64::from(i32::MAX)) } else { most };
    !NOT_FINITE.is_match(output) && high <= ceiling && (low >= 0.0 || least < 0.0)
}

/// The positions of the variations to keep: the edges, and in turn from each group that prints, or reaches, the same lines.
pub fn pick(variations: &Variations, reached: &[BTreeSet<usize>], literals: &Literals) -> Vec<usize> {
    let screens = RunScreen::all(variations.runs.iter().map(|(input, printed)| (input, printed)));
    let mut counts: BTreeMap<(BTreeSet<&str>, Option<&BTreeSet<usize>>), usize> = BTreeMap::new();
    let mut ranked = Vec::new();
    for (at, screen) in screens.iter().enumerate().skip(variations.edges) {
        let count = counts
            .entry((screen.lines.iter().map(|line| line.form.as_str()).collect(), reached.get(at)))
            .or_default();
        *count += 1;
        ranked.push((*count, at));
    }
    ranked.sort();
    let mut picked: Vec<usize> = ranked.into_iter().map(|(_, at)| at).collect();
    let near = near_constants(&screens, &picked, literals);
    picked.retain(|at| !near.contains(at));
    picked.truncate(MOST_ADDED - near.len());
    // In the middle, so that the visible half and the hidden half both get some.
    let middle = picked.len() / 2;
    picked.splice(middle..middle, (0..variations.edges).chain(near));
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
