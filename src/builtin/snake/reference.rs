//! The snake game of Homework 1, played on a terminal.

use std::collections::{BTreeSet, VecDeque};
use std::io::{BufRead, Write};

use anyhow::Result;

use crate::builtin::cell::{Cell, Direction, cells};
use crate::model::{BadInput, Rng};

/// The board and the start of the handout's test driver.
pub const WIDTH: i64 = 20;
pub const HEIGHT: i64 = 10;
const START: Cell = (3, 3);
/// A stone falls after this many steps for each cell of the snake's length.
pub const STEPS_A_STONE: usize = 4;

/// Everything on a board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SnakeBoard {
    pub width: i64,
    pub height: i64,
    /// The head comes first.
    pub body: VecDeque<Cell>,
    pub food: BTreeSet<Cell>,
    pub stones: BTreeSet<Cell>,
}

/// What a snake can die of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    Wall,
    Stone,
    Body,
}

impl Hazard {
    pub fn name(self) -> &'static str {
        ["the wall", "a stone", "its own body"][self as usize]
    }
}

impl SnakeBoard {
    pub fn contains(&self, (row, column): Cell) -> bool {
        (0..self.height).contains(&row) && (0..self.width).contains(&column)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        cells(self.height, self.width)
    }

    /// What would kill a snake that entered this cell.
    pub fn hazard(&self, cell: Cell) -> Option<Hazard> {
        if !self.contains(cell) {
            Some(Hazard::Wall)
        } else if self.stones.contains(&cell) {
            Some(Hazard::Stone)
        } else {
            self.body.contains(&cell).then_some(Hazard::Body)
        }
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.hazard(cell).is_none() && !self.food.contains(&cell)
    }

    /// `H` is the head, `o` the body, `F` food and `#` a stone.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |cell: Cell| match self.body.iter().position(|part| *part == cell) {
            Some(0) => 'H',
            Some(_) => 'o',
            None if self.food.contains(&cell) => 'F',
            None if self.stones.contains(&cell) => '#',
            None => '.',
        };
        (0..self.height).map(|row| (0..self.width).map(|column| symbol((row, column))).collect()).collect()
    }

    fn random_free_cell(&self, rng: &mut Rng) -> Option<Cell> {
        let free: Vec<_> = self.cells().filter(|&cell| self.is_free(cell)).collect();
        free.get(rng.below(free.len())).copied()
    }
}

struct TerminalGame {
    board: SnakeBoard,
    steps_since_stone: usize,
    rng: Rng,
}

impl TerminalGame {
    fn new(width: i64, height: i64, mut rng: Rng) -> Self {
        let start = (START.0.min(height - 1), START.1.min(width - 1));
        let mut board = SnakeBoard { width, height, body: VecDeque::from([start]), ..SnakeBoard::default() };
        board.food.extend(board.random_free_cell(&mut rng));
        Self { board, steps_since_stone: 0, rng }
    }

    fn step(&mut self, direction: Direction) -> Result<(), Hazard> {
        let board = &mut self.board;
        let next = direction.step(board.body[0]);
        if let Some(hazard) = board.hazard(next) {
            return Err(hazard);
        }
        board.body.push_front(next);
        if board.food.remove(&next) {
            board.food.extend(board.random_free_cell(&mut self.rng));
        } else {
            board.body.pop_back();
        }
        self.steps_since_stone += 1;
        if self.steps_since_stone >= STEPS_A_STONE * board.body.len() {
            self.steps_since_stone = 0;
            board.stones.extend(board.random_free_cell(&mut self.rng));
        }
        Ok(())
    }

    fn show(&self, output: &mut dyn Write) -> Result<()> {
        for row in self.board.rows() {
            writeln!(output, "{}", row.chars().map(String::from).collect::<Vec<_>>().join(" "))?;
        }
        Ok(writeln!(output, "length {}", self.board.body.len())?)
    }
}

/// Plays until the snake dies, the player quits or the input ends. A line may hold several moves.
pub fn play(args: &[String], rng: Rng, input: &mut dyn BufRead, output: &mut dyn Write) -> Result<()> {
    let (width, height) = size(args)?;
    let mut game = TerminalGame::new(width, height, rng);
    game.show(output)?;
    loop {
        writeln!(output, "Move (1 right, 2 down, 3 left, 4 up, q to quit):")?;
        output.flush()?;
        let mut line = Vec::new();
        if input.read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        // Taking only ASCII marks drops a byte-order mark, and the zero bytes of UTF-16.
        for key in line.into_iter().filter(u8::is_ascii_graphic).map(char::from) {
            if key.eq_ignore_ascii_case(&'q') {
                return Ok(());
            }
            let Some(direction) = "1234".find(key).map(|code| Direction::ALL[code]) else {
                writeln!(output, "{key} is not a move.")?;
                break;
            };
            if let Err(hazard) = game.step(direction) {
                let length = game.board.body.len();
                return Ok(writeln!(
                    output,
                    "Game over: the snake ran into {}, at length {length}.",
                    hazard.name()
                )?);
            }
            game.show(output)?;
        }
    }
}

fn size(args: &[String]) -> Result<(i64, i64)> {
    let side = |arg: &String| arg.parse().ok().filter(|side| (2..=200).contains(side));
    let size = match args {
        [] => Some((WIDTH, HEIGHT)),
        [width, height] => side(width).zip(side(height)),
        _ => None,
    };
    size.ok_or_else(|| BadInput::error("snake takes no arguments, or a width and a height from 2 to 200"))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::Seed;

    #[test]
    fn a_meal_grows_the_snake_and_a_stone_falls_after_four_steps_a_cell() {
        let mut game = TerminalGame::new(WIDTH, HEIGHT, Seed(1).rng());
        game.board.food = BTreeSet::from([(3, 4)]);
        (0..7).for_each(|_| game.step(Direction::Right).unwrap());
        assert_eq!((game.board.body.len(), game.board.food.len(), game.board.stones.len()), (2, 1, 0));
        game.step(Direction::Down).unwrap();
        assert_eq!(game.board.body, [(4, 10), (3, 10)]);
        assert_eq!(game.board.stones.len(), 1);
    }

    proptest! {
        #![proptest_config(crate::seeded::cases(256))]

        #[test]
        fn any_input_leaves_one_head_on_each_board(keys in "([1-4 \n]|\\PC){0,40}", seed: u64) {
            let (args, mut output) = (["3".to_owned(), "2".to_owned()], Vec::new());
            play(&args, Seed(seed).rng(), &mut keys.as_bytes(), &mut output).unwrap();
            let output = String::from_utf8(output).unwrap().replace("H is not", "");
            prop_assert_eq!(output.matches('H').count(), output.matches("\nlength").count());
        }
    }
}
