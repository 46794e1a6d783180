//! The size, the speed and the seed that one run is to be given.

use super::frames::Cell;
use super::reference::GLIDER;
use super::topic::Topic;

/// What to tell the program in one run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    /// Rows and columns. A program that asks for one size gets the first.
    pub size: [usize; 2],
    /// Whether to give the second of two speeds, and a seed of our own in a second place.
    pub is_varied: bool,
    /// Whether to add cells to the glider that have every number of neighbours.
    pub is_crowded: bool,
}

impl Setup {
    pub fn square(side: usize) -> Self {
        Self { size: [side; 2], is_varied: false, is_crowded: false }
    }

    pub fn corner(&self) -> Cell {
        if self.is_varied { [4, 3] } else { [2, 2] }
    }

    pub fn cells(&self) -> Vec<Cell> {
        const CROWD: [&str; 7] =
            ["###.###.###", "#.#.#.#.###", "###.##..###", "", "#..###.#.##", "...#.#.#", "...##"];
        let corner = self.corner();
        let mut cells = GLIDER.map(|cell| [corner[0] + cell[0], corner[1] + cell[1]]).to_vec();
        for (row, line) in (12..).zip(CROWD).filter(|_| self.is_crowded) {
            cells.extend(line.match_indices('#').map(|(column, _)| [row, 6 + column as i32]));
        }
        cells
    }

    /// The number to give for a topic, after the `earlier` ones have been given.
    pub fn amount(&self, topic: Topic, earlier: &[Topic]) -> String {
        let number = match topic {
            Topic::Size | Topic::Side => self.size[usize::from(earlier.iter().any(|topic| topic.is_size()))],
            Topic::Generations => self.generations(),
            Topic::Density => 0,
            Topic::Speed | Topic::Place => {
                if self.is_varied {
                    3
                } else {
                    1
                }
            }
        };
        number.to_string()
    }

    /// How many generations to ask for: enough for the glider to cross the grid.
    pub fn generations(&self) -> usize {
        5 * self.size[0]
    }

    /// The seed's coordinates, one after the other.
    pub fn coordinates(&self) -> Vec<String> {
        self.cells().iter().flatten().map(i32::to_string).collect()
    }
}
