//! `[class]` in `grader.toml`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::draw::DrawTable;

/// The class whose objects the checks with a `sequence` call.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ClassTable {
    /// As Java declares it: `Account(int opening)`. The default takes no arguments.
    pub constructor: Option<String>,
    /// The methods that a `sequence` may name: `void deposit(int amount)`.
    pub methods: Vec<String>,
    /// Methods that take nothing and change nothing: `int balance()`. They are asked after every call.
    pub observers: Vec<String>,
    /// How to draw arguments, by parameter name. A bound may name an observer, as in `size-1`.
    pub draw: BTreeMap<String, DrawTable>,
}
