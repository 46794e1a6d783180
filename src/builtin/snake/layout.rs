//! Where the board lies in the submission's coordinates and in its grid, and what the numbers there mean.

use std::collections::BTreeSet;

use super::reference::SnakeBoard;
use super::student::RawGrid;
use crate::builtin::cell::Cell;

/// Where the snake is started to find its cell, as arguments of `StartSnake`: a place, one step from it
/// along each argument, and a place in another row and column. They are inside any board that we ask
/// for, and clear of the handout's default places.
pub const PROBES: [Cell; 4] = [(2, 3), (3, 3), (2, 4), (4, 2)];

/// A map from one pair of coordinates to another, which may exchange, mirror and shift them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub exchanged: bool,
    signs: Cell,
    shift: Cell,
}

impl Transform {
    pub fn apply(self, (first, second): Cell) -> Cell {
        let (first, second) = if self.exchanged { (second, first) } else { (first, second) };
        (first * self.signs.0 + self.shift.0, second * self.signs.1 + self.shift.1)
    }

    fn undo(self, (first, second): Cell) -> Cell {
        let (first, second) = ((first - self.shift.0) * self.signs.0, (second - self.shift.1) * self.signs.1);
        if self.exchanged { (second, first) } else { (first, second) }
    }

    /// Every transform that takes `from` to `to`.
    fn joining(from: Cell, to: Cell) -> impl Iterator<Item = Self> {
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().flat_map(move |signs| {
            [false, true].map(|exchanged| {
                let unshifted = Self { exchanged, signs, shift: (0, 0) }.apply(from);
                Self { exchanged, signs, shift: (to.0 - unshifted.0, to.1 - unshifted.1) }
            })
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GridNumbers {
    pub empty: i64,
    /// What the tail leaves behind, if that is another number that is shown as empty.
    pub vacated: i64,
    /// A snake of one cell. Longer ones may use any number that means nothing else.
    pub head: i64,
    pub food: Option<i64>,
    pub stone: Option<i64>,
}

/// What a grid shows, in the board's rows and columns. A cell may lie outside the board.
#[derive(Debug, Default)]
pub struct GridContents {
    pub snake: BTreeSet<Cell>,
    pub food: BTreeSet<Cell>,
    pub stones: BTreeSet<Cell>,
}

#[derive(Clone, Debug)]
pub struct GridLayout {
    /// The width and height given to the constructor.
    pub asked: (i64, i64),
    /// The cells on which the snake can live.
    pub board: SnakeBoard,
    /// From the board to the arguments of the submission's methods.
    pub arguments: Transform,
    /// From those arguments to the indices of `grid`.
    indices: Transform,
    pub symbols: GridNumbers,
    /// A new game's grid, which shows what lies round the board.
    blank: RawGrid,
    /// Whether the grid has room for the board to begin at 1 instead of 0.
    pub has_margin: bool,
    /// Whether the grid is large enough for the size that was asked for.
    pub fits: bool,
}

impl GridLayout {
    /// Works it out from the grids of games started at the [`PROBES`]. It gives `None` unless
    /// some number stands wherever the snake was started.
    pub fn learn(grids: &[RawGrid; 4], asked: (i64, i64)) -> Option<Self> {
        let blank = grids[0].clone();
        let follows_start = |&(transform, head): &(Transform, i64)| {
            let holds =
                |game: usize, probe: usize| at(&grids[game], transform.apply(PROBES[probe])) == Some(head);
            (0..4).all(|game| (0..4).all(|probe| holds(game, probe) == (game == probe)))
        };
        let changed = cells(&grids[0]).filter(|&(index, value)| at(&grids[3], index) != Some(value));
        let mut guesses = changed.flat_map(|(index, head)| {
            Transform::joining(PROBES[0], index).map(move |transform| (transform, head))
        });
        let (indices, head) = guesses.find(follows_start)?;
        let others: Vec<_> =
            PROBES[1..].iter().filter_map(|&probe| at(&blank, indices.apply(probe))).collect();
        let empty =
            *others.iter().max_by_key(|&value| others.iter().filter(|&other| other == value).count())?;

        // The room is the rectangle round the empty cells: a painted wall is not part of it.
        let room: Vec<_> = cells(&blank)
            .filter(|&(_, value)| value == empty)
            .map(|(index, _)| indices.undo(index))
            .collect();
        let span = |axis: fn(&Cell) -> i64| {
            let low = room.iter().map(axis).min()?;
            Some((low, room.iter().map(axis).max()? - low + 1))
        };
        let (first, second) = (span(|cell| cell.0)?, span(|cell| cell.1)?);
        let (width, height) = asked;
        let exchanged =
            if first.1 == second.1 { indices.exchanged } else { (first.1 > second.1) == (width > height) };
        let (rows, columns) = if exchanged { (second, first) } else { (first, second) };
        let mut sides = [blank.len() as i64, blank.iter().map(Vec::len).min()? as i64];
        sides.sort_unstable();
        let origin = |(low, length): (i64, i64), wanted: i64| if length > wanted { low.max(0) } else { low };
        let (top, left) = (origin(rows, height), origin(columns, width));
        Some(Self {
            asked,
            board: SnakeBoard {
                width: width.min(columns.1),
                height: height.min(rows.1),
                ..SnakeBoard::default()
            },
            arguments: Transform {
                exchanged,
                signs: (1, 1),
                shift: if exchanged { (left, top) } else { (top, left) },
            },
            indices,
            symbols: GridNumbers { empty, vacated: empty, head, food: None, stone: None },
            has_margin: (top, left) == (0, 0) && rows.1 > height && columns.1 > width,
            fits: sides[0] >= width.min(height)
                && sides[1] >= width.max(height)
                && [width - columns.1, height - rows.1].iter().all(|&lack| lack <= 0 || lack == 2),
            blank,
        })
    }

    /// Whether the board's first cell is (0, 0) or (1, 1) to the submission.
    pub fn counts_from_a_corner(&self) -> bool {
        matches!(self.arguments.shift, (0, 0) | (1, 1))
    }

    /// Moves the board one cell in from its top left, and takes `lost` cells off each side's length.
    pub fn move_in(&mut self, lost: i64) {
        self.arguments.shift = (self.arguments.shift.0 + 1, self.arguments.shift.1 + 1);
        self.board.width -= lost;
        self.board.height -= lost;
    }

    pub fn args(&self, cell: Cell) -> [i64; 2] {
        self.arguments.apply(cell).into()
    }

    /// The board's cell that these arguments name.
    pub fn cell(&self, args: Cell) -> Cell {
        self.arguments.undo(args)
    }

    /// The cells that are not empty, less those round the board that are as they were.
    pub fn filled<'a>(&'a self, grid: &'a RawGrid) -> impl Iterator<Item = (Cell, i64)> + 'a {
        cells(grid)
            .filter(|&(_, value)| value != self.symbols.empty && value != self.symbols.vacated)
            .filter_map(|(index, value)| {
                let cell = self.cell(self.indices.undo(index));
                (self.board.contains(cell) || at(&self.blank, index) != Some(value)).then_some((cell, value))
            })
    }

    /// Reads a grid. `is_body` settles a cell whose number stands both for the snake and for something else.
    pub fn contents(&self, grid: &RawGrid, is_body: impl Fn(Cell) -> bool) -> GridContents {
        let mut contents = GridContents::default();
        for (cell, value) in self.filled(grid) {
            let kind = match Some(value) {
                _ if value == self.symbols.head && is_body(cell) => &mut contents.snake,
                value if value == self.symbols.food => &mut contents.food,
                value if value == self.symbols.stone => &mut contents.stones,
                _ => &mut contents.snake,
            };
            kind.insert(cell);
        }
        contents
    }
}

fn at(grid: &RawGrid, (first, second): Cell) -> Option<i64> {
    grid.get(usize::try_from(first).ok()?)?.get(usize::try_from(second).ok()?).copied()
}

fn cells(grid: &RawGrid) -> impl Iterator<Item = (Cell, i64)> {
    grid.iter()
        .zip(0..)
        .flat_map(|(row, first)| row.iter().zip(0..).map(move |(&value, second)| ((first, second), value)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The layout of a 9 by 7 game whose grid has these sides, this border, and the snake at this index.
    fn learn(sides: (usize, usize), border: i64, index: fn(Cell) -> Cell) -> GridLayout {
        let grids = PROBES.map(|probe| {
            let mut grid = vec![vec![border; sides.1]; sides.0];
            grid[1..sides.0 - 1].iter_mut().for_each(|row| row[1..sides.1 - 1].fill(1));
            grid[index(probe).0 as usize][index(probe).1 as usize] = 8;
            grid
        });
        GridLayout::learn(&grids, (9, 7)).unwrap()
    }

    #[test]
    fn the_far_corner_is_found_in_every_kind_of_grid() {
        let far_corner = |layout: GridLayout| {
            assert!(layout.fits && layout.counts_from_a_corner());
            layout.args((layout.board.height - 1, layout.board.width - 1))
        };
        assert_eq!(far_corner(learn((7, 9), 1, |(row, column)| (row, column))), [6, 8]);
        assert_eq!(far_corner(learn((7, 9), 1, |(x, y)| (y, x))), [8, 6]);
        assert_eq!(far_corner(learn((9, 7), 1, |(row, column)| (column, row))), [6, 8]);
        assert_eq!(far_corner(learn((7, 9), 1, |(x, y)| (6 - y, x))), [8, 6]);
        assert_eq!(far_corner(learn((9, 11), 5, |(row, column)| (row + 1, column + 1))), [6, 8]);
        assert_eq!(far_corner(learn((9, 11), 1, |(row, column)| (row + 1, column + 1))), [6, 8]);
        assert_eq!(far_corner(learn((9, 11), 5, |(row, column)| (row, column))), [7, 9]);
        assert_eq!(far_corner(learn((7, 9), 5, |(row, column)| (row, column))), [5, 7]);
    }

    #[test]
    fn a_start_that_is_one_off_and_a_grid_that_is_too_small_are_noticed() {
        assert!(!learn((7, 9), 1, |(row, column)| (row + 1, column)).counts_from_a_corner());
        assert!(!learn((7, 7), 1, |(row, column)| (row, column)).fits);
    }
}
