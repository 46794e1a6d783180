//! Learns a submission's conventions by probing it, and rules on what that alone shows.

mod board;
mod numbering;
mod placing;
mod steering;
mod symbols;

use super::game::SnakeItem;
use super::interruption::{Interruption, Played, recorded};
use super::layout::GridLayout;
use super::reference::{HEIGHT, WIDTH};
use super::student::{Codes, SHOW, StudentSnake};
use crate::assignment::{Sheet, Task};
use crate::model::Finding;

/// The handout's board, and a small one that is taller than it is wide.
const WIDE: (i64, i64) = (WIDTH, HEIGHT);
const TALL: (i64, i64) = (7, 9);

/// Surveys the handout's board. There are no codes if the snake cannot be steered.
pub fn wide(
    task: &Task<'_>,
    student: &mut StudentSnake<'_>,
    sheet: &mut Sheet<'_>,
) -> Played<(GridLayout, Option<Codes>)> {
    let case = task.case("survey");
    let (mut layout, pictures) = board::find(student, sheet, &case, WIDE)?;
    if pictures[0].trim().is_empty()
        && ["StdDraw", "javax.swing"].iter().any(|name| task.work.target.text.contains(name))
    {
        sheet.review("show", Finding::new("ShowSnake prints nothing, and may draw in a window"));
        student.stop_calling(SHOW);
    }
    layout.symbols.food = symbols::of_item(student, sheet, &case, &layout, SnakeItem::Food)?;
    let stone = symbols::of_item(student, sheet, &case, &layout, SnakeItem::Stone)?;
    layout.symbols.stone = stone.filter(|_| stone != layout.symbols.food);
    let found = steering::codes(student, &case, &layout);
    let mut codes = recorded(sheet, found)?;
    if let Some(found) = codes.filter(|&found| numbering::first_number(found, &layout, &pictures).is_none()) {
        codes = Some(steering::with_four_for_zero(student, &case, &layout, found)?);
    }
    if let Some(codes) = codes {
        symbols::vacated(student, &case, &mut layout, codes)?;
        board::unmarked_border(student, &case, &mut layout, codes)?;
        numbering::judge(task, sheet, codes, &layout, &pictures);
    }
    board::judge(student, sheet, &layout);
    let order = if layout.arguments.exchanged { "(column, row)" } else { "(row, column)" };
    sheet.note(format!("The snake was graded with coordinates as {order}."));
    Ok((layout, codes))
}

/// Surveys a board of the other shape.
pub fn tall(
    task: &Task<'_>,
    student: &mut StudentSnake<'_>,
    sheet: &mut Sheet<'_>,
    wide: &GridLayout,
    codes: Option<Codes>,
) -> Played<GridLayout> {
    if !student.is_sized() {
        return Err(Interruption::Blocked);
    }
    let case = task.case("survey-tall");
    let (mut layout, _) = match board::find(student, sheet, &case, TALL) {
        // A constructor may refuse a board that it finds too small.
        Err(Interruption::Wrong("board", fault)) if fault.is_own_throw() => {
            return Err(Interruption::Blocked);
        }
        surveyed => surveyed?,
    };
    layout.symbols = wide.symbols;
    if let Some(codes) = codes {
        board::unmarked_border(student, &case, &mut layout, codes)?;
    }
    board::judge(student, sheet, &layout);
    if layout.fits { Ok(layout) } else { Err(Interruption::Blocked) }
}
