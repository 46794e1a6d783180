//! One step of a game, and what it may do to the grid.

use std::collections::BTreeSet;

use super::SnakeGame;
use super::placing::SnakeItem;
use crate::builtin::cell::{Cell, Direction};
use crate::builtin::snake::interruption::{Interruption, Played};
use crate::builtin::snake::layout::GridContents;
use crate::builtin::snake::student::{CallReply, MOVE};
use crate::kinds::calls::Fault;

const NO_GROWTH: &str = "a meal does not make the snake one cell longer";

impl SnakeGame<'_, '_, '_> {
    /// Calls `Move`, whatever lies ahead.
    pub fn push(&mut self, direction: Direction) -> Played<CallReply> {
        let codes = self.context.codes.ok_or(Interruption::Blocked)?;
        self.context.student.call(MOVE, &[codes[direction as usize]])
    }

    /// Moves onto a cell that is free or holds food, and compares the grid with the model.
    pub fn step(&mut self, direction: Direction) -> Played<()> {
        let next = direction.step(self.head());
        if self.board.hazard(next).is_some() {
            return Err(Interruption::NoRoute);
        }
        let eats = self.board.food.contains(&next);
        let reply = self.push(direction)?;
        let draws = reply.draws > 0 && !eats;
        let by_chance = std::mem::replace(&mut self.last_step_drew, draws) || draws;
        if reply.is_death() {
            return Err(self.stopped(next, eats).perhaps_chance_if(by_chance));
        } else if let Some(fault) = Fault::of(&reply.run) {
            let checks = [["moves", "growth"], ["stone-random", "new-food"]];
            return Err(self.wrong(checks[usize::from(reply.draws > 0)][usize::from(eats)], fault));
        }
        let mut contents = self.contents(next);
        let grew = self.follow_body(next, eats, &reply, &mut contents, by_chance)?;
        self.follow_food(eats, &contents);
        self.behind = self.head();
        self.board.body.push_front(next);
        self.board.body.truncate(contents.snake.len());
        self.owes_growth = eats && !grew;
        self.steps += 1;
        self.stone_steps.extend((!contents.stones.is_subset(&self.board.stones)).then_some(self.steps));
        self.adopt(contents);
        Ok(())
    }

    /// Compares the snake on the grid with the model's, and says whether it grew. A tail that was left
    /// behind is taken out of the contents.
    fn follow_body(
        &mut self,
        next: Cell,
        eats: bool,
        reply: &CallReply,
        contents: &mut GridContents,
        by_chance: bool,
    ) -> Played<bool> {
        let trail = || std::iter::once(next).chain(self.board.body.iter().copied());
        let due = self.board.body.len() + usize::from(self.owes_growth);
        let least: BTreeSet<Cell> = trail().take(due).collect();
        let old_part = least.iter().copied().filter(|&cell| cell != next || eats).collect();
        for (item, check) in [(SnakeItem::Food, "new-food"), (SnakeItem::Stone, "stone-random")] {
            if let Some(fault) = self.misplaced(item, contents, &old_part) {
                return Err(self.wrong(check, fault));
            }
        }
        let grew = eats && !self.owes_growth && contents.snake == trail().collect();
        if grew || contents.snake == least {
            return Ok(grew);
        }
        let length = self.board.body.len();
        // After the first two faults the game can go on, so that they cost no other check.
        if self.owes_growth && contents.snake == trail().take(length).collect() {
            self.record_fault("growth", Fault::wrong(NO_GROWTH, format!("its length stays {length}")));
        } else if !eats && !by_chance && contents.snake == trail().collect() {
            let tail = self.board.body[length - 1];
            let detail = format!("{} still shows the snake", self.name(tail));
            self.record_fault("moves", Fault::wrong("the tail is not cleared from the grid", detail));
            contents.snake.remove(&tail);
            self.uncleared_tail.insert(tail);
        } else if eats && reply.draws > 0 && contents.food.contains(&next) {
            let detail = format!("on {}, where it has just eaten", self.name(next));
            return Err(self.wrong("new-food", Fault::wrong("new food lands on the snake", detail)));
        } else {
            return Err(self.strayed(next, eats, contents, &least).perhaps_chance_if(by_chance));
        }
        Ok(false)
    }

    /// New food must follow a meal, and food must otherwise stay as it is. The game can go on either way.
    fn follow_food(&mut self, eats: bool, contents: &GridContents) {
        let is_new = !contents.food.is_subset(&self.board.food);
        let owed = std::mem::replace(&mut self.owes_food, eats && contents.food.is_empty());
        let cause = match self.meal {
            _ if owed && !is_new => "no new food appears after a meal",
            Some(meal) if !eats && (is_new || !contents.food.contains(&meal)) => {
                "the food changes without being eaten"
            }
            _ => return,
        };
        self.record_fault("new-food", Fault::wrong(cause, format!("after step {}", self.steps + 1)));
    }

    fn stopped(&self, next: Cell, eats: bool) -> Interruption {
        let (check, cause) = if self.is_on_edge(next) || self.context.has_failed("walls") {
            ("walls", "the snake dies or stops before it has left the board")
        } else if eats {
            ("growth", "the snake dies or stops at its food")
        } else {
            ("moves", "the snake dies or stops on a free cell")
        };
        self.wrong(check, Fault::wrong(cause, format!("on its way to {}", self.name(next))))
    }

    /// Names the way in which the snake on the grid differs from the cells where it should be.
    fn strayed(&self, next: Cell, eats: bool, contents: &GridContents, due: &BTreeSet<Cell>) -> Interruption {
        let detail = format!(
            "its length should be {}, and on the grid it is {}",
            due.len() + usize::from(eats),
            contents.snake.len()
        );
        let (check, cause) = if !contents.snake.contains(&next)
            && contents.snake.iter().all(|cell| self.board.body.contains(cell))
        {
            return self.stopped(next, eats);
        } else if !contents.snake.contains(&next) {
            let detail = format!("its head should be on {}", self.name(next));
            let check = if self.is_on_edge(next) { "walls" } else { "directions" };
            return self.wrong(check, Fault::wrong("the snake does not go where it is steered", detail));
        } else if eats || self.owes_growth {
            ("growth", NO_GROWTH)
        } else {
            ("moves", "the body does not follow the head")
        };
        self.wrong(check, Fault::wrong(cause, detail))
    }
}
