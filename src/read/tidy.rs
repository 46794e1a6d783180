//! Output as a screen shows it.

use anstyle_parse::{DefaultCharAccumulator, Params, Parser, Perform};
use unicode_width::UnicodeWidthChar;

/// Removes colour codes and invisible characters, and makes line ends, spaces, digits and the minus
/// sign plain. Tabs and trailing spaces stay, and NUL becomes a space, since each may hold a column.
/// A lone carriage return ends a line, as in an IDE's console, so that nothing printed is lost.
pub fn tidy(raw: &str) -> String {
    let mut terminal = Terminal::default();
    terminal.feed(raw);
    terminal.shown.text
}

/// Tidies output as it comes, for a caller who needs to know where each part of it lands.
#[derive(Default)]
pub struct Terminal {
    parser: Parser<DefaultCharAccumulator>,
    pub shown: TerminalText,
}

#[derive(Default)]
pub struct TerminalText {
    pub text: String,
    /// The numbers of each colour code, with the place in the text from which it holds.
    pub colours: Vec<(usize, Vec<u16>)>,
    /// The places in the text at which the screen was cleared, or the cursor sent to its top.
    pub clears: Vec<usize>,
    /// Whether the last character was a carriage return that ended a line.
    has_returned: bool,
}

impl Terminal {
    pub fn feed(&mut self, raw: &str) {
        raw.bytes().for_each(|byte| self.parser.advance(&mut self.shown, byte));
    }
}

impl Perform for TerminalText {
    fn print(&mut self, letter: char) {
        let (text, has_returned) = (&mut self.text, std::mem::take(&mut self.has_returned));
        match letter {
            '\n' if has_returned => {}
            ' '..='~' | '\n' | '\t' => text.push(letter),
            '\r' if text.ends_with('\n') => self.has_returned = has_returned,
            '\r' => {
                text.push('\n');
                self.has_returned = true;
            }
            '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            '\u{8}' if !text.ends_with('\n') => drop(text.pop()),
            '\u{2212}' => text.push('-'),
            '\u{ff01}'..='\u{ff5e}' => text.extend(char::from_u32(u32::from(letter) - 0xfee0)),
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {}
            _ if letter == '\0' || letter.is_whitespace() => text.push(' '),
            _ if letter.is_control() => {}
            _ => text.push(letter),
        }
    }

    fn execute(&mut self, control: u8) {
        self.print(control.into());
    }

    fn csi_dispatch(&mut self, numbers: &Params, _: &[u8], _: bool, action: u8) {
        if action == b'm' {
            self.colours.push((self.text.len(), numbers.iter().flatten().copied().collect()));
        } else if matches!(action, b'H' | b'J') {
            self.clears.push(self.text.len());
        }
    }
}

/// How many columns of a screen the start of a line takes.
pub fn width(text: &str) -> usize {
    const TAB: usize = 8;
    text.chars().fold(0, |column, letter| match letter {
        '\t' => (column / TAB + 1) * TAB,
        _ => column + letter.width().unwrap_or(0),
    })
}

#[cfg(test)]
mod tests {
    use super::tidy;

    #[test]
    fn colours_and_line_ends_go() {
        assert_eq!(tidy("\x1b[H\x1b[2J\x1b[1;31mR\x1b[0m \r\nb\rc\n\r"), "R \nb\nc\n");
    }

    #[test]
    fn odd_characters_become_plain() {
        assert_eq!(tidy("\u{feff}a\u{a0}\u{2212}１２\t|\0|, \u{8}\u{8}"), "a -12\t| |");
    }
}
