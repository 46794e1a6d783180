//! Whether two results stand under each other's labels. The only words known are the solution's own.

use super::screen::{RunScreen, has_word, words};
use super::trial::TextPosition;

/// A word this long is seldom mere grammar.
const TELLING_LETTERS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Labelling {
    /// None of the solution's words tells the two apart.
    Unknown,
    Right,
    Doubtful,
    Swapped,
}

/// A result's label in the solution, and where a student shows it.
pub struct LabelledResult<'a> {
    pub label: &'a [String],
    pub screen: &'a RunScreen,
    pub position: TextPosition,
}

impl LabelledResult<'_> {
    /// Its line, and the heading above the lines of that form.
    fn contexts(&self) -> [Option<usize>; 2] {
        let lines = &self.screen.lines;
        let own = &lines[self.position.line];
        let heading = lines[..self.position.line]
            .iter()
            .rposition(|line| has_word(&line.form) && line.form != own.form);
        let heading = heading.filter(|at| lines[*at].turn == own.turn);
        [has_word(&own.form).then_some(self.position.line).or(heading), heading]
    }

    fn next_word(&self) -> Option<String> {
        words(self.screen.lines[self.position.line].text.get(self.position.start..)?).next()
    }

    fn words_at(&self, line: usize) -> Vec<String> {
        words(&self.screen.lines[line].text).collect()
    }
}

/// Whether one word is the other, shortened or with a slip of the finger.
pub fn is_like(one: &str, other: &str) -> bool {
    let shorter = one.chars().count().min(other.chars().count());
    one == other
        || (shorter >= 3 && (one.starts_with(other) || other.starts_with(one)))
        || (shorter >= 5 && strsim::damerau_levenshtein(one, other) <= 1)
        || (one.chars().all(super::screen::is_ideograph) && other.contains(one))
}

pub fn labelling(one: &LabelledResult<'_>, other: &LabelledResult<'_>) -> Labelling {
    let apart = |own: &[String], rest: &[String]| -> Vec<String> {
        own.iter().filter(|word| !rest.iter().any(|other| is_like(word, other))).cloned().collect()
    };
    let keys = [apart(one.label, other.label), apart(other.label, one.label)];
    let is_one_screen = std::ptr::eq(one.screen, other.screen);
    let is_unit = |own: &LabelledResult<'_>, keys: &[String]| {
        own.next_word().is_some_and(|word| keys.iter().any(|key| is_like(key, &word)))
    };
    let is_one_line = is_one_screen && one.position.line == other.position.line;
    if is_one_line && is_unit(one, &keys[1]) && is_unit(other, &keys[0]) {
        return Labelling::Swapped;
    }
    let contexts = one.contexts().into_iter().zip(other.contexts()).enumerate();
    let mut verdicts = contexts.filter_map(|(level, (first, second))| {
        let (first, second) = (first?, second?);
        if !is_one_screen || first != second {
            return (level == 0).then(|| by_company(&keys, [one.words_at(first), other.words_at(second)]));
        }
        let is_shared = one.position.line == other.position.line || level == 0;
        is_shared.then(|| by_order(&keys, &one.words_at(first), one.position < other.position))
    });
    // On one line, the words before the first value are its label.
    let leads = || {
        let (first, at) = if one.position < other.position { (one, 0) } else { (other, 1) };
        let lead =
            first.screen.lines[first.position.line].text.get(..first.position.start).unwrap_or_default();
        let has = |keys: &[String]| {
            words(lead).any(|word| keys.iter().any(|key| key.len() >= TELLING_LETTERS && is_like(key, &word)))
        };
        has(&keys[at]) && !has(&keys[1 - at])
    };
    match verdicts.find(|verdict| *verdict != Labelling::Unknown) {
        None if is_one_line && leads() => Labelling::Right,
        found => found.unwrap_or(Labelling::Unknown),
    }
}

/// On one line or under one heading, the labels come in the order of the values, before them or after.
fn by_order(keys: &[Vec<String>; 2], line: &[String], is_first_first: bool) -> Labelling {
    let span = |keys: &Vec<String>| {
        let found = keys.iter().filter(|key| line.iter().any(|word| is_like(key, word)));
        let key = found.max_by_key(|key| key.len())?;
        let is_key = |word: &String| is_like(key, word);
        Some((line.iter().position(is_key)?, line.iter().rposition(is_key)?, is_telling(key, keys)))
    };
    let (Some(one), Some(other)) = (span(&keys[0]), span(&keys[1])) else { return Labelling::Unknown };
    match [one.0 < other.0, one.1 < other.1].map(|order| order == is_first_first) {
        [false, false] if one.2 && other.2 => Labelling::Swapped,
        [false, false] => Labelling::Unknown,
        _ => Labelling::Right,
    }
}

/// On two lines, each label's words should be on its own line and not on the other.
fn by_company(keys: &[Vec<String>; 2], lines: [Vec<String>; 2]) -> Labelling {
    let has = |line: usize, key: &String| lines[line].iter().any(|word| is_like(key, word));
    let only_on = |result: usize, line: usize| {
        keys[result].iter().any(|key| has(line, key) && !has(1 - line, key) && is_telling(key, &keys[result]))
    };
    let right = (0..2).filter(|result| only_on(*result, *result)).count();
    let crossed = (0..2).filter(|result| only_on(*result, 1 - result)).count();
    let labelled = keys.iter().filter(|keys| !keys.is_empty()).count();
    match (right, crossed) {
        (0, 0) => Labelling::Unknown,
        (0, 2) => Labelling::Swapped,
        // With `Total` and `Total tax`, one word is all there is to go by.
        (0, 1) if labelled == 1 && keys.concat().iter().all(|key| has(0, key) || has(1, key)) => {
            Labelling::Swapped
        }
        (0, _) | (1, 2) => Labelling::Doubtful,
        _ => Labelling::Right,
    }
}

fn is_telling(key: &str, keys: &[String]) -> bool {
    key.len() >= TELLING_LETTERS || keys.iter().all(|other| other.len() <= key.len())
}
