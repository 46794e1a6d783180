//! `rule.no-extra-array`: no second array or collection is made.

use super::{Code, Verdict};
use crate::model::{Finding, Location};
use crate::source::{Call, Node, simple_type};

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
    let Some((file, first)) = made.next() else { return Verdict::Right };
    let places = match made.next() {
        Some((other, second)) => vec![file.at(first.line()), other.at(second.line())],
        None => calls_of_holder(code, first),
    };
    let [first, second, ..] = places.as_slice() else { return Verdict::Right };
    let detail = format!("one at line {} and another at line {}", first.line, second.line);
    Verdict::Wrong(Finding::new("a second array or collection is made").detail(detail).at(second.clone()))
}

/// Where the method that holds this code is called from. Each call makes what the code makes.
fn calls_of_holder(code: &Code<'_>, node: Node<'_>) -> Vec<Location> {
    let method = node.ancestors().find(|holder| holder.kind() == "method_declaration");
    let name = method.and_then(|method| method.field("name")).map_or("main", Node::text);
    let namesakes =
        code.files.iter().flat_map(|file| &file.outline.methods).filter(|other| other.name == name);
    if name == "main" || namesakes.count() > 1 {
        return Vec::new();
    }
    let is_own = |call: &&Call| {
        call.name == name
            && call.receiver.as_deref().is_none_or(|receiver| ["this", code.class].contains(&receiver))
    };
    let calls = code
        .files
        .iter()
        .flat_map(|file| file.outline.calls.iter().filter(is_own).map(move |call| (file, call)));
    calls
        .filter(|(file, call)| file.is_live(call.span.start))
        .map(|(file, call)| file.at(call.line))
        .collect()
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
