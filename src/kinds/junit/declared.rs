//! The tests that the source itself shows. A manifest is read without a JVM, so these are the ones that
//! get a check unasked; JUnit has the last word when a grader is made, and when a test is run.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use super::test::Test;
use crate::model::Unit;
use crate::source::{DeclaredMethod, Node, Outline, Type, simple_type};

const MARKS: [&str; 6] =
    ["Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate", "Theory"];
pub const OFF: [&str; 2] = ["Ignore", "Disabled"];
const OLD_BASE: &str = "TestCase";

/// The types of the test files.
pub struct Declared {
    outlines: Vec<Rc<Outline>>,
}

/// A type, with the position of its file.
type PlacedType<'a> = (usize, &'a Type);

impl Declared {
    pub fn of(files: &[Unit]) -> Self {
        Self { outlines: files.iter().map(|file| Outline::of(&file.text)).collect() }
    }

    pub fn tests(&self) -> Vec<Test> {
        let (marks, off) = (self.composed(&MARKS), self.composed(&OFF));
        let mut tests = Vec::new();
        for (file, class) in self.types() {
            let Some(node) = self.node(file, &class.span).filter(|node| is_concrete(*node)) else { continue };
            let is_old_style = self.supertypes((file, class)).1.contains(OLD_BASE);
            let around = std::iter::once(node).chain(node.ancestors());
            let is_off = around.flat_map(annotations).any(|(name, _)| off.contains(&name));
            let mut seen = BTreeSet::new();
            for (home, method) in self.methods((file, class)) {
                let has = |names: &BTreeSet<String>| method.annotations.iter().any(|own| names.contains(own));
                let is_named = method.name.starts_with("test") && method.parameters.is_empty();
                let is_test = has(&marks) || (is_old_style && is_named && method.returns == "void");
                if is_test && seen.insert(&method.name) {
                    let test = Test::new(self.binary_name((file, class)), &method.name, file);
                    tests.push(Test {
                        is_disabled: is_off || has(&off),
                        ..self.described(test, home, method)
                    });
                }
            }
        }
        tests
    }

    /// The test `Class.method`, if the class is here and has such a method or may inherit it from a jar.
    pub fn named(&self, name: &str) -> Option<Test> {
        let (path, method) = name.rsplit_once('.')?;
        let (top, nested) = path.split_once('.').unwrap_or((path, ""));
        let mut class = self.types().find(|(_, class)| class.is_top_level && class.name == top)?;
        let test = Test::new(path.replace('.', "$"), method, class.0);
        for name in nested.split('.').filter(|name| !name.is_empty()) {
            let holders = self.supertypes(class).0;
            class = self.types().find(|(file, inner)| {
                let holds =
                    |(home, outer): &PlacedType<'_>| home == file && outer.span.contains(&inner.span.start);
                inner.name == name && holders.iter().any(holds)
            })?;
        }
        match self.methods(class).into_iter().find(|(_, own)| own.name == method) {
            Some((home, method)) => Some(self.described(test, home, method)),
            None => self.supertypes(class).1.iter().any(|name| name != OLD_BASE).then_some(test),
        }
    }

    fn types(&self) -> impl Iterator<Item = PlacedType<'_>> {
        let outlines = self.outlines.iter().enumerate();
        outlines.flat_map(|(file, outline)| outline.types.iter().map(move |class| (file, class)))
    }

    fn node(&self, file: usize, span: &Range<usize>) -> Option<Node<'_>> {
        self.outlines[file].nodes().find(|node| node.span() == *span && node.kind().ends_with("_declaration"))
    }

    fn binary_name(&self, (file, class): PlacedType<'_>) -> String {
        let around = self.outlines[file].types.iter().filter(|outer| outer.span.contains(&class.span.start));
        around.map(|outer| outer.name.as_str()).collect::<Vec<_>>().join("$")
    }

    /// The class and all that it extends or implements, and then the names of those that are not here.
    fn supertypes<'a>(&'a self, class: PlacedType<'a>) -> (Vec<PlacedType<'a>>, BTreeSet<String>) {
        let (mut found, mut foreign, mut next) = (vec![class], BTreeSet::new(), 0);
        while let Some(&(file, class)) = found.get(next) {
            next += 1;
            let clauses = self.node(file, &class.span).into_iter().flat_map(Node::parts);
            let lists = clauses.filter(|clause| clause.kind().ends_with("_interfaces")).flat_map(Node::parts);
            for name in class.parent.clone().into_iter().chain(lists.flat_map(Node::parts).map(simple_type)) {
                let namesakes = self.types().filter(|(_, other)| other.name == name);
                match namesakes.min_by_key(|(home, _)| *home != file) {
                    Some(parent) if found.iter().any(|known| std::ptr::eq(known.1, parent.1)) => {}
                    Some(parent) => found.push(parent),
                    None => drop(foreign.insert(name)),
                }
            }
        }
        (found, foreign)
    }

    /// Its own methods and then those that it inherits, each with the position of its file.
    fn methods<'a>(&'a self, class: PlacedType<'a>) -> Vec<(usize, &'a DeclaredMethod)> {
        let of_type = |(home, owner): PlacedType<'a>| {
            let own = self.outlines[home].methods_of(&owner.name);
            own.filter(move |method| owner.span.contains(&method.span.start)).map(move |own| (home, own))
        };
        self.supertypes(class).0.into_iter().flat_map(of_type).collect()
    }

    /// These annotations, and those of the course's own that carry one of them.
    fn composed(&self, names: &[&str]) -> BTreeSet<String> {
        let mut names: BTreeSet<String> = names.iter().map(|name| (*name).to_owned()).collect();
        let nodes = self.outlines.iter().flat_map(|outline| outline.nodes());
        let own: Vec<_> = nodes.filter(|node| node.kind() == "annotation_type_declaration").collect();
        for _ in &own {
            for node in &own {
                if annotations(*node).any(|(name, _)| names.contains(&name)) {
                    names.extend(node.field("name").map(|name| name.text().to_owned()));
                }
            }
        }
        names
    }

    /// The test with its place, and with what its annotations spell out.
    fn described(&self, test: Test, home: usize, method: &DeclaredMethod) -> Test {
        let attribute = |annotation: &str, key: &str| {
            let (_, node) =
                annotations(self.node(home, &method.span)?).find(|(name, _)| name == annotation)?;
            let value = node.field("arguments")?.parts().find_map(|part| match part.field("key") {
                Some(own) => part.field("value").filter(|_| own.text() == key),
                None => (key == "value").then_some(part),
            })?;
            Some(value.text())
        };
        let text = |literal: &str| serde_json::from_str::<String>(literal).ok();
        let title = attribute("GradedTest", "name").or(attribute("DisplayName", "value")).and_then(text);
        let points = attribute("GradedTest", "max_score").or(attribute("GradedTest", "points"));
        let visibility = attribute("GradedTest", "visibility").unwrap_or_default();
        let visibility = visibility.trim_matches('"').rsplit('.').next().unwrap_or_default();
        let test = Test { declared: (home, method.span.clone()), ..test };
        test.annotated(&title.unwrap_or_default(), points.unwrap_or_default(), visibility)
    }
}

fn modifiers(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    node.children().filter(|child| child.kind() == "modifiers").flat_map(Node::children)
}

/// A declaration's annotations, each with its simple name.
fn annotations(node: Node<'_>) -> impl Iterator<Item = (String, Node<'_>)> {
    modifiers(node).filter_map(|modifier| Some((simple_type(modifier.field("name")?), modifier)))
}

fn is_concrete(node: Node<'_>) -> bool {
    node.kind() == "class_declaration" && modifiers(node).all(|modifier| modifier.text() != "abstract")
}
