//! The TA's inputs as values, and what the values that play one part have in common.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::kinds::input::Input;

/// Lines with more values than this are lists, in which position means nothing.
const MOST_FIELDS: usize = 4;

/// One value of a sample.
#[derive(Clone)]
pub struct SampleField {
    /// Its line, where each argument counts as one before the typed lines.
    pub line: usize,
    pub span: Range<usize>,
    pub text: String,
    /// Shared by the fields, in all samples, that play the same part.
    pub role: usize,
    /// Whether it controls the reading, as a count or an end mark does.
    pub is_fixed: bool,
}

impl SampleField {
    /// How many decimals it has.
    pub fn places(&self) -> usize {
        self.text.split_once('.').map_or(0, |(_, fraction)| fraction.len())
    }

    /// Its value, unless its digits are a code: a long one, or one that starts with 0.
    pub fn number(&self) -> Option<f64> {
        let digits = self.text.trim_start_matches('-');
        let is_plain = digits.chars().all(|own| own.is_ascii_digit() || own == '.') && digits.len() <= 15;
        let is_padded = digits.len() > 1 && digits.starts_with('0') && !digits.starts_with("0.");
        self.text.parse().ok().filter(|_| is_plain && !is_padded)
    }
}

#[derive(Clone)]
pub struct SampleFields {
    arguments: usize,
    lines: Vec<String>,
    pub fields: Vec<SampleField>,
}

impl SampleFields {
    pub fn new(input: &Input) -> Self {
        let lines: Vec<String> =
            input.args.iter().cloned().chain(input.stdin.lines().map(str::to_owned)).collect();
        let mut fields = Vec::new();
        for (at, line) in lines.iter().enumerate() {
            for text in line.split_whitespace() {
                let start = text.as_ptr().addr() - line.as_ptr().addr();
                fields.push(SampleField {
                    line: at,
                    span: start..start + text.len(),
                    text: text.to_owned(),
                    role: 0,
                    is_fixed: false,
                });
            }
        }
        Self { arguments: input.args.len(), lines, fields }
    }

    /// The input with these texts in place of its fields'.
    pub fn with(&self, texts: &[String]) -> Input {
        let mut lines = self.lines.clone();
        for (field, text) in self.fields.iter().zip(texts).rev() {
            lines[field.line].replace_range(field.span.clone(), text);
        }
        let stdin = lines.split_off(self.arguments).into_iter().map(|line| line + "\n").collect();
        Input::new(lines, stdin)
    }

    pub fn texts(&self) -> Vec<String> {
        self.fields.iter().map(|field| field.text.clone()).collect()
    }

    /// The number with which it starts, if that controls the reading.
    pub fn count(&self) -> Option<f64> {
        self.fields.first().filter(|field| field.is_fixed)?.number()
    }

    /// The positions of a role's numbers that may be varied.
    pub fn numbers_of(&self, role: usize) -> Vec<usize> {
        let is_in = |field: &SampleField| field.role == role && !field.is_fixed && field.number().is_some();
        (0..self.fields.len()).filter(|at| is_in(&self.fields[*at])).collect()
    }

    /// How many fields each line has.
    fn shape(&self) -> Vec<usize> {
        (0..self.lines.len())
            .map(|line| self.fields.iter().filter(|field| field.line == line).count())
            .collect()
    }

    /// The counts of what follows a field: on its line, on the next, and in all, as values and as lines.
    fn counts_after(&self, at: usize) -> [usize; 4] {
        let (line, rest) = (self.fields[at].line, &self.fields[at + 1..]);
        let on = |line: usize| rest.iter().filter(|field| field.line == line).count();
        [on(line), on(line + 1), rest.len(), self.lines.len() - line - 1]
    }
}

/// Whether all the samples have as many values on each line.
pub fn have_one_shape(samples: &[SampleFields]) -> bool {
    samples.iter().all(|sample| sample.shape() == samples[0].shape())
}

/// Gives each field its role. `reads` has, for each sample, the read that took each typed value.
pub fn assign_roles(samples: &mut [SampleFields], reads: &[Vec<usize>]) {
    let is_regular = have_one_shape(samples);
    let has_same_lines = samples.iter().all(|sample| sample.lines.len() == samples[0].lines.len());
    let read_of = |sample: &SampleFields, reads: &[usize], at: usize| {
        let arguments = sample.fields.iter().filter(|field| field.line < sample.arguments).count();
        at.checked_sub(arguments).and_then(|typed| reads.get(typed).copied())
    };
    let line_key = |sample: &SampleFields, reads: &[usize], line: usize| {
        let first = sample.fields.iter().position(|field| field.line == line).unwrap_or(0);
        (read_of(sample, reads, first), if has_same_lines { line } else { 0 })
    };
    let mut lengths: BTreeMap<_, BTreeSet<usize>> = BTreeMap::new();
    for (sample, reads) in samples.iter().zip(reads) {
        for (line, length) in sample.shape().into_iter().enumerate() {
            lengths.entry(line_key(sample, reads, line)).or_default().insert(length);
        }
    }
    let mut roles = BTreeMap::new();
    for (sample, reads) in samples.iter_mut().zip(reads) {
        for at in 0..sample.fields.len() {
            let (line, read) = (sample.fields[at].line, read_of(sample, reads, at));
            let (key, position) = (
                line_key(sample, reads, line),
                sample.fields[..at].iter().filter(|own| own.line == line).count(),
            );
            let is_record =
                lengths[&key].len() == 1 && lengths[&key].iter().all(|length| *length <= MOST_FIELDS);
            let is_short = is_regular && sample.fields.len() <= 2 * MOST_FIELDS;
            let key = if is_short {
                (None, at, 0)
            } else {
                (read, key.1 * usize::from(!is_regular), if is_record { position } else { 0 })
            };
            let next = roles.len();
            sample.fields[at].role = *roles.entry(key).or_insert(next);
        }
    }
    fix_counts(samples, is_regular);
}

/// Fixes a value near the start that counts what follows in every sample, though the solution may ignore it.
fn fix_counts(samples: &mut [SampleFields], is_regular: bool) {
    for (at, way) in (0..MOST_FIELDS).flat_map(|at| (0..4).map(move |way| (at, way))) {
        let counts = |sample: &SampleFields| {
            let count = sample.fields.get(at).and_then(SampleField::number);
            count.is_some_and(|count| {
                count == sample.counts_after(at)[way] as f64 && (count > 2.0 || !is_regular)
            })
        };
        if samples.iter().all(counts) {
            samples.iter_mut().for_each(|sample| sample.fields[at].is_fixed = true);
        }
    }
}
