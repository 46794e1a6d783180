//! Food and stones: placing them in a game, and where they may lie.

use std::collections::BTreeSet;

use super::SnakeGame;
use crate::builtin::cell::Cell;
use crate::builtin::snake::interruption::{Interruption, Played};
use crate::builtin::snake::layout::GridContents;
use crate::builtin::snake::reference::SnakeBoard;
use crate::builtin::snake::student::{FOOD, RANDOM_FOOD, RANDOM_STONE, STONE};
use crate::kinds::calls::Fault;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SnakeItem {
    Food,
    Stone,
}

impl SnakeItem {
    pub fn name(self) -> &'static str {
        ["food", "stone"][self as usize]
    }

    pub fn placed_check(self) -> &'static str {
        ["food-placed", "stone-placed"][self as usize]
    }

    pub fn random_check(self) -> &'static str {
        ["food-random", "stone-random"][self as usize]
    }

    /// The method that puts it where it is told.
    pub fn placer(self) -> &'static str {
        [FOOD, STONE][self as usize]
    }

    /// The method that puts it on a random cell.
    pub fn random_placer(self) -> &'static str {
        [RANDOM_FOOD, RANDOM_STONE][self as usize]
    }

    fn with_article(self) -> &'static str {
        ["food", "a stone"][self as usize]
    }

    fn on(self, board: &SnakeBoard) -> &BTreeSet<Cell> {
        [&board.food, &board.stones][self as usize]
    }

    fn in_contents(self, contents: &GridContents) -> &BTreeSet<Cell> {
        [&contents.food, &contents.stones][self as usize]
    }

    fn other(self) -> Self {
        [Self::Stone, Self::Food][self as usize]
    }
}

impl SnakeGame<'_, '_, '_> {
    /// Calls `GenerateFood` or `GenerateStone` on a free cell.
    pub fn place(&mut self, item: SnakeItem, cell: Cell) -> Played<()> {
        let (check, method) = (item.placed_check(), item.placer());
        if !self.is_free(cell) {
            return Err(Interruption::NoRoute);
        }
        self.context.student.must_return(check, method, &self.context.layout.args(cell))?;
        let contents = self.contents(self.head());
        if item == SnakeItem::Food && self.meal.is_some() && contents.food == self.board.food {
            return Err(Interruption::NoRoute);
        } else if !item.in_contents(&contents).contains(&cell) {
            let detail = format!("the grid has no {} on {}", item.name(), self.name(cell));
            let fault = Fault::wrong(
                format!("{method} does not put {} where it is told", item.with_article()),
                detail,
            );
            // A grid that is painted late hides what the constructor has put there.
            return Err(self.wrong(check, fault).perhaps_chance_if(self.context.student.draws > 0));
        }
        self.accept(check, item, contents)?;
        self.meal = if item == SnakeItem::Food { Some(cell) } else { self.meal };
        Ok(())
    }

    /// Calls `GenerateFoodRandom` or `GenerateStoneRandom`, and gives the cell that it filled. Where one
    /// lies already, it may seem to do nothing.
    pub fn place_randomly(&mut self, item: SnakeItem) -> Played<Option<Cell>> {
        let (check, method) = (item.random_check(), item.random_placer());
        let reply = self.context.student.must_return(check, method, &[])?;
        let contents = self.contents(self.head());
        let landed = item.in_contents(&contents).difference(item.on(&self.board)).next().copied();
        let had_none = item.on(&self.board).is_empty();
        let is_gone = item.in_contents(&contents).is_empty();
        self.accept(check, item, contents)?;
        if is_gone && (!had_none || reply.draws > 0 || self.steps == 0) {
            let detail = "it must find a free cell, even if its first choice is taken";
            return Err(
                self.wrong(check, Fault::wrong(format!("{method} places no {}", item.name()), detail))
            );
        }
        Ok(landed)
    }

    /// Takes in the grid after a call that should add one item, and disturb nothing else.
    fn accept(&mut self, check: &'static str, item: SnakeItem, contents: GridContents) -> Played<()> {
        let body: BTreeSet<Cell> = self.board.body.iter().copied().collect();
        let fault = self.misplaced(item, &contents, &body).or_else(|| {
            let cause = format!("placing {} disturbs the rest of the board", item.with_article());
            let lost = item.other().on(&self.board).difference(item.other().in_contents(&contents));
            let cell = *contents.snake.symmetric_difference(&body).chain(lost).next()?;
            Some(Fault::wrong(cause, format!("{} has changed", self.name(cell))))
        });
        if let Some(fault) = fault {
            return Err(self.wrong(check, fault));
        }
        self.adopt(contents);
        Ok(())
    }

    /// The fault, if a new item lies on a cell that was not free.
    pub fn misplaced(
        &self,
        item: SnakeItem,
        contents: &GridContents,
        body: &BTreeSet<Cell>,
    ) -> Option<Fault> {
        let other = item.other();
        let other_moved = !other.in_contents(contents).is_subset(other.on(&self.board));
        item.in_contents(contents).difference(item.on(&self.board)).find_map(|&cell| {
            let place = if !self.board.contains(cell) {
                "outside the board".to_owned()
            } else if body.contains(&cell) {
                "on the snake".to_owned()
            } else if other.on(&self.board).contains(&cell) && !other_moved {
                format!("on {}", other.with_article())
            } else {
                return None;
            };
            Some(Fault::wrong(
                format!("{} lands {place}", ["new food", "a new stone"][item as usize]),
                format!("on {}", self.name(cell)),
            ))
        })
    }
}
