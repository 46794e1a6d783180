//! Changes to a program's output that let an untidy board be read. One is kept only if more boards then show.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::model::pattern;

static ROW_LABEL: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^( *[0-9A-Z]) ([^|\n]*\|)"));
static COORDINATES: LazyLock<Regex> = LazyLock::new(|| pattern(r"[0-9], ?[0-9]"));
/// How many different characters a row of a board may have.
const MOST_SYMBOLS: usize = 7;

#[derive(Clone, Copy, Default, PartialEq)]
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
}

impl Repair {
    pub const ALL: [Self; 6] = [
        Self::None,
        Self::PartWords,
        Self::WallOffLabels,
        Self::BlankUnderscores,
        Self::BlankCoordinates,
        Self::PartLists,
    ];

    pub fn apply(self, text: &str) -> Cow<'_, str> {
        match self {
            Self::None => text.into(),
            Self::PartWords => {
                let backwards = |text: &str| text.chars().rev().collect::<String>();
                backwards(&part_words(&backwards(&part_words(&text.replace('\r', ""))))).into()
            }
            Self::WallOffLabels => ROW_LABEL.replace_all(text, "$1|$2"),
            Self::PartLists => text.replace("], [", "]\n[").replace("[[", "[").replace("]]", "]").into(),
            Self::BlankUnderscores => text.replace('_', " ").into(),
            Self::BlankCoordinates => {
                COORDINATES.replace_all(text, |found: &Captures<'_>| format!("{:^1$}", ".", found[0].len()))
            }
        }
    }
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
