//! Changes to a text that keep every line's number.

use std::ops::Range;

/// Replacements, by spans of the original text. One that overlaps an earlier one is dropped.
#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn replace(&mut self, span: &Range<usize>, replacement: impl Into<String>) {
        self.0.push((span.clone(), replacement.into()));
    }

    pub fn blank(&mut self, span: &Range<usize>) {
        self.replace(span, "");
    }

    pub fn insert(&mut self, offset: usize, text: impl Into<String>) {
        self.replace(&(offset..offset), text);
    }

    pub fn apply(mut self, text: &str) -> String {
        self.0.sort_by_key(|(span, _)| (span.start, !span.is_empty()));
        let mut result = String::with_capacity(text.len());
        let mut done = 0;
        for (span, replacement) in &self.0 {
            let (Some(kept), Some(removed)) = (text.get(done..span.start), text.get(span.clone())) else {
                continue;
            };
            result.extend([kept, replacement]);
            result.extend(removed.matches('\n').skip(replacement.matches('\n').count()));
            done = span.end;
        }
        result + &text[done..]
    }
}
