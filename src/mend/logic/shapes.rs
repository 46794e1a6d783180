//! Knows comparisons, loops and their heads in a syntax tree.

use crate::source::Node;

pub(super) fn operator(expression: Node<'_>) -> &str {
    expression.field("operator").map_or("", Node::text)
}

pub(super) fn is_comparison(node: Node<'_>) -> bool {
    node.kind() == "binary_expression" && matches!(operator(node), "<" | "<=" | ">" | ">=" | "==" | "!=")
}

pub(super) fn unbracketed(mut node: Node<'_>) -> Node<'_> {
    while let Some(inner) = node.parts().next().filter(|_| node.kind() == "parenthesized_expression") {
        node = inner;
    }
    node
}

/// The head of a `for` loop that counts: `for (int i = 0; i < n; i++)`.
pub(super) struct Counting<'a> {
    pub counter: &'a str,
    pub start: Node<'a>,
    pub test: Node<'a>,
    pub bound: Node<'a>,
    pub update: Node<'a>,
}

impl<'a> Counting<'a> {
    /// The loop in whose head the node stands.
    pub fn around(node: Node<'a>) -> Option<Self> {
        let mut holders =
            std::iter::once(node).chain(node.ancestors()).take_while(|own| own.role() != Some("body"));
        let head = holders.find(|own| own.kind() == "for_statement")?;
        let declarator = head.field("init")?.field("declarator")?;
        let test = head.field("condition").filter(|test| is_comparison(*test))?;
        Some(Self {
            counter: declarator.field("name")?.text(),
            start: declarator.field("value")?,
            test,
            bound: test.field("right")?,
            update: head.field("update")?,
        })
    }

    pub fn rises(&self) -> bool {
        self.update.text().contains('+')
    }

    /// Whether the test and the update go the same way, on the loop's own counter.
    pub fn is_sound(&self) -> bool {
        let names_counter = |node: Node<'_>| node.tokens().any(|token| token.text() == self.counter);
        operator(self.test).starts_with(if self.rises() { '<' } else { '>' })
            && names_counter(self.test)
            && names_counter(self.update)
    }

    pub fn is_twice_in_test(&self) -> bool {
        self.test.tokens().filter(|token| token.text() == self.counter).count() > 1
            && self.bound.tokens().any(|token| token.text() == self.counter)
    }

    /// Whether it visits everything once, in one of the ways that every textbook shows.
    pub fn is_idiom(&self) -> bool {
        let is_plain = self.bound.kind() != "binary_expression" && self.update.kind() == "update_expression";
        let is_length = self.bound.text().contains("length") || self.bound.text().contains("size");
        self.is_sound()
            && is_plain
            && match (self.start.text(), operator(self.test)) {
                ("0", "<") => true,
                ("1", "<=") => !is_length,
                (start, ">=") => start.ends_with('1') && self.bound.text() == "0",
                _ => false,
            }
    }
}
