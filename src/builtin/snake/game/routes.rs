//! Steering a game: to food, round stones, and into the shape that a trial needs.

use std::collections::{BTreeMap, VecDeque};

use super::placing::SnakeItem;
use super::{SnakeContext, SnakeGame};
use crate::builtin::cell::{Cell, Direction};
use crate::builtin::snake::interruption::{Interruption, Played};
use crate::kinds::calls::Fault;
use crate::model::{Case, Rng};

/// No way to a goal on these boards takes more steps.
const MOST_STEPS: usize = 120;
/// How many steps ahead to look for a way to coil up.
const LONGEST_COIL: usize = 7;

impl<'g, 'a, 'b> SnakeGame<'g, 'a, 'b> {
    /// A game with food and a stone on the board, as the handout's driver has them before its first move.
    pub fn with_items(context: &'g mut SnakeContext<'a, 'b>, case: &Case, start: Cell) -> Played<Self> {
        let mut game = Self::start(context, case, start)?;
        game.place_aside(if game.meal.is_none() {
            &[SnakeItem::Food, SnakeItem::Stone]
        } else {
            &[SnakeItem::Stone]
        })?;
        Ok(game)
    }

    /// Places these items out of the way, where the methods for them work.
    pub fn place_aside(&mut self, items: &[SnakeItem]) -> Played<()> {
        for &item in items {
            if self.context.can_place(item) {
                let head = self.head();
                let is_inner = |cell| self.is_free(cell) && !self.is_on_edge(cell);
                // Open ground all round keeps the snake out of dead ends.
                let is_open = |cell| Direction::ALL.into_iter().all(|way| is_inner(way.step(cell)));
                let inner = self.board.cells().filter(|&cell| is_inner(cell));
                let far = inner
                    .max_by_key(|&cell| (is_open(cell), (cell.0 - head.0).abs() + (cell.1 - head.1).abs()));
                self.place(item, far.ok_or(Interruption::NoRoute)?)?;
            } else if item == SnakeItem::Food && self.context.can_place_randomly(item) {
                self.place_randomly(item)?;
            }
        }
        Ok(())
    }

    /// Whether the snake may be steered to enter this cell. It keeps off the edge once the walls have failed.
    fn is_safe(&self, cell: Cell) -> bool {
        self.is_free(cell) && !(self.is_on_edge(cell) && self.context.has_failed("walls"))
    }

    /// The first step is never back the way the snake came.
    fn ways_on(&self) -> Vec<Direction> {
        let is_open = |cell| self.is_safe(cell) && cell != self.behind;
        Direction::ALL.into_iter().filter(|way| is_open(way.step(self.head()))).collect()
    }

    /// The shortest way to a cell through safe ones, last step first. The body is taken to stand still.
    fn route(&self, goal: Cell) -> Option<Vec<Direction>> {
        let head = self.head();
        let (mut reached, mut queue) = (BTreeMap::new(), VecDeque::from([head]));
        while let Some(cell) = queue.pop_front().filter(|_| !reached.contains_key(&goal)) {
            for way in Direction::ALL {
                let next = way.step(cell);
                let is_back = cell == head && next == self.behind;
                if !is_back && !reached.contains_key(&next) && (next == goal || self.is_safe(next)) {
                    reached.insert(next, way);
                    queue.push_back(next);
                }
            }
        }
        let steps = std::iter::successors(reached.get(&goal).map(|&way| (goal, way)), |&(cell, way)| {
            let earlier = way.turned(2).step(cell);
            reached.get(&earlier).map(|&way| (earlier, way))
        });
        Some(steps.map(|(_, way)| way).collect::<Vec<_>>()).filter(|steps| !steps.is_empty())
    }

    /// Goes to a neighbour of the goal, and gives the direction that would enter it.
    pub fn approach(&mut self, goal: Cell) -> Played<Direction> {
        let mut route = Vec::new();
        for _ in 0..MOST_STEPS {
            if route
                .last()
                .is_none_or(|way: &Direction| route.len() > 1 && !self.is_safe(way.step(self.head())))
            {
                route = self.route(goal).ok_or(Interruption::NoRoute)?;
            }
            match route.pop() {
                Some(way) if route.is_empty() => return Ok(way),
                Some(way) => self.step(way)?,
                None => break,
            }
        }
        Err(Interruption::NoRoute)
    }

    /// Eats the newest food, or some that it places where that cannot be had.
    pub fn eat(&mut self, rng: &mut Rng) -> Played<()> {
        if self.meal.is_none() && !self.is_meal_complete() {
            self.wander(rng)?;
        }
        let is_within_reach = |&meal: &Cell| {
            !(self.is_on_edge(meal) && self.context.has_failed("walls")) && self.route(meal).is_some()
        };
        let meal = match self.meal.filter(is_within_reach) {
            Some(meal) => meal,
            None if self.context.can_place(SnakeItem::Food) => {
                let ahead = self.ways_on().first().ok_or(Interruption::NoRoute)?.step(self.head());
                self.place(SnakeItem::Food, ahead)?;
                ahead
            }
            None if self.meal.is_some() => return Err(Interruption::NoRoute),
            None if !self.context.can_place_randomly(SnakeItem::Food) => {
                return Err(Interruption::Blocked);
            }
            None => self.place_randomly(SnakeItem::Food)?.ok_or(Interruption::NoRoute)?,
        };
        let way = self.approach(meal)?;
        self.step(way)
    }

    /// Places food beside the head of a new game and a stone out of the way, and eats the food.
    pub fn eat_beside(&mut self, way: Direction) -> Played<()> {
        if !self.context.can_place(SnakeItem::Food) {
            return Err(Interruption::Blocked);
        }
        self.place(SnakeItem::Food, way.step(self.head()))?;
        self.place_aside(&[SnakeItem::Stone])?;
        self.step(way)
    }

    /// Takes a planned step, unless something has fallen in the way.
    pub fn step_clear(&mut self, way: Direction) -> Played<()> {
        if self.is_free(way.step(self.head())) { self.step(way) } else { Err(Interruption::NoRoute) }
    }

    /// Eats until the snake is this long.
    pub fn grow_to(&mut self, length: usize, rng: &mut Rng) -> Played<()> {
        for _ in 0..MOST_STEPS {
            if self.board.body.len() + usize::from(self.owes_growth) >= length {
                return self.complete_meal(rng);
            } else if self.context.has_failed("growth") || !self.uncleared_tail.is_empty() {
                return Err(Interruption::Blocked);
            }
            self.eat(rng)?;
        }
        Err(Interruption::NoRoute)
    }

    pub fn complete_meal(&mut self, rng: &mut Rng) -> Played<()> {
        if self.is_meal_complete() { Ok(()) } else { self.wander(rng) }
    }

    /// Takes one step without eating, towards open ground.
    pub fn wander(&mut self, rng: &mut Rng) -> Played<()> {
        let mut ways = self.ways_on();
        rng.shuffle(&mut ways);
        let room = |way: &Direction| {
            Direction::ALL.into_iter().filter(|next| self.is_safe(next.step(way.step(self.head())))).count()
        };
        self.step(ways.into_iter().max_by_key(room).ok_or(Interruption::NoRoute)?)
    }

    /// Moves until the head is beside the body's cell at this position from the head, and gives the
    /// direction that would bite it.
    pub fn coil(&mut self, position: usize) -> Played<Direction> {
        let mut queue = VecDeque::from([(self.board.body.clone(), Vec::new())]);
        while let Some((body, ways)) = queue.pop_front().filter(|(_, ways)| ways.len() <= LONGEST_COIL) {
            if let Some(bite) = Direction::between(body[0], body[position]) {
                return ways.into_iter().try_for_each(|way| self.step_clear(way)).map(|()| bite);
            }
            for way in Direction::ALL {
                let next = way.step(body[0]);
                if self.is_safe(next) && !self.is_on_edge(next) && !body.contains(&next) {
                    let moved = std::iter::once(next).chain(body.iter().copied()).take(body.len()).collect();
                    queue.push_back((moved, [&ways[..], &[way]].concat()));
                }
            }
        }
        Err(Interruption::NoRoute)
    }

    /// Rules on the `length` field, which must agree with the grid.
    pub fn compare_length(&mut self) -> Played<()> {
        let cells = self.board.body.len();
        let fault = match self.context.student.length()? {
            Some(length) if length == cells as i64 => return Ok(()),
            Some(length) => Fault::wrong(
                "the length field is stale",
                format!("it is {length} for a snake of length {cells}"),
            ),
            None => Fault::wrong("there is no length field", "the handout's test reads `snake.length`"),
        };
        self.record_fault("length-field", fault);
        Ok(())
    }
}
