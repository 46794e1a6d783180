//! What a program showed between one move and the next.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::names::tokens;
use super::reference::Slot;
use crate::model::Grid;
use crate::read::grid::Layout;
use crate::read::tidy;

/// What the program did after a screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next {
    /// It asked for a column.
    Move,
    /// It asked something else, such as whether to play again.
    Question,
    /// It ended, crashed or met a limit.
    End,
}

#[derive(Clone, Debug)]
pub struct Screen {
    /// Standard output as it was printed.
    pub out: String,
    /// The same with standard error.
    pub merged: String,
    pub next: Next,
    /// How many questions beside the point were answered on it.
    pub asides: usize,
}

/// A screen as a board and words.
pub struct View {
    pub board: Option<Grid<Slot>>,
    /// The sentences that the program does not say in the middle of every game, in lower case.
    pub news: Vec<String>,
    /// Its last sentence, which is the prompt if there is one.
    pub last: Rc<Sentence>,
}

#[derive(Default)]
pub struct Sentence {
    pub text: String,
    pub tokens: Vec<String>,
    /// Whether the program says it in the middle of every game.
    pub is_routine: bool,
}

enum Line {
    Row(Vec<Option<Slot>>),
    Words(Vec<Rc<Sentence>>),
}

/// Reads screens. Most lines recur from one screen to the next, so each is read once.
#[derive(Default)]
pub struct Reader {
    pub layout: Option<Layout<Slot>>,
    /// What the program says in the middle of a game, without its numbers.
    routine: BTreeSet<String>,
    lines: HashMap<String, Line>,
}

impl Reader {
    pub fn new(layout: Option<Layout<Slot>>, routine: &[&Screen]) -> Self {
        let said = routine.iter().flat_map(|screen| sentences(&screen.merged));
        Self {
            layout,
            routine: said.map(|sentence| without_numbers(&sentence)).collect(),
            lines: HashMap::new(),
        }
    }

    pub fn is_routine(&self, sentence: &str) -> bool {
        self.routine.contains(&without_numbers(sentence))
    }

    pub fn view(&mut self, screen: &Screen) -> View {
        let view = self.read(&screen.merged);
        if screen.out == screen.merged {
            return view;
        }
        View { board: self.read(&screen.out).board.or(view.board), ..view }
    }

    /// The tidied lines round the board, unless a mark or an unfinished line may be a prompt.
    pub fn quiet_lines(&self, screen: &Screen) -> Option<Vec<String>> {
        let beside = screen.merged.lines().filter(|line| self.row(line).is_none());
        let lines: Vec<String> = beside.map(|line| tidy(line).trim().to_owned()).collect();
        let is_marked = |line: &String| line.contains(['?', '>', '/']) || line.ends_with(':');
        let has_half_line = !tidy(screen.merged.rsplit('\n').next().unwrap_or_default()).is_empty();
        (!has_half_line && !lines.iter().any(is_marked)).then_some(lines)
    }

    fn row(&self, line: &str) -> Option<Vec<Option<Slot>>> {
        self.layout.as_ref().and_then(|layout| layout.row(line))
    }

    fn read(&mut self, text: &str) -> View {
        let (mut rows, mut said) = (Vec::new(), Vec::new());
        for line in text.lines() {
            if !self.lines.contains_key(line) {
                self.lines.insert(line.to_owned(), self.parse(line));
            }
            match &self.lines[line] {
                Line::Row(row) => rows.push(row.clone()),
                Line::Words(sentences) => said.extend_from_slice(sentences),
            }
        }
        let news = said.iter().filter(|sentence| !sentence.is_routine);
        View {
            board: self
                .layout
                .as_ref()
                .and_then(|layout| layout.board_of(&rows))
                .map(|board| board.map(|slot| slot.unwrap_or(Slot::Other))),
            news: news.map(|sentence| sentence.text.clone()).collect(),
            last: said.pop().unwrap_or_default(),
        }
    }

    fn parse(&self, line: &str) -> Line {
        let sentence = |text: String| {
            Rc::new(Sentence { tokens: tokens(&text), is_routine: self.is_routine(&text), text })
        };
        self.row(line)
            .map_or_else(|| Line::Words(sentences(line).into_iter().map(sentence).collect()), Line::Row)
    }
}

/// The sentences that hold a word, in lower case.
pub fn sentences(raw: &str) -> Vec<String> {
    let text = tidy(raw).to_lowercase();
    let has_word = |sentence: &&str| {
        sentence
            .split(|letter: char| !letter.is_alphabetic())
            .any(|word| word.chars().count() > 1 && !word.chars().all(|letter| "ryxo".contains(letter)))
    };
    let sentences = text.split_inclusive(['\n', '.', '!', '?']).filter(has_word);
    sentences.map(|sentence| sentence.trim().to_owned()).collect()
}

/// The text with each number as `#`, so that a move's number makes no prompt new. The 1 and 2 of
/// "player 1" go too.
pub fn without_numbers(text: &str) -> String {
    let mut letters: Vec<char> =
        text.chars().map(|letter| if letter.is_ascii_digit() { '#' } else { letter }).collect();
    letters.dedup_by(|next, previous| next == previous && "# ".contains(*next));
    letters.into_iter().collect()
}
