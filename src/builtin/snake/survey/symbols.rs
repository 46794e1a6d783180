//! Learns the grid's numbers, by placing items and seeing which cell changes.

use super::placing::{PROBE_FOOD, place_while_probing};
use super::steering::{Moved, after_moves};
use crate::assignment::Sheet;
use crate::builtin::cell::{Cell, Direction};
use crate::builtin::snake::game::SnakeItem;
use crate::builtin::snake::interruption::{Interruption, Played};
use crate::builtin::snake::layout::{GridLayout, PROBES};
use crate::builtin::snake::student::{Codes, FOOD, RawGrid, SHOW, StudentSnake};
use crate::kinds::calls::Fault;
use crate::model::Case;

/// The number for food or for a stone, if either method puts one in the grid.
pub fn of_item(
    student: &mut StudentSnake<'_>,
    sheet: &mut Sheet<'_>,
    case: &Case,
    layout: &GridLayout,
    item: SnakeItem,
) -> Played<Option<i64>> {
    let start = layout.cell(PROBES[0]);
    student.start(case, layout.asked, layout.args(start))?;
    let shown_before = place_while_probing(student, sheet, "food-placed", FOOD, &PROBE_FOOD)?;
    let before: Vec<_> = layout.filled(&student.grid).collect();
    let is_empty = |cell: &Cell| before.iter().all(|(held, _)| held != cell);
    let target =
        PROBES[1..].iter().map(|&probe| layout.cell(probe)).find(is_empty).ok_or(Interruption::Blocked)?;
    let shown =
        place_while_probing(student, sheet, item.placed_check(), item.placer(), &layout.args(target))?;
    let appeared = |grid: &RawGrid| {
        let is_new =
            |held: &(Cell, i64)| held.0 != start && !(item == SnakeItem::Stone && before.contains(held));
        let new = layout.filled(grid).filter(is_new);
        new.max_by_key(|held| (held.0 == target, !before.contains(held))).map(|(_, value)| value)
    };
    if let Some(symbol) = appeared(&student.grid) {
        return Ok(Some(symbol));
    }
    if shown.is_some() && shown != shown_before && !student.repaints {
        let cause = format!("the {} is not in the grid", item.name());
        let doubt = student.with_calls(Fault::wrong(cause, "ShowSnake shows it, but grid does not"));
        sheet.review(item.placed_check(), doubt.finding);
        student.stop_calling(item.placer());
        student.stop_calling(item.random_placer());
        return Ok(None);
    }
    place_while_probing(student, sheet, item.random_check(), item.random_placer(), &[])?;
    Ok(appeared(&student.grid))
}

/// Learns a second number for an empty cell, where the tail leaves one and `ShowSnake` shows no trail.
pub fn vacated(
    student: &mut StudentSnake<'_>,
    case: &Case,
    layout: &mut GridLayout,
    codes: Codes,
) -> Played<()> {
    let start = layout.cell(PROBES[0]);
    let mut pictures = Vec::new();
    for ways in [[Direction::Right, Direction::Down], [Direction::Down, Direction::Right]] {
        let moved = after_moves(student, case, layout, start, &ways.map(|way| codes[way as usize]))?;
        let left = layout.filled(&student.grid).find(|&(cell, _)| cell == start).map(|(_, value)| value);
        let taken = [Some(layout.symbols.head), layout.symbols.food, layout.symbols.stone];
        let (Moved::To(_), Some(left), true) = (moved, left, student.has(SHOW) && !taken.contains(&left))
        else {
            return Ok(());
        };
        pictures.push(student.picture()?);
        if pictures.len() == 2 && pictures[0] == pictures[1] && !pictures[0].trim().is_empty() {
            layout.symbols.vacated = left;
        }
    }
    Ok(())
}
