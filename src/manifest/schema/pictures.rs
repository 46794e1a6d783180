//! The keys of the checks on printed boards and on drawings.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

/// A whole number, or the name of the input that gives it.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a whole number, or the name of an input, is expected here")]
pub enum Length {
    Number(i64),
    Name(String),
}

impl Length {
    /// The position of the input that gives it.
    pub fn position_in(&self, inputs: &[String]) -> Option<usize> {
        inputs.iter().position(|input| matches!(self, Self::Name(name) if name == input))
    }
}

/// A random board that the program prints, and a grid of its size that follows from it.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PrintedBoard {
    /// The solution's static method from the board, as a `char[][]`, to the grid that is due.
    pub function: String,
    /// The characters that a square may be. With a digit among them, a board may hold any whole numbers.
    pub symbols: String,
    /// The number of rows.
    pub rows: Length,
    /// The number of columns.
    pub columns: Length,
    /// The names of the program's inputs, in the order of its arguments.
    #[serde(default)]
    pub inputs: Vec<String>,
    /// The values of the inputs on each run.
    #[serde(default)]
    pub cases: Vec<Vec<Json>>,
}

/// A grid of live and dead cells that the program animates with `StdDraw`, from a start of its own.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Generations {
    /// The solution's static method from one generation, as a `boolean[][]` with its top row first, to the next.
    pub step: String,
    /// How many steps are followed, unless the grid is still sooner. The default is 10.
    pub steps: Option<usize>,
    /// The number of rows.
    pub rows: Length,
    /// The number of columns.
    pub columns: Length,
    /// The names of the program's inputs, in the order of its arguments.
    #[serde(default)]
    pub inputs: Vec<String>,
    /// The values of the inputs on each run.
    #[serde(default)]
    pub cases: Vec<Vec<Json>>,
}

/// What the program draws with `StdDraw`, which must look like the solution's drawing.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Drawing {
    /// The values that the program is given on each run, as arguments or when it asks.
    pub cases: Vec<Vec<Json>>,
    /// The default is `same`.
    pub colours: Colours,
    /// For an animation: how many of its pictures to compare. By default only the last one is.
    pub frames: Option<usize>,
    /// How far a shape may lie from its place, as a share of the canvas. The default is 0.0125.
    pub tolerance: Option<f64>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Colours {
    /// The solution's colours, or near them.
    #[default]
    Same,
    /// Any colours, one for each of the solution's.
    Any,
}
