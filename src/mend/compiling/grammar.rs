//! Mends for text that javac cannot read as Java.

use unicode_normalization::UnicodeNormalization;

use super::Mender;
use super::library::is_keyword;
use crate::mend::{Patch, patched};
use crate::source::Outline;

/// How many tokens before and after javac's caret a stray or missing sign is looked for.
const BEFORE: usize = 24;
const AFTER: usize = 8;
/// How many blind changes are parsed, and how many of those that parse are offered.
const MOST_PARSED: usize = 160;
const MOST_BLIND: usize = 6;

/// Signs that are typed for each other.
const MISTYPED: [(&str, &[&str]); 9] = [
    (",", &[";", ".", "+"]),
    (":", &[";"]),
    (";", &[",", ":", ")"]),
    (".", &[",", ";"]),
    (")", &["]", "}"]),
    ("(", &["[", "{"]),
    ("]", &[")"]),
    ("[", &["("]),
    ("==", &["="]),
];

impl Mender<'_> {
    pub(super) fn grammar(&mut self) {
        self.foreign_signs();
        self.quotes();
        self.keywords();
        if self.mends.is_empty() {
            self.braces();
        }
        let mut all = std::mem::take(&mut self.mends);
        self.as_suggested();
        self.blindly();
        all.append(&mut self.mends);
        // What parses comes first. In a file with several errors nothing does, and the order stands.
        all.sort_by_cached_key(|patches| !self.parses(patches));
        all.into_iter().for_each(|patches| self.offer_all(patches));
    }

    fn parses(&self, patches: &[Patch]) -> bool {
        !Outline::of(&patched(self.complaint.file, patches).text).has_errors()
    }

    /// What a word processor or another keyboard layout puts for Java's signs, all through the file.
    fn foreign_signs(&mut self) {
        let plain = |sign: char| match sign {
            '“' | '”' | '„' | '″' => Some("\"".to_owned()),
            '‘' | '’' | '′' | '´' | '`' => Some("'".to_owned()),
            '–' | '—' | '−' => Some("-".to_owned()),
            '×' => Some("*".to_owned()),
            '÷' => Some("/".to_owned()),
            '≤' => Some("<=".to_owned()),
            '≥' => Some(">=".to_owned()),
            '≠' => Some("!=".to_owned()),
            '\u{200b}' | '\u{feff}' => Some(String::new()),
            _ => Some(sign.to_string().nfkc().collect::<String>())
                .filter(|own| !sign.is_ascii() && own.is_ascii()),
        };
        let (mut patches, mut open): (_, Option<(u32, String)>) = (Vec::new(), None);
        for token in &self.tokens {
            open.take_if(|(line, _)| *line != token.line);
            let Some(sign) = token.text.chars().next() else { continue };
            let now = plain(sign).unwrap_or_else(|| token.text.to_owned());
            // Within a string, only its closing quote is changed.
            if open.as_ref().is_some_and(|(_, quote)| *quote != now) {
                continue;
            }
            if matches!(now.as_str(), "\"" | "'") && open.take().is_none() {
                open = Some((token.line, now.clone()));
            }
            patches.extend(
                (now != token.text).then(|| Patch::new(self.complaint.file, token.span.clone(), now)),
            );
        }
        self.offer_all(patches);
    }

    fn quotes(&mut self) -> Option<()> {
        let code = self.complaint.code;
        if code == "unclosed.comment" {
            let end = self.text[self.at..].find('\n').map_or(self.text.len(), |end| self.at + end);
            self.insert(end, " */");
        }
        let start = self.text[..self.at].rfind('\n').map_or(0, |end| end + 1);
        let line = self.text[start..].split('\n').next()?;
        if code == "unclosed.char.lit" {
            let mut marks = line[self.at - start..].match_indices('\'').map(|(at, _)| self.at + at);
            let quote = |at: usize| Patch::new(self.complaint.file, at..at + 1, "\"");
            let first = marks.next()?;
            self.offer_all(marks.next().map(|second| vec![quote(first), quote(second)]).unwrap_or_default());
            self.insert(first + 1 + self.text[first + 1..].chars().next()?.len_utf8(), "'");
        }
        let is_open = self.tokens.iter().any(|token| token.text == "\"" && token.line == self.complaint.line);
        if is_open {
            let ends = [");", " +", "+", ";", ",", ")"]
                .map(|next| line.match_indices(next).map(|(at, _)| at).collect::<Vec<_>>());
            let starts = ["(", "+ ", "= ", ", "]
                .map(|last| line.match_indices(last).map(|(at, _)| at + last.len()).collect());
            let places: Vec<usize> = ends.into_iter().chain(starts).flatten().take(MOST_PARSED / 4).collect();
            places.into_iter().for_each(|at| self.insert(start + at, "\""));
        }
        Some(())
    }

    /// `Public`, `If` or `Return`, on the line or the one before.
    fn keywords(&mut self) {
        let is_near = |line: u32| line == self.complaint.line || line + 1 == self.complaint.line;
        let near = self.tokens.iter().filter(|token| is_near(token.line));
        let miswritten = near.filter(|token| {
            let is_class = ["Double", "Long", "Float", "Boolean", "Short", "Byte"].contains(&token.text);
            !is_class && !is_keyword(token.text) && is_keyword(&token.text.to_lowercase())
        });
        for token in miswritten.cloned().collect::<Vec<_>>() {
            self.offer(token.span, token.text.to_lowercase());
        }
    }

    /// What the message itself suggests.
    fn as_suggested(&mut self) -> Option<()> {
        let (code, position) = (self.complaint.code, self.position());
        if code.starts_with("expected") {
            let named = self
                .complaint
                .message
                .split_whitespace()
                .map(|word| word.trim_matches(',').trim_matches('\''));
            let mut signs: Vec<&str> =
                named.filter(|sign| [";", ")", "(", "]", ":"].contains(sign)).collect();
            // javac 25 lists what else might follow a name.
            signs.extend((self.tokens.get(position).is_none_or(|next| next.starts_line)).then_some(";"));
            signs.into_iter().for_each(|sign| self.insert(self.at, sign));
        }
        // A semicolon that is missing may make javac stumble only on the next line.
        let first =
            self.tokens[..self.tokens.len().min(position + 1)].iter().rposition(|token| token.starts_line)?;
        let last = (position..self.tokens.len())
            .find(|at| self.tokens.get(at + 1).is_none_or(|next| next.starts_line));
        for end in first.checked_sub(1).into_iter().chain(last) {
            if !matches!(self.word(end), ";" | "{" | "}" | "," | "+") {
                self.insert(self.tokens[end].span.end, ";");
            }
        }
        match code {
            "not.stmt" => {
                let start = self.tokens[..position]
                    .iter()
                    .rposition(|token| matches!(token.text, ";" | "{" | "}" | "else"));
                self.insert(
                    self.tokens[first.max(start.map_or(0, |at| at + 1)).min(self.tokens.len() - 1)]
                        .span
                        .start,
                    "return ",
                );
            }
            "invalid.meth.decl.ret.type.req" => {
                let name = self.tokens.get(position)?.clone();
                let classes =
                    self.tokens.windows(2).filter(|pair| pair[0].text == "class").map(|pair| pair[1].text);
                let class = classes
                    .into_iter()
                    .find(|class| strsim::levenshtein(&class.to_lowercase(), &name.text.to_lowercase()) <= 2);
                class.into_iter().for_each(|class| self.offer(name.span.clone(), class));
                ["void ", "int ", "boolean ", "double ", "String "]
                    .into_iter()
                    .for_each(|kind| self.insert(name.span.start, kind));
            }
            _ if code == "else.without.if" || self.word(position) == "else" => {
                let stray = self.tokens[..position]
                    .windows(3)
                    .rfind(|run| run[0].text == ")" && run[1].text == ";" && run[2].text == "{");
                let stray = stray.map(|run| run[1].span.clone())?;
                self.offer(stray, "");
            }
            _ => {}
        }
        Some(())
    }

    /// Adds, takes away or changes one sign near the caret, and keeps what then parses.
    fn blindly(&mut self) {
        let (position, file) = (self.position(), self.complaint.file);
        let mut near: Vec<usize> =
            (position.saturating_sub(BEFORE)..self.tokens.len().min(position + AFTER)).collect();
        near.sort_by_key(|at| at.abs_diff(position));
        let surplus = |open: &str, close: &str| {
            let count = |sign: &str| self.tokens.iter().filter(|token| token.text == sign).count();
            count(open).cmp(&count(close))
        };
        let pairs =
            [("(", ")"), ("[", "]")].into_iter().filter_map(|(open, close)| match surplus(open, close) {
                std::cmp::Ordering::Less => Some((open, close)),
                std::cmp::Ordering::Greater => Some((close, open)),
                std::cmp::Ordering::Equal => None,
            });
        let unpaired: Vec<(&str, &str)> = pairs.collect();
        let mut changes = Vec::new();
        for token in near.iter().map(|at| &self.tokens[*at]) {
            let (start, end) = (token.span.start, token.span.end);
            let others =
                MISTYPED.iter().filter(|(typed, _)| *typed == token.text).flat_map(|(_, others)| *others);
            changes.extend(others.map(|other| Patch::new(file, start..end, *other)));
            for (lacking, spare) in &unpaired {
                changes.push(Patch::new(file, end..end, *lacking));
                changes.extend((token.text == *spare).then(|| Patch::new(file, start..end, "")));
            }
            if unpaired.is_empty() {
                changes.extend([";", ",", " +", "."].map(|sign| Patch::new(file, end..end, sign)));
                changes.extend(
                    (!token.text.starts_with(char::is_alphanumeric))
                        .then(|| Patch::new(file, start..end, "")),
                );
            }
        }
        // A mend that parses needs no rivals, unless brackets could pair in several ways.
        if unpaired.is_empty()
            && self.mends.iter().any(|patches| patches[0].now == ";" && self.parses(patches))
        {
            return;
        }
        let parsing = changes
            .into_iter()
            .take(MOST_PARSED)
            .map(|patch| vec![patch])
            .filter(|patches| self.parses(patches));
        parsing.take(MOST_BLIND).collect::<Vec<_>>().into_iter().for_each(|patches| self.offer_all(patches));
    }
}
