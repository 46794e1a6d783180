//! What a program showed between one move and the next, as a board and sentences.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::model::{Board, EMPTY};
use super::repair::Repair;
use super::sentence::{Sentence, sentences_or_drawing};
use crate::model::Grid;
use crate::read::grid::Layout;

/// How many rows of a screen, from the last up, are tried as the end of a board.
const MOST_BOARDS: usize = 40;

/// What the program did after a screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next {
    /// It asked for a move.
    Move,
    /// It asked something else, such as whether to play again.
    Question,
    /// It ended, crashed or met a limit.
    End,
}

/// A board as it was shown. `None` is an unknown symbol, such as one that marks a winning line.
pub type ShownBoard = Grid<Option<char>>;
type ShownRow = Vec<Option<char>>;

#[derive(Clone)]
pub struct GameScreen {
    /// The boards on it, the last one first.
    pub boards: Vec<ShownBoard>,
    /// How many of its lines may be a board's, whether or not they could be read. A row that could
    /// counts twice, since half a board shows that there is one.
    pub drawn_lines: usize,
    pub sentences: Vec<Rc<Sentence>>,
    pub next: Next,
}

impl GameScreen {
    /// Whether this is the last board on it.
    pub fn shows(&self, board: &Board) -> bool {
        self.boards.first() == Some(&board.map(|&cell| Some(cell)))
    }

    pub fn shapes(&self) -> Vec<&str> {
        self.sentences.iter().map(|said| said.shape.as_str()).collect()
    }

    /// The sentences that are not said early in a game.
    pub fn news(&self) -> impl Iterator<Item = &Sentence> + Clone {
        self.sentences.iter().map(Rc::as_ref).filter(|sentence| !sentence.is_routine)
    }
}

enum ScreenLine {
    Row(ShownRow),
    Text(Vec<Rc<Sentence>>),
}

/// Most lines recur from one screen to the next, so each is read once.
#[derive(Default)]
pub struct ScreenReader {
    pub layout: Option<Layout<char>>,
    repair: Repair,
    routine: HashSet<String>,
    lines: HashMap<String, ScreenLine>,
}

impl ScreenReader {
    /// Learns from the screens after a game's first moves, each of which should show the board that is `due`.
    /// The first so many are `routine`, since the game went on after them.
    pub fn learn(texts: &[String], due: &[Board], routine: usize) -> Self {
        let mut best = (None, Self::default());
        for repair in Repair::all(texts) {
            let repaired: Vec<_> = texts.iter().map(|text| repair.apply(text)).collect();
            if repair != Repair::None && repaired.iter().eq(texts) {
                continue;
            }
            let layout = Layout::learn(&repaired.iter().map(AsRef::as_ref).collect::<Vec<_>>(), due, EMPTY);
            // A row with one mark in it must not make a result that is only that mark routine.
            let is_text = |line: &&str| layout.as_ref().is_none_or(|layout| layout.row(line).is_none());
            let lines = repaired.iter().take(routine).flat_map(|text| text.lines());
            let said = lines.filter(is_text).flat_map(sentences_or_drawing);
            let routine = said.map(|sentence| sentence.shape).collect();
            let mut reader = Self { layout, repair, routine, lines: HashMap::new() };
            let shown =
                texts.iter().zip(due).filter(|(text, due)| reader.read(text, Next::Move).shows(due)).count();
            if Some(shown) > best.0 {
                best = (Some(shown), reader);
            }
            if shown == due.len() {
                break;
            }
        }
        best.1
    }

    pub fn without_layout(&self) -> Self {
        Self { routine: self.routine.clone(), ..Self::default() }
    }

    pub fn read(&mut self, text: &str, next: Next) -> GameScreen {
        let (mut rows, mut said, mut drawn_lines) = (Vec::new(), Vec::new(), 0);
        for line in self.repair.apply(text).lines() {
            if !self.lines.contains_key(line) {
                self.lines.insert(line.to_owned(), self.parse(line));
            }
            match &self.lines[line] {
                ScreenLine::Row(row) => rows.push(row.clone()),
                ScreenLine::Text(sentences) => {
                    let is_drawn = |sentence: &Rc<Sentence>| {
                        !sentence.is_routine && sentence.words.iter().all(|word| word.len() == 1)
                    };
                    drawn_lines += usize::from(sentences.first().is_some_and(is_drawn));
                    said.extend_from_slice(sentences);
                }
            }
        }
        // A program may wipe its board, and show that too, before it asks anything.
        let ends = (1..=rows.len()).rev().take(MOST_BOARDS);
        let boards = ends.map_while(|end| self.layout.as_ref()?.board_of(&rows[..end])).collect();
        GameScreen { boards, drawn_lines: drawn_lines + 2 * rows.len(), sentences: said, next }
    }

    fn parse(&self, line: &str) -> ScreenLine {
        let marked = |sentence: Sentence| {
            Rc::new(Sentence { is_routine: self.routine.contains(&sentence.shape), ..sentence })
        };
        match self.layout.as_ref().and_then(|layout| layout.row(line)) {
            Some(row) => ScreenLine::Row(row),
            None => ScreenLine::Text(sentences_or_drawing(line).into_iter().map(marked).collect()),
        }
    }
}
