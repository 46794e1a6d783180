//! Reading playing cards in any language: the suits and faces are the words that chance changes.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::LazyLock;

use regex::Regex;

use super::reference::{FACES, HAND, SUITS};
use crate::model::{Site, pattern};
use crate::read::{Page, constant_lines, width};

/// A word, a number or a symbol. Two capitals are two tokens, as in `KH`.
static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\p{Lu}\p{Ll}+|\p{Ll}+|\p{Lu}{3,}|\p{Lu}|\p{Lo}+|[0-9]+|[\p{So}--[─-▟]]"));
/// The suits are looked for among this many of the commonest changing words.
const MOST_CANDIDATES: usize = 10;
const MOST_TOKENS: usize = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card<'a> {
    pub face: &'a str,
    pub suit: &'a str,
}

/// Why no hands were read.
pub enum NoHands {
    /// No word changes by chance.
    Absent,
    Unreadable,
}

#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    line: usize,
    column: usize,
    site: Option<Site>,
    /// Counts the unchanging lines above it, which part one display from the next.
    section: usize,
}

/// Where a program puts a face, seen from its suit.
#[derive(Clone, Copy)]
enum FacePlace {
    Before,
    After,
    /// On an earlier line, as when cards are drawn side by side.
    Above,
}

/// Each page's hand. `lengths` gives the N of each, on which other words' counts may depend.
pub fn hands<'a>(pages: &[&'a Page], lengths: &[usize]) -> Result<Vec<Vec<Card<'a>>>, NoHands> {
    let banners = constant_lines(pages);
    let mut tokened: Vec<Vec<Token<'_>>> = pages.iter().map(|page| tokens(page, &banners)).collect();
    let mut counts: BTreeMap<&str, Vec<i64>> = BTreeMap::new();
    for (run, token) in
        tokened.iter().enumerate().flat_map(|(run, tokens)| tokens.iter().map(move |token| (run, token)))
    {
        counts.entry(token.text).or_insert_with(|| vec![0; pages.len()])[run] += 1;
    }
    counts.retain(|text, counts| !is_number(text) && !follows(counts, lengths));
    if counts.is_empty() {
        return Err(NoHands::Absent);
    }
    let suits = suits(&counts).ok_or(NoHands::Unreadable)?;
    tokened
        .iter_mut()
        .for_each(|tokens| tokens.retain(|token| is_number(token.text) || counts.contains_key(token.text)));
    let read = |place| tokened.iter().map(|tokens| hand(&cards(tokens, &suits, place))).collect::<Vec<_>>();
    let merit = |hands: &Vec<Vec<(Token<'a>, Token<'a>)>>| {
        let faces: HashSet<&str> = hands.iter().flatten().map(|(face, _)| face.text).collect();
        // A counter beside the suit is the same in every hand.
        let is_random = (0..HAND).all(|at| {
            hands
                .iter()
                .filter_map(|hand| hand.get(at))
                .map(|(face, _)| face.text)
                .collect::<HashSet<_>>()
                .len()
                != 1
        });
        let beside = hands.iter().flatten().filter(|(face, suit)| face.line == suit.line).count();
        (
            is_random && faces.len() <= FACES.len() + 3,
            hands.concat().len(),
            beside,
            usize::MAX - faces.len().abs_diff(FACES.len()),
        )
    };
    let best =
        [FacePlace::Above, FacePlace::After, FacePlace::Before].map(read).into_iter().max_by_key(merit);
    let best = best
        .filter(|hands| merit(hands).0 && hands.iter().all(|hand| !hand.is_empty()))
        .ok_or(NoHands::Unreadable)?;
    Ok(best
        .into_iter()
        .map(|hand| hand.iter().map(|(face, suit)| Card { face: face.text, suit: suit.text }).collect())
        .collect())
}

fn is_number(text: &str) -> bool {
    text.starts_with(|letter: char| letter.is_ascii_digit())
}

/// Whether a word's count follows from N alone: the same for the same N, and growing evenly beyond N = 1.
fn follows(counts: &[i64], lengths: &[usize]) -> bool {
    let points: BTreeSet<(i64, i64)> =
        lengths.iter().zip(counts).map(|(length, count)| (*length as i64, *count)).collect();
    let points = Vec::from_iter(points);
    let plural: Vec<_> = points.iter().filter(|(length, _)| *length > 1).collect();
    points.windows(2).all(|pair| pair[0].0 != pair[1].0)
        && plural.windows(3).all(|three| {
            (three[1].1 - three[0].1) * (three[2].0 - three[1].0)
                == (three[2].1 - three[1].1) * (three[1].0 - three[0].0)
        })
}

/// The changing words of which every run has the same number in all: four of them, or failing that nearly four.
fn suits<'a>(counts: &BTreeMap<&'a str, Vec<i64>>) -> Option<Vec<&'a str>> {
    let mut words: Vec<(&str, &Vec<i64>)> = counts.iter().map(|(word, counts)| (*word, counts)).collect();
    let spread =
        |counts: &[i64]| counts.iter().sum::<i64>() - counts.iter().min().unwrap_or(&0) * counts.len() as i64;
    words.sort_by_key(|(_, counts)| -spread(counts));
    words.truncate(MOST_CANDIDATES);
    let subsets = (1..1_usize << words.len())
        .map(|bits| (0..words.len()).filter(|at| bits >> at & 1 == 1).collect::<Vec<_>>());
    let has_even_total = |subset: &Vec<usize>| {
        let total = |run: usize| subset.iter().map(|at| words[*at].1[run]).sum::<i64>();
        (1..words[0].1.len()).all(|run| total(run) == total(0))
    };
    let best = subsets
        .filter(|subset| subset.len().abs_diff(SUITS.len()) <= 2)
        .filter(has_even_total)
        .min_by_key(|subset| subset.len().abs_diff(SUITS.len()))?;
    Some(best.into_iter().map(|at| words[at].0).collect())
}

/// Each suit with its face.
fn cards<'a>(tokens: &[Token<'a>], suits: &[&str], place: FacePlace) -> Vec<(Token<'a>, Token<'a>)> {
    let card = |at: usize| {
        let suit = Some(tokens[at]).filter(|token| suits.contains(&token.text))?;
        let face = match place {
            FacePlace::Before => tokens[..at].last(),
            FacePlace::After => tokens.get(at + 1),
            FacePlace::Above => {
                let above = tokens[..at]
                    .iter()
                    .rev()
                    .take(60)
                    .filter(|other| (1..=3).contains(&(suit.line - other.line)));
                above.min_by_key(|other| other.column.abs_diff(suit.column))
            }
        };
        Some((*face.filter(|face| !suits.contains(&face.text))?, suit))
    };
    (0..tokens.len()).filter_map(card).collect()
}

/// Where more cards are shown than a hand has, one display of just that many is the hand.
fn hand<'a>(cards: &[(Token<'a>, Token<'a>)]) -> Vec<(Token<'a>, Token<'a>)> {
    let belong_together: [fn(&Token<'_>, &Token<'_>) -> bool; 4] = [
        |left, right| left.section == right.section,
        |left, right| left.site == right.site,
        |left, right| left.line == right.line,
        |left, right| right.line <= left.line + 1,
    ];
    let mut displays = belong_together
        .into_iter()
        .flat_map(|together| cards.chunk_by(move |left, right| together(&left.1, &right.1)));
    let of_first_site: Vec<_> =
        cards.iter().filter(|(_, suit)| suit.site == cards[0].1.site).copied().collect();
    let is_twice = cards.len() == 2 * HAND && of_first_site.len() == HAND;
    displays
        .find(|display| display.len() == HAND)
        .map_or(if is_twice { of_first_site } else { cards.to_vec() }, <[_]>::to_vec)
}

fn tokens<'a>(page: &'a Page, banners: &HashSet<String>) -> Vec<Token<'a>> {
    let (mut tokens, mut section, mut start) = (Vec::new(), 0, 0);
    for (line, text) in page.text.split_inclusive('\n').enumerate() {
        let line_start = start;
        start += text.len();
        if banners.contains(text.trim()) {
            section += usize::from(!text.trim().is_empty());
            continue;
        }
        // Chinese puts no spaces between words, so each piece of the output is read by itself.
        let mut cuts: Vec<usize> = text
            .char_indices()
            .map(|(at, _)| at)
            .filter(|at| {
                *at == 0 || page.origin(line_start + at).is_some_and(|origin| origin.start == line_start + at)
            })
            .collect();
        cuts.push(text.len());
        for found in cuts.windows(2).flat_map(|cut| {
            TOKEN.find_iter(&text[cut[0]..cut[1]]).map(|found| (cut[0] + found.start(), found.as_str()))
        }) {
            if tokens.len() >= MOST_TOKENS {
                return tokens;
            }
            let site = page.origin(line_start + found.0).map(|origin| origin.site);
            tokens.push(Token { text: found.1, line, column: width(&text[..found.0]), site, section });
        }
    }
    tokens
}
