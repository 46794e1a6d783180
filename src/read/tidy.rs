//! Output as a screen shows it.

use std::sync::LazyLock;

use regex::Regex;
use unicode_width::UnicodeWidthChar;

use crate::model::pattern;

/// Terminal escape sequences: colours and cursor moves, window titles, and two-character codes.
static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:\x1b\[|\x{9b})[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)?|\x1b[ -/]*[0-~]")
});

/// Removes colour codes and invisible characters, and makes line ends, spaces, digits and the minus
/// sign plain. Tabs and trailing spaces stay, and NUL becomes a space, since each may hold a column.
/// A lone carriage return ends a line, as in an IDE's console, so that nothing printed is lost.
pub fn tidy(raw: &str) -> String {
    let uncoloured = ESCAPE.replace_all(raw, "");
    let mut text = String::with_capacity(uncoloured.len());
    let mut letters = uncoloured.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            ' '..='~' | '\n' | '\t' => text.push(letter),
            '\r' if matches!(letters.peek(), Some('\n' | '\r')) || text.ends_with('\n') => {}
            '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            '\u{8}' if !text.ends_with('\n') => drop(text.pop()),
            '\u{2212}' => text.push('-'),
            '\u{ff01}'..='\u{ff5e}' => text.extend(char::from_u32(u32::from(letter) - 0xfee0)),
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => {}
            _ if letter == '\0' || letter.is_whitespace() => text.push(' '),
            _ if letter.is_control() => {}
            _ => text.push(letter),
        }
    }
    text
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
