//! A drawn value in `grader.toml`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

/// A random value: one of `int`, `decimal`, `letters` and `one-of`, perhaps in a list or a grid.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct DrawTable {
    /// A whole number from the first to the second.
    pub int: Option<[Bound; 2]>,
    /// A decimal from the first to the second.
    pub decimal: Option<[f64; 2]>,
    /// The decimal's places. The default is 2.
    pub places: Option<u8>,
    /// A word made of these characters.
    pub letters: Option<String>,
    /// The word's length. The default is 1 to 8.
    pub size: Option<Extent>,
    /// One of these.
    pub one_of: Option<Vec<Json>>,
    /// Makes it a list of this length.
    pub length: Option<Extent>,
    /// With `length`, makes it a grid with this many rows.
    pub rows: Option<Extent>,
    /// Whether a list ascends.
    pub sorted: bool,
    /// Whether a list is without repeats.
    pub distinct: bool,
    /// What stands between a list's items in a case's input. The default is a space.
    pub separator: Option<String>,
}

/// A whole number, or the name of another draw, as in `n` or `n-1`. A list stands for its length.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a whole number, or the name of another draw, is expected here")]
pub enum Bound {
    Number(i64),
    Name(String),
}

/// A fixed length, or the least and the greatest.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a length is a whole number, the name of another draw, or [least, greatest]")]
pub enum Extent {
    Exactly(Bound),
    Between([Bound; 2]),
}
