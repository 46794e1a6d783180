//! A Java file's outline. Syntax errors leave out only the parts that they spoil.

use std::cell::RefCell;
use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use super::parts::is_type_declaration;
use super::syntax::Syntax;
use super::{Call, Comment, DeclaredMethod, Import, Node, Package, Type};

/// Finding, ruling on and compiling a set's programs asks for each outline many times.
/// An outline takes some thirty times its text, so only this much text is remembered, or two files.
const REMEMBERED_BYTES: usize = 192 * 1024;

thread_local! {
    static RECENT: RefCell<VecDeque<(String, Rc<Outline>)>> = RefCell::default();
}

/// Each list is in document order.
#[derive(Debug)]
pub struct Outline {
    pub package: Option<Package>,
    pub imports: Vec<Import>,
    /// Nested and local types too.
    pub types: Vec<Type>,
    pub methods: Vec<DeclaredMethod>,
    pub constructors: Vec<DeclaredMethod>,
    pub comments: Vec<Comment>,
    pub calls: Vec<Call>,
    /// Every name in the code, outside the package line and the imports.
    pub identifiers: BTreeSet<String>,
    /// The names that stand where a type can, and that the file does not declare.
    pub foreign_types: BTreeSet<String>,
    /// The names that are given type arguments.
    pub generic_uses: BTreeSet<String>,
    syntax: Syntax,
}

impl Outline {
    pub fn of(text: &str) -> Rc<Self> {
        RECENT.with_borrow_mut(|recent| {
            if let Some((_, outline)) = recent.iter().find(|(known, _)| known == text) {
                return Rc::clone(outline);
            }
            let outline = Rc::new(Self::read(text));
            recent.push_front((text.to_owned(), Rc::clone(&outline)));
            let mut bytes = 0;
            let kept = recent.iter().take_while(|(known, _)| {
                bytes += known.len() + 1;
                bytes <= REMEMBERED_BYTES
            });
            recent.truncate(kept.count().max(2));
            outline
        })
    }

    fn read(text: &str) -> Self {
        let syntax = Syntax::parse(text);
        let of_kind = |kind: &'static str| syntax.nodes().filter(move |node| node.kind() == kind);
        let is_call = |node: &Node<'_>| matches!(node.kind(), "method_invocation" | "method_reference");
        let comment =
            |node: Node<'_>| Comment { text: node.text().to_owned(), span: node.span(), line: node.line() };
        let names = || syntax.nodes().filter(|node| is_name_in_code(*node));
        let declared: BTreeSet<&str> = names().filter(|name| is_declared(*name)).map(Node::text).collect();
        let declared_types: BTreeSet<&str> =
            names().filter(|name| declares_type(*name)).map(Node::text).collect();
        let is_foreign = |name: &Node<'_>| match name.kind() {
            "type_identifier" => !declared_types.contains(name.text()) && !is_library_member(*name),
            _ => may_qualify(*name) && !declared.contains(name.text()),
        };
        let owned = |node: Node<'_>| node.text().to_owned();
        let package = of_kind("package_declaration").find_map(Package::of);
        Self {
            package,
            imports: of_kind("import_declaration").map(Import::of).collect(),
            types: syntax.nodes().filter(|node| is_type_declaration(*node)).filter_map(Type::of).collect(),
            methods: of_kind("method_declaration").filter_map(DeclaredMethod::of).collect(),
            constructors: of_kind("constructor_declaration").filter_map(DeclaredMethod::of).collect(),
            comments: syntax.nodes().filter(|node| node.is_comment()).map(comment).collect(),
            calls: syntax.nodes().filter(is_call).filter_map(Call::of).collect(),
            identifiers: names().map(owned).collect(),
            foreign_types: names().filter(is_foreign).map(owned).collect(),
            generic_uses: of_kind("generic_type").filter_map(|node| node.parts().next()).map(owned).collect(),
            syntax,
        }
    }

    /// Every node of the syntax tree, in document order.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.syntax.nodes()
    }

    pub fn has_errors(&self) -> bool {
        self.syntax.has_errors()
    }

    /// The package's name, which is empty for the default package.
    pub fn package_name(&self) -> &str {
        self.package.as_ref().map_or("", |package| &package.name)
    }

    pub fn top_level_types(&self) -> impl Iterator<Item = &Type> {
        self.types.iter().filter(|declared| declared.is_top_level)
    }

    /// Whether it has a top-level type of this name.
    pub fn declares(&self, name: &str) -> bool {
        self.top_level_types().any(|declared| declared.name == name)
    }

    pub fn methods_of<'a>(&'a self, class: &'a str) -> impl Iterator<Item = &'a DeclaredMethod> {
        self.methods.iter().filter(move |method| method.owner.as_deref() == Some(class))
    }

    pub fn mains(&self) -> impl Iterator<Item = &DeclaredMethod> {
        self.methods.iter().filter(|method| method.is_main() && method.owner.is_some())
    }

    /// Whether it has a `main` that does something.
    pub fn has_main(&self) -> bool {
        self.mains().any(|main| main.has_statements)
    }

    /// Whether it is a compact file of Java 25, whose `main` stands outside any class.
    pub fn is_compact(&self) -> bool {
        self.methods_of("").any(DeclaredMethod::is_main)
    }
}

fn is_name_in_code(node: Node<'_>) -> bool {
    let in_heading = |parent: Node<'_>| {
        matches!(parent.kind(), "scoped_identifier" | "import_declaration" | "package_declaration")
    };
    matches!(node.kind(), "identifier" | "type_identifier") && !node.parent().is_some_and(in_heading)
}

fn is_declared(name: Node<'_>) -> bool {
    let declares = |parent: Node<'_>| {
        !matches!(
            parent.kind(),
            "method_invocation" | "method_declaration" | "annotation" | "marker_annotation"
        )
    };
    name.role() == Some("name") && name.parent().is_some_and(declares)
}

fn declares_type(name: Node<'_>) -> bool {
    name.parent().is_some_and(|parent| is_type_declaration(parent) || parent.kind() == "type_parameter")
}

/// Whether it is the `List` of `java.util.List` or the `Entry` of `Map.Entry`.
fn is_library_member(name: Node<'_>) -> bool {
    let scope = name.parent().filter(|parent| parent.kind() == "scoped_type_identifier");
    scope.is_some_and(|scope| {
        let qualifier = scope.text();
        scope.span().start < name.span().start
            && (qualifier.starts_with("java") || qualifier.starts_with(char::is_uppercase))
    })
}

/// Whether a plain name could be a class: before a dot, as an annotation, or in broken code.
fn may_qualify(name: Node<'_>) -> bool {
    let Some(parent) = name.parent() else { return false };
    match parent.kind() {
        "ERROR" | "annotation" | "marker_annotation" => true,
        "method_reference" => parent.span().start == name.span().start,
        "field_access" if name.role() == Some("field") => {
            parent.role() == Some("object")
                && name.text().starts_with(char::is_uppercase)
                && parent.text().starts_with(char::is_lowercase)
                && !parent.text().starts_with("java")
        }
        _ => name.role() == Some("object"),
    }
}
