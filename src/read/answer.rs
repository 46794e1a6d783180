//! The numbers that could be a program's answer, told apart by where in its code they were made.
//!
//! A slot is one site's first number, its second, and so on. Comparing a slot across runs tells
//! constants, echoes and progress lines from results. Where output has no origins, the letters
//! that lead up to a number stand in for its site.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use regex::Regex;

use super::words::{head, tail};
use super::{Number, Page, has_letter, letters};
use crate::model::{Made, Site, pattern};

/// A site that gives more numbers than this in a run gives a series.
const MOST_APART: usize = 16;
/// How many numbers at each end of a series get a slot: a ranking opens with its best, and a
/// helper that prints progress may go on to print the results.
const SERIES_ENDS: (usize, usize) = (2, 4);
/// An answer comes before a flood of numbers or after it, so this many are read at each end.
const MOST_AT_AN_END: usize = 5000;
/// How many characters on either side of a number can be its label.
const LABEL_REACH: usize = 200;

/// A column's heading: words with single spaces between them.
static HEADING: LazyLock<Regex> = LazyLock::new(|| pattern(r"[^\s|│║,]+(?: [^\s|│║,]+)*"));

/// A number that could be an answer.
#[derive(Clone, Copy, Debug)]
pub struct Mention {
    /// The same for the numbers that other runs print in this place.
    pub slot: usize,
    pub number: Number,
    /// Whether it is a literal, or its slot always holds the same number or repeats an input.
    pub is_given: bool,
    /// Whether it opens or closes a series, such as progress lines.
    pub is_in_series: bool,
}

impl Mention {
    /// Whether it is computed, and stands by itself.
    pub fn is_result(&self) -> bool {
        !self.is_given && !self.is_in_series
    }
}

/// What is the same for all the numbers that one place in the code prints.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Source(Option<Site>, String);

impl Page {
    pub fn source(&self, at: usize) -> Source {
        let number = &self.numbers[at];
        let origin = self.origin(number.end - 1);
        if let Some(origin) = origin.filter(|origin| origin.made == Made::Number) {
            return Source(Some(origin.site), String::new());
        }
        // A longer text may hold several numbers, each after words of its own.
        let floor = origin.map_or(0, |origin| origin.start);
        let after_previous = at.checked_sub(1).map_or(0, |previous| self.numbers[previous].end);
        let gap = self.text.get(after_previous.max(floor)..number.start).unwrap_or_default();
        let lead = tail(gap, LABEL_REACH).rsplit('\n').find(|line| has_letter(line)).unwrap_or_default();
        Source(origin.map(|origin| origin.site), letters(lead))
    }

    /// The words before a mention and after it, as far as the next result on its line. On a line
    /// without words, its column's heading or else the line above leads it.
    pub fn label(&self, mentions: &[Mention], number: &Number) -> (&str, &str) {
        let others = || mentions.iter().filter(|other| !other.is_given && other.number.line == number.line);
        let (before, after) = (self.before(number), self.after(number));
        let from = others().map(|other| other.number.end).filter(|end| *end <= number.start).max();
        let to = others().map(|other| other.number.start).filter(|start| *start >= number.end).min();
        let lead = tail(from.map_or(before, |from| &self.text[from..number.start]), LABEL_REACH);
        let trail = head(to.map_or(after, |to| &self.text[number.end..to]), LABEL_REACH);
        if has_letter(before) || has_letter(after) {
            return (lead, trail);
        }
        let mut above = (0..number.line).rev().take(3).map(|line| tail(self.line(line), LABEL_REACH));
        let heading = above.find(|line| line.contains(char::is_alphanumeric)).unwrap_or_default();
        let row: Vec<&Number> = self.numbers.iter().filter(|other| other.line == number.line).collect();
        let columns: Vec<&str> = HEADING.find_iter(heading).map(|column| column.as_str()).collect();
        match row.iter().position(|other| *other == number) {
            _ if heading.trim_end().ends_with(char::is_numeric) => ("", ""),
            Some(column) if columns.len() == row.len() => (columns[column], ""),
            _ => (heading, ""),
        }
    }

    /// Whether the number is no part of a listing, or is one that the listing points at, as with `<--`.
    fn stands_out(&self, at: usize) -> bool {
        let after = self.text[self.numbers[at].end..].trim_start_matches([' ', '\t']);
        !self.listed[at]
            || after.starts_with(['<', '←'])
            || after.strip_prefix('(').is_some_and(|note| note.starts_with(char::is_alphabetic))
    }
}

/// For each page, every number outside a listing that could be an answer, in order.
pub fn mentions(pages: &[Page]) -> Vec<Vec<Mention>> {
    let mut sources: BTreeMap<Source, BTreeMap<usize, Vec<Number>>> = BTreeMap::new();
    for (run, page) in pages.iter().enumerate() {
        let count = page.numbers.len();
        for at in (0..count)
            .filter(|at| (*at < MOST_AT_AN_END || at + MOST_AT_AN_END >= count) && page.stands_out(*at))
        {
            sources.entry(page.source(at)).or_default().entry(run).or_default().push(page.numbers[at]);
        }
    }
    let (mut found, mut slots) = (vec![Vec::new(); pages.len()], HashMap::new());
    for (source, by_run) in sources.values().enumerate() {
        let is_in_series = is_series(by_run);
        for (run, numbers) in by_run {
            for (turn, number) in turns(numbers, is_in_series) {
                let fresh = slots.len();
                let slot = *slots.entry((source, turn)).or_insert(fresh);
                found[*run].push(Mention {
                    slot,
                    number,
                    is_given: pages[*run].is_literal(&number),
                    is_in_series,
                });
            }
        }
    }
    mark_given(pages, &mut found, slots.len());
    found.iter_mut().for_each(|mentions| mentions.sort_by_key(|mention| mention.number.start));
    found
}

/// Whether a source gives progress lines or a list. One answer, said again for each tie, is neither.
fn is_series(by_run: &BTreeMap<usize, Vec<Number>>) -> bool {
    let counts = || by_run.values().map(Vec::len);
    let changes =
        by_run.values().any(|numbers| numbers.iter().any(|number| number.value != numbers[0].value));
    counts().max() > Some(MOST_APART) || (changes && counts().min() != counts().max())
}

/// The numbers that get a slot, each with its turn, which is negative where it counts from the end.
fn turns(numbers: &[Number], is_series: bool) -> Vec<(isize, Number)> {
    let (first, last) = if is_series { SERIES_ENDS } else { (MOST_APART, 0) };
    let from_end = (1..).map(|turn: isize| -turn).zip(numbers.iter().rev().copied()).take(last);
    (0..).zip(numbers.iter().copied()).take(first).chain(from_end).collect()
}

fn mark_given(pages: &[Page], found: &mut [Vec<Mention>], slots: usize) {
    let mut held: Vec<Vec<(&Page, f64)>> = vec![Vec::new(); slots];
    for (page, mentions) in pages.iter().zip(&*found) {
        mentions.iter().for_each(|mention| held[mention.slot].push((page, mention.number.value)));
    }
    let is_given = |held: &Vec<(&Page, f64)>| {
        let echoes = |input: usize| held.iter().all(|(page, value)| page.inputs.get(input) == Some(value));
        held.len() > 1
            && (held.iter().all(|(_, value)| *value == held[0].1) || (0..held[0].0.inputs.len()).any(echoes))
    };
    let given: Vec<bool> = held.iter().map(is_given).collect();
    found.iter_mut().flatten().for_each(|mention| mention.is_given |= given[mention.slot]);
}
