//! Grades a game for two players, from its introduction to its last replay.

use std::borrow::Cow;
use std::sync::Arc;

use anyhow::Result;

use super::conventions::{Conventions, OtherSizes};
use super::game_set::GameSet;
use super::later_games::LaterGames;
use super::model::{Game, is_within};
use super::reads::Purpose;
use super::rules::Rules;
use super::rulings::GameRulings;
use super::screen::GameScreen;
use crate::assignment::{Lab, Sheet, Task};
use crate::dialogue::Fit;
use crate::manifest::schema::Topic;
use crate::model::Finding;

/// The option that lets a game's result count as its end message. It does unless a manifest declares this.
const RESULT_IS_END_MESSAGE: &str = "result-is-end-message";

pub fn grade(
    rules: &Rules,
    usual: &Arc<GameSet>,
    others: OtherSizes<'_>,
    task: &Task<'_>,
    lab: &mut dyn Lab,
    sheet: &mut Sheet<'_>,
) -> Result<()> {
    let mut own = Conventions::learn(lab, &task.case("calibration"), rules, usual, others)?;
    if !judge_opening(&mut own, usual, task, lab, sheet)? {
        return Ok(());
    }
    let set = own.set.clone();
    let mut games = Cow::from(&set.games);
    for number in own.special_numbers(lab)? {
        games.to_mut().iter_mut().for_each(|game| game.steps.retain(|step| step.played != [number]));
    }
    let mut rulings = GameRulings::new();
    play_all(&mut own, &games, &mut rulings, lab, sheet)?;
    // A board that is shown wrongly, upside down say, may hide a game that is played rightly.
    let has_finished = rulings.sound.iter().any(|(game, _)| game.is_finished());
    if !has_finished && own.has_layout() && rulings.has_wrong_pieces && !sheet.is_settled() {
        (own.session.compares_pieces, own.session.may_type_ahead) = (false, false);
        let (sound, tried) = try_finished_games(&mut own, lab)?;
        if 2 * sound > tried {
            play_all(&mut own, &games, &mut rulings, lab, sheet)?;
        }
    }
    let results = rulings.finish(&own.session, sheet);
    if sheet.is_settled() {
        return Ok(());
    }
    let endings = rulings.sound.iter().take(8).filter_map(|(_, played)| played.screens.last());
    let said: Vec<&str> = endings.flat_map(|screen| screen.news()).map(|said| said.text.as_str()).collect();
    own.judge(lab, &said.join("\n"), sheet)?;
    let result_ends = task.manifest.flag(RESULT_IS_END_MESSAGE)
        || !task.manifest.options.contains_key(RESULT_IS_END_MESSAGE);
    LaterGames { session: &mut own.session, rulings: &rulings, results: &results }.judge(
        lab,
        result_ends,
        sheet,
    )
}

fn play_all<'a>(
    own: &mut Conventions<'_>,
    games: &'a [Game],
    rulings: &mut GameRulings<'a>,
    lab: &mut dyn Lab,
    sheet: &mut Sheet<'_>,
) -> Result<()> {
    for game in games {
        // A game with both sorts of refusal would charge one fault twice.
        let has_both = game.special == Some(Topic::OutOfRange)
            && game.steps.iter().any(|step| step.is_refused && is_within(&step.played, &own.set.ranges));
        if !(has_both && rulings.lost.contains(own.session.rules.check(Topic::Refusals))) {
            rulings.play(&mut own.session, lab, game, sheet)?;
        }
    }
    Ok(())
}

/// Rules on what the calibration shows, and says whether the program is known to take our moves.
fn judge_opening(
    own: &mut Conventions<'_>,
    usual: &GameSet,
    task: &Task<'_>,
    lab: &mut dyn Lab,
    sheet: &mut Sheet<'_>,
) -> Result<bool> {
    let (turns, session) = (own.session.rules.check(Topic::Turns), &mut own.session);
    if session.rules.has(Topic::Introduction) {
        session.judge_introduction(&task.manifest.title, sheet);
    }
    if !session.has_started() {
        session.judge_no_game(Topic::Turns, sheet);
        return Ok(false);
    }
    // Lines that are neither of the board's size nor change as it does are not known to be a board.
    let size = session.reader.layout.as_ref().map(|layout| layout.size());
    if size.is_some() && size != own.set.board_size() && session.fit < Fit::Understood(0) {
        (session.reader, session.may_type_ahead, own.is_proven) =
            (session.reader.without_layout(), false, false);
    }
    // With no board to read, only games that end when they should show that the moves were understood.
    let is_understood = own.has_layout() || own.is_proven || {
        let (sound, tried) = try_finished_games(own, lab)?;
        sound >= tried.min(2)
    };
    let (session, run) = (&own.session, &own.session.calibration.run);
    let takes_only_moves = session.known.purposes.values().all(|purpose| *purpose == Purpose::Move);
    // A question that refuses every reply also takes them all, but it does not call on two players by turns.
    let said: Vec<_> = session.calibration.screens[1..].iter().map(GameScreen::shapes).collect();
    let alternates =
        said.len() > 3 && said.windows(3).all(|three| three[0] != three[1] && three[0] == three[2]);
    if let Some(size) = usual.board_size().filter(|_| is_understood || (takes_only_moves && alternates)) {
        session.judge_board(size, sheet);
    }
    if !is_understood {
        sheet.ambiguous(turns, run, "the game", "nothing shows that it takes the moves as they were meant");
    } else if session.shows_only_boards() {
        // Prompts are the student's choice, but a person should see whether the game can be played without any.
        sheet.review(turns, Finding::new("nothing asks the players for their moves").on(run));
    }
    Ok(is_understood)
}

/// How many of a few finished games end when they should, and how many were tried.
fn try_finished_games(own: &mut Conventions<'_>, lab: &mut dyn Lab) -> Result<(usize, usize)> {
    const MOST_TRIED: usize = 12;
    let set = own.set.clone();
    let finished: Vec<&Game> = set.ordinary().filter(|game| game.is_finished()).collect();
    let (mut sound, mut tried) = (0, 0);
    for game in finished.iter().step_by(finished.len().div_ceil(MOST_TRIED).max(1)) {
        sound += usize::from(!own.goes_astray(lab, game)?);
        tried += 1;
    }
    Ok((sound, tried))
}
