//! The outputs of several runs of one program, side by side, which shows what never changes.

use std::collections::{HashMap, HashSet};

use super::words::{head, tail};
use super::{Number, numbers, tidy};

/// One run's tidied output.
#[derive(Clone, Debug)]
pub struct Page {
    pub text: String,
    pub numbers: Vec<Number>,
    /// Where each line starts, and where one after the last would.
    starts: Vec<usize>,
    /// For each number, whether every run prints it there: a banner, a row number, an index.
    pub(super) fixed: Vec<bool>,
    /// For each number, whether it belongs to a listing of the data.
    pub(super) listed: Vec<bool>,
    /// What was typed or passed as arguments, in the same order for every run.
    pub inputs: Vec<f64>,
}

/// Reads the outputs together. `ceiling` is as for [`numbers`].
pub fn pages<S: AsRef<str>>(outputs: impl IntoIterator<Item = S>, ceiling: f64) -> Vec<Page> {
    let texts: Vec<String> = outputs.into_iter().map(|output| tidy(output.as_ref())).collect();
    let all: Vec<Vec<Number>> = texts.iter().map(|text| numbers(text, ceiling)).collect();
    // A number is placed by counting from the top, from the bottom, and along its own line.
    let mut places: HashMap<Place, (f64, usize)> = HashMap::new();
    for numbers in &all {
        for (number, its_places) in numbers.iter().zip(places_of(numbers)) {
            for place in its_places {
                let (value, runs) = places.entry(place).or_insert((number.value, 0));
                (*value, *runs) = (if *value == number.value { *value } else { f64::NAN }, *runs + 1);
            }
        }
    }
    let quorum = (all.len() / 2 + 1).max(2);
    let is_fixed = |place: &Place| !places[place].0.is_nan() && places[place].1 >= quorum;
    let page = |(text, numbers): (String, Vec<Number>)| {
        let fixed = places_of(&numbers).map(|places| places.iter().any(is_fixed)).collect();
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1);
        let starts = [0].into_iter().chain(breaks).chain([text.len() + 1]).collect();
        Page { text, starts, listed: vec![false; numbers.len()], numbers, fixed, inputs: Vec::new() }
    };
    texts.into_iter().zip(all).map(page).collect()
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Place {
    FromTop(usize),
    FromBottom(usize),
    OnLine(usize, usize),
}

fn places_of(numbers: &[Number]) -> impl Iterator<Item = [Place; 3]> {
    let on_line = numbers
        .chunk_by(|left, right| left.line == right.line)
        .flat_map(|row| (0..row.len()).map(|turn| Place::OnLine(row[0].line, turn)));
    on_line
        .enumerate()
        .map(|(at, on_line)| [Place::FromTop(at), Place::FromBottom(numbers.len() - at), on_line])
}

impl Page {
    /// The numbers that change from run to run.
    pub fn varying(&self) -> Vec<Number> {
        self.numbers
            .iter()
            .zip(&self.fixed)
            .filter(|(_, fixed)| !**fixed)
            .map(|(number, _)| *number)
            .collect()
    }

    /// The number as it was printed.
    pub fn spelling(&self, number: &Number) -> &str {
        &self.text[number.start..number.end]
    }

    /// The number as it reads where a comma is the decimal point.
    pub fn with_decimal_comma(&self, number: &Number) -> Number {
        let spelling = head(&self.text[number.start..], 40);
        numbers(&spelling.replacen(',', ".", 1), 0.0).first().map_or(*number, |read| Number {
            value: read.value,
            places: read.places,
            ..*number
        })
    }

    /// The line with this number, from 0.
    pub(super) fn line(&self, line: usize) -> &str {
        &self.text[self.starts[line]..self.starts[line + 1] - 1]
    }

    /// What stands before the number on its line.
    pub fn before(&self, number: &Number) -> &str {
        &self.text[self.starts[number.line]..number.start]
    }

    /// What stands after the number on its line.
    pub fn after(&self, number: &Number) -> &str {
        &self.text[number.end..self.starts[number.line + 1] - 1]
    }

    /// The number's line, cut down to the part around it if the line is long.
    pub fn excerpt(&self, number: &Number) -> String {
        const REACH: usize = 90;
        let (before, after) = (self.before(number), self.after(number));
        let (near_before, near_after) = (tail(before, REACH), head(after, REACH));
        let cut = |near: &str, whole: &str| if near.len() < whole.len() { "…" } else { "" };
        let (opening, closing) = (cut(near_before, before), cut(near_after, after));
        format!("{opening}{near_before}{}{near_after}{closing}", self.spelling(number))
    }
}

/// The lines, trimmed, that all the pages have.
pub(super) fn constant_lines(pages: &[&Page]) -> HashSet<String> {
    let lines = |page: &&Page| page.text.lines().map(|line| line.trim().to_owned()).collect();
    let common = pages.iter().map(lines).reduce(|common: HashSet<String>, lines| &common & &lines);
    common.filter(|_| pages.len() > 1).unwrap_or_default()
}
