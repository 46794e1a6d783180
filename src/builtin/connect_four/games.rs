//! The games that are played: one for each line and colour, near misses, draws and refusals.

use std::sync::LazyLock;

use super::reference::{COLUMNS, ROWS};
use super::reference::{Cells, Game, Player, Status, cell};
use super::search::{Moves, full_game, shortest};
use crate::model::{Rng, Seed};

pub struct Plan {
    pub name: String,
    pub moves: Moves,
    /// The check that this game is for.
    pub check: &'static str,
}

impl Plan {
    /// Whether it is one of the games that end in a plain line of four.
    pub fn is_line(&self) -> bool {
        LINE_CHECKS.contains(&self.check)
    }

    pub fn has_refusals(&self) -> bool {
        ["full-column", "bad-column"].contains(&self.check)
    }
}

pub const LINE_CHECKS: [&str; 3] = ["row-wins", "column-wins", "diagonal-wins"];

/// Columns to the right and levels up.
type Step = (i32, i32);

const DIRECTIONS: [(&str, &str, Step); 4] = [
    ("column", "column-wins", (0, 1)),
    ("row", "row-wins", (1, 0)),
    ("rising", "diagonal-wins", (1, 1)),
    ("falling", "diagonal-wins", (1, -1)),
];

/// The same games on every seed, so that no fault depends on luck.
pub static PLANS: LazyLock<Vec<Plan>> = LazyLock::new(|| {
    let rng = &mut Seed::DEFAULT.rng();
    let mut plans = wins(rng);
    plans.extend(near_misses(rng));
    for number in 1..=3 {
        plans.push(Plan {
            name: format!("draw-{number}"),
            moves: full_game(rng, Status::Drawn),
            check: "draw",
        });
    }
    for number in 1..=3 {
        let moves = full_game(rng, Status::Won(Player::Yellow));
        plans.push(Plan { name: format!("move-42-{number}"), moves, check: "last-move" });
    }
    plans.sort_by_key(|plan| plan.moves.len());
    plans.extend(fives(rng));
    plans.extend(refusals(rng));
    plans
});

/// The game of this name.
pub fn moves(name: &str) -> &'static [i32] {
    PLANS.iter().find(|plan| plan.name == name).map_or(&[], |plan| &plan.moves)
}

/// So many cells in a line, if all are on the board.
fn line((column, level): Step, (right, up): Step, length: i32) -> Option<Vec<Cells>> {
    let on_board = |(column, level): Step| {
        let (column, level) = (usize::try_from(column).ok()?, usize::try_from(level).ok()?);
        (column < COLUMNS && level < ROWS).then(|| cell(column, level))
    };
    (0..length).map(|at| on_board((column + at * right, level + at * up))).collect()
}

/// All 69 lines for each colour. The disk that completes a line takes each place in it by turns.
fn wins(rng: &mut Rng) -> Vec<Plan> {
    let mut plans = Vec::new();
    for (direction, check, step) in DIRECTIONS {
        let starts =
            (0..ROWS as i32).flat_map(|level| (0..COLUMNS as i32).map(move |column| (column, level)));
        let lines = starts.filter_map(|start| Some((start, line(start, step, 4)?)));
        for (number, ((column, level), cells)) in lines.enumerate() {
            for player in Player::BOTH {
                let turn = number + level as usize;
                let last = [turn % 4, 3 - turn % 4][player as usize];
                let last = if step.0 == 0 { 3 } else { last };
                let name = format!("{}-{direction}-{column}-{level}", player.name());
                plans.extend(shortest(rng, &cells, last, player).map(|moves| Plan { name, moves, check }));
            }
        }
    }
    plans
}

/// Lines of five to seven that one disk completes.
fn fives(rng: &mut Rng) -> Vec<Plan> {
    let shapes =
        [((0, 0), (1, 0), 7, 3), ((0, 0), (1, 0), 5, 2), ((1, 0), (1, 1), 5, 1), ((2, 4), (1, -1), 5, 3)];
    let plan = |(number, (start, step, length, last)): (usize, (Step, Step, i32, usize))| {
        let moves = shortest(rng, &line(start, step, length)?, last, Player::BOTH[number % 2])?;
        Some(Plan { name: format!("five-{}", number + 1), moves, check: "long-lines" })
    };
    shapes.into_iter().enumerate().filter_map(plan).collect()
}

/// Four disks that are not a line: with a gap, round a corner, or round an edge of the board.
fn near_misses(rng: &mut Rng) -> Vec<Plan> {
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
    let plan = |(number, shape): (usize, [(usize, usize); 4])| {
        let last = (0..4).max_by_key(|&at| shape[at].1)?;
        let cells = shape.map(|(column, level)| cell(column, level));
        let moves = shortest(rng, &cells, last, Player::BOTH[number % 2])?;
        Some(Plan { name: format!("near-miss-{}", number + 1), moves, check: "no-early-result" })
    };
    SHAPES.into_iter().enumerate().filter_map(plan).collect()
}

/// Refused moves by both players, alone and in a run, and then play to a full board, in case they
/// were counted as moves.
fn refusals(rng: &mut Rng) -> Vec<Plan> {
    let draw = full_game(rng, Status::Drawn);
    let with_refusals = |refused: &dyn Fn(&Game, usize, i32) -> Option<i32>| {
        let mut game = Game::new(Player::Red);
        let mut moves = Vec::new();
        for (number, &column) in draw.iter().enumerate() {
            game.play(column);
            moves.push(column);
            if game.status() == Status::Open
                && let Some(column) = refused(&game, number, column)
            {
                moves.push(column);
            }
        }
        moves
    };
    let full_each = with_refusals(&|game, _, column| game.landing(column).is_none().then_some(column));
    let bad_to_the_end = with_refusals(&|_, number, _| (number % 5 == 0).then_some(7));
    let plan = |name: &str, moves: Moves, check| Plan { name: name.to_owned(), moves, check };
    vec![
        plan("full-left", vec![0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 1, 2, 1, 2, 1], "full-column"),
        plan("full-right", vec![6, 6, 6, 6, 6, 6, 6, 6, 6, 5, 6, 6, 4], "full-column"),
        plan("full-each", full_each, "full-column"),
        plan("too-high", vec![7, 3, 7, 4, 8, 7, 3, 4, 3, 4, 3], "bad-column"),
        plan("too-low", vec![-1, 3, -1, 4, -2, 7, -1, 3], "bad-column"),
        plan("bad-to-the-end", bad_to_the_end, "bad-column"),
        plan("bad-and-full", vec![2, 2, 2, 2, 2, 2, 2, 7, 2, -1, 3, 7, 2, 7, 4], "bad-column"),
    ]
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::builtin::connect_four::reference::fours;

    /// The game at its end, which no earlier move may reach.
    fn outcome(plan: &Plan) -> Game {
        let mut game = Game::new(Player::Red);
        for &column in &plan.moves {
            assert_eq!(game.status(), Status::Open, "{}", plan.name);
            game.play(column);
        }
        game
    }

    #[test]
    fn each_colour_wins_on_each_of_the_69_lines_alone() {
        for player in Player::BOTH {
            let wins = PLANS.iter().filter(|plan| plan.is_line());
            let lines: BTreeSet<Cells> = wins.map(|plan| fours(outcome(plan).disks(player))).collect();
            assert_eq!(lines.iter().filter(|line| line.count_ones() == 4).count(), 69);
        }
    }

    #[test]
    fn the_other_games_end_as_their_checks_need() {
        let of =
            |check: &str| PLANS.iter().filter(|plan| plan.check == check).map(outcome).collect::<Vec<_>>();
        let statuses = |check: &str| of(check).iter().map(Game::status).collect::<Vec<_>>();
        assert_eq!(statuses("no-early-result"), [Status::Open; 22]);
        assert_eq!(statuses("draw"), [Status::Drawn; 3]);
        assert_eq!(statuses("last-move"), [Status::Won(Player::Yellow); 3]);
        assert!(of("last-move").iter().all(|game| game.filled().count_ones() == 42));
        let lengths =
            of("long-lines").into_iter().map(|game| fours(game.disks(game.to_move.other())).count_ones());
        assert_eq!(lengths.collect::<Vec<_>>(), [7, 5, 5, 5]);
        assert_eq!(statuses("full-column"), [Status::Won(Player::Red), Status::Open, Status::Drawn]);
        assert_eq!(
            statuses("bad-column"),
            [Status::Won(Player::Red), Status::Open, Status::Drawn, Status::Open]
        );
    }
}
