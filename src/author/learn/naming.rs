//! The solution's own words for a result, as its label and as the name of its check.

use super::forms::{Form, Part};
use super::slots::Slot;
use crate::kinds::output::compare::results::screen::{has_word, words};

/// Shorter words are mostly grammar.
const NAME_LETTERS: usize = 4;

/// Its label, unless that is simply all the words of its line.
pub fn label(slot: &Slot, form: &Form<'_>, shares_line: bool) -> Option<String> {
    let wording = |at: Option<usize>| match at.and_then(|at| form.parts.get(at)) {
        Some(Part::Wording(text)) if has_word(text) => Some(text.as_str()),
        _ => None,
    };
    let holes = || (0..form.parts.len()).filter(|at| matches!(form.parts[*at], Part::Series | Part::Text));
    let unit = |at: usize| wording(Some(at + 1))?.split_whitespace().next().filter(|word| has_word(word));
    let mut units: Vec<Option<&str>> = holes().map(unit).collect();
    units.sort();
    let has_units = !units.contains(&None)
        && units.windows(2).all(|pair| pair[0] != pair[1])
        && !form.wordings().any(|text| text.trim_end().ends_with([':', '=']) && holes().count() == 1);
    let label = match &slot.heading {
        Some(heading) => heading,
        None if !shares_line && slot.forms.len() == 1 => return None,
        None if has_units && slot.forms.len() == 1 => unit(slot.hole.part)?,
        None => wording(slot.hole.part.checked_sub(1)).unwrap_or_default(),
    };
    Some(label.trim_matches(|letter: char| !letter.is_alphanumeric()).to_owned())
}

/// A check's name, of up to two of the words of a label that the other labels lack.
pub fn name(label: &str, others: &[&str]) -> Option<String> {
    let all: Vec<String> = words(label).collect();
    let is_own = |word: &&String| !others.iter().any(|other| words(other).any(|own| own == **word));
    let is_long = |word: &&String| word.len() >= NAME_LETTERS;
    let long: Vec<&String> = all.iter().filter(is_long).collect();
    let picked: Vec<&String> = match long.iter().any(is_own) {
        true => long.into_iter().take(2).collect(),
        false if all.len() <= 2 && all.iter().all(|word| word.len() < 3) => all.iter().collect(),
        false if all.len() <= 2 && label.contains('/') => all.iter().collect(),
        false => all
            .iter()
            .filter(is_own)
            .max_by_key(|word| word.len())
            .or(all.iter().max_by_key(|word| word.len()))
            .into_iter()
            .collect(),
    };
    (!picked.is_empty()).then(|| picked.into_iter().cloned().collect::<Vec<_>>().join("-"))
}
