//! Edits that may take away one of javac's errors.

mod braces;
mod grammar;
mod library;
mod meaning;
mod tokens;

use std::ops::Range;

pub use self::library::package_of;
use self::tokens::Lexeme;
use super::Patch;
use super::patch::offset_of;
use crate::model::SourceFile;

/// One of javac's errors, in one of the student's files.
pub struct Complaint<'a> {
    pub file: &'a SourceFile,
    pub line: u32,
    pub column: u32,
    /// javac's key for it, less `compiler.err.`.
    pub code: &'a str,
    pub message: &'a str,
}

impl Complaint<'_> {
    /// How far javac got: 0 while it reads the text, 1 at names and types, and 2 at the flow of control.
    /// It reports the errors of a stage only when the earlier ones have none.
    pub fn stage(code: &str) -> u8 {
        const FLOW: [&str; 4] = ["missing.ret.stmt", "var.might", "unreported.exception", "unreachable"];
        const READING: &str = "expected illegal.start illegal.char illegal.esc illegal.line.end illegal.nonascii \
            premature.eof unclosed empty.char not.stmt else.without catch.without finally.without try.without \
            invalid.meth.decl orphaned variable.not.allowed array.dimension.missing class.not.allowed \
            class.method.or.field statement.not.expected extraneous.semicolon malformed feature.not.supported \
            preview.feature record.header illegal.array.creation repeated.modifier";
        match READING.split_whitespace().any(|start| code.starts_with(start)) {
            true => 0,
            false => 1 + u8::from(FLOW.iter().any(|start| code.starts_with(start))),
        }
    }
}

/// Collects the ways to mend one complaint.
struct Mender<'a> {
    complaint: &'a Complaint<'a>,
    files: &'a [SourceFile],
    text: &'a str,
    tokens: Vec<Lexeme<'a>>,
    /// The byte at which javac points.
    at: usize,
    mends: Vec<Vec<Patch>>,
}

/// The likeliest first. One mend may have several patches, such as a pair of quotes.
pub fn compile_mends(complaint: &Complaint<'_>, files: &[SourceFile]) -> Vec<Vec<Patch>> {
    let text = &complaint.file.text;
    let at = offset_of(text, complaint.line, complaint.column);
    let mut mender = Mender { complaint, files, text, tokens: tokens::split(text), at, mends: Vec::new() };
    match Complaint::stage(complaint.code) {
        0 => mender.grammar(),
        _ => _ = mender.meaning(),
    }
    mender.mends
}

impl Mender<'_> {
    fn offer(&mut self, span: Range<usize>, now: impl Into<String>) {
        self.offer_all(vec![Patch::new(self.complaint.file, span, now)]);
    }

    fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.offer(at..at, text);
    }

    fn offer_all(&mut self, patches: Vec<Patch>) {
        if !patches.is_empty() && !self.mends.contains(&patches) {
            self.mends.push(patches);
        }
    }

    /// The position of the token at which javac points, or of the next one.
    fn position(&self) -> usize {
        self.tokens.partition_point(|token| token.span.end <= self.at)
    }

    fn word(&self, position: usize) -> &str {
        self.tokens.get(position).map_or("", |token| token.text)
    }
}
