//! Which of a student's methods call which, as far as the syntax tree tells.

use std::collections::BTreeSet;

use crate::rules::code::{Code, File};
use crate::source::{DeclaredMethod, Node, simple_type};

pub struct CallGraph<'a> {
    code: &'a Code<'a>,
    /// Constructors too.
    pub methods: Vec<(&'a File<'a>, &'a DeclaredMethod)>,
    calls: Vec<CallEdge>,
}

struct CallEdge {
    /// `None` for a field's value or an initializer.
    from: Option<usize>,
    to: usize,
    /// Whether no other method could be meant.
    is_sure: bool,
}

impl<'a> CallGraph<'a> {
    pub fn of(code: &'a Code<'a>) -> Self {
        let of_file = |file: &'a File<'a>| {
            file.outline.methods.iter().chain(&file.outline.constructors).map(move |own| (file, own))
        };
        let mut graph =
            Self { code, methods: code.files.iter().flat_map(of_file).collect(), calls: Vec::new() };
        for file in &code.files {
            for node in file.outline.nodes() {
                let (callees, is_sure) = graph.callees(file, node);
                for to in callees {
                    graph.calls.push(CallEdge { from: graph.holder(file, node), to, is_sure });
                }
            }
        }
        graph
    }

    /// The method in which a node lies. The methods of an anonymous class count as part of it.
    pub fn holder(&self, file: &File<'_>, node: Node<'_>) -> Option<usize> {
        let holds = |(home, method): &(&File<'_>, &DeclaredMethod)| {
            home.source.path == file.source.path
                && method.owner.is_some()
                && method.span.contains(&node.span().start)
        };
        (0..self.methods.len())
            .filter(|at| holds(&self.methods[*at]))
            .min_by_key(|at| self.methods[*at].1.span.len())
    }

    /// The methods that a node may call, and whether it surely calls that one.
    fn callees(&self, file: &File<'_>, node: Node<'_>) -> (Vec<usize>, bool) {
        let (name, receiver) = match node.kind() {
            "method_invocation" => {
                (node.field("name").map(|name| name.text().to_owned()), node.field("object"))
            }
            "method_reference" => {
                (node.children().last().map(|name| name.text().to_owned()), node.parts().next())
            }
            "object_creation_expression" => (node.field("type").map(simple_type), None),
            _ => return (Vec::new(), false),
        };
        let arity = node.field("arguments").map(|arguments| arguments.parts().count());
        let fits = |method: &DeclaredMethod| {
            let takes_more = method.parameters.last().is_some_and(|last| last.ends_with("[]"))
                && self
                    .methods
                    .iter()
                    .all(|(_, other)| other.name != method.name || Some(other.parameters.len()) != arity);
            Some(&method.name) == name.as_ref()
                && (arity.is_none_or(|own| own == method.parameters.len()) || takes_more)
        };
        let mut found: Vec<usize> = (0..self.methods.len()).filter(|at| fits(self.methods[*at].1)).collect();
        if found.is_empty() {
            return (found, false);
        }
        let owner = |at: &usize| self.methods[*at].1.owner.clone().unwrap_or_default();
        let own_class = self.holder(file, node).map(|at| owner(&at));
        let classes = match receiver {
            Some(receiver) if receiver.kind() == "super" => {
                found.retain(|at| Some(owner(at)) != own_class);
                BTreeSet::new()
            }
            Some(receiver) if receiver.kind() != "this" => self.types_of(receiver),
            _ => own_class.into_iter().collect(),
        };
        let is_known =
            !classes.is_empty() || receiver.is_none_or(|own| matches!(own.kind(), "this" | "super"));
        if !classes.is_empty() && receiver.is_some() && !classes.iter().any(|class| self.is_own(class)) {
            return (Vec::new(), false);
        }
        if found.iter().any(|at| classes.contains(&owner(at)) && self.methods[*at].1.has_statements) {
            found.retain(|at| classes.contains(&owner(at)));
        }
        let is_sure = is_known && found.len() == 1 && classes.len() <= 1;
        (found, is_sure)
    }

    /// Whether the student declares a class of this name. A compact file's has none.
    pub fn is_own(&self, class: &str) -> bool {
        class.is_empty()
            || self.code.files.iter().any(|file| file.outline.types.iter().any(|own| own.name == class))
    }

    /// The types that an expression may have, going by the declarations of its last name. None if unknown.
    pub fn types_of(&self, expression: Node<'_>) -> BTreeSet<String> {
        let name = match expression.kind() {
            "string_literal" => return BTreeSet::from(["String".to_owned()]),
            "object_creation_expression" | "cast_expression" => {
                return expression.field("type").map(simple_type).into_iter().collect();
            }
            "array_access" => {
                let arrays = expression.field("array").map(|array| self.types_of(array)).unwrap_or_default();
                return arrays.iter().map(|own| own.trim_end_matches("[]").to_owned()).collect();
            }
            "identifier" | "type_identifier" => Some(expression),
            "field_access" => expression.field("field"),
            "method_invocation" => expression.field("name"),
            _ => None,
        };
        let Some(name) = name.map(Node::text) else { return BTreeSet::new() };
        let is_call = expression.kind() == "method_invocation";
        let declared_type = |node: Node<'_>| {
            let declaration = node.parent().filter(|_| node.text() == name && node.role() == Some("name"))?;
            let holder =
                if declaration.kind() == "variable_declarator" { declaration.parent()? } else { declaration };
            holder
                .field("type")
                .filter(|_| is_call == (holder.kind() == "method_declaration"))
                .map(simple_type)
        };
        let types: BTreeSet<String> =
            self.code.files.iter().flat_map(|file| file.outline.nodes()).filter_map(declared_type).collect();
        // A type variable, such as `T`, says as little as `var`.
        if types.iter().any(|own| own == "var" || (own.len() == 1 && !self.is_own(own))) {
            return BTreeSet::new();
        }
        let is_class = types.is_empty() && !is_call && name.starts_with(char::is_uppercase);
        if is_class || name == "out" && types.is_empty() { BTreeSet::from([name.to_owned()]) } else { types }
    }

    /// These methods, and all that they may call. `None` stands for the code outside any method.
    pub fn reach(
        &self,
        roots: impl IntoIterator<Item = Option<usize>>,
        only_sure: bool,
    ) -> BTreeSet<Option<usize>> {
        let mut open: Vec<Option<usize>> = roots.into_iter().collect();
        let mut reached = BTreeSet::new();
        while let Some(next) = open.pop() {
            if reached.insert(next) {
                open.extend(self.callees_of(next, only_sure));
            }
        }
        reached
    }

    fn callees_of(&self, method: Option<usize>, only_sure: bool) -> impl Iterator<Item = Option<usize>> {
        self.calls
            .iter()
            .filter(move |call| call.from == method && (call.is_sure || !only_sure))
            .map(|call| Some(call.to))
    }

    pub fn is_recursive(&self, method: usize, only_sure: bool) -> bool {
        self.reach(self.callees_of(Some(method), only_sure), only_sure).contains(&Some(method))
    }
}
