//! A file's syntax tree, copied out of tree-sitter into one flat list, so that no walk recurses.

use std::ops::{ControlFlow, Range};
use std::sync::LazyLock;

use regex::Regex;
use tree_sitter::{ParseOptions, ParseState, Parser};

use super::language::Language;
use crate::model::pattern;

/// The parser reports progress every hundred steps or so. This allows several megabytes of real
/// code, and bounds recovery from errors in the same way on every machine.
const PROGRESS_REPORTS: usize = 50_000;

/// A text and its tree. A text that is too costly to parse has no nodes.
#[derive(Debug)]
pub struct Syntax {
    text: String,
    /// In document order, each before its children.
    entries: Vec<StoredNode>,
    has_errors: bool,
}

#[derive(Debug)]
struct StoredNode {
    kind: &'static str,
    field: Option<&'static str>,
    is_named: bool,
    span: Range<usize>,
    line: u32,
    last_line: u32,
    parent: Option<usize>,
    /// The position after its last descendant.
    end: usize,
}

impl Syntax {
    pub fn parse(text: &str) -> Self {
        Self::parse_as(Language::Java, text)
    }

    pub fn parse_as(language: Language, text: &str) -> Self {
        let mut tree = parse_within_budget(language, text.as_bytes());
        let has_errors = tree.as_ref().is_none_or(|tree| tree.root_node().has_error());
        if has_errors
            && language == Language::Java
            && let Some(masked) = mask_open_strings(text)
        {
            tree = parse_within_budget(language, &masked);
        }
        Self { text: text.to_owned(), entries: tree.as_ref().map(flatten).unwrap_or_default(), has_errors }
    }

    pub fn has_errors(&self) -> bool {
        self.has_errors
    }

    /// Every node, in document order.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.entries.len()).map(|index| Node { syntax: self, index })
    }
}

/// The text with each unclosed string blanked, if it has any. The grammar would let such a string
/// run on through the rest of the file.
fn mask_open_strings(text: &str) -> Option<Vec<u8>> {
    static LITERALS: LazyLock<Regex> = LazyLock::new(|| {
        let closed = r#"//.*|/\*(?s:.*?)\*/|"""(?s:.*?)"""|'(?:\\.|[^\\\n])'|"(?:\\.|[^"\\\n])*""#;
        pattern(&format!("{closed}|(\".*)"))
    });
    let mut masked = text.as_bytes().to_vec();
    for open in LITERALS.captures_iter(text).filter_map(|literal| literal.get(1)) {
        masked[open.range()].fill(b' ');
    }
    (masked != text.as_bytes()).then_some(masked)
}

fn parse_within_budget(language: Language, text: &[u8]) -> Option<tree_sitter::Tree> {
    let grammar = match language {
        Language::Java => tree_sitter_java_orchard::LANGUAGE,
        Language::Python => tree_sitter_python::LANGUAGE,
        Language::C | Language::Cpp => tree_sitter_cpp::LANGUAGE,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).ok()?;
    let mut reports = 0;
    let mut progress = |_: &ParseState| {
        reports += 1;
        if reports > PROGRESS_REPORTS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let options = ParseOptions::new().progress_callback(&mut progress);
    let mut read = |offset: usize, _| text.get(offset..).unwrap_or_default();
    parser.parse_with_options(&mut read, None, Some(options))
}

fn flatten(tree: &tree_sitter::Tree) -> Vec<StoredNode> {
    let mut entries: Vec<StoredNode> = Vec::new();
    let mut cursor = tree.walk();
    let mut parent = None;
    loop {
        let node = cursor.node();
        entries.push(StoredNode {
            kind: node.kind(),
            field: cursor.field_name(),
            is_named: node.is_named(),
            span: node.byte_range(),
            line: node.start_position().row as u32 + 1,
            last_line: node.end_position().row as u32 + 1,
            parent,
            end: entries.len() + 1,
        });
        if cursor.goto_first_child() {
            parent = Some(entries.len() - 1);
            continue;
        }
        while !cursor.goto_next_sibling() {
            let Some(finished) = parent else { return entries };
            cursor.goto_parent();
            entries[finished].end = entries.len();
            parent = entries[finished].parent;
        }
    }
}

/// One node of a tree. Kinds and field names are those of tree-sitter's grammar for its language.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    syntax: &'a Syntax,
    index: usize,
}

impl<'a> Node<'a> {
    pub fn kind(self) -> &'static str {
        self.entry().kind
    }

    /// The name of the field of its parent that it fills.
    pub fn role(self) -> Option<&'static str> {
        self.entry().field
    }

    pub fn span(self) -> Range<usize> {
        self.entry().span.clone()
    }

    pub fn text(self) -> &'a str {
        self.syntax.text.get(self.span()).unwrap_or_default()
    }

    /// The line on which it starts, from 1.
    pub fn line(self) -> u32 {
        self.entry().line
    }

    pub fn last_line(self) -> u32 {
        self.entry().last_line
    }

    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|index| self.at(index))
    }

    /// The nodes that hold it, the nearest first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// Its children, punctuation and comments too.
    pub fn children(self) -> impl Iterator<Item = Self> {
        let within = move |index: usize| (index < self.entry().end).then(|| self.at(index));
        std::iter::successors(within(self.index + 1), move |child| within(child.entry().end))
    }

    /// Its children without punctuation, keywords and comments.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        self.children().filter(|child| child.entry().is_named && !child.is_comment())
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.children().find(|child| child.role() == Some(name))
    }

    /// The node itself and all within it, in document order.
    pub fn subtree(self) -> impl Iterator<Item = Self> {
        (self.index..self.entry().end).map(move |index| self.at(index))
    }

    /// The words and symbols that it is made of, without comments.
    pub fn tokens(self) -> impl Iterator<Item = Self> {
        let is_leaf = |node: &Self| node.entry().end == node.index + 1;
        self.subtree().filter(move |node| is_leaf(node) && !node.is_comment())
    }

    /// Its text without comments or spacing.
    pub fn squeezed(self) -> String {
        self.tokens().map(Self::text).collect()
    }

    /// Whether it is a Java declaration with this modifier.
    pub fn has_modifier(self, modifier: &str) -> bool {
        let modifiers = self.children().filter(|child| child.kind() == "modifiers");
        modifiers.flat_map(Self::children).any(|own| own.text() == modifier)
    }

    /// Whether it is a loop of Java's.
    pub fn is_loop(self) -> bool {
        matches!(self.kind(), "for_statement" | "enhanced_for_statement" | "while_statement" | "do_statement")
    }

    pub fn is_comment(self) -> bool {
        matches!(self.kind(), "line_comment" | "block_comment" | "comment")
    }

    fn entry(self) -> &'a StoredNode {
        &self.syntax.entries[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }
}
