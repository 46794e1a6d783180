//! Where games start.

use crate::builtin::cell::Cell;
use crate::builtin::snake::game::SnakeContext;

/// Where a game starts when it does not matter: clear of the edges and of the handout's default places.
pub const HOME: Cell = (2, 3);

pub fn corners(context: &SnakeContext<'_, '_>) -> [Cell; 4] {
    let (bottom, right) = (context.layout.board.height - 1, context.layout.board.width - 1);
    [(0, 0), (0, right), (bottom, 0), (bottom, right)]
}
