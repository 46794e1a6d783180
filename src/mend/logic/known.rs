//! The constants that might have been meant in place of another.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::LazyLock;

use regex::Regex;

use crate::model::pattern;
use crate::source::{Node, Outline};

/// How many other constants of the program's or the statement's are tried in place of one.
pub(super) const MOST_OTHERS: usize = 6;

/// The constants that the program, its comments and the assignment's statement hold.
pub(super) struct KnownConstants {
    numbers: Vec<f64>,
    /// Literals of a character or two, with their quotes.
    pub symbols: BTreeSet<String>,
    labels: BTreeSet<String>,
}

impl KnownConstants {
    pub fn of(outlines: &[Rc<Outline>], statement: &str) -> Self {
        static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"[0-9]{1,9}(\.[0-9]{1,9})?"));
        let nodes = || outlines.iter().flat_map(|outline| outline.nodes());
        let texts =
            nodes().filter(|node| node.kind().ends_with("_literal") || node.is_comment()).map(Node::text);
        let found = texts.chain([statement]).flat_map(|text| NUMBER.find_iter(text));
        let mut numbers: Vec<f64> = found.filter_map(|number| number.as_str().parse().ok()).collect();
        numbers.sort_by(f64::total_cmp);
        numbers.dedup();
        let labels = nodes().filter(|node| node.kind() == "switch_label").flat_map(Node::tokens);
        Self {
            numbers,
            symbols: nodes().filter(|node| is_symbol(*node)).map(|node| node.text().to_owned()).collect(),
            labels: labels.map(|token| token.text().to_owned()).collect(),
        }
    }

    pub fn is_label(&self, name: &str) -> bool {
        self.labels.contains(name)
    }

    /// The known numbers that are most like this one.
    pub fn near(&self, value: f64, is_whole: bool) -> Vec<f64> {
        let distance = |other: &f64| ((other + 1.0) / (value + 1.0)).ln().abs();
        let mut others = self.numbers.clone();
        others.retain(|other| *other != value && (!is_whole || other.fract() == 0.0));
        others.sort_by(|one, other| distance(one).total_cmp(&distance(other)));
        others.truncate(MOST_OTHERS);
        others
    }
}

pub(super) fn is_symbol(node: Node<'_>) -> bool {
    node.kind() == "character_literal"
        || (node.kind() == "string_literal" && node.text().chars().count() <= 4)
}
