//! Cells and the four directions, which the maze and the snake share.

/// A row and a column, from 0. It may lie outside the grid.
pub type Cell = (i64, i64);

/// Every cell of a grid, row by row.
pub fn cells(height: i64, width: i64) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |row| (0..width).map(move |column| (row, column)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    /// In the handout's order.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    pub fn step(self, (row, column): Cell) -> Cell {
        match self {
            Self::Right => (row, column + 1),
            Self::Down => (row + 1, column),
            Self::Left => (row, column - 1),
            Self::Up => (row - 1, column),
        }
    }

    /// The direction after this many quarter turns clockwise.
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// The direction from a cell to its neighbour.
    pub fn between(from: Cell, to: Cell) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.step(from) == to)
    }

    pub fn name(self) -> &'static str {
        ["right", "down", "left", "up"][self as usize]
    }
}
