//! A feature is one small thing that a program has, and that another may share.

use std::hash::{DefaultHasher, Hash, Hasher};

/// The kinds of evidence. Each is compared on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum EvidenceKind {
    /// Steps in their normal form.
    Structure,
    /// A few tokens in a row, without the student's names.
    Tokens,
    /// Strings and numbers.
    Literals,
    /// The types, classes and methods of the library that it uses.
    Library,
    Names,
    Comments,
    /// Wrong output on a case.
    Mistakes,
}

pub const KINDS: usize = EvidenceKind::Mistakes as usize + 1;

pub struct Feature {
    pub key: Key,
    /// The same each time that a file has it, where the key tells the first time from the second.
    pub shape: u64,
    pub line: u32,
    /// How a person would know it, if it is a whole literal, name, comment or mistake.
    pub quote: Option<String>,
}

/// What is the same in two programs that share a feature.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(pub EvidenceKind, pub u64);

impl Feature {
    pub fn new(kind: EvidenceKind, line: u32, what: impl Hash) -> Self {
        let shape = hash(what);
        Self { key: Key(kind, shape), shape, line, quote: None }
    }
}

/// The same in every run.
pub fn hash(what: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    what.hash(&mut hasher);
    hasher.finish()
}
