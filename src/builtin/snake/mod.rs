//! `snake`: the submission's conventions are learnt by probing, and it is then played against a model.

mod game;
mod interruption;
mod layout;
mod reference;
mod student;
mod survey;
mod trials;

use anyhow::Result;

use self::game::SnakeContext;
use self::interruption::recorded;
use self::student::StudentSnake;
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::kinds::calls::constant_seed;

pub struct Snake;

impl Grader for Snake {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        reference::play(console.args, console.seed.rng(), console.input, console.output)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let Some(mut student) = StudentSnake::find(task, lab, sheet)? else { return Ok(()) };
        sheet.pass("ends");
        let surveyed = survey::wide(task, &mut student, sheet);
        let Some((layout, codes)) = recorded(sheet, surveyed)? else { return Ok(()) };
        let surveyed = survey::tall(task, &mut student, sheet, &layout, codes);
        let tall = recorded(sheet, surveyed)?;
        let mut context = SnakeContext { student, sheet, layout, codes };
        trials::run(task, &mut context, tall)?;
        if let Some(doubt) = constant_seed(context.student.lab()) {
            context.sheet.review("food-random", doubt);
        }
        Ok(())
    }
}
