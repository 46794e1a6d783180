//! The few words that we know: pairs of opposites, for what no experiment can tell apart.
//!
//! A known word in the wrong place is a fault. A text with none of them says nothing either way.

use super::words;

/// Two opposed meanings, each with its words in English, Chinese, Spanish and German. A word of
/// Latin letters is matched whole, or by its start if it ends in `-`.
#[derive(Clone, Copy, Debug)]
pub struct Opposites<'a>(pub &'a str, pub &'a str);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Own,
    Opposite,
}

impl Opposites<'_> {
    pub const fn reversed(self) -> Self {
        Self(self.1, self.0)
    }

    /// The meaning of each known word in the text, in order. A run of one meaning counts once.
    pub fn meanings(self, text: &str) -> Vec<Meaning> {
        let mut meanings = Vec::new();
        for word in words(text) {
            let place = |known: &str| known.split(' ').filter_map(|known| place_in(&word, known)).min();
            let mut found = [(place(self.0), Meaning::Own), (place(self.1), Meaning::Opposite)];
            found.sort_by_key(|(place, _)| *place);
            meanings.extend(found.into_iter().filter_map(|(place, meaning)| place.and(Some(meaning))));
        }
        meanings.dedup();
        meanings
    }

    /// The one meaning that the text has, unless it has both or neither.
    pub fn meaning(self, text: &str) -> Option<Meaning> {
        <[Meaning; 1]>::try_from(self.meanings(text)).ok().map(|[meaning]| meaning)
    }
}

/// Chinese puts no spaces between words, so its words are found anywhere in a run of letters.
fn place_in(word: &str, known: &str) -> Option<usize> {
    match known.strip_suffix('-') {
        Some(start) => word.starts_with(start).then_some(0),
        None if known.starts_with(|letter: char| letter >= '\u{4e00}') => word.find(known),
        None => (word == known).then_some(0),
    }
}

#[cfg(test)]
mod tests {
    use super::Meaning::{Opposite, Own};
    use super::Opposites;

    const SIZES: Opposites = Opposites("max larg- 最大", "min small- 最小");

    #[test]
    fn known_words_are_found_in_order() {
        assert_eq!(SIZES.meanings("The smallest, or minValue, and the LARGEST"), [Opposite, Own]);
        assert_eq!(SIZES.meanings("数组的最小值和最大值"), [Opposite, Own]);
    }

    #[test]
    fn an_unknown_word_or_both_meanings_say_nothing() {
        assert_eq!(["a mine", "min and max", "max"].map(|text| SIZES.meaning(text)), [None, None, Some(Own)]);
    }
}
