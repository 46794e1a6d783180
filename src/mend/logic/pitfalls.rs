//! Code that compiles, but that no beginner means. Its text alone shows it.

use super::shapes::{operator, unbracketed};
use crate::model::{Location, SourceFile};
use crate::source::{Node, Outline};

/// Each with its line and a hint that names it, in order of place.
pub fn pitfalls(file: &SourceFile) -> Vec<(Location, String)> {
    let found = |node: Node<'_>| {
        let (line, hint) = (stray_semicolon(node).unwrap_or(node).line(), hint(node)?);
        Some((Location { file: file.path.clone(), line }, hint.replace("{line}", &format!("At line {line}"))))
    };
    Outline::of(&file.text).nodes().filter_map(found).collect()
}

fn hint(node: Node<'_>) -> Option<&'static str> {
    let sides = || [node.field("left"), node.field("right")].into_iter().flatten();
    let whole = |side: Option<Node<'_>>| side?.text().parse::<u32>().ok();
    Some(match (node.kind(), operator(node)) {
        ("cast_expression", _) if casts_random(node) => {
            "{line}, the cast applies to Math.random() alone, and turns it into 0 before anything else is \
             done with it. Put brackets round all that you want to cast."
        }
        _ if stray_semicolon(node).is_some() => {
            "{line}, a semicolon stands right after the bracket. It ends the statement there, so the code \
             below it does not depend on the test."
        }
        ("binary_expression", "==" | "!=") if sides().any(|side| side.kind() == "string_literal") => {
            "{line}, strings are compared with == or !=, which asks whether they are the very same object. \
             Use equals to compare their text."
        }
        ("binary_expression", "/")
            if whole(node.field("left"))
                .zip(whole(node.field("right")))
                .is_some_and(|(top, bottom)| bottom > 0 && top % bottom != 0) =>
        {
            "{line}, one whole number is divided by another, which drops the fraction: 5 / 9 is 0, but \
             5.0 / 9 is not."
        }
        ("binary_expression", "^") if whole(node.field("right")).is_some_and(|power| power > 1) => {
            "{line}, ^ does not raise a number to a power in Java. Math.pow does."
        }
        ("assignment_expression", "=") if assigns_itself(node) => {
            "{line}, a variable is given its own value, which changes nothing. Where a parameter has the \
             name of a field, the field needs `this.` before it."
        }
        ("assignment_expression", "=")
            if node.parent().is_some_and(|own| {
                own.role() == Some("condition")
                    && own.parent().is_some_and(|holder| holder.kind() == "if_statement")
            }) =>
        {
            "{line}, the test has =, which sets the variable. To compare, use ==."
        }
        _ => return None,
    })
}

/// `(int) Math.random()`, which is always 0.
pub(super) fn casts_random(cast: Node<'_>) -> bool {
    cast.field("type").is_some_and(|kind| matches!(kind.text(), "int" | "long"))
        && cast.field("value").is_some_and(|value| unbracketed(value).squeezed() == "Math.random()")
}

pub(super) fn assigns_itself(assignment: Node<'_>) -> bool {
    let sides = assignment.field("left").zip(assignment.field("right"));
    operator(assignment) == "="
        && sides.is_some_and(|(left, right)| left.kind() == "identifier" && left.text() == right.text())
}

/// The `;` of `if (…);`, or of a loop whose real body follows it.
pub(super) fn stray_semicolon(node: Node<'_>) -> Option<Node<'_>> {
    let body = match node.kind() {
        "if_statement" => return node.field("consequence").filter(|body| body.kind() == ";"),
        "for_statement" | "enhanced_for_statement" | "while_statement" => node.field("body")?,
        _ => return None,
    };
    let mut later = node.parent()?.parts().filter(|other| other.span().start >= node.span().end);
    (body.kind() == ";" && later.next()?.kind() == "block").then_some(body)
}
