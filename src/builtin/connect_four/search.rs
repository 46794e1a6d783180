//! Finds moves that lead to a wanted position.

use super::reference::{CellBits, DiskPosition, cell, fours};
use crate::kinds::game::{GameStatus, PlayerIndex};
use crate::model::{Rng, Size};

/// The columns to type, from 0, with those that must be refused among them.
pub type Columns = Vec<i64>;

/// The shortest of several games in which the player takes these cells, `last` last, and nothing
/// else makes a line.
pub fn shortest(
    rng: &mut Rng,
    size: Size,
    cells: &[CellBits],
    last: usize,
    player: PlayerIndex,
) -> Option<Columns> {
    const TRIES: usize = 3000;
    const ENOUGH: usize = 4;
    let target = cells.iter().fold(0, |all, cell| all | cell);
    let games = (0..TRIES).filter_map(|_| attempt(rng, size, target, cells[last], player));
    games.take(ENOUGH).min_by_key(Vec::len)
}

/// One random game that favours the cells on the way to the target, unless it gets stuck.
fn attempt(
    rng: &mut Rng,
    size: Size,
    target: CellBits,
    last: CellBits,
    player: PlayerIndex,
) -> Option<Columns> {
    let below = |column: usize| match target & (cell(column, size.0) - cell(column, 0)) {
        0 => 0,
        cells => (cells + 1).next_power_of_two() - cell(column, 0),
    };
    let needed = (0..size.1).map(below).fold(0, |all, cells| all | cells);
    let (mut game, mut moves) = (DiskPosition::new(size), Vec::new());
    while game.filled() & last == 0 {
        let mover = game.to_move;
        let merit = |landing: CellBits| {
            let line = fours(game.disks[mover] | landing);
            if landing == last {
                (mover == player && needed & !game.filled() == last && line == fours(target)).then_some(9)
            } else if line != 0 || (landing & target != 0 && mover != player) {
                None
            } else {
                Some(usize::from(landing & needed != 0) * 3 + usize::from(landing & target != 0) * 2)
            }
        };
        let choices = (0..size.1 as i64).filter_map(|column| Some((merit(game.landing(column)?)?, column)));
        let (_, column) = choices.map(|(merit, column)| (merit * 8 + rng.below(28), column)).max()?;
        game = game.after(column)?;
        moves.push(column);
    }
    Some(moves)
}

/// A game that stays open until the board is full, and then is as `wanted`. At a dead end it takes moves back.
pub fn full_game(rng: &mut Rng, size: Size, wanted: impl Fn(&DiskPosition) -> bool) -> Option<Columns> {
    const TRIES: usize = 400_000;
    let (cells, mut path) = (size.0 * size.1, Vec::<(i64, DiskPosition)>::new());
    for _ in 0..TRIES {
        let game = path.last().map_or(DiskPosition::new(size), |(_, game)| *game);
        let first = rng.below(size.1);
        let columns = (0..size.1).map(|step| ((first + step) % size.1) as i64);
        let mut next = columns.filter_map(|column| Some((column, game.after(column)?)));
        match next.find(|(_, next)| {
            if path.len() + 1 == cells { wanted(next) } else { next.status() == GameStatus::Open }
        }) {
            Some(step) => path.push(step),
            None => path.truncate(path.len().saturating_sub(1 + rng.below(cells).min(rng.below(cells)))),
        }
        if path.len() == cells {
            return Some(path.into_iter().map(|(column, _)| column).collect());
        }
    }
    None
}
