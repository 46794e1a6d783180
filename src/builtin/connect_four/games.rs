//! The games that are played: one for each line and colour, near misses, draws and refusals.

use super::reference::{COLOURS, CellBits, DiskPosition, cell, fours};
use super::search::{Columns, full_game, shortest};
use crate::kinds::game::GameStatus;
use crate::model::{Rng, Seed, Size};

/// Columns to the right and levels up.
type Offset = (i32, i32);
/// A game's name and its columns.
type NamedColumns = (String, Columns);

/// Each direction's name, words in a finding, and step.
const DIRECTIONS: [(&str, &str, Offset); 4] = [
    ("column", "four in a column", (0, 1)),
    ("row", "four in a row", (1, 0)),
    ("rising", "four in a rising diagonal", (1, 1)),
    ("falling", "four in a falling diagonal", (1, -1)),
];
/// It suits columns from 0 and from 1, and leaves gaps between the disks.
const CALIBRATION: [i64; 6] = [1, 2, 4, 5, 3, 1];

/// The same games on every seed, so that no fault depends on luck. The calibration comes first.
pub fn all(size: Size) -> Vec<NamedColumns> {
    let (rng, calibration) =
        (&mut Seed::DEFAULT.rng(), vec![("calibration".to_owned(), CALIBRATION.to_vec())]);
    [
        calibration,
        wins(rng, size),
        near_misses(rng, size),
        full_boards(rng, size),
        fives(rng, size),
        refusals(rng, size),
    ]
    .concat()
}

/// The words for the first direction in which the last player to move has four.
pub fn line_of(position: &DiskPosition) -> Option<&'static str> {
    let disks = position.disks[1 - position.to_move];
    let has_line =
        |step| lines(position.size, step).any(|(_, cells)| cells.iter().all(|cell| disks & cell != 0));
    DIRECTIONS.iter().find(|(.., step)| fours(disks) != 0 && has_line(*step)).map(|(_, words, _)| *words)
}

/// So many cells in a line, if all are on the board.
fn line(size: Size, (column, level): Offset, (right, up): Offset, length: i32) -> Option<Vec<CellBits>> {
    let on_board = |(column, level): Offset| {
        let (column, level) = (usize::try_from(column).ok()?, usize::try_from(level).ok()?);
        (column < size.1 && level < size.0).then(|| cell(column, level))
    };
    (0..length).map(|at| on_board((column + at * right, level + at * up))).collect()
}

/// Each line of four in one direction, with where it starts.
fn lines(size: Size, step: Offset) -> impl Iterator<Item = (Offset, Vec<CellBits>)> {
    let starts =
        (0..size.0 as i32).flat_map(move |level| (0..size.1 as i32).map(move |column| (column, level)));
    starts.filter_map(move |start| Some((start, line(size, start, step, 4)?)))
}

/// Every line for each colour. The disk that completes a line takes each place in it by turns.
fn wins(rng: &mut Rng, size: Size) -> Vec<NamedColumns> {
    let mut games = Vec::new();
    for (direction, .., step) in DIRECTIONS {
        for (number, ((column, level), cells)) in lines(size, step).enumerate() {
            for (player, colour) in COLOURS.into_iter().enumerate() {
                let turn = number + level as usize;
                let last = if step.0 == 0 { 3 } else { [turn % 4, 3 - turn % 4][player] };
                let name = format!("{colour}-{direction}-{column}-{level}");
                games.extend(shortest(rng, size, &cells, last, player).map(|columns| (name, columns)));
            }
        }
    }
    games
}

/// Draws, and wins with the last disk in a column, a row and a diagonal.
fn full_boards(rng: &mut Rng, size: Size) -> Vec<NamedColumns> {
    let mut games = Vec::new();
    for number in 1..=3 {
        let draw = full_game(rng, size, |end| end.status() == GameStatus::Drawn);
        games.extend(draw.map(|columns| (format!("draw-{number}"), columns)));
        let win = full_game(rng, size, |end| line_of(end) == Some(DIRECTIONS[number - 1].1));
        games.extend(win.map(|columns| (format!("move-42-{number}"), columns)));
    }
    games
}

/// Lines of five to seven that one disk completes.
fn fives(rng: &mut Rng, size: Size) -> Vec<NamedColumns> {
    let shapes =
        [((0, 0), (1, 0), 7, 3), ((0, 0), (1, 0), 5, 2), ((1, 0), (1, 1), 5, 1), ((2, 4), (1, -1), 5, 3)];
    let game = |(number, (start, step, length, last)): (usize, (Offset, Offset, i32, usize))| {
        let columns = shortest(rng, size, &line(size, start, step, length)?, last, number % 2)?;
        Some((format!("five-{}", number + 1), columns))
    };
    shapes.into_iter().enumerate().filter_map(game).collect()
}

/// Four disks that are not a line: with a gap, round a corner, or round an edge of the board.
fn near_misses(rng: &mut Rng, size: Size) -> Vec<NamedColumns> {
    const SHAPES: [[(usize, usize); 4]; 22] = [
        [(0, 0), (1, 0), (3, 0), (4, 0)],
        [(2, 0), (3, 0), (4, 0), (6, 0)],
        [(3, 0), (3, 1), (3, 3), (3, 4)],
        [(0, 0), (1, 1), (3, 3), (4, 4)],
        [(6, 0), (5, 1), (3, 3), (2, 4)],
        [(2, 0), (3, 0), (4, 0), (4, 1)],
        [(2, 0), (3, 1), (4, 2), (5, 1)],
        // The end of one row and the start of the next, in either order.
        [(5, 0), (6, 0), (0, 1), (1, 1)],
        [(5, 1), (6, 1), (0, 0), (1, 0)],
        [(4, 1), (5, 1), (6, 1), (0, 0)],
        [(4, 0), (5, 0), (6, 0), (0, 1)],
        [(5, 0), (6, 0), (0, 0), (1, 0)],
        // The end of one column and the start of the next.
        [(2, 4), (2, 5), (3, 0), (3, 1)],
        [(2, 0), (2, 1), (3, 4), (3, 5)],
        [(3, 0), (3, 1), (3, 4), (3, 5)],
        // Diagonals that leave by one side and come back by the other, in a flat array or modulo 7.
        [(5, 0), (6, 1), (0, 1), (1, 2)],
        [(5, 0), (6, 1), (0, 3), (1, 4)],
        [(5, 0), (6, 1), (0, 2), (1, 3)],
        [(1, 0), (0, 1), (6, 1), (5, 2)],
        [(1, 0), (0, 1), (6, 3), (5, 4)],
        [(1, 0), (0, 1), (6, 2), (5, 3)],
        // The end of one diagonal and the start of the next.
        [(5, 4), (6, 5), (2, 0), (3, 1)],
    ];
    let game = |(number, shape): (usize, [(usize, usize); 4])| {
        let fits = shape.iter().all(|&(column, level)| column < size.1 && level < size.0);
        let last = (0..4).max_by_key(|&at| shape[at].1).filter(|_| fits)?;
        let cells = shape.map(|(column, level)| cell(column, level));
        Some((format!("near-miss-{}", number + 1), shortest(rng, size, &cells, last, number % 2)?))
    };
    SHAPES.into_iter().enumerate().filter_map(game).collect()
}

/// Refused moves by both players, alone and in a run, and then play to a full board, in case they
/// were counted as moves.
fn refusals(rng: &mut Rng, size: Size) -> Vec<NamedColumns> {
    let draw = full_game(rng, size, |end| end.status() == GameStatus::Drawn).unwrap_or_default();
    let (beyond, last) = (size.1 as i64, size.1 as i64 - 1);
    let (mut game, mut full_each, mut bad_to_the_end) = (DiskPosition::new(size), Vec::new(), Vec::new());
    for (number, &column) in draw.iter().enumerate() {
        game = game.after(column).unwrap_or(game);
        let is_open = game.status() == GameStatus::Open;
        full_each.extend([column].repeat(1 + usize::from(is_open && game.landing(column).is_none())));
        bad_to_the_end.extend([column, beyond].into_iter().take(1 + usize::from(is_open && number % 5 == 0)));
    }
    let filled = |column: i64, then: &[i64]| [&[column].repeat(size.0), then].concat();
    let games = [
        ("full-left", filled(0, &[0, 1, 0, 2, 1, 2, 1, 2, 1])),
        ("full-right", filled(last, &[last, last, last, last - 1, last, last, last - 2])),
        ("full-each", full_each),
        ("too-high", vec![beyond, 3, beyond, 4, beyond + 1, beyond, 3, 4, 3, 4, 3]),
        ("too-low", vec![-1, 3, -1, 4, -2, beyond, -1, 3]),
        ("bad-to-the-end", bad_to_the_end),
        ("bad-and-full", filled(2, &[2, beyond, 2, -1, 3, beyond, 2, beyond, 4])),
    ];
    let games = games.into_iter().filter(|(_, columns)| !columns.is_empty());
    games.map(|(name, columns)| (name.to_owned(), columns)).collect()
}
