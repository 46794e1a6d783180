//! Types the seed's coordinates, and whatever ends their list.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::LazyLock;

use regex::Regex;

use super::inputs::Setup;
use super::reference::GLIDER;
use crate::assignment::{Reply, Turn};
use crate::dialogue::{Prompt, ReaderKind, Typist};
use crate::model::pattern;
use crate::read::words;

/// Cells among which there is every number of neighbours.
const CROWD: [&str; 7] =
    ["###.###.###", "#.#.#.#.###", "###.##..###", "", "#..###.#.##", "...#.#.#", "...##"];

/// The row and the column of each live cell, one after another.
pub fn coordinates(setup: &Setup) -> Vec<String> {
    let corner: i32 = setup.values[setup.cells_input()].parse().unwrap_or(0);
    let mut cells = GLIDER.map(|cell| cell.map(|at| corner + at)).to_vec();
    for (row, line) in (12..).zip(CROWD).filter(|_| setup.is_crowded) {
        cells.extend(line.match_indices('#').map(|(column, _)| [row, 6 + column as i32]));
    }
    cells.iter().flatten().map(i32::to_string).collect()
}

/// A read, by its line and the words of its prompt.
type ReadKey = (u32, Vec<String>);

/// Answers one run's reads by a script, with the next cell wherever one is wanted.
pub struct SeedInput<'a> {
    setup: &'a Setup,
    left: VecDeque<String>,
    /// How many coordinates were typed.
    pub typed: usize,
    cell_reads: BTreeSet<ReadKey>,
    /// What was said to each read between two cells, such as one that offers another.
    between: BTreeMap<ReadKey, Reply>,
    /// What ends the list, once it is chosen, and how often that was typed.
    end: Option<Option<String>>,
    endings: usize,
    /// How often each line has read.
    visits: BTreeMap<u32, usize>,
    /// Whether the program cuts a line into several values.
    pub splits: bool,
}

impl<'a> SeedInput<'a> {
    pub fn new(setup: &'a Setup) -> Self {
        let (cell_reads, between, visits) = Default::default();
        let left = coordinates(setup).into();
        Self { setup, left, typed: 0, cell_reads, between, end: None, endings: 0, visits, splits: false }
    }

    /// Whether the program reads as one does that wants a list.
    pub fn may_want_cells(&self) -> bool {
        self.splits || self.visits.len() > 5 || self.visits.values().any(|visits| *visits > 3)
    }

    pub fn answer(&mut self, typist: &mut Typist<'_>, turn: &Turn<'_>) -> Reply {
        // Each cell that is taken shows that the program is not refusing our replies.
        let turn = &Turn { draws: turn.draws + self.typed as u64, ..*turn };
        let screen = turn.transcript.since_input().merged();
        let read =
            (turn.line, screen.lines().map(words).rfind(|words| !words.is_empty()).unwrap_or_default());
        let (setup, wanted) = (self.setup, typist.wants(turn));
        self.splits |= turn.reads.anywhere.splits;
        *self.visits.entry(turn.line).or_default() += usize::from(wanted.is_some());
        if wanted == Some(setup.cells_input()) {
            if self.left.is_empty() && !self.is_of_list(&read) {
                return Reply::Stop;
            }
            let Some(cells) = self.next(turn, read) else { return Reply::EndOfInput };
            return typist.answer(turn, |_| Some(cells.clone()));
        }
        let reply = typist.answer(turn, |input| setup.values.get(input).cloned());
        if self.left.is_empty() && self.between.contains_key(&read) {
            let mut keys = Prompt::new(turn).replies().into_iter().map(Reply::Line);
            return keys.find(|key| *key != self.between[&read]).unwrap_or(reply);
        }
        if self.typed > 0 && !self.left.is_empty() && wanted.is_none() {
            self.between.insert(read, reply.clone());
        }
        reply
    }

    /// Whether the read has taken a coordinate, and so does not ask for something else after the last.
    fn is_of_list(&self, (line, words): &ReadKey) -> bool {
        self.cell_reads.iter().any(|known| known.0 == *line && (known.1 == *words || words.is_empty()))
    }

    /// What may end the list, likeliest first: a word that the code looks for, a number on the screen that
    /// is off the grid, and then the usual ones. `None` is the end of input.
    fn list_ends(&self, turn: &Turn<'_>, prompt: &Prompt<'_>, takes_pair: bool) -> Vec<Option<String>> {
        static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:\B-)?[0-9]+"));
        let (screen, side) = (turn.transcript.merged(), self.setup.side as i64);
        let shown: Vec<i64> =
            NUMBER.find_iter(&screen).filter_map(|number| number.as_str().parse().ok()).collect();
        let is_off_grid =
            |number: &i64| *number < 0 || *number > side || *number == 0 && !shown.contains(&(side - 1));
        let mut numbers: Vec<i64> = shown.iter().copied().filter(is_off_grid).collect();
        numbers.sort_by_key(|number| (*number >= 0, Reverse(*number)));
        let typed = |number: i64| {
            let mut forms = vec![number.to_string()];
            let is_shown_twice = shown.windows(2).any(|pair| pair == [number; 2]);
            if takes_pair {
                forms
                    .insert(usize::from(!is_shown_twice), format!("{number}{}{number}", self.setup.format.0));
            }
            forms.into_iter().map(Some)
        };
        let words = if prompt.id.reader.takes_number() { Vec::new() } else { prompt.compared() };
        let mut ends: Vec<_> =
            words.into_iter().map(Some).chain(numbers.into_iter().flat_map(typed)).collect();
        ends.extend((prompt.id.reader == ReaderKind::Line).then(|| Some(String::new())));
        if turn.reader.starts_with("has") || turn.reader == "isEmpty" {
            ends.extend([None, Some("x".to_owned())]);
        }
        ends.extend([-1, 0].into_iter().flat_map(typed));
        let mut seen = BTreeSet::new();
        ends.retain(|end| seen.insert(end.clone()));
        ends
    }

    /// The next line of the list, or `None` to end the input.
    fn next(&mut self, turn: &Turn<'_>, read: ReadKey) -> Option<String> {
        let prompt = Prompt::new(turn);
        let takes_pair = !prompt.id.reader.takes_number()
            && (prompt.own.splits || (self.splits && !prompt.own.parses_whole));
        let (gap, between_cells) = self.setup.format;
        if self.left.is_empty() {
            if self.end.is_none() {
                self.end = Some(
                    self.list_ends(turn, &prompt, takes_pair).into_iter().nth(self.setup.list_end).flatten(),
                );
            }
            self.endings += 1;
            return self.end.clone().flatten().filter(|_| self.endings < 3);
        }
        self.cell_reads.insert(read);
        let count = match between_cells {
            _ if !takes_pair => 1,
            Some(_) => self.left.len(),
            None => self.left.len().min(2),
        };
        self.typed += count;
        let values: Vec<String> = self.left.drain(..count).collect();
        Some(
            values
                .chunks(2)
                .map(|cell| cell.join(gap))
                .collect::<Vec<_>>()
                .join(between_cells.unwrap_or_default()),
        )
    }
}
