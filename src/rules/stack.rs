//! `rule.uses-stack`: some last-in-first-out structure is used. Recursion alone is none.

use std::collections::{BTreeMap, BTreeSet};

use super::{Code, File, Verdict};
use crate::model::Finding;
use crate::source::{Call, Node, simple_type};

/// The most nodes in a store such as `cells[top + 1][0]` that are looked at.
const LARGEST_STORE: usize = 40;

pub fn judge(code: &Code<'_>) -> Verdict {
    let nodes_of = |kind: &'static str| {
        let of_file = move |file| live_nodes(file, kind);
        code.files.iter().flat_map(of_file).collect::<Vec<_>>()
    };
    let calls = nodes_of("method_invocation");
    let assignments = nodes_of("assignment_expression");
    let steps: BTreeSet<_> =
        nodes_of("update_expression").iter().chain(&assignments).filter_map(|node| step(*node)).collect();
    let makes_stack = nodes_of("object_creation_expression")
        .iter()
        .any(|creation| creation.field("type").is_some_and(|kind| simple_type(kind).contains("Stack")));
    let ends = ends_used(&calls, makes_stack);
    let is_queued = ends.values().any(|used| used.is_queue());
    if ends.values().any(|used| used.is_stack())
        || calls.iter().any(|call| text(*call, "name") == "push" && !ends[text(*call, "object")].is_queue())
        || has_array_stack(&assignments, &steps)
        || (!is_queued && has_linked_stack(&assignments))
    {
        return Verdict::Right;
    }
    let finding = Finding::new("no stack is used");
    let follows_link =
        |node: &Node<'_>| node.field("right").is_some_and(|right| right.kind() == "field_access");
    let may_go_back = ends.values().any(|used| !used.taken.is_empty())
        || steps.iter().any(|(_, sign)| *sign == '-')
        || assignments.iter().any(follows_link);
    match code.files.iter().find_map(|file| Some((file, recursive_call(file)?))) {
        Some((file, line)) => {
            Verdict::Wrong(finding.detail("the search calls itself instead").at(file.at(line)))
        }
        None if is_queued => Verdict::Wrong(
            finding.detail("a queue gives back its oldest entry first").at(code.class_location()),
        ),
        None if !may_go_back => Verdict::Wrong(finding.at(code.class_location())),
        None => Verdict::Doubtful(Finding::new("no stack could be recognised").at(code.class_location())),
    }
}

fn live_nodes<'a>(file: &'a File<'_>, kind: &'a str) -> impl Iterator<Item = Node<'a>> {
    file.outline.nodes().filter(move |node| node.kind() == kind && file.is_live(node.span().start))
}

fn text<'a>(node: Node<'a>, field: &str) -> &'a str {
    node.field(field).map_or("", name)
}

fn name(node: Node<'_>) -> &str {
    node.text().strip_prefix("this.").unwrap_or(node.text())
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
    // A `Stack` has its top at the back, and a deque at the front.
    let top = if makes_stack { End::Back } else { End::Front };
    for &call in calls {
        let arguments: Vec<&str> =
            call.field("arguments").into_iter().flat_map(Node::parts).map(Node::text).collect();
        let used = ends.entry(text(call, "object")).or_default();
        match (text(call, "name"), arguments.as_slice()) {
            ("addFirst" | "offerFirst", _) | ("add", ["0", _]) => used.added.insert(End::Front),
            ("add" | "addLast" | "offer" | "offerLast" | "addElement" | "append", _) => {
                used.added.insert(End::Back)
            }
            ("push", _) => used.added.insert(top),
            ("pop", _) => used.taken.insert(top),
            ("poll" | "pollFirst" | "removeFirst", _) | ("remove", [] | ["0"]) => {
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

/// The variable that an update or an assignment steps, and `+` or `-`.
fn step(node: Node<'_>) -> Option<(&str, char)> {
    let (variable, operator) = match node.field("right") {
        None => (
            name(node.parts().next()?),
            node.children().find(|part| matches!(part.kind(), "++" | "--"))?.text(),
        ),
        Some(right) if text(right, "left") == text(node, "left") => {
            (text(node, "left"), text(right, "operator"))
        }
        Some(_) => (text(node, "left"), text(node, "operator")),
    };
    Some((variable, operator.chars().next().filter(|sign| "+-".contains(*sign))?))
}

/// Whether an array is stored into at an index that both rises and falls, and is no coordinate of a grid.
fn has_array_stack(assignments: &[Node<'_>], steps: &BTreeSet<(&str, char)>) -> bool {
    let stores = assignments.iter().filter_map(|assignment| assignment.field("left"));
    stores.filter(|store| store.kind() == "array_access").any(|store| {
        let indices = store.subtree().take(LARGEST_STORE).filter(|node| node.role() == Some("index"));
        let mut variables = indices.flat_map(Node::tokens).filter(|token| token.kind() == "identifier");
        let top = variables.next().filter(|_| variables.next().is_none());
        top.is_some_and(|top| steps.contains(&(top.text(), '+')) && steps.contains(&(top.text(), '-')))
    })
}

/// Whether a variable both steps back along a link, and is linked to from a newer node.
fn has_linked_stack(assignments: &[Node<'_>]) -> bool {
    let (mut popped, mut pushed) = (BTreeSet::new(), BTreeSet::new());
    for &assignment in assignments {
        let (Some(left), Some(right)) = (assignment.field("left"), assignment.field("right")) else {
            continue;
        };
        let mut arguments = right.field("arguments").into_iter().flat_map(Node::parts);
        if right.kind() == "field_access" && text(right, "object") == name(left) {
            popped.insert(name(left));
        } else if right.kind() == "object_creation_expression"
            && arguments.any(|given| name(given) == name(left))
        {
            pushed.insert(name(left));
        } else if left.kind() == "field_access" && text(left, "object") != "this" {
            pushed.insert(name(right));
        }
    }
    !popped.is_disjoint(&pushed)
}

fn recursive_call(file: &File<'_>) -> Option<u32> {
    let (calls, methods) = (&file.outline.calls, &file.outline.methods);
    let is_within_itself = |call: &&Call| {
        let holder = methods[..methods.partition_point(|method| method.span.start <= call.span.start)].last();
        holder.is_some_and(|method| method.name == call.name && method.span.contains(&call.span.start))
    };
    let mut own = calls.iter().filter(|call| call.receiver.as_deref().is_none_or(|name| name == "this"));
    own.find(is_within_itself).map(|call| call.line)
}
