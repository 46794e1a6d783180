//! The games end as their checks need, and whatever the reference prints reads back the same.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::select;

use super::games::{all, game};
use super::reference::{SIZE, show};
use crate::builtin::disguise::any_disguise;
use crate::kinds::game::{Board, EMPTY, Game, Status};
use crate::read::grid::Layout;

static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| all(SIZE).unwrap());

/// The empty cell and the two disks.
const SYMBOLS: [[char; 3]; 7] = [
    [' ', 'R', 'Y'],
    ['.', 'R', 'Y'],
    ['\0', 'r', 'y'],
    ['0', '1', '2'],
    ['_', 'X', 'O'],
    ['⚪', '🔴', '🟡'],
    ['o', 'O', '@'],
];

fn statuses(games: &[Game], topic: &str) -> Vec<Status> {
    games.iter().filter(|game| game.special.unwrap_or(game.topic) == topic).map(Game::status).collect()
}

#[test]
fn each_colour_wins_on_each_of_the_69_lines_alone() {
    for side in [0, 1] {
        let wins = GAMES.iter().filter(|game| game.special.is_none() && game.status() == Status::Won(side));
        let lines: BTreeSet<_> = wins.map(|game| &game.win.1).filter(|line| line.len() == 4).collect();
        assert_eq!(lines.len(), 69);
    }
}

#[test]
fn the_other_games_end_as_their_checks_need() {
    use Status::{Drawn, Open, Won};
    assert!(GAMES.iter().all(|game| game.steps.iter().rev().skip(1).all(|step| step.status == Open)));
    assert_eq!(statuses(&GAMES, "no-early-result"), [Open; 22]);
    assert_eq!(statuses(&GAMES, "draw"), [Drawn; 3]);
    assert_eq!(statuses(&GAMES, "full-column"), [Won(0), Open, Drawn]);
    assert_eq!(statuses(&GAMES, "bad-column"), [Won(0), Open, Drawn, Open]);
    let special = |topic| GAMES.iter().filter(move |game| game.special == Some(topic));
    assert_eq!(special("long-lines").map(|game| game.win.1.len()).collect::<Vec<_>>(), [7, 5, 5, 5]);
    let last: Vec<_> = special("last-move").map(|game| (game.steps.len(), game.topic)).collect();
    assert_eq!(last, [(42, "column-wins"), (42, "row-wins"), (42, "diagonal-wins")]);
}

#[test]
fn a_board_of_another_size_has_draws_and_last_moves_too() {
    for size in [(7, 6), (8, 8)] {
        let games = all(size).unwrap();
        assert_eq!(statuses(&games, "draw"), [Status::Drawn; 3]);
        assert!(!statuses(&games, "last-move").is_empty());
    }
}

/// Learns a layout from a short game, and reads this game's last position with it.
fn read_back(print: &dyn Fn(&Board) -> String, last: &Game) -> Result<(), TestCaseError> {
    let steps = game(SIZE, "", &[1, 2, 4, 5, 3, 1]).unwrap().steps;
    let boards: Vec<Board> = steps.into_iter().filter_map(|step| step.board).collect();
    let screens: Vec<String> = boards.iter().map(print).collect();
    let layout = Layout::learn(&screens.iter().map(String::as_str).collect::<Vec<_>>(), &boards, EMPTY);
    let layout = layout.ok_or_else(|| TestCaseError::fail(format!("no layout in\n{}", screens[5])))?;
    let last = last.steps.last().and_then(|step| step.board.as_ref()).unwrap();
    prop_assert_eq!(layout.size(), SIZE, "{}", screens[5]);
    prop_assert_eq!(layout.board(&print(last)), Some(last.map(|&cell| Some(cell))), "{}", print(last));
    Ok(())
}

fn named(name: &str) -> &'static Game {
    GAMES.iter().find(|game| game.name == name).unwrap()
}

/// The board's rows, with these three texts for its cells.
fn rows(board: &Board, cells: [&str; 3], gap: &str) -> Vec<String> {
    let cell = |cell: &char| cells[".RY".find(*cell).unwrap()];
    board.rows().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(gap)).collect()
}

proptest! {
    #![proptest_config(crate::seeded::cases(150))]

    #[test]
    fn any_layout_reads_back(disguise in any_disguise(), symbols in select(&SYMBOLS[..]), at in 0..GAMES.len()) {
        let print = |board: &Board| {
            format!("{}Your turn: ", disguise.show(&board.lines(|cell| symbols[".RY".find(*cell).unwrap()])))
        };
        read_back(&print, &GAMES[at])?;
    }
}

#[test]
fn the_handouts_layout_reads_back_even_when_shown_twice() {
    read_back(&show, named("draw-1")).unwrap();
    read_back(&|board| show(board).repeat(2), named("red-rising-0-0")).unwrap();
}

#[test]
fn a_nested_list_of_words_reads_back() {
    let list = |board: &Board| format!("[[{}]]\n", rows(board, ["null", "Red", "Yellow"], ", ").join("]\n["));
    read_back(&list, named("draw-2")).unwrap();
}

#[test]
fn a_rows_number_is_no_cell_among_digits() {
    let numbered = |board: &Board| {
        let rows = rows(board, ["0", "1", "2"], " ").into_iter().zip((0..6).rev());
        rows.map(|(row, number)| format!("{number} : {row}\n")).collect()
    };
    read_back(&numbered, named("draw-3")).unwrap();
}

#[test]
fn disks_may_differ_only_in_colour_and_cells_may_be_tall() {
    let cells = ["\x1b[37mO\x1b[0m", "\x1b[1;31mO\x1b[0m", "\x1b[38;5;226mO\x1b[0m"];
    let tall = |board: &Board| {
        let row = |row: String| format!("| {} |\n| {row} |\n", [cells[0]; 7].join(" | "));
        rows(board, cells, " | ").into_iter().map(row).collect()
    };
    read_back(&tall, named("yellow-row-1-3")).unwrap();
}
