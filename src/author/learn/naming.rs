//! The solution's own words for a result, as its label and as the name of its check.

use super::forms::{FormPart, Hole, LineForm};
use super::slots::Slot;
use crate::kinds::output::compare::results::screen::{has_word, words};
use crate::kinds::output::compare::results::template::{OTHER_NUMBER, RESULT};

/// Shorter words are mostly grammar.
const NAME_LETTERS: usize = 4;

/// Its label, unless that is simply all the words of its line. `holes` are those of its line that hold results.
pub fn label(slot: &Slot, forms: &[LineForm<'_>], holes: &[Hole]) -> Option<String> {
    let form = &forms[slot.forms[0]];
    let wording = |at: Option<usize>| match at.and_then(|at| form.parts.get(at)) {
        Some(FormPart::Wording(text)) if has_word(text) => Some(text.as_str()),
        _ => None,
    };
    if let Some(name) = operation(&form.template(Some(slot.hole))) {
        return Some(name.to_owned());
    }
    if slot.is_looked_up {
        let is_in = |at: &usize, word: &String| forms[*at].wordings().flat_map(words).any(|own| own == *word);
        let common =
            form.wordings().flat_map(words).filter(|word| slot.forms.iter().all(|at| is_in(at, word)));
        return Some(common.collect::<Vec<_>>().join(" "));
    }
    let unit =
        |hole: &Hole| wording(Some(hole.part + 1))?.split_whitespace().next().filter(|word| has_word(word));
    let mut units: Vec<Option<&str>> = holes.iter().map(unit).collect();
    units.sort();
    let has_units = !units.contains(&None) && units.windows(2).all(|pair| pair[0] != pair[1]);
    let before = wording(slot.hole.part.checked_sub(1)).unwrap_or_default();
    // One short word between two results, as in `3 and 4`, joins them and labels neither.
    let is_joined = holes.iter().any(|hole| hole.part + 2 == slot.hole.part)
        && before.trim().len() < NAME_LETTERS
        && before.trim().chars().all(char::is_lowercase)
        && holes
            .first()
            .and_then(|hole| wording(hole.part.checked_sub(1)))
            .is_some_and(|lead| words(lead).count() > 1);
    let label = match &slot.heading {
        Some(heading) => heading,
        None if holes.len() == 1 && slot.forms.len() == 1 => return None,
        None if has_units && slot.forms.len() == 1 => unit(&slot.hole)?,
        None if is_joined => "",
        None => before,
    };
    Some(label.trim_matches(|letter: char| !letter.is_alphanumeric()).to_owned())
}

/// The name of the result of a line such as `3 + 4 = 7`, which has a sign in place of a label.
fn operation(template: &str) -> Option<&'static str> {
    let squeezed = template.replace(' ', "");
    let (sign, _) = squeezed.strip_prefix(OTHER_NUMBER)?.split_once(&format!("{OTHER_NUMBER}={RESULT}"))?;
    match sign {
        "+" => Some("sum"),
        "-" => Some("difference"),
        "*" | "x" | "×" => Some("product"),
        "/" | "÷" => Some("quotient"),
        "%" => Some("remainder"),
        _ => None,
    }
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
