//! One change to one file.

use std::ops::Range;

use crate::model::{SlipEdit, SourceFile};
use crate::source::Edits;

/// It keeps every line's number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patch {
    pub path: String,
    pub span: Range<usize>,
    pub now: String,
}

impl Patch {
    pub fn new(file: &SourceFile, span: Range<usize>, now: impl Into<String>) -> Self {
        Self { path: file.path.clone(), span, now: now.into() }
    }

    /// As a report shows it. `text` is the file's before the change.
    pub fn described(&self, text: &str) -> SlipEdit {
        let before = &text[..self.span.start];
        SlipEdit {
            file: self.path.clone(),
            line: before.matches('\n').count() as u32 + 1,
            column: Some(before.rsplit('\n').next().unwrap_or_default().chars().count() as u32 + 1),
            was: Some(text[self.span.clone()].to_owned()),
            now: Some(self.now.trim().to_owned()),
        }
    }

    /// The new text, with a space on a side where it would run into its neighbour, as in `a - -b`.
    pub(super) fn spaced(&self, text: &str) -> String {
        let joins = |left: Option<char>, right: Option<char>| match left.zip(right) {
            Some((left, right)) if left.is_alphanumeric() => right.is_alphanumeric(),
            Some((left, right)) => left == right && "+-".contains(left),
            None => false,
        };
        let (before, after) = (text[..self.span.start].chars().last(), text[self.span.end..].chars().next());
        let gap = |is_needed| if is_needed { " " } else { "" };
        let (first, last) = (self.now.chars().next(), self.now.chars().last());
        format!("{}{}{}", gap(joins(before, first.or(after))), self.now, gap(joins(last, after)))
    }
}

/// The file with those of the patches that are for it.
pub fn patched(file: &SourceFile, patches: &[Patch]) -> SourceFile {
    let mut edits = Edits::default();
    for patch in patches.iter().filter(|patch| patch.path == file.path) {
        edits.replace(&patch.span, patch.spaced(&file.text));
    }
    SourceFile { text: edits.apply(&file.text), ..file.clone() }
}

/// The byte at a line and a column, both from 1, or the line's end if it is shorter.
pub(super) fn offset_of(text: &str, line: u32, column: u32) -> usize {
    let start: usize = text.split_inclusive('\n').take(line.saturating_sub(1) as usize).map(str::len).sum();
    let own = text[start..].split('\n').next().unwrap_or_default();
    start + own.char_indices().nth(column.saturating_sub(1) as usize).map_or(own.len(), |(at, _)| at)
}
