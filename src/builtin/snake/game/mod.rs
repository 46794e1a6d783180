//! One game, followed by a model that takes the random food and stones from the grid.

mod moving;
mod placing;
mod routes;

use std::collections::{BTreeSet, VecDeque};

pub use self::placing::SnakeItem;
use super::interruption::{Interruption, Played};
use super::layout::{GridContents, GridLayout};
use super::reference::SnakeBoard;
use super::student::{Codes, StudentSnake};
use crate::assignment::Sheet;
use crate::builtin::cell::{Cell, Direction};
use crate::kinds::calls::Fault;
use crate::model::{Case, Figure, FigureStyle, Outcome};

/// The submission, and what has been learnt of it.
pub struct SnakeContext<'a, 'b> {
    pub student: StudentSnake<'a>,
    pub sheet: &'a mut Sheet<'b>,
    pub layout: GridLayout,
    /// `None` if the snake cannot be steered.
    pub codes: Option<Codes>,
}

impl SnakeContext<'_, '_> {
    pub fn has_failed(&self, check: &str) -> bool {
        self.sheet.outcome(check) == Some(Outcome::Fail)
    }

    /// Whether the method that places this item can be relied on.
    pub fn can_place(&self, item: SnakeItem) -> bool {
        let symbols = self.layout.symbols;
        [symbols.food, symbols.stone][item as usize].is_some() && !self.has_failed(item.placed_check())
    }

    /// Whether to call the method that puts this item on a random cell. One that has failed is used only
    /// if there is no other way, since it may well work on most draws.
    pub fn can_place_randomly(&self, item: SnakeItem) -> bool {
        let symbols = self.layout.symbols;
        [symbols.food, symbols.stone][item as usize].is_some()
            && !(self.has_failed(item.random_check()) && self.can_place(item))
    }
}

pub struct SnakeGame<'g, 'a, 'b> {
    pub context: &'g mut SnakeContext<'a, 'b>,
    pub board: SnakeBoard,
    /// The newest food. Older food may be a leftover that the submission has forgotten.
    pub meal: Option<Cell>,
    /// The cell that the head last left.
    pub behind: Cell,
    /// Cells on which the grid still shows a tail that has left them.
    pub uncleared_tail: BTreeSet<Cell>,
    pub steps: usize,
    /// The steps on which `Move` dropped a stone.
    pub stone_steps: Vec<usize>,
    /// Growth and new food may come one step after the meal.
    pub owes_growth: bool,
    pub owes_food: bool,
    /// Whether the last step drew random numbers without eating.
    pub last_step_drew: bool,
}

impl<'g, 'a, 'b> SnakeGame<'g, 'a, 'b> {
    /// A new game, with nothing placed but the snake.
    pub fn start(context: &'g mut SnakeContext<'a, 'b>, case: &Case, cell: Cell) -> Played<Self> {
        context.student.start(case, context.layout.asked, context.layout.args(cell))?;
        let mut game = Self {
            board: SnakeBoard { body: VecDeque::from([cell]), ..context.layout.board.clone() },
            context,
            meal: None,
            behind: Direction::Left.step(cell),
            uncleared_tail: BTreeSet::new(),
            steps: 0,
            stone_steps: Vec::new(),
            owes_growth: false,
            owes_food: false,
            last_step_drew: false,
        };
        if !game.context.student.repaints {
            let contents = game.contents(cell);
            if contents.snake != BTreeSet::from([cell]) {
                let detail = format!("it should be on {} alone", game.name(cell));
                return Err(
                    game.wrong("start", Fault::wrong("the snake does not start where it is told", detail))
                );
            }
            game.adopt(contents);
        }
        Ok(game)
    }

    pub fn head(&self) -> Cell {
        self.board.body[0]
    }

    /// Whether a meal has had all its effects.
    pub fn is_meal_complete(&self) -> bool {
        !self.owes_growth && !self.owes_food
    }

    /// A cell as the submission's methods name it.
    pub fn name(&self, cell: Cell) -> String {
        format!("{:?}", self.context.layout.arguments.apply(cell))
    }

    /// Whether the cell is empty, in the model and on the grid.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.board.is_free(cell) && !self.uncleared_tail.contains(&cell)
    }

    pub fn is_on_edge(&self, cell: Cell) -> bool {
        Direction::ALL.into_iter().any(|direction| !self.board.contains(direction.step(cell)))
    }

    /// Reads the grid, on which the snake may have entered `next`.
    pub fn contents(&self, next: Cell) -> GridContents {
        let is_body = |cell| cell == next || self.board.body.contains(&cell);
        let mut contents = self.context.layout.contents(&self.context.student.grid, is_body);
        contents.snake.retain(|&cell| is_body(cell) || !self.uncleared_tail.contains(&cell));
        contents
    }

    pub fn adopt(&mut self, contents: GridContents) {
        let newest = contents.food.difference(&self.board.food).next().copied();
        self.meal = newest.or(self.meal.filter(|meal| contents.food.contains(meal)));
        (self.board.food, self.board.stones) = (contents.food, contents.stones);
    }

    /// Records a fault after which the game can go on.
    pub fn record_fault(&mut self, check: &'static str, fault: Fault) {
        if !self.context.has_failed(check) {
            self.illustrate(fault).record(self.context.sheet, check);
        }
    }

    pub fn wrong(&self, check: &'static str, fault: Fault) -> Interruption {
        Interruption::wrong(check, self.illustrate(fault))
    }

    /// Adds the calls so far, the board as the model last had it, and the board as the grid has it.
    fn illustrate(&self, fault: Fault) -> Fault {
        let GridContents { snake, food, stones } = self.contents(self.head());
        let now = SnakeBoard { body: snake.into_iter().collect(), food, stones, ..self.board };
        let (before, after) =
            (self.board.rows(), now.rows().iter().map(|row| row.replace('H', "o")).collect::<Vec<_>>());
        let symbol =
            |rows: &[String], (row, column): (usize, usize)| rows[row].replace('H', "o").as_bytes()[column];
        let cells = self.board.cells().map(|(row, column)| (row as usize, column as usize));
        let changed: Vec<_> = cells.filter(|&cell| symbol(&before, cell) != symbol(&after, cell)).collect();
        let figure = |caption: &str, rows, marked| Figure::new(caption, FigureStyle::Snake, rows, marked);
        self.context.student.with_calls(fault).with(|finding| match changed.is_empty() {
            true => finding.figure(figure("The board", before, changed)),
            false => {
                finding.figure(figure("Before", before, Vec::new())).figure(figure("After", after, changed))
            }
        })
    }
}
