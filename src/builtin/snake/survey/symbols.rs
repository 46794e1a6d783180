//! Learns the grid's numbers, by placing things and seeing which cell changes.

use super::steering::{Moved, after_moves};
use super::{PROBE_FOOD, provide};
use crate::assignment::Sheet;
use crate::builtin::cell::{Cell, Direction};
use crate::builtin::snake::game::Thing;
use crate::builtin::snake::halt::{Halt, Played};
use crate::builtin::snake::layout::{Layout, PROBES};
use crate::builtin::snake::remote::{Codes, FOOD, Grid, SHOW, StudentSnake};
use crate::kinds::calls::Fault;
use crate::model::Case;

/// The number for food or for a stone, if either method puts one in the grid.
pub fn of_thing(
    remote: &mut StudentSnake<'_>,
    sheet: &mut Sheet<'_>,
    case: &Case,
    layout: &Layout,
    thing: Thing,
) -> Played<Option<i64>> {
    let start = layout.cell(PROBES[0]);
    remote.start(case, layout.asked, layout.args(start))?;
    let shown_before = provide(remote, sheet, "food-placed", FOOD, &PROBE_FOOD)?;
    let before: Vec<_> = layout.filled(&remote.grid).collect();
    let is_empty = |cell: &Cell| before.iter().all(|(held, _)| held != cell);
    let target = PROBES[1..].iter().map(|&probe| layout.cell(probe)).find(is_empty).ok_or(Halt::Blocked)?;
    let shown = provide(remote, sheet, thing.placed_check(), thing.placer(), &layout.args(target))?;
    let appeared = |grid: &Grid| {
        let is_new =
            |held: &(Cell, i64)| held.0 != start && !(thing == Thing::Stone && before.contains(held));
        let new = layout.filled(grid).filter(is_new);
        new.max_by_key(|held| (held.0 == target, !before.contains(held))).map(|(_, value)| value)
    };
    if let Some(symbol) = appeared(&remote.grid) {
        return Ok(Some(symbol));
    }
    if shown.is_some() && shown != shown_before && !remote.repaints {
        let cause = format!("the {} is not in the grid", thing.name());
        let doubt = remote.cite(Fault::wrong(cause, "ShowSnake shows it, but grid does not"));
        sheet.review(thing.placed_check(), doubt.finding);
        remote.retire(thing.placer());
        remote.retire(thing.scatterer());
        return Ok(None);
    }
    provide(remote, sheet, thing.random_check(), thing.scatterer(), &[])?;
    Ok(appeared(&remote.grid))
}

/// Learns a second number for an empty cell, where the tail leaves one and `ShowSnake` shows no trail.
pub fn vacated(remote: &mut StudentSnake<'_>, case: &Case, layout: &mut Layout, codes: Codes) -> Played<()> {
    let start = layout.cell(PROBES[0]);
    let mut pictures = Vec::new();
    for ways in [[Direction::Right, Direction::Down], [Direction::Down, Direction::Right]] {
        let moved = after_moves(remote, case, layout, start, &ways.map(|way| codes[way as usize]))?;
        let left = layout.filled(&remote.grid).find(|&(cell, _)| cell == start).map(|(_, value)| value);
        let taken = [Some(layout.symbols.head), layout.symbols.food, layout.symbols.stone];
        let (Moved::To(_), Some(left), true) = (moved, left, remote.has(SHOW) && !taken.contains(&left))
        else {
            return Ok(());
        };
        pictures.push(remote.picture()?);
        if pictures.len() == 2 && pictures[0] == pictures[1] && !pictures[0].trim().is_empty() {
            layout.symbols.vacated = left;
        }
    }
    Ok(())
}
