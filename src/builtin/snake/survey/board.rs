//! Learns where the board lies in the grid.

use super::placing::{PROBE_FOOD, place_while_probing};
use super::steering::{Moved, after_moves};
use crate::assignment::Sheet;
use crate::builtin::cell::Direction;
use crate::builtin::snake::interruption::{Interruption, Played};
use crate::builtin::snake::layout::{GridLayout, PROBES};
use crate::builtin::snake::student::{Codes, FOOD, RawGrid, SHOW, StudentSnake};
use crate::kinds::calls::Fault;
use crate::model::Case;

/// Finds the board in the grid. It also gives what `ShowSnake` prints at each of the probes.
pub fn find(
    student: &mut StudentSnake<'_>,
    sheet: &mut Sheet<'_>,
    case: &Case,
    size: (i64, i64),
) -> Played<(GridLayout, [String; 4])> {
    let (mut grids, mut pictures) = <([RawGrid; 4], [String; 4])>::default();
    for (probe, start) in PROBES.into_iter().enumerate() {
        student.start(case, size, start.into())?;
        if let Some(shown) = place_while_probing(student, sheet, "food-placed", FOOD, &PROBE_FOOD)? {
            pictures[probe] = shown;
        }
        grids[probe] = student.grid.clone();
    }
    let Some(mut layout) = GridLayout::learn(&grids, size) else {
        let fault = student.with_calls(Fault::wrong(
            "the snake is not in the grid where it was started",
            "starting it on different cells does not move any one number in the grid to match",
        ));
        if grids.iter().all(|grid| *grid == grids[0]) && pictures[0] != pictures[1] {
            sheet.review("start", fault.finding.detail("ShowSnake shows it, but grid does not"));
            return Err(Interruption::Blocked);
        }
        return Err(Interruption::wrong("start", fault));
    };
    if !student.is_sized() {
        (layout.board.width, layout.board.height) = (grids[0][0].len() as i64, grids[0].len() as i64);
    }
    Ok((layout, pictures))
}

/// Allows for a wall that the grid does not mark: a margin round a board that counts from 1, or a
/// frame that `ShowSnake` paints over the outer cells.
pub fn unmarked_border(
    student: &mut StudentSnake<'_>,
    case: &Case,
    layout: &mut GridLayout,
    codes: Codes,
) -> Played<()> {
    for (start, way) in [((1, 2), Direction::Up), ((2, 1), Direction::Left)] {
        // The second move shows that it lived through the first.
        let moves = [way, if way == Direction::Up { Direction::Right } else { Direction::Down }];
        if let Moved::To(_) =
            after_moves(student, case, layout, start, &moves.map(|way| codes[way as usize]))?
        {
            return Ok(());
        }
    }
    if layout.has_margin {
        layout.move_in(0);
    } else if layout.arguments.apply((0, 0)) == (0, 0) && student.has(SHOW) && student.has(FOOD) {
        let mut pictures = Vec::new();
        for corner in [(0, 0), (layout.board.height - 1, layout.board.width - 1)] {
            match student.start(case, layout.asked, layout.args(corner)) {
                // A snake that is refused there is not shown either.
                Err(Interruption::Wrong("start", _)) => {}
                started => started?,
            }
            pictures.push(student.call(FOOD, &PROBE_FOOD)?.shown.map(|shown| shown.transcript.merged()));
        }
        if pictures[0].as_ref().is_some_and(|picture| !picture.is_empty()) && pictures[0] == pictures[1] {
            layout.move_in(2);
        }
    }
    Ok(())
}

pub fn judge(student: &StudentSnake<'_>, sheet: &mut Sheet<'_>, layout: &GridLayout) {
    sheet.pass("board");
    let ((width, height), board) = (layout.asked, &layout.board);
    if !layout.fits && student.is_sized() {
        let detail = format!("for {width} by {height} it has room for {} by {}", board.width, board.height);
        Fault::wrong("the grid is smaller than the board", detail).record(sheet, "board");
    } else if !layout.counts_from_a_corner() {
        let detail = format!("the board's first cell has to be called {:?}", layout.arguments.apply((0, 0)));
        Fault::wrong("the snake does not start where it is told", detail).record(sheet, "start");
    }
}
