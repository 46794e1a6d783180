//! Tells a program's reads apart by where they are, and types one run's moves and replies.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::Range;

use super::screen::Next;
use crate::assignment::{InputSource, Reply, Turn};
use crate::dialogue::{Prompt, PromptId};
use crate::model::{Run, Stream};

/// How many reads beside the point may come between two moves.
const MOST_ASIDES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Move,
    /// It comes within a game, and this gets past it.
    Aside(Reply),
    BeforeGame,
    AfterGame,
}

/// What is known of one program's reads.
#[derive(Clone, Default)]
pub struct KnownReads {
    pub purposes: BTreeMap<PromptId, Purpose>,
    /// The reads before the first move, with their replies.
    pub opening: Vec<(PromptId, Reply)>,
    /// The unknown reads that no reply got past.
    pub tried: BTreeSet<PromptId>,
}

impl KnownReads {
    pub fn has_seen_end(&self) -> bool {
        self.purposes.values().any(|purpose| *purpose == Purpose::AfterGame)
    }

    pub fn has_line(&self, line: u32) -> bool {
        self.purposes.keys().any(|id| id.line == line)
    }

    /// A prompt's words may vary, but one line of a helper may also serve any question.
    fn purpose(&self, id: &PromptId) -> Option<Purpose> {
        let mut on_line =
            self.purposes.iter().filter(|(known, _)| known.line == id.line).map(|(_, purpose)| purpose);
        let agreed = on_line.next().filter(|first| on_line.all(|other| other == *first));
        self.purposes
            .get(id)
            .or(agreed.filter(|purpose| **purpose != Purpose::Move || self.has_seen_end()))
            .cloned()
    }
}

/// What the rules say should be asked next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DueRead {
    Move,
    /// Another move, after one that was refused.
    Retry,
    Question,
}

/// A move or a reply, of one line or several.
#[derive(Clone, Debug)]
pub struct TypedEntry {
    pub text: String,
    pub is_move: bool,
    pub then: DueRead,
}

/// A read that is not known to take a move.
#[derive(Clone, Debug)]
pub struct GameQuestion {
    pub id: PromptId,
    /// The replies worth trying.
    pub keys: Vec<String>,
}

pub struct MoveTypist<'a> {
    known: &'a KnownReads,
    entries: &'a [TypedEntry],
    /// Which lines of the input each entry so far was.
    pub typed: Vec<Range<usize>>,
    lines: usize,
    /// The rest of an entry of several lines.
    pending: VecDeque<String>,
    /// The read at which the run was stopped.
    pub stopped_at: Option<(Next, GameQuestion)>,
    /// The first unknown read that came in an open game, if moves were still to follow.
    pub unknown: Option<GameQuestion>,
}

impl<'a> MoveTypist<'a> {
    pub fn new(known: &'a KnownReads, entries: &'a [TypedEntry]) -> Self {
        Self {
            known,
            entries,
            typed: Vec::new(),
            lines: 0,
            pending: VecDeque::new(),
            stopped_at: None,
            unknown: None,
        }
    }

    /// All the input at once, which saves a round trip a move. Only the boards can show how it was taken.
    pub fn type_ahead(&mut self) -> String {
        let mut input = String::new();
        for (_, reply) in &self.known.opening {
            input.extend(text_of(reply).into_iter().chain(["\n"]));
        }
        self.lines = self.known.opening.len();
        for entry in self.entries {
            self.typed.push(self.lines..self.lines + entry.text.split('\n').count());
            self.lines += entry.text.split('\n').count();
            input.extend([&entry.text, "\n"]);
        }
        input
    }

    fn reply(&mut self, turn: &Turn<'_>) -> Reply {
        if let Some(line) = self.pending.pop_front() {
            return Reply::Line(line);
        }
        if let Some((_, reply)) = self.known.opening.get(self.lines) {
            return reply.clone();
        }
        let (prompt, entry) = (Prompt::new(turn), self.entries.get(self.typed.len()));
        let due = self.typed.len().checked_sub(1).map_or(DueRead::Move, |last| self.entries[last].then);
        let question = || GameQuestion { id: prompt.id.clone(), keys: prompt.replies() };
        let has_room =
            self.lines < self.typed.last().map_or(self.known.opening.len(), |last| last.end) + MOST_ASIDES;
        let is_move = match self.known.purpose(&prompt.id) {
            Some(Purpose::Aside(reply)) if has_room => return reply,
            Some(Purpose::Move) => true,
            _ if prompt.is_pause() && has_room => return Reply::Line(prompt.enter().to_owned()),
            None if due != DueRead::Question => {
                self.unknown = self.unknown.take().or_else(|| entry.map(|_| question()));
                let mut known = self.known.purposes.iter();
                due == DueRead::Retry
                    || known.any(|(id, purpose)| id.line == turn.line && *purpose == Purpose::Move)
            }
            _ => false,
        };
        let Some(entry) = entry.filter(|entry| entry.is_move == is_move) else {
            self.stopped_at = Some((if is_move { Next::Move } else { Next::Question }, question()));
            return Reply::Stop;
        };
        self.pending = entry.text.split('\n').map(str::to_owned).collect();
        self.typed.push(self.lines..self.lines + self.pending.len());
        self.reply(turn)
    }
}

impl InputSource for MoveTypist<'_> {
    fn answer(&mut self, turn: &Turn<'_>) -> Reply {
        let reply = self.reply(turn);
        self.lines += 1;
        reply
    }
}

pub fn text_of(reply: &Reply) -> Option<&str> {
    match reply {
        Reply::Line(text) | Reply::Guess(text) => Some(text),
        _ => None,
    }
}

/// What was printed before the first entry, and after each that was read. `typed` gives their lines.
pub fn printed_between(run: &Run, typed: &[Range<usize>]) -> Vec<String> {
    let (mut texts, mut lines) = (vec![String::new()], 0);
    for chunk in &run.transcript.chunks {
        let (last, entry) = (texts.len() - 1, typed.get(texts.len() - 1));
        if chunk.stream == Stream::In {
            lines += 1;
            if entry.is_some_and(|entry| lines == entry.end) {
                texts.push(String::new());
            } else {
                texts[last].push('\n');
            }
        } else if entry.is_none_or(|entry| lines <= entry.start) {
            texts[last] += &chunk.text;
        }
    }
    texts
}
