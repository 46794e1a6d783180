//! Connect Four: the program is played turn by turn against the reference.

mod announcement;
mod games;
mod names;
mod opening;
mod referee;
pub mod reference;
mod replay;
mod scoring;
mod screen;
mod search;
mod seat;
mod table;
#[cfg(test)]
mod tests;

use anyhow::Result;

use self::games::PLANS;
use self::scoring::Record;
use self::screen::Next;
use self::table::Table;
use crate::assignment::{Console, Grader, Lab, Sheet, Task};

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
            opening::judge_absence(&lesson.run, sheet);
            return Ok(());
        }
        opening::judge(&table, &lesson, sheet);
        let mut record = Record::new(&table, &lesson);
        for plan in PLANS.iter() {
            if sheet.is_settled() || record.hangs >= MOST_HANGS {
                return Ok(());
            }
            record.play(&mut table, plan, sheet)?;
        }
        match record.sound.first() {
            Some(opener) if !sheet.is_settled() => {
                replay::judge(task, &mut table, &record.sound, opener, sheet)
            }
            _ => Ok(()),
        }
    }
}
