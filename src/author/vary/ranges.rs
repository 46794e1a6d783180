//! Drawing an input that keeps to all that the samples have in common.

use std::collections::{BTreeMap, BTreeSet};

use super::samples::{SampleField, SampleFields, have_one_shape};
use super::words::{self, Cipher};
use crate::author::literals::Literals;
use crate::model::Rng;

/// Among up to this many values, each pair keeps any order that it has in all the samples.
pub const MOST_RELATED: usize = 6;
/// Words of so few letters are codes, such as Roman numerals, in which not every order is valid.
const LEAST_ALPHABET: usize = 8;
/// A range of whole numbers that starts no higher than this probably starts at 1.
const SMALL: f64 = 30.0;
/// One that ends within this share of 100, 1,000 or the like probably ends there.
const NEARLY_ROUND: f64 = 0.8;

/// Where a comparison's mistakes show: at one of the solution's constants, or next to it.
#[derive(Clone, Copy)]
pub enum Edge {
    /// A value of one role is the constant, plus so many units in its last place.
    Value { role: usize, constant: f64, offset: f64 },
    /// The whole numbers of the input have this mean.
    Mean(f64),
}

/// A value beyond the samples' range that statements often allow, and on which programs often go wrong.
#[derive(Clone, Copy)]
pub enum LikelyLimit {
    Value(f64),
    /// One more than the count with which the input starts.
    AboveCount,
}

impl LikelyLimit {
    pub fn value(self, sample: &SampleFields) -> Option<f64> {
        match self {
            Self::Value(value) => Some(value),
            Self::AboveCount => Some(sample.count()? + 1.0),
        }
    }
}

pub struct Ranges<'a> {
    samples: &'a [SampleFields],
    literals: &'a Literals,
    /// The fields of each role that may be varied.
    roles: BTreeMap<usize, Vec<&'a SampleField>>,
}

impl<'a> Ranges<'a> {
    pub fn new(samples: &'a [SampleFields], literals: &'a Literals) -> Self {
        let mut roles: BTreeMap<usize, Vec<&SampleField>> = BTreeMap::new();
        for field in samples.iter().flat_map(|sample| &sample.fields).filter(|field| !field.is_fixed) {
            roles.entry(field.role).or_default().push(field);
        }
        Self { samples, literals, roles }
    }

    /// The edges within the samples' ranges, the constants themselves first.
    pub fn edges(&self) -> Vec<Edge> {
        let mut constants = self.literals.constants.clone();
        constants.sort_by(|one, other| other.total_cmp(one));
        constants.dedup();
        let mut edges = Vec::new();
        for offset in [0.0, -1.0, 1.0] {
            for &constant in &constants {
                let is_within = |(_, peers): &(&usize, &Vec<&SampleField>)| {
                    let (low, high) = self.bounds(peers);
                    (low..=high).contains(&constant)
                };
                let roles = self.roles.iter().filter(is_within).map(|(role, _)| *role);
                edges.extend((offset == 0.0 && roles.clone().count() > 0).then_some(Edge::Mean(constant)));
                edges.extend(roles.map(|role| Edge::Value { role, constant, offset }));
            }
        }
        edges
    }

    /// The likely limits of each role whose values are whole numbers.
    pub fn likely_limits(&self) -> Vec<(usize, LikelyLimit)> {
        let is_whole = |field: &&SampleField| field.number().is_some() && field.places() == 0;
        let mut limits = Vec::new();
        for (&role, peers) in self.roles.iter().filter(|(_, peers)| peers.iter().all(is_whole)) {
            let (low, high) = self.bounds(peers);
            let round = 10f64.powf(high.max(100.0).log10().ceil());
            let is_within_count = |sample: &SampleFields| matches!(sample.numbers_of(role)[..], [at] if sample.fields[at].number() <= sample.count());
            let candidates = [
                (low > 1.0 && low <= SMALL, LikelyLimit::Value(1.0)),
                ((NEARLY_ROUND * round..round).contains(&high), LikelyLimit::Value(round)),
                (self.samples.iter().all(is_within_count), LikelyLimit::AboveCount),
            ];
            limits.extend(
                candidates.into_iter().filter(|(applies, _)| *applies).map(|(_, limit)| (role, limit)),
            );
        }
        limits
    }

    /// Moves the drawn texts onto an edge, if that keeps them within their ranges.
    fn pin(&self, edge: Edge, sample: &SampleFields, texts: &mut [String], rng: &mut Rng) -> Option<()> {
        let moved: Vec<(usize, String)> = match edge {
            Edge::Value { role, constant, offset } => {
                let positions = sample.numbers_of(role);
                let at = *positions.get(rng.below(positions.len().max(1)))?;
                let places = sample.fields[at].places();
                let text = format!("{:.places$}", constant + offset * 10f64.powi(-(places as i32)));
                (offset != 0.0 || text.parse() == Ok(constant)).then(|| vec![(at, text)])?
            }
            Edge::Mean(mean) => {
                let positions = self.roles.keys().flat_map(|role| sample.numbers_of(*role));
                let values: Option<Vec<(usize, i64)>> =
                    positions.map(|at| Some((at, texts[at].parse().ok()?))).collect();
                let values = values.filter(|values| values.len() > 1 && mean.fract() == 0.0)?;
                let count = values.len() as i64;
                let lack =
                    (mean as i64).checked_mul(count)? - values.iter().map(|(_, value)| value).sum::<i64>();
                // The shares add up to what is lacking.
                let shifted = |(&(at, value), turn): (&(usize, i64), i64)| {
                    (at, (value + (lack + turn).div_euclid(count)).to_string())
                };
                values.iter().zip(0..).map(shifted).collect()
            }
        };
        for (at, text) in moved {
            let is_valid =
                self.is_within(&text, &self.roles[&sample.fields[at].role]) && text.parse() != Ok(0.0);
            texts[at] = is_valid.then_some(text)?;
        }
        Some(())
    }

    /// New texts for a sample's fields, unless they break a pattern of the samples.
    pub fn draw(&self, sample: &SampleFields, edge: Option<Edge>, rng: &mut Rng) -> Option<Vec<String>> {
        let (share, cipher) = ([1.0, 1.0, 0.5][rng.below(3)], words::cipher(self.samples, sample, rng));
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
        if let Some(edge) = edge {
            self.pin(edge, sample, &mut texts, rng)?;
        }
        self.keep_sorted(sample, &mut texts);
        (self.keeps_order(&texts)
            && self.keeps_apart(sample, &texts)
            && words::are_alike(self.samples, &sample.texts(), &texts))
        .then_some(texts)
    }

    fn bounds(&self, peers: &[&SampleField]) -> (f64, f64) {
        let values = || peers.iter().filter_map(|own| own.number());
        let (low, high) = (values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max));
        // One value gives no range, so it is taken to reach halfway to 0.
        match low == high && (self.samples.len() == 1 || values().count() == 1) {
            true if high > 0.0 => (high / 2.0, high.max(3.0 * f64::from(high >= 1.0))),
            true => (low, low / 2.0),
            false => (low, high),
        }
    }

    fn is_within(&self, text: &str, peers: &[&SampleField]) -> bool {
        let (low, high) = self.bounds(peers);
        let has_point = peers.iter().any(|own| own.text.contains('.'));
        text.parse::<f64>()
            .map_or(true, |value| (low..=high).contains(&value) && (has_point || !text.contains('.')))
    }

    fn number(&self, peers: &[&SampleField], rng: &mut Rng) -> String {
        let numbers: Vec<&&SampleField> = peers.iter().filter(|own| own.number().is_some()).collect();
        let [model, other] = [(); 2].map(|()| *numbers[rng.below(numbers.len())]);
        let is_binary = numbers.iter().all(|own| own.text.chars().all(|digit| "01".contains(digit)));
        if is_binary && numbers.iter().any(|own| own.text.len() > 2) {
            return (0..model.text.len())
                .map(|at| if at == 0 || rng.below(2) == 0 { '1' } else { '0' })
                .collect();
        }
        let places = model.places();
        let (low, high) = self.bounds(peers);
        let between = |low: f64, high: f64, rng: &mut Rng| low + rng.unit() * (high - low);
        let value = match rng.below(2) {
            // Between two samples, so that small values are not lost in a wide range.
            0 if model.text != other.text => {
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

    fn word(&self, field: &SampleField, peers: &[&SampleField], cipher: &Cipher, rng: &mut Rng) -> String {
        let words: Vec<&&SampleField> = peers.iter().filter(|own| own.number().is_none()).collect();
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
        let swapped = cipher.apply(&field.text);
        let is_special = |text: &str| text.len() > 1 && self.literals.has_word(text);
        if is_special(&field.text) || is_special(&swapped) { field.text.clone() } else { swapped }
    }

    fn lists(&self, role: usize) -> impl Iterator<Item = Vec<f64>> {
        self.samples.iter().map(move |sample| {
            sample.numbers_of(role).iter().filter_map(|at| sample.fields[*at].number()).collect()
        })
    }

    /// Whether the texts are in an order that no sample has.
    pub fn breaks_order(&self, sample: &SampleFields, texts: &[String]) -> bool {
        let mut sorted = texts.to_vec();
        self.keep_sorted(sample, &mut sorted);
        sorted != texts || !self.keeps_order(texts)
    }

    /// Whether each text is within the range of its field.
    pub fn admits(&self, sample: &SampleFields, texts: &[String]) -> bool {
        let mut fields = sample.fields.iter().zip(texts).filter(|(field, _)| !field.is_fixed);
        fields.all(|(field, text)| self.is_within(text, &self.roles[&field.role]))
    }

    fn keep_sorted(&self, sample: &SampleFields, texts: &mut [String]) {
        for (role, sign) in self.roles.keys().flat_map(|role| [(*role, 1.0), (*role, -1.0)]) {
            if self.lists(role).all(|list| list.is_sorted_by(|one, other| sign * one <= sign * other)) {
                let positions = sample.numbers_of(role);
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
                    sample.numbers_of(*role).iter().filter_map(|at| texts[*at].parse().ok()).collect(),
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
