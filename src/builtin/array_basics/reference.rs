//! Three short exercises: the ends of an array, five cards, and a dot product.

use crate::kinds::answer::array::Shape;
use crate::model::{Rng, joined};

pub const COUNT: usize = 10;
pub const SHAPE: Shape = Shape { count: COUNT, low: 1, top: 30, inclusive: false };
pub const FACES: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace"];
pub const SUITS: [&str; 4] = ["Clubs", "Diamonds", "Hearts", "Spades"];
pub const HAND: usize = 5;

pub fn first_line(value: f64) -> String {
    format!("The first element is {value}")
}

pub fn last_line(value: f64) -> String {
    format!("The last element is {value}")
}

/// What Java says to an index on either side of the array.
pub fn messages() -> String {
    let message = |index| format!("Index {index} out of bounds for length {COUNT}\n");
    [-1, COUNT as i64].map(message).concat()
}

/// The first two parts, which need no input.
pub fn opening(rng: &mut Rng) -> String {
    let values = SHAPE.random(rng, SHAPE.top);
    let mut card = |_| format!("{} of {}\n", FACES[rng.below(FACES.len())], SUITS[rng.below(SUITS.len())]);
    let cards: String = (0..HAND).map(&mut card).collect();
    format!("{}\n{}\n{}\n{cards}\n", first_line(values[0]), last_line(values[COUNT - 1]), messages())
}

pub fn vector(rng: &mut Rng, length: usize) -> Vec<f64> {
    Shape { count: length, ..SHAPE }.random(rng, 10)
}

pub fn vectors(x: &[f64], y: &[f64]) -> String {
    format!("x = [{}]\ny = [{}]", joined(x, ", "), joined(y, ", "))
}

pub fn dot(x: &[f64], y: &[f64]) -> f64 {
    x.iter().zip(y).map(|(x, y)| x * y).sum()
}

pub fn dot_line(x: &[f64], y: &[f64]) -> String {
    format!("The dot product is {}", dot(x, y))
}
