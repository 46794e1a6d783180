//! Trials of `ShowSnake`. The handout does not say what it prints, but different boards must look different.

use super::starts::{HOME, corners};
use crate::builtin::cell::{Cell, Direction};
use crate::builtin::snake::game::{SnakeContext, SnakeGame, SnakeItem};
use crate::builtin::snake::interruption::{Interruption, Played};
use crate::builtin::snake::student::SHOW;
use crate::kinds::calls::Fault;
use crate::model::Case;

/// A cell, one in its row and one in its column. An item that is left out of the picture still shortens
/// its line, which tells only the cells of different lines apart.
const PLACES: [Cell; 3] = [(1, 2), (1, 3), (3, 2)];

pub fn head(context: &mut SnakeContext<'_, '_>, case: &Case) -> Played<()> {
    let starts = [&corners(context)[..], &[HOME]].concat();
    all_differ(context, "show", "snake", &starts, |context, start| {
        let mut game = SnakeGame::start(context, case, start)?;
        if game.context.can_place(SnakeItem::Food) {
            game.place(SnakeItem::Food, PLACES[0])?;
        }
        Ok(game)
    })
}

pub fn item(context: &mut SnakeContext<'_, '_>, case: &Case, item: SnakeItem) -> Played<()> {
    if !context.student.has(SHOW) || context.has_failed("show") || !context.can_place(item) {
        return Err(Interruption::Blocked);
    }
    let check = if item == SnakeItem::Food { "show" } else { item.placed_check() };
    all_differ(context, check, item.name(), &PLACES, |context, cell| {
        let mut game = SnakeGame::start(context, case, HOME)?;
        if item == SnakeItem::Stone {
            game.place_aside(&[SnakeItem::Food])?;
        }
        game.place(item, cell)?;
        Ok(game)
    })
}

/// Two snakes whose heads reach one cell by different ways must look different.
pub fn body(context: &mut SnakeContext<'_, '_>, case: &Case) -> Played<()> {
    let mut pictures = Vec::new();
    for ways in [[Direction::Right, Direction::Down], [Direction::Down, Direction::Right]] {
        let mut game = SnakeGame::start(context, case, HOME)?;
        game.eat_beside(Direction::Down)?;
        ways.into_iter().try_for_each(|way| game.step_clear(way))?;
        pictures.push(game.context.student.picture()?);
        if game.board.body.len() > 1 && pictures.len() == 2 && pictures[0] == pictures[1] {
            let fault = Fault::wrong(
                "ShowSnake does not show the snake's body",
                "two snakes with one head look alike",
            );
            return Err(game.wrong("show", fault.with(|finding| finding.output(pictures[0].clone()))));
        }
    }
    Ok(())
}

/// Sets up a game for each cell, and compares their pictures.
fn all_differ<'a, 'b>(
    context: &mut SnakeContext<'a, 'b>,
    check: &'static str,
    what: &str,
    cells: &[Cell],
    set_up: impl for<'g> Fn(&'g mut SnakeContext<'a, 'b>, Cell) -> Played<SnakeGame<'g, 'a, 'b>>,
) -> Played<()> {
    let mut pictures = Vec::new();
    for &cell in cells {
        let game = set_up(context, cell)?;
        let picture = game.context.student.picture()?;
        if picture.trim().is_empty() {
            return Err(
                game.wrong("show", Fault::wrong("ShowSnake prints nothing", "it should print the grid"))
            );
        }
        if let Some(twin) = pictures.iter().position(|earlier| *earlier == picture) {
            let (one, other) = (game.name(cells[twin]), game.name(cell));
            let detail = format!("it prints the same with the {what} on {one} as on {other}");
            let fault = Fault::wrong(format!("ShowSnake does not show the {what} everywhere"), detail);
            return Err(game.wrong(check, fault.with(|finding| finding.output(picture))));
        }
        pictures.push(picture);
    }
    Ok(())
}
