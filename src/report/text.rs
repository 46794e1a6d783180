//! Makes untrusted text safe to show.

use std::sync::LazyLock;

use anstyle_parse::{DefaultCharAccumulator, Params, Parser, Perform};
use regex::Regex;

use crate::model::{pattern, shell_quoted};

const ESCAPE: u8 = 0x1b;

/// The text with everything that could steer a terminal replaced by a visible sign. Line breaks
/// and tabs stay.
pub fn plain(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\n' | '\t' => shown.push(character),
            _ if steers(character) => shown.push_str(&sign(character)),
            _ => shown.push(character),
        }
    }
    shown
}

/// As [`plain`], for a name or a message that must not start a line of its own.
pub fn plain_line(text: &str) -> String {
    plain(text).replace(['\n', '\t'], " ")
}

/// One word of a command that is shown for a person to type.
pub fn shell_word(word: &str) -> String {
    shell_quoted(&plain_line(word))
}

/// A program's output to quote: [`plain`], less the colour codes and CRs that a screen hides.
pub(super) fn as_seen(output: &str) -> String {
    let output = output.replace("\r\n", "\n");
    let mut pieces = output.strip_suffix('\r').unwrap_or(&output).split(char::from(ESCAPE));
    let mut shown = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match after_screen_code(piece) {
            Some(rest) => shown += rest,
            None => shown.extend([char::from(ESCAPE)].into_iter().chain(piece.chars())),
        }
    }
    plain(&shown)
}

/// The rest of what follows an escape, if that starts with a code that colours, erases or moves the cursor.
fn after_screen_code(text: &str) -> Option<&str> {
    struct LastAction(Option<u8>);
    impl Perform for LastAction {
        fn csi_dispatch(&mut self, _: &Params, _: &[u8], _: bool, action: u8) {
            self.0 = Some(action);
        }
    }
    let (mut parser, mut action) = (Parser::<DefaultCharAccumulator>::new(), LastAction(None));
    parser.advance(&mut action, ESCAPE);
    let end = text.bytes().take_while(u8::is_ascii_graphic).position(|byte| {
        parser.advance(&mut action, byte);
        action.0.is_some()
    })?;
    matches!(action.0, Some(b'm' | b'H' | b'J' | b'K')).then(|| &text[end + 1..])
}

/// Breaks up what GitHub's runner obeys: `::` at the start of a line, and `##[` anywhere.
pub fn no_workflow_commands(text: &str) -> String {
    static LEADING: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^(\s*)::"));
    LEADING.replace_all(text, "$1: :").replace("##[", "## [")
}

/// Prose as lines of at most `width` characters, unless one word is longer.
pub fn wrap(prose: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in plain(prose).split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// Control codes, the marks that reorder or break a line, and the two characters that XML forbids.
fn steers(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// A visible stand-in: Unicode's picture of a control code, or else the character's number.
pub(super) fn sign(character: char) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let code = u32::from(character);
    match char::from_u32(CONTROL_PICTURES + code) {
        Some(picture) if character < ' ' => picture.to_string(),
        _ => format!("<U+{code:04X}>"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_become_visible_signs() {
        assert_eq!(plain("a\x1b[2J\r\0\u{9b}\u{202e}b\n\t张"), "a␛[2J␍␀<U+009B><U+202E>b\n\t张");
    }

    #[test]
    fn quoted_output_loses_its_colours_but_shows_other_codes() {
        assert_eq!(as_seen("\x1b[31mR\x1b[0m\r\n\x1b]0;title\x07"), "R\n␛]0;title␇");
        assert_eq!(as_seen("\x1b[38:5:9mé\x1b[2A\x1b[3\nm\x1b"), "é␛[2A␛[3\nm␛");
    }

    #[test]
    fn no_character_survives_as_a_control_code_within_a_line() {
        let everything: String = (char::MIN..=char::MAX).collect();
        assert!(!plain_line(&everything).contains(char::is_control));
    }
}
