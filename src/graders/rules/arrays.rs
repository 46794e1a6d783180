//! `rule.no-extra-array`: no second array or collection is made.

use super::{Code, Verdict};
use crate::model::Finding;
use crate::source::{Node, simple_type};

const COLLECTIONS: [&str; 8] = ["List", "Set", "Map", "Queue", "Deque", "Stack", "Vector", "Hashtable"];
const COPIERS: [&str; 12] = [
    "clone",
    "copyOf",
    "copyOfRange",
    "toArray",
    "toList",
    "toSet",
    "toMap",
    "toCollection",
    "groupingBy",
    "partitioningBy",
    "asList",
    "nCopies",
];

pub fn judge(code: &Code<'_>) -> Verdict {
    let mut made = code.files.iter().flat_map(|file| {
        let makers = file.outline.nodes().filter(|node| makes_one(*node) && !feeds_another(*node));
        makers.filter(|node| file.is_live(node.span().start)).map(move |node| (file, node))
    });
    let (Some((_, first)), Some((file, second))) = (made.next(), made.next()) else { return Verdict::Kept };
    let detail = format!("one at line {} and another at line {}", first.line(), second.line());
    Verdict::Broken(
        Finding::new("a second array or collection is made").detail(detail).at(file.at(second.line())),
    )
}

fn makes_one(node: Node<'_>) -> bool {
    let is_collection = |name: &str| COLLECTIONS.iter().any(|ending| name.ends_with(ending));
    let text = |field| node.field(field).map_or("", Node::text);
    match node.kind() {
        "array_creation_expression" => !is_row(node),
        "array_initializer" => node.parent().is_some_and(|parent| parent.kind() == "variable_declarator"),
        "object_creation_expression" => {
            node.field("type").is_some_and(|kind| is_collection(&simple_type(kind)))
        }
        "method_invocation" => {
            COPIERS.contains(&text("name")) || (text("name") == "of" && is_collection(text("object")))
        }
        _ => false,
    }
}

/// Whether it becomes a row of a table that has already been counted.
fn is_row(array: Node<'_>) -> bool {
    let left = array.parent().and_then(|parent| parent.field("left"));
    left.is_some_and(|left| left.kind() == "array_access")
}

/// Whether it is only an argument of the next one made, as in `new ArrayList<>(List.of(...))`, or of `printf`.
fn feeds_another(node: Node<'_>) -> bool {
    let call = node.parent().filter(|parent| parent.kind() == "argument_list").and_then(Node::parent);
    call.is_some_and(|call| {
        makes_one(call) || call.field("name").is_some_and(|name| matches!(name.text(), "printf" | "format"))
    })
}
