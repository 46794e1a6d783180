//! What a manifest says of its game: the players, the moves, and the check that each fault is charged to.

use std::collections::BTreeMap;

use super::opposites::{RED_YELLOW, colour_of};
use crate::manifest::schema::{GameTable, Topic};
use crate::model::{FigureStyle, Size};
use crate::read::grid::Symbol;
use crate::read::opposites::Meaning;

/// 0 is the player who moves first, and 1 the other.
pub type PlayerIndex = usize;

#[derive(Default)]
pub struct Rules {
    pub table: GameTable,
    /// Each player's name in findings, and their mark on the model's boards.
    pub names: [String; 2],
    pub marks: [char; 2],
    /// The check on each topic that has one. Wins are here only if one check takes all that are not in `endings`.
    pub checks: BTreeMap<Topic, String>,
    /// The checks on single ways to win, by the model's words for each.
    pub endings: BTreeMap<String, String>,
}

impl Rules {
    pub fn new(table: GameTable) -> Self {
        let names = table.players.clone().unwrap_or_default();
        let marks = names.each_ref().map(|name| name.to_uppercase().chars().next().unwrap_or_default());
        Self { table, names, marks, ..Self::default() }
    }

    pub fn has(&self, topic: Topic) -> bool {
        self.checks.contains_key(&topic)
    }

    /// The topic's own check, or else that of the wider topic that it belongs to.
    pub fn check(&self, topic: Topic) -> &str {
        use Topic::{
            Board, Draw, LastMove, LongLines, Moves, NoEarlyResult, PlayAgain, SecondGame, Turns, Winner,
            Wins,
        };
        match (self.checks.get(&topic), topic) {
            (Some(check), _) => check,
            (None, Wins) => self.endings.values().next().map_or("ends", String::as_str),
            (None, Turns) => "ends",
            (None, Moves) => self.check(Board),
            (None, SecondGame) => self.check(PlayAgain),
            (None, Winner | NoEarlyResult | Draw | LastMove | LongLines) => self.check(Wins),
            (None, _) => self.check(Turns),
        }
    }

    pub fn size(&self) -> Option<Size> {
        self.table.size.map(Size::from)
    }

    /// The range of each of a move's numbers on a board of this size. The last number counts columns, and
    /// the one before it rows.
    pub fn ranges(&self, size: Option<Size>) -> Vec<[i64; 2]> {
        let mut ranges: Vec<[i64; 2]> = self.table.parts.iter().map(|part| part.int).collect();
        if let Some((own, usual)) = size.zip(self.size()) {
            let growth = [own.1 as i64 - usual.1 as i64, own.0 as i64 - usual.0 as i64];
            ranges.iter_mut().rev().zip(growth).for_each(|(range, more)| range[1] += more);
        }
        ranges
    }

    /// What findings call a list of moves: "columns".
    pub fn noun(&self) -> String {
        match &self.table.parts[..] {
            [part] => format!("{}s", part.name),
            _ => "moves".to_owned(),
        }
    }

    fn has_colours(&self) -> bool {
        self.names == ["red", "yellow"]
    }

    pub fn figure(&self) -> Option<FigureStyle> {
        self.has_colours().then_some(FigureStyle::Disks)
    }

    /// The player whom the assignment calls by this word, or shows by this symbol.
    pub fn player_of(&self, symbol: &Symbol) -> Option<PlayerIndex> {
        let text = symbol.text.trim_matches(|letter: char| letter.is_ascii_punctuation()).to_uppercase();
        let is_own = |side: &PlayerIndex| {
            text == self.names[*side].to_uppercase() || text.chars().eq([self.marks[*side]])
        };
        let by_name = (0..2).find(is_own).filter(|_| !text.is_empty());
        by_name.or_else(|| colour_of(symbol).filter(|_| self.has_colours()))
    }

    /// The players whose whole names the text has, in order. A run of one name counts once.
    pub fn players_in(&self, text: &str) -> Vec<PlayerIndex> {
        if self.has_colours() {
            return RED_YELLOW
                .meanings(text)
                .iter()
                .map(|one| usize::from(*one == Meaning::Opposite))
                .collect();
        }
        let words = text.split(|letter: char| !letter.is_alphanumeric() || letter >= '\u{4e00}');
        let mut sides: Vec<PlayerIndex> = words
            .filter_map(|word| self.names.iter().position(|name| name.eq_ignore_ascii_case(word)))
            .collect();
        sides.dedup();
        sides
    }
}
