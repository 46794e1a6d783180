//! Playing cards, however they are spelt.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::page::constant_lines;
use super::words::head;
use super::{Page, has_letter, width};
use crate::model::pattern;

pub const FACES: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"];
pub const SUITS: [&str; 4] = ["Clubs", "Diamonds", "Hearts", "Spades"];

const SPELT: [&str; 13] =
    ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"];
const SYMBOLS: [&str; 4] = ["♣♧C", "♦♢D", "♥♡❤H", "♠♤S"];
/// How many letters tell one opening word from another.
const LONGEST_WORD: usize = 30;
/// Words that may stand between a face and its suit.
const LINKS: [&str; 11] = ["of", "suit", "face", "value", "rank", "the", "with", "is", "and", "in", "card"];

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"\b[JQKAT][CDHS]\b|\b[CDHS][JQKAT]\b|",
        // These are tokens even where no space follows them.
        r"(?i:jack|queen|king|ace|(?:club|diamond|heart|spade)s?|of)|",
        r"\p{Lu}?\p{Ll}+|\p{Lu}+|[0-9]+|[♠-♧❤]",
    ))
});

/// Positions in [`FACES`] and [`SUITS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    pub face: usize,
    pub suit: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Face(usize),
    Suit(usize),
    Other,
}

struct Token<'a> {
    kind: Kind,
    line: usize,
    column: usize,
    /// Counts the unchanging lines with words above it, which part one display from the next.
    section: usize,
    /// Whether it follows "of".
    linked: bool,
    /// The first word of its line, unless that is part of a card.
    opening: &'a str,
}

/// Where a program puts a face, seen from its suit.
#[derive(Clone, Copy)]
enum Layout {
    Before,
    After,
    /// On an earlier line, as when cards are drawn side by side.
    Above,
}

/// For each page, the cards that change from run to run. Where there are more than `size`, and one
/// display of them has just that many, it is the hand.
pub fn hands(pages: &[Page], size: usize) -> Vec<Vec<Card>> {
    let banners = constant_lines(&pages.iter().collect::<Vec<_>>());
    let tokened: Vec<Vec<Token<'_>>> = pages.iter().map(|page| tokens(page, &banners)).collect();
    let all = |layout| tokened.iter().flat_map(move |tokens| cards(tokens, layout));
    // Read the wrong way round, a suit takes the face of the card on the next line.
    let merit = |layout: &Layout| {
        (all(*layout).filter(|(_, suit, face)| suit.line == face.line).count(), all(*layout).count())
    };
    let beside = [Layout::After, Layout::Before].into_iter().max_by_key(merit).unwrap_or(Layout::Before);
    let layout = if all(Layout::Above).count() > 2 * all(beside).count() { Layout::Above } else { beside };
    tokened.iter().map(|tokens| hand(&cards(tokens, layout), size)).collect()
}

/// A card, with the tokens of its suit and its face.
type Found<'a> = (Card, &'a Token<'a>, &'a Token<'a>);

fn hand(cards: &[Found<'_>], size: usize) -> Vec<Card> {
    let belong_together: [fn(&Token<'_>, &Token<'_>) -> bool; 5] = [
        |left, right| left.section == right.section,
        |left, right| left.line == right.line,
        |left, right| right.line <= left.line + 1,
        |left, right| left.linked == right.linked,
        |left, right| left.opening == right.opening,
    ];
    let mut displays = belong_together
        .into_iter()
        .flat_map(|together| cards.chunk_by(move |left, right| together(left.1, right.1)));
    displays.find(|display| display.len() == size).unwrap_or(cards).iter().map(|found| found.0).collect()
}

fn cards<'a>(tokens: &'a [Token<'a>], layout: Layout) -> Vec<Found<'a>> {
    let card = |at: usize| {
        let token = &tokens[at];
        let Kind::Suit(suit) = token.kind else { return None };
        let input_source = match layout {
            Layout::Before => tokens[..at].last(),
            Layout::After => tokens.get(at + 1),
            Layout::Above => {
                let above =
                    tokens[..at].iter().rev().take(60).filter(|other| matches!(other.kind, Kind::Face(_)));
                let near = above.filter(|other| (1..=3).contains(&(token.line - other.line)));
                near.min_by_key(|other| other.column.abs_diff(token.column))
            }
        };
        let Kind::Face(face) = input_source?.kind else { return None };
        Some((Card { face, suit }, token, input_source?))
    };
    (0..tokens.len()).filter_map(card).collect()
}

fn tokens<'a>(page: &'a Page, banners: &HashSet<String>) -> Vec<Token<'a>> {
    let (mut tokens, mut section) = (Vec::new(), 0);
    for (line, text) in page.text.lines().enumerate() {
        if banners.contains(text.trim()) {
            section += usize::from(has_letter(text));
            continue;
        }
        let is_label = |word: &&str| {
            word.len() > 1 && has_letter(word) && kinds(word, false).iter().all(|kind| *kind == Kind::Other)
        };
        let opening = TOKEN
            .find(text)
            .map(|first| head(first.as_str(), LONGEST_WORD))
            .filter(is_label)
            .unwrap_or_default();
        let (mut previous, mut column, mut measured) = ("", 0, 0);
        for found in TOKEN.find_iter(text) {
            column += width(&text[measured..found.start()]);
            measured = found.start();
            let linked = previous.eq_ignore_ascii_case("of");
            let token = |kind| Token { kind, line, column, section, linked, opening };
            tokens.extend(kinds(found.as_str(), linked).into_iter().map(token));
            previous = found.as_str();
        }
    }
    tokens
}

fn kinds(token: &str, after_of: bool) -> Vec<Kind> {
    let word = token.to_lowercase();
    let face = |letter: &str| "TJQKA".find(letter).filter(|_| letter.len() == 1).map(|at| Kind::Face(8 + at));
    let symbol = |letter: &str| {
        SYMBOLS.iter().position(|symbols| symbols.contains(letter)).filter(|_| letter.chars().count() == 1)
    };
    let letter = |letter: &str| face(letter).or(symbol(letter).map(Kind::Suit));
    let named_suit = SUITS.iter().position(|suit| {
        let suit = suit.to_lowercase();
        let is_misspelt = after_of && word.starts_with(&suit[..2]) && strsim::levenshtein(&word, &suit) <= 2;
        word == suit || word == suit[..suit.len() - 1] || is_misspelt
    });
    let named_face = SPELT.iter().position(|face| *face == word).or(match word.parse::<usize>() {
        Ok(pips @ 2..=10) => Some(pips - 2),
        _ => (word == "deuce").then_some(0),
    });
    if let Some(kind) = named_suit.map(Kind::Suit).or(named_face.map(Kind::Face)).or(letter(token)) {
        return vec![kind];
    }
    match token.split_at_checked(1).map(|(first, second)| (letter(first), letter(second))) {
        Some((Some(first), Some(second))) => vec![first, second],
        _ if LINKS.contains(&word.as_str()) => Vec::new(),
        _ => vec![Kind::Other],
    }
}
