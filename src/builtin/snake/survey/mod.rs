//! Learns a submission's conventions by probing it, and rules on what that alone shows.

mod board;
mod numbering;
mod steering;
mod symbols;

use super::game::Thing;
use super::halt::{Halt, Played, charge, recorded};
use super::layout::Layout;
use super::reference as snake;
use super::remote::{Codes, SHOW, StudentSnake};
use crate::assignment::{Sheet, Task};
use crate::kinds::calls::Fault;
use crate::model::Finding;

/// The handout's board, and a small one that is taller than it is wide.
const WIDE: (i64, i64) = (snake::WIDTH, snake::HEIGHT);
const TALL: (i64, i64) = (7, 9);
/// Where food lies while the snake is probed, as arguments of `GenerateFood`.
const PROBE_FOOD: [i64; 2] = [4, 5];

/// Surveys the handout's board. There are no codes if the snake cannot be steered.
pub fn wide(
    task: &Task<'_>,
    remote: &mut StudentSnake<'_>,
    sheet: &mut Sheet<'_>,
) -> Played<(Layout, Option<Codes>)> {
    let case = task.case("survey");
    let (mut layout, pictures) = board::find(remote, sheet, &case, WIDE)?;
    if pictures[0].trim().is_empty()
        && ["StdDraw", "javax.swing"].iter().any(|name| task.work.target.text.contains(name))
    {
        sheet.review("show", Finding::new("ShowSnake prints nothing, and may draw in a window"));
        remote.retire(SHOW);
    }
    layout.symbols.food = symbols::of_thing(remote, sheet, &case, &layout, Thing::Food)?;
    let stone = symbols::of_thing(remote, sheet, &case, &layout, Thing::Stone)?;
    layout.symbols.stone = stone.filter(|_| stone != layout.symbols.food);
    let found = steering::codes(remote, &case, &layout);
    let codes = recorded(sheet, found)?;
    if let Some(codes) = codes {
        symbols::vacated(remote, &case, &mut layout, codes)?;
        board::unmarked_border(remote, &case, &mut layout, codes)?;
        numbering::judge(task, sheet, codes, &layout, &pictures);
    }
    board::judge(remote, sheet, &layout);
    let order = if layout.arguments.exchanged { "(column, row)" } else { "(row, column)" };
    sheet.note(format!("The snake was graded with coordinates as {order}."));
    Ok((layout, codes))
}

/// Surveys a board of the other shape.
pub fn tall(
    task: &Task<'_>,
    remote: &mut StudentSnake<'_>,
    sheet: &mut Sheet<'_>,
    wide: &Layout,
    codes: Option<Codes>,
) -> Played<Layout> {
    if !remote.is_sized() {
        return Err(Halt::Blocked);
    }
    let case = task.case("survey-tall");
    let (mut layout, _) = match board::find(remote, sheet, &case, TALL) {
        // A constructor may refuse a board that it finds too small.
        Err(Halt::Wrong("board", fault)) if fault.is_own_throw() => return Err(Halt::Blocked),
        surveyed => surveyed?,
    };
    layout.symbols = wide.symbols;
    if let Some(codes) = codes {
        board::unmarked_border(remote, &case, &mut layout, codes)?;
    }
    board::judge(remote, sheet, &layout);
    if layout.fits { Ok(layout) } else { Err(Halt::Blocked) }
}

/// Makes a call that places something, and gives what `ShowSnake` then prints. A method that does not
/// return is charged and retired, and the survey goes on without it.
fn provide(
    remote: &mut StudentSnake<'_>,
    sheet: &mut Sheet<'_>,
    check: &str,
    method: &str,
    args: &[i64],
) -> Played<Option<String>> {
    if !remote.has(method) {
        return Ok(None);
    }
    let reply = remote.call(method, args)?;
    let (check, method, run) = match &reply.shown {
        Some(shown) => ("show", SHOW, shown),
        None => (check, method, &reply.run),
    };
    if let Some(fault) = Fault::of(run) {
        charge(sheet, check, &remote.cite(fault));
        remote.retire(method);
    }
    Ok(reply.shown.map(|shown| shown.transcript.merged()))
}
