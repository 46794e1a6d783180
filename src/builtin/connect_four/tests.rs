//! The games end as their checks need, and whatever the reference prints reads back the same.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::select;

use super::games::all;
use super::reference::{DiskPosition, SIZE, fours, show};
use crate::builtin::disguise::any_disguise;
use crate::kinds::game::{Board, EMPTY, GameStatus};
use crate::model::Size;
use crate::read::grid::Layout;

/// A game's name, and its position after each move.
type Positions = (String, Vec<DiskPosition>);

static GAMES: LazyLock<Vec<Positions>> = LazyLock::new(|| games(SIZE));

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

fn games(size: Size) -> Vec<Positions> {
    let after = |position: &mut DiskPosition, column: i64| {
        *position = position.after(column).unwrap_or(*position);
        Some(*position)
    };
    let played = |(name, columns): (String, Vec<i64>)| {
        (name, columns.into_iter().scan(DiskPosition::new(size), after).collect())
    };
    all(size).into_iter().map(played).collect()
}

/// The last position of each game whose name begins so.
fn ends(games: &[Positions], start: &str) -> Vec<DiskPosition> {
    games.iter().filter(|(name, _)| name.starts_with(start)).map(|(_, all)| all[all.len() - 1]).collect()
}

fn statuses(games: &[Positions], start: &str) -> Vec<GameStatus> {
    ends(games, start).iter().map(DiskPosition::status).collect()
}

#[test]
fn each_colour_wins_on_each_of_the_69_lines_alone() {
    for (side, colour) in ["red", "yellow"].into_iter().enumerate() {
        let lines: BTreeSet<_> = ends(&GAMES, colour).iter().map(|end| fours(end.disks[side])).collect();
        assert_eq!(lines.iter().filter(|line| line.count_ones() == 4).count(), 69);
    }
}

#[test]
fn the_other_games_end_as_their_checks_need() {
    use GameStatus::{Drawn, Open, Won};
    assert!(GAMES.iter().all(|(_, all)| all.iter().rev().skip(1).all(|position| position.status() == Open)));
    assert_eq!(statuses(&GAMES, "near-miss"), [Open; 22]);
    assert_eq!(statuses(&GAMES, "draw"), [Drawn; 3]);
    assert_eq!(statuses(&GAMES, "full"), [Won(0), Open, Drawn]);
    assert_eq!(statuses(&GAMES, "too"), [Won(0), Open]);
    assert_eq!(statuses(&GAMES, "bad"), [Drawn, Open]);
    assert_eq!(statuses(&GAMES, "move-42"), [Won(1); 3]);
    let length = |end: &DiskPosition| fours(end.disks[1 - end.to_move]).count_ones();
    assert_eq!(ends(&GAMES, "five").iter().map(length).collect::<Vec<_>>(), [7, 5, 5, 5]);
}

#[test]
fn a_board_of_another_size_has_draws_and_last_moves_too() {
    for games in [(7, 6), (8, 8)].map(games) {
        assert_eq!(statuses(&games, "draw"), [GameStatus::Drawn; 3]);
        assert!(!statuses(&games, "move-42").is_empty());
    }
}

/// Learns a layout from the calibration, and reads this game's last position with it.
fn read_back(print: &dyn Fn(&Board) -> String, name: &str) -> Result<(), TestCaseError> {
    let boards: Vec<Board> = GAMES[0].1.iter().map(DiskPosition::board).collect();
    let screens: Vec<String> = boards.iter().map(print).collect();
    let layout = Layout::learn(&screens.iter().map(String::as_str).collect::<Vec<_>>(), &boards, EMPTY);
    let layout = layout.ok_or_else(|| TestCaseError::fail(format!("no layout in\n{}", screens[5])))?;
    let last = &ends(&GAMES, name)[0].board();
    prop_assert_eq!(layout.size(), SIZE, "{}", screens[5]);
    prop_assert_eq!(layout.board(&print(last)), Some(last.map(|&cell| Some(cell))), "{}", print(last));
    Ok(())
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
        read_back(&print, &GAMES[at].0)?;
    }
}

#[test]
fn the_handouts_layout_reads_back_even_when_shown_twice() {
    read_back(&show, "draw-1").unwrap();
    read_back(&|board| show(board).repeat(2), "red-rising-0-0").unwrap();
}

#[test]
fn a_nested_list_of_words_reads_back() {
    let list = |board: &Board| format!("[[{}]]\n", rows(board, ["null", "Red", "Yellow"], ", ").join("]\n["));
    read_back(&list, "draw-2").unwrap();
}

#[test]
fn a_rows_number_is_no_cell_among_digits() {
    let numbered = |board: &Board| {
        let rows = rows(board, ["0", "1", "2"], " ").into_iter().zip((0..6).rev());
        rows.map(|(row, number)| format!("{number} : {row}\n")).collect()
    };
    read_back(&numbered, "draw-3").unwrap();
}

#[test]
fn disks_may_differ_only_in_colour_and_cells_may_be_tall() {
    let cells = ["\x1b[37mO\x1b[0m", "\x1b[1;31mO\x1b[0m", "\x1b[38;5;226mO\x1b[0m"];
    let tall = |board: &Board| {
        let row = |row: String| format!("| {} |\n| {row} |\n", [cells[0]; 7].join(" | "));
        rows(board, cells, " | ").into_iter().map(row).collect()
    };
    read_back(&tall, "yellow-row-1-3").unwrap();
}
