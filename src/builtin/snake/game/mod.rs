//! One game, followed by a model that takes the random food and stones from the grid.

mod moving;
mod pilot;
mod placing;

use std::collections::{BTreeSet, VecDeque};

pub use self::placing::Thing;
use super::halt::{Halt, Played};
use super::layout::{Layout, Scene};
use super::reference::Board;
use super::remote::{Codes, StudentSnake};
use crate::assignment::Sheet;
use crate::builtin::cell::{Cell, Direction};
use crate::kinds::calls::Fault;
use crate::model::{Case, Figure, FigureStyle, Outcome};

/// The submission, and what has been learnt of it.
pub struct Context<'a, 'b> {
    pub remote: StudentSnake<'a>,
    pub sheet: &'a mut Sheet<'b>,
    pub layout: Layout,
    /// `None` if the snake cannot be steered.
    pub codes: Option<Codes>,
}

impl Context<'_, '_> {
    pub fn has_failed(&self, check: &str) -> bool {
        self.sheet.outcome(check) == Some(Outcome::Fail)
    }

    /// Whether the method that places this thing can be relied on.
    pub fn can_place(&self, thing: Thing) -> bool {
        let symbols = self.layout.symbols;
        [symbols.food, symbols.stone][thing as usize].is_some() && !self.has_failed(thing.placed_check())
    }
}

pub struct Game<'g, 'a, 'b> {
    pub arena: &'g mut Context<'a, 'b>,
    pub board: Board,
    /// The newest food. Older food may be a leftover that the submission has forgotten.
    pub meal: Option<Cell>,
    /// The cell that the head last left.
    pub behind: Cell,
    /// Cells on which the grid still shows a tail that has left them.
    pub litter: BTreeSet<Cell>,
    pub steps: usize,
    /// The steps on which `Move` dropped a stone.
    pub stone_steps: Vec<usize>,
    /// Growth and new food may come one step after the meal.
    pub owes_growth: bool,
    pub owes_food: bool,
    /// Whether the last step drew random numbers without eating.
    pub gambled: bool,
}

impl<'g, 'a, 'b> Game<'g, 'a, 'b> {
    /// A new game, with nothing placed but the snake.
    pub fn start(arena: &'g mut Context<'a, 'b>, case: &Case, cell: Cell) -> Played<Self> {
        arena.remote.start(case, arena.layout.asked, arena.layout.args(cell))?;
        let mut game = Self {
            board: Board { body: VecDeque::from([cell]), ..arena.layout.board.clone() },
            arena,
            meal: None,
            behind: Direction::Left.step(cell),
            litter: BTreeSet::new(),
            steps: 0,
            stone_steps: Vec::new(),
            owes_growth: false,
            owes_food: false,
            gambled: false,
        };
        if !game.arena.remote.repaints {
            let scene = game.scene(cell);
            if scene.snake != BTreeSet::from([cell]) {
                let detail = format!("it should be on {} alone", game.name(cell));
                return Err(
                    game.wrong("start", Fault::wrong("the snake does not start where it is told", detail))
                );
            }
            game.adopt(scene);
        }
        Ok(game)
    }

    pub fn head(&self) -> Cell {
        self.board.body[0]
    }

    /// Whether a meal has had all its effects.
    pub fn is_settled(&self) -> bool {
        !self.owes_growth && !self.owes_food
    }

    /// A cell as the submission's methods name it.
    pub fn name(&self, cell: Cell) -> String {
        format!("{:?}", self.arena.layout.arguments.apply(cell))
    }

    /// Whether the cell is empty, in the model and on the grid.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.board.is_free(cell) && !self.litter.contains(&cell)
    }

    pub fn is_on_edge(&self, cell: Cell) -> bool {
        Direction::ALL.into_iter().any(|direction| !self.board.contains(direction.step(cell)))
    }

    /// Reads the grid, on which the snake may have entered `next`.
    pub fn scene(&self, next: Cell) -> Scene {
        let is_body = |cell| cell == next || self.board.body.contains(&cell);
        let mut scene = self.arena.layout.scene(&self.arena.remote.grid, is_body);
        scene.snake.retain(|&cell| is_body(cell) || !self.litter.contains(&cell));
        scene
    }

    pub fn adopt(&mut self, scene: Scene) {
        let newest = scene.food.difference(&self.board.food).next().copied();
        self.meal = newest.or(self.meal.filter(|meal| scene.food.contains(meal)));
        (self.board.food, self.board.stones) = (scene.food, scene.stones);
    }

    /// Records a fault after which the game can go on.
    pub fn slip(&mut self, check: &'static str, fault: Fault) {
        if !self.arena.has_failed(check) {
            self.illustrate(fault).record(self.arena.sheet, check);
        }
    }

    pub fn wrong(&self, check: &'static str, fault: Fault) -> Halt {
        Halt::wrong(check, self.illustrate(fault))
    }

    /// Adds the calls so far, the board as the model last had it, and the board as the grid has it.
    fn illustrate(&self, fault: Fault) -> Fault {
        let Scene { snake, food, stones } = self.scene(self.head());
        let now = Board { body: snake.into_iter().collect(), food, stones, ..self.board };
        let (before, after) =
            (self.board.rows(), now.rows().iter().map(|row| row.replace('H', "o")).collect::<Vec<_>>());
        let symbol =
            |rows: &[String], (row, column): (usize, usize)| rows[row].replace('H', "o").as_bytes()[column];
        let cells = self.board.cells().map(|(row, column)| (row as usize, column as usize));
        let changed: Vec<_> = cells.filter(|&cell| symbol(&before, cell) != symbol(&after, cell)).collect();
        let figure = |caption: &str, rows, marked| Figure {
            caption: caption.to_owned(),
            style: FigureStyle::Snake,
            rows,
            marked,
        };
        self.arena.remote.cite(fault).with(|finding| match changed.is_empty() {
            true => finding.figure(figure("The board", before, changed)),
            false => {
                finding.figure(figure("Before", before, Vec::new())).figure(figure("After", after, changed))
            }
        })
    }
}
