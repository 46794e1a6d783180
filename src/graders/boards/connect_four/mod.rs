//! Connect Four: the program is played turn by turn against the reference.

mod announcement;
mod games;
mod names;
mod referee;
mod replay;
mod screen;
mod seat;
mod table;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use anyhow::Result;

use self::games::{PLANS, Plan};
use self::referee::{Breach, Fault, Followed, follow};
use self::screen::{Next, sentences};
use self::table::{Numbering, Session, Table};
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::model::{Ending, Finding, Outcome};
use crate::read::grid::disks::{COLUMNS, ROWS};
use crate::reference::boards::connect_four::{self as reference, Player};

/// After this many games that hang, more would tell nothing new.
const MOST_HANGS: usize = 3;

pub struct ConnectFour;

impl Grader for ConnectFour {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        Ok(reference::play(console.input, console.output)?)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let (mut table, lesson) = Table::learn(task, lab)?;
        if lesson.screens.iter().filter(|screen| screen.next == Next::Move).count() < 2 {
            sheet.ended(&lesson.run);
            sheet.absent("turns", &lesson.run, "a game in which the players take turns");
            return Ok(());
        }
        judge_opening(&table, &lesson, sheet);
        let mut record = Record::default();
        for plan in PLANS.iter() {
            if sheet.is_settled() || record.hangs >= MOST_HANGS {
                return Ok(());
            }
            record.play(&mut table, plan, &lesson, sheet)?;
        }
        match record.opener {
            Some(opener) if !sheet.is_settled() => {
                replay::judge(task, &mut table, &record.sound, opener, sheet)
            }
            _ => Ok(()),
        }
    }
}

/// Rules on what the lesson shows: the introduction, the board's size and the conventions.
fn judge_opening(table: &Table<'_>, lesson: &Session, sheet: &mut Sheet<'_>) {
    let run = &lesson.run;
    let is_greeting = |sentence: &String| {
        !table.reader.is_routine(sentence)
            || ["welcome", "connect"].iter().any(|word| sentence.contains(word))
    };
    let finding = Finding::new("the game starts without an introduction").on(run);
    sheet.judge("introduction", lesson.introduction.iter().any(is_greeting).then_some(()).ok_or(finding));

    match &table.reader.layout {
        Some((layout, shelves)) => {
            let (rows, columns) = shelves.size(layout);
            let finding = Finding::new("the board does not have 6 rows and 7 columns")
                .detail(format!("it has {rows} and {columns}"));
            sheet.judge("board", ((rows, columns) == (ROWS, COLUMNS)).then_some(()).ok_or(finding.on(run)));
        }
        None => {
            let drawn = |screen: &screen::Screen| {
                let lines = screen
                    .merged
                    .lines()
                    .filter(|line| sentences(line).is_empty() && !line.trim().is_empty());
                lines.map(str::to_owned).collect::<Vec<_>>()
            };
            let drawings: BTreeSet<_> =
                lesson.screens.iter().map(drawn).filter(|lines| lines.len() >= ROWS).collect();
            let what = "the board after each move";
            if drawings.len() > 3 {
                sheet.ambiguous("board", run, what, "its cells do not change as the moves would change them");
            } else {
                sheet.absent("board", run, what);
            }
        }
    }

    let [first, second] = table.names.colours;
    let departures = [
        (table.numbering != Numbering::FromZero, "the columns are not numbered 0 to 6"),
        ([first, second] == [Some("yellow"), Some("red")], "yellow moves first"),
        ([first, second] != [Some("red"), Some("yellow")], "the players are not red and yellow"),
    ];
    match departures.into_iter().find(|(departs, _)| *departs) {
        None => sheet.pass("conventions"),
        Some((_, cause)) => {
            sheet.fail("conventions", Finding::new(cause).on(run));
            sheet.note(format!(
                "The game was graded by the program's own conventions: columns {} to {}, with {} moving first.",
                table.numbering.label(0),
                table.numbering.label(COLUMNS as i32 - 1),
                table.names.call(Player::Red),
            ));
        }
    }
}

/// What the games so far have shown.
#[derive(Default)]
struct Record {
    /// The games that were played to the end without a fault in the play.
    sound: Vec<&'static str>,
    /// The shortest game that the program finished.
    opener: Option<&'static str>,
    /// Everything that it said after a win.
    after_wins: BTreeSet<String>,
    hangs: usize,
}

impl Record {
    fn play(
        &mut self,
        table: &mut Table<'_>,
        plan: &'static Plan,
        lesson: &Session,
        sheet: &mut Sheet<'_>,
    ) -> Result<()> {
        let is_refusal = ["full-column", "bad-column"].contains(&plan.check);
        // A number that the program offers for something else, such as quitting, is no bad column.
        let said =
            lesson.screens.iter().take(2).map(|screen| screen.merged.to_lowercase()).collect::<String>();
        let is_offered = |&column: &i32| {
            let label = table.numbering.label(column);
            !(0..COLUMNS as i32).contains(&column)
                && ["to quit", "to exit", "to stop", "to end", "to undo"].iter().any(|use_| {
                    said.contains(&format!(" {label} {use_}")) || said.contains(&format!("({label} {use_}"))
                })
        };
        let moves: Vec<i32> = plan.moves.iter().copied().filter(|column| !is_offered(column)).collect();
        if plan.name == "bad-and-full" && is_lost(sheet, "full-column") {
            return Ok(());
        }
        let session = table.play(&plan.name, &table.keys(&moves))?;
        self.hangs += usize::from(matches!(session.run.ending, Ending::Limit(_)));
        let is_clean = session.run.ending.is_clean();
        let Followed { faults, last_words } =
            follow(table, Player::Red, &moves, session.screens.get(1..).unwrap_or_default(), !is_clean);
        sheet.ended(&session.run);
        let is_sound = faults
            .iter()
            .all(|fault| matches!(fault.breach, Breach::Unshown | Breach::Misnamed | Breach::Unclear));
        let is_draw = plan.name.starts_with("draw") || is_refusal;
        // Whatever is said after a draw, and never after a win, announces the draw.
        let is_distinct =
            last_words.iter().flatten().any(|said| !self.after_wins.contains(&screen::without_numbers(said)));
        for fault in faults {
            match fault.breach {
                Breach::Unclear if is_draw && fault.finding.size >= ROWS * COLUMNS && is_distinct => {}
                _ => charge(fault, plan, &session, sheet),
            }
        }
        if is_sound {
            for check in [plan.check, "turns", "no-early-result"] {
                sheet.pass(check);
            }
            if table.reader.layout.is_some() {
                sheet.pass("disks-fall");
            }
        }
        if let Some(words) = last_words {
            if plan.check.ends_with("-wins") {
                sheet.pass("winner");
                self.after_wins.extend(words.iter().map(|said| screen::without_numbers(said)));
            }
            if is_sound && moves.len() == plan.moves.len() {
                self.sound.push(&plan.name);
                self.opener.get_or_insert(&plan.name);
            }
        }
        Ok(())
    }
}

fn is_lost(sheet: &Sheet<'_>, check: &str) -> bool {
    sheet.outcome(check).is_some_and(Outcome::is_lost)
}

/// Charges a fault to the check on its kind. A fault that only a special game shows, such as one
/// with a refused move or a line of five, is charged to that game's check instead.
fn charge(fault: Fault, plan: &Plan, session: &Session, sheet: &mut Sheet<'_>) {
    const LINES: [&str; 3] = ["row-wins", "column-wins", "diagonal-wins"];
    let is_special = fault.after_refusal || ["long-lines", "last-move"].contains(&plan.check);
    let is_full = fault.finding.size >= ROWS * COLUMNS && plan.check != "last-move";
    let own: &[&str] = match fault.breach {
        Breach::Unshown => &["board"],
        Breach::Misplaced => &["disks-fall"],
        Breach::OutOfTurn => &["turns"],
        Breach::Early => &["no-early-result"],
        Breach::Missed | Breach::Unclear if is_full => &["draw"],
        Breach::Misnamed | Breach::Unclear => &["winner"],
        Breach::Missed if is_special => &LINES,
        Breach::Missed => &[plan.check],
        Breach::CutShort => {
            if fault.after_refusal {
                sheet.cut_short(plan.check, &session.run);
            }
            return sheet.block(plan.check);
        }
    };
    let finding = fault.finding.on(&session.run);
    if fault.breach == Breach::Unclear && !is_full {
        sheet.review("winner", finding);
    } else if !is_special {
        sheet.fail(own[0], finding);
    } else if own.iter().any(|check| is_lost(sheet, check)) {
        // The special game adds nothing to a fault that is known.
        sheet.pass(plan.check);
    } else {
        sheet.fail(plan.check, finding);
    }
}
