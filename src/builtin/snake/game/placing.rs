//! Food and stones: placing them in a game, and where they may lie.

use std::collections::BTreeSet;

use super::Game;
use crate::builtin::cell::Cell;
use crate::builtin::snake::halt::{Halt, Played};
use crate::builtin::snake::layout::Scene;
use crate::builtin::snake::reference::Board;
use crate::builtin::snake::remote::{FOOD, RANDOM_FOOD, RANDOM_STONE, STONE};
use crate::kinds::calls::Fault;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Food,
    Stone,
}

impl Thing {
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
    pub fn scatterer(self) -> &'static str {
        [RANDOM_FOOD, RANDOM_STONE][self as usize]
    }

    fn with_article(self) -> &'static str {
        ["food", "a stone"][self as usize]
    }

    fn on(self, board: &Board) -> &BTreeSet<Cell> {
        [&board.food, &board.stones][self as usize]
    }

    fn in_scene(self, scene: &Scene) -> &BTreeSet<Cell> {
        [&scene.food, &scene.stones][self as usize]
    }

    fn other(self) -> Self {
        [Self::Stone, Self::Food][self as usize]
    }
}

impl Game<'_, '_, '_> {
    /// Calls `GenerateFood` or `GenerateStone` on a free cell.
    pub fn place(&mut self, thing: Thing, cell: Cell) -> Played<()> {
        let (check, method) = (thing.placed_check(), thing.placer());
        if !self.is_free(cell) {
            return Err(Halt::Cornered);
        }
        self.arena.remote.demand(check, method, &self.arena.layout.args(cell))?;
        let scene = self.scene(self.head());
        if thing == Thing::Food && self.meal.is_some() && scene.food == self.board.food {
            return Err(Halt::Cornered);
        } else if !thing.in_scene(&scene).contains(&cell) {
            let detail = format!("the grid has no {} on {}", thing.name(), self.name(cell));
            let fault = Fault::wrong(
                format!("{method} does not put {} where it is told", thing.with_article()),
                detail,
            );
            // A grid that is painted late hides what the constructor has put there.
            return Err(self.wrong(check, fault).suspect_if(self.arena.remote.draws > 0));
        }
        self.accept(check, thing, scene)?;
        self.meal = if thing == Thing::Food { Some(cell) } else { self.meal };
        Ok(())
    }

    /// Calls `GenerateFoodRandom` or `GenerateStoneRandom`, and gives the cell that it filled. Where one
    /// lies already, it may seem to do nothing.
    pub fn scatter(&mut self, thing: Thing) -> Played<Option<Cell>> {
        let (check, method) = (thing.random_check(), thing.scatterer());
        let reply = self.arena.remote.demand(check, method, &[])?;
        let scene = self.scene(self.head());
        let landed = thing.in_scene(&scene).difference(thing.on(&self.board)).next().copied();
        let had_none = thing.on(&self.board).is_empty();
        let is_gone = thing.in_scene(&scene).is_empty();
        self.accept(check, thing, scene)?;
        if is_gone && (!had_none || reply.draws > 0 || self.steps == 0) {
            let detail = "it must find a free cell, even if its first choice is taken";
            return Err(
                self.wrong(check, Fault::wrong(format!("{method} places no {}", thing.name()), detail))
            );
        }
        Ok(landed)
    }

    /// Takes in the grid after a call that should add one thing, and disturb nothing else.
    fn accept(&mut self, check: &'static str, thing: Thing, scene: Scene) -> Played<()> {
        let body: BTreeSet<Cell> = self.board.body.iter().copied().collect();
        let fault = self.misplaced(thing, &scene, &body).or_else(|| {
            let cause = format!("placing {} disturbs the rest of the board", thing.with_article());
            let lost = thing.other().on(&self.board).difference(thing.other().in_scene(&scene));
            let cell = *scene.snake.symmetric_difference(&body).chain(lost).next()?;
            Some(Fault::wrong(cause, format!("{} has changed", self.name(cell))))
        });
        if let Some(fault) = fault {
            return Err(self.wrong(check, fault));
        }
        self.adopt(scene);
        Ok(())
    }

    /// The fault, if a new thing lies on a cell that was not free.
    pub fn misplaced(&self, thing: Thing, scene: &Scene, body: &BTreeSet<Cell>) -> Option<Fault> {
        let other = thing.other();
        let other_moved = !other.in_scene(scene).is_subset(other.on(&self.board));
        thing.in_scene(scene).difference(thing.on(&self.board)).find_map(|&cell| {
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
                format!("{} lands {place}", ["new food", "a new stone"][thing as usize]),
                format!("on {}", self.name(cell)),
            ))
        })
    }
}
