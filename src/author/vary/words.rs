//! Other words for a sample's. Equal letters stay equal, so a palindrome or an anagram stays one.

use std::collections::BTreeMap;

use super::samples::SampleFields;
use crate::model::Rng;

const VOWELS: &str = "aeiou";
const CONSONANTS: &str = "bcdfghjklmnpqrstvwxz";
/// A word is not cut below this length.
const LEAST_LETTERS: usize = 3;

/// What each small letter becomes, if anything.
pub struct Cipher(BTreeMap<char, Option<char>>);

pub fn cipher(samples: &[SampleFields], sample: &SampleFields, rng: &mut Rng) -> Cipher {
    let mut classes = [VOWELS, CONSONANTS].map(|letters| letters.chars().collect::<Vec<_>>());
    classes.iter_mut().for_each(|letters| rng.shuffle(letters));
    let [vowels, consonants] = &mut classes;
    // Otherwise a count of vowels would be the sample's on every input.
    for vowel in vowels.iter_mut().take(2 * rng.below(2)) {
        std::mem::swap(vowel, &mut consonants[rng.below(CONSONANTS.len())]);
    }
    let text = sample.texts().concat().to_lowercase();
    let mut letters = BTreeMap::new();
    for (from, to) in VOWELS.chars().chain(CONSONANTS.chars()).zip(classes.concat()) {
        // One sample gives no range of lengths, so its words may lose letters.
        let is_dropped = samples.len() == 1 && text.matches(from).count() == 1 && rng.below(4) == 0;
        letters.insert(from, Some(to).filter(|_| !is_dropped));
    }
    Cipher(letters)
}

impl Cipher {
    pub fn apply(&self, word: &str) -> String {
        let changed = |own: char| match self.0.get(&own.to_ascii_lowercase()) {
            Some(to) if own.is_ascii_uppercase() => to.map(|to| to.to_ascii_uppercase()),
            Some(to) => *to,
            None => Some(own),
        };
        word.chars().filter_map(changed).collect()
    }
}

/// Whether new words keep what a statement may count on: a vowel, a capital, one longest and one shortest word.
pub fn are_alike(samples: &[SampleFields], sample: &[String], drawn: &[String]) -> bool {
    let is_given = |word: &String| samples.iter().flat_map(|own| &own.fields).any(|own| own.text == *word);
    let has_vowel = |word: &str| word.to_lowercase().contains(|own| VOWELS.contains(own));
    let is_like = |(old, new): (&String, &String)| {
        !old.contains(char::is_alphabetic)
            || is_given(new)
            || (new.len() >= old.len().min(LEAST_LETTERS)
                && has_vowel(old) <= has_vowel(new)
                && old.starts_with(char::is_uppercase) == new.starts_with(char::is_uppercase))
    };
    let ties = |texts: &[String]| {
        let lengths = || texts.iter().filter(|own| own.contains(char::is_alphabetic)).map(String::len);
        [lengths().min(), lengths().max()].map(|end| lengths().filter(|own| Some(*own) == end).count() > 1)
    };
    sample.iter().zip(drawn).all(is_like)
        && ties(sample).into_iter().zip(ties(drawn)).all(|(old, new)| old || !new)
}
