//! Connect Four: the rules, and the game in the handout's layout.

use std::io::{self, BufRead, Write};

use crate::model::Grid;
use crate::read::tidy;

pub const ROWS: usize = 6;
pub const COLUMNS: usize = 7;
/// The columns to type for a layout to be learnt. They are valid whether columns count from 0 or
/// from 1, and leave gaps, so that a cut that loses blank cells is found out.
pub const CALIBRATION_MOVES: [i32; 6] = [1, 2, 4, 5, 3, 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Empty,
    First,
    Second,
    /// Any other symbol, such as one that marks the winning line.
    Other,
}

/// The board after each of the [`CALIBRATION_MOVES`], where the leftmost column is typed as `first`.
pub fn calibration_boards(first: i32) -> Vec<Grid<Slot>> {
    let mut game = Game::new(Player::Red);
    CALIBRATION_MOVES.iter().map(|column| (game.play(column - first), game.board()).1).collect()
}

/// How many moves fill the board.
pub const SQUARES: usize = ROWS * COLUMNS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Red,
    Yellow,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Yellow];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn name(self) -> &'static str {
        ["red", "yellow"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Open,
    Won(Player),
    Drawn,
}

/// A set of cells, one bit each. Each column has a spare bit on top, so that no line wraps.
pub type Cells = u64;

/// The cell in this column, so many disks from the bottom.
pub fn cell(column: usize, level: usize) -> Cells {
    1 << (column * (ROWS + 1) + level)
}

/// The cells that lie in a line of four within this set.
pub fn fours(cells: Cells) -> Cells {
    let along = |step: usize| {
        let starts = cells & (cells >> step) & (cells >> (2 * step)) & (cells >> (3 * step));
        starts | (starts << step) | (starts << (2 * step)) | (starts << (3 * step))
    };
    along(1) | along(ROWS) | along(ROWS + 1) | along(ROWS + 2)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Game {
    disks: [Cells; 2],
    heights: [usize; COLUMNS],
    pub to_move: Player,
}

impl Game {
    pub fn new(to_move: Player) -> Self {
        Self { disks: [0; 2], heights: [0; COLUMNS], to_move }
    }

    /// The cell on which a disk would land, unless the column is full or off the board.
    pub fn landing(&self, column: i32) -> Option<Cells> {
        let column = usize::try_from(column).ok()?;
        self.heights.get(column).filter(|&&height| height < ROWS).map(|&height| cell(column, height))
    }

    /// Drops a disk for the player to move, and says whether the move was allowed.
    pub fn play(&mut self, column: i32) -> bool {
        let Some(landing) = self.landing(column) else { return false };
        self.disks[self.to_move as usize] |= landing;
        self.heights[column as usize] += 1;
        self.to_move = self.to_move.other();
        true
    }

    pub fn disks(&self, player: Player) -> Cells {
        self.disks[player as usize]
    }

    pub fn filled(&self) -> Cells {
        self.disks[0] | self.disks[1]
    }

    pub fn status(&self) -> Status {
        match Player::BOTH.into_iter().find(|&player| fours(self.disks(player)) != 0) {
            Some(winner) => Status::Won(winner),
            None if self.heights == [ROWS; COLUMNS] => Status::Drawn,
            None => Status::Open,
        }
    }

    pub fn board(&self) -> Grid<Slot> {
        let [red, yellow] = self.disks.map(as_grid);
        Grid::from_fn(red.size(), |place| match (red[place], yellow[place]) {
            (true, _) => Slot::First,
            (_, true) => Slot::Second,
            _ => Slot::Empty,
        })
    }
}

/// The cells as they are shown, with the top row first.
pub fn as_grid(cells: Cells) -> Grid<bool> {
    Grid::from_fn((ROWS, COLUMNS), |(row, column)| cells & cell(column, ROWS - 1 - row) != 0)
}

pub fn symbol(slot: &Slot) -> char {
    match slot {
        Slot::Empty => '.',
        Slot::First => 'R',
        Slot::Second => 'Y',
        Slot::Other => '?',
    }
}

/// A board in the handout's layout.
pub fn show(board: &Grid<Slot>) -> String {
    let row = |cells: String| {
        cells.replace('.', " ").chars().flat_map(|cell| ['|', cell]).collect::<String>() + "|\n"
    };
    board.lines(symbol).into_iter().map(row).collect::<String>() + &"-".repeat(2 * COLUMNS + 1) + "\n"
}

/// Lets two people play until they have had enough or the input ends.
pub fn play(input: &mut dyn BufRead, output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, "Welcome to Connect Four. Line up four disks in a row, a column or a diagonal.\n")?;
    while let Some(result) = play_one(input, output)? {
        writeln!(output, "{result}")?;
        let answer = ask("Do you want to play again? (y/n) ", input, output)?;
        if !answer.is_some_and(|answer| answer.starts_with(['y', 'Y'])) {
            break;
        }
    }
    writeln!(output, "Thanks for playing.")
}

fn play_one(input: &mut dyn BufRead, output: &mut dyn Write) -> io::Result<Option<String>> {
    let mut game = Game::new(Player::Red);
    write!(output, "{}", show(&game.board()))?;
    loop {
        match game.status() {
            Status::Won(winner) => return Ok(Some(format!("The {} player won", winner.name()))),
            Status::Drawn => return Ok(Some("The game is a draw".to_owned())),
            Status::Open => {}
        }
        let prompt = format!("\nDrop a {} disk at column (0-6): ", game.to_move.name());
        let Some(answer) = ask(&prompt, input, output)? else { return Ok(None) };
        match answer.parse() {
            Ok(column) if game.play(column) => write!(output, "{}", show(&game.board()))?,
            Ok(0..=6) => writeln!(output, "That column is full.")?,
            _ => writeln!(output, "The columns are 0 to 6.")?,
        }
    }
}

fn ask(prompt: &str, input: &mut dyn BufRead, output: &mut dyn Write) -> io::Result<Option<String>> {
    write!(output, "{prompt}")?;
    output.flush()?;
    let mut line = Vec::new();
    let length = input.read_until(b'\n', &mut line)?;
    // Piped input is not echoed, and the board must start on a line of its own.
    writeln!(output)?;
    Ok((length > 0).then(|| tidy(&String::from_utf8_lossy(&line)).trim().to_owned()))
}
