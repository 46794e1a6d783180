//! Trials of `ShowSnake`. The handout does not say what it prints, but different boards must look different.

use super::{HOME, corners};
use crate::builtin::cell::{Cell, Direction};
use crate::builtin::snake::game::{Context, Game, Thing};
use crate::builtin::snake::halt::{Halt, Played};
use crate::builtin::snake::remote::SHOW;
use crate::kinds::calls::Fault;
use crate::model::Case;

/// A cell, one in its row and one in its column. A thing that is left out of the picture still shortens
/// its line, which tells only the cells of different lines apart.
const PLACES: [Cell; 3] = [(1, 2), (1, 3), (3, 2)];

pub fn head(arena: &mut Context<'_, '_>, case: &Case) -> Played<()> {
    let starts = [&corners(arena)[..], &[HOME]].concat();
    all_differ(arena, "show", "snake", &starts, |arena, start| {
        let mut game = Game::start(arena, case, start)?;
        if game.arena.can_place(Thing::Food) {
            game.place(Thing::Food, PLACES[0])?;
        }
        Ok(game)
    })
}

pub fn thing(arena: &mut Context<'_, '_>, case: &Case, thing: Thing) -> Played<()> {
    if !arena.remote.has(SHOW) || arena.has_failed("show") || !arena.can_place(thing) {
        return Err(Halt::Blocked);
    }
    let check = if thing == Thing::Food { "show" } else { thing.placed_check() };
    all_differ(arena, check, thing.name(), &PLACES, |arena, cell| {
        let mut game = Game::start(arena, case, HOME)?;
        if thing == Thing::Stone {
            game.furnish(&[Thing::Food])?;
        }
        game.place(thing, cell)?;
        Ok(game)
    })
}

/// Two snakes whose heads reach one cell by different ways must look different.
pub fn body(arena: &mut Context<'_, '_>, case: &Case) -> Played<()> {
    let mut pictures = Vec::new();
    for ways in [[Direction::Right, Direction::Down], [Direction::Down, Direction::Right]] {
        let mut game = Game::start(arena, case, HOME)?;
        game.eat_beside(Direction::Down)?;
        ways.into_iter().try_for_each(|way| game.step_clear(way))?;
        pictures.push(game.arena.remote.picture()?);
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
    arena: &mut Context<'a, 'b>,
    check: &'static str,
    what: &str,
    cells: &[Cell],
    set_up: impl for<'g> Fn(&'g mut Context<'a, 'b>, Cell) -> Played<Game<'g, 'a, 'b>>,
) -> Played<()> {
    let mut pictures = Vec::new();
    for &cell in cells {
        let game = set_up(arena, cell)?;
        let picture = game.arena.remote.picture()?;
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
