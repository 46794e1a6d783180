//! Learns a program's layout and conventions from a short game, and then plays it.

use std::sync::LazyLock;

use anyhow::Result;
use regex::Regex;

use super::names::Names;
use super::screen::{Next, Reader, Screen, sentences};
use super::seat::{Habits, Key, Seat};
use crate::assignment::{Lab, Task};
use crate::model::{Case, Run, Stream, pattern};
use crate::read::grid::disks::{BoardRows, CALIBRATION_MOVES, Layout, Row, Slot};

static A_TO_G: LazyLock<Regex> = LazyLock::new(|| pattern(r"\ba ?(-|–|to|through) ?g\b"));
static ONE_TO_SEVEN: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b1 ?(-|–|—|to|and|through|\.\.) ?7\b"));

/// What is typed for the leftmost column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Numbering {
    FromZero,
    FromOne,
    Letters,
}

impl Numbering {
    pub fn label(self, column: i32) -> String {
        match self {
            Self::FromZero => column.to_string(),
            Self::FromOne => (column + 1).to_string(),
            Self::Letters => {
                char::from_u32(u32::from('A').wrapping_add_signed(column)).unwrap_or('?').to_string()
            }
        }
    }

    /// The moves as a finding gives them.
    pub fn describe(self, moves: &[i32]) -> String {
        moves.iter().fold("columns".to_owned(), |text, &column| text + " " + &self.label(column))
    }
}

/// One run, with the opening screen and the screen after each key that was typed.
pub struct Session {
    pub run: Run,
    pub screens: Vec<Screen>,
    pub introduction: Vec<String>,
    pub had_form: bool,
}

impl Session {
    fn of(lab: &mut dyn Lab, case: &Case, mut seat: Seat<'_>) -> Result<Self> {
        let run = lab.run_interactive(case, &mut seat)?;
        seat.finish(&run);
        Ok(Self { run, screens: seat.screens, introduction: seat.introduction, had_form: seat.had_form })
    }

    /// The lines that were typed before the first move, if nothing but moves was typed after it.
    pub fn opening_answers(&self) -> Option<Vec<String>> {
        let (opening, later) = self.screens.split_first()?;
        let typed = self.run.transcript.chunks.iter().filter(|chunk| chunk.stream == Stream::In);
        let answers = typed.take(opening.asides).map(|chunk| chunk.text.clone());
        later.iter().all(|screen| screen.asides == 0).then(|| answers.collect())
    }
}

pub struct Table<'a> {
    task: &'a Task<'a>,
    lab: &'a mut dyn Lab,
    habits: Habits,
    pub numbering: Numbering,
    pub names: Names,
    pub reader: Reader,
}

impl<'a> Table<'a> {
    /// Sits down with the program, and returns the game from which it learnt too.
    pub fn learn(task: &'a Task<'a>, lab: &'a mut dyn Lab) -> Result<(Self, Session)> {
        let (habits, names, reader) = Default::default();
        let mut table = Self { task, lab, habits, numbering: Numbering::FromZero, names, reader };
        let mut lesson = table.lesson("lesson", Numbering::FromZero, 0)?;
        let opening =
            lesson.screens.first().map(|screen| sentences(&screen.merged).join(" ")).unwrap_or_default();
        if A_TO_G.is_match(&opening) {
            table.numbering = Numbering::Letters;
            table.habits = Habits::default();
            lesson = table.lesson("lesson-letters", Numbering::Letters, 0)?;
        }
        let layout = learn_layout(&lesson);
        let says_from_one = ONE_TO_SEVEN.is_match(&opening);
        let from_one = match &layout {
            Some(layout) if fills(layout, &lesson, false) => false,
            Some(layout) if table.numbering == Numbering::FromZero => {
                fills(layout, &table.lesson("lesson-7", Numbering::FromZero, 7)?, true) || says_from_one
            }
            _ => says_from_one,
        };
        let layout = layout.map(|mut layout| {
            layout.count_from_one(from_one);
            let shelves = shelve(&layout, &lesson);
            (layout, shelves)
        });
        if layout.as_ref().map_or(from_one, |(layout, _)| layout.counts_from_one()) {
            table.numbering = Numbering::FromOne;
        }
        let taught = &lesson.screens[..lesson.screens.len().min(CALIBRATION_MOVES.len() + 1)];
        let routine: Vec<&Screen> =
            taught.iter().skip(1).filter(|screen| screen.next == Next::Move).collect();
        let prompts = [0, 1].map(|side| taught.iter().skip(side).step_by(2).map(addressed).collect());
        table.names = Names::learn(layout.as_ref().map(|(layout, _)| layout.disks()), &prompts, &opening);
        table.reader = Reader::new(layout, &routine);
        Ok((table, lesson))
    }

    /// Plays the lesson, and then a column that only one numbering has.
    fn lesson(&mut self, name: &str, numbering: Numbering, edge: i32) -> Result<Session> {
        let keys: Vec<Key> = CALIBRATION_MOVES
            .iter()
            .chain([&edge])
            .map(|&column| Key::Column(numbering.label(column)))
            .collect();
        let habits = self.habits.clone();
        let learnt = self.sit(name, &keys[..CALIBRATION_MOVES.len()], true)?;
        // The edge may be refused, and the prompt after a refusal is not how it asks for a move.
        let mut session = if learnt.screens.len() > CALIBRATION_MOVES.len() {
            self.play(&format!("{name}-edge"), &keys)?
        } else {
            learnt
        };
        if edge != 0 {
            self.habits = habits;
        }
        session.screens.truncate(keys.len() + 1);
        Ok(session)
    }

    pub fn keys(&self, moves: &[i32]) -> Vec<Key> {
        moves.iter().map(|&column| Key::Column(self.numbering.label(column))).collect()
    }

    pub fn play(&mut self, name: &str, keys: &[Key]) -> Result<Session> {
        self.sit(name, keys, false)
    }

    /// Types the opening's `answers` and all moves but the last ahead, which saves a round trip a move.
    /// Their prompts go unread, so only the boards can show that each was taken as a move.
    pub fn play_ahead(&mut self, name: &str, answers: &[String], moves: &[i32]) -> Result<Session> {
        let ahead = moves[..moves.len() - 1].iter().map(|&column| self.numbering.label(column) + "\n");
        let case = Case { stdin: answers.iter().cloned().chain(ahead).collect(), ..self.task.case(name) };
        let keys = self.keys(moves);
        let mut seat = Seat::new(&keys, &mut self.habits, false);
        seat.ahead = Some(answers.len());
        Session::of(self.lab, &case, seat)
    }

    fn sit(&mut self, name: &str, keys: &[Key], is_learning: bool) -> Result<Session> {
        Session::of(self.lab, &self.task.case(name), Seat::new(keys, &mut self.habits, is_learning))
    }
}

fn learn_layout(lesson: &Session) -> Option<Layout> {
    let screens = lesson.screens.iter().skip(1);
    Layout::learn(&screens.clone().map(|screen| &*screen.out).collect::<Vec<_>>())
        .or_else(|| Layout::learn(&screens.map(|screen| &*screen.merged).collect::<Vec<_>>()))
}

fn rows(layout: &Layout, screen: &Screen) -> Vec<Row> {
    let rows = |text: &str| text.lines().filter_map(|line| layout.row(line)).collect::<Vec<_>>();
    Some(rows(&screen.out)).filter(|rows| !rows.is_empty()).unwrap_or_else(|| rows(&screen.merged))
}

/// Learns from the last screen of the lesson that has a board.
fn shelve(layout: &Layout, lesson: &Session) -> BoardRows {
    let screens = lesson.screens.iter().take(CALIBRATION_MOVES.len() + 1).rev();
    let shown = screens
        .map(|screen| rows(layout, screen))
        .find(|rows| rows.iter().flatten().any(|&slot| slot != Slot::Empty));
    BoardRows::learn(layout, &shown.unwrap_or_default())
}

/// Whether the move after the lesson put a disk in the outermost column that this numbering has.
fn fills(layout: &Layout, lesson: &Session, from_one: bool) -> bool {
    let layout = &mut layout.clone();
    layout.count_from_one(from_one);
    let column = if from_one { 6 } else { 0 };
    let has_disk = |screen: &Screen| {
        rows(layout, screen).iter().any(|row| matches!(row[column], Slot::First | Slot::Second))
    };
    layout.counts_from_one() == from_one
        && lesson.screens.get(CALIBRATION_MOVES.len() + 1).is_some_and(has_disk)
}

/// The part of a screen that speaks to the player to move.
fn addressed(screen: &Screen) -> String {
    let said = sentences(&screen.merged);
    let is_report = |sentence: &&String| {
        ["dropped", "placed", "played", "chose", "last"].iter().any(|word| sentence.contains(word))
    };
    let near = said.iter().rev().take(2).filter(|sentence| !is_report(sentence));
    let earlier = said.iter().rev().skip(2).filter(|sentence| sentence.contains("turn"));
    near.chain(earlier).cloned().collect::<Vec<_>>().join(" ")
}
