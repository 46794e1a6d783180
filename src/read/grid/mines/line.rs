//! One printed line, as the squares that it may hold.

use std::sync::LazyLock;

use regex::Regex;

use super::Square;
use crate::model::pattern;

/// A word with its full stops, a lone letter, a decimal, a row number with its full stop, a whole
/// number, or a mark. Everything else is spacing or a frame.
static PIECE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"\p{L}{2,}\.*|\p{L}|[0-9]+\.[0-9]+|^\s*[0-9]+\.\s|(?:^|\s)-[0-9]+|[0-9]+|[*.]")
});

#[derive(Clone, Copy, Debug, PartialEq)]
enum Token<'a> {
    Bomb,
    Dot,
    Digits(&'a str),
}

#[derive(Debug)]
pub struct Line<'a> {
    tokens: Vec<Token<'a>>,
    /// Its words run together. A lone letter names a row or a column, and is no word.
    pub words: String,
    /// Whether any two of its tokens touch.
    pub compact: bool,
}

/// What stands beside the squares of each row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Margin {
    None,
    /// A number on the left.
    Left,
    /// A number on the right.
    Right,
    Both,
    /// A number on the left, and again before the second of two grids that stand side by side.
    Repeated,
    /// A frame of asterisks.
    Stars,
}

impl Margin {
    pub const ALL: [Self; 6] = [Self::None, Self::Left, Self::Right, Self::Both, Self::Repeated, Self::Stars];
}

/// One way to read a line.
#[derive(Clone, Debug)]
pub struct Row {
    pub squares: Vec<Square>,
    pub left: Option<i32>,
    pub right: Option<i32>,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut line = Self { tokens: Vec::new(), words: String::new(), compact: false };
        let (mut token_end, is_equation) = (None, text.contains('='));
        for piece in PIECE.find_iter(text) {
            let digits = piece.as_str().trim().trim_end_matches('.');
            let token = match piece.as_str() {
                "*" => Token::Bomb,
                "." => Token::Dot,
                _ if digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-') => {
                    Token::Digits(digits)
                }
                word if word.chars().count() == 1 && !is_equation => continue,
                word => {
                    line.words.push_str(word);
                    continue;
                }
            };
            line.compact |= token_end == Some(piece.start()) || digits.len() > 1;
            token_end = Some(piece.end());
            line.tokens.push(token);
        }
        line
    }

    pub fn has_tokens(&self) -> bool {
        !self.tokens.is_empty()
    }

    /// Whether two digits touch, so that they may be one number or two.
    pub fn has_long_number(&self) -> bool {
        self.tokens.iter().any(|token| matches!(token, Token::Digits(digits) if digits.len() > 1))
    }

    /// The line read with this margin, and with each digit as a square of its own if `by_digit`.
    pub fn row(&self, margin: Margin, by_digit: bool) -> Option<Row> {
        use Token::{Bomb, Digits};
        let (left, inner, right) = match (margin, &self.tokens[..]) {
            (Margin::None, inner) | (Margin::Stars, [Bomb, inner @ .., Bomb]) => (None, inner, None),
            (Margin::Left | Margin::Repeated, [Digits(left), inner @ ..]) => (Some(*left), inner, None),
            (Margin::Right, [inner @ .., Digits(right)]) => (None, inner, Some(*right)),
            (Margin::Both, [Digits(left), inner @ .., Digits(right)]) => (Some(*left), inner, Some(*right)),
            _ => return None,
        };
        let repeated = match margin {
            Margin::Repeated => Some(inner.iter().position(|&token| Some(token) == left.map(Digits))?),
            _ => None,
        };
        let number = |digits: &str| digits.parse().unwrap_or(i32::MAX);
        let mut squares = Vec::with_capacity(inner.len());
        for (_, token) in inner.iter().enumerate().filter(|(at, _)| Some(*at) != repeated) {
            match token {
                Bomb => squares.push(Square::Bomb),
                Token::Dot => squares.push(Square::Safe),
                Digits(digits) if by_digit && !digits.starts_with('-') => {
                    squares.extend(digits.bytes().map(|digit| Square::Count(i32::from(digit - b'0'))));
                }
                Digits(digits) => squares.push(Square::Count(number(digits))),
            }
        }
        (!squares.is_empty()).then(|| Row { squares, left: left.map(number), right: right.map(number) })
    }
}

impl Row {
    pub fn has_dot(&self) -> bool {
        self.squares.contains(&Square::Safe)
    }

    pub fn has_count(&self) -> bool {
        self.squares.iter().any(Square::is_count)
    }

    /// Whether it may be a banner or a line of column numbers, and no part of a grid.
    pub fn may_be_decoration(&self) -> bool {
        let numbered_from = |first: i32| {
            let is_number =
                |(square, number): (&Square, i32)| [number, number % 10].map(Square::Count).contains(square);
            self.squares.iter().zip(first..).all(is_number)
        };
        !(self.has_dot() || self.has_count()) || numbered_from(0) || numbered_from(1)
    }
}
