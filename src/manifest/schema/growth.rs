//! A check's `growth` in `grader.toml`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How fast the steps of a call may grow with `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub enum Growth {
    #[default]
    #[serde(rename = "constant")]
    Constant,
    #[serde(rename = "log n")]
    Logarithmic,
    #[serde(rename = "n")]
    Linear,
    #[serde(rename = "n log n")]
    Linearithmic,
    #[serde(rename = "n^2")]
    Quadratic,
}

impl Growth {
    /// Its value for an input of this size, up to a constant factor.
    pub fn at(self, n: f64) -> f64 {
        [1.0, (n + 1.0).log2(), n, n * (n + 1.0).log2(), n * n][self as usize]
    }

    /// As in "takes constant time".
    pub fn time(self) -> &'static str {
        ["constant time", "log n time", "linear time", "n log n time", "quadratic time"][self as usize]
    }
}
