//! Learns a program's own columns and size of board, and rules on those and on its colours.

use anyhow::Result;

use super::games::game;
use super::reference::{DISKS, LONGEST_SIDE, SIZE};
use crate::assignment::{Lab, Sheet};
use crate::dialogue::Fit;
use crate::kinds::game::{
    AGAIN_QUIT, GameFault, Mistake, Notation, Rules, Session, Side, WINNER_LOSER, pieces,
};
use crate::model::{Case, Finding, HIGHEST_DRAW, LOWEST_DRAW, Size};
use crate::read::grid::Symbol;
use crate::read::opposites::{Meaning, Opposites};

const RED_YELLOW: Opposites =
    Opposites("red reds rojo rojos roja rojas rot rote roter roten rotes 红 紅", "yel- amarill- gelb- 黄 黃");
/// What is typed in the first game. It suits columns from 0 and from 1, and leaves gaps between the disks.
const CALIBRATION: [i64; 6] = [1, 2, 4, 5, 3, 1];
const FROM_ONE: Notation = Notation { offset: 1, ..Notation::PLAIN };
const LETTERS: Notation = Notation { has_letters: true, ..Notation::PLAIN };

/// The colour that a word, a letter, a picture or the terminal's ink stands for.
pub fn colour_of(symbol: &Symbol) -> Option<Side> {
    const PICTURES: [&str; 2] = ["r🔴🟥❤", "y🟡🟨💛"];
    const INKS: [&str; 2] = ["31 91 41 101 38;1 38;9 38;160 38;196", "33 93 43 103 38;3 38;11 38;220 38;226"];
    let text = symbol.text.trim_matches(|letter: char| letter.is_ascii_punctuation()).to_lowercase();
    let by_word = RED_YELLOW.meaning(&text).map(|meaning| usize::from(meaning == Meaning::Opposite));
    let by_picture =
        PICTURES.iter().position(|pictures| pictures.chars().any(|picture| text.chars().eq([picture])));
    let by_ink = INKS
        .iter()
        .position(|inks| symbol.colours.split(' ').any(|code| inks.split(' ').any(|ink| ink == code)));
    by_word.or(by_picture).or(by_ink)
}

/// A session under one guess at the program's numbering and size.
pub struct Conventions<'a> {
    pub session: Session<'a>,
    pub size: Size,
    /// Only under the right numbering do disks land at both edges.
    reaches_edges: bool,
}

impl<'a> Conventions<'a> {
    /// The conventions that explain the program best.
    pub fn learn(lab: &mut dyn Lab, case: &Case, rules: &'a Rules) -> Result<Self> {
        let mut best = Self::with_own_size(lab, case, rules, Notation::PLAIN)?;
        for notation in [FROM_ONE, LETTERS] {
            if !best.reaches_edges && (notation == FROM_ONE || best.session.reader.layout.is_none()) {
                let other = Self::with_own_size(lab, case, rules, notation)?;
                if other.merit() > best.merit() && other.session.reader.layout.is_some() {
                    best = other;
                }
            }
        }
        Ok(best)
    }

    fn merit(&self) -> (bool, Fit) {
        (self.reaches_edges, self.session.fit)
    }

    fn with_own_size(lab: &mut dyn Lab, case: &Case, rules: &'a Rules, notation: Notation) -> Result<Self> {
        let mut found = Self::new(lab, case, rules, notation, SIZE)?;
        while let Some(layout) = &found.session.reader.layout {
            let ((rows, columns), may_be_wider) = (layout.size(), layout.may_be_wider());
            let is_wider = may_be_wider
                && (rows, columns) == found.size
                && found.goes_astray(lab, "wider", &[2, columns as i64, 4])?;
            let size = (rows, columns + usize::from(is_wider));
            if size == found.size
                || !(4..=LONGEST_SIDE).contains(&size.0)
                || !(6..=LONGEST_SIDE).contains(&size.1)
            {
                break;
            }
            match Self::new(lab, case, rules, notation, size)? {
                other if other.merit() > found.merit() || (is_wider && other.reaches_edges) => found = other,
                _ => break,
            }
        }
        Ok(found)
    }

    fn new(lab: &mut dyn Lab, case: &Case, rules: &'a Rules, notation: Notation, size: Size) -> Result<Self> {
        let case = Case { name: format!("{}-from-{}", case.name, notation.text(&vec![0])), ..case.clone() };
        let calibration = game(size, &case.name, &CALIBRATION.map(|column| column - notation.offset))?;
        let session = Session::learn(lab, &case, rules, notation, &calibration)?;
        let mut found = Self { session, size, reaches_edges: false };
        found.reaches_edges = found.session.reader.layout.is_some()
            && !found.goes_astray(lab, "edges", &[2, 0, size.1 as i64 - 1])?;
        Ok(found)
    }

    /// Plays a game as an experiment, which leaves what is known of the program's reads as it was.
    fn goes_astray(&mut self, lab: &mut dyn Lab, name: &str, columns: &[i64]) -> Result<bool> {
        let known = self.session.known.clone();
        let (_, faults) = self.session.play(lab, &game(self.size, name, columns)?)?;
        self.session.known = known;
        Ok(faults.iter().any(GameFault::ends_play))
    }

    /// The numbers off the board that the program shows, and at which it quits or takes a move back.
    pub fn special_numbers(&mut self, lab: &mut dyn Lab) -> Result<Vec<i64>> {
        let (session, size) = (&mut self.session, self.size);
        let screens = session.calibration.screens.iter().take(2).flat_map(|screen| &screen.sentences);
        let said: String =
            screens.filter(|said| said.has_letter()).map(|said| format!(" {} ", said.text)).collect();
        let mut special = Vec::new();
        for column in [-2, -1, size.1 as i64, size.1 as i64 + 1] {
            let label = session.notation.text(&vec![column]);
            if said
                .split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-')
                .any(|word| word == label)
            {
                // A finished game first, to know the read that follows one.
                session.play(lab, &game(size, "short-win", &[3, 4, 3, 4, 3, 4, 3])?)?;
                let (played, faults) =
                    session.play(lab, &game(size, &format!("column-{label}"), &[3, 3, column])?)?;
                let takes_back = played
                    .screens
                    .last()
                    .and_then(|screen| screen.boards.first())
                    .is_some_and(|board| pieces(board) < 2);
                let quits = faults.iter().any(|fault| fault.mistake == Mistake::Early);
                special.extend((takes_back || quits).then_some(column));
            }
        }
        Ok(special)
    }

    /// `results` is what the program said after some win.
    pub fn judge(&mut self, lab: &mut dyn Lab, results: &str, sheet: &mut Sheet<'_>) -> Result<()> {
        let has_draws = self.session.calibration.run.draw_count > 0;
        let is_by_chance = has_draws && self.session.fit == Fit::Complete && self.opener_varies(lab)?;
        let (session, size) = (&self.session, self.size);
        let run = &session.calibration.run;
        let text = run.transcript.merged() + results;
        let colours = RED_YELLOW.meanings(&text);
        let disks = DISKS.map(|disk| session.reader.layout.as_ref()?.symbol(disk));
        // Only in a language that we know can a colour be missed. Disks may also be the initials of our own replies.
        let is_chosen =
            session.names.are_typed && disks[0].as_ref().is_some_and(|disk| disk.text.starts_with('A'));
        let known = [RED_YELLOW, WINNER_LOSER, AGAIN_QUIT]
            .into_iter()
            .filter(|pair| !pair.meanings(&text).is_empty());
        let is_known = known.count() > 1 && !is_chosen;

        let cause = match session.names.first {
            _ if session.notation != Notation::PLAIN => "the columns are not numbered 0 to 6",
            Some(1) => "yellow moves first",
            _ if is_by_chance => "chance decides who moves first",
            Some(_) => return Ok(sheet.pass("conventions")),
            None if colours.starts_with(&[Meaning::Own, Meaning::Opposite]) => {
                return Ok(sheet.pass("conventions"));
            }
            None if colours.len() < 2 && is_known => "the players are not red and yellow",
            None => {
                return Ok(sheet.ambiguous(
                    "conventions",
                    run,
                    "the players' colours",
                    "red must move first, and then yellow",
                ));
            }
        };
        sheet.fail("conventions", Finding::new(cause).on(run));
        let [first, last] = [0, size.1 as i64 - 1].map(|column| session.notation.text(&vec![column]));
        sheet.note(format!(
            "The game was graded by the program's own conventions, with columns {first} to {last}."
        ));
        Ok(())
    }

    /// Whether the lowest or the highest first draw gives the first move to the other player.
    fn opener_varies(&mut self, lab: &mut dyn Lab) -> Result<bool> {
        let mut varies = false;
        for (name, draw) in [("lowest-draw", LOWEST_DRAW), ("highest-draw", HIGHEST_DRAW)] {
            self.session.case.steer.insert(0, draw);
            let (_, faults) = self.session.play(lab, &game(self.size, name, &[3])?)?;
            varies |= faults.iter().any(|fault| fault.mistake == Mistake::OutOfTurn);
        }
        self.session.case.steer.clear();
        Ok(varies)
    }
}
