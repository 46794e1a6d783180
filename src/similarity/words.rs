//! What each token of a program is, in any of the four languages: the student's own name, a literal, or neither.

use std::collections::HashSet;

use crate::source::Node;

/// How far above a literal its call is looked for.
const DEEPEST_ARGUMENT: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WordKind {
    /// A name that the submission declares, and could as well have called anything else.
    Name,
    Number,
    Text,
    Comment,
    /// A keyword, a symbol, or a name from a library.
    Fixed,
}

/// The names that one submission declares.
#[derive(Default)]
pub struct OwnNames<'a> {
    all: HashSet<&'a str>,
    /// Those that may follow a dot. A local `length` does not make `array.length` the student's.
    members: HashSet<&'a str>,
}

impl<'a> OwnNames<'a> {
    pub fn among(nodes: impl Iterator<Item = Node<'a>>) -> Self {
        let mut declared = Self::default();
        for name in nodes.filter(|node| is_identifier(*node) && is_declaration(*node)) {
            declared.all.insert(name.text());
            let mut holders = name.ancestors().take(2).map(Node::kind);
            let is_method = name.role() != Some("parameters") && name.parent().is_some_and(is_function);
            if is_method || is_member(name) || holders.any(|kind| kind == "field_declaration") {
                declared.members.insert(name.text());
            }
        }
        declared
    }

    /// `None` for a node that is made of several words.
    pub fn word(&self, node: Node<'_>) -> Option<WordKind> {
        let known = if is_member(node) { &self.members } else { &self.all };
        match node.kind() {
            "string" if node.parent().is_some_and(|parent| parent.kind() == "expression_statement") => {
                Some(WordKind::Comment)
            }
            "string_literal" | "raw_string_literal" | "character_literal" | "char_literal" => {
                Some(WordKind::Text)
            }
            "string" if node.parts().next().is_some() => Some(WordKind::Text),
            _ if node.is_comment() => Some(WordKind::Comment),
            _ if node.children().next().is_some() => None,
            _ if is_identifier(node) && known.contains(node.text()) => Some(WordKind::Name),
            _ if node
                .text()
                .trim_start_matches(['.', '-'])
                .starts_with(|first: char| first.is_ascii_digit()) =>
            {
                Some(WordKind::Number)
            }
            _ => Some(WordKind::Fixed),
        }
    }

    /// The name of the call that the node is an argument of, unless the student declared it.
    pub fn library_call_around<'n>(&self, node: Node<'n>) -> Option<&'n str> {
        let call = node
            .ancestors()
            .take(DEEPEST_ARGUMENT)
            .find(|holder| holder.kind() == "argument_list")?
            .parent()?;
        let callee = call.field("name").or_else(|| call.field("function")?.tokens().last())?;
        (self.word(callee) == Some(WordKind::Fixed)).then(|| callee.text())
    }
}

pub fn is_function(node: Node<'_>) -> bool {
    matches!(node.kind(), "method_declaration" | "constructor_declaration" | "function_definition")
}

/// Whether a fixed word is a name or a type of numbers, and no keyword or symbol.
pub fn is_of_library(word: Node<'_>) -> bool {
    let is_number_type = |kind| matches!(kind, "integral_type" | "floating_point_type" | "primitive_type");
    is_identifier(word)
        || is_number_type(word.kind())
        || word.parent().is_some_and(|parent| is_number_type(parent.kind()) || parent.kind() == "asterisk")
}

/// A number's value, so that `2`, `2.0` and `2f` are alike.
pub fn value(number: &str) -> Option<f64> {
    number.replace(['_', '\''], "").trim_end_matches(['f', 'F', 'd', 'D', 'l', 'L', 'u', 'U']).parse().ok()
}

fn is_identifier(node: Node<'_>) -> bool {
    node.kind().ends_with("identifier") && node.children().next().is_none()
}

fn is_member(name: Node<'_>) -> bool {
    let follows_object = || {
        name.parent().is_some_and(|call| call.kind() == "method_invocation" && call.field("object").is_some())
    };
    name.kind() == "field_identifier"
        || matches!(name.role(), Some("field" | "attribute"))
        || (name.role() == Some("name") && follows_object())
}

fn is_declaration(name: Node<'_>) -> bool {
    let Some(parent) = name.parent() else { return false };
    match (parent.kind(), name.role()) {
        ("method_invocation" | "scoped_identifier" | "qualified_identifier" | "template_type", _) => false,
        ("annotation" | "marker_annotation" | "keyword_argument" | "template_function", _) => false,
        (_, Some("name" | "declarator" | "parameters" | "alias")) => true,
        // Python declares a name by assigning to it.
        ("assignment" | "for_statement" | "for_in_clause", Some("left")) => true,
        ("attribute", Some("attribute")) => {
            parent.role() == Some("left")
                && parent.parent().is_some_and(|holder| holder.kind() == "assignment")
        }
        (kind, role) => {
            let lists = ["parameters", "lambda_parameters", "inferred_parameters", "typed_parameter"];
            let patterns = ["pattern_list", "tuple_pattern", "as_pattern_target", "reference_declarator"];
            role.is_none() && (lists.contains(&kind) || patterns.contains(&kind))
        }
    }
}
