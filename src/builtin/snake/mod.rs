//! `snake`: the submission's conventions are learnt by probing, and it is then played against a model.

mod game;
mod halt;
mod layout;
pub mod reference;
mod remote;
mod survey;
mod trials;

use anyhow::Result;

use self::game::Context;
use self::halt::recorded;
use self::reference as snake;
use self::remote::StudentSnake;
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::kinds::calls::constant_seed;

pub struct Snake;

impl Grader for Snake {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        snake::play(console.args, console.seed.rng(), console.input, console.output)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let Some(mut remote) = StudentSnake::find(task, lab, sheet)? else { return Ok(()) };
        sheet.pass("ends");
        let surveyed = survey::wide(task, &mut remote, sheet);
        let Some((layout, codes)) = recorded(sheet, surveyed)? else { return Ok(()) };
        let surveyed = survey::tall(task, &mut remote, sheet, &layout, codes);
        let tall = recorded(sheet, surveyed)?;
        let mut arena = Context { remote, sheet, layout, codes };
        trials::run(task, &mut arena, tall)?;
        if let Some(doubt) = constant_seed(arena.remote.lab()) {
            arena.sheet.review("food-random", doubt);
        }
        Ok(())
    }
}
