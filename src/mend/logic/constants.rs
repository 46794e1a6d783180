//! Edits of constants, and bounds that are off by one.

use super::host::outermost;
use super::known::{MOST_OTHERS, is_symbol};
use super::operators::chain;
use super::proposer::{COMMON, FAIR, Proposer, RARE, REMOTE};
use super::shapes::{Counting, is_comparison, operator, unbracketed};
use crate::mend::types::is_whole;
use crate::source::Node;

impl Proposer<'_> {
    pub(super) fn constants(&mut self, node: Node<'_>) -> Option<()> {
        match node.kind() {
            "decimal_integer_literal" => self.whole_number(node)?,
            "decimal_floating_point_literal" => self.decimal(node)?,
            "true" | "false" => {
                // A constant test decides what code can be reached.
                let whole = outermost(node);
                if whole.role() != Some("condition") || unbracketed(whole).span() != node.span() {
                    self.replace(node, if node.kind() == "true" { "false" } else { "true" }, COMMON);
                }
            }
            _ if is_symbol(node) => {
                let quote = &node.text()[..1];
                let others = self.constants.symbols.iter().filter(|other| other.starts_with(quote));
                for other in others.take(MOST_OTHERS) {
                    self.replace(node, other, if quote == "'" { RARE } else { REMOTE });
                }
            }
            _ => self.bound(node)?,
        }
        Some(())
    }

    fn whole_number(&mut self, node: Node<'_>) -> Option<()> {
        let digits = node.text().trim_end_matches(['l', 'L']);
        let suffix = &node.text()[digits.len()..];
        let value = i64::from(digits.replace('_', "").parse::<i32>().ok().filter(|own| *own < i32::MAX)?);
        let parent = node.parent()?;
        let counting = Counting::around(node);
        let is_usual = match &counting {
            Some(head) => head.is_idiom() && head.start.span() == node.span(),
            None => value == 0 && parent.kind() == "variable_declarator",
        };
        let is_odd = match (value, parent.kind()) {
            (1, "variable_declarator") | (2, "binary_expression") => true,
            _ => value > 8 && (value % 10 == 9 || value % 10 == 1),
        };
        let scale = if is_usual { 0.3 } else { 1.0 };
        let step = |other: i64| if is_odd && (other < 2 || other % 10 == 0) { 2.5 * COMMON } else { COMMON };
        let mut others = vec![(value - 1, step(value - 1)), (value + 1, step(value + 1))];
        others.extend([(0, RARE), (1, RARE), (value - 2, RARE), (value + 2, RARE), (2 * value, REMOTE)]);
        if value >= 10 {
            others.extend([(value * 10, RARE), (value / 10, RARE), (value / 2, RARE)]);
        }
        let near = self.constants.near(value as f64, true).into_iter();
        others.extend(near.map(|other| (other as i64, if value > 2 { RARE } else { REMOTE })));
        let is_signed = parent.kind() == "unary_expression";
        let may_be_negative =
            !is_signed && !matches!(node.role(), Some("index")) && parent.kind() != "dimensions_expr";
        if may_be_negative && value > 0 && !matches!(operator(parent), "+" | "-") {
            others.push((-value, if value == 1 { FAIR } else { REMOTE }));
        }
        for (other, weight) in others {
            let weight = if other < 0 && value == 0 { weight * 0.3 } else { weight };
            if (other >= 0 || (may_be_negative && (other == -1 || other == -value)))
                && other <= i32::MAX.into()
            {
                self.replace(node, format!("{other}{suffix}"), weight * scale);
            }
        }
        if counting.is_none() && parent.kind() == "variable_declarator" {
            self.extremes(node, "Integer.MAX_VALUE", "Integer.MIN_VALUE");
        }
        Some(())
    }

    fn decimal(&mut self, node: Node<'_>) -> Option<()> {
        let digits = node.text().trim_end_matches(['f', 'F', 'd', 'D']);
        let (value, suffix): (f64, _) = (digits.parse().ok()?, &node.text()[digits.len()..]);
        let places = digits.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        let last = 0.1_f64.powi(places as i32);
        let mut others =
            vec![(value + 1.0, FAIR), (value - 1.0, COMMON), (value * 10.0, FAIR), (value / 10.0, FAIR)];
        others.extend(
            [value + last, value - last, value * 2.0, value / 2.0, 0.0, 0.5, 1.0].map(|other| (other, RARE)),
        );
        others.extend(self.constants.near(value, false).into_iter().map(|other| (other, RARE)));
        for (other, weight) in others.into_iter().filter(|(other, _)| (0.0..1e12).contains(other)) {
            self.replace(node, format!("{:?}{suffix}", (other * 1e9).round() / 1e9), weight);
        }
        if node.parent()?.kind() == "variable_declarator" && suffix.is_empty() {
            self.extremes(node, "Double.MAX_VALUE", "-Double.MAX_VALUE");
        }
        Some(())
    }

    /// A running minimum or maximum that starts from a value which the data may not pass.
    fn extremes(&mut self, start: Node<'_>, highest: &str, lowest: &str) -> Option<()> {
        let name = start.parent()?.field("name")?.text();
        let is_compared = |node: Node<'_>| {
            let is_test = |own: Node<'_>| is_comparison(own) || own.kind() == "argument_list";
            node.text() == name && node.parent().is_some_and(is_test)
        };
        let is_set = |node: Node<'_>| {
            node.kind() == "assignment_expression"
                && operator(node) == "="
                && node.field("left").is_some_and(|left| left.text() == name)
        };
        let scope = start.parent()?.parent()?.parent()?;
        if scope.subtree().any(is_set) && scope.subtree().any(is_compared) {
            self.replace(start, highest, FAIR);
            self.replace(start, lowest, FAIR);
        }
        Some(())
    }

    fn off_by_one_in_brackets(&mut self, node: Node<'_>) {
        for sign in ["+", "-"] {
            self.replace(node, format!("({} {sign} 1)", node.text()), RARE);
        }
    }

    /// One more or less, where a whole number is compared, stored, passed, or sizes or indexes an array.
    fn bound(&mut self, node: Node<'_>) -> Option<()> {
        let parent = node.parent()?;
        if node.kind() == "binary_expression"
            && matches!(operator(node), "+" | "-")
            && self.types.is_number(node)
        {
            let (left, right) = (node.field("left")?, node.field("right")?);
            if right.kind() == "decimal_integer_literal" && self.types.of(left) == self.types.of(node) {
                let is_test = is_comparison(parent) || Counting::around(node).is_some();
                let weight = if right.text() != "1" {
                    RARE
                } else if is_test {
                    2.5 * COMMON
                } else {
                    1.2 * COMMON
                };
                self.within(node, node.span(), left.text(), weight);
                return Some(());
            }
        }
        let is_length = node.text().ends_with("length") || node.text().ends_with("size()");
        let counting = Counting::around(node);
        let weight = match (parent.kind(), node.role()) {
            ("binary_expression", Some("right")) if is_comparison(parent) => match &counting {
                Some(head) if head.is_idiom() => FAIR,
                _ => 0.6 * COMMON,
            },
            ("binary_expression", Some("right"))
                if operator(parent) == "-" && chain(parent).span() == parent.span() =>
            {
                return None;
            }
            ("binary_expression", Some("left" | "right")) if matches!(operator(parent), "*" | "/" | "%") => {
                let kind = self.types.of(node)?;
                if is_whole(&kind) && !node.kind().ends_with("_expression") {
                    self.off_by_one_in_brackets(node);
                }
                return Some(());
            }
            ("array_access", Some("index")) if is_length => 5.0 * COMMON,
            ("array_access", Some("index")) if operator(node) == "-" && !node.text().contains('1') => COMMON,
            ("array_access", Some("index")) => 0.7 * FAIR,
            ("variable_declarator", Some("value")) if counting.is_some() || is_length => 1.2 * COMMON,
            ("dimensions_expr", _) => 0.6 * COMMON,
            ("variable_declarator", Some("value")) | ("assignment_expression", Some("right")) => FAIR,
            ("argument_list" | "return_statement", _) => 0.7 * FAIR,
            ("parenthesized_expression", _) if node.kind() == "identifier" => COMMON,
            ("parenthesized_expression", _) => RARE,
            ("binary_expression", Some("right")) if self.types.is(parent, "String") => {
                if node.kind() != "binary_expression" && self.types.is(node, "int") {
                    self.off_by_one_in_brackets(node);
                }
                return Some(());
            }
            _ => return None,
        };
        let is_loose = matches!(node.kind(), "ternary_expression" | "assignment_expression");
        let must_be_whole = node.role() == Some("index") || parent.kind() == "dimensions_expr";
        if !is_loose && (must_be_whole || self.types.of(node).is_some_and(|kind| is_whole(&kind))) {
            let is_drawn = node.text().contains("andom") || node.text().contains("nextInt");
            self.replace(node, format!("{} + 1", node.text()), if is_drawn { 3.0 * weight } else { weight });
            self.replace(node, format!("{} - 1", node.text()), weight);
            if node.kind() != "binary_expression"
                && matches!(parent.kind(), "argument_list" | "return_statement" | "assignment_expression")
            {
                self.replace(node, format!("-{}", node.text()), REMOTE);
            }
        }
        Some(())
    }
}
