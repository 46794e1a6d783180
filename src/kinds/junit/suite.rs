//! The TA's test files, and the tests in them.

use std::ops::Range;

use anyhow::Result;

use crate::manifest::folder::Folder;
use crate::manifest::names::slug;
use crate::manifest::toml_path::TomlPath;
use crate::model::Unit;
use crate::source::{Edits, Method, Node, Outline, Type};

const MARKS: [&str; 6] =
    ["Test", "ParameterizedTest", "RepeatedTest", "TestFactory", "TestTemplate", "Theory"];
const OFF: [&str; 2] = ["Ignore", "Disabled"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    Four,
    Five,
}

#[derive(Default)]
pub struct Suite {
    pub files: Vec<Unit>,
    pub tests: Vec<Test>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    /// The binary name of its class, without the package.
    pub class: String,
    pub method: String,
    pub version: Version,
    /// The position of its class's file.
    pub file: usize,
    /// The position of the file that declares the method, which may be inherited, and where it does.
    pub declared: (usize, Range<usize>),
}

impl Test {
    /// Its name in a manifest: `StackTest.pops`.
    pub fn name(&self) -> String {
        format!("{}.{}", self.class.replace('$', "."), self.method)
    }
}

impl Suite {
    pub fn read(paths: &[String], folder: &Folder, toml_path: &TomlPath) -> Result<Self> {
        let mut files = Vec::new();
        for (at, path) in paths.iter().enumerate() {
            let path = folder.named(path, &toml_path.at(at))?;
            toml_path.at(at).require(path.ends_with(".java"), "this must be a .java file")?;
            files.push(Unit { text: folder.text(&path)?.unwrap_or_default(), path });
        }
        let suite = Self::of(files);
        for (at, test) in suite.tests.iter().enumerate() {
            let is_new = suite.tests[..at].iter().all(|other| other.name() != test.name());
            toml_path.at(test.file).require(is_new, format!("two test classes are named {}", test.class))?;
        }
        Ok(suite)
    }

    pub fn of(files: Vec<Unit>) -> Self {
        let outlines: Vec<_> = files.iter().map(|file| Outline::of(&file.text)).collect();
        let classes = || {
            outlines.iter().enumerate().flat_map(|(at, own)| own.types.iter().map(move |class| (at, class)))
        };
        let mut tests: Vec<Test> = Vec::new();
        for (file, class) in classes().filter(|(at, class)| is_run(&outlines[*at], class)) {
            let parent = |(_, class): &(usize, &Type)| {
                classes().find(|(_, other)| Some(&other.name) == class.parent.as_ref())
            };
            let lineage: Vec<_> =
                std::iter::successors(Some((file, class)), parent).take(classes().count()).collect();
            let is_old_style = lineage.iter().any(|(_, class)| class.parent.as_deref() == Some("TestCase"));
            let around = outlines[file].types.iter().filter(|outer| outer.span.contains(&class.span.start));
            let binary = around.map(|outer| outer.name.as_str()).collect::<Vec<_>>().join("$");
            let mut seen = Vec::new();
            for (home, owner) in lineage {
                let own = outlines[home]
                    .methods_of(&owner.name)
                    .filter(|method| owner.span.contains(&method.span.start));
                for method in own.filter(|method| is_test(method, is_old_style)) {
                    if !seen.contains(&&method.name) && !has_any(&method.annotations, &OFF) {
                        let (version, declared) = (version(&outlines[home]), (home, method.span.clone()));
                        tests.push(Test {
                            class: binary.clone(),
                            method: method.name.clone(),
                            version,
                            file,
                            declared,
                        });
                    }
                    seen.push(&method.name);
                }
            }
        }
        Self { files, tests }
    }

    /// The test that a check names, as `Class.method` or by its method alone.
    pub fn find(&self, name: &str, toml_path: &TomlPath) -> Result<Test> {
        let mut matching = self.tests.iter().filter(|test| test.name() == name || test.method == name);
        match (matching.next(), matching.next()) {
            (Some(test), None) => Ok(test.clone()),
            (Some(test), Some(_)) => {
                Err(toml_path.error(format!("several tests have this name; write `{}`", test.name())))
            }
            (None, _) => {
                let names: Vec<String> = self.tests.iter().map(Test::name).collect();
                Err(toml_path.unknown("test", name, names.iter().map(String::as_str)))
            }
        }
    }

    /// The names of the methods that its files call.
    pub fn called(&self) -> Vec<String> {
        let calls = self.files.iter().flat_map(|file| Outline::of(&file.text).calls.clone());
        calls.map(|call| call.name).collect()
    }

    /// A name for its check: the method's, with the class's if another test shares it.
    pub fn short_name(&self, test: &Test) -> String {
        let is_shared = self.tests.iter().filter(|other| other.method == test.method).count() > 1;
        slug(&if is_shared { test.name() } else { test.method.clone() })
    }

    /// The text of a file without these tests, or the comments above them.
    pub fn without(&self, file: usize, tests: &[&Test]) -> String {
        let text = &self.files[file].text;
        let outline = Outline::of(text);
        let mut edits = Edits::default();
        let own = outline.methods.iter().filter(|method| {
            let is_it = |test: &&Test| test.declared.0 == file && test.method == method.name;
            let owner = |test: &Test| {
                outline.methods.iter().find(|it| it.span == test.declared.1).map(|it| &it.owner)
            };
            tests.iter().copied().filter(is_it).any(|test| owner(test) == Some(&method.owner))
        });
        for method in own {
            let mut start = method.span.start;
            for comment in outline.comments.iter().rev() {
                if text.get(comment.span.end..start).is_some_and(|gap| gap.trim().is_empty()) {
                    start = comment.span.start;
                }
            }
            edits.blank(&(start..method.span.end));
        }
        edits.apply(text)
    }
}

/// Whether JUnit runs the class: it is not abstract, and neither it nor any around it is switched off.
fn is_run(outline: &Outline, class: &Type) -> bool {
    let Some(node) =
        outline.nodes().find(|node| node.kind() == "class_declaration" && node.span() == class.span)
    else {
        return false;
    };
    fn modifiers(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
        node.children().filter(|child| child.kind() == "modifiers").flat_map(Node::children)
    }
    let is_off = |modifier: Node<'_>| modifier.field("name").is_some_and(|name| OFF.contains(&name.text()));
    !modifiers(node).any(|modifier| modifier.text() == "abstract")
        && !std::iter::once(node).chain(node.ancestors()).flat_map(modifiers).any(is_off)
}

fn is_test(method: &Method, is_old_style: bool) -> bool {
    let is_named =
        method.name.starts_with("test") && method.parameters.is_empty() && method.returns == "void";
    has_any(&method.annotations, &MARKS) || (is_old_style && is_named)
}

fn has_any(annotations: &[String], wanted: &[&str]) -> bool {
    annotations.iter().any(|name| wanted.contains(&name.as_str()))
}

/// The JUnit whose `@Test` the file means. It may take its assertions from the other.
fn version(outline: &Outline) -> Version {
    let imports = |wanted: &dyn Fn(&str) -> bool| {
        outline.imports.iter().any(|import| !import.is_static && wanted(&import.path))
    };
    let is_spelt_out =
        |node: Node<'_>| node.kind() == "scoped_identifier" && node.text() == "org.junit.jupiter.api.Test";
    let is_five = !imports(&|path| path == "org.junit.Test")
        && (imports(&|path| path.starts_with("org.junit.jupiter")) || outline.nodes().any(is_spelt_out));
    if is_five { Version::Five } else { Version::Four }
}
