//! Whether two results stand under each other's labels. The only words known are the solution's own.

use super::screen::{RunScreen, has_word, is_ideograph, words};
use super::trial::{OutputTrial, Reading, TextPosition};
use super::wanted::WantedResult;
use crate::model::{Finding, Verdict};

/// A word this long is seldom mere grammar.
const TELLING_LETTERS: usize = 4;
/// Two words have the initials of a short one too often by chance.
const LEAST_INITIALS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Labelling {
    /// None of the solution's words tells the two apart.
    Unknown,
    Right,
    Doubtful,
    Swapped,
}

/// A result's label in the solution, and where a student shows it.
struct LabelledResult<'a> {
    label: &'a [String],
    screen: &'a RunScreen,
    position: TextPosition,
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

    /// The words of a line, with an acronym as the two results' labels write it: short, or in full.
    fn words_at(&self, line: usize, labels: [&[String]; 2]) -> Vec<String> {
        let all: Vec<String> = words(&self.screen.lines[line].text).collect();
        let (mut respelt, mut rest) = (Vec::new(), &all[..]);
        while let Some(first) = rest.first() {
            let short = labels.into_iter().flatten().find(|word| spelt_out(word, rest).is_some());
            let mut phrases =
                labels.into_iter().flat_map(|label| (0..label.len()).map(move |at| &label[at..]));
            let (written, length) = match short {
                Some(short) => (std::slice::from_ref(short), short.len()),
                None => (phrases.find_map(|phrase| spelt_out(first, phrase)).unwrap_or(&rest[..1]), 1),
            };
            respelt.extend_from_slice(written);
            rest = &rest[length..];
        }
        respelt
    }
}

/// The first of these words, if the acronym is of their initials.
fn spelt_out<'a>(acronym: &str, words: &'a [String]) -> Option<&'a [String]> {
    let first = words.get(..acronym.len()).filter(|first| first.len() >= LEAST_INITIALS)?;
    first.iter().filter_map(|word| word.chars().next()).eq(acronym.chars()).then_some(first)
}

/// Whether one word is the other, shortened or with a typing error.
pub fn is_like(one: &str, other: &str) -> bool {
    let shorter = one.chars().count().min(other.chars().count());
    one == other
        || (shorter >= 3 && (one.starts_with(other) || other.starts_with(one)))
        || (shorter >= 5 && strsim::damerau_levenshtein(one, other) <= 1)
        || (one.chars().all(is_ideograph) && other.contains(one))
}

/// Amends the verdicts on one result where it and another, which is at `positions`, have changed labels.
pub fn amend(
    reading: &mut Reading,
    [own, other]: [&WantedResult; 2],
    positions: &[Option<TextPosition>],
    trials: &[OutputTrial],
) {
    let are_together =
        reading.positions.iter().zip(positions).any(|(one, other)| one.is_some() && other.is_some());
    // Two results of different branches are never on one screen.
    let elsewhere = positions.iter().position(Option::is_some).filter(|_| !are_together);
    let mut found = Vec::new();
    for (at, trial) in trials.iter().enumerate() {
        let partner = elsewhere.unwrap_or(at);
        let Some((one, two)) =
            reading.positions[at].zip(positions[partner]).filter(|(one, two)| partner != at || one != two)
        else {
            continue;
        };
        let first = LabelledResult { label: &own.label, screen: &trial.actual, position: one };
        let second = LabelledResult { label: &other.label, screen: &trials[partner].actual, position: two };
        let is_reordered =
            partner == at && (one < two) != (own.position(&trial.expected) < other.position(&trial.expected));
        found.push((at, labelling(&first, &second), is_reordered));
    }
    let is_ever_right = found.iter().any(|(_, labelling, _)| *labelling == Labelling::Right);
    let is_list = |wanted: &WantedResult| wanted.is_list(&wanted.numbers(trials));
    // A list is not mistaken for a single number, wherever it stands.
    let is_order_free = (!own.label.is_empty() && own.label == other.label) || is_list(own) != is_list(other);
    let is_always_reordered = found.iter().all(|(.., is_reordered)| *is_reordered);
    for (at, labelling, _) in found {
        let finding = |cause: &str| {
            let finding = Finding::new(format!("{} and {} {cause}", own.name, other.name));
            trials[at].quoted_at(finding, reading.positions[at].map_or(0, |own| own.line))
        };
        let verdict = match labelling {
            Labelling::Swapped => Verdict::Wrong(finding("have each other's labels")),
            Labelling::Doubtful => Verdict::Doubtful(finding("may have each other's labels")),
            Labelling::Unknown if is_always_reordered && !is_ever_right && !is_order_free => {
                Verdict::Doubtful(finding("come in the other order, under no label of the solution's"))
            }
            _ => continue,
        };
        if !matches!(reading.verdicts[at], Verdict::Wrong(_)) {
            reading.verdicts[at] = verdict;
        }
    }
}

fn labelling(one: &LabelledResult<'_>, other: &LabelledResult<'_>) -> Labelling {
    let apart = |own: &[String], rest: &[String]| -> Vec<String> {
        own.iter().filter(|word| !rest.iter().any(|other| is_like(word, other))).cloned().collect()
    };
    let keys = [apart(one.label, other.label), apart(other.label, one.label)];
    let labels = [one.label, other.label];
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
            return (level == 0)
                .then(|| by_line(&keys, [one.words_at(first, labels), other.words_at(second, labels)]));
        }
        let is_shared = one.position.line == other.position.line || level == 0;
        is_shared.then(|| by_order(&keys, &one.words_at(first, labels), one.position < other.position))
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
fn by_line(keys: &[Vec<String>; 2], lines: [Vec<String>; 2]) -> Labelling {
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
