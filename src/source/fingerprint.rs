//! A digest that two programs share when they are the same but for comments, names and spacing.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use sha2::{Digest, Sha256};

use super::parts::is_type_declaration;
use super::{Language, Node, Outline, own_files};
use crate::model::{Work, hex};

/// Students who never met write programs shorter than this in the same way.
const FEWEST_TOKENS: usize = 60;

/// The digest of the student's own code, leaving out each member that is as the `starter` files
/// (name and text) gave it. A document has none, nor has a program with next to nothing of its own.
pub fn fingerprint(work: &Work, starter: &[(String, String)]) -> Option<String> {
    let tokens =
        if work.class.is_empty() { unparsed_tokens(work, starter)? } else { java_tokens(work, starter) };
    let digest = Sha256::digest(tokens.join("\0"));
    (tokens.len() >= FEWEST_TOKENS).then(|| hex(&digest[..16]))
}

/// Other languages are not parsed, so only their spacing is set aside.
fn unparsed_tokens(work: &Work, starter: &[(String, String)]) -> Option<Vec<String>> {
    Language::of(&work.target.name)?;
    let given: BTreeSet<&str> = starter.iter().flat_map(|(_, text)| text.lines()).map(str::trim).collect();
    let lines = own_files(work).into_iter().flat_map(|file| file.text.lines());
    Some(
        lines
            .filter(|line| !given.contains(line.trim()))
            .flat_map(str::split_whitespace)
            .map(Into::into)
            .collect(),
    )
}

fn java_tokens(work: &Work, starter: &[(String, String)]) -> Vec<String> {
    let starters: Vec<Rc<Outline>> = starter.iter().map(|(_, text)| Outline::of(text)).collect();
    let given: BTreeSet<String> =
        starters.iter().flat_map(|outline| members(outline)).map(Node::squeezed).collect();
    let outlines: Vec<Rc<Outline>> = own_files(work).iter().map(|file| Outline::of(&file.text)).collect();
    let shared =
        outlines.iter().flat_map(|outline| outline.nodes()).filter(|node| declares_shared_name(*node));
    let mut names = Names { shared: shared.map(|name| (name.text(), None)).collect(), ..Names::default() };
    let mut tokens = Vec::new();
    for member in outlines.iter().flat_map(|outline| members(outline)) {
        if !given.contains(&member.squeezed()) {
            names.local.clear();
            tokens.extend(member.tokens().map(|token| names.disguise(token)));
        }
    }
    tokens
}

/// The fields, methods and whatever else a file's classes hold, in order.
fn members(outline: &Outline) -> Vec<Node<'_>> {
    let mut found = Vec::new();
    let mut pending: Vec<Node<'_>> = outline.nodes().take(1).collect();
    while let Some(node) = pending.pop() {
        match node.kind() {
            "package_declaration" | "import_declaration" => {}
            "program" | "class_body" | "interface_body" => pending.extend(node.parts()),
            "class_declaration" | "interface_declaration" => pending.extend(node.field("body")),
            _ => found.push(node),
        }
    }
    found.reverse();
    found
}

/// Whether it is the name in the declaration of a type, a method, a field or an enum's constant.
fn declares_shared_name(name: Node<'_>) -> bool {
    let is_member = |parent: Node<'_>| {
        is_type_declaration(parent)
            || matches!(parent.kind(), "method_declaration" | "enum_constant")
            || parent
                .parent()
                .is_some_and(|holder| matches!(holder.kind(), "field_declaration" | "constant_declaration"))
    };
    name.role() == Some("name") && name.parent().is_some_and(is_member)
}

/// Numbers the student's names in order of first use, and each local variable at its declaration.
#[derive(Default)]
struct Names<'a> {
    shared: BTreeMap<&'a str, Option<usize>>,
    local: BTreeMap<&'a str, usize>,
    count: usize,
}

impl<'a> Names<'a> {
    fn disguise(&mut self, token: Node<'a>) -> String {
        let name = token.text();
        if !token.kind().ends_with("identifier") {
            return name.to_owned();
        }
        let parent = token.parent().map_or("", Node::kind);
        let is_called = token.role() == Some("name") && parent.starts_with("method_");
        let is_variable = token.kind() == "identifier" && !is_called && token.role() != Some("field");
        let is_declared =
            matches!(token.role(), Some("name" | "parameters")) || parent == "inferred_parameters";
        if is_variable && is_declared && !declares_shared_name(token) && !is_annotation_or_constructor(parent)
        {
            self.count += 1;
            self.local.insert(name, self.count);
        }
        let number = match (self.local.get(name).filter(|_| is_variable), self.shared.get_mut(name)) {
            (Some(number), _) => *number,
            (None, Some(number)) => *number.get_or_insert_with(|| {
                self.count += 1;
                self.count
            }),
            (None, None) => return name.to_owned(),
        };
        format!("#{number}")
    }
}

fn is_annotation_or_constructor(kind: &str) -> bool {
    kind.ends_with("annotation") || kind == "constructor_declaration"
}
