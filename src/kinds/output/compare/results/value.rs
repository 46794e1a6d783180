//! The numbers on a screen, the places that they come from, and when two are the same.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::screen::{RunScreen, has_word, words};
use super::trial::{Numbering, TextPosition};
use crate::kinds::output::compare::tolerance::Tolerance;
use crate::model::pattern;
use crate::read::numbers;

/// Covers arithmetic in `float`, and 3.14159 or 3.1416 for π, but not 3.14.
const RELATIVE_SLACK: f64 = 3e-6;
/// What a `float` loses when large numbers cancel, as a share of them.
const CANCELLATION: f64 = 5e-7;
/// A constant with a digit or two fewer comes this close.
const NEAR: f64 = 1e-4;

/// What a comma between digits means to a program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comma {
    Thousands,
    Separator,
    Decimal,
}

impl Comma {
    /// The meanings that the screens allow, likeliest first.
    pub fn meanings<'a>(screens: impl IntoIterator<Item = &'a RunScreen>) -> Vec<Self> {
        static JOINED: LazyLock<Regex> = LazyLock::new(|| pattern(r"[0-9]+(?:,[0-9]+)+"));
        static GROUPED: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[1-9][0-9]{0,2}(?:,[0-9]{3})+$"));
        let lines = screens.into_iter().flat_map(|screen| &screen.lines);
        let joined = lines.flat_map(|line| JOINED.find_iter(&line.text));
        match joined.map(|found| GROUPED.is_match(found.as_str())).min() {
            None => vec![Self::Separator],
            Some(true) => vec![Self::Thousands, Self::Separator, Self::Decimal],
            Some(false) => vec![Self::Separator, Self::Thousands, Self::Decimal],
        }
    }
}

/// A number as it was printed.
#[derive(Clone, Debug)]
pub struct PrintedNumber {
    pub value: f64,
    pub text: String,
    /// The digits after its point.
    pub decimals: i32,
    pub position: TextPosition,
    pub turn: usize,
}

impl PrintedNumber {
    /// The numbers on one line of a screen.
    pub fn on_line(screen: &RunScreen, line: usize, comma: Comma) -> Vec<Self> {
        static MARK: LazyLock<Regex> = LazyLock::new(|| pattern(r"([0-9])([.,])"));
        let (mut text, turn) = (screen.lines[line].text.clone(), screen.lines[line].turn);
        if comma == Comma::Decimal {
            let swapped =
                |found: &Captures<'_>| found[1].to_owned() + if &found[2] == "," { "." } else { "," };
            text = MARK.replace_all(&text, swapped).into_owned();
        }
        let found = numbers(&text, if comma == Comma::Separator { 0.0 } else { f64::MAX });
        let value = |number: &crate::read::Number| {
            let text = text[number.start..number.end].to_owned();
            let decimals = match text.split_once('.') {
                Some((_, fraction)) if !has_word(fraction) => fraction.len().min(300) as i32,
                Some(_) => number.places.max(1),
                None => 0,
            };
            Self {
                value: number.value,
                text,
                decimals,
                position: TextPosition { line, start: number.start },
                turn,
            }
        };
        found.iter().map(value).collect()
    }

    pub fn end(&self) -> usize {
        self.position.start + self.text.len()
    }

    fn is_whole(&self) -> bool {
        self.value.fract() == 0.0
    }

    /// A whole number's digits, which may be more than an `f64` holds.
    fn digits(&self) -> Option<String> {
        let digits = || self.text.replace(|letter: char| !letter.is_ascii_digit(), "");
        (self.decimals == 0).then(|| digits().trim_start_matches('0').to_owned())
    }
}

/// A student's number, with the places that it may be said to come from.
#[derive(Clone)]
pub struct ShownNumber {
    /// Its `decimals` are the most that its column ever shows, since `2.5` may stand for 2.50.
    pub number: PrintedNumber,
    /// Shared by the numbers at one position in lines of one form.
    pub column: usize,
    /// Shared by the numbers of a series, and by those of every series after the same words.
    pub series: usize,
}

/// Every number on each of one program's screens.
pub fn shown(screens: &[&RunScreen], comma: Comma) -> Vec<Vec<ShownNumber>> {
    let (mut columns, mut all_series) = (Numbering::new(), Numbering::new());
    let mut runs: Vec<Vec<ShownNumber>> = Vec::new();
    for screen in screens {
        let mut run = Vec::new();
        for ((at, line), heading) in screen.lines.iter().enumerate().zip(screen.headings()) {
            let heading = heading.filter(|_| !has_word(&line.form)).map_or("", |heading| &heading.form);
            let (mut done, mut series, mut lead) = (0, 0, None);
            // An echo may hold any count of numbers, which must not shift the columns of the others.
            let mut slots = [0, 0];
            for number in PrintedNumber::on_line(screen, at, comma) {
                let gap = line.text.get(done..number.position.start).unwrap_or_default();
                let gap = gap.replace(|letter: char| letter.is_whitespace() || ",;|".contains(letter), "");
                let first = lead.get_or_insert_with(|| words(&gap).collect::<String>()).clone();
                if done == 0 || !gap.is_empty() {
                    series = all_series.of((heading, first, done == 0, gap));
                }
                done = number.end();
                let is_echo = line.echoes.iter().any(|span| span.contains(&number.position.start));
                let slot = &mut slots[usize::from(is_echo)];
                let column = columns.of((heading, &line.form, is_echo, *slot));
                *slot += 1;
                run.push(ShownNumber { number, column, series });
            }
        }
        runs.push(run);
    }
    let mut most: HashMap<usize, i32> = HashMap::new();
    for own in runs.iter().flatten() {
        most.entry(own.column)
            .and_modify(|most| *most = own.number.decimals.max(*most))
            .or_insert(own.number.decimals);
    }
    runs.iter_mut().flatten().for_each(|own| own.number.decimals = most[&own.column]);
    runs
}

/// The same numbers, with the `-` of `Total:-5` read as part of the label.
pub fn without_label_dashes(
    screens: &[&RunScreen],
    mut runs: Vec<Vec<ShownNumber>>,
) -> Vec<Vec<ShownNumber>> {
    for (screen, run) in screens.iter().zip(&mut runs) {
        for ShownNumber { number, .. } in run {
            let before = screen.lines[number.position.line].text.get(..number.position.start);
            if number.text.starts_with('-') && before.is_some_and(|text| text.ends_with(':')) {
                number.value = -number.value;
            }
        }
    }
    runs
}

/// How closely a student's number must agree with one of the solution's.
#[derive(Clone, Copy)]
pub struct Precision {
    /// The most decimals that the solution shows, or `None` if the result is always whole.
    decimals: Option<i32>,
    /// The decimals that the manifest asks for.
    required: Option<i32>,
    tolerance: Tolerance,
    /// The size of the run's largest input.
    scale: f64,
    /// Whether to admit what a person should look at: a near miss, or one side rounded to a whole number.
    is_lenient: bool,
    /// Whether a `.5` of the solution's is exact, and not itself rounded.
    has_only_halves: bool,
}

impl Precision {
    pub fn new(expected: &[Vec<PrintedNumber>], required: Option<i32>, tolerance: Tolerance) -> Self {
        let all = || expected.iter().flatten();
        let decimals =
            all().map(|value| value.decimals).max().filter(|_| !all().all(PrintedNumber::is_whole));
        let has_only_halves = all().all(|own| (2.0 * own.value).fract() == 0.0);
        Self { decimals, required, tolerance, scale: 0.0, is_lenient: false, has_only_halves }
    }

    pub fn lenient(self) -> Self {
        Self { is_lenient: true, ..self }
    }

    pub fn on(self, screen: &RunScreen) -> Self {
        Self { scale: screen.input_numbers.iter().copied().map(f64::abs).fold(0.0, f64::max), ..self }
    }

    pub fn admits(self, expected: &PrintedNumber, actual: &PrintedNumber) -> bool {
        if self.tolerance.is_given() {
            return self.tolerance.admits(expected.value, actual.value);
        }
        let (error, size) = ((expected.value - actual.value).abs(), expected.value.abs());
        let slack = RELATIVE_SLACK * size + CANCELLATION * self.scale.min(1e3 * size.max(1.0));
        // Rounding takes an exact half up or to an even number. Only integer division makes 5 of 5.5.
        let is_cut = self.has_only_halves
            && error == 0.5
            && (0.0..expected.value).contains(&actual.value)
            && actual.value % 2.0 != 0.0;
        let is_rounded = error <= 0.5 + slack.min(0.01) && !is_cut;
        let Some(decimals) = self.decimals else {
            return match (expected.digits(), actual.digits()) {
                (Some(one), Some(other)) => one == other && error == 0.0,
                (Some(_), _) if actual.is_whole() => error <= 1e-14 * size,
                (Some(_), _) => error <= slack.min(0.01) || (self.is_lenient && is_rounded),
                (None, _) => error <= slack.min(0.1).max(1e-14 * size),
            };
        };
        let shown = actual.decimals.max(self.required.unwrap_or(0)).min(decimals);
        // A whole unit in the last place admits cutting as well as rounding, by either program.
        let unit = if shown == 0 { 0.0 } else { 10f64.powi(-shown) };
        let may_be_whole = self.required.map_or(self.is_lenient, |required| required == 0);
        error <= unit * (1.0 + 1e-9) + slack
            || (may_be_whole && actual.is_whole() && is_rounded)
            || (self.is_lenient && error <= unit + NEAR * size)
    }
}

/// One numeric result, as the solution gives it on each trial.
pub struct DueNumbers {
    pub values: Vec<Vec<PrintedNumber>>,
    pub precision: Precision,
}
