//! What a rule can require or forbid, and where a program uses it.

use super::call_graph::CallGraph;
use crate::rules::code::File;
use crate::source::{Import, Node, simple_type};

/// Each construct's name, and the kinds of node that are one.
const CONSTRUCTS: [(&str, &[&str]); 22] = [
    ("recursion", &[]),
    ("loop", &["for_statement", "enhanced_for_statement", "while_statement", "do_statement"]),
    ("for", &["for_statement", "enhanced_for_statement"]),
    ("for-each", &["enhanced_for_statement"]),
    ("while", &["while_statement", "do_statement"]),
    ("do-while", &["do_statement"]),
    ("if", &["if_statement"]),
    ("switch", &["switch_expression", "switch_statement"]),
    ("ternary", &["ternary_expression"]),
    ("break", &["break_statement"]),
    ("continue", &["continue_statement"]),
    ("array", &["array_creation_expression", "array_initializer"]),
    ("lambda", &["lambda_expression", "method_reference"]),
    ("stream", &[]),
    ("try", &["try_statement", "try_with_resources_statement"]),
    ("throw", &["throw_statement"]),
    ("instanceof", &["instanceof_expression"]),
    ("cast", &["cast_expression"]),
    ("extends", &["superclass"]),
    ("implements", &["super_interfaces"]),
    ("var", &[]),
    ("static-variable", &[]),
];

pub fn constructs<'a>() -> impl Iterator<Item = &'a str> {
    CONSTRUCTS.iter().map(|(name, _)| *name)
}

pub enum LanguageFeature<'a> {
    Construct(&'a str, &'static [&'static str]),
    /// `java.util.*`
    Package(&'a str),
    /// `ArrayList` or `java.util.ArrayList`
    Class(&'a str),
    /// `Arrays.sort`, `Math.PI`, or `sort()` of any class.
    Member(Option<&'a str>, &'a str),
}

/// How plainly a node uses something.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sureness {
    Perhaps,
    Surely,
}

impl<'a> LanguageFeature<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        if let Some((_, kinds)) = CONSTRUCTS.iter().find(|(name, _)| *name == text) {
            return Some(Self::Construct(text, kinds));
        }
        let name = text.trim_end_matches("()").trim_end_matches(".*");
        let is_word =
            |word: &&str| !word.is_empty() && word.chars().all(|own| own.is_alphanumeric() || own == '_');
        let words: Vec<&str> = name.split('.').collect();
        let class = words.iter().position(|word| word.starts_with(char::is_uppercase));
        match (class, &words[..]) {
            _ if !words.iter().all(is_word) => None,
            (Some(class), _) if class + 1 == words.len() => Some(Self::Class(words[class])),
            (Some(_), [.., class, member]) => Some(Self::Member(Some(class), member)),
            (None, [method]) if text.ends_with("()") => Some(Self::Member(None, method)),
            _ => text.contains('.').then_some(Self::Package(name)),
        }
    }

    /// `counts_own` says whether the student's own class or method of the name will do.
    pub fn used_at(
        &self,
        node: Node<'_>,
        file: &File<'_>,
        graph: &CallGraph<'_>,
        counts_own: bool,
    ) -> Option<Sureness> {
        let is_name = node.kind().ends_with("identifier");
        let is_heading = |own: Node<'_>| matches!(own.kind(), "import_declaration" | "package_declaration");
        let imports = || file.outline.imports.iter();
        let is_used = match *self {
            Self::Construct("recursion", _) => {
                let method = graph.holder(file, node).filter(|_| node.role() == Some("parameters"))?;
                let perhaps = graph.is_recursive(method, false).then_some(Sureness::Perhaps)?;
                return Some(if graph.is_recursive(method, true) { Sureness::Surely } else { perhaps });
            }
            Self::Construct(name, kinds) => is_construct(name, kinds, node),
            Self::Package(package) => {
                let is_within =
                    |path: &str| path.strip_prefix(package).is_some_and(|rest| rest.starts_with('.'));
                let brings = |path: &str| path.rsplit('.').next() == Some(node.text());
                if node.kind() == "import_declaration" {
                    let import = imports().find(|import| import.span == node.span())?;
                    is_within(&import.path) && import.path.ends_with('*')
                } else if matches!(node.kind(), "scoped_type_identifier" | "field_access") {
                    is_within(node.text())
                } else {
                    is_name
                        && imports().any(|own| is_within(&own.path) && brings(&own.path))
                        && !node.ancestors().any(is_heading)
                }
            }
            Self::Class(class) if is_name && node.text() == class => {
                let is_qualified = node.parent().is_some_and(|parent| parent.text().starts_with("java."));
                let is_imported_from = |own: &Import| own.is_static && own.span.contains(&node.span().start);
                (counts_own || is_qualified || !graph.is_own(class))
                    && (!node.ancestors().any(is_heading) || imports().any(is_imported_from))
            }
            Self::Member(class, member) if is_name && node.text() == member => {
                return member_use(class, node, file, graph, counts_own);
            }
            _ => false,
        };
        is_used.then_some(Sureness::Surely)
    }
}

fn is_construct(name: &str, kinds: &[&str], node: Node<'_>) -> bool {
    match (name, node.kind()) {
        ("var", "type_identifier") => node.text() == "var",
        ("stream", "identifier" | "type_identifier") => {
            let is_called = node.parent().is_some_and(|parent| parent.kind() == "method_invocation")
                && node.role() == Some("name");
            let is_imported = node.parent().is_some_and(|parent| parent.kind() == "scoped_identifier");
            let classes = ["Stream", "IntStream", "LongStream", "DoubleStream"];
            (is_called && ["stream", "parallelStream", "chars"].contains(&node.text()))
                || (!is_imported && classes.contains(&node.text()))
        }
        ("static-variable", "field_declaration") => {
            node.has_modifier("static") && !node.has_modifier("final")
        }
        // A `break` that ends a case of a switch is not what a course means.
        ("break", "break_statement") => {
            let is_left = |own: &Node<'_>| own.kind() == "switch_block" || own.is_loop();
            node.parts().next().is_some()
                || node.ancestors().find(is_left).is_none_or(|own| own.kind() != "switch_block")
        }
        (_, kind) => kinds.contains(&kind),
    }
}

/// `name` is the name in a call, a method reference or a field access.
fn member_use(
    class: Option<&str>,
    name: Node<'_>,
    file: &File<'_>,
    graph: &CallGraph<'_>,
    counts_own: bool,
) -> Option<Sureness> {
    let parent = name.parent()?;
    let receiver = match (parent.kind(), name.role()) {
        ("method_invocation", Some("name")) | ("field_access", Some("field")) => parent.field("object"),
        ("method_reference", _) => parent.parts().next(),
        _ => return None,
    };
    let types = receiver.map(|own| graph.types_of(own)).unwrap_or_default();
    let is_declared = graph.methods.iter().any(|(_, method)| method.name == name.text());
    let is_own = is_declared && types.iter().all(|own| graph.is_own(own));
    let Some(class) = class else {
        return (parent.kind() != "field_access" && (counts_own || !is_own)).then_some(Sureness::Surely);
    };
    let is_used = match receiver {
        None if is_own => counts_own && graph.is_own(class),
        None => file
            .outline
            .imports
            .iter()
            .any(|own| own.is_static && own.named_type().is_some_and(|(_, from)| from == class)),
        Some(receiver) if simple_type(receiver) == class => counts_own || !graph.is_own(class),
        Some(_) if types.is_empty() => return Some(Sureness::Perhaps),
        // `List.sort` is also `ArrayList.sort`.
        Some(_) => types.iter().any(|own| own == class || (own.ends_with(class) && !graph.is_own(own))),
    };
    is_used.then_some(Sureness::Surely)
}
