//! Learns a program's layout and conventions from a short game, and then plays it.

use std::sync::LazyLock;

use anyhow::Result;
use regex::Regex;

use super::names::Names;
use super::reference::{CALIBRATION_MOVES, Slot, calibration_boards};
use super::screen::{Next, Reader, Screen, sentences};
use super::seat::{Habits, Key, Seat};
use crate::assignment::{Lab, Task};
use crate::model::{Case, Run, Stream, pattern};
use crate::read::grid::Layout;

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
        let layouts = [0, 1].map(|first| learn_layout(&lesson, first));
        let says_from_one = ONE_TO_SEVEN.is_match(&opening);
        let from_one = match &layouts {
            [Some(layout), _] if fills(layout, &lesson, 0) => false,
            [None, Some(_)] => true,
            [_, Some(layout)] if table.numbering == Numbering::FromZero => {
                fills(layout, &table.lesson("lesson-7", Numbering::FromZero, 7)?, 6) || says_from_one
            }
            _ => says_from_one,
        };
        let layout = layouts[usize::from(from_one)].clone();
        if from_one {
            table.numbering = Numbering::FromOne;
        }
        let taught = &lesson.screens[..lesson.screens.len().min(CALIBRATION_MOVES.len() + 1)];
        let routine: Vec<&Screen> =
            taught.iter().skip(1).filter(|screen| screen.next == Next::Move).collect();
        let prompts = [0, 1].map(|side| taught.iter().skip(side).step_by(2).map(addressed).collect());
        table.names = Names::learn(
            layout.as_ref().map(|layout| {
                [Slot::First, Slot::Second].map(|disk| layout.symbol(disk).unwrap_or_default())
            }),
            &prompts,
            &opening,
        );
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

fn learn_layout(lesson: &Session, first: i32) -> Option<Layout<Slot>> {
    let (screens, due) = (lesson.screens.iter().skip(1), calibration_boards(first));
    Layout::learn(&screens.clone().map(|screen| &*screen.out).collect::<Vec<_>>(), &due, Slot::Empty).or_else(
        || Layout::learn(&screens.map(|screen| &*screen.merged).collect::<Vec<_>>(), &due, Slot::Empty),
    )
}

/// Whether the move after the lesson put a disk in this column.
fn fills(layout: &Layout<Slot>, lesson: &Session, column: usize) -> bool {
    let has_disk = |screen: &Screen| {
        let mut rows = screen.merged.lines().filter_map(|line| layout.row(line));
        rows.any(|row| matches!(row[column], Some(Slot::First | Slot::Second)))
    };
    lesson.screens.get(CALIBRATION_MOVES.len() + 1).is_some_and(has_disk)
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
