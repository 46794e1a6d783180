//! The size, the speed and the seed that one run is to be given.

use crate::read::grid::life::Cell;
use crate::reference::boards::life::GLIDER;

/// What to tell the program in one run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wishes {
    /// Rows and columns. A program that asks for one size gets the first.
    pub size: [usize; 2],
    /// Whether to give the second of two speeds, and a seed of our own in a second place.
    pub is_varied: bool,
    /// Whether to add cells to the glider that have every number of neighbours.
    pub is_crowded: bool,
}

impl Wishes {
    pub fn square(side: usize) -> Self {
        Self { size: [side; 2], is_varied: false, is_crowded: false }
    }

    pub fn corner(&self) -> Cell {
        if self.is_varied { [4, 3] } else { [2, 2] }
    }

    pub fn cells(&self) -> Vec<Cell> {
        const CROWD: [&str; 5] = ["###.###.###", "#.#.#.#.###", "###.##..###", "...........", "#..###.#.##"];
        let corner = self.corner();
        let mut cells = GLIDER.map(|cell| [corner[0] + cell[0], corner[1] + cell[1]]).to_vec();
        for (row, line) in (12..).zip(CROWD).filter(|_| self.is_crowded) {
            cells.extend(line.match_indices('#').map(|(column, _)| [row, 6 + column as i32]));
        }
        if self.is_crowded {
            cells.extend([[17, 9], [17, 11], [18, 9], [17, 13], [18, 10]]);
        }
        cells
    }

    pub fn generations(&self) -> String {
        (5 * self.size[0]).to_string()
    }

    /// The seed's coordinates, one after the other.
    pub fn coordinates(&self) -> Vec<String> {
        self.cells().iter().flatten().map(i32::to_string).collect()
    }
}
