//! The mazes that a search is tried on, and the smaller ones that may fail as one does.

use super::reference::Maze;
use crate::builtin::cell::Cell;
use crate::model::Rng;

/// Corridors that only one reading of 0 and 1 can walk. Some are square and some are straight, so that
/// a faulty search still shows its reading.
const PROBES: [&str; 5] = [
    "1,1 3,3 11111 10001 11101 11101 11111",
    "0,0 3,3 0001 1101 1101 1100",
    "1,0 1,3 1111 0000 1111 1111",
    "3,2 0,0 001 101 101 100",
    "1,1 2,4 111111 100011 111001 111111",
];
const FIXED: [&str; 20] = [
    "0,0 0,0 0",
    "1,2 1,2 000 000",
    "1,0 1,0 11 01 11",
    "0,0 0,1 00",
    "0,3 0,0 0000",
    "0,0 2,0 0 0 0",
    "2,0 0,0 0 0 0",
    "0,0 1,0 00 00",
    "1,1 0,0 000 000 000",
    "0,1 2,1 00000 10111 00011",
    "2,2 0,2 11011 11011 00000 11011 11011",
    "0,0 0,2 010",
    "0,0 1,1 01 10",
    "0,0 2,3 0010 0010 0100",
    "2,2 0,0 0100 1000 0000",
    "0,0 2,2 0011 0101 1100",
    "0,0 2,0 000 111 000",
    "2,0 0,0 000 111 000",
    "1,2 1,0 010 010 010",
    "0,9 4,8 1010000000 1100110111 1000110011 1010011101 1111000001 1111111111",
];
const RANDOM: usize = 120;

pub fn probes() -> Vec<Maze> {
    PROBES.into_iter().filter_map(|text| Maze::parse(text).ok()).collect()
}

/// Fixed and seeded mazes, smallest first.
pub fn all(rng: &mut Rng) -> Vec<Maze> {
    let mut mazes: Vec<_> = FIXED.into_iter().filter_map(|text| Maze::parse(text).ok()).collect();
    mazes.extend(probes());
    let field = |height, width| vec![vec![true; width]; height];
    for start in [(0, 0), (0, 3), (2, 0), (2, 3), (1, 1)] {
        let ends = [(0, 1), (1, 0), (1, 3), (2, 2)];
        mazes.extend(ends.map(|end| Maze { open: field(3, 4), start, end }));
    }
    mazes.push(Maze { open: field(12, 15), start: (0, 0), end: (1, 0) });
    mazes.push(Maze { open: field(14, 9), start: (13, 8), end: (0, 0) });
    mazes.push(serpentine(15, 21));
    mazes.extend((0..RANDOM).map(|round| random([0.15, 0.25, 0.4][round % 3], rng)));
    mazes.sort_by_key(size);
    mazes
}

/// One corridor that winds through every second row.
fn serpentine(height: usize, width: usize) -> Maze {
    let gap = |row: usize| if row % 4 == 1 { width - 1 } else { 0 };
    let open = (0..height).map(|row| (0..width).map(|column| row % 2 == 0 || column == gap(row)).collect());
    Maze { open: open.collect(), start: (0, 0), end: (height as i64 - 1, 0) }
}

fn random(wall_share: f64, rng: &mut Rng) -> Maze {
    let (height, width) = (rng.between(2, 8), rng.between(2, 8));
    let [start, end] = [(); 2].map(|()| (rng.between(0, height - 1), rng.between(0, width - 1)));
    let mut is_open = |cell: Cell| rng.unit() >= wall_share || cell == start || cell == end;
    let open = (0..height).map(|row| (0..width).map(|column| is_open((row, column))).collect()).collect();
    Maze { open, start, end }
}

pub fn size(maze: &Maze) -> usize {
    maze.height() * maze.width()
}

/// The maze less a row or a column, or with one more wall.
pub fn smaller(maze: &Maze) -> Vec<Maze> {
    let mut smaller = without_a_row(maze);
    smaller.extend(without_a_row(&transposed(maze)).iter().map(transposed));
    for cell in maze.cells() {
        if maze.is_open(cell) && cell != maze.start && cell != maze.end {
            smaller.push(Maze { open: maze.map(|other| other != cell && maze.is_open(other)), ..*maze });
        }
    }
    smaller
}

fn without_a_row(maze: &Maze) -> Vec<Maze> {
    let without = |gone: i64| {
        let [start, end] = [maze.start, maze.end].map(|(row, column)| (row - i64::from(row > gone), column));
        let mut open = maze.open.clone();
        open.remove(gone as usize);
        Maze { open, start, end }
    };
    (0..maze.height() as i64).filter(|row| ![maze.start.0, maze.end.0].contains(row)).map(without).collect()
}

fn transposed(maze: &Maze) -> Maze {
    let open = (0..maze.width()).map(|column| maze.open.iter().map(|row| row[column]).collect()).collect();
    Maze { open, start: (maze.start.1, maze.start.0), end: (maze.end.1, maze.end.0) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_written_maze_is_well_formed_and_every_probe_has_a_path() {
        assert!(FIXED.iter().chain(&PROBES).all(|text| Maze::parse(text).is_ok()));
        assert!(probes().iter().all(|maze| maze.search().path.len() > 3));
    }

    #[test]
    fn the_serpentine_takes_most_of_the_cells() {
        let maze = serpentine(15, 21);
        assert!(2 * maze.search().path.len() > size(&maze));
    }
}
