//! `snake`: the submission's conventions are learnt by probing, and it is then played against a model.

mod chance;
mod dying;
mod game;
mod halt;
mod layout;
mod living;
mod moving;
mod pilot;
mod placing;
mod remote;
mod survey;
mod trials;

use anyhow::Result;

use self::game::Arena;
use self::halt::{Halt, Played, recorded};
use self::layout::Layout;
use self::remote::{Remote, SHOW};
use self::survey::Codes;
use super::toolkit::{Fault, constant_seed};
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::model::{Ending, Finding};
use crate::reference::calls::{Direction, snake};

/// The handout's board, and a small one that is taller than it is wide.
const WIDE: (i64, i64) = (snake::WIDTH, snake::HEIGHT);
const TALL: (i64, i64) = (7, 9);

pub struct Snake;

impl Grader for Snake {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        snake::play(console.args, console.seed.rng(), console.input, console.output)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let Some(mut remote) = Remote::find(task, lab, sheet)? else { return Ok(()) };
        sheet.pass("ends");
        let surveyed = survey_wide(task, &mut remote, sheet);
        let Some((layout, codes)) = recorded(sheet, surveyed)? else { return Ok(()) };
        let surveyed = survey_tall(task, &mut remote, sheet, &layout, codes);
        let tall = recorded(sheet, surveyed)?;
        let mut arena = Arena { remote, sheet, layout, codes };
        trials::run(task, &mut arena, tall)?;
        if let Some(doubt) = constant_seed(arena.remote.lab()) {
            arena.sheet.review("food-random", doubt);
        }
        Ok(())
    }
}

fn survey_wide(
    task: &Task<'_>,
    remote: &mut Remote<'_>,
    sheet: &mut Sheet<'_>,
) -> Played<(Layout, Option<Codes>)> {
    let case = task.case("survey");
    let (mut layout, pictures) = survey::layout(remote, sheet, &case, WIDE)?;
    if pictures[0].trim().is_empty()
        && ["StdDraw", "javax.swing"].iter().any(|name| task.work.target.text.contains(name))
    {
        sheet.review("show", Finding::new("ShowSnake prints nothing, and may draw in a window"));
        remote.retire(SHOW);
    }
    survey::symbols(remote, sheet, &case, &mut layout)?;
    let found = survey::codes(remote, &case, &layout);
    let codes = recorded(sheet, found)?;
    if let Some(codes) = codes {
        survey::vacated(remote, &case, &mut layout, codes)?;
        survey::unmarked_border(remote, &case, &mut layout, codes)?;
        rule_on_numbering(task, sheet, codes, survey::numbering(codes, &layout, &pictures));
    }
    rule_on_board(remote, sheet, &layout);
    let order = if layout.arguments.exchanged { "(column, row)" } else { "(row, column)" };
    sheet.note(format!("The snake was graded with coordinates as {order}."));
    Ok((layout, codes))
}

fn survey_tall(
    task: &Task<'_>,
    remote: &mut Remote<'_>,
    sheet: &mut Sheet<'_>,
    wide: &Layout,
    codes: Option<Codes>,
) -> Played<Layout> {
    if !remote.is_sized() {
        return Err(Halt::Blocked);
    }
    let case = task.case("survey-tall");
    let (mut layout, _) = match survey::layout(remote, sheet, &case, TALL) {
        // A constructor may refuse a board that it finds too small.
        Err(Halt::Wrong("board", fault)) if matches!(&fault.ending, Ending::Threw(thrown) if thrown.deliberate) =>
        {
            return Err(Halt::Blocked);
        }
        surveyed => surveyed?,
    };
    layout.symbols = wide.symbols;
    if let Some(codes) = codes {
        survey::unmarked_border(remote, &case, &mut layout, codes)?;
    }
    rule_on_board(remote, sheet, &layout);
    if layout.fits { Ok(layout) } else { Err(Halt::Blocked) }
}

fn rule_on_board(remote: &Remote<'_>, sheet: &mut Sheet<'_>, layout: &Layout) {
    sheet.pass("board");
    let ((width, height), board) = (layout.asked, &layout.board);
    if !layout.fits && remote.is_sized() {
        let detail = format!("for {width} by {height} it has room for {} by {}", board.width, board.height);
        Fault::wrong("the grid is smaller than the board", detail).record(sheet, "board");
    } else if !layout.counts_from_a_corner() {
        let detail = format!("the board's first cell has to be called {:?}", layout.arguments.apply((0, 0)));
        Fault::wrong("the snake does not start where it is told", detail).record(sheet, "start");
    }
}

fn rule_on_numbering(task: &Task<'_>, sheet: &mut Sheet<'_>, codes: Codes, first: Option<i64>) {
    let setting = task.manifest.word("directions");
    let ways = Direction::ALL.map(|way| format!("{} {}", codes[way as usize], way.name())).join(", ");
    match first.map(|first| format!("{first}-{}", first + 3)) {
        Some(range) if setting == "either" || setting == range => {
            sheet.pass("directions");
            sheet.note(format!(
                "The snake was graded with its directions numbered {}.",
                range.replace('-', " to ")
            ));
        }
        Some(_) => sheet.fail(
            "directions",
            Finding::new(format!("the directions are not numbered {setting}")).detail(ways),
        ),
        None => sheet
            .fail("directions", Finding::new("the directions do not run right, down, left, up").detail(ways)),
    }
}
