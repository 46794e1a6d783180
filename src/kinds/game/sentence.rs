//! The text beside a board, cut up so that screens can be compared in any language.

use std::sync::LazyLock;

use regex::Regex;

use crate::model::pattern;
use crate::read::tidy;

/// A Chinese character, a run of other letters, a number, a picture such as a disk, or the end of a clause.
static WORD: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"\p{Han}|[\p{L}--\p{Han}]+|[0-9]+|[\p{So}--[\x{2500}-\x{259f}]]|[@#]|(?<pause>[,;(|、–—]| -+ )")
});

/// Stands between clauses.
pub const PAUSE: &str = ",";

#[derive(Debug, Default)]
pub struct Sentence {
    pub text: String,
    /// In lower case, but for lone letters. A 1 or a 2 has the word before it too, as in `player 1`.
    pub words: Vec<String>,
    /// Its words without their numbers, so that a count or a list of moves makes no sentence new.
    pub shape: String,
    /// Whether its shape is seen early in a game.
    pub is_routine: bool,
}

/// The sentences that have a word, a number or a picture.
pub fn sentences(raw: &str) -> Vec<Sentence> {
    let text = tidy(raw);
    let all = text.split_inclusive(['\n', '.', '!', '?', '。']).map(Sentence::new);
    all.filter(|sentence| sentence.words.iter().any(|word| word != PAUSE)).collect()
}

/// A line's sentences. One without any, such as a line of a banner, stands as one word.
pub fn sentences_or_drawing(line: &str) -> Vec<Sentence> {
    let (found, text) = (sentences(line), tidy(line).trim().to_owned());
    if !found.is_empty() || text.is_empty() {
        return found;
    }
    vec![Sentence { words: vec![text.clone()], shape: text.clone(), text, is_routine: false }]
}

impl Sentence {
    fn new(text: &str) -> Self {
        let mut words: Vec<String> = Vec::new();
        for found in WORD.captures_iter(text) {
            let before = words.last().filter(|word| !is_number(word)).map_or("", String::as_str);
            words.push(match &found[0] {
                _ if found.name("pause").is_some() => PAUSE.to_owned(),
                digit @ ("1" | "2") => format!("{before} {digit}"),
                letter if letter.len() == 1 => letter.to_owned(),
                word => word.to_lowercase(),
            });
        }
        let shape = shape(&words, |_| false);
        Self { text: text.trim().to_owned(), words, shape, is_routine: false }
    }

    pub fn has_letter(&self) -> bool {
        self.text.contains(char::is_alphabetic)
    }
}

pub fn is_number(word: &str) -> bool {
    word.ends_with(|letter: char| letter.is_ascii_digit())
}

/// The words, with `#` for each run of numbers that are not names.
pub fn shape(words: &[String], is_name: impl Fn(&str) -> bool) -> String {
    let kept = words.iter().filter(|word| *word != PAUSE);
    let mut kept: Vec<&str> =
        kept.map(|word| if is_number(word) && !is_name(word) { "#" } else { word }).collect();
    kept.dedup_by(|next, previous| next == previous && *next == "#");
    kept.join(" ")
}

/// The words as text again, with no space inside a Chinese word.
pub fn phrase(words: &[String]) -> String {
    let gap = |word: &String| if word.chars().all(|letter| letter >= '\u{4e00}') { "" } else { " " };
    words.iter().flat_map(|word| [gap(word), word, gap(word)]).collect()
}

#[cfg(test)]
mod tests {
    use super::sentences;

    #[test]
    fn counts_and_lists_leave_a_shape_alone() {
        let shape = |text| sentences(text).remove(0).shape;
        assert_eq!(shape("Move 9: [1, 2, 30]"), shape("MOVE 12: [4]"));
        assert_ne!(shape("Move 9: R"), shape("Move 9: Y"));
    }

    #[test]
    fn chinese_is_cut_into_characters_and_frames_are_dropped() {
        let found = sentences("+---+\n│ │\n玩家1赢了！再见");
        assert_eq!(found.len(), 2);
        assert_eq!(found[0].words, ["玩", "家", "家 1", "赢", "了"]);
    }
}
