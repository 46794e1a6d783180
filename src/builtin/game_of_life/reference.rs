//! The Game of Life: the rule, the edges, the glider, and generations as text.

use crate::kinds::drawing::cells::{LiveCell, holds};
use crate::model::Grid;

pub const GLIDER: [LiveCell; 5] = [[0, 1], [1, 2], [2, 0], [2, 1], [2, 2]];

/// A rectangle of cells, by its first and last row and its first and last column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds(pub [[i32; 2]; 2]);

impl Bounds {
    /// The smallest that holds the cells.
    pub fn around<'a>(cells: impl Iterator<Item = &'a LiveCell> + Clone) -> Self {
        let ends = |axis: usize| {
            let along = cells.clone().map(|cell| cell[axis]);
            [along.clone().min().unwrap_or(0), along.max().unwrap_or(0)]
        };
        Self([ends(0), ends(1)])
    }

    pub fn widened(self, margin: i32) -> Self {
        Self(self.0.map(|[first, last]| [first - margin, last + margin]))
    }

    pub fn holds(&self, cell: &LiveCell) -> bool {
        (0..2).all(|axis| (self.0[axis][0]..=self.0[axis][1]).contains(&cell[axis]))
    }

    pub fn side(&self, axis: usize) -> i32 {
        self.0[axis][1] - self.0[axis][0] + 1
    }

    /// The cells as `#` on a ground of `.`.
    pub fn lines(&self, live: &[LiveCell]) -> Vec<String> {
        let is_live =
            |(row, column)| live.contains(&[self.0[0][0] + row as i32, self.0[1][0] + column as i32]);
        Grid::from_fn((self.side(0) as usize, self.side(1) as usize), is_live)
            .lines(|&live| if live { '#' } else { '.' })
    }
}

/// The grid on which life goes on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum World {
    Endless,
    /// Everything outside is dead.
    Walled(Bounds),
    /// Opposite edges are joined.
    Wrapped(Bounds),
}

impl World {
    /// The next generation under B3/S23. Both are in order.
    pub fn step(&self, live: &[LiveCell]) -> Vec<LiveCell> {
        let around = live.iter().flat_map(|cell| {
            Grid::AROUND.map(|(down, right)| [cell[0] + down as i32, cell[1] + right as i32])
        });
        let mut touched: Vec<LiveCell> = around.filter_map(|cell| self.place(cell)).collect();
        touched.sort_unstable();
        let lives =
            |touches: &&[LiveCell]| touches.len() == 3 || touches.len() == 2 && holds(live, &touches[0]);
        touched.chunk_by(|one, other| one == other).filter(lives).map(|touches| touches[0]).collect()
    }

    fn place(&self, cell: LiveCell) -> Option<LiveCell> {
        match self {
            Self::Endless => Some(cell),
            Self::Walled(bounds) => bounds.holds(&cell).then_some(cell),
            Self::Wrapped(bounds) => Some([0, 1].map(|axis| {
                bounds.0[axis][0] + (cell[axis] - bounds.0[axis][0]).rem_euclid(bounds.side(axis))
            })),
        }
    }
}

pub fn has_glider(live: &[LiveCell]) -> bool {
    gliders(live).next().is_some()
}

/// The corner of each five cells that touch no others and are a glider, in any phase and direction.
pub fn gliders(live: &[LiveCell]) -> impl Iterator<Item = LiveCell> {
    // The first cell of a glider has nothing above it or to its left.
    let is_first = move |cell: &&LiveCell| {
        [[0, -1], [-1, -1], [-1, 0], [-1, 1]]
            .iter()
            .all(|[down, right]| !holds(live, &[cell[0] + down, cell[1] + right]))
    };
    let corners = live.iter().filter(is_first).flat_map(|cell| (0..3).map(|left| [cell[0], cell[1] - left]));
    corners.filter(move |&[row, column]| {
        let square = Bounds([[row, row + 2], [column, column + 2]]);
        let rows = &live
            [live.partition_point(|cell| cell[0] < row - 1)..live.partition_point(|cell| cell[0] <= row + 3)];
        let near: Vec<LiveCell> =
            rows.iter().copied().filter(|cell| (column - 1..=column + 3).contains(&cell[1])).collect();
        if near.len() != GLIDER.len() || !near.iter().all(|cell| square.holds(cell)) {
            return false;
        }
        let later = (0..4).fold(near.clone(), |cells, _| World::Endless.step(&cells));
        let is_moved_by = |[down, right]: LiveCell| {
            later.iter().copied().eq(near.iter().map(|cell| [cell[0] + down, cell[1] + right]))
        };
        [[1, 1], [1, -1], [-1, 1], [-1, -1]].into_iter().any(is_moved_by)
    })
}

/// The generations of a glider from the top left corner of a walled grid, until it is still.
pub fn generations(side: i32) -> impl Iterator<Item = String> {
    let bounds = Bounds([[0, side - 1]; 2]);
    let next = move |live: &Vec<LiveCell>| Some(World::Walled(bounds).step(live)).filter(|next| next != live);
    let show = move |(number, live): (usize, Vec<LiveCell>)| {
        let spaced = |line: &String| line.chars().map(String::from).collect::<Vec<_>>().join(" ") + "\n";
        format!("Generation {number}\n{}\n", bounds.lines(&live).iter().map(spaced).collect::<String>())
    };
    std::iter::successors(Some(GLIDER.to_vec()), next).enumerate().map(show)
}
