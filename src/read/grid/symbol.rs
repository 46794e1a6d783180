//! What a piece of a line looks like: its text and its colours.

use std::ops::Range;

use super::Cut;
use crate::read::Terminal;

/// How much of a piece's look tells one cell from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    /// Its text, whatever the case and whatever marks surround a letter.
    Letters,
    Text,
    Colours,
    /// As `Letters`, for a board that numbers its empty cells.
    NumbersAlike,
}

impl Detail {
    pub const ALL: [Self; 4] = [Self::Letters, Self::Text, Self::Colours, Self::NumbersAlike];
}

/// What one piece looks like.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbol {
    pub text: String,
    /// The terminal's colour codes, such as `31` or `48;5;226`.
    pub colours: String,
}

/// A tidied line, with the foreground and background of each of its bytes.
#[derive(Debug)]
pub struct Coloured {
    text: String,
    styles: Vec<[String; 2]>,
    style_at: Vec<usize>,
}

impl Coloured {
    pub fn new(raw: &str) -> Self {
        let mut terminal = Terminal::default();
        terminal.feed(raw);
        let (mut styles, mut style_at) = (vec![<[String; 2]>::default()], Vec::new());
        for (from, codes) in &terminal.shown.colours {
            style_at.resize(*from, styles.len() - 1);
            styles.push(restyled(&styles[styles.len() - 1], codes));
        }
        let text = terminal.shown.text.trim_end_matches('\n').replace('\n', " ");
        style_at.resize(text.len(), styles.len() - 1);
        Self { text, styles, style_at }
    }

    pub fn pieces(&self, cut: Cut<'_>, detail: Detail) -> Vec<Symbol> {
        cut.cells(&self.text).into_iter().map(|span| self.symbol(span, detail)).collect()
    }

    fn symbol(&self, span: Range<usize>, detail: Detail) -> Symbol {
        let visible = self.text[span.clone()].char_indices().filter(|(_, letter)| !letter.is_whitespace());
        let mut text: String = visible.clone().map(|(_, letter)| letter).collect();
        if matches!(detail, Detail::Letters | Detail::NumbersAlike) && text.contains(char::is_alphanumeric) {
            text = text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        }
        if detail == Detail::NumbersAlike && text.parse::<u32>().is_ok() {
            text = "0".to_owned();
        }
        let mut codes: Vec<&str> = Vec::new();
        if detail == Detail::Colours {
            // A blank shows only its background.
            let inks = visible.map(|(at, _)| &*self.styles[self.style_at[span.start + at]][0]);
            codes.extend(inks.chain(span.clone().map(|at| &*self.styles[self.style_at[at]][1])));
            codes.retain(|code| !code.is_empty());
            codes.dedup();
        }
        Symbol { text, colours: codes.join(" ") }
    }
}

/// The foreground and background after one escape sequence.
fn restyled(style: &[String; 2], codes: &[u16]) -> [String; 2] {
    let mut style = style.clone();
    let mut codes = codes.iter().copied();
    while let Some(code) = codes.next() {
        match code {
            0 => style = Default::default(),
            number @ (30..=37 | 90..=97) => style[0] = number.to_string(),
            number @ (40..=47 | 100..=107) => style[1] = number.to_string(),
            number @ (39 | 49) => style[usize::from(number == 49)].clear(),
            number @ (38 | 48) => {
                let parts = if codes.next() == Some(5) { 1 } else { 3 };
                let value: Vec<String> = codes.by_ref().take(parts).map(|part| part.to_string()).collect();
                style[usize::from(number == 48)] = format!("{number};{}", value.join(";"));
            }
            _ => {}
        }
    }
    style
}
