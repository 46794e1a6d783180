//! Sits at the keyboard for one run: gets past the opening, types the moves and keeps the screens.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

use super::screen::{Next, Screen, sentences, without_numbers};
use crate::assignment::{InputSource, Reply, Turn};
use crate::builtin::keyboard;
use crate::model::{Chunk, Run, Stream, Transcript, pattern};
use crate::read::{Prompt, QUIT, words};

/// How many questions beside the point may come between two moves.
const MOST_ASIDES: usize = 12;
const PLAYERS: [&str; 2] = ["Alice", "Bruno"];
const MOVE_CUES: &[&str] = &["col", "drop", "move", "turn", "slot", "place", "where"];
const AGAIN_CUES: &[&str] =
    &["again", "another", "rematch", "replay", "restart", "continu", "more", "keep", "new"];

/// "0-6", "[1..7]" or "0, 1, 2, 3, 4, 5 or 6".
static COLUMN_RANGE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(0\D{1,9}6|1\D{1,9}7|4\D{1,2}5\D{1,5}6)\b"));

/// One thing to type.
#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    Column(String),
    /// The answer to whether to play again, and which of the forms that the prompt allows.
    Again(bool, usize),
}

/// How a program asks for a move, as seen early in a game.
#[derive(Clone, Debug, Default)]
pub struct Habits {
    /// The last line of each prompt, without its numbers.
    prompts: BTreeSet<String>,
    /// The lines of its source that read a move.
    sites: BTreeSet<u32>,
    /// The questions that it asks between moves, such as whether to go on.
    asides: BTreeSet<String>,
}

pub struct Seat<'a> {
    keys: &'a [Key],
    habits: &'a mut Habits,
    /// Whether every prompt is taken to belong to a game that is still open.
    is_learning: bool,
    /// The opening, and then the screen after each key that was typed.
    pub screens: Vec<Screen>,
    /// The sentences of the opening that were not questions.
    pub introduction: Vec<String>,
    /// Whether the prompt allowed the form of answer that a key asked for.
    pub had_form: bool,
    /// The transcript's first chunk that is in no screen yet.
    unread: usize,
    asides: usize,
    names: usize,
    /// Whether a key was typed, or the run begun, since the last screen.
    is_open: bool,
    /// If the first keys are typed ahead, how many answers of the opening go before them.
    pub ahead: Option<usize>,
}

impl<'a> Seat<'a> {
    pub fn new(keys: &'a [Key], habits: &'a mut Habits, is_learning: bool) -> Self {
        let (screens, introduction) = (Vec::new(), Vec::new());
        Self {
            keys,
            habits,
            is_learning,
            screens,
            introduction,
            had_form: true,
            unread: 0,
            asides: 0,
            names: 0,
            is_open: true,
            ahead: None,
        }
    }

    /// Adds the screen on which the run ended by itself.
    pub fn finish(&mut self, run: &Run) {
        if self.is_open {
            self.close(&run.transcript.chunks, Next::End);
        }
    }

    /// Adds the screens that came before each move that was typed ahead.
    fn catch_up(&mut self, chunks: &[Chunk]) {
        let Some(answers) = self.ahead.take() else { return };
        for at in (0..chunks.len()).filter(|&at| chunks[at].stream == Stream::In).skip(answers) {
            self.close(&chunks[..at], Next::Move);
        }
        self.is_open = true;
    }

    fn close(&mut self, chunks: &[Chunk], next: Next) {
        let part = Transcript { chunks: chunks.get(self.unread..).unwrap_or_default().to_vec() };
        self.screens.push(Screen { out: part.out(), merged: part.merged(), next, asides: self.asides });
        self.unread = chunks.len();
        self.asides = 0;
        self.is_open = false;
    }

    fn last_key(&self) -> Option<&Key> {
        self.keys.get(self.screens.len().checked_sub(1)?)
    }

    /// Whether a game is about to start, so that names, colours and menus may be asked about.
    fn is_opening(&self) -> bool {
        matches!(self.last_key(), None | Some(Key::Again(true, _)))
    }

    fn wants_move(&self, turn: &Turn<'_>, prompt: &Prompt) -> bool {
        let question = prompt.question();
        let is_closed = prompt.yes_or_no(true).is_some()
            && !prompt.mentions(&["col", "try", "pick", "choose", "drop"])
            && !offers_columns(prompt);
        let names_move = prompt.mentions(MOVE_CUES) && !prompt.mentions(&["color", "colour"])
            || question.contains("column")
            || offers_columns(prompt);
        let is_after_game =
            asks_for_game(prompt) && !names_move && !prompt.mentions(&["invalid", "full", "try"]);
        // While the game should go on, a prompt in new words follows a refusal more often than not.
        let is_due = !self.is_opening() && matches!(self.keys.get(self.screens.len()), Some(Key::Column(_)));
        let is_likely = is_due || self.habits.sites.contains(&turn.line);
        !is_closed && !is_after_game && (names_move || is_likely && !prompt.menu().is_about_quitting())
    }

    /// The answer to a question that is neither a move nor the one about another game.
    fn aside(&mut self, turn: &Turn<'_>, prompt: &Prompt, line: &str) -> Option<String> {
        let is_start = self.is_opening();
        if prompt.wants_name()
            && is_start
            && prompt.yes_or_no(true).is_none()
            && !keyboard::reads_number(turn)
        {
            self.names += 1;
            return Some(PLAYERS[(self.names + 1) % 2].to_owned());
        }
        let has_result = || {
            let said = sentences(&turn.transcript.since_input().merged());
            let is_last_move = !matches!(self.keys.get(self.screens.len()), Some(Key::Column(_)));
            is_last_move
                && said
                    .iter()
                    .any(|sentence| ["win", "won", "draw", "tie"].iter().any(|word| sentence.contains(word)))
        };
        if prompt.is_pause() && !prompt.mentions(QUIT) && (is_start || !asks_for_game(prompt)) {
            return keyboard::small_talk(turn, prompt);
        }
        if let Some(Key::Again(false, _)) = self.last_key() {
            let is_sure = prompt.mentions(&["sure", "really"]);
            let leave = prompt.menu().key(QUIT).filter(|_| !self.wants_move(turn, prompt));
            return keyboard::yes_or_no(turn, prompt, true)
                .filter(|_| is_sure)
                .or_else(|| prompt.is_pause().then(String::new))
                .or(leave);
        }
        if self.wants_move(turn, prompt) {
            return None;
        }
        if is_start {
            return opening_answer(turn, prompt);
        }
        let goes_on = prompt.yes_or_no(true).is_some()
            && (self.is_learning || self.habits.asides.contains(line) && !has_result());
        goes_on.then(|| {
            self.habits.asides.insert(line.to_owned());
            keyboard::again(turn, prompt, true).into_iter().next()
        })?
    }
}

impl InputSource for Seat<'_> {
    fn answer(&mut self, turn: &Turn<'_>) -> Reply {
        self.catch_up(&turn.transcript.chunks);
        let shown = turn.transcript.since_input().merged();
        let line = shown
            .lines()
            .rfind(|line| line.contains(char::is_alphabetic))
            .map(without_numbers)
            .unwrap_or_default();
        let is_usual = self.habits.prompts.contains(&line) && self.habits.sites.contains(&turn.line);
        let prompt = Prompt::new(if is_usual && !self.screens.is_empty() { "" } else { &shown });
        if self.screens.is_empty() {
            let question = prompt.question();
            let said = sentences(&shown).into_iter();
            self.introduction
                .extend(said.filter(|said| !question.contains(&**said) || said.contains("welcome")));
        }
        if !is_usual
            && self.asides < MOST_ASIDES
            && let Some(answer) = self.aside(turn, &prompt, &line)
        {
            self.asides += 1;
            return Reply::Line(answer);
        }
        let wants_move = is_usual
            || self.wants_move(turn, &prompt)
            || self.is_learning && prompt.yes_or_no(true).is_none();
        if wants_move && self.is_learning {
            self.habits.prompts.insert(line);
            self.habits.sites.insert(turn.line);
        }
        let key = self.keys.get(self.screens.len());
        self.close(&turn.transcript.chunks, if wants_move { Next::Move } else { Next::Question });
        let typed = match key {
            Some(Key::Column(column)) if wants_move => Some(column.clone()),
            Some(&Key::Again(yes, form)) if !wants_move => {
                let answer = keyboard::again(turn, &prompt, yes).into_iter().nth(form);
                self.had_form &= answer.is_some();
                answer
            }
            _ => None,
        };
        self.is_open = typed.is_some();
        typed.map_or(Reply::Stop, Reply::Line)
    }
}

fn offers_columns(prompt: &Prompt) -> bool {
    !prompt.is_pause() && !prompt.mentions(&["y", "yes", "again"]) && COLUMN_RANGE.is_match(prompt.question())
}

fn asks_for_game(prompt: &Prompt) -> bool {
    let is_about_game =
        words(prompt.question()).iter().any(|word| ["game", "play", "playing", "round"].contains(&&**word));
    is_about_game && prompt.mentions(AGAIN_CUES)
}

/// Chooses a plain game for two people, with red first.
fn opening_answer(turn: &Turn<'_>, prompt: &Prompt) -> Option<String> {
    let menu = prompt.menu();
    let is_extra = prompt.mentions(&[
        "rules",
        "instruction",
        "computer",
        "ai",
        "cpu",
        "help",
        "custom",
        "change",
        "tutorial",
    ]);
    if prompt.mentions(&["color", "colour", "first", "red"])
        && prompt.yes_or_no(true).is_none()
        && !prompt.is_pause()
    {
        let is_second = prompt.question().contains("player 2") && !prompt.question().contains("player 1");
        let colour = if is_second { "yellow" } else { "red" };
        let initial = prompt.mentions(&["r"]).then(|| &colour[..1]);
        let by_name = (!keyboard::reads_number(turn)).then(|| prompt.as_shown(initial.unwrap_or(colour)));
        return menu
            .key(&[colour])
            .or(by_name)
            .filter(|_| prompt.mentions(&["color", "colour", "first", "or"]));
    }
    if prompt.mentions(&["many", "number"]) && prompt.mentions(&["players"]) {
        return Some("2".to_owned());
    }
    keyboard::yes_or_no(turn, prompt, !is_extra)
        .or_else(|| menu.key(&["two", "human", "friend", "multiplayer"]))
        .or_else(|| menu.key(&["play", "start", "new", "begin"]))
        .or_else(|| keyboard::small_talk(turn, prompt))
}
