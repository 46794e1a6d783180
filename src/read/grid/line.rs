//! One printed line, as the squares that it may hold.

use super::Cut;
use crate::model::Square;

/// The symbols of which people make banners and frames.
const ORNAMENTS: &str = "*#=~+";

#[derive(Debug)]
pub struct Line<'a> {
    cells: Vec<&'a str>,
    /// Its words run together. A lone letter names a row or a column, and is no word.
    pub words: String,
    /// Whether any two of its cells touch.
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
    /// A frame of one of the grid's own symbols.
    Frame,
}

impl Margin {
    pub const ALL: [Self; 6] = [Self::None, Self::Left, Self::Right, Self::Both, Self::Repeated, Self::Frame];
}

/// One way to read a line.
#[derive(Clone, Debug)]
pub struct Row {
    pub squares: Vec<Square>,
    pub left: Option<i32>,
    pub right: Option<i32>,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, symbols: &str) -> Self {
        let spans = Cut::SymbolsAndNumbers(symbols).cells(text);
        let compact = spans.windows(2).any(|pair| pair[0].end == pair[1].start);
        let starts = [0].into_iter().chain(spans.iter().map(|span| span.end));
        let gaps = starts.zip(spans.iter().map(|span| span.start).chain([text.len()]));
        let least = if text.contains('=') { 1 } else { 2 };
        let words = gaps
            .flat_map(|(start, end)| {
                text[start..end].split(|letter: char| !letter.is_alphanumeric() && letter != '.')
            })
            .filter(|word| word.contains(char::is_alphanumeric) && word.chars().count() >= least)
            .collect();
        let line = Self { cells: spans.into_iter().map(|span| &text[span]).collect(), words, compact };
        Self { compact: compact || line.has_long_number(), ..line }
    }

    /// Whether it is blank, or only a rule.
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.words.is_empty()
    }

    /// Whether two digits touch, so that they may be one number or two.
    pub fn has_long_number(&self) -> bool {
        self.cells.iter().any(|cell| cell.len() > 1 && is_number(cell))
    }

    /// The line read with this margin, and with each digit as a square of its own if `by_digit`.
    pub fn row(&self, margin: Margin, by_digit: bool) -> Option<Row> {
        let (left, inner, right) = match (margin, &self.cells[..]) {
            (Margin::None, inner) => (None, inner, None),
            (Margin::Frame, [left, inner @ .., right]) if left == right && ORNAMENTS.contains(left) => {
                (None, inner, None)
            }
            (Margin::Left | Margin::Repeated, [left, inner @ ..]) => (Some(*left), inner, None),
            (Margin::Right, [inner @ .., right]) => (None, inner, Some(*right)),
            (Margin::Both, [left, inner @ .., right]) => (Some(*left), inner, Some(*right)),
            _ => return None,
        };
        if !left.into_iter().chain(right).all(is_number) {
            return None;
        }
        let repeated = match margin {
            Margin::Repeated => Some(inner.iter().position(|&cell| Some(cell) == left)?),
            _ => None,
        };
        let number = |digits: &str| digits.parse().unwrap_or(i32::MAX);
        let mut squares = Vec::with_capacity(inner.len());
        for (_, cell) in inner.iter().enumerate().filter(|(at, _)| Some(*at) != repeated) {
            if !is_number(cell) {
                squares.extend(cell.chars().map(Square::Symbol));
            } else if by_digit && !cell.starts_with('-') {
                squares.extend(cell.bytes().map(|digit| Square::Number(i32::from(digit - b'0'))));
            } else {
                squares.push(Square::Number(number(cell)));
            }
        }
        (!squares.is_empty()).then(|| Row { squares, left: left.map(number), right: right.map(number) })
    }
}

fn is_number(cell: &str) -> bool {
    cell.as_bytes().last().is_some_and(u8::is_ascii_digit)
}

/// Whether the square is a symbol of which no banner is made.
pub fn is_plain_symbol(square: &Square) -> bool {
    matches!(square, Square::Symbol(symbol) if !ORNAMENTS.contains(*symbol))
}

impl Row {
    /// Whether it has a plain symbol, and whether a number. A board and the grid under it differ in these.
    pub fn contents(&self) -> (bool, bool) {
        (self.squares.iter().any(is_plain_symbol), self.squares.iter().any(Square::is_number))
    }

    /// Whether it may be a banner or a line of column numbers, and no part of a grid.
    pub fn may_be_decoration(&self) -> bool {
        let numbered_from = |first: i32| {
            let is_number =
                |(square, number): (&Square, i32)| [number, number % 10].map(Square::Number).contains(square);
            self.squares.iter().zip(first..).all(is_number)
        };
        self.contents() == (false, false) || numbered_from(0) || numbered_from(1)
    }
}
