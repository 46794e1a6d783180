//! A rectangle of cells.

use std::ops::{Index, IndexMut};

/// A row and a column, from 0 at the top left.
pub type Place = (usize, usize);
/// How many rows and how many columns.
pub type Size = (usize, usize);

/// A cell of a printed grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    Symbol(char),
    Number(i32),
}

impl Square {
    pub fn is_number(&self) -> bool {
        matches!(self, Self::Number(_))
    }

    /// The square as one character; a number that is no digit is `?`.
    pub fn letter(&self) -> char {
        match *self {
            Self::Symbol(symbol) => symbol,
            Self::Number(number) => char::from_digit(number as u32, 10).unwrap_or('?'),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// Fills the cells row by row.
    pub fn from_fn(size: Size, cell: impl FnMut(Place) -> T) -> Self {
        Self { size, cells: places(size).map(cell).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The cells, row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn places(&self) -> impl Iterator<Item = Place> + use<T> {
        places(self.size)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.1.max(1))
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().map(change).collect() }
    }

    /// The place so many rows down and columns to the right, if it is on the grid.
    pub fn step(&self, (row, column): Place, (down, right): (isize, isize)) -> Option<Place> {
        let place = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        (place.0 < self.size.0 && place.1 < self.size.1).then_some(place)
    }

    /// As [`step`](Self::step), on a grid whose opposite edges are joined.
    fn step_round(&self, (row, column): Place, (down, right): (isize, isize)) -> Place {
        let round = |at: usize, by: isize, side: usize| (at as isize + by).rem_euclid(side as isize) as usize;
        (round(row, down, self.size.0), round(column, right, self.size.1))
    }

    /// Where two grids of one size differ.
    pub fn differences(&self, other: &Self) -> Vec<Place>
    where
        T: PartialEq,
    {
        self.places().filter(|&place| self[place] != other[place]).collect()
    }

    /// One string a row, one character a cell.
    pub fn lines(&self, symbol: impl Fn(&T) -> char) -> Vec<String> {
        self.rows().map(|row| row.iter().map(&symbol).collect()).collect()
    }
}

impl Grid<bool> {
    /// The steps to a cell's eight neighbours.
    pub const AROUND: [(isize, isize); 8] =
        [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

    /// How many cells are set.
    pub fn count(&self) -> usize {
        self.cells.iter().filter(|&&set| set).count()
    }

    /// How many of the cells at these steps from `place` are set.
    pub fn count_near(&self, place: Place, steps: &[(isize, isize)]) -> usize {
        steps.iter().filter(|&&step| self.step(place, step).is_some_and(|near| self[near])).count()
    }

    /// How many of the eight neighbours are set, where opposite edges are joined.
    pub fn count_round(&self, place: Place) -> usize {
        Self::AROUND.iter().filter(|&&step| self[self.step_round(place, step)]).count()
    }
}

impl<T> Index<Place> for Grid<T> {
    type Output = T;

    fn index(&self, (row, column): Place) -> &T {
        &self.cells[row * self.size.1 + column]
    }
}

impl<T> IndexMut<Place> for Grid<T> {
    fn index_mut(&mut self, (row, column): Place) -> &mut T {
        &mut self.cells[row * self.size.1 + column]
    }
}

fn places((rows, columns): Size) -> impl Iterator<Item = Place> {
    (0..rows * columns).map(move |at| (at / columns, at % columns))
}
