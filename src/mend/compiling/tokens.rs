//! Java's words and signs, for a text too broken to have a syntax tree.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::model::pattern;

#[derive(Clone)]
pub struct Lexeme<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
    pub line: u32,
    /// How far its line is indented, with a tab as four spaces.
    pub indent: usize,
    pub starts_line: bool,
}

/// Comments are left out. The quote of a literal that is never closed is a token by itself.
pub fn split(text: &str) -> Vec<Lexeme<'_>> {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        let literals = r#""""(?s:.*?)"""|'(?:\\[^\n']*|\\'|[^\\\n'])'|"(?:\\.|[^"\\\n])*""#;
        pattern(&format!(
            r"//.*|/\*(?s:.*?)\*/|{literals}|[0-9]+\.[0-9]+|[0-9A-Za-z_$]+|\+\+|--|&&|\|\||[<>=!+*/-]=|[^ \t\n]"
        ))
    });
    let mut tokens: Vec<Lexeme<'_>> = Vec::new();
    let (mut line, mut line_start, mut done) = (1, 0, 0);
    for found in TOKEN.find_iter(text) {
        for (offset, _) in text[done..found.start()].match_indices('\n') {
            (line, line_start) = (line + 1, done + offset + 1);
        }
        done = found.start();
        if found.as_str().starts_with("//") || found.as_str().starts_with("/*") {
            continue;
        }
        let blanks = text[line_start..].bytes().take_while(|byte| matches!(byte, b' ' | b'\t'));
        tokens.push(Lexeme {
            text: found.as_str(),
            span: found.range(),
            line,
            indent: blanks.map(|byte| if byte == b'\t' { 4 } else { 1 }).sum(),
            starts_line: tokens.last().is_none_or(|last| last.line != line),
        });
    }
    tokens
}
