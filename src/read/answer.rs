//! The numbers that a program offers as its answer.
//!
//! A number's place in the skeleton of the output is its slot. Comparing a slot across runs tells
//! constants, echoes and progress lines from results, and the words around it say which is meant.

use std::collections::{BTreeMap, HashMap};

use super::phrase::{Phrase, Setting, Skeleton, phrases};
use super::{Label, Number, Page, Standing};

/// More numbers than this in one phrase, or phrases of one skeleton, make a list.
const MOST_APART: usize = 6;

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
    echo: bool,
    /// The words that lead up to it, and those that follow it, in the singular.
    pub lead: Vec<String>,
    pub trail: Vec<String>,
}

/// The phrases of one skeleton, by run.
type Family<'a> = BTreeMap<usize, Vec<&'a Phrase>>;

/// For each page, the numbers that it offers under the label: several where the words cannot
/// tell them apart.
pub fn offered(pages: &[Page], label: Label<'_>) -> Vec<Vec<Mention>> {
    let narrow = |mut mentions: Vec<Mention>| {
        let results = mentions.iter().filter(|mention| mention.standing > Standing::Passing);
        let least = |mention: &Mention| if mention.echo { Standing::Cued } else { Standing::Named };
        let results = results.filter(|mention| !mention.given || mention.standing >= least(mention));
        let last_result = results.map(|mention| mention.number.line).max();
        let named = mentions.iter().any(|mention| mention.standing == Standing::Named && !mention.given);
        let cued = mentions
            .iter()
            .any(|mention| mention.standing >= Standing::Cued && (mention.echo || !mention.given));
        mentions.retain(|mention| match mention.standing {
            Standing::Disowned => false,
            Standing::Passing => !named && last_result <= Some(mention.number.line),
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
    let mut families: BTreeMap<Skeleton<'_>, Family<'_>> = BTreeMap::new();
    for (run, phrases) in phrased.iter().enumerate() {
        for phrase in phrases {
            families.entry(phrase.skeleton()).or_default().entry(run).or_default().push(phrase);
        }
    }

    let mut found = vec![Vec::new(); pages.len()];
    let mut slots = HashMap::new();
    for (at, family) in families.values().enumerate() {
        let series = is_series(pages, family);
        let lone = family.values().flatten().all(|phrase| phrase.members.len() == 1);
        for (run, turn, phrase) in turns(family, series) {
            for (place, in_list) in places(&pages[run], phrase) {
                let standing = match label.standing(&pages[run], phrase, place) {
                    Standing::Disowned => Standing::Disowned,
                    _ if series || in_list => Standing::Passing,
                    Standing::Named if !lone => Standing::Cued,
                    standing => standing,
                };
                let (fresh, length) = (slots.len(), phrase.members.len().min(MOST_APART + 1));
                let slot = *slots.entry((at, turn, length, place.min(length - 1))).or_insert(fresh);
                let lead =
                    if phrase.setting == Setting::Titled { &phrase.opening } else { &phrase.lead }.clone();
                let (number, trail) = (pages[run].numbers[phrase.members[place]], phrase.trail.clone());
                found[run].push(Mention { slot, number, standing, given: false, echo: false, lead, trail });
            }
        }
    }
    mark_given(pages, &mut found, slots.len());
    found.iter_mut().for_each(|mentions| mentions.sort_by_key(|mention| mention.number.start));
    found
}

/// Whether a skeleton is that of progress lines. One answer, said again for each tie, is not.
fn is_series(pages: &[Page], family: &Family<'_>) -> bool {
    let counts = || family.values().map(Vec::len);
    let changes = family.iter().any(|(run, phrases)| {
        let value = |phrase: &Phrase| phrase.members.last().map(|member| pages[*run].numbers[*member].value);
        phrases.iter().any(|phrase| value(phrase) != value(phrases[0]))
    });
    changes && (counts().min() != counts().max() || counts().max() > Some(MOST_APART))
}

/// The phrases that get a slot, each with its run and its turn; `None` is the last of a series.
fn turns<'a>(family: &Family<'a>, series: bool) -> Vec<(usize, Option<usize>, &'a Phrase)> {
    let mut turns = Vec::new();
    for (&run, phrases) in family {
        let apart = phrases.iter().take(if series { 1 } else { MOST_APART });
        turns.extend(apart.enumerate().map(|(turn, phrase)| (run, Some(turn), *phrase)));
        turns.extend(phrases.last().filter(|_| series).map(|last| (run, None, *last)));
    }
    turns
}

/// The places in a phrase that get a slot, and whether they are only the ends of a list. A long
/// phrase is a list, unless it is working that ends in a result.
fn places(page: &Page, phrase: &Phrase) -> Vec<(usize, bool)> {
    let last = phrase.members.len() - 1;
    if last < MOST_APART {
        return (0..=last).map(|place| (place, false)).collect();
    }
    let is_result = page.before(&page.numbers[phrase.members[last]]).trim_end().ends_with(['=', ':', '>']);
    vec![(0, true), (1, true), (last, !is_result)]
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
