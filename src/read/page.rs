//! The outputs of several runs of one program, side by side, which shows what never changes.

use std::collections::HashSet;

use super::{Number, numbers, tidy};

/// One run's tidied output.
#[derive(Clone, Debug)]
pub struct Page {
    pub text: String,
    pub numbers: Vec<Number>,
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
    let agree = |pick: &dyn Fn(&[Number]) -> Option<f64>| {
        let mut values = all.iter().filter_map(|numbers| pick(numbers));
        let first = values.next();
        let others = values.try_fold(0, |others, value| (Some(value) == first).then_some(others + 1));
        others.is_some_and(|others| others > 0 && 2 * (others + 1) > all.len())
    };
    let places = 0..all.iter().map(Vec::len).max().unwrap_or(0);
    let from_start: Vec<bool> =
        places.clone().map(|at| agree(&|numbers| Some(numbers.get(at)?.value))).collect();
    let from_end: Vec<bool> =
        places.map(|back| agree(&|numbers| Some(numbers.iter().nth_back(back)?.value))).collect();
    let page = |(text, numbers): (String, Vec<Number>)| {
        let count = numbers.len();
        let fixed = (0..count).map(|at| from_start[at] || from_end[count - 1 - at]).collect();
        Page { text, numbers, fixed, listed: vec![false; count], inputs: Vec::new() }
    };
    texts.into_iter().zip(all).map(page).collect()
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

    /// What stands before the number on its line.
    pub fn before(&self, number: &Number) -> &str {
        let text = &self.text[..number.start];
        &text[text.rfind('\n').map_or(0, |at| at + 1)..]
    }

    /// What stands after the number on its line.
    pub fn after(&self, number: &Number) -> &str {
        let text = &self.text[number.end..];
        &text[..text.find('\n').unwrap_or(text.len())]
    }

    /// The number's line, cut down to the part around it if the line is long.
    pub fn excerpt(&self, number: &Number) -> String {
        const REACH: usize = 90;
        let (before, after) = (self.before(number), self.after(number));
        let before = before
            .char_indices()
            .nth_back(REACH)
            .map_or(before.to_owned(), |(at, _)| format!("…{}", &before[at..]));
        let after =
            after.char_indices().nth(REACH).map_or(after.to_owned(), |(at, _)| format!("{}…", &after[..at]));
        format!("{before}{}{after}", self.spelling(number))
    }
}

/// The lines, trimmed, that all the pages have.
pub(super) fn constant_lines(pages: &[&Page]) -> HashSet<String> {
    let lines = |page: &&Page| page.text.lines().map(|line| line.trim().to_owned()).collect();
    let common = pages.iter().map(lines).reduce(|common: HashSet<String>, lines| &common & &lines);
    common.filter(|_| pages.len() > 1).unwrap_or_default()
}
