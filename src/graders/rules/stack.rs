//! `rule.uses-stack`: some last-in-first-out structure is used. Recursion alone is none.

use std::collections::{BTreeMap, BTreeSet};

use super::{Code, File, Verdict};
use crate::model::Finding;
use crate::source::{Call, Node, simple_type};

pub fn judge(code: &Code<'_>) -> Verdict {
    let nodes_of = |kind: &'static str| {
        let of_file = move |file| live_nodes(file, kind);
        code.files.iter().flat_map(of_file).collect::<Vec<_>>()
    };
    let calls = nodes_of("method_invocation");
    let assignments = nodes_of("assignment_expression");
    let updates = nodes_of("update_expression");
    let makes_stack = nodes_of("object_creation_expression")
        .iter()
        .any(|creation| creation.field("type").is_some_and(|kind| simple_type(kind).contains("Stack")));
    let ends = ends_used(&calls, makes_stack);
    let is_queued = ends.values().any(|used| used.is_queue());
    if ends.values().any(|used| used.is_stack())
        || calls.iter().any(|call| text(*call, "name") == "push")
        || has_array_stack(&assignments, &updates)
        || (!is_queued && has_linked_stack(&assignments))
    {
        return Verdict::Kept;
    }
    let finding = Finding::new("no stack is used");
    let steps_back = |node: &Node<'_>| node.text().contains("--") || node.text().contains("-=");
    let follows_link =
        |node: &Node<'_>| node.field("right").is_some_and(|right| right.kind() == "field_access");
    let may_go_back = ends.values().any(|used| !used.taken.is_empty())
        || updates.iter().chain(&assignments).any(|node| steps_back(node) || follows_link(node));
    match code.files.iter().find_map(|file| Some((file, recursive_call(file)?))) {
        Some((file, line)) => {
            Verdict::Broken(finding.detail("the search calls itself instead").at(file.at(line)))
        }
        None if is_queued => Verdict::Broken(
            finding.detail("a queue gives back its oldest entry first").at(code.class_location()),
        ),
        None if !may_go_back => Verdict::Broken(finding.at(code.class_location())),
        None => Verdict::Doubtful(Finding::new("no stack could be recognised").at(code.class_location())),
    }
}

fn live_nodes<'a>(file: &'a File<'_>, kind: &'a str) -> impl Iterator<Item = Node<'a>> {
    file.outline.nodes().filter(move |node| node.kind() == kind && file.is_live(node.span().start))
}

fn text<'a>(node: Node<'a>, field: &str) -> &'a str {
    let text = node.field(field).map_or("", Node::text);
    text.strip_prefix("this.").unwrap_or(text)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum End {
    Front,
    Back,
}

/// The ends at which one collection is added to and taken from.
#[derive(Default)]
struct Ends {
    added: BTreeSet<End>,
    taken: BTreeSet<End>,
}

impl Ends {
    fn is_stack(&self) -> bool {
        !self.added.is_disjoint(&self.taken)
    }

    fn is_queue(&self) -> bool {
        !self.added.is_empty() && !self.taken.is_empty() && !self.is_stack()
    }
}

fn ends_used<'a>(calls: &[Node<'a>], makes_stack: bool) -> BTreeMap<&'a str, Ends> {
    let mut ends: BTreeMap<&str, Ends> = BTreeMap::new();
    for &call in calls {
        let arguments: Vec<&str> =
            call.field("arguments").into_iter().flat_map(Node::parts).map(Node::text).collect();
        let used = ends.entry(text(call, "object")).or_default();
        match (text(call, "name"), arguments.as_slice()) {
            ("addFirst" | "offerFirst", _) | ("add", ["0", _]) => used.added.insert(End::Front),
            ("add" | "addLast" | "offer" | "offerLast" | "addElement" | "append", _) => {
                used.added.insert(End::Back)
            }
            // `Stack.pop` takes from the back, but a deque's takes from the front.
            ("pop", _) if makes_stack => used.taken.insert(End::Back),
            ("pop" | "poll" | "pollFirst" | "removeFirst", _) | ("remove", [] | ["0"]) => {
                used.taken.insert(End::Front)
            }
            ("remove" | "removeLast" | "pollLast" | "removeElementAt" | "deleteCharAt" | "setLength", _) => {
                used.taken.insert(End::Back)
            }
            _ => false,
        };
    }
    ends
}

/// Whether an array is stored into at an index that both rises and falls, and is no coordinate of a grid.
fn has_array_stack(assignments: &[Node<'_>], updates: &[Node<'_>]) -> bool {
    let steps = |variable: &str, sign: char| {
        let counts = |update: &Node<'_>| {
            update.text().contains(sign) && update.text().trim_matches(['+', '-', ' ']).ends_with(variable)
        };
        let adds = |assignment: &Node<'_>| {
            let right = assignment.field("right").map(Node::squeezed).unwrap_or_default();
            text(*assignment, "left") == variable
                && (text(*assignment, "operator").starts_with(sign)
                    || right.starts_with(&format!("{variable}{sign}")))
        };
        updates.iter().any(counts) || assignments.iter().any(adds)
    };
    let stores = assignments.iter().filter_map(|assignment| assignment.field("left"));
    stores.filter(|store| store.kind() == "array_access").any(|store| {
        let indices = store.subtree().filter(|node| node.role() == Some("index"));
        let mut variables = indices.flat_map(Node::tokens).filter(|token| token.kind() == "identifier");
        matches!((variables.next(), variables.next()), (Some(top), None) if steps(top.text(), '+') && steps(top.text(), '-'))
    })
}

/// Whether a variable both steps back along a link, and is linked to from a newer node.
fn has_linked_stack(assignments: &[Node<'_>]) -> bool {
    assignments.iter().any(|&pop| {
        let top = text(pop, "left");
        let Some(link) = pop.field("right").filter(|right| text(*right, "object") == top) else {
            return false;
        };
        let pushes = |push: &Node<'_>| match (push.field("left"), push.field("right")) {
            (_, Some(right))
                if right.kind() == "object_creation_expression" && text(*push, "left") == top =>
            {
                right
                    .field("arguments")
                    .is_some_and(|list| list.parts().any(|argument| argument.text() == top))
            }
            (Some(left), _) => text(left, "field") == text(link, "field") && text(*push, "right") == top,
            _ => false,
        };
        link.kind() == "field_access" && assignments.iter().any(pushes)
    })
}

fn recursive_call(file: &File<'_>) -> Option<u32> {
    let outline = &file.outline;
    let mut calls =
        outline.calls.iter().filter(|call| call.receiver.as_deref().is_none_or(|name| name == "this"));
    let is_within_itself = |call: &&Call| {
        outline
            .methods
            .iter()
            .any(|method| method.name == call.name && method.span.contains(&call.span.start))
    };
    calls.find(is_within_itself).map(|call| call.line)
}
