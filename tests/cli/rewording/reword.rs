//! Rewords a Java program without changing what it computes.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use regex::{Captures, Regex};
use tree_sitter::{Node, Parser};

/// The library reads the text that these are given.
const READ_BY_LIBRARY: [&str; 12] = [
    "getProperty",
    "getenv",
    "forName",
    "getBytes",
    "matches",
    "compile",
    "ofPattern",
    "exec",
    "PrintStream",
    "ProcessBuilder",
    "SimpleDateFormat",
    "InputStreamReader",
];

/// Renames the variables and the static methods that no other file or class can name, and scrambles
/// each word of each literal. A word always becomes the same one, so comparisons still hold.
pub fn reword(source: &str, others: &str, keeps_members: bool, seed: u64) -> String {
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_java_orchard::LANGUAGE.into()).unwrap();
    let tree = parser.parse(source, None).unwrap();
    let nodes = descendants(tree.root_node());
    let text = |node: Node| &source[node.byte_range()];

    let mut renamed: BTreeSet<&str> =
        nodes.iter().filter_map(|node| declared(*node, keeps_members, source)).map(text).collect();
    let qualified = Regex::new(r"(?:\.|::)\s*(\w+)").unwrap();
    let everything = format!("{source}\n{others}");
    for name in qualified.captures_iter(&everything) {
        renamed.remove(&name[1]);
    }
    let members = nodes.iter().filter(|node| is_fixed_member(**node, keeps_members, source));
    for name in members.filter_map(|node| node.child_by_field_name("name")) {
        renamed.remove(text(name));
    }

    // A format's specifier and a terminal's code are no words, and neither is a lone letter.
    let word = Regex::new(r"%[-+ ,(#0-9.$<]*[a-zA-Z%]|\[[0-9;]*[mHJK]|\p{Latin}{2,}|\p{Han}").unwrap();
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    for node in nodes {
        if node.kind() == "identifier" && renamed.contains(text(node)) {
            edits.push((node.byte_range(), format!("z{}", scrambled(text(node), seed))));
        } else if node.kind().ends_with("string_fragment")
            && !is_read_by_library(node, source)
            && !is_taken_apart(node, source)
        {
            let new = word.replace_all(text(node), |found: &Captures| match &found[0] {
                code if code.starts_with(['%', '[']) => code.to_owned(),
                word => scrambled(word, seed),
            });
            edits.push((node.byte_range(), new.into_owned()));
        }
    }
    let mut reworded = source.to_owned();
    edits.into_iter().rev().for_each(|(range, new)| reworded.replace_range(range, &new));
    reworded
}

fn descendants(node: Node) -> Vec<Node> {
    std::iter::once(node).chain(node.children(&mut node.walk()).flat_map(descendants)).collect()
}

/// The name that this node declares, if it may change.
fn declared<'a>(node: Node<'a>, keeps_members: bool, source: &str) -> Option<Node<'a>> {
    let is_declaration = [
        "variable_declarator",
        "formal_parameter",
        "catch_formal_parameter",
        "enhanced_for_statement",
        "method_declaration",
    ];
    (is_declaration.contains(&node.kind()) && !is_fixed_member(node, keeps_members, source))
        .then(|| node.child_by_field_name("name"))?
}

/// A method that the library or the grader may call, a record's component, or a field that the handout may name.
fn is_fixed_member(node: Node, keeps_members: bool, source: &str) -> bool {
    let parent = |node: Node| node.parent().map_or("", |parent| parent.kind());
    match node.kind() {
        "method_declaration" => {
            let head = source[node.byte_range()].split('(').next().unwrap();
            keeps_members || !head.contains("static") || head.trim_end().ends_with("main")
        }
        "formal_parameter" => node.parent().is_some_and(|list| parent(list) == "record_declaration"),
        "variable_declarator" => keeps_members && parent(node) == "field_declaration",
        _ => false,
    }
}

fn is_read_by_library(fragment: Node, source: &str) -> bool {
    let list =
        fragment.parent().and_then(|literal| literal.parent()).filter(|list| list.kind() == "argument_list");
    let callee = list
        .and_then(|list| list.parent())
        .and_then(|call| call.child_by_field_name("name").or(call.child_by_field_name("type")));
    callee
        .is_some_and(|callee| READ_BY_LIBRARY.iter().any(|name| source[callee.byte_range()].ends_with(name)))
}

/// Whether the literal is a set of letters, such as `"RDLU"`, which the program compares with lone ones.
fn is_taken_apart(fragment: Node, source: &str) -> bool {
    let after = fragment.parent().map_or("", |literal| &source[literal.end_byte()..]);
    [".toCharArray(", ".charAt(", ".indexOf(", ".chars("].iter().any(|call| after.starts_with(call))
}

/// Each letter moves along its alphabet by a step that the seed and its place give, and keeps its case.
fn scrambled(word: &str, seed: u64) -> String {
    let moved = |(at, letter): (usize, char)| {
        let mut hasher = DefaultHasher::new();
        (seed, at).hash(&mut hasher);
        let step = 1 + (hasher.finish() % 25) as u32;
        let (first, size) = match letter {
            'a'..='z' => ('a', 26),
            'A'..='Z' => ('A', 26),
            '\u{4e00}'..='\u{9fa5}' => ('\u{4e00}', 0x51a6),
            _ => return letter,
        };
        char::from_u32(u32::from(first) + (u32::from(letter) - u32::from(first) + step) % size).unwrap()
    };
    word.chars().enumerate().map(moved).collect()
}

#[test]
fn names_and_words_change_and_formats_and_lone_letters_do_not() {
    let source = r#"class A { public static void main(String[] args) { int total = args.length; System.out.printf("Total %5d (y/n)%n", total); } }"#;
    let reworded = reword(source, "", false, 1);
    assert!(!reworded.to_lowercase().contains("total") && !reworded.contains("args"), "{reworded}");
    assert!(
        reworded.contains(" %5d (y/n)%n") && reworded.contains(".length") && reworded.contains(" main("),
        "{reworded}"
    );
}
