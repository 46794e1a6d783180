//! One-place faults in a Java file: comparisons, bounds, constants, operators and dropped statements.

use std::ops::Range;

use super::{Edits, Node, Outline};

/// The most tokens of surrounding code that name a fault.
const CONTEXT_TOKENS: usize = 32;

pub struct SourceChange {
    pub span: Range<usize>,
    pub replacement: String,
    pub line: u32,
    /// The method that it is in, or else the class.
    pub within: String,
    /// The code around it on one line, before and after: `i < n => i <= n`.
    pub change: String,
}

impl SourceChange {
    pub fn put_into(&self, text: &str) -> String {
        let mut edits = Edits::default();
        // Spaces keep `a - -b` from becoming `a ++b`.
        edits.replace(&self.span, format!(" {} ", self.replacement));
        edits.apply(text)
    }
}

/// In document order.
pub fn faults(outline: &Outline) -> Vec<SourceChange> {
    let fault = |node: Node<'_>, replacement: String| {
        let context = context(node);
        let is_dropped = context.span() == node.span() && replacement == "{}";
        let after =
            if is_dropped { "dropped".to_owned() } else { spelt(context, Some((node, &replacement))) };
        let declares =
            |holder: &Node<'_>| holder.kind().ends_with("_declaration") && holder.field("body").is_some();
        SourceChange {
            span: node.span(),
            line: node.line(),
            within: node
                .ancestors()
                .filter(declares)
                .find_map(|holder| holder.field("name"))
                .map_or("", Node::text)
                .to_owned(),
            change: format!("{} => {after}", spelt(context, None)),
            replacement,
        }
    };
    outline
        .nodes()
        .flat_map(|node| replacements(node).into_iter().map(move |text| fault(node, text)))
        .collect()
}

fn replacements(node: Node<'_>) -> Vec<String> {
    let Some(parent) = node.parent() else { return Vec::new() };
    let text = node.text();
    match node.kind() {
        "expression_statement" | "break_statement" | "continue_statement" => vec!["{}".to_owned()],
        "return_statement" if node.parts().next().is_none() => vec!["{}".to_owned()],
        "true" => vec!["false".to_owned()],
        "false" => vec!["true".to_owned()],
        "decimal_integer_literal" | "decimal_floating_point_literal" => neighbours(text),
        _ if node.role() == Some("operator") || matches!(node.kind(), "++" | "--") => {
            operators(text, parent).iter().map(|&operator| operator.to_owned()).collect()
        }
        _ if node.role() == Some("right") && is_loop_test(parent) => {
            match parent.field("operator").map_or("", Node::text) {
                "<" | "<=" => vec![format!("{} - 1", spelt(node, None))],
                ">" | ">=" => vec![format!("{} + 1", spelt(node, None))],
                _ => Vec::new(),
            }
        }
        _ => Vec::new(),
    }
}

fn operators(operator: &str, expression: Node<'_>) -> &'static [&'static str] {
    let is_text = || expression.subtree().any(|node| node.kind() == "string_literal");
    // A loop whose test is turned round never runs, which any grader notices.
    let reach = if is_loop_test(expression) { 1 } else { 2 };
    match operator {
        "!" | "-" if expression.kind() == "unary_expression" => &[""],
        "+" | "+=" if expression.kind() == "unary_expression" || is_text() => &[],
        "<" => &["<=", ">"][..reach],
        "<=" => &["<", ">="][..reach],
        ">" => &[">=", "<"][..reach],
        ">=" => &[">", "<="][..reach],
        "==" => &["!="],
        "!=" => &["=="],
        "&&" => &["||"],
        "||" => &["&&"],
        "+" => &["-"],
        "-" => &["+"],
        "*" => &["/"],
        "/" => &["*"],
        "%" => &["/"],
        "++" => &["--"],
        "--" => &["++"],
        "+=" => &["-="],
        "-=" => &["+="],
        "*=" => &["/="],
        "/=" => &["*="],
        _ => &[],
    }
}

fn is_loop_test(expression: Node<'_>) -> bool {
    let mut holders = expression.ancestors().skip_while(|holder| holder.kind().ends_with("_expression"));
    expression.kind() == "binary_expression"
        && holders.next().is_some_and(|holder| {
            matches!(holder.kind(), "for_statement" | "while_statement" | "do_statement")
        })
}

/// A number one more and, unless that would need a sign, one less.
fn neighbours(literal: &str) -> Vec<String> {
    let (whole, rest) = literal.split_at(
        literal.find(|digit: char| !digit.is_ascii_digit() && digit != '_').unwrap_or(literal.len()),
    );
    let number: u64 = whole.replace('_', "").parse().unwrap_or(0);
    [number.checked_add(1), number.checked_sub(1)]
        .into_iter()
        .flatten()
        .map(|other| format!("{other}{rest}"))
        .collect()
}

/// The largest short piece of one statement that holds the node.
fn context(node: Node<'_>) -> Node<'_> {
    if node.kind().ends_with("_statement") {
        return node;
    }
    let is_piece = |holder: &Node<'_>| {
        let kind = holder.kind();
        !(kind.ends_with("_statement")
            || kind.ends_with("_declaration")
            || kind.starts_with("switch_")
            || kind == "block")
            || matches!(kind, "return_statement" | "switch_label")
    };
    let mut pieces = node.ancestors().take_while(is_piece).peekable();
    let nearest = pieces.peek().copied().filter(|_| node.role() == Some("operator")).unwrap_or(node);
    pieces.take_while(|piece| piece.tokens().nth(CONTEXT_TOKENS).is_none()).last().unwrap_or(nearest)
}

/// A piece of code on one line and without comments, perhaps with one node in it replaced.
fn spelt(piece: Node<'_>, change: Option<(Node<'_>, &str)>) -> String {
    let mut text = String::new();
    let mut end = piece.span().start;
    for token in piece.tokens() {
        let span = token.span();
        let gap = if span.start > end { " " } else { "" };
        end = span.end;
        match change.filter(|(node, _)| node.span().contains(&span.start)) {
            Some((node, replacement)) if node.span().start == span.start => text.extend([gap, replacement]),
            Some(_) => {}
            None => text.extend([gap, &token.text().replace('\n', " ")]),
        }
    }
    text
}
