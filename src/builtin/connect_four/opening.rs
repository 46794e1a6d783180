//! Rules on what the first short game shows: the introduction, the board, the prompts and the conventions.

use std::collections::BTreeSet;

use super::reference::Player;
use super::reference::{CALIBRATION_MOVES, COLUMNS, ROWS};
use super::screen::{Screen, sentences};
use super::table::{Numbering, Session, Table};
use crate::assignment::Sheet;
use crate::model::{Ending, Finding, Run};
use crate::read::has_letter;

pub fn judge(table: &Table<'_>, lesson: &Session, sheet: &mut Sheet<'_>) {
    let is_greeting = |sentence: &String| {
        !table.reader.is_routine(sentence)
            || ["welcome", "connect"].iter().any(|word| sentence.contains(word))
    };
    let finding = Finding::new("the game starts without an introduction").on(&lesson.run);
    sheet.judge("introduction", lesson.introduction.iter().any(is_greeting).then_some(()).ok_or(finding));
    judge_board(table, lesson, sheet);
    judge_conventions(table, lesson, sheet);
    if shows_only_boards(table, lesson) {
        // The handout's sample asks for each move, but the rulings leave prompts to the student.
        let finding = Finding::new("nothing asks the players for their moves").on(&lesson.run);
        sheet.review("turns", finding.output(lesson.screens[1].merged.clone()));
    }
}

/// Rules on a run in which no second move was asked for.
pub fn judge_absence(run: &Run, sheet: &mut Sheet<'_>) {
    let what = "a game in which the players take turns";
    sheet.ended(run);
    if run.ending == Ending::Stopped {
        sheet.ambiguous("turns", run, what, "it asks for something that the grader does not know");
    } else {
        sheet.absent("turns", run, what);
    }
}

fn judge_board(table: &Table<'_>, lesson: &Session, sheet: &mut Sheet<'_>) {
    if let Some(layout) = &table.reader.layout {
        let (rows, columns) = layout.size();
        let finding = Finding::new("the board does not have 6 rows and 7 columns")
            .detail(format!("it has {rows} and {columns}"))
            .on(&lesson.run);
        return sheet.judge("board", ((rows, columns) == (ROWS, COLUMNS)).then_some(()).ok_or(finding));
    }
    let drawings: BTreeSet<_> =
        lesson.screens.iter().map(drawing).filter(|lines| lines.len() >= ROWS).collect();
    let what = "the board after each move";
    if drawings.len() > 3 {
        sheet.ambiguous("board", &lesson.run, what, "its cells do not change as the moves would change them");
    } else {
        sheet.absent("board", &lesson.run, what);
    }
}

/// The lines that show something, but no words.
fn drawing(screen: &Screen) -> Vec<&str> {
    screen.merged.lines().filter(|line| sentences(line).is_empty() && !line.trim().is_empty()).collect()
}

fn judge_conventions(table: &Table<'_>, lesson: &Session, sheet: &mut Sheet<'_>) {
    let cause = match table.names.colours {
        _ if table.numbering != Numbering::FromZero => "the columns are not numbered 0 to 6",
        [Some("red"), Some("yellow")] => return sheet.pass("conventions"),
        [Some("yellow"), Some("red")] => "yellow moves first",
        _ => "the players are not red and yellow",
    };
    sheet.fail("conventions", Finding::new(cause).on(&lesson.run));
    sheet.note(format!(
        "The game was graded by the program's own conventions: columns {} to {}, with {} moving first.",
        table.numbering.label(0),
        table.numbering.label(COLUMNS as i32 - 1),
        table.names.call(Player::Red),
    ));
}

/// Whether each move is followed by the board in a fixed frame, with no word and no sign of whose turn it is.
fn shows_only_boards(table: &Table<'_>, lesson: &Session) -> bool {
    let Some(screens) = lesson.screens.get(1..=CALIBRATION_MOVES.len()) else { return false };
    let Some(frame) = table.reader.quiet_lines(&screens[0]) else { return false };
    table.reader.layout.is_some()
        && !frame.iter().any(|line| has_letter(line))
        && screens.iter().all(|screen| table.reader.quiet_lines(screen).as_ref() == Some(&frame))
}
