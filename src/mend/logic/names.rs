//! Edits that put one variable, field or method for another, or swap two.

use super::pitfalls;
use super::proposer::{COMMON, FAIR, Proposer, RARE, SURE};
use super::shapes::Counting;
use crate::mend::types::{ClassField, Variable, class_of};
use crate::source::Node;

/// How many other variables are tried in place of one.
const MOST_OTHERS: usize = 9;

/// Members of the library that are taken for each other, and how often.
const CONFUSED: [(&[&str], f64); 17] = [
    (&["min", "max"], COMMON),
    (&["floor", "ceil", "rint"], FAIR),
    (&["print", "println"], FAIR),
    (&["indexOf", "lastIndexOf"], FAIR),
    (&["equals", "equalsIgnoreCase"], RARE),
    (&["startsWith", "endsWith", "contains"], RARE),
    (&["toUpperCase", "toLowerCase"], FAIR),
    (&["isUpperCase", "isLowerCase", "isLetter", "isDigit", "isLetterOrDigit"], RARE),
    (&["next", "nextLine"], FAIR),
    (&["pop", "peek"], FAIR),
    (&["poll", "peek"], FAIR),
    (&["addFirst", "addLast"], FAIR),
    (&["getFirst", "getLast"], FAIR),
    (&["removeFirst", "removeLast"], FAIR),
    (&["sin", "cos"], FAIR),
    (&["log", "log10"], FAIR),
    (&["MIN_VALUE", "MAX_VALUE"], COMMON),
];

impl Proposer<'_> {
    pub(super) fn names(&mut self, node: Node<'_>) -> Option<()> {
        match node.kind() {
            "identifier" => self.variable(node)?,
            "field_access" => self.field(node)?,
            "method_invocation" => self.method(node)?,
            "argument_list" => {
                let arguments: Vec<Node<'_>> = node.parts().collect();
                arguments
                    .windows(2)
                    .for_each(|pair| self.swap(node.parent().unwrap_or(node), pair[0], pair[1]));
            }
            "array_access" => {
                let outer = node.field("array").filter(|array| array.kind() == "array_access")?;
                self.swap(node, outer.field("index")?, node.field("index")?);
            }
            "array_creation_expression" => {
                let mut sizes = node.parts().filter(|part| part.kind() == "dimensions_expr");
                self.swap(node, sizes.next()?.parts().next()?, sizes.next()?.parts().next()?);
            }
            _ => {}
        }
        Some(())
    }

    fn swap(&mut self, whole: Node<'_>, first: Node<'_>, second: Node<'_>) {
        if self.types.of(first).is_some_and(|kind| kind != "String" && self.types.is(second, &kind)) {
            let between = &self.file.text[first.span().end..second.span().start];
            let now = format!("{}{between}{}", second.text(), first.text());
            self.within(whole, first.span().start..second.span().end, now, FAIR);
        }
    }

    fn variable(&mut self, node: Node<'_>) -> Option<()> {
        let (own, parent) = (self.types.variable(node)?, node.parent()?);
        let is_set = parent.kind() == "update_expression"
            || (parent.kind() == "assignment_expression" && node.role() == Some("left"));
        let mut found: Vec<(String, f64)> = Vec::new();
        let is_hidden = |member: &ClassField| {
            member.name == own.name
                && member.kind == own.kind
                && member.owner == class_of(node)
                && !member.is_final
        };
        if is_set && !own.is_field && self.types.members.iter().any(is_hidden) {
            found.push((
                format!("this.{}", own.name),
                if pitfalls::assigns_itself(parent) { SURE } else { COMMON },
            ));
        }
        let method = node
            .ancestors()
            .find(|holder| holder.kind().ends_with("_declaration") && holder.field("body").is_some());
        // What a lambda uses may never be set again.
        let captures = method.is_some_and(|method| method.text().contains("->"))
            && (is_set || node.ancestors().any(|holder| holder.kind() == "lambda_expression"));
        let fits = |other: &&Variable<'_>| {
            other.kind == own.kind
                && other.name != own.name
                && other.kind != "var"
                && (!captures || other.is_field)
                && if is_set {
                    own.starts_set && other.starts_set && !other.is_final && !own.is_final
                } else {
                    has_value(other, node)
                }
        };
        let counting = Counting::around(node);
        let statement = node.ancestors().find(|holder| {
            holder.kind().ends_with("_statement") || holder.kind().ends_with("_declaration")
        })?;
        for (place, other) in self.types.visible(node).into_iter().filter(fits).take(MOST_OTHERS).enumerate()
        {
            let mut weight = match &counting {
                // No loop is bounded by its own counter.
                Some(head) if head.counter == own.name && head.is_twice_in_test() => {
                    if head.bound.span().contains(&node.span().start) { 3.0 * COMMON } else { continue }
                }
                Some(head) if head.counter == own.name && head.is_sound() => continue,
                Some(head) if head.counter == other.name && !head.is_sound() => SURE,
                Some(head) if head.counter == other.name => continue,
                _ if is_counter(own) == is_counter(other) && own.is_field == other.is_field => FAIR,
                _ => RARE,
            };
            if is_unread(other) {
                weight *= 4.0;
            }
            if are_twins(own, other) {
                weight *= 1.5;
            }
            let mentions =
                |name: &str| statement.tokens().take(60).filter(|token| token.text() == name).count();
            if mentions(own.name) > 1 && mentions(other.name) == 0 {
                weight *= 1.3;
            }
            if is_repeated(node) {
                weight *= 4.0;
            }
            found.push((other.name.to_owned(), weight * 0.9_f64.powi(place as i32)));
        }
        if own.kind == "int" && !is_set && counting.as_ref().is_none_or(|head| head.counter != own.name) {
            // An index for the element at it.
            let is_index = is_counter(own) && node.role() != Some("index");
            let arrays = self
                .types
                .visible(node)
                .into_iter()
                .filter(|other| other.kind == "int[]" && has_value(other, node));
            found.extend(
                arrays
                    .take(2)
                    .filter(|_| is_index && !captures)
                    .map(|array| (format!("{}[{}]", array.name, own.name), RARE)),
            );
        }
        found.into_iter().for_each(|(now, weight)| self.replace(node, now, weight));
        Some(())
    }

    fn field(&mut self, node: Node<'_>) -> Option<()> {
        let (object, name) = (node.field("object")?, node.field("field")?);
        if name.text() == "length" && self.types.of(object).is_some_and(|kind| kind.ends_with("[]")) {
            if self.types.of(object)?.ends_with("[][]") {
                self.within(node, object.span(), format!("{}[0]", object.text()), 0.6 * COMMON);
            } else if object.kind() == "array_access" {
                self.within(node, object.span(), object.field("array")?.text(), 0.6 * COMMON);
            }
            return Some(());
        }
        let Some(own) = self.types.member(node) else { return self.confused(node, name) };
        let others =
            self.types.members.iter().filter(|other| other.owner == own.owner && other.kind == own.kind);
        let others: Vec<String> =
            others.filter(|other| other.is_final == own.is_final).map(|other| other.name.clone()).collect();
        let is_link = self.types.is(object, &own.kind);
        if own.is_final && node.role() == Some("left") {
            return None;
        }
        for other in others.into_iter().take(MOST_OTHERS) {
            self.within(node, name.span(), other, FAIR);
        }
        if is_link && object.kind() != "this" {
            if node.role() != Some("left") || object.kind() == "field_access" {
                self.replace(node, object.text(), FAIR);
            }
            self.replace(node, format!("{}.{}", node.text(), name.text()), RARE);
        }
        Some(())
    }

    fn method(&mut self, call: Node<'_>) -> Option<()> {
        let name = call.field("name")?;
        let is_library = call.field("object").is_some_and(|object| {
            let kind = self.types.of(object).unwrap_or_else(|| object.text().to_owned());
            !self.types.methods.iter().any(|method| method.owner.as_deref() == kind.split('<').next())
        });
        if is_library {
            return self.confused(call, name);
        }
        let own = *self.types.methods.iter().find(|method| method.name == name.text())?;
        let others = self.types.methods.iter().filter(|other| {
            (&other.owner, &other.parameters, &other.returns, other.is_static)
                == (&own.owner, &own.parameters, &own.returns, own.is_static)
        });
        for other in others.map(|other| other.name.clone()).take(MOST_OTHERS).collect::<Vec<_>>() {
            let is_called = self.outline.calls.iter().any(|call| call.name == other);
            self.within(call, name.span(), other, if is_called { RARE } else { FAIR });
        }
        Some(())
    }

    fn confused(&mut self, whole: Node<'_>, name: Node<'_>) -> Option<()> {
        let object = whole.field("object")?;
        let holder = self.types.of(object).unwrap_or_else(|| object.text().to_owned());
        let has_arguments = whole.field("arguments").is_some_and(|list| list.parts().next().is_some());
        for (names, weight) in CONFUSED.iter().filter(|(names, _)| names.contains(&name.text())) {
            let fits = match names[0] {
                "min" => holder == "Math",
                "print" => has_arguments,
                "equals" | "startsWith" | "indexOf" => holder == "String",
                "next" => holder == "Scanner",
                "pop" => !holder.contains("Queue"),
                "poll" => !holder.contains("Stack"),
                _ => true,
            };
            let weight = if name.text() == "print" { weight / 2.0 } else { *weight };
            for other in names.iter().filter(|_| fits) {
                self.within(whole, name.span(), *other, weight);
            }
        }
        Some(())
    }
}

/// Whether the variable is sure to have been set by the time the node is reached.
fn has_value(variable: &Variable<'_>, node: Node<'_>) -> bool {
    let is_in_constructor = || node.ancestors().any(|holder| holder.kind() == "constructor_body");
    let sets = |statement: Node<'_>| {
        let assignment = statement.parts().next().filter(|own| own.kind() == "assignment_expression");
        statement.span().end <= node.span().start
            && assignment.and_then(|own| own.field("left")).is_some_and(|left| left.text() == variable.name)
    };
    variable.starts_set
        || (variable.is_field && !is_in_constructor())
        || node.ancestors().filter(|holder| holder.kind() == "block").any(|block| block.parts().any(sets))
}

/// Whether the head of a loop declares it.
fn is_counter(variable: &Variable<'_>) -> bool {
    variable.declared.ancestors().take(3).any(Node::is_loop)
}

/// Whether nothing reads a local variable but the head of its own loop.
fn is_unread(variable: &Variable<'_>) -> bool {
    let mut holders = variable.declared.ancestors();
    let scope = holders.find(|own| own.kind() == "block" || own.field("body").is_some());
    let Some(scope) = scope.filter(|_| !variable.is_field) else { return false };
    let is_read = |token: Node<'_>| {
        token.text() == variable.name
            && token.role() != Some("name")
            && token.parent().is_some_and(|own| {
                own.kind() != "update_expression"
                    && !(own.kind() == "assignment_expression" && token.role() == Some("left"))
            })
    };
    !scope.field("body").unwrap_or(scope).tokens().any(is_read)
}

/// Whether two variables are declared side by side, as `rows` and `columns` are.
fn are_twins(one: &Variable<'_>, other: &Variable<'_>) -> bool {
    one.declared.line().abs_diff(other.declared.line()) <= 2
}

/// Whether a name stands twice among the arguments of a call or the indices of an element: `grid[i][i]`.
fn is_repeated(name: Node<'_>) -> bool {
    let is_list = |holder: &Node<'_>| matches!(holder.kind(), "argument_list" | "array_access");
    let Some(parent) = name.parent().filter(is_list) else { return false };
    let outer = parent.parent().filter(|_| parent.role() == Some("array"));
    let inner = parent.field("array").filter(is_list);
    let siblings = [Some(parent), outer, inner].into_iter().flatten().flat_map(Node::parts);
    siblings.filter(|part| part.text() == name.text()).count() > 1
}
