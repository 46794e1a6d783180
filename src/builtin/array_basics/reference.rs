//! Three short exercises: the ends of an array, five cards, and a dot product.

use crate::builtin::arrays::{joined, random_array};
use crate::model::Rng;
use crate::read::{Card, FACES, SUITS};

pub const COUNT: usize = 10;
pub const TOP: u32 = 30;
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

pub fn card_name(card: &Card) -> String {
    format!("{} of {}", FACES[card.face], SUITS[card.suit])
}

pub fn deal(rng: &mut Rng) -> Vec<Card> {
    (0..HAND).map(|_| Card { face: rng.below(FACES.len()), suit: rng.below(SUITS.len()) }).collect()
}

/// The first two parts, which need no input.
pub fn opening(values: &[f64], hand: &[Card]) -> String {
    let cards: String = hand.iter().map(|card| card_name(card) + "\n").collect();
    format!("{}\n{}\n{}\n{cards}\n", first_line(values[0]), last_line(values[COUNT - 1]), messages())
}

pub fn vector(rng: &mut Rng, length: usize) -> Vec<f64> {
    random_array(rng, length, 10)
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
