//! Connect Four, as a game of the `game` kind: its oracle, its games, and its checks on conventions.

mod conventions;
mod games;
mod reference;
mod search;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::sync::OnceLock;

use anyhow::Result;

use self::conventions::Conventions;
use self::reference::{COLOURS, DISKS, SIZE};
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::kinds::game::{Game, LaterGames, Rules, Rulings};
use crate::model::{FigureStyle, Finding, Size};

/// The games that follow the first in the longest run. A full board both follows and precedes another game.
const SERIES: [&str; 7] =
    ["yellow-row-2-0", "draw-1", "red-rising-2-1", "full-each", "move-42-1", "too-high", "yellow-column-6-2"];

pub struct ConnectFour;

impl Grader for ConnectFour {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        Ok(reference::play(console.input, console.output)?)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let rules = rules();
        let mut own = Conventions::learn(lab, &task.case("calibration"), &rules)?;
        let session = &mut own.session;
        session.judge_introduction(sheet);
        if !session.has_started() {
            session.judge_no_game("turns", sheet);
            return Ok(());
        }
        session.judge_board(SIZE, sheet);
        if session.shows_only_boards() {
            // The handout's sample asks for each move, but the rulings leave prompts to the student.
            sheet.review(
                "turns",
                Finding::new("nothing asks the players for their moves").on(&session.calibration.run),
            );
        }
        let special = own.special_numbers(lab)?;
        let (games, mut rulings) = (games_without(own.size, &special)?, Rulings::default());
        for game in games.iter() {
            if game.name != "bad-and-full" || !rulings.lost.contains("full-column") {
                rulings.play(&mut own.session, lab, game, sheet)?;
            }
        }
        let results = rulings.finish(&own.session, sheet);
        if sheet.is_settled() {
            return Ok(());
        }
        let endings = rulings.sound.iter().take(8).filter_map(|(_, played)| played.screens.last());
        let said: Vec<&str> =
            endings.flat_map(|screen| screen.news()).map(|said| said.text.as_str()).collect();
        own.judge(lab, &said.join("\n"), sheet)?;
        let mut later = LaterGames { session: &mut own.session, rulings: &rulings, results: &results };
        later.judge(lab, &SERIES, task.manifest.flag("result-is-end-message"), sheet)
    }
}

fn rules() -> Rules {
    Rules {
        marks: DISKS,
        names: COLOURS.map(str::to_owned),
        player_of: Box::new(conventions::colour_of),
        noun: "columns",
        settings: vec![SIZE.0.to_string(), SIZE.1.to_string()],
        figure: Some(FigureStyle::Disks),
        checks: [("moves", "disks-fall".to_owned())].into(),
    }
}

/// The games for a board of this size, less the bad columns that the program has a use for.
fn games_without(size: Size, columns: &[i64]) -> Result<Cow<'static, [Game]>> {
    static USUAL: OnceLock<Vec<Game>> = OnceLock::new();
    let mut games = match size {
        SIZE => Cow::from(USUAL.get_or_init(|| games::all(SIZE).expect("our own model cannot fail"))),
        _ => Cow::from(games::all(size)?),
    };
    for column in columns {
        games.to_mut().iter_mut().for_each(|game| game.steps.retain(|step| step.played != [*column]));
    }
    Ok(games)
}
