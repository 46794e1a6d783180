//! Playing cards, however they are spelt.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::page::constant_lines;
use super::table::width;
use super::{Page, pattern};

pub const FACES: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"];
pub const SUITS: [&str; 4] = ["Clubs", "Diamonds", "Hearts", "Spades"];

const SPELT: [&str; 13] =
    ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"];
const SYMBOLS: [&str; 4] = ["♣♧C", "♦♢D", "♥♡❤H", "♠♤S"];
/// Words that may stand between a face and its suit.
const LINKS: [&str; 11] = ["of", "suit", "face", "value", "rank", "the", "with", "is", "and", "in", "card"];

static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b[JQKAT][CDHS]\b|\b[CDHS][JQKAT]\b|\p{Lu}?\p{Ll}+|\p{Lu}+|[0-9]+|[♠-♧❤]"));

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

struct Token {
    kind: Kind,
    line: usize,
    column: usize,
    /// Counts the unchanging lines with words above it, which part one display from the next.
    section: usize,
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
    let tokened: Vec<Vec<Token>> = pages.iter().map(|page| tokens(page, &banners)).collect();
    let read = |layout| tokened.iter().map(|tokens| hand(cards(tokens, layout), size)).collect::<Vec<_>>();
    let merit = |hands: &Vec<Vec<Card>>| {
        let faces: HashSet<usize> = hands.iter().flatten().map(|card| card.face).collect();
        (hands.iter().filter(|hand| hand.len() == size).count(), faces.len(), hands.concat().len())
    };
    [Layout::Above, Layout::After, Layout::Before].map(read).into_iter().max_by_key(merit).unwrap_or_default()
}

fn hand(cards: Vec<(Card, &Token)>, size: usize) -> Vec<Card> {
    let by_section = cards.chunk_by(|left, right| left.1.section == right.1.section);
    let by_line = cards.chunk_by(|left, right| left.1.line == right.1.line);
    let by_spacing = cards.chunk_by(|left, right| right.1.line <= left.1.line + 1);
    let display = by_section.chain(by_line).chain(by_spacing).find(|display| display.len() == size);
    display.unwrap_or(&cards).iter().map(|(card, _)| *card).collect()
}

fn cards(tokens: &[Token], layout: Layout) -> Vec<(Card, &Token)> {
    let card = |(at, token): (usize, &Token)| {
        let Kind::Suit(suit) = token.kind else { return None };
        let partner = match layout {
            Layout::Before => tokens[..at].last(),
            Layout::After => tokens.get(at + 1),
            Layout::Above => {
                let above =
                    tokens[..at].iter().rev().take(60).filter(|other| matches!(other.kind, Kind::Face(_)));
                let near = above.filter(|other| (1..=3).contains(&(token.line - other.line)));
                near.min_by_key(|other| other.column.abs_diff(token.column))
            }
        };
        let Kind::Face(face) = partner?.kind else { return None };
        Some(Card { face, suit })
    };
    tokens.iter().enumerate().filter_map(|token| Some((card(token)?, token.1))).collect()
}

fn tokens(page: &Page, banners: &HashSet<String>) -> Vec<Token> {
    let (mut tokens, mut section) = (Vec::new(), 0);
    for (line, text) in page.text.lines().enumerate() {
        if banners.contains(text.trim()) {
            section += usize::from(super::words::has_letter(text));
            continue;
        }
        let (mut previous, mut column, mut measured) = ("", 0, 0);
        for found in TOKEN.find_iter(text) {
            column += width(&text[measured..found.start()]);
            measured = found.start();
            let kinds = kinds(found.as_str(), previous.eq_ignore_ascii_case("of"));
            tokens.extend(kinds.into_iter().map(|kind| Token { kind, line, column, section }));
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
