//! The numbers that a program offers as its answer.
//!
//! A number's place in the skeleton of the output is its slot. Comparing a slot across runs tells
//! constants, echoes and progress lines from results, and the words around it say which is meant.

use std::collections::HashMap;

use super::phrase::{Phrase, Skeleton, phrases};
use super::words::any_of;
use super::{Number, Page};

/// More numbers than this in one phrase, or phrases of one skeleton, make a list.
const MOST_APART: usize = 6;

/// Words that name any answer.
const RESULTS: &[&str] = &["answer", "result"];
/// Words that leave a label's meaning as it is.
const FILLERS: &[&str] = &[
    "value",
    "number",
    "num",
    "integer",
    "element",
    "item",
    "entry",
    "array",
    "list",
    "in",
    "of",
    "all",
    "thi",
    "these",
    "your",
    "my",
    "our",
    "random",
    "found",
    "it",
    "you",
    "we",
    "to",
    "be",
    "equal",
    "therefore",
    "so",
];

/// Words that take the cue after them away: "second largest".
const RUNNERS_UP: &[&str] = &["second", "third", "next"];

/// The words, in the singular, that name an answer, and those that name something else.
#[derive(Clone, Copy, Debug, Default)]
pub struct Label<'a> {
    pub cues: &'a [&'a str],
    pub opposites: &'a [&'a str],
    /// Words that make the number beside them a detail, with `#` for the number: `index #`, `# suit`.
    pub asides: &'a [&'a str],
}

/// How clearly a number is put forward as the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// It stands under the name of something else.
    Disowned,
    /// It opens or closes a list, or a series of progress lines.
    Passing,
    /// It is worded as a detail of the answer, such as its index.
    Aside,
    Unnamed,
    /// A cue is near it, among other words.
    Cued,
    /// Its label says that it is the answer, and nothing else.
    Named,
}

/// A number that could be an answer.
#[derive(Clone, Debug)]
pub struct Mention {
    /// The same for the numbers that other runs print in this place.
    pub slot: usize,
    pub number: Number,
    pub standing: Standing,
    /// Whether the slot always holds the same number, or always repeats an input.
    pub given: bool,
    /// Whether it always repeats an input.
    pub echo: bool,
    /// The words that lead up to it, in the singular.
    pub lead: Vec<String>,
}

/// For each page, the numbers that it offers under the label: several where the words cannot
/// tell them apart.
pub fn offered(pages: &[Page], label: Label<'_>) -> Vec<Vec<Mention>> {
    let narrow = |mut mentions: Vec<Mention>| {
        let results = mentions.iter().filter(|mention| mention.standing > Standing::Passing);
        let results = results.filter(|mention| !mention.given || mention.standing == Standing::Named);
        let last_result = results.map(|mention| mention.number.start).max();
        let named = mentions.iter().any(|mention| mention.standing == Standing::Named && !mention.given);
        let cued = mentions
            .iter()
            .any(|mention| mention.standing >= Standing::Cued && (mention.echo || !mention.given));
        mentions.retain(|mention| match mention.standing {
            Standing::Disowned => false,
            Standing::Passing => !named && last_result < Some(mention.number.start),
            Standing::Aside => !cued,
            Standing::Unnamed => !named,
            Standing::Cued | Standing::Named => true,
        });
        mentions
    };
    mentions(pages, label).into_iter().map(narrow).collect()
}

/// For each page, every number outside a listing that could be an answer, in order.
pub fn mentions(pages: &[Page], label: Label<'_>) -> Vec<Vec<Mention>> {
    let phrased: Vec<Vec<Phrase>> = pages.iter().map(phrases).collect();
    let mut families: HashMap<Skeleton<'_>, Vec<Vec<&Phrase>>> = HashMap::new();
    for (run, phrases) in phrased.iter().enumerate() {
        for phrase in phrases {
            families.entry(phrase.skeleton()).or_insert_with(|| vec![Vec::new(); pages.len()])[run]
                .push(phrase);
        }
    }
    let mut families: Vec<_> = families.into_iter().collect();
    families.sort_by_key(|(skeleton, _)| *skeleton);

    let mut found = vec![Vec::new(); pages.len()];
    let mut slots = HashMap::new();
    for (family, (_, by_run)) in families.iter().enumerate() {
        let series = is_series(pages, by_run);
        let lone = by_run.iter().flatten().all(|phrase| phrase.members.len() == 1);
        for (run, phrases) in by_run.iter().enumerate() {
            for (turn, phrase) in turns(phrases, series) {
                let (page, last) = (&pages[run], phrase.members.len() - 1);
                let shown = if last >= MOST_APART { last } else { 0 };
                // A long phrase is a list, unless it is working that ends in a result.
                let is_list = shown > 0
                    && !page
                        .before(&page.numbers[phrase.members[last]])
                        .trim_end()
                        .ends_with(['=', ':', '>']);
                for (place, member) in phrase.members.iter().enumerate().skip(shown) {
                    let standing = match standing(phrase, place, label) {
                        Standing::Disowned => Standing::Disowned,
                        _ if series || is_list => Standing::Passing,
                        Standing::Named if !lone || is_position(page, &page.numbers[*member]) => {
                            Standing::Cued
                        }
                        standing => standing,
                    };
                    let fresh = slots.len();
                    let slot = *slots.entry((family, turn, (place < last).then_some(place))).or_insert(fresh);
                    let lead = if phrase.bare { &phrase.opening } else { &phrase.lead }.clone();
                    found[run].push(Mention {
                        slot,
                        number: page.numbers[*member],
                        standing,
                        given: false,
                        echo: false,
                        lead,
                    });
                }
            }
        }
    }
    mark_given(pages, &mut found, slots.len());
    found.iter_mut().for_each(|mentions| mentions.sort_by_key(|mention| mention.number.start));
    found
}

/// Whether a skeleton is that of progress lines. One answer, said again for each tie, is not.
fn is_series(pages: &[Page], by_run: &[Vec<&Phrase>]) -> bool {
    let counts = || by_run.iter().map(Vec::len).filter(|count| *count > 0);
    let changes = pages.iter().zip(by_run).any(|(page, phrases)| {
        let value = |phrase: &Phrase| phrase.members.last().map(|member| page.numbers[*member].value);
        phrases.iter().any(|phrase| value(phrase) != value(phrases[0]))
    });
    changes && (counts().min() != counts().max() || counts().max() > Some(MOST_APART))
}

/// The phrases of one skeleton that get a slot, each with its turn; `None` is the last of a series.
fn turns<'a>(phrases: &[&'a Phrase], series: bool) -> Vec<(Option<usize>, &'a Phrase)> {
    let apart = if series { 1 } else { MOST_APART };
    let numbered = phrases.iter().take(apart).enumerate().map(|(turn, phrase)| (Some(turn), *phrase));
    numbered.chain(phrases.last().filter(|_| series).map(|last| (None, *last))).collect()
}

/// Whether a number is written as a place in the array: `element 45`, `#45`, `a[45]`, `45th`.
fn is_position(page: &Page, number: &Number) -> bool {
    let before = page.before(number).trim_end().to_lowercase();
    page.spelling(number).ends_with(char::is_alphabetic)
        || ["#", "[", "element", "item", "entry", "number"].iter().any(|mark| before.ends_with(mark))
}

fn is_aside(phrase: &Phrase, place: usize, label: Label<'_>) -> bool {
    let before = match &phrase.lead[..] {
        // "Largest value and index: 997" names both, and "in all: 46" is a total.
        [.., link, word] if link == "and" || (link == "in" && word == "all") => None,
        lead => lead.last(),
    };
    let is_cued = before.is_some_and(|word| label.cues.contains(&word.as_str()));
    let before = before
        .filter(|_| place == 0 && (phrase.members.len() == 1 || !phrase.lead.contains(&"value".to_owned())));
    let after = phrase.trail.first().filter(|_| place + 1 == phrase.members.len() && !is_cued);
    let wordings =
        before.map(|word| format!("{word} #")).into_iter().chain(after.map(|word| format!("# {word}")));
    any_of(&wordings.collect::<Vec<_>>(), label.asides)
}

fn standing(phrase: &Phrase, place: usize, label: Label<'_>) -> Standing {
    if is_aside(phrase, place, label) {
        return Standing::Aside;
    }
    let near = if phrase.bare { [&phrase.opening, &phrase.trail] } else { [&phrase.lead, &phrase.trail] };
    for words in near {
        let find = |wanted: &[&str]| words.iter().position(|word| wanted.contains(&word.as_str()));
        match (find(label.cues), find(label.opposites)) {
            (Some(cue @ 1..), _) if RUNNERS_UP.contains(&words[cue - 1].as_str()) => {
                return Standing::Disowned;
            }
            // "First and last: 5 17" names its two numbers in order.
            (Some(cue), Some(opposite)) if phrase.members.len() == 2 && words.len() <= 4 => {
                return if (cue < opposite) == (place == 0) { Standing::Cued } else { Standing::Disowned };
            }
            (Some(_), Some(_)) => return Standing::Cued,
            // A line above may be about something else altogether.
            (None, Some(_)) if phrase.bare && words.len() > 3 => return Standing::Unnamed,
            (None, Some(_)) => return Standing::Disowned,
            (Some(_), None) => {
                let plain =
                    |word: &String| [label.cues, FILLERS].iter().any(|list| list.contains(&word.as_str()));
                let all_plain = near.into_iter().chain([&phrase.opening]).flatten().all(plain);
                return if all_plain { Standing::Named } else { Standing::Cued };
            }
            (None, None) => {}
        }
    }
    let cued = any_of(&phrase.opening, label.cues) || any_of(&phrase.lead, RESULTS);
    if cued { Standing::Cued } else { Standing::Unnamed }
}

fn mark_given(pages: &[Page], found: &mut [Vec<Mention>], slots: usize) {
    let mut held: Vec<Vec<(&Page, f64)>> = vec![Vec::new(); slots];
    for (page, mentions) in pages.iter().zip(&*found) {
        mentions.iter().for_each(|mention| held[mention.slot].push((page, mention.number.value)));
    }
    let is_echo = |held: &Vec<(&Page, f64)>| {
        let echoes = |input: usize| held.iter().all(|(page, value)| page.inputs.get(input) == Some(value));
        held.len() > 1 && (0..held[0].0.inputs.len()).any(echoes)
    };
    let is_constant =
        |held: &Vec<(&Page, f64)>| held.len() > 1 && held.iter().all(|(_, value)| *value == held[0].1);
    let kinds: Vec<(bool, bool)> = held.iter().map(|held| (is_echo(held), is_constant(held))).collect();
    for mention in found.iter_mut().flatten() {
        let (echo, constant) = kinds[mention.slot];
        (mention.echo, mention.given) = (echo, echo || constant);
    }
}
