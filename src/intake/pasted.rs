//! Turns the HTML of a text entry back into the files that were pasted into it.

use std::sync::LazyLock;

use regex::Regex;

use super::html::text_of;
use crate::model::{SourceFile, pattern};

static TYPE: LazyLock<Regex> = LazyLock::new(|| {
    let modifiers = r"(?:(?:public|final|abstract)\s+)*";
    let rest = r"(?:\s*<[^{;]*>)?(?:\s+(?:extends|implements)\s[^{;]*)?\s*(?://.*\s*)*\{";
    pattern(&format!(r"(?m)(?:^|;|\*/)[ \t]*({modifiers})(?:class|interface|enum)\s+([\w$]+){rest}"))
});

/// Whether the text declares a Java class.
pub fn declares_type(text: &str) -> bool {
    TYPE.is_match(text)
}

/// One file for each Java file that was pasted, else one text document, else nothing.
pub fn files(html: &str) -> Vec<SourceFile> {
    let text = text_of(html);
    if text.trim().is_empty() {
        return Vec::new();
    }
    if !declares_type(&text) {
        return vec![file("text-entry.txt".to_owned(), text, "")];
    }
    let (straightened, ends) = scan(from_first_code(&text));
    let mend =
        if straightened == from_first_code(&text) { "" } else { ", and its curly quotes were made straight" };
    let sources = split(&straightened, &ends).into_iter();
    sources.map(|source| file(format!("{}.java", main_type(&source)), source, mend)).collect()
}

fn file(name: String, text: String, further_mend: &str) -> SourceFile {
    let mends = vec![format!("{name} was taken from the text entry{further_mend}")];
    SourceFile { path: name.clone(), name, text, pasted: true, mends }
}

/// Drops a greeting or a file name above the code.
fn from_first_code(text: &str) -> &str {
    static CODE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?m)^[ \t]*(?://|/\*|@\w|(?:import|package)\s+[\w. *]+;)"));
    let starts = [CODE.find(text), TYPE.find(text)].into_iter().flatten().map(|found| found.start());
    &text[starts.min().unwrap_or(0)..]
}

#[derive(Clone, Copy, PartialEq)]
enum Within {
    Code,
    LineComment,
    BlockComment,
    /// The straight quote that it needs, and whether a curly one opened it.
    Literal(char, bool),
}

/// Straightens the quotes that delimit literals, and finds where each top-level type ends.
fn scan(java: &str) -> (String, Vec<usize>) {
    let straight = |character| match character {
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        other => other,
    };
    let (mut text, mut ends) = (String::new(), Vec::new());
    let (mut within, mut depth) = (Within::Code, 0_usize);
    let mut characters = java.chars().peekable();
    while let Some(mut character) = characters.next() {
        let mut takes_next = false;
        match (within, straight(character), characters.peek()) {
            (Within::Code, '/', Some('/')) => within = Within::LineComment,
            (Within::Code, '/', Some('*')) => (within, takes_next) = (Within::BlockComment, true),
            (Within::Code, '{', _) => depth += 1,
            (Within::Code, '}', _) => {
                ends.extend((depth == 1).then_some(text.len() + 1));
                depth = depth.saturating_sub(1);
            }
            (Within::Code, quote @ ('"' | '\''), _) => {
                (within, character) = (Within::Literal(quote, quote != character), quote);
            }
            (Within::BlockComment, '*', Some('/')) => (within, takes_next) = (Within::Code, true),
            (Within::LineComment | Within::Literal(..), '\n', _) => within = Within::Code,
            (Within::Literal(..), '\\', _) => takes_next = true,
            (Within::Literal(quote, curly), seen, _) if seen == quote && (curly || character == quote) => {
                (within, character) = (Within::Code, quote);
            }
            _ => {}
        }
        text.push(character);
        text.extend(characters.next_if(|_| takes_next));
    }
    (text, ends)
}

/// Starts a new file at each further public type or import, and drops a farewell below the code.
fn split(java: &str, ends: &[usize]) -> Vec<String> {
    static OPENS_FILE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?m)^[ \t]*(?:import|package)\s+[\w. *]+;"));
    static COMMENTS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:\s*(?://.*|/\*(?s:.*?)\*/))*"));
    let has_public_type = |text: &str| TYPE.captures_iter(text).any(|found| found[1].contains("public"));
    let mut sources: Vec<String> = Vec::new();
    let mut start = 0;
    for &end in ends {
        let part = &java[start..end];
        match sources.last_mut() {
            Some(source)
                if !(OPENS_FILE.is_match(part) || (has_public_type(part) && has_public_type(source))) =>
            {
                *source += part;
            }
            _ => sources.push(from_first_code(part).to_owned()),
        }
        start = end;
    }
    let rest = &java[start..];
    match sources.last_mut() {
        // Braces that do not balance are the student's own, and the compiler should see them.
        Some(source) if rest.contains(['{', '}']) => *source += rest,
        Some(source) => *source += &format!("{}\n", COMMENTS.find(rest).map_or("", |found| found.as_str())),
        None => sources.push(rest.to_owned()),
    }
    sources
}

fn main_type(java: &str) -> String {
    let public_first = TYPE.captures_iter(java).min_by_key(|found| !found[1].contains("public"));
    public_first.map_or_else(|| "TextEntry".to_owned(), |found| found[2].to_owned())
}
