//! Which of the four fields the lines of a header give, by the form of their phrases.

use unicode_normalization::UnicodeNormalization;

use super::phrases::{AssignmentName, HeaderPhrase, HeaderWord, WordForm, phrases};
use super::stamps::{Stamped, has_year, is_day, is_month, is_month_and_day, is_release};

/// A phrase of more words than this is a sentence, in which a number is no field by itself.
const SHORT: usize = 4;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Presence {
    #[default]
    No,
    Perhaps,
    Yes,
}

impl Presence {
    fn of(is_sure: bool, is_possible: bool) -> Self {
        match (is_sure, is_possible) {
            (true, _) => Self::Yes,
            (_, true) => Self::Perhaps,
            _ => Self::No,
        }
    }
}

pub struct HeaderFields {
    pub author: Presence,
    pub description: Presence,
    pub date: Presence,
    pub version: Presence,
}

impl HeaderFields {
    pub fn read(lines: &[&str], name: &AssignmentName) -> Self {
        let stamped: Vec<_> =
            lines.iter().map(|line| Stamped::of(&line.nfkc().collect::<String>())).collect();
        let rests: Vec<String> = stamped.iter().map(|line| line.rest.clone()).collect();
        let phrases = phrases(&rests, name);
        let best = |is_stamped: bool, rate: fn(&HeaderPhrase) -> Presence| {
            phrases.iter().map(rate).fold(Presence::of(is_stamped, false), Ord::max)
        };
        let (author, description) = author_and_description(&phrases);
        Self {
            author,
            description,
            date: best(stamped.iter().any(|line| line.has_date), date),
            version: best(stamped.iter().any(|line| line.has_version), version),
        }
    }
}

/// The best that two phrases can give. One gives both only if it is a sentence with a name in it.
fn author_and_description(phrases: &[HeaderPhrase]) -> (Presence, Presence) {
    let rated: Vec<_> = phrases.iter().map(|phrase| (author(phrase), description(phrase))).collect();
    let mut describing: Vec<usize> = (0..rated.len()).collect();
    describing.sort_by_key(|at| std::cmp::Reverse(rated[*at].1));
    let with_author = |at: usize| {
        let other = describing.iter().find(|other| **other != at || phrases[at].weight() > SHORT);
        (rated[at].0, other.map_or(Presence::No, |other| rated[*other].1))
    };
    let without = (Presence::No, describing.first().map_or(Presence::No, |at| rated[*at].1));
    let pairs = (0..rated.len()).map(with_author).chain([without]);
    pairs
        .max_by_key(|&(author, description)| (author.min(description), author.max(description), author))
        .unwrap_or(without)
}

fn author(phrase: &HeaderPhrase) -> Presence {
    let (words, weight) = (&phrase.words, phrase.weight());
    let has = |form| words.iter().any(|word| word.form == form);
    if phrase.is_title || words.is_empty() {
        return Presence::No;
    } else if phrase.is_bracketed && has(WordForm::Lower) && !has(WordForm::Capitalised) && weight > 1 {
        // As a template has `<your name>`.
        return Presence::of(false, weight <= SHORT);
    } else if phrase.has_tag("author") {
        return Presence::Yes;
    }
    // A word before a small number belongs to it, as in `Period 3`.
    let is_numbered =
        |at: usize| words.get(at + 1).is_some_and(|next| next.form == WordForm::Other && next.letters() <= 4);
    let is_proper = |at: usize| words[at].form == WordForm::Capitalised && !is_numbered(at);
    let proper: Vec<usize> = (0..words.len()).filter(|at| is_proper(*at)).collect();
    let is_full_name = |pair: &[usize]| {
        let (between, ends) = (&words[pair[0] + 1..pair[1]], [&words[pair[0]], &words[pair[1]]]);
        let has_particles = between.len() <= 2 && between.iter().all(|word| word.letters() <= 3);
        (between.is_empty() || (has_particles && weight <= SHORT))
            && !ends.iter().all(|word| word.is_in_title)
    };
    let is_short = (1..=SHORT).contains(&weight) && !phrase.runs_on;
    let is_alone = is_short && !(phrase.leads_to_stamp && phrase.label.is_none());
    // `Uses loops` and `methods` may as well be prose.
    let is_like_prose = phrase.label.is_none()
        && words.last().is_some_and(|word| word.form == WordForm::Lower)
        && (words.len() == 1 || words[0].form == WordForm::Capitalised);
    let is_bare = (weight <= 2 && !is_like_prose) || !has(WordForm::Lower);
    let is_own = (0..words.len()).all(|at| !is_numbered(at)) && words.iter().any(|word| !word.is_in_title);
    // `Written by Sample`.
    let ends_in_name =
        weight == 3 && proper.last() == Some(&2) && words[1].letters() <= 3 && !words[2].is_in_title;
    let is_name = proper.windows(2).any(is_full_name)
        || (is_own && is_short && ends_in_name)
        || (is_own && is_alone && is_bare);
    // As a course has in `AP Computer Science A`.
    let has_acronym =
        words.len() >= SHORT && words[0].letters() > 1 && !words[0].text.contains(char::is_lowercase);
    let could_hold_name = has(WordForm::Caseless)
        || proper.iter().any(|at| *at > 0 && !words[*at].is_in_title)
        || words.iter().any(|word| word.text.contains('@'))
        || (is_own && !phrase.runs_on && (weight <= SHORT || phrase.leads_to_stamp))
        || (words.len() == 1 && words[0].text.starts_with(char::is_alphabetic) && !phrase.runs_on)
        || phrase.label.as_ref().is_some_and(|label| is_capitalised_pair(label));
    Presence::of(is_name && !has_acronym, could_hold_name)
}

/// As in `Sam Sample: finds the largest`, but also `Due Date:`.
fn is_capitalised_pair(label: &str) -> bool {
    label.contains(' ') && label.split(' ').all(|word| word.starts_with(char::is_uppercase))
}

fn description(phrase: &HeaderPhrase) -> Presence {
    let (words, weight) = (&phrase.words, phrase.weight());
    if phrase.has_tag("author") || weight == 0 || (phrase.is_title && phrase.label.is_none()) {
        return Presence::No;
    }
    let is_prose = words.iter().any(|word| word.form == WordForm::Caseless || word.form == WordForm::Lower);
    let has_title_and_more = words.iter().any(|word| word.is_in_title) && weight >= 2 && !phrase.is_title;
    let least = match (&phrase.label, phrase.leads_to_stamp) {
        (Some(_), _) => 1 + usize::from(words[0].form != WordForm::Lower),
        (None, true) => SHORT,
        (None, false) => 3,
    };
    let is_sure = has_title_and_more || (is_prose && weight >= least) || weight > SHORT;
    Presence::of(is_sure, !phrase.leads_to_stamp || weight >= 3)
}

fn date(phrase: &HeaderPhrase) -> Presence {
    let words = &phrase.words;
    let any = |test: fn(&str) -> bool| words.iter().any(|word| test(&word.text));
    let is_short = words.len() <= SHORT;
    let has_named_month = words.windows(2).chain(words.windows(3)).any(|near| {
        near.iter().any(|word| is_day(&word.text))
            && near
                .iter()
                .any(|word| is_month(&word.text) && (is_short || word.form == WordForm::Capitalised))
    });
    let is_beside_proper = |pair: &[HeaderWord]| {
        pair.iter().any(|word| is_day(&word.text))
            && pair.iter().any(|word| word.form == WordForm::Capitalised)
    };
    let has_other_digits =
        |word: &str| word.contains(|letter: char| letter.is_numeric() && !letter.is_ascii());
    let could_be_day = any(is_day)
        && !phrase.has_tag("version")
        && (is_short || words[1..].windows(2).any(is_beside_proper));
    Presence::of(
        has_named_month || (is_short && any(is_month_and_day)),
        could_be_day || any(has_year) || any(is_month_and_day) || any(has_other_digits),
    )
}

fn version(phrase: &HeaderPhrase) -> Presence {
    let words = &phrase.words;
    let Some(at) = words.iter().position(|word| is_release(&word.text)) else { return Presence::No };
    let is_tagged = ["version", "since"].iter().any(|tag| {
        phrase.has_tag(tag) || words[..at].last().is_some_and(|before| before.text.eq_ignore_ascii_case(tag))
    });
    // A smaller whole number may as well be a period or a grade.
    let is_telling = words[at].text.parse().map_or(true, |number: u8| (16..=29).contains(&number));
    Presence::of(
        is_tagged || (is_telling && words.len() == 1 && phrase.label.is_some()),
        words.len() <= SHORT,
    )
}
