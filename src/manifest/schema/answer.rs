//! The parts of `grader.toml` for answers about a program's own random data.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The random data that a program makes, and that `answer` and `distribution` checks are about.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RandomData {
    /// The array that it fills. This brings the checks `size`, `range` and `variety`.
    pub array: Option<RandomArray>,
    /// Arrays that its draws are steered towards, by case name: calls of the solution, such as `allEven()`.
    /// The default is a set on which loops commonly go wrong.
    pub steer: BTreeMap<String, String>,
    /// For a program without an array: the whole numbers that it reads, in order.
    pub inputs: Vec<NamedInput>,
    /// For a program without an array: what it draws.
    pub draws: Option<RandomDraws>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RandomArray {
    pub length: usize,
    /// Whole numbers from the first to the second.
    pub int: [i64; 2],
    /// Whether both ends of the range must be able to come up.
    #[serde(default)]
    pub inclusive: bool,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NamedInput {
    pub name: String,
    /// Its value in each case. Every input has equally many.
    pub values: Vec<i64>,
}

#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RandomDraws {
    /// Whole numbers from the first to the second.
    pub int: [i64; 2],
    /// How many it draws: a product of numbers and inputs, such as `2 * n`.
    pub count: String,
}

/// Another number that programs may print, and that only its label tells from the answer.
#[derive(Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RivalAnswer {
    /// A call of the solution, as for the check's own `answer`.
    pub answer: String,
    /// What findings call it: "the number of odd values".
    pub what: String,
    /// The words for the check's answer, and those for this one, with spaces between. `larg-` matches any ending.
    pub words: [String; 2],
    /// Whether it is a detail that follows the answer, such as its index. Otherwise unknown words mean review.
    #[serde(default)]
    pub follows: bool,
}
