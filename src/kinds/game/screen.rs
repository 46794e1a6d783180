//! What a program showed between one move and the next, as a board and sentences.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::sentence::{Sentence, sentences_or_drawing};
use crate::model::Grid;
use crate::read::grid::Layout;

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
pub type Shown = Grid<Option<char>>;
type Row = Vec<Option<char>>;

#[derive(Clone)]
pub struct Screen {
    /// The boards on it, the last one first.
    pub boards: Vec<Shown>,
    /// How many of its lines may be a board's, whether or not they could be read.
    pub drawn_lines: usize,
    pub sentences: Vec<Rc<Sentence>>,
    pub next: Next,
}

impl Screen {
    /// The sentences that are not said early in a game.
    pub fn news(&self) -> impl Iterator<Item = &Sentence> {
        self.sentences.iter().map(Rc::as_ref).filter(|sentence| !sentence.is_routine)
    }
}

enum Line {
    Row(Row),
    Text(Vec<Rc<Sentence>>),
}

/// Most lines recur from one screen to the next, so each is read once.
#[derive(Default)]
pub struct ScreenReader {
    pub layout: Option<Layout<char>>,
    routine: HashSet<String>,
    lines: HashMap<String, Line>,
}

impl ScreenReader {
    /// `routine` holds screens from early in a game.
    pub fn new(layout: Option<Layout<char>>, routine: &[String]) -> Self {
        let routine = routine
            .iter()
            .flat_map(|text| text.lines())
            .flat_map(sentences_or_drawing)
            .map(|sentence| sentence.shape)
            .collect();
        Self { layout, routine, lines: HashMap::new() }
    }

    pub fn read(&mut self, text: &str, next: Next) -> Screen {
        let (mut rows, mut said, mut drawn_lines) = (Vec::new(), Vec::new(), 0);
        for line in text.lines() {
            if !self.lines.contains_key(line) {
                self.lines.insert(line.to_owned(), self.parse(line));
            }
            match &self.lines[line] {
                Line::Row(row) => rows.push(row.clone()),
                Line::Text(sentences) => {
                    let is_drawn = |sentence: &Rc<Sentence>| {
                        !sentence.is_routine && sentence.words.iter().all(|word| word.len() == 1)
                    };
                    drawn_lines += usize::from(sentences.first().is_some_and(is_drawn));
                    said.extend_from_slice(sentences);
                }
            }
        }
        // A program may wipe its board, and show that too, before it asks anything.
        let ends = (1..=rows.len()).rev().take(rows.len().min(40));
        let boards = ends.map_while(|end| self.layout.as_ref()?.board_of(&rows[..end])).collect();
        Screen { boards, drawn_lines: drawn_lines + rows.len(), sentences: said, next }
    }

    fn parse(&self, line: &str) -> Line {
        let marked = |sentence: Sentence| {
            Rc::new(Sentence { is_routine: self.routine.contains(&sentence.shape), ..sentence })
        };
        match self.layout.as_ref().and_then(|layout| layout.row(line)) {
            Some(row) => Line::Row(row),
            None => Line::Text(sentences_or_drawing(line).into_iter().map(marked).collect()),
        }
    }
}
