//! Learns which number moves the snake which way.

use crate::builtin::cell::{Cell, Direction};
use crate::builtin::snake::halt::{Halt, Played};
use crate::builtin::snake::layout::{Layout, PROBES};
use crate::builtin::snake::remote::{Codes, FOOD, MOVE, STONE, StudentSnake};
use crate::kinds::calls::Fault;
use crate::model::{Case, Ending};

/// How many seeds a probe of `Move` may take, since a stone can fall in its way.
const TRIES: usize = 8;

pub enum Moved {
    To(Cell),
    /// With the fault, if a call did not return.
    Stopped(Option<Box<Fault>>),
}

/// Where the snake is after these moves from `start`, if it is still one cell on the grid.
pub fn after_moves(
    remote: &mut StudentSnake<'_>,
    case: &Case,
    layout: &Layout,
    start: Cell,
    codes: &[i64],
) -> Played<Moved> {
    let mut moved = Moved::Stopped(None);
    for round in 0..TRIES {
        let case = Case { seed: case.seed.derive(&round.to_string()), ..case.clone() };
        moved = try_moves(remote, &case, layout, start, codes)?;
        let met_limit = matches!(&moved, Moved::Stopped(Some(fault)) if fault.met_limit());
        if matches!(moved, Moved::To(_)) || remote.draws == 0 || met_limit {
            break;
        }
    }
    Ok(moved)
}

fn try_moves(
    remote: &mut StudentSnake<'_>,
    case: &Case,
    layout: &Layout,
    start: Cell,
    codes: &[i64],
) -> Played<Moved> {
    remote.start(case, layout.asked, layout.args(start))?;
    let aside = (layout.board.height - 2, layout.board.width - 2);
    for (method, cell) in [(FOOD, aside), (STONE, (aside.0, aside.1 - 1))] {
        if remote.has(method) {
            remote.call(method, &layout.args(cell))?;
        }
    }
    let is_same_as_thing = [layout.symbols.food, layout.symbols.stone].contains(&Some(layout.symbols.head));
    let is_near = |cell: Cell| (cell.0 - start.0).abs() + (cell.1 - start.1).abs() <= 2;
    let (mut head, mut before) = (start, layout.scene(&remote.grid, |cell| cell == start).snake);
    for &code in codes {
        let reply = remote.call(MOVE, &[code])?;
        let snake = layout.scene(&remote.grid, |cell| !is_same_as_thing || is_near(cell)).snake;
        let gained: Vec<_> = snake.difference(&before).copied().collect();
        head = match (Fault::of(&reply.run), &gained[..]) {
            (None, &[cell]) => cell,
            (fault, _) => return Ok(Moved::Stopped(fault.map(|fault| Box::new(remote.cite(fault))))),
        };
        before = snake;
    }
    Ok(Moved::To(head))
}

/// Finds which of the numbers 0 to 4 moves the snake which way.
pub fn codes(remote: &mut StudentSnake<'_>, case: &Case, layout: &Layout) -> Played<Codes> {
    let start = layout.cell(PROBES[0]);
    let (mut found, mut trouble) = ([None; 4], None);
    // 1 to 3 are in both numberings. A snake that refuses its first turn is tried again after another move.
    for (after_turn, code) in
        [false, true].into_iter().flat_map(|again| [1, 2, 3, 0, 4].map(|code| (again, code)))
    {
        let lead = found[Direction::Down as usize].filter(|_| after_turn);
        if found.iter().all(Option::is_some) || found.contains(&Some(code)) || (after_turn && lead.is_none())
        {
            continue;
        }
        let from = if after_turn { Direction::Down.step(start) } else { start };
        let moves: Vec<i64> = lead.into_iter().chain([code]).collect();
        match after_moves(remote, case, layout, start, &moves)? {
            Moved::To(cell) => {
                if let Some(direction) = Direction::between(from, cell) {
                    found[direction as usize].get_or_insert(code);
                }
            }
            Moved::Stopped(Some(fault)) if (1..=3).contains(&code) && fault.met_limit() => {
                return Err(Halt::Wrong("directions", fault));
            }
            Moved::Stopped(fault) if (1..=3).contains(&code) => trouble = trouble.or(fault),
            Moved::Stopped(_) => {}
        }
    }
    match Direction::ALL.into_iter().find(|&direction| found[direction as usize].is_none()) {
        None => Ok(found.map(Option::unwrap_or_default)),
        Some(lacking) => {
            let detail = format!("none of Move(0) to Move(4) takes it one cell {}", lacking.name());
            let fault = Fault::wrong("the snake cannot move in all four directions", detail);
            let crash = trouble.filter(|fault| matches!(fault.ending, Ending::Threw(_)));
            Err(Halt::wrong("directions", crash.map_or(fault, |crash| *crash)))
        }
    }
}
