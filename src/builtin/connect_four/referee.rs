//! Follows one game on the program's screens, and says where it left the rules.

use std::cmp::Ordering;

use super::announcement::Announcement;
use super::reference::Slot;
use super::reference::{Cells, Game, Player, Status, as_grid, fours, show, symbol};
use super::screen::{Next, Screen, View};
use super::table::Table;
use crate::model::{Figure, FigureStyle, Finding};
use crate::model::{Grid, Place};

/// What kind of rule was broken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Breach {
    /// The board was not shown.
    Unshown,
    /// A disk is not where it should be.
    Misplaced,
    /// The wrong player moved, or was asked to.
    OutOfTurn,
    /// The game ended while it was still open.
    Early,
    /// The game's end was missed, or misnamed as a win or a draw.
    Missed,
    /// The wrong player, or none, was named as the winner.
    Misnamed,
    /// The result cannot be read with confidence.
    Unclear,
    /// The program crashed or met a limit before the game's result.
    CutShort,
}

pub struct Fault {
    pub breach: Breach,
    pub finding: Finding,
    /// Whether a move had been refused before it.
    pub after_refusal: bool,
    /// How many columns had been typed.
    pub moves: usize,
}

/// How a game went.
#[derive(Default)]
pub struct Followed {
    pub faults: Vec<Fault>,
    /// What the program said at the end, if the game was played to its end.
    pub last_words: Option<Vec<String>>,
}

/// Follows a game, given the screen after each move. `is_cut_short` says whether the run crashed.
pub fn follow(
    table: &mut Table<'_>,
    first: Player,
    moves: &[i32],
    screens: &[Screen],
    is_cut_short: bool,
) -> Followed {
    let mut game = Game::new(first);
    let mut followed = Followed::default();
    let mut after_refusal = false;
    for (number, (&column, screen)) in moves.iter().zip(screens).enumerate() {
        let is_legal = game.play(column);
        after_refusal |= !is_legal;
        let view = table.reader.view(screen);
        let mut board = judge_board(table, &game, &view, is_legal);
        let is_first_gap = followed.faults.is_empty() && matches!(board, Some((Breach::Unshown, _)));
        // A program that refuses a column mostly just asks again, and shows no board.
        let later = moves[number + 1..].iter().zip(&screens[number + 1..]);
        let is_refused =
            is_first_gap && screen.next == Next::Move && lacks_disk(table, game, later).unwrap_or(number > 0);
        if is_refused {
            let detail = format!("column {} still has a free cell", table.numbering.label(column));
            board =
                Some((Breach::Misplaced, Finding::new("a move that is allowed is refused").detail(detail)));
        }
        // With a disk astray the program has another position, whose result and turn may well be right.
        let is_astray = is_legal
            && matches!(board, Some((Breach::Misplaced, _)))
            && view.board.as_ref().is_none_or(|shown| disks(shown) > 0);
        let breaches = match judge_result(table, &game, &view, screen.next, is_legal) {
            Some(_) if is_cut_short && screen.next == Next::End => {
                vec![(Breach::CutShort, Finding::new("the program stopped in the middle of a game"))]
            }
            result => board.into_iter().chain(result.filter(|_| !is_astray)).collect(),
        };
        let is_lost = breaches.iter().any(|(breach, _)| *breach != Breach::Unshown);
        for (breach, finding) in breaches {
            if followed.faults.iter().all(|fault| fault.breach != breach) {
                let finding = evidence(finding, table, &moves[..=number], &game, &view);
                followed.faults.push(Fault { breach, finding, after_refusal, moves: number + 1 });
            }
        }
        if game.status() != Status::Open && screen.next != Next::Move {
            followed.last_words = Some(view.news);
        }
        if is_lost {
            break;
        }
    }
    followed
}

/// Whether the next board that is shown has fewer disks than it should, if one is shown.
fn lacks_disk<'a>(
    table: &mut Table<'_>,
    mut game: Game,
    mut later: impl Iterator<Item = (&'a i32, &'a Screen)>,
) -> Option<bool> {
    later.find_map(|(&column, screen)| {
        game.play(column);
        Some(disks(&table.reader.view(screen).board?) < disks(&game.board()))
    })
}

pub fn disks(board: &Grid<Slot>) -> usize {
    board.cells().iter().filter(|&&slot| slot != Slot::Empty).count()
}

fn judge_board(table: &Table<'_>, game: &Game, view: &View, is_legal: bool) -> Option<(Breach, Finding)> {
    let layout = table.reader.layout.as_ref()?;
    let Some(shown) = &view.board else {
        let cause = match game.status() {
            Status::Open => "the board is not shown after every move",
            _ => "the board is not shown after the last move",
        };
        return is_legal.then(|| (Breach::Unshown, Finding::new(cause)));
    };
    let expected = game.board();
    let is_over = game.status() != Status::Open;
    let mut wrong = expected.differences(shown);
    wrong.retain(|&place| !(shown[place] == Slot::Other && expected[place] != Slot::Empty && is_over));
    let &(row, column) = wrong.first()?;
    let is_recoloured =
        wrong.iter().all(|&place| shown[place] != Slot::Empty && expected[place] != Slot::Empty);
    let (breach, cause) = match disks(shown).cmp(&disks(&expected)) {
        _ if !is_legal => (Breach::Misplaced, "a move that must be refused changes the board"),
        _ if is_recoloured && !layout.tells_apart() => {
            (Breach::OutOfTurn, "both players' disks look the same")
        }
        _ if is_recoloured => (Breach::OutOfTurn, "a disk has the wrong player's colour"),
        Ordering::Less => (Breach::Misplaced, "a disk that was dropped is not on the board"),
        Ordering::Equal => (Breach::Misplaced, "a disk does not land on the lowest free cell of its column"),
        Ordering::Greater => (Breach::Misplaced, "the board has disks that were not dropped in this game"),
    };
    let detail =
        format!("look at column {}, row {} from the top", table.numbering.label(column as i32), row + 1);
    Some((breach, Finding::new(cause).detail(detail).diff(show(&expected), show(shown))))
}

fn judge_result(
    table: &Table<'_>,
    game: &Game,
    view: &View,
    next: Next,
    is_legal: bool,
) -> Option<(Breach, Finding)> {
    let is_prompt = |sentence: &&String| {
        next != Next::End
            && sentence.contains("again")
            && !sentence.contains("won")
            && !sentence.contains("wins")
    };
    let said = Announcement::read(view.news.iter().filter(|sentence| !is_prompt(sentence)), &table.names);
    let fault = |breach, cause: &str| Some((breach, Finding::new(cause)));
    match (game.status(), next) {
        (Status::Open, Next::Move)
            if is_legal && (said.claims_win && said.names_winner() || said.claims_draw) =>
        {
            fault(Breach::Early, "a result is announced while the game is still open")
        }
        (Status::Open, Next::Move) => {
            // "Red dropped a disk" and "That column is full, red" need not name the player to move.
            let is_past = view.last.text.contains("ed ") && !view.last.text.contains("red ");
            let is_report = is_past || !is_legal && !view.last.is_routine;
            let is_other = !is_report && table.names.mentioned(&view.last.tokens) == [game.to_move.other()];
            fault(Breach::OutOfTurn, "the wrong player is asked to move").filter(|_| is_other)
        }
        (Status::Open, _) if said.names_winner() => {
            fault(Breach::Early, "a win is announced without four in a line")
        }
        (Status::Open, _) if said.claims_draw => {
            fault(Breach::Early, "a draw is announced before the board is full")
        }
        (Status::Open, _) => fault(Breach::Early, "the game stops while it is still open"),
        (Status::Won(_), Next::Move) if said.names_winner() => {
            fault(Breach::Missed, "the game goes on after a win")
        }
        (Status::Won(_), Next::Move) => {
            fault(Breach::Missed, &format!("four in {} is not seen", direction(game)))
        }
        (Status::Won(_), _) if said.claims_draw => fault(Breach::Missed, "a win is called a draw"),
        (Status::Won(winner), _) => match said.winner() {
            Some(named) if named == winner => None,
            Some(_) if said.names_winner() => {
                let detail = format!("{} has four in a line", table.names.call(winner));
                Some((Breach::Misnamed, Finding::new("the loser is named as the winner").detail(detail)))
            }
            _ if said.hints_draw && !said.claims_win => fault(Breach::Missed, "a win is called a draw"),
            _ if said.names_anyone() || said.is_personal && said.claims_win => {
                fault(Breach::Unclear, "the winner could not be read with confidence")
            }
            _ => fault(Breach::Misnamed, "the result does not say who won"),
        },
        (Status::Drawn, Next::Move) => fault(Breach::Missed, "the game goes on when the board is full"),
        (Status::Drawn, _) if said.names_winner() && (!said.claims_draw || said.winner().is_some()) => {
            fault(Breach::Missed, "a draw is called a win")
        }
        (Status::Drawn, _) if said.claims_draw || said.hints_draw => None,
        (Status::Drawn, _) => fault(Breach::Unclear, "no draw is announced"),
    }
}

fn winning_cells(game: &Game) -> Cells {
    fours(game.disks(game.to_move.other()))
}

fn marked(cells: Cells) -> Vec<Place> {
    let grid = as_grid(cells);
    grid.places().filter(|&place| grid[place]).collect()
}

fn direction(game: &Game) -> &'static str {
    match marked(winning_cells(game))[..] {
        [first, second, ..] if first.0 == second.0 => "a row",
        [first, second, ..] if first.1 == second.1 => "a column",
        [first, second, ..] if first.1 > second.1 => "a rising diagonal",
        _ => "a falling diagonal",
    }
}

/// Adds the moves so far, both boards, and what the program said.
fn evidence(finding: Finding, table: &Table<'_>, moves: &[i32], game: &Game, view: &View) -> Finding {
    let figure = |caption: &str, board: &Grid<Slot>, marked| Figure {
        caption: caption.to_owned(),
        style: FigureStyle::Disks,
        rows: board.lines(symbol),
        marked,
    };
    let expected = game.board();
    let position = figure("The position after these moves", &expected, marked(winning_cells(game)));
    let mut finding = finding.input(table.numbering.describe(moves)).size(moves.len()).figure(position);
    if let Some(shown) = &view.board {
        finding = finding.figure(figure("The program's board", shown, expected.differences(shown)));
    }
    if finding.diff.is_none() {
        let status = match game.status() {
            Status::Open => format!("{} to move", table.names.call(game.to_move)),
            Status::Won(winner) => format!("{} won", table.names.call(winner)),
            Status::Drawn => "a draw".to_owned(),
        };
        let mut said = view.news.clone();
        said.extend(Some(view.last.text.clone()).filter(|last| !said.contains(last)));
        let shown = view.board.as_ref().map(show).unwrap_or_default();
        finding = finding.diff(show(&expected) + &status, shown + &said.join("\n"));
    }
    finding
}
