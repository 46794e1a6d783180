//! Drawing an input that keeps to all that the samples have in common.

use std::collections::{BTreeMap, BTreeSet};

use super::samples::{Field, SampleFields, have_one_shape};
use crate::author::literals::Literals;
use crate::model::Rng;

/// Among up to this many values, each pair keeps any order that it has in all the samples.
const MOST_RELATED: usize = 6;
/// Words of so few letters are codes, such as Roman numerals, in which not every order is valid.
const LEAST_ALPHABET: usize = 8;

pub struct Ranges<'a> {
    samples: &'a [SampleFields],
    literals: &'a Literals,
    /// The fields of each role that may be varied.
    roles: BTreeMap<usize, Vec<&'a Field>>,
}

impl<'a> Ranges<'a> {
    pub fn new(samples: &'a [SampleFields], literals: &'a Literals) -> Self {
        let mut roles: BTreeMap<usize, Vec<&Field>> = BTreeMap::new();
        for field in samples.iter().flat_map(|sample| &sample.fields).filter(|field| !field.is_fixed) {
            roles.entry(field.role).or_default().push(field);
        }
        Self { samples, literals, roles }
    }

    /// New texts for a sample's fields, unless they break a pattern of the samples.
    pub fn draw(&self, sample: &SampleFields, rng: &mut Rng) -> Option<Vec<String>> {
        let (share, cipher) = ([1.0, 1.0, 0.5][rng.below(3)], self.cipher(rng));
        // Equal values may be the point of a sample, as when a key is to be found.
        let keeps_ties =
            !have_one_shape(self.samples) || sample.fields.len() > MOST_RELATED || rng.below(2) == 0;
        let mut drawn: BTreeMap<&str, String> = BTreeMap::new();
        let mut texts = sample.texts();
        for (field, text) in sample.fields.iter().zip(&mut texts).filter(|(field, _)| !field.is_fixed) {
            let peers = &self.roles[&field.role];
            let tied = drawn.get(field.text.as_str()).filter(|own| keeps_ties && self.is_within(own, peers));
            *text = match (tied, field.number()) {
                (Some(tied), _) => tied.clone(),
                (None, Some(_)) if rng.unit() > share => continue,
                (None, Some(_)) => self.number(peers, rng),
                (None, None) => self.word(field, peers, &cipher, rng),
            };
            drawn.insert(&field.text, text.clone());
        }
        self.keep_sorted(sample, &mut texts);
        (self.keeps_order(&texts) && self.keeps_apart(sample, &texts)).then_some(texts)
    }

    fn bounds(&self, peers: &[&Field]) -> (f64, f64) {
        let values = || peers.iter().filter_map(|own| own.number());
        let (low, high) = (values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max));
        // One sample gives no range, so it is taken to reach halfway to 0.
        match self.samples.len() == 1 && low == high {
            true if high > 0.0 => (high / 2.0, high.max(3.0 * f64::from(high >= 1.0))),
            true => (low, low / 2.0),
            false => (low, high),
        }
    }

    fn is_within(&self, text: &str, peers: &[&Field]) -> bool {
        let (low, high) = self.bounds(peers);
        let has_point = peers.iter().any(|own| own.text.contains('.'));
        text.parse::<f64>()
            .map_or(true, |value| (low..=high).contains(&value) && (has_point || !text.contains('.')))
    }

    fn number(&self, peers: &[&Field], rng: &mut Rng) -> String {
        let numbers: Vec<&&Field> = peers.iter().filter(|own| own.number().is_some()).collect();
        let [model, other] = [(); 2].map(|()| *numbers[rng.below(numbers.len())]);
        let is_binary = numbers.iter().all(|own| own.text.chars().all(|digit| "01".contains(digit)));
        if is_binary && numbers.iter().any(|own| own.text.len() > 2) {
            return (0..model.text.len())
                .map(|at| if at == 0 || rng.below(2) == 0 { '1' } else { '0' })
                .collect();
        }
        let places = model.text.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        let (low, high) = self.bounds(peers);
        let edges: Vec<f64> =
            self.literals.constants.iter().copied().filter(|own| (low..=high).contains(own)).collect();
        let between = |low: f64, high: f64, rng: &mut Rng| low + rng.unit() * (high - low);
        let value = match rng.below(5) {
            // A comparison's mistakes show at the solution's own constants.
            0 if !edges.is_empty() => {
                edges[rng.below(edges.len())] + rng.between(-1, 1) as f64 * 10f64.powi(-(places as i32))
            }
            // Between two samples, so that small values are not lost in a wide range.
            1 | 2 if model.text != other.text => {
                between(model.number().unwrap_or(low), other.number().unwrap_or(high), rng)
            }
            _ => between(low, high, rng),
        };
        let text = format!("{value:.places$}");
        let is_zero = |text: &str| text.parse() == Ok(0.0);
        match self.is_within(&text, peers) && !is_zero(&text) {
            true => text,
            false => model.text.clone(),
        }
    }

    /// Swaps vowels among themselves and other letters likewise, which keeps a palindrome one.
    fn cipher(&self, rng: &mut Rng) -> BTreeMap<char, char> {
        let mut cipher = BTreeMap::new();
        for letters in ["aeiou", "bcdfghjklmnpqrstvwxz"] {
            let mut shuffled: Vec<char> = letters.chars().collect();
            rng.shuffle(&mut shuffled);
            cipher.extend(letters.chars().zip(shuffled.iter().copied()));
            cipher.extend(
                letters
                    .chars()
                    .zip(shuffled)
                    .map(|(one, other)| (one.to_ascii_uppercase(), other.to_ascii_uppercase())),
            );
        }
        cipher
    }

    fn word(&self, field: &Field, peers: &[&Field], cipher: &BTreeMap<char, char>, rng: &mut Rng) -> String {
        let words: Vec<&&Field> = peers.iter().filter(|own| own.number().is_none()).collect();
        let letters = words.iter().flat_map(|own| own.text.chars()).filter(char::is_ascii_alphabetic);
        let alphabet: BTreeSet<char> = letters.map(|own| own.to_ascii_lowercase()).collect();
        let known = words.iter().filter(|own| self.literals.has_word(&own.text)).count();
        let is_code =
            alphabet.len() < LEAST_ALPHABET && words.iter().all(|own| own.text == own.text.to_uppercase());
        if 2 * known >= words.len() || is_code {
            let is_alone = self
                .samples
                .iter()
                .all(|sample| sample.fields.iter().filter(|own| own.role == field.role).count() <= 1);
            return if is_alone && rng.below(2) == 0 {
                &words[rng.below(words.len())].text
            } else {
                &field.text
            }
            .clone();
        }
        let swapped: String =
            field.text.chars().map(|own| cipher.get(&own).copied().unwrap_or(own)).collect();
        let is_special = |text: &str| text.len() > 1 && self.literals.has_word(text);
        if is_special(&field.text) || is_special(&swapped) { field.text.clone() } else { swapped }
    }

    /// The positions in a sample of a role's numbers.
    fn list(sample: &SampleFields, role: usize) -> Vec<usize> {
        let is_in = |field: &Field| field.role == role && !field.is_fixed && field.number().is_some();
        (0..sample.fields.len()).filter(|at| is_in(&sample.fields[*at])).collect()
    }

    fn lists(&self, role: usize) -> impl Iterator<Item = Vec<f64>> {
        self.samples.iter().map(move |sample| {
            Self::list(sample, role).iter().filter_map(|at| sample.fields[*at].number()).collect()
        })
    }

    fn keep_sorted(&self, sample: &SampleFields, texts: &mut [String]) {
        for (role, sign) in self.roles.keys().flat_map(|role| [(*role, 1.0), (*role, -1.0)]) {
            if self.lists(role).all(|list| list.is_sorted_by(|one, other| sign * one <= sign * other)) {
                let positions = Self::list(sample, role);
                let mut sorted: Vec<String> = positions.iter().map(|at| texts[*at].clone()).collect();
                let value = |text: &String| sign * text.parse().unwrap_or(0.0);
                sorted.sort_by(|one, other| f64::total_cmp(&value(one), &value(other)));
                positions.into_iter().zip(sorted).for_each(|(at, text)| texts[at] = text);
            }
        }
    }

    /// Whether a list is without ties, if the samples' are. A statement seldom says which of two is meant.
    fn keeps_apart(&self, sample: &SampleFields, texts: &[String]) -> bool {
        let is_distinct = |list: Vec<f64>| {
            list.iter().map(|own| own.to_bits()).collect::<BTreeSet<_>>().len() == list.len()
        };
        self.roles.keys().all(|role| {
            !self.lists(*role).all(is_distinct)
                || is_distinct(
                    Self::list(sample, *role).iter().filter_map(|at| texts[*at].parse().ok()).collect(),
                )
        })
    }

    fn keeps_order(&self, texts: &[String]) -> bool {
        let order = |texts: &[String], one: usize, other: usize| {
            texts[one].parse::<f64>().ok()?.partial_cmp(&texts[other].parse().ok()?)
        };
        if !have_one_shape(self.samples) || texts.len() > MOST_RELATED {
            return true;
        }
        let samples: Vec<Vec<String>> = self.samples.iter().map(SampleFields::texts).collect();
        let mut pairs = (0..texts.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        pairs.all(|(one, other)| {
            samples.iter().any(|sample| order(sample, one, other) == order(texts, one, other))
        })
    }
}
