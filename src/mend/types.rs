//! The variables in scope and the types of expressions, as far as a syntax tree shows them.
//!
//! It only keeps edits that could not compile from being tried, so it may answer "unknown".

use std::ops::Range;
use std::rc::Rc;

use crate::source::{DeclaredMethod, Node, Outline};

/// Deeper expressions have no known type.
const DEEPEST: usize = 40;

/// What the library's common methods return, whatever they are called on.
const RETURNS: [(&str, &str); 6] = [
    (
        "int",
        "length size nextInt readInt parseInt indexOf lastIndexOf compareTo compareToIgnoreCase floorMod \
         floorDiv intValue uniformInt getNumericValue ordinal",
    ),
    ("long", "nextLong parseLong round"),
    ("double", "random nextDouble readDouble parseDouble sqrt pow floor ceil log exp hypot uniformDouble"),
    ("char", "charAt"),
    ("boolean", "equals equalsIgnoreCase isEmpty contains containsKey startsWith endsWith nextBoolean"),
    ("String", "toString substring nextLine readLine trim strip format repeat join replace"),
];

pub struct Variable<'a> {
    pub name: &'a str,
    pub kind: String,
    /// Its name, where it is declared.
    pub declared: Node<'a>,
    scope: Range<usize>,
    pub is_field: bool,
    is_static: bool,
    pub is_final: bool,
    /// Whether it has a value from its declaration on.
    pub starts_set: bool,
}

/// A field of any of the program's classes.
pub struct ClassField {
    pub owner: String,
    pub name: String,
    pub kind: String,
    pub is_final: bool,
}

/// The types of one file of a program.
pub struct Types<'a> {
    pub variables: Vec<Variable<'a>>,
    pub members: Vec<ClassField>,
    pub methods: Vec<&'a DeclaredMethod>,
}

impl<'a> Types<'a> {
    pub fn new(outline: &'a Outline, program: &'a [Rc<Outline>]) -> Self {
        let member = |field: Variable<'_>| ClassField {
            owner: class_of(field.declared).to_owned(),
            name: field.name.to_owned(),
            kind: field.kind,
            is_final: field.is_final,
        };
        let all = program.iter().flat_map(|outline| outline.nodes().filter_map(Variable::of));
        Self {
            variables: outline.nodes().filter_map(Variable::of).collect(),
            members: all.filter(|variable| variable.is_field).map(member).collect(),
            methods: program.iter().flat_map(|outline| &outline.methods).collect(),
        }
    }

    /// The variable that an identifier reads or sets.
    pub fn variable(&self, name: Node<'_>) -> Option<&Variable<'a>> {
        let is_use = name.kind() == "identifier" && !matches!(name.role(), Some("name" | "field" | "key"));
        self.named(name.text(), name.span().start).filter(|_| is_use)
    }

    fn named(&self, name: &str, at: usize) -> Option<&Variable<'a>> {
        let alike = self.variables.iter().filter(|known| known.name == name && known.scope.contains(&at));
        alike.max_by_key(|known| known.scope.start)
    }

    /// The variables that code at this node may name, the nearest first.
    pub fn visible(&self, node: Node<'_>) -> Vec<&Variable<'a>> {
        let at = node.span().start;
        let is_static =
            node.ancestors().find(|holder| is_member(*holder)).is_some_and(|own| own.has_modifier("static"));
        let is_in_method =
            node.ancestors().any(|holder| matches!(holder.kind(), "block" | "constructor_body"));
        let mut found: Vec<&Variable<'a>> = self.variables.iter().rev().collect();
        found.retain(|known| {
            let is_being_declared = known
                .declared
                .parent()
                .is_some_and(|own| own.kind() == "variable_declarator" && own.span().contains(&at));
            let is_ready = is_in_method || known.declared.span().end <= at;
            let is_of_this_class = known.is_static || class_of(known.declared) == class_of(node);
            known.scope.contains(&at)
                && !is_being_declared
                && (!known.is_field || (is_ready && is_of_this_class && (known.is_static || !is_static)))
                && self.named(known.name, at).is_some_and(|own| std::ptr::eq(own, *known))
        });
        found.sort_by_key(|known| known.is_field);
        found
    }

    pub fn member(&self, access: Node<'_>) -> Option<&ClassField> {
        let (name, owner) = (access.field("field")?.text(), self.of(access.field("object")?)?);
        let owner = owner.split('<').next().unwrap_or_default();
        self.members.iter().find(|member| member.name == name && member.owner == owner)
    }

    pub fn of(&self, node: Node<'_>) -> Option<String> {
        self.within(node, DEEPEST)
    }

    pub fn is_number(&self, node: Node<'_>) -> bool {
        self.of(node).is_some_and(|kind| is_numeric(&kind))
    }

    pub fn is(&self, node: Node<'_>, kind: &str) -> bool {
        self.of(node).is_some_and(|own| own == kind)
    }

    /// The type that a value is stored or returned as.
    pub fn wanted(&self, value: Node<'_>) -> Option<String> {
        let parent = value.parent()?;
        match parent.kind() {
            "variable_declarator" => Variable::of(parent.field("name")?).map(|variable| variable.kind),
            "assignment_expression" => self.of(parent.field("left")?),
            "array_initializer" => Some(self.wanted(parent)?.strip_suffix("[]")?.to_owned()),
            "return_statement" => {
                let mut holders = parent.ancestors();
                let method =
                    holders.find(|own| matches!(own.kind(), "method_declaration" | "lambda_expression"));
                Some(method?.field("type")?.squeezed())
            }
            _ => None,
        }
    }

    fn within(&self, node: Node<'_>, depth: usize) -> Option<String> {
        let of = |node: Option<Node<'_>>| self.within(node?, depth.checked_sub(1)?);
        let named = |name: &str| Some(name.to_owned());
        match node.kind() {
            "decimal_integer_literal" if node.text().ends_with(['l', 'L']) => named("long"),
            "decimal_integer_literal" => named("int"),
            "decimal_floating_point_literal" if node.text().ends_with(['f', 'F']) => named("float"),
            "decimal_floating_point_literal" => named("double"),
            "character_literal" => named("char"),
            "string_literal" => named("String"),
            "true" | "false" | "instanceof_expression" => named("boolean"),
            "this" => named(class_of(node)),
            "identifier" => self.variable(node).map(|variable| variable.kind.clone()),
            "parenthesized_expression" | "update_expression" => of(node.parts().next()),
            "unary_expression" => of(node.field("operand")),
            "assignment_expression" => of(node.field("left")),
            "ternary_expression" => of(node.field("consequence")),
            "cast_expression" | "object_creation_expression" => Some(node.field("type")?.squeezed()),
            "array_access" => named(of(node.field("array"))?.strip_suffix("[]")?),
            "field_access" => match (node.field("object")?.text(), node.field("field")?.text()) {
                (_, "length") | ("Integer", _) => named("int"),
                ("Math" | "Double", _) => named("double"),
                _ if depth < DEEPEST / 2 => None,
                _ => self.member(node).map(|member| member.kind.clone()),
            },
            "binary_expression" => match node.field("operator")?.text() {
                "<" | "<=" | ">" | ">=" | "==" | "!=" | "&&" | "||" => named("boolean"),
                _ => promoted(of(node.field("left")), of(node.field("right"))),
            },
            "method_invocation" => {
                let name = node.field("name")?.text();
                let mut arguments = node.field("arguments")?.parts();
                if node.field("object").is_some_and(|object| object.text() == "Math")
                    && matches!(name, "abs" | "min" | "max")
                {
                    let first = of(arguments.next());
                    return arguments
                        .next()
                        .map_or(first.clone(), |second| promoted(first, of(Some(second))));
                }
                if let Some(own) = self.methods.iter().find(|method| method.name == name) {
                    return named(&own.returns);
                }
                if matches!(name, "get" | "pop" | "peek" | "poll") {
                    let holder = of(node.field("object"))?;
                    return named(unboxed(holder.strip_suffix('>')?.rsplit(['<', ',']).next()?));
                }
                named(RETURNS.iter().find(|(_, names)| names.split(' ').any(|own| own == name))?.0)
            }
            _ => None,
        }
    }
}

impl<'a> Variable<'a> {
    fn of(name: Node<'a>) -> Option<Self> {
        let own = name.parent().filter(|_| name.role() == Some("name"))?;
        let (declaration, scope) = match own.kind() {
            "variable_declarator" => (own.parent()?, own.parent()?.parent()?.span()),
            "formal_parameter" => (own, own.parent()?.parent()?.span()),
            "enhanced_for_statement" => (own, own.field("body")?.span()),
            _ => return None,
        };
        let is_field = matches!(declaration.kind(), "field_declaration" | "constant_declaration");
        let dimensions = own.field("dimensions").map(Node::squeezed).unwrap_or_default();
        Some(Self {
            name: name.text(),
            kind: declaration.field("type")?.squeezed() + &dimensions,
            declared: name,
            scope: if is_field { scope } else { name.span().start.max(scope.start)..scope.end },
            is_field,
            is_static: declaration.has_modifier("static"),
            is_final: declaration.has_modifier("final"),
            starts_set: own.kind() != "variable_declarator"
                || own.field("value").is_some()
                || (is_field && !declaration.has_modifier("final")),
        })
    }
}

pub fn is_whole(kind: &str) -> bool {
    matches!(kind, "int" | "long")
}

pub fn is_numeric(kind: &str) -> bool {
    matches!(kind, "int" | "long" | "double" | "float" | "char" | "short" | "byte")
}

pub fn class_of(node: Node<'_>) -> &str {
    let is_class = |holder: &Node<'_>| {
        matches!(holder.kind(), "class_declaration" | "enum_declaration" | "record_declaration")
    };
    node.ancestors().find(is_class).and_then(|class| class.field("name")).map_or("", Node::text)
}

fn is_member(node: Node<'_>) -> bool {
    matches!(node.kind(), "method_declaration" | "constructor_declaration" | "field_declaration")
}

fn unboxed(kind: &str) -> &str {
    match kind {
        "Integer" => "int",
        "Long" => "long",
        "Double" => "double",
        "Character" => "char",
        other => other,
    }
}

fn promoted(left: Option<String>, right: Option<String>) -> Option<String> {
    let sides = [left.as_deref().map(unboxed), right.as_deref().map(unboxed)];
    if sides.contains(&Some("String")) {
        return Some("String".to_owned());
    }
    let widest = ["boolean", "double", "float", "long"].into_iter().find(|kind| sides.contains(&Some(kind)));
    (!sides.contains(&None)).then(|| widest.unwrap_or("int").to_owned())
}
