//! What follows a game: the end message, quitting, and more games.

use anyhow::Result;

use super::announcement::Announcement;
use super::games;
use super::referee::{Breach, Fault, Followed, disks, follow};
use super::reference::Player;
use super::scoring::is_lost;
use super::screen::{Next, Screen, sentences};
use super::seat::Key;
use super::table::{Session, Table};
use crate::assignment::{Sheet, Task};
use crate::model::{Finding, Run};
use crate::read::{any_of, words};

/// No prompt offers more forms of yes or of no.
const FORMS: usize = 3;
/// The games that follow the opener in the longest run. A full board both follows and precedes another game.
const SERIES: [&str; 7] =
    ["yellow-row-2-0", "draw-1", "red-rising-2-1", "full-each", "move-42-1", "too-high", "yellow-column-6-2"];
const FAREWELLS: [&str; 8] =
    ["over", "thank", "bye", "good game", "well played", "congrat", "end", "see you"];
/// Words that speak of another game, and others with which a sentence may ask for anything.
const AGAIN: &[&str] = &["again", "another", "rematch", "replay", "restart", "continue", "quit", "exit"];
const REQUESTS: &[&str] = &["play", "start", "more", "new", "enter", "type", "press", "yes", "no", "y", "n"];
const NO_NEW_GAME: &str = "no new game starts when the players want one";
const GOES_ON: &str = "the program goes on when the players want to stop";

/// Plays `opener`, a game that the program is known to finish, and then says no and says yes.
/// `sound` holds the names of the games that it got right when they came first.
pub fn judge(
    task: &Task<'_>,
    table: &mut Table<'_>,
    sound: &[&str],
    opener: &str,
    sheet: &mut Sheet<'_>,
) -> Result<()> {
    let moves = games::moves(opener);
    let (quit, no) = answer(table, moves, false, Next::End)?;
    let on = |cause: &str, session: &Session| {
        let said = session.screens.iter().skip(moves.len()).flat_map(|screen| sentences(&screen.merged));
        Finding::new(cause).on(&session.run).output(said.collect::<Vec<_>>().join("\n"))
    };
    sheet.ended(&quit.run);
    judge_farewell(task, table, &quit, moves.len(), sheet);
    let unasked = on("the program does not ask whether to play again", &quit);
    match quit.screens.get(moves.len()).filter(|screen| screen.next == Next::Question) {
        None => {
            fail(sheet, "play-again", unasked, &quit.run);
            return Ok(());
        }
        Some(screen) if !waits_silently(table, screen) => {}
        // The introduction may have said what to type after a game.
        Some(_) if any_of(&words(&quit.screens[0].merged), AGAIN) => sheet.review("play-again", unasked),
        Some(_) => sheet.fail("play-again", unasked.detail("it waits for an answer without a word")),
    }
    let (restart, yes) = answer(table, moves, true, Next::Move)?;
    let after = |session: &Session| session.screens.get(moves.len() + 1).map(|screen| screen.next);
    if after(&restart) != Some(Next::Move) {
        sheet.ended(&restart.run);
        fail(sheet, "play-again", on(NO_NEW_GAME, &restart), &restart.run);
        return Ok(());
    }
    let quits = after(&quit) == Some(Next::End);
    sheet.judge("play-again", quits.then_some(()).ok_or_else(|| on(GOES_ON, &quit)));
    for (number, series) in all_series(sound, opener).iter().enumerate() {
        let games: Vec<_> = series.iter().map(|name| table.keys(games::moves(name))).collect();
        let mut keys = games.join(&Key::Again(true, yes));
        keys.extend(quits.then_some(Key::Again(false, no)));
        let session = table.play(&format!("series-{}", number + 1), &keys)?;
        sheet.ended(&session.run);
        match follow_series(table, series, &session, quits, sheet) {
            Ok(()) => sheet.pass("second-game"),
            Err((check, finding)) => fail(sheet, check, finding.on(&session.run), &session.run),
        }
    }
    Ok(())
}

/// Fails the check, unless the run that shows the fault was cut short by one of ours.
fn fail(sheet: &mut Sheet<'_>, check: &str, finding: Finding, run: &Run) {
    if run.ending.may_be_our_fault() { sheet.cut_short(check, run) } else { sheet.fail(check, finding) }
}

/// Whether all that the screen says is plainly the result or a goodbye.
fn waits_silently(table: &Table<'_>, screen: &Screen) -> bool {
    let asks_nothing = |sentence: &String| {
        let is_plain = Announcement::read([sentence], &table.names).names_winner()
            || FAREWELLS.iter().any(|cue| sentence.contains(cue));
        is_plain && ![AGAIN, REQUESTS].iter().any(|cues| any_of(&words(sentence), cues))
    };
    table
        .reader
        .quiet_lines(screen)
        .is_some_and(|lines| sentences(&lines.join("\n")).iter().all(asks_nothing))
}

/// The games of each run, shortest first. Only sound ones are played, so that a fault is the replay's.
fn all_series<'a>(sound: &[&str], opener: &'a str) -> Vec<Vec<&'a str>> {
    let is_sound = |name: &&str| sound.contains(name);
    let mut all = vec![vec![opener, opener]];
    all.extend(["draw-1", "yellow-row-2-0"].into_iter().filter(is_sound).map(|name| vec![name]));
    all.push(std::iter::once(opener).chain(SERIES.into_iter().filter(is_sound)).collect());
    all
}

/// Answers after one game, in each form that the prompt allows until one has the wanted effect.
fn answer(table: &mut Table<'_>, moves: &[i32], yes: bool, wanted: Next) -> Result<(Session, usize)> {
    let mut ask = |form: usize| {
        let keys = [table.keys(moves), vec![Key::Again(yes, form)]].concat();
        table.play(&format!("{}-{}", if yes { "again" } else { "quit" }, form + 1), &keys)
    };
    let works =
        |session: &Session| session.screens.get(moves.len() + 1).is_some_and(|screen| screen.next == wanted);
    let first = ask(0)?;
    for form in (1..FORMS).take_while(|_| !works(&first)) {
        let session = ask(form)?;
        if works(&session) {
            return Ok((session, form));
        } else if !session.had_form {
            break;
        }
    }
    Ok((first, 0))
}

/// Follows the games of one run, up to the first fault and the check that it costs.
fn follow_series(
    table: &mut Table<'_>,
    series: &[&str],
    session: &Session,
    quits: bool,
    sheet: &mut Sheet<'_>,
) -> Result<(), (&'static str, Finding)> {
    const THEN: &str = ", then again with ";
    let mut screens = &session.screens[..];
    let mut typed = Vec::new();
    for (number, name) in series.iter().enumerate() {
        let moves = games::moves(name);
        let lose = |finding: Finding, typed: &[String]| {
            let (input, size) =
                ([typed, finding.input.as_slice()].concat().join(THEN), finding.size + 100 * number);
            Err((if number == 0 { "play-again" } else { "second-game" }, finding.input(input).size(size)))
        };
        let Some((opening, played)) = screens.split_first().filter(|(opening, _)| opening.next == Next::Move)
        else {
            return lose(Finding::new(NO_NEW_GAME), &typed);
        };
        if number > 0
            && let Some(finding) = later_fault(table, moves, opening, played, &session.run, sheet)
        {
            return lose(finding, &typed);
        }
        typed.push(table.numbering.describe(moves));
        if played.get(moves.len() - 1).is_none_or(|screen| screen.next != Next::Question) {
            return lose(Finding::new("the program does not always ask whether to play again"), &typed);
        }
        screens = &played[moves.len()..];
    }
    if quits && screens.first().is_none_or(|screen| screen.next != Next::End) {
        sheet.fail("play-again", Finding::new(GOES_ON).input(typed.join(THEN)).on(&session.run));
    }
    Ok(())
}

/// What goes wrong in a later game, which either colour may open, and did not in a first one.
fn later_fault(
    table: &mut Table<'_>,
    moves: &[i32],
    opening: &Screen,
    played: &[Screen],
    run: &Run,
    sheet: &Sheet<'_>,
) -> Option<Finding> {
    let [red, yellow] = Player::BOTH.map(|first| follow(table, first, moves, played, !run.ending.is_clean()));
    let reach = |followed: &Followed| followed.faults.first().map_or(usize::MAX, |fault| fault.moves);
    let followed = if reach(&yellow) > reach(&red) { yellow } else { red };
    let is_new = |fault: &Fault| match fault.breach {
        Breach::Unclear => false,
        Breach::Unshown => !is_lost(sheet, "board"),
        Breach::Misnamed => !is_lost(sheet, "winner"),
        _ => true,
    };
    if let Some(Fault { finding, .. }) = followed.faults.into_iter().find(is_new) {
        return Some(Finding { cause: format!("in a later game, {}", finding.cause), ..finding });
    }
    let is_stale = table.reader.view(opening).board.is_some_and(|board| disks(&board) > 0);
    is_stale.then(|| Finding::new("a later game does not start on an empty board"))
}

/// Any words after the players quit are an end message. So are those after the last move that are
/// neither the result nor the question.
fn judge_farewell(
    task: &Task<'_>,
    table: &mut Table<'_>,
    quit: &Session,
    moves: usize,
    sheet: &mut Sheet<'_>,
) {
    if quit.run.ending.may_be_our_fault() {
        return sheet.cut_short("end-message", &quit.run);
    }
    let Some(last_move) = quit.screens.get(moves) else { return sheet.block("end-message") };
    let news = table.reader.view(last_move).news;
    let is_farewell = |sentence: &String| {
        let is_question = sentence.contains("again") || sentence.contains('?');
        let is_result = Announcement::read([sentence], &table.names).names_anyone();
        FAREWELLS.iter().any(|cue| sentence.contains(cue)) && !is_question
            || is_result && task.manifest.flag("result-is-end-message")
    };
    match quit.screens.get(moves + 1) {
        _ if news.iter().any(is_farewell) => sheet.pass("end-message"),
        Some(screen) if screen.next != Next::End => sheet.block("end-message"),
        Some(screen) if !sentences(&screen.merged).is_empty() => sheet.pass("end-message"),
        _ => {
            // The handout's own sample shows no more than this, so a person decides.
            let finding = Finding::new("the result is the only end message").on(&quit.run);
            sheet.review("end-message", finding.output(news.join("\n")));
        }
    }
}
