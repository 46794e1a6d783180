//! Plays each game as the first of a run, and charges its faults to the checks that they touch.

use std::collections::BTreeSet;

use anyhow::Result;

use super::games::{LINE_CHECKS, Plan};
use super::referee::{Breach, Fault, Followed, follow};
use super::reference::COLUMNS;
use super::reference::{Player, SQUARES};
use super::screen::without_numbers;
use super::table::{Session, Table};
use crate::assignment::Sheet;
use crate::model::{Ending, Outcome, Run};

/// What the games so far have shown.
#[derive(Default)]
pub struct Record {
    /// The games that were played to the end without a fault in the play.
    pub sound: Vec<&'static str>,
    pub hangs: usize,
    /// The answers that get a game started, for as long as moves can be typed ahead.
    opening_answers: Option<Vec<String>>,
    /// What the program said before the second move, in lower case.
    instructions: String,
    /// Everything that it said after a win.
    after_wins: BTreeSet<String>,
}

impl Record {
    pub fn new(table: &Table<'_>, lesson: &Session) -> Self {
        let instructions = lesson.screens.iter().take(2).map(|screen| screen.merged.to_lowercase()).collect();
        let opening_answers = lesson.opening_answers().filter(|_| table.reader.layout.is_some());
        Self { opening_answers, instructions, ..Self::default() }
    }

    pub fn play(&mut self, table: &mut Table<'_>, plan: &'static Plan, sheet: &mut Sheet<'_>) -> Result<()> {
        if plan.name == "bad-and-full" && is_lost(sheet, "full-column") {
            return Ok(());
        }
        let moves: Vec<i32> =
            plan.moves.iter().copied().filter(|&column| !self.is_offered(table, column)).collect();
        let (is_sound, last_words) = match self.run_ahead(table, plan)? {
            Some(followed) => (true, followed.last_words),
            None => self.run(table, plan, &moves, sheet)?,
        };
        if is_sound {
            let falls = table.reader.layout.is_some().then_some("disks-fall");
            [plan.check, "turns", "no-early-result"]
                .into_iter()
                .chain(falls)
                .for_each(|check| sheet.pass(check));
        }
        let Some(words) = last_words else { return Ok(()) };
        if plan.is_line() {
            sheet.pass("winner");
            self.after_wins.extend(words.iter().map(|said| without_numbers(said)));
        }
        if is_sound && moves == plan.moves {
            self.sound.push(&plan.name);
        }
        Ok(())
    }

    /// A short cut that can only clear a game. Once it has shown anything amiss it is not taken again.
    fn run_ahead(&mut self, table: &mut Table<'_>, plan: &Plan) -> Result<Option<Followed>> {
        let Some(answers) = self.opening_answers.take().filter(|_| !plan.has_refusals()) else {
            return Ok(None);
        };
        let Session { run, screens, .. } =
            table.play_ahead(&format!("{}-ahead", plan.name), &answers, &plan.moves)?;
        if !run.ending.is_clean() || screens.len() != plan.moves.len() + 1 {
            return Ok(None);
        }
        let followed = follow(table, Player::Red, &plan.moves, &screens[1..], false);
        self.opening_answers = followed.faults.is_empty().then_some(answers);
        Ok(followed.faults.is_empty().then_some(followed))
    }

    /// Says whether the play itself was sound, and gives what was said at the end, if it came.
    fn run(
        &mut self,
        table: &mut Table<'_>,
        plan: &Plan,
        moves: &[i32],
        sheet: &mut Sheet<'_>,
    ) -> Result<(bool, Option<Vec<String>>)> {
        let Session { run, screens, .. } = table.play(&plan.name, &table.keys(moves))?;
        self.hangs += usize::from(matches!(run.ending, Ending::Limit(_)));
        let is_cut_short = !sheet.ended(&run);
        let Followed { faults, last_words } =
            follow(table, Player::Red, moves, screens.get(1..).unwrap_or_default(), is_cut_short);
        let is_sound = faults
            .iter()
            .all(|fault| matches!(fault.breach, Breach::Unshown | Breach::Misnamed | Breach::Unclear));
        // Whatever is said after a draw, and never after a win, announces the draw.
        let announces_draw = (plan.check == "draw" || plan.has_refusals())
            && last_words.iter().flatten().any(|said| !self.after_wins.contains(&without_numbers(said)));
        for fault in faults {
            if !(announces_draw && fault.breach == Breach::Unclear && fault.moves >= SQUARES) {
                charge(fault, plan, &run, sheet);
            }
        }
        Ok((is_sound, last_words))
    }

    /// A number that the program offers for something else, such as quitting, is no bad column.
    fn is_offered(&self, table: &Table<'_>, column: i32) -> bool {
        let offers = |purpose: &str| {
            let offer = format!("{} to {purpose}", table.numbering.label(column));
            [' ', '('].iter().any(|before| self.instructions.contains(&format!("{before}{offer}")))
        };
        !(0..COLUMNS as i32).contains(&column)
            && ["quit", "exit", "stop", "end", "undo"].into_iter().any(offers)
    }
}

pub fn is_lost(sheet: &Sheet<'_>, check: &str) -> bool {
    sheet.outcome(check).is_some_and(Outcome::is_lost)
}

/// Charges a fault to the check on its kind. A fault that only a special game shows, such as one
/// with a refused move or a line of five, is charged to that game's check instead.
fn charge(fault: Fault, plan: &Plan, run: &Run, sheet: &mut Sheet<'_>) {
    let is_special = fault.after_refusal || ["long-lines", "last-move"].contains(&plan.check);
    let is_full = fault.moves >= SQUARES && plan.check != "last-move";
    let own: &[&str] = match fault.breach {
        Breach::Unshown => &["board"],
        Breach::Misplaced => &["disks-fall"],
        Breach::OutOfTurn => &["turns"],
        Breach::Early => &["no-early-result"],
        Breach::Missed | Breach::Unclear if is_full => &["draw"],
        Breach::Unclear => return sheet.review("winner", fault.finding.on(run)),
        Breach::Misnamed => &["winner"],
        Breach::Missed if is_special => &LINE_CHECKS,
        Breach::Missed => &[plan.check],
        Breach::CutShort if run.ending.may_be_our_fault() => return sheet.cut_short(plan.check, run),
        Breach::CutShort => {
            if fault.after_refusal {
                sheet.cut_short(plan.check, run);
            }
            return sheet.block(plan.check);
        }
    };
    if !is_special {
        sheet.fail(own[0], fault.finding.on(run));
    } else if own.iter().any(|check| is_lost(sheet, check)) {
        // The special game adds nothing to a fault that is known.
        sheet.pass(plan.check);
    } else {
        sheet.fail(plan.check, fault.finding.on(run));
    }
}
