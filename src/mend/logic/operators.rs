//! Edits of comparisons, operators, brackets, casts and the flow of control.

use super::pitfalls;
use super::proposer::{COMMON, FAIR, Proposer, RARE, REMOTE, SURE};
use super::shapes::{Counting, is_comparison, operator, unbracketed};
use crate::mend::types::is_whole;
use crate::source::Node;

const ORDERINGS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
const ARITHMETIC: [&str; 5] = ["+", "-", "*", "/", "%"];

impl Proposer<'_> {
    pub(super) fn operators(&mut self, node: Node<'_>) -> Option<()> {
        if let Some(semicolon) = pitfalls::stray_semicolon(node) {
            self.unswitched(semicolon, "", SURE);
        }
        if node.role() == Some("condition") {
            self.negate(unbracketed(node), RARE);
        }
        match node.kind() {
            "binary_expression" if is_comparison(node) => self.comparison(node)?,
            "binary_expression" => match operator(node) {
                "&&" | "||" => self.connective(node)?,
                own if ARITHMETIC.contains(&own) => self.arithmetic(node)?,
                "^" => self.power(node)?,
                _ => {}
            },
            "unary_expression" => match operator(node) {
                "!" | "-" => self.within(node, node.field("operator")?.span(), "", FAIR),
                _ => {}
            },
            "update_expression" => self.update(node)?,
            "assignment_expression" => self.assignment(node)?,
            "cast_expression" => self.cast(node)?,
            "break_statement" | "continue_statement" => self.jump(node)?,
            "switch_block_statement_group" => {
                let last = node.parts().last().filter(|last| last.kind() == "expression_statement")?;
                self.within(last, last.span().end..last.span().end, " break;", COMMON);
            }
            "return_statement" => {
                self.negate(node.parts().next().filter(|own| self.types.is(*own, "boolean"))?, RARE)
            }
            _ => {}
        }
        Some(())
    }

    fn comparison(&mut self, node: Node<'_>) -> Option<()> {
        let (sign, left, right) = (node.field("operator")?, node.field("left")?, node.field("right")?);
        let own = sign.text();
        let is_equality = matches!(own, "==" | "!=");
        if is_equality && self.types.is(left, "String") && right.kind() != "null_literal" {
            let not = if own == "!=" { "!" } else { "" };
            self.replace(node, format!("{not}{}.equals({})", operand(left), right.text()), SURE);
        }
        let is_ordered = !is_equality || (self.types.is_number(left) && self.types.is_number(right));
        let counting = Counting::around(node).filter(|head| head.test.span() == node.span());
        let is_length = right.kind() != "binary_expression" && right.text().ends_with("length");
        for other in ORDERINGS.into_iter().filter(|other| is_ordered || matches!(*other, "==" | "!=")) {
            let is_other_equality = matches!(other, "==" | "!=");
            let is_same_way = own[..1] == other[..1];
            let weight = match &counting {
                Some(head) if head.is_idiom() => {
                    if is_same_way {
                        FAIR
                    } else {
                        continue;
                    }
                }
                Some(head) if head.is_sound() && !is_same_way => continue,
                Some(head) if !head.is_sound() && other.starts_with(if head.rises() { '<' } else { '>' }) => {
                    4.0 * COMMON
                }
                _ if is_same_way && is_length && matches!(own, "<=" | ">") => 5.0 * COMMON,
                _ if is_same_way => 1.5 * COMMON,
                _ if is_equality && is_other_equality => COMMON,
                _ if is_equality || is_other_equality => RARE,
                _ if own.len() == other.len() => 0.8 * COMMON,
                _ => FAIR,
            };
            self.within(chain(node), sign.span(), other, weight);
        }
        Some(())
    }

    fn connective(&mut self, node: Node<'_>) -> Option<()> {
        let other = if operator(node) == "&&" { "||" } else { "&&" };
        self.within(chain(node), node.field("operator")?.span(), other, COMMON);
        for side in [node.field("left")?, node.field("right")?] {
            self.negate(side, RARE);
        }
        Some(())
    }

    /// A comparison is turned round by its own sign, and a constant test decides what can be reached.
    fn negate(&mut self, test: Node<'_>, weight: f64) {
        if !is_comparison(test) && !matches!(test.kind(), "unary_expression" | "true" | "false") {
            let weight = if test.kind() == "binary_expression" { REMOTE } else { 2.0 * weight };
            self.replace(test, format!("!{}", operand(test)), weight);
        }
    }

    fn arithmetic(&mut self, node: Node<'_>) -> Option<()> {
        let (sign, left, right) = (node.field("operator")?, node.field("left")?, node.field("right")?);
        let own = sign.text();
        let is_number = own != "+" || self.types.is_number(node);
        self.brackets(node, is_number);
        if !is_number {
            return None;
        }
        let whole = chain(node);
        let is_in_text = whole.span() != node.span() && self.types.is(whole, "String");
        for other in ARITHMETIC {
            let weight = match (own, other) {
                (_, "+" | "-") if is_in_text && !matches!(own, "+" | "-") => continue,
                ("+", "-") | ("-", "+") => COMMON,
                ("*", "/") | ("/", "*" | "%") | ("%", "/") => 0.7 * COMMON,
                ("+", "*") | ("*", "+") => 0.7 * FAIR,
                (_, "%") => REMOTE,
                _ => RARE,
            };
            self.within(whole, sign.span(), other, weight);
        }
        if matches!(own, "-" | "/" | "%") && left.kind() != "binary_expression" {
            self.replace(node, format!("{} {own} {}", right.text(), left.text()), RARE);
        }
        let is_integral = self.types.of(node).is_some_and(|kind| is_whole(&kind));
        if own == "/" && is_integral && self.takes(node, "double") {
            let is_literal = right.kind() == "decimal_integer_literal";
            let (side, now) = match is_literal {
                true => (right, format!("{}.0", right.text().trim_end_matches(['l', 'L']))),
                false => (left, format!("(double) {}", left.text())),
            };
            self.retype(side, now, 3.0 * COMMON);
        }
        if matches!(own, "*" | "+") && self.types.is(node, "int") && self.takes(node, "long") {
            self.retype(left, format!("(long) {}", left.text()), if own == "*" { FAIR } else { REMOTE });
        }
        Some(())
    }

    /// `a + b / 2` for `(a + b) / 2`, and `"sum " + a + b`.
    fn brackets(&mut self, node: Node<'_>, is_number: bool) -> Option<()> {
        let (left, right, own) = (node.field("left")?, node.field("right")?, operator(node));
        let text = &self.file.text;
        let mut enclose = |from: Node<'_>, to: Node<'_>, weight: f64| {
            let span = from.span().start..to.span().end;
            self.within(chain(node), span.clone(), format!("({})", &text[span]), weight);
        };
        let is_product = |side: Node<'_>| matches!(operator(side), "*" | "/" | "%");
        if is_number && matches!(own, "+" | "-") {
            if is_product(right) {
                enclose(left, right.field("left")?, FAIR);
            }
            if is_product(left) || operator(left) == "-" {
                enclose(left.field("right")?, right, RARE);
            }
        } else if own == "*" && operator(left) == "/" {
            enclose(left.field("right")?, right, FAIR);
        } else if !is_number && operator(left) == "+" {
            let middle = left.field("right")?;
            let span = middle.span().start..right.span().end;
            if self.types.is_number(middle) && self.types.is_number(right) {
                self.within(node, span.clone(), format!("({})", &text[span]), 3.0 * COMMON);
            }
        }
        Some(())
    }

    /// Whether the code round a whole number would take one of this wider type.
    fn takes(&self, number: Node<'_>, wider: &str) -> bool {
        let mut value = number;
        for holder in number.ancestors() {
            match holder.kind() {
                "binary_expression" if is_comparison(holder) => return wider == "double",
                "binary_expression" if self.types.is(holder, "String") => return true,
                "binary_expression"
                | "parenthesized_expression"
                | "unary_expression"
                | "ternary_expression" => {
                    value = holder;
                }
                "cast_expression" => return true,
                "argument_list" => {
                    let name = holder.parent().and_then(|call| call.field("name")).map_or("", Node::text);
                    let place = holder.parts().position(|own| own.span() == value.span()).unwrap_or(0);
                    let is_wide = |kind: &String| kind == wider || kind == "double";
                    return match self.types.methods.iter().find(|method| method.name == name) {
                        Some(own) => own.parameters.get(place).is_some_and(is_wide),
                        None => {
                            name.starts_with("print")
                                || matches!(
                                    name,
                                    "format" | "round" | "floor" | "ceil" | "sqrt" | "pow" | "append"
                                )
                        }
                    };
                }
                _ => break,
            }
        }
        self.types.wanted(value).is_some_and(|kind| kind == wider || kind == "double")
    }

    fn power(&mut self, node: Node<'_>) -> Option<()> {
        let (left, right) = (node.field("left")?, node.field("right")?);
        let kind = self.types.of(node).filter(|kind| is_whole(kind))?;
        self.replace(node, format!("({kind}) Math.pow({}, {})", left.text(), right.text()), 2.0 * COMMON);
        Some(())
    }

    fn update(&mut self, node: Node<'_>) -> Option<()> {
        let (target, sign) =
            (node.parts().next()?, node.children().find(|own| matches!(own.kind(), "++" | "--"))?);
        let weight = match Counting::around(node) {
            Some(head) if head.is_sound() => REMOTE,
            Some(_) => 4.0 * COMMON,
            None if sign.text() == "--" => 1.5 * COMMON,
            None => FAIR,
        };
        self.within(node, sign.span(), if sign.text() == "++" { "--" } else { "++" }, weight);
        self.replace(node, format!("{} {}= 2", target.text(), &sign.text()[..1]), REMOTE);
        if !matches!(node.parent()?.kind(), "expression_statement" | "for_statement") {
            let is_prefix = sign.span().start < target.span().start;
            let [first, second] = if is_prefix { [target, sign] } else { [sign, target] };
            self.replace(node, format!("{}{}", first.text(), second.text()), FAIR);
        }
        Some(())
    }

    fn assignment(&mut self, node: Node<'_>) -> Option<()> {
        let (sign, left, right) = (node.field("operator")?, node.field("left")?, node.field("right")?);
        let kind = self.types.of(left)?;
        let variable = self.types.variable(left);
        let is_set = variable.is_none_or(|own| own.starts_set && !own.is_final)
            && self.types.member(left).is_none_or(|own| !own.is_final);
        let declared = variable.and_then(|own| own.declared.parent()?.parent()?.field("type"));
        let is_alike = self.types.is(right, &kind) || (kind == "double" && self.types.is_number(right));
        let is_number = self.types.is_number(left);
        let is_repeated = node.ancestors().any(Node::is_loop);
        let others: &[(&str, f64)] = match sign.text() {
            "=" if node.parent()?.role() == Some("condition") => &[("==", SURE)],
            "=" if !is_set || !(is_number || kind == "String") => &[],
            "=" if is_number && is_repeated => &[("+=", FAIR), ("-=", REMOTE), ("*=", REMOTE)],
            "=" if is_number => &[("+=", RARE), ("-=", REMOTE)],
            "=" => &[("+=", FAIR)],
            "+=" if !is_number => &[("=", RARE)],
            "+=" => &[("-=", FAIR), ("=", RARE), ("*=", RARE)],
            "-=" => &[("+=", 2.0 * COMMON), ("=", RARE)],
            "*=" => &[("/=", FAIR), ("+=", FAIR), ("=", RARE)],
            "/=" => &[("*=", COMMON), ("%=", FAIR), ("-=", RARE)],
            "%=" => &[("/=", COMMON)],
            _ => &[],
        };
        for (other, weight) in others.iter().filter(|(other, _)| *other != "=" || is_alike) {
            self.within(node, sign.span(), *other, *weight);
        }
        if let Some(declared) = declared.filter(|_| kind == "int") {
            let grows = sign.text() == "*=" || (operator(right) == "*" && right.text().contains(left.text()));
            if self.types.is(right, "double") {
                self.unswitched(declared, "double", COMMON);
            } else if grows && is_repeated {
                self.unswitched(declared, "long", FAIR);
            }
        }
        Some(())
    }

    fn cast(&mut self, node: Node<'_>) -> Option<()> {
        let (kind, value) = (node.field("type")?.text(), node.field("value")?);
        let is_arithmetic = |holder: &Node<'_>| {
            holder.kind() == "binary_expression" && ARITHMETIC.contains(&operator(*holder))
        };
        let text = &self.file.text;
        if is_whole(kind) {
            let is_leftmost = |holder: &Node<'_>| holder.span().start == node.span().start;
            let weight = if pitfalls::casts_random(node) { SURE } else { FAIR };
            for holder in node.ancestors().take_while(is_arithmetic).take_while(is_leftmost) {
                let span = value.span().start..holder.span().end;
                if self.types.is_number(holder) {
                    self.within(chain(holder), span.clone(), format!("({})", &text[span]), weight);
                }
            }
            if self.types.is(value, "double") {
                self.within(node, value.span(), format!("Math.round({})", unbracketed(value).text()), RARE);
            }
        }
        if kind != "double" && self.types.is_number(value) && self.takes(node, "double") {
            self.retype(node.field("type")?, "double", FAIR);
        }
        if matches!(kind, "double" | "float") && self.types.is_number(value) {
            self.retype(node, value.text(), REMOTE);
        }
        Some(())
    }

    fn jump(&mut self, node: Node<'_>) -> Option<()> {
        let mut holders = node.ancestors();
        let exited = holders
            .find(|own| own.is_loop() || own.kind() == "switch_expression")
            .filter(|own| own.is_loop())?;
        let is_endless = exited.kind() != "enhanced_for_statement"
            && exited.field("condition").is_none_or(|test| unbracketed(test).kind() == "true");
        let keyword = node.children().next()?;
        match keyword.text() {
            "break" => self.within(node, keyword.span(), "continue", FAIR),
            _ if !is_endless => self.within(node, keyword.span(), "break", FAIR),
            _ => {}
        }
        Some(())
    }
}

/// The whole run of operators without brackets, which another sign may group in another way.
pub(super) fn chain(node: Node<'_>) -> Node<'_> {
    let level = |own: Node<'_>| match operator(own) {
        "&&" | "||" => 0,
        _ if is_comparison(own) => 1,
        _ => 2,
    };
    let is_link = |holder: &Node<'_>| holder.kind() == "binary_expression" && level(*holder) == level(node);
    node.ancestors().take_while(is_link).last().unwrap_or(node)
}

/// The text of an expression, in brackets unless it binds tightly.
fn operand(node: Node<'_>) -> String {
    match node.kind().ends_with("_expression") && node.kind() != "parenthesized_expression" {
        true => format!("({})", node.text()),
        false => node.text().to_owned(),
    }
}
