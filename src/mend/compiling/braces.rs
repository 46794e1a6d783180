//! A brace too few or too many. javac notices it far from its place, but the indentation shows where it is.

use super::Mender;
use super::tokens::Lexeme;
use crate::mend::Patch;

/// How many places are offered.
const MOST_PLACES: usize = 5;
/// How many braces may be missing at the end of a file.
const MOST_AT_END: usize = 3;
/// Each place is weighed by a pass over the file.
const MOST_TOKENS: usize = 6000;

#[derive(Clone, Copy)]
enum BraceChange {
    /// This brace, after the token at this position.
    Add(&'static str, usize),
    Remove(usize),
}

impl Mender<'_> {
    pub(super) fn braces(&mut self) {
        let count = |brace: &str| self.tokens.iter().filter(|token| token.text == brace).count();
        let (opened, closed) = (count("{"), count("}"));
        if opened == closed || self.tokens.len() > MOST_TOKENS {
            return;
        }
        let (lacking, spare) = if opened > closed { ("}", "{") } else { ("{", "}") };
        let mut changes: Vec<BraceChange> = Vec::new();
        // Of places that fit alike the last is best for `}`, which leaves the most inside the block.
        for (position, token) in self.tokens.iter().enumerate().rev() {
            let ends_line = self.tokens.get(position + 1).is_none_or(|next| next.starts_line);
            let may_follow = match (lacking, token.text) {
                ("}", ";") => ends_line || self.word(position + 1) == "else",
                ("}", "}" | "{") => true,
                ("}", _) => self.word(position + 1) == ";" && self.is_in_array(position),
                (_, ";" | "}" | "{" | ",") => false,
                (_, ")") => ends_line || self.word(position + 1).starts_with(char::is_alphabetic),
                (_, "=" | "]") => self.tokens[position..]
                    .iter()
                    .take_while(|own| own.text != ";")
                    .any(|own| own.text == "}"),
                (_, word) => ends_line || matches!(word, "else" | "try" | "do"),
            };
            changes.extend(may_follow.then_some(BraceChange::Add(lacking, position)));
            changes.extend((token.text == spare).then_some(BraceChange::Remove(position)));
        }
        let line = self.complaint.line;
        changes.sort_by_cached_key(|change| {
            let (BraceChange::Add(_, position) | BraceChange::Remove(position)) = *change;
            // javac reads on past a brace that is wrong, and never stops before it.
            (self.tokens[position].line > line + 1, misfit(&self.tokens, *change))
        });
        let missing = opened.saturating_sub(closed);
        if let Some(last) = self.tokens.last().filter(|_| (2..=MOST_AT_END).contains(&missing)) {
            self.insert(last.span.end, " }".repeat(missing));
        }
        for change in changes.into_iter().take(MOST_PLACES) {
            let patch = match change {
                BraceChange::Add(brace, after) => {
                    Patch::new(self.complaint.file, self.place(brace, after), format!(" {brace}"))
                }
                BraceChange::Remove(position) => {
                    Patch::new(self.complaint.file, self.tokens[position].span.clone(), "")
                }
            };
            self.offer_all(vec![patch]);
        }
    }

    /// A `}` goes where it was most likely lost: on a blank line, or before an `else`.
    fn place(&self, brace: &str, after: usize) -> std::ops::Range<usize> {
        let end = self.tokens[after].span.end;
        let next = self.tokens.get(after + 1).map_or(self.text.len(), |next| next.span.start);
        let mut gap = self.text[end..next].split('\n');
        let at = match (gap.next(), gap.next(), gap.next()) {
            (Some(rest), Some(blank), Some(_))
                if brace == "}" && blank.trim().is_empty() && !rest.contains("/*") =>
            {
                end + rest.len() + 1 + blank.len()
            }
            _ if brace == "}" && matches!(self.word(after + 1), "else" | "catch" | "finally") => next,
            _ => end,
        };
        at..at
    }

    fn is_in_array(&self, position: usize) -> bool {
        let mut statement = self.tokens[..position].windows(2).rev().take_while(|pair| pair[1].text != ";");
        statement.any(|pair| pair[1].text == "{" && matches!(pair[0].text, "=" | "]"))
    }
}

/// How badly the blocks fit the indentation once the change is made.
fn misfit(tokens: &[Lexeme<'_>], change: BraceChange) -> usize {
    // For each open block, the indentation of the statement that opens it, and its line.
    let mut open: Vec<(usize, u32)> = Vec::new();
    let (mut misfit, mut statement) = (0, None);
    for (position, token) in tokens.iter().enumerate() {
        let indent = *statement.get_or_insert(token.indent);
        match token.text {
            _ if matches!(change, BraceChange::Remove(removed) if removed == position) => {}
            "{" => open.push((indent.min(token.indent), token.line)),
            "}" => {
                misfit += open
                    .pop()
                    .map_or(50, |(own, _)| 3 * usize::from(token.starts_line && own != token.indent))
            }
            "case" | "default" => {}
            _ if token.starts_line => {
                misfit +=
                    open.last().map_or(token.indent.min(1), |(own, _)| usize::from(token.indent <= *own))
            }
            _ => {}
        }
        if matches!(token.text, ";" | "{" | "}") {
            statement = None;
        }
        let next = tokens.get(position + 1);
        match change {
            BraceChange::Add("{", after) if after == position => {
                open.push((indent.min(token.indent), token.line))
            }
            BraceChange::Add(_, after) if after == position => {
                let is_within = |(own, line): (usize, u32)| {
                    next.is_some_and(|next| next.starts_line && next.indent > own && line != token.line)
                };
                misfit += open.pop().map_or(50, |block| 2 * usize::from(is_within(block)));
            }
            _ => {}
        }
    }
    misfit
}
