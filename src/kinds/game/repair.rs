//! Changes to a program's output that let an untidy board be read. One is kept only if more boards then show.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::model::pattern;
use crate::read::head;

static ROW_LABEL: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^( *[0-9A-Z]) ([^|\n]*\|)"));
static COORDINATES: LazyLock<Regex> = LazyLock::new(|| pattern(r"[0-9], ?[0-9]"));
/// How many different characters a row of a board may have.
const MOST_SYMBOLS: usize = 7;
/// The most letters of an empty cell that is a word, and how many such cells in a row show that.
const LONGEST_CELL: usize = 8;
const JOINED_CELLS: usize = 3;

#[derive(Clone, Default, PartialEq)]
pub enum Repair {
    #[default]
    None,
    /// Words share a line with a row, for want of a line break.
    PartWords,
    /// No bar stands between a row's label and its first cell.
    WallOffLabels,
    /// Empty cells are underlined in some rows, and blank in others.
    BlankUnderscores,
    /// An empty cell shows its row and column.
    BlankCoordinates,
    /// The rows are lists on one line, as `Arrays.deepToString` gives them.
    PartLists,
    /// An empty cell is this word, such as `null`, and nothing stands between cells.
    BlankWord(String),
}

impl Repair {
    /// Those that are worth trying on these screens.
    pub fn all(texts: &[String]) -> impl Iterator<Item = Self> {
        let usual = [
            Self::None,
            Self::PartWords,
            Self::WallOffLabels,
            Self::BlankUnderscores,
            Self::BlankCoordinates,
            Self::PartLists,
        ];
        usual.into_iter().chain(joined_cell(texts).map(|word| Self::BlankWord(word.to_owned())))
    }

    pub fn apply<'a>(&self, text: &'a str) -> Cow<'a, str> {
        match self {
            Self::None => text.into(),
            Self::PartWords => {
                let backwards = |text: &str| text.chars().rev().collect::<String>();
                backwards(&part_words(&backwards(&part_words(&text.replace('\r', ""))))).into()
            }
            Self::WallOffLabels => ROW_LABEL.replace_all(text, "$1|$2"),
            Self::PartLists => text.replace("], [", "]\n[").replace("[[", "[").replace("]]", "]").into(),
            Self::BlankUnderscores => text.replace('_', " ").into(),
            Self::BlankWord(word) => text.replace(word, ".").into(),
            Self::BlankCoordinates => {
                COORDINATES.replace_all(text, |found: &Captures<'_>| format!("{:^1$}", ".", found[0].len()))
            }
        }
    }
}

/// The word that is most often repeated with no gap, as in a row of `nullnullnull`.
pub fn joined_cell(texts: &[String]) -> Option<&str> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for letters in texts.iter().flat_map(|text| text.split(|one: char| !one.is_alphabetic())) {
        let mut starts = (1..=LONGEST_CELL).map(|length| head(letters, length));
        let word = starts.find(|word| letters.starts_with(&word.repeat(JOINED_CELLS)));
        if let Some(word) = word.filter(|word| word.chars().count() > 1) {
            *counts.entry(word).or_default() += 1;
        }
    }
    counts.into_iter().max_by_key(|(_, count)| *count).map(|(word, _)| word)
}

/// Breaks each line that begins like the row above it, and goes on in words.
fn part_words(text: &str) -> String {
    let (mut lines, mut above) = (Vec::<String>::new(), Vec::<char>::new());
    for line in text.split('\n') {
        let letters: Vec<char> = line.chars().collect();
        let (row, rest) = letters.split_at(above.len().min(letters.len()));
        let symbols: BTreeSet<_> = above.iter().chain(row).collect();
        let is_row = row.len() >= 3 && symbols.len() <= MOST_SYMBOLS && row.iter().any(|one| *one != ' ');
        let is_alike = above.iter().zip(row).filter(|(one, other)| one == other).count() * 3 >= row.len();
        if is_row && is_alike && rest.iter().filter(|one| one.is_alphabetic()).count() >= 2 {
            lines.extend([row, rest].map(String::from_iter));
            above = row.to_vec();
        } else {
            lines.push(line.to_owned());
            above = letters;
        }
    }
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::Repair;

    #[test]
    fn words_before_and_after_a_board_get_lines_of_their_own() {
        let parted = Repair::PartWords.apply("Red wins!| | | |\n| |R| |\n|Y|R| |Again? \nPick a column");
        assert_eq!(parted, "Red wins!\n| | | |\n| |R| |\n|Y|R| |\nAgain? \nPick a column");
    }
}
