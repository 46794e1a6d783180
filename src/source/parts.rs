//! The parts of a Java file that an outline lists. Spans are in bytes, and lines count from 1.

use std::ops::Range;

use super::Node;

#[derive(Clone, Debug)]
pub struct Package {
    pub name: String,
    pub span: Range<usize>,
    pub line: u32,
}

#[derive(Clone, Debug)]
pub struct Import {
    /// As written, such as `java.util.*` or `java.lang.Math.abs`.
    pub path: String,
    pub is_static: bool,
    pub span: Range<usize>,
}

/// A class, interface, enum or record.
#[derive(Clone, Debug)]
pub struct Type {
    pub name: String,
    pub is_top_level: bool,
    pub is_generic: bool,
    /// The simple name of the class that it extends.
    pub parent: Option<String>,
    pub span: Range<usize>,
    /// The line of its name.
    pub line: u32,
}

/// A method or a constructor.
#[derive(Clone, Debug)]
pub struct DeclaredMethod {
    pub name: String,
    /// The name of its class: empty in a compact file, and `None` in a class without a name.
    pub owner: Option<String>,
    /// Types by simple name, without type arguments: `int[]`, `ListNode`.
    pub parameters: Vec<String>,
    /// Empty for a constructor.
    pub returns: String,
    pub is_static: bool,
    /// Simple names, without the `@`.
    pub annotations: Vec<String>,
    /// From its first annotation or modifier.
    pub span: Range<usize>,
    pub has_statements: bool,
    /// The line of its name.
    pub line: u32,
}

#[derive(Clone, Debug)]
pub struct Comment {
    /// With its `//` or `/*` and `*/`.
    pub text: String,
    pub span: Range<usize>,
    pub line: u32,
}

/// A call of a method, or a reference to one.
#[derive(Clone, Debug)]
pub struct Call {
    pub name: String,
    /// What stands before the dot, such as `System.out`, unless it is very long.
    pub receiver: Option<String>,
    pub span: Range<usize>,
    pub line: u32,
}

/// No name that matters is longer, and copying longer ones would make long chains quadratic.
const LONGEST_RECEIVER: usize = 200;

impl Package {
    pub(super) fn of(node: Node<'_>) -> Option<Self> {
        let name = node.parts().find(|part| part.kind().ends_with("identifier"))?;
        Some(Self { name: name.squeezed(), span: node.span(), line: node.line() })
    }
}

impl Import {
    pub(super) fn of(node: Node<'_>) -> Self {
        Self {
            path: node.parts().map(Node::squeezed).collect::<Vec<_>>().join("."),
            is_static: node.children().any(|child| child.kind() == "static"),
            span: node.span(),
        }
    }

    /// The package of a wildcard import of types.
    pub fn whole_package(&self) -> Option<&str> {
        self.path.strip_suffix(".*").filter(|_| !self.is_static)
    }

    /// The qualifier and the name of the one type that it imports, or imports from.
    pub fn named_type(&self) -> Option<(&str, &str)> {
        let path = if self.is_static { self.path.rsplit_once('.')?.0 } else { &self.path };
        path.rsplit_once('.').filter(|(_, name)| *name != "*")
    }
}

impl Type {
    pub(super) fn of(node: Node<'_>) -> Option<Self> {
        let name = node.field("name")?;
        Some(Self {
            name: name.text().to_owned(),
            is_top_level: node.parent().is_some_and(|parent| matches!(parent.kind(), "program" | "ERROR")),
            is_generic: node.field("type_parameters").is_some(),
            parent: node.field("superclass").and_then(|parent| parent.parts().next()).map(simple_type),
            span: node.span(),
            line: name.line(),
        })
    }
}

/// Whether a class or file of this name exists to try out another.
pub fn is_test_name(name: &str) -> bool {
    let lower = name.to_lowercase();
    ["Test", "Driver", "Demo"].iter().any(|word| {
        let lower_word = word.to_lowercase();
        name.contains(word) || lower.starts_with(&lower_word) || lower.contains(&format!("_{lower_word}"))
    })
}

impl DeclaredMethod {
    pub(super) fn of(node: Node<'_>) -> Option<Self> {
        let name = node.field("name")?;
        let modifiers = node.parts().filter(|part| part.kind() == "modifiers").flat_map(Node::parts);
        let parameters = node.field("parameters")?.parts().filter_map(declared_type);
        Some(Self {
            name: name.text().to_owned(),
            owner: owner(node),
            parameters: parameters.collect(),
            returns: declared_type(node).unwrap_or_default(),
            is_static: node.has_modifier("static"),
            annotations: modifiers.filter_map(|modifier| modifier.field("name")).map(simple_type).collect(),
            span: node.span(),
            has_statements: node.field("body").is_some_and(|body| body.parts().next().is_some()),
            line: name.line(),
        })
    }

    /// Whether Java 25 would start a program here.
    pub fn is_main(&self) -> bool {
        self.name == "main" && (self.parameters.is_empty() || self.parameters == ["String[]"])
    }

    /// Whether JUnit would call it.
    pub fn is_junit(&self) -> bool {
        let marks =
            |name: &String| name.ends_with("Test") || name.starts_with("Before") || name.starts_with("After");
        self.annotations.iter().any(marks)
    }
}

fn owner(method: Node<'_>) -> Option<String> {
    let holder = method.ancestors().find(|node| !node.kind().contains("_body") && node.kind() != "ERROR");
    match holder {
        Some(holder) if is_type_declaration(holder) => Some(holder.field("name")?.text().to_owned()),
        Some(holder) if holder.kind() != "program" => None,
        _ => Some(String::new()),
    }
}

pub(super) fn is_type_declaration(node: Node<'_>) -> bool {
    let kind = node.kind().strip_suffix("_declaration");
    matches!(kind, Some("class" | "interface" | "enum" | "record" | "annotation_type"))
}

/// The type of a parameter or of a method's result, wherever its brackets stand.
fn declared_type(node: Node<'_>) -> Option<String> {
    let mut name = simple_type(node.field("type")?);
    if let Some(dimensions) = node.field("dimensions") {
        name += &dimensions.squeezed();
    }
    if node.kind() == "spread_parameter" {
        name += "[]";
    }
    Some(name)
}

/// A type's name without its package or type arguments.
pub fn simple_type(node: Node<'_>) -> String {
    let mut name = String::new();
    let mut depth = 0;
    for token in node.tokens() {
        match token.text() {
            "<" => depth += 1,
            ">" => depth -= 1,
            _ if depth > 0 => {}
            "." => name.clear(),
            text => name += text,
        }
    }
    name
}

impl Call {
    pub(super) fn of(node: Node<'_>) -> Option<Self> {
        let (receiver, name) = match node.kind() {
            "method_reference" => (node.parts().next(), node.children().last()?),
            _ => (node.field("object"), node.field("name")?),
        };
        let is_short = |receiver: &Node<'_>| receiver.span().len() <= LONGEST_RECEIVER;
        Some(Self {
            name: name.text().to_owned(),
            receiver: receiver.filter(is_short).map(Node::squeezed),
            span: node.span(),
            line: name.line(),
        })
    }
}
