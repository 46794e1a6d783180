//! Learns a program's own columns and size of board, and rules on those and on its colours.

use anyhow::Result;

use super::games::game;
use super::reference::{DISKS, LONGEST_SIDE, SIZE};
use crate::assignment::{Lab, Sheet};
use crate::dialogue::Fit;
use crate::kinds::game::{Mistake, Notation, Rules, Session, Side, WINNER_LOSER, pieces};
use crate::model::{Case, Finding, HIGHEST_DRAW, LOWEST_DRAW, Size};
use crate::read::grid::Symbol;
use crate::read::opposites::{Meaning, Opposites};

const RED_YELLOW: Opposites = Opposites(
    "red reds rojo rojos roja rojas rot rote roter roten rotes 红 紅",
    "yellow- amarill- gelb- 黄 黃",
);
/// What is typed in the first game. It suits columns from 0 and from 1, and leaves gaps between the disks.
const CALIBRATION: [i64; 6] = [1, 2, 4, 5, 3, 1];
const NOTATIONS: [Notation; 3] = [
    Notation::PLAIN,
    Notation { offset: 1, ..Notation::PLAIN },
    Notation { has_letters: true, ..Notation::PLAIN },
];

/// The colour that a word, a letter, a picture or the terminal's ink stands for.
pub fn colour_of(symbol: &Symbol) -> Option<Side> {
    const PICTURES: [&str; 2] = ["r🔴🟥❤", "y🟡🟨💛"];
    const INKS: [&str; 2] = ["31 91 41 101 38;1 38;9 38;160 38;196", "33 93 43 103 38;3 38;11 38;220 38;226"];
    let text = symbol.text.trim_matches(|letter: char| letter.is_ascii_punctuation()).to_lowercase();
    let by_word = RED_YELLOW.meaning(&text).map(|meaning| usize::from(meaning == Meaning::Opposite));
    let by_picture =
        PICTURES.iter().position(|pictures| pictures.chars().any(|picture| text.chars().eq([picture])));
    let by_ink = INKS
        .iter()
        .position(|inks| symbol.colours.split(' ').any(|code| inks.split(' ').any(|ink| ink == code)));
    by_word.or(by_picture).or(by_ink)
}

/// A session under the numbering and the size that explain the program best, with that size.
pub fn learn<'a>(lab: &mut dyn Lab, case: &Case, rules: &'a Rules) -> Result<(Session<'a>, Size)> {
    let mut best: Option<((bool, Fit), Session<'a>, Size)> = None;
    for notation in NOTATIONS {
        let case = Case { name: format!("{}-{}", case.name, notation.text(&vec![0])), ..case.clone() };
        let with_size = |lab: &mut dyn Lab, size: Size| {
            let columns = CALIBRATION.map(|column| column - notation.offset);
            let mut session = Session::learn(lab, &case, rules, notation, &game(size, "", &columns)?)?;
            // Only the right numbering reaches both edges.
            let edges = game(size, &format!("{}-edges", case.name), &[2, 0, size.1 as i64 - 1])?;
            let known = session.known.clone();
            let reaches_edges = session.reader.layout.is_some()
                && session.play(lab, &edges)?.1.iter().all(|fault| {
                    !matches!(fault.mistake, Mistake::Misplaced | Mistake::CutShort | Mistake::Early)
                });
            session.known = known;
            anyhow::Ok(((reaches_edges, session.fit), session, size))
        };
        let mut found = with_size(lab, SIZE)?;
        let fits = |(rows, columns): &Size| {
            (4..=LONGEST_SIDE).contains(rows) && (6..=LONGEST_SIDE).contains(columns)
        };
        if let Some(size) = found
            .1
            .reader
            .layout
            .as_ref()
            .map(|layout| layout.size())
            .filter(|size| *size != SIZE && fits(size))
        {
            found = with_size(lab, size)?;
        }
        while found.0.0
            && found.2.1 < LONGEST_SIDE
            && found.1.reader.layout.as_ref().is_some_and(|layout| layout.may_be_wider())
        {
            match with_size(lab, (found.2.0, found.2.1 + 1))? {
                wider if wider.0.0 => found = wider,
                _ => break,
            }
        }
        let is_found = found.0.0 || (found.1.reader.layout.is_some() && notation.offset == 1);
        best = best.filter(|best| best.0 >= found.0 || found.1.reader.layout.is_none()).or(Some(found));
        if is_found {
            break;
        }
    }
    let (_, session, size) = best.expect("there are notations");
    Ok((session, size))
}

/// The numbers off the board that the program shows, and at which it quits or takes a move back.
pub fn special_numbers(session: &mut Session<'_>, lab: &mut dyn Lab, size: Size) -> Result<Vec<i64>> {
    let screens = session.calibration.screens.iter().take(2).flat_map(|screen| &screen.sentences);
    let said: String =
        screens.filter(|said| said.has_letter()).map(|said| format!(" {} ", said.text)).collect();
    let mut special = Vec::new();
    for column in [-2, -1, size.1 as i64, size.1 as i64 + 1] {
        let label = session.notation.text(&vec![column]);
        if said
            .split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-')
            .any(|word| word == label)
        {
            let (played, faults) =
                session.play(lab, &game(size, &format!("column-{label}"), &[3, 3, column])?)?;
            let takes_back = played
                .screens
                .last()
                .and_then(|screen| screen.boards.first())
                .is_some_and(|board| pieces(board) < 2);
            let quits = faults.iter().any(|fault| fault.mistake == Mistake::Early);
            special.extend((takes_back || quits).then_some(column));
        }
    }
    Ok(special)
}

/// `results` is what the program said after some win.
pub fn judge(
    session: &mut Session<'_>,
    lab: &mut dyn Lab,
    size: Size,
    results: &str,
    sheet: &mut Sheet<'_>,
) -> Result<()> {
    let run = session.calibration.run.clone();
    let text = run.transcript.merged() + results;
    let colours = RED_YELLOW.meanings(&text);
    let disks = DISKS.map(|disk| session.reader.layout.as_ref()?.symbol(disk));
    // Only in a language that we know can a colour be missed. Disks may also be the initials of our own replies.
    let is_chosen =
        session.names.are_typed && disks[0].as_ref().is_some_and(|disk| disk.text.starts_with('A'));
    let is_known = !(colours.is_empty() && WINNER_LOSER.meanings(results).is_empty()) && !is_chosen;
    let is_by_chance =
        run.draw_count > 0 && session.fit == Fit::Complete && opener_varies(session, lab, size)?;
    let cause = match session.names.first {
        _ if session.notation != Notation::PLAIN => "the columns are not numbered 0 to 6",
        Some(1) => "yellow moves first",
        _ if is_by_chance => "chance decides who moves first",
        Some(_) => return Ok(sheet.pass("conventions")),
        None if colours.starts_with(&[Meaning::Own, Meaning::Opposite]) => {
            return Ok(sheet.pass("conventions"));
        }
        None if colours.len() < 2 && is_known => "the players are not red and yellow",
        None => {
            return Ok(sheet.ambiguous(
                "conventions",
                &run,
                "the players' colours",
                "red must move first, and then yellow",
            ));
        }
    };
    sheet.fail("conventions", Finding::new(cause).on(&run));
    let [first, last] = [0, size.1 as i64 - 1].map(|column| session.notation.text(&vec![column]));
    sheet.note(format!(
        "The game was graded by the program's own conventions, with columns {first} to {last}."
    ));
    Ok(())
}

/// Whether the lowest or the highest first draw gives the first move to the other player.
fn opener_varies(session: &mut Session<'_>, lab: &mut dyn Lab, size: Size) -> Result<bool> {
    let mut varies = false;
    for (name, draw) in [("lowest-draw", LOWEST_DRAW), ("highest-draw", HIGHEST_DRAW)] {
        session.case.steer.insert(0, draw);
        varies |= session
            .play(lab, &game(size, name, &[3])?)?
            .1
            .iter()
            .any(|fault| fault.mistake == Mistake::OutOfTurn);
    }
    session.case.steer.clear();
    Ok(varies)
}
