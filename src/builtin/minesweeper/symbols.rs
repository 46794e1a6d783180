//! The symbols of a program that does not print its boards in `*` and `.`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::model::pattern;
use crate::read::tidy;

static SYMBOL: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i:true|false)|-1|\p{Ll}{2,}|\S"));

/// Each of the program's own symbols, with the one that it stands for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Symbols(BTreeMap<String, &'static str>);

impl Symbols {
    /// Compares the output for a board without bombs with that for a full one, of so many squares.
    pub fn learn(empty: &str, full: &str, squares: usize) -> Self {
        let mut gains: BTreeMap<String, isize> = BTreeMap::new();
        for (text, gain) in [(empty, -1), (full, 1)] {
            for symbol in SYMBOL.find_iter(&tidy(text)) {
                *gains.entry(symbol.as_str().to_owned()).or_default() += gain;
            }
        }
        let changing = gains.into_iter().filter(|(symbol, gain)| {
            gain.unsigned_abs() >= squares * 3 / 4 && !["*", ".", "0"].contains(&symbol.as_str())
        });
        Self(changing.map(|(symbol, gain)| (symbol, if gain > 0 { "*" } else { "." })).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The text as it would be with the usual symbols.
    pub fn translate(&self, raw: &str) -> String {
        if self.is_empty() {
            return raw.to_owned();
        }
        let usual = |found: &Captures<'_>| self.0.get(&found[0]).map_or(&found[0], |usual| usual).to_owned();
        SYMBOL.replace_all(&tidy(raw), usual).into_owned()
    }

    /// The symbols in words: "`X` for `*`".
    pub fn describe(&self) -> String {
        let pairs: Vec<String> = self.0.iter().map(|(own, usual)| format!("`{own}` for `{usual}`")).collect();
        pairs.join(" and ")
    }
}
