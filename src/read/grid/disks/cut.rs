//! The ways to cut a printed line into pieces, some of which are a board's cells.

use std::sync::LazyLock;

use regex::Regex;

use crate::model::pattern;
use crate::read::tidy;

static COLOUR_CODE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\x1b\[([0-9;]{0,64})m"));

const WALLS: &str = "|│┃║¦┆┊!:;,[](){}<>";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cut {
    /// At each bar or bracket, so that a blank cell is a piece.
    Walls,
    /// At each gap, so that cells may differ in width.
    Spaces,
    /// After each character, so that a cell is known by its position.
    Characters,
}

/// How much of a piece's look tells one cell from another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    /// Its text, whatever the case and whatever marks surround a letter.
    Letters,
    Text,
    Colours,
}

/// What one piece looks like.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbol {
    pub text: String,
    /// The terminal's colour codes, such as `31` or `48;5;226`.
    pub colours: String,
}

/// A line's characters, each with the colour codes that it is drawn in.
#[derive(Debug)]
pub struct Glyphs {
    glyphs: Vec<(char, usize)>,
    /// Foreground and background.
    styles: Vec<[String; 2]>,
}

impl Glyphs {
    pub fn new(raw: &str) -> Self {
        let mut line = Self { glyphs: Vec::new(), styles: vec![Default::default()] };
        let mut from = 0;
        for code in COLOUR_CODE.captures_iter(raw) {
            line.push(&raw[from..code.get_match().start()]);
            from = code.get_match().end();
            line.styles.push(restyled(&line.styles[line.styles.len() - 1], &code[1]));
        }
        line.push(&raw[from..]);
        line
    }

    fn push(&mut self, raw: &str) {
        let style = self.styles.len() - 1;
        self.glyphs.extend(tidy(raw).chars().filter(|&letter| letter != '\n').map(|letter| (letter, style)));
    }

    pub fn pieces(&self, cut: Cut, detail: Detail) -> Vec<Symbol> {
        let is_wall = |(letter, _): &(char, usize)| WALLS.contains(*letter);
        let pieces: Vec<&[(char, usize)]> = match cut {
            Cut::Walls => {
                // A nested list has one more bracket before its first row and after its last.
                let is_doubled =
                    |pair: &[(char, usize); 2]| matches!(pair, [('[', _), ('[', _)] | [(']', _), (']', _)]);
                let start = usize::from(self.glyphs.first_chunk().is_some_and(is_doubled));
                let end = self.glyphs.len()
                    - usize::from(self.glyphs[start..].last_chunk().is_some_and(is_doubled));
                self.glyphs[start..end].split(is_wall).collect()
            }
            Cut::Spaces => {
                let words = self.glyphs.split(|glyph| is_wall(glyph) || glyph.0.is_whitespace());
                words.filter(|word| !word.is_empty()).collect()
            }
            Cut::Characters => self.glyphs.chunks(1).collect(),
        };
        pieces.into_iter().map(|piece| self.symbol(piece, detail)).collect()
    }

    fn symbol(&self, piece: &[(char, usize)], detail: Detail) -> Symbol {
        let visible = piece.iter().filter(|(letter, _)| !letter.is_whitespace());
        let mut text: String = visible.clone().map(|(letter, _)| letter).collect();
        if detail == Detail::Letters && text.contains(char::is_alphanumeric) {
            text = text.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
        }
        let mut codes: Vec<&str> = Vec::new();
        if detail == Detail::Colours {
            // A blank shows only its background.
            let inks = visible.map(|&(_, style)| &*self.styles[style][0]);
            codes.extend(inks.chain(piece.iter().map(|&(_, style)| &*self.styles[style][1])));
            codes.retain(|code| !code.is_empty());
            codes.dedup();
        }
        Symbol { text, colours: codes.join(" ") }
    }
}

/// The foreground and background after one escape sequence.
fn restyled(style: &[String; 2], codes: &str) -> [String; 2] {
    let mut style = style.clone();
    let mut codes = codes.split(';');
    while let Some(code) = codes.next() {
        match code.parse().unwrap_or(0_u32) {
            0 => style = Default::default(),
            number @ (30..=37 | 90..=97) => style[0] = number.to_string(),
            number @ (40..=47 | 100..=107) => style[1] = number.to_string(),
            number @ (39 | 49) => style[usize::from(number == 49)].clear(),
            number @ (38 | 48) => {
                let parts = if codes.next() == Some("5") { 1 } else { 3 };
                let value: Vec<&str> = codes.by_ref().take(parts).collect();
                style[usize::from(number == 48)] = format!("{number};{}", value.join(";"));
            }
            _ => {}
        }
    }
    style
}
