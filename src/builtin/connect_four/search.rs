//! Finds moves that lead to a wanted position.

use super::reference::{COLUMNS, ROWS};
use super::reference::{Cells, Game, Player, SQUARES, Status, cell, fours};
use crate::model::Rng;

/// The columns to type, from 0, with those that must be refused among them.
pub type Moves = Vec<i32>;

/// The shortest of several games in which the player takes these cells, `last` last, and nothing
/// else makes a line.
pub fn shortest(rng: &mut Rng, cells: &[Cells], last: usize, player: Player) -> Option<Moves> {
    const TRIES: usize = 3000;
    const ENOUGH: usize = 4;
    let target = cells.iter().fold(0, |all, cell| all | cell);
    let games = (0..TRIES).filter_map(|_| attempt(rng, target, cells[last], player));
    games.take(ENOUGH).min_by_key(Vec::len)
}

/// One random game that favours the cells on the way to the target, unless it gets stuck.
fn attempt(rng: &mut Rng, target: Cells, last: Cells, player: Player) -> Option<Moves> {
    let column_of = |column: usize| cell(column, ROWS) - cell(column, 0);
    let below = |column: usize| match target & column_of(column) {
        0 => 0,
        cells => (cells + 1).next_power_of_two() - cell(column, 0),
    };
    let needed = (0..COLUMNS).map(below).fold(0, |all, cells| all | cells);
    let mut game = Game::new(Player::Red);
    let mut moves = Vec::new();
    while game.filled() & last == 0 {
        let mover = game.to_move;
        let merit = |landing: Cells| {
            let line = fours(game.disks(mover) | landing);
            if landing == last {
                (mover == player && needed & !game.filled() == last && line == fours(target)).then_some(9)
            } else if line != 0 || (landing & target != 0 && mover != player) {
                None
            } else {
                Some(usize::from(landing & needed != 0) * 3 + usize::from(landing & target != 0) * 2)
            }
        };
        let choices = (0..COLUMNS as i32).filter_map(|column| Some((merit(game.landing(column)?)?, column)));
        let (_, column) = choices.map(|(merit, column)| (merit * 8 + rng.below(28), column)).max()?;
        game.play(column);
        moves.push(column);
    }
    Some(moves)
}

/// A game of 42 moves with this result.
pub fn full_game(rng: &mut Rng, result: Status) -> Moves {
    loop {
        let mut game = Game::new(Player::Red);
        let mut moves = Vec::new();
        while moves.len() < SQUARES {
            let wanted = if moves.len() + 1 == SQUARES { result } else { Status::Open };
            let mut columns: Moves = (0..COLUMNS as i32).collect();
            rng.shuffle(&mut columns);
            let suits = |&column: &i32| {
                let mut next = game;
                next.play(column) && next.status() == wanted
            };
            let Some(column) = columns.into_iter().find(suits) else { break };
            game.play(column);
            moves.push(column);
        }
        if moves.len() == SQUARES {
            return moves;
        }
    }
}
