//! What follows a game: the end message, quitting, and more games.

use anyhow::Result;

use super::announcement::Announcement;
use super::games;
use super::referee::{Breach, follow};
use super::screen::{Next, sentences};
use super::seat::Key;
use super::table::{Session, Table};
use crate::assignment::{Sheet, Task};
use crate::model::Finding;
use crate::read::grid::disks::Slot;
use crate::reference::boards::connect_four::Player;

/// No prompt offers more forms of yes or of no.
const FORMS: usize = 3;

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
    if quit.screens.get(moves.len()).is_none_or(|screen| screen.next != Next::Question) {
        sheet.fail("play-again", on("the program does not ask whether to play again", &quit));
        return Ok(());
    }
    let (restart, yes) = answer(table, moves, true, Next::Move)?;
    let after = |session: &Session| session.screens.get(moves.len() + 1).map(|screen| screen.next);
    if after(&restart) != Some(Next::Move) {
        sheet.ended(&restart.run);
        sheet.fail("play-again", on("no new game starts when the players want one", &restart));
        return Ok(());
    }
    let quits = after(&quit) == Some(Next::End);
    sheet.judge(
        "play-again",
        quits.then_some(()).ok_or_else(|| on("the program goes on when the players want to stop", &quit)),
    );
    // Each result is followed by each, and a full board both follows and precedes another game.
    let wanted = [
        opener,
        "yellow-row-2-0",
        "draw-1",
        "red-rising-2-1",
        "full-each",
        "move-42-1",
        "too-high",
        "yellow-column-6-2",
    ];
    let series: Vec<&str> =
        wanted.into_iter().filter(|name| *name == opener || sound.contains(name)).collect();
    let shorter = [vec![opener, opener]];
    let from_each_end =
        ["draw-1", "yellow-row-2-0"].into_iter().filter(|name| sound.contains(name)).map(|name| vec![name]);
    for (number, series) in shorter.into_iter().chain(from_each_end).chain([series]).enumerate() {
        let keys = series
            .iter()
            .flat_map(|name| table.keys(games::moves(name)).into_iter().chain([Key::Again(true, yes)]));
        let mut keys: Vec<Key> = keys.collect();
        keys.pop();
        keys.extend(quits.then_some(Key::Again(false, no)));
        let session = table.play(&format!("series-{}", number + 1), &keys)?;
        sheet.ended(&session.run);
        judge_series(table, &series, &session, quits, sheet);
    }
    Ok(())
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

fn judge_series(
    table: &mut Table<'_>,
    series: &[&str],
    session: &Session,
    quits: bool,
    sheet: &mut Sheet<'_>,
) {
    let mut screens = &session.screens[..];
    let mut typed = Vec::new();
    for (number, name) in series.iter().enumerate() {
        let moves = games::moves(name);
        let fail = |finding: Finding, sheet: &mut Sheet<'_>, typed: &[String]| {
            let size = finding.size + 100 * number;
            let input = typed
                .iter()
                .cloned()
                .chain(finding.input.clone())
                .collect::<Vec<_>>()
                .join(", then again with ");
            sheet.fail(
                if number == 0 { "play-again" } else { "second-game" },
                finding.input(input).size(size).on(&session.run),
            );
        };
        let Some((opening, played)) = screens.split_first().filter(|(opening, _)| opening.next == Next::Move)
        else {
            return fail(Finding::new("no new game starts when the players want one"), sheet, &typed);
        };
        let is_used = |slot: &Slot| *slot != Slot::Empty;
        let is_stale =
            table.reader.view(opening).board.is_some_and(|board| board.cells().iter().any(is_used));
        let is_cut_short = !session.run.ending.is_clean();
        let [red, yellow] = Player::BOTH.map(|first| follow(table, first, moves, played, is_cut_short));
        let reach = |followed: &super::referee::Followed| {
            followed.faults.iter().map(|fault| fault.finding.size).min().unwrap_or(usize::MAX)
        };
        let followed = if number > 0 && reach(&yellow) > reach(&red) { yellow } else { red };
        let mut faults = followed
            .faults
            .into_iter()
            .filter(|fault| number > 0 && !matches!(fault.breach, Breach::Unclear));
        let is_known =
            |sheet: &Sheet<'_>, check: &str| sheet.outcome(check).is_some_and(|outcome| outcome.is_lost());
        if let Some(fault) = faults.find(|fault| {
            !(fault.breach == Breach::Unshown && is_known(sheet, "board")
                || fault.breach == Breach::Misnamed && is_known(sheet, "winner"))
        }) {
            let cause = format!("in a later game, {}", fault.finding.cause);
            return fail(Finding { cause, ..fault.finding }, sheet, &typed);
        } else if is_stale && number > 0 {
            return fail(Finding::new("a later game does not start on an empty board"), sheet, &typed);
        }
        let labels: Vec<String> = moves.iter().map(|&column| table.numbering.label(column)).collect();
        typed.push(format!("columns {}", labels.join(" ")));
        if played.get(moves.len() - 1).is_none_or(|screen| screen.next != Next::Question) {
            return fail(
                Finding::new("the program does not always ask whether to play again"),
                sheet,
                &typed,
            );
        }
        screens = &played[moves.len()..];
    }
    if quits && screens.first().is_none_or(|screen| screen.next != Next::End) {
        let finding = Finding::new("the program goes on when the players want to stop");
        sheet.fail("play-again", finding.input(typed.join(", then again with ")).on(&session.run));
    }
    sheet.pass("second-game");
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
    const CUES: [&str; 8] = ["over", "thank", "bye", "good game", "well played", "congrat", "end", "see you"];
    let Some(last_move) = quit.screens.get(moves) else { return sheet.block("end-message") };
    let news = table.reader.view(last_move).news;
    let is_farewell = |sentence: &String| {
        let is_question = sentence.contains("again") || sentence.contains('?');
        let is_result = Announcement::read([sentence], &table.names).names_anyone();
        CUES.iter().any(|cue| sentence.contains(cue)) && !is_question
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
