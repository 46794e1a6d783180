//! Whatever the reference prints reads back the same, once its layout has been learnt.

use proptest::prelude::*;
use proptest::sample::select;

use super::games::PLANS;
use super::reference::{CALIBRATION_MOVES, Slot, calibration_boards};
use super::reference::{Game, Player, show};
use crate::builtin::disguise::any_disguise;
use crate::read::grid::Layout;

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

/// The positions after each of these moves.
fn positions(moves: &[i32]) -> Vec<Game> {
    let mut game = Game::new(Player::Red);
    moves.iter().map(|&column| (game.play(column), game).1).collect()
}

/// Learns a layout from the lesson, and reads this game's last position with it.
fn read_back(print: &dyn Fn(&Game) -> String, moves: &[i32]) -> Result<(), TestCaseError> {
    let screens: Vec<String> = positions(&CALIBRATION_MOVES).iter().map(print).collect();
    let layout = Layout::learn(
        &screens.iter().map(String::as_str).collect::<Vec<_>>(),
        &calibration_boards(0),
        Slot::Empty,
    );
    let layout = layout.ok_or_else(|| TestCaseError::fail(format!("no layout in\n{}", screens[5])))?;
    let last = *positions(moves).last().unwrap();
    prop_assert_eq!(layout.size(), (6, 7), "{}", screens[5]);
    prop_assert_eq!(
        layout.board(&print(&last)),
        Some(last.board().map(|&slot| Some(slot))),
        "{}",
        print(&last)
    );
    Ok(())
}

proptest! {
    #![proptest_config(crate::seeded::cases(150))]

    #[test]
    fn any_layout_reads_back(disguise in any_disguise(), symbols in select(&SYMBOLS[..]), plan in 0..PLANS.len()) {
        let print = |game: &Game| {
            let rows = game.board().lines(|&slot| symbols[slot as usize]);
            format!("{}Your turn, {}: ", disguise.show(&rows), game.to_move.name())
        };
        read_back(&print, &PLANS[plan].moves)?;
    }
}

#[test]
fn the_handouts_layout_reads_back_even_when_shown_twice() {
    read_back(&|game| show(&game.board()), super::games::moves("draw-1")).unwrap();
    read_back(&|game| show(&game.board()).repeat(2), super::games::moves("red-rising-0-0")).unwrap();
}

#[test]
fn a_nested_list_of_words_reads_back() {
    let list = |game: &Game| {
        let row = |row: &[Slot]| {
            row.iter().map(|&slot| ["null", "Red", "Yellow"][slot as usize]).collect::<Vec<_>>().join(", ")
        };
        format!("[[{}]]\n", game.board().rows().map(row).collect::<Vec<_>>().join("]\n["))
    };
    read_back(&list, super::games::moves("draw-2")).unwrap();
}

#[test]
fn disks_may_differ_only_in_colour_and_cells_may_be_tall() {
    let cells = ["\x1b[37mO\x1b[0m", "\x1b[1;31mO\x1b[0m", "\x1b[38;5;226mO\x1b[0m"];
    let tall = |game: &Game| {
        let row = |row: &[Slot]| {
            let shown: Vec<&str> = row.iter().map(|&slot| cells[slot as usize]).collect();
            format!("| {} |\n| {} |\n", [cells[0]; 7].join(" | "), shown.join(" | "))
        };
        game.board().rows().map(row).collect::<String>()
    };
    read_back(&tall, super::games::moves("yellow-row-1-3")).unwrap();
}
