//! A file as a flat list of steps, in which every kind of loop is one kind, and so is every kind of choice.

use super::term::{DEEPEST, Term};
use super::words::{OwnNames, WordKind, is_function};
use crate::source::Node;

/// A simple statement, or the test of a loop or a choice.
pub struct NormalStep<'a> {
    pub term: Term<'a>,
    pub line: u32,
    /// The step of the loop or choice that it lies in.
    pub within: Option<usize>,
    /// The function that it lies in, from 1, or 0 for none.
    pub function: usize,
}

pub fn steps<'a>(root: Node<'a>, own_names: &OwnNames<'a>) -> Vec<NormalStep<'a>> {
    let mut walk = Walk { own_names, steps: Vec::new(), functions: 0 };
    walk.visit(root, Nesting::default());
    walk.steps
}

#[derive(Clone, Copy, Default)]
struct Nesting {
    within: Option<usize>,
    function: usize,
    depth: usize,
}

struct Walk<'a, 'd> {
    own_names: &'d OwnNames<'a>,
    steps: Vec<NormalStep<'a>>,
    functions: usize,
}

impl<'a> Walk<'a, '_> {
    fn visit(&mut self, node: Node<'a>, at: Nesting) {
        let at = Nesting { depth: at.depth + 1, ..at };
        if at.depth > DEEPEST || self.own_names.word(node) == Some(WordKind::Comment) {
            return;
        }
        match node.kind() {
            _ if is_function(node) => {
                self.functions += 1;
                self.visit_roles(node, &["body"], Nesting { function: self.functions, ..at });
            }
            "for_statement"
            | "enhanced_for_statement"
            | "for_range_loop"
            | "while_statement"
            | "do_statement" => {
                self.visit_loop(node, at);
            }
            "if_statement" | "elif_clause" | "switch_expression" | "switch_statement" => {
                let inside = self.open("choice", self.field(node, &["condition"]), node, at);
                self.visit_roles(node, &["consequence", "alternative", "body"], inside);
            }
            "variable_declarator" | "init_declarator" => {
                let names = node.subtree().find(|name| self.own_names.word(*name) == Some(WordKind::Name));
                if let (Some(name), Some(new)) = (names, self.field(node, &["value"])) {
                    self.push(Term::assignment(Term::Variable(name.text()), new), node, at);
                }
            }
            // Moving code into a method turns its last assignment into a return.
            "return_statement" => {
                let result = node.parts().next().map_or(Term::Fixed("nothing"), |result| self.term(result));
                self.push(Term::assignment(Term::Variable(""), result), node, at);
            }
            "break_statement" | "continue_statement" => self.push(Term::Fixed(node.kind()), node, at),
            "import_declaration" | "package_declaration" | "modifiers" => {}
            kind if kind.ends_with("_expression")
                || matches!(kind, "method_invocation" | "call" | "assignment" | "augmented_assignment") =>
            {
                self.push(self.term(node), node, at);
            }
            _ => node.parts().for_each(|part| self.visit(part, at)),
        }
    }

    fn visit_loop(&mut self, node: Node<'a>, at: Nesting) {
        self.visit_roles(node, &["init", "initializer"], at);
        let each = self.field(node, &["left", "name", "declarator"]);
        let range = node
            .field("right")
            .filter(|call| call.field("function").is_some_and(|name| name.text() == "range"));
        let bounds = range.and_then(|call| call.field("arguments")).into_iter().flat_map(Node::parts);
        let mut bounds: Vec<Term<'a>> = bounds.map(|bound| self.term(bound)).collect();
        if bounds.len() == 1 {
            bounds.insert(0, Term::Number(0.0));
        }
        let mut bounds = bounds.into_iter();
        let (mut test, mut advance) = (self.field(node, &["condition"]), None);
        if let (Some(counter), Some(start), Some(end)) = (&each, bounds.next(), bounds.next()) {
            self.push(Term::assignment(counter.clone(), start), node, at);
            test = Some(Term::binary("<", counter.clone(), end));
            advance = Some(Term::update(counter.clone(), "+", bounds.next().unwrap_or(Term::Number(1.0))));
        } else if let (Some(element), Some(all)) = (each, self.field(node, &["right", "value"])) {
            test = Some(Term::assignment(element, Term::Operation("each", vec![all])));
        }
        let inside = self.open("loop", test, node, at);
        self.visit_roles(node, &["body"], inside);
        self.visit_roles(node, &["update"], inside);
        advance.into_iter().for_each(|advance| self.push(advance, node, inside));
    }

    fn visit_roles(&mut self, node: Node<'a>, roles: &[&str], at: Nesting) {
        for part in node.parts().filter(|part| part.role().is_some_and(|role| roles.contains(&role))) {
            self.visit(part, at);
        }
    }

    /// Adds a loop's or a choice's test, and gives the position within it.
    fn open(&mut self, kind: &'static str, test: Option<Term<'a>>, node: Node<'a>, at: Nesting) -> Nesting {
        self.push(Term::Operation(kind, Vec::from_iter(test)), node, at);
        Nesting { within: Some(self.steps.len() - 1), ..at }
    }

    fn push(&mut self, term: Term<'a>, node: Node<'a>, at: Nesting) {
        self.steps.push(NormalStep { term, line: node.line(), within: at.within, function: at.function });
    }

    fn field(&self, node: Node<'a>, roles: &[&str]) -> Option<Term<'a>> {
        roles.iter().find_map(|role| node.field(role)).map(|part| self.term(part))
    }

    fn term(&self, node: Node<'a>) -> Term<'a> {
        Term::of(node, self.own_names, 0)
    }
}
