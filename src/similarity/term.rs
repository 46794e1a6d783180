//! Expressions in a normal form, in which the usual ways of writing one thing are the same.

use super::words::{OwnNames, WordKind, value};
use crate::source::Node;

/// Code nested more deeply than this is not looked into.
pub const DEEPEST: usize = 150;

#[derive(Clone)]
pub enum Term<'a> {
    Variable(&'a str),
    Number(f64),
    Fixed(&'a str),
    Operation(&'a str, Vec<Term<'a>>),
}

pub const ASSIGN: &str = "=";
/// Operations whose operands may stand in any order.
pub const UNORDERED: [&str; 4] = ["+", "*", "==", "&&"];

impl<'a> Term<'a> {
    pub fn of(node: Node<'a>, own_names: &OwnNames<'_>, depth: usize) -> Self {
        let term = |node| Self::of(node, own_names, depth + 1);
        match own_names.word(node) {
            Some(WordKind::Name) => return Self::Variable(node.text()),
            Some(WordKind::Number) => {
                return value(node.text()).map_or(Self::Fixed(node.text()), Self::Number);
            }
            Some(WordKind::Text | WordKind::Comment) => return Self::Fixed("text"),
            Some(WordKind::Fixed) if matches!(node.text(), "println" | "printf") => {
                return Self::Fixed("print");
            }
            Some(WordKind::Fixed) => return Self::Fixed(node.text()),
            None if depth > DEEPEST => return Self::Fixed(node.kind()),
            None => {}
        }
        let parts: Vec<Node<'a>> = node.parts().collect();
        let symbol = node.children().find(|child| child.kind() == child.text()).map_or("", Node::text);
        match (node.kind(), parts.as_slice()) {
            (_, []) => Self::Fixed(node.text()),
            ("parenthesized_expression" | "condition_clause" | "expression_statement", [inner]) => {
                term(*inner)
            }
            // A test and its opposite are alike, since swapping the branches is all that tells them apart.
            ("unary_expression" | "not_operator", [inner]) if matches!(symbol, "!" | "not") => term(*inner),
            ("update_expression", [place]) => {
                Self::update(term(*place), &symbol[..symbol.len().min(1)], Self::Number(1.0))
            }
            ("assignment_expression" | "assignment" | "augmented_assignment", [place, .., new]) => {
                match symbol.strip_suffix('=').filter(|operator| !operator.is_empty()) {
                    Some(operator) => Self::update(term(*place), operator, term(*new)),
                    None => Self::assignment(term(*place), term(*new)),
                }
            }
            (
                "binary_expression" | "binary_operator" | "boolean_operator" | "comparison_operator",
                [left, right],
            ) => Self::binary(symbol, term(*left), term(*right)),
            (kind, parts) => Self::Operation(kind, parts.iter().copied().map(term).collect()),
        }
    }

    pub fn assignment(place: Self, new: Self) -> Self {
        Self::Operation(ASSIGN, vec![place, new])
    }

    pub fn update(place: Self, operator: &'a str, by: Self) -> Self {
        // Only a variable is repeated, since repeating any place would double the term at each nesting.
        let old = if let Self::Variable(name) = place { Self::Variable(name) } else { Self::Fixed("place") };
        Self::assignment(place, Self::binary(operator, old, by))
    }

    pub fn binary(operator: &'a str, left: Self, right: Self) -> Self {
        let operator = match operator {
            ">" | "<=" => return Self::less(right, left),
            "<" | ">=" => return Self::less(left, right),
            "!=" => "==",
            "||" | "and" | "or" => "&&",
            other => other,
        };
        let operands = [left, right].into_iter().flat_map(|operand| match operand {
            Self::Operation(inner, operands) if inner == operator && UNORDERED.contains(&operator) => {
                operands
            }
            other => vec![other],
        });
        Self::Operation(operator, operands.collect())
    }

    /// `9 < i` is the opposite of `i < 10`, and so alike.
    fn less(left: Self, right: Self) -> Self {
        match left {
            Self::Number(bound) if bound.fract() == 0.0 => {
                Self::Operation("<", vec![right, Self::Number(bound + 1.0)])
            }
            _ => Self::Operation("<", vec![left, right]),
        }
    }
}
