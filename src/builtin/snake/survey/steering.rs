//! Learns which number moves the snake which way.

use crate::builtin::cell::{Cell, Direction};
use crate::builtin::snake::interruption::{Interruption, Played};
use crate::builtin::snake::layout::{GridLayout, PROBES};
use crate::builtin::snake::student::{Codes, FOOD, MOVE, STONE, StudentSnake};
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
    student: &mut StudentSnake<'_>,
    case: &Case,
    layout: &GridLayout,
    start: Cell,
    codes: &[i64],
) -> Played<Moved> {
    let mut moved = Moved::Stopped(None);
    for round in 0..TRIES {
        let case = Case { seed: case.seed.derive(&round.to_string()), ..case.clone() };
        moved = try_moves(student, &case, layout, start, codes)?;
        let met_limit = matches!(&moved, Moved::Stopped(Some(fault)) if fault.met_limit());
        if matches!(moved, Moved::To(_)) || student.draws == 0 || met_limit {
            break;
        }
    }
    Ok(moved)
}

fn try_moves(
    student: &mut StudentSnake<'_>,
    case: &Case,
    layout: &GridLayout,
    start: Cell,
    codes: &[i64],
) -> Played<Moved> {
    student.start(case, layout.asked, layout.args(start))?;
    let aside = (layout.board.height - 2, layout.board.width - 2);
    for (method, cell) in [(FOOD, aside), (STONE, (aside.0, aside.1 - 1))] {
        if student.has(method) {
            student.call(method, &layout.args(cell))?;
        }
    }
    let is_same_as_item = [layout.symbols.food, layout.symbols.stone].contains(&Some(layout.symbols.head));
    let is_near = |cell: Cell| (cell.0 - start.0).abs() + (cell.1 - start.1).abs() <= 2;
    let (mut head, mut before) = (start, layout.contents(&student.grid, |cell| cell == start).snake);
    for &code in codes {
        let reply = student.call(MOVE, &[code])?;
        let snake = layout.contents(&student.grid, |cell| !is_same_as_item || is_near(cell)).snake;
        let gained: Vec<_> = snake.difference(&before).copied().collect();
        head = match (Fault::of(&reply.run), &gained[..]) {
            (None, &[cell]) => cell,
            (fault, _) => return Ok(Moved::Stopped(fault.map(|fault| Box::new(student.with_calls(fault))))),
        };
        before = snake;
    }
    Ok(Moved::To(head))
}

/// Finds which of the numbers 0 to 4 moves the snake which way.
pub fn codes(student: &mut StudentSnake<'_>, case: &Case, layout: &GridLayout) -> Played<Codes> {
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
        match after_moves(student, case, layout, start, &moves)? {
            Moved::To(cell) => {
                if let Some(direction) = Direction::between(from, cell) {
                    found[direction as usize].get_or_insert(code);
                }
            }
            Moved::Stopped(Some(fault)) if (1..=3).contains(&code) && fault.met_limit() => {
                return Err(Interruption::Wrong("directions", fault));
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
            Err(Interruption::wrong("directions", crash.map_or(fault, |crash| *crash)))
        }
    }
}

/// The codes with 4 in place of 0, if both go the same way. In a snake that counts from 1, any number but
/// 1, 2 and 3 may mean the fourth direction.
pub fn with_four_for_zero(
    student: &mut StudentSnake<'_>,
    case: &Case,
    layout: &GridLayout,
    mut codes: Codes,
) -> Played<Codes> {
    let Some(way) = Direction::ALL.into_iter().find(|&way| codes[way as usize] == 0) else {
        return Ok(codes);
    };
    // A snake may refuse to begin backwards, so it is also tried after a step to the side.
    let (start, side) = (layout.cell(PROBES[0]), way.turned(1));
    for (from, moves) in [(start, &[4][..]), (side.step(start), &[codes[side as usize], 4])] {
        if matches!(after_moves(student, case, layout, start, moves)?, Moved::To(cell) if cell == way.step(from))
        {
            codes[way as usize] = 4;
            break;
        }
    }
    Ok(codes)
}
