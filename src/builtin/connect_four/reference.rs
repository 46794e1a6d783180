//! Connect Four: the rules, and the game in the handout's layout.

use std::io::{self, BufRead, Write};

use crate::kinds::game::{Board, EMPTY, GameStatus, PlayerIndex};
use crate::model::{Grid, Size};
use crate::read::tidy;

pub const SIZE: Size = (6, 7);
pub const COLOURS: [&str; 2] = ["red", "yellow"];
const DISKS: [char; 2] = ['R', 'Y'];
/// The most rows or columns for which [`CellBits`] has room.
pub const LONGEST_SIDE: usize = 10;

/// A set of cells, one bit each. Each column has a spare bit on top, so that no line wraps.
pub type CellBits = u128;

/// The cell in this column, so many disks from the bottom.
pub fn cell(column: usize, level: usize) -> CellBits {
    1 << (column * (LONGEST_SIDE + 1) + level)
}

/// The cells that lie in a line of four within this set.
pub fn fours(cells: CellBits) -> CellBits {
    let along = |step: usize| {
        let starts = cells & (cells >> step) & (cells >> (2 * step)) & (cells >> (3 * step));
        starts | (starts << step) | (starts << (2 * step)) | (starts << (3 * step))
    };
    along(1) | along(LONGEST_SIDE) | along(LONGEST_SIDE + 1) | along(LONGEST_SIDE + 2)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DiskPosition {
    pub size: Size,
    pub disks: [CellBits; 2],
    heights: [usize; LONGEST_SIDE],
    pub to_move: PlayerIndex,
}

impl DiskPosition {
    pub fn new(size: Size) -> Self {
        Self { size, disks: [0; 2], heights: [0; LONGEST_SIDE], to_move: 0 }
    }

    /// The position that a board shows.
    pub fn of(board: &Board) -> Self {
        let mut position = Self::new(board.size());
        for (row, column) in board.places() {
            if let Some(side) = DISKS.iter().position(|disk| *disk == board[(row, column)]) {
                position.disks[side] |= cell(column, board.size().0 - 1 - row);
                position.heights[column] += 1;
                position.to_move = 1 - position.to_move;
            }
        }
        position
    }

    /// The cell on which a disk would land, unless the column is full or off the board.
    pub fn landing(&self, column: i64) -> Option<CellBits> {
        let column = usize::try_from(column).ok().filter(|column| *column < self.size.1)?;
        (self.heights[column] < self.size.0).then(|| cell(column, self.heights[column]))
    }

    /// The position after the player to move drops a disk, if that is allowed.
    pub fn after(mut self, column: i64) -> Option<Self> {
        self.disks[self.to_move] |= self.landing(column)?;
        self.heights[column as usize] += 1;
        self.to_move = 1 - self.to_move;
        Some(self)
    }

    pub fn filled(&self) -> CellBits {
        self.disks[0] | self.disks[1]
    }

    pub fn status(&self) -> GameStatus {
        match (0..2).find(|&side| fours(self.disks[side]) != 0) {
            Some(winner) => GameStatus::Won(winner),
            None if self.filled().count_ones() as usize == self.size.0 * self.size.1 => GameStatus::Drawn,
            None => GameStatus::Open,
        }
    }

    /// The board as it is shown, with the top row first.
    pub fn board(&self) -> Board {
        Grid::from_fn(self.size, |(row, column)| {
            let owner = self.disks.iter().position(|disks| disks & cell(column, self.size.0 - 1 - row) != 0);
            owner.map_or(EMPTY, |side| DISKS[side])
        })
    }
}

/// A board in the handout's layout.
pub fn show(board: &Board) -> String {
    let row = |cells: String| {
        cells.replace(EMPTY, " ").chars().flat_map(|cell| ['|', cell]).collect::<String>() + "|\n"
    };
    let rule = "-".repeat(2 * board.size().1 + 1);
    board.lines(|cell| *cell).into_iter().map(row).collect::<String>() + &rule + "\n"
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
    let mut game = DiskPosition::new(SIZE);
    write!(output, "{}", show(&game.board()))?;
    loop {
        match game.status() {
            GameStatus::Won(winner) => return Ok(Some(format!("The {} player won", COLOURS[winner]))),
            GameStatus::Drawn => return Ok(Some("The game is a draw".to_owned())),
            GameStatus::Open => {}
        }
        let prompt = format!("\nDrop a {} disk at column (0-6): ", COLOURS[game.to_move]);
        let Some(answer) = ask(&prompt, input, output)? else { return Ok(None) };
        match answer.parse().map(|column| (column, game.after(column))) {
            Ok((_, Some(next))) => {
                game = next;
                write!(output, "{}", show(&game.board()))?;
            }
            Ok((0..=6, None)) => writeln!(output, "That column is full.")?,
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
