//! Boards of other sizes and symbols than those of the built-in assignments.

use super::{GridPage, Layout};
use crate::model::{Grid, Square};

/// The boards of a game of noughts and crosses, with `.` for an empty square.
fn game() -> Vec<Grid<char>> {
    let mut board = Grid::from_fn((3, 3), |_| '.');
    let moves = [(0, 0), (0, 2), (0, 1), (1, 1), (2, 0), (1, 0), (1, 2)].into_iter().zip("XOXOXOX".chars());
    let played = moves.map(|(place, mark)| {
        board[place] = mark;
        board.clone()
    });
    played.collect()
}

#[test]
fn a_small_board_is_learnt_in_any_layout() {
    let layouts = [
        ("", " | ", "\n---------\n", ' '),
        ("  1 2 3\n", " ", "\n", '-'),
        ("", "", "\n", '_'),
        ("", "|", "\n-|-|-\n", '#'),
    ];
    for (heading, wall, rule, empty) in layouts {
        let print = |board: &Grid<char>| {
            let cell = |(row, column): (usize, usize)| match (board[(row, column)], empty) {
                ('.', '#') => (3 * row + column + 1).to_string(),
                ('.', _) => empty.to_string(),
                (mark, _) => mark.to_string(),
            };
            let cells = Grid::from_fn((3, 3), cell);
            let rows: Vec<String> = cells.rows().map(|row| row.join(wall)).collect();
            format!("{heading}{}\nYour move: ", rows.join(rule))
        };
        let (boards, screens) = (game(), game().iter().map(print).collect::<Vec<_>>());
        let screens: Vec<&str> = screens.iter().map(String::as_str).collect();
        let layout = Layout::learn(&screens[..5], &boards[..5], '.').expect(screens[4]);
        assert_eq!(layout.size(), (3, 3), "{}", screens[4]);
        assert_eq!(layout.board(screens[6]), Some(boards[6].map(|&cell| Some(cell))), "{}", screens[6]);
    }
}

#[test]
fn letters_are_squares_unless_they_belong_to_a_word() {
    let pair = GridPage::new("OX BOARD\nXO O\nO XX\n\nNext:\n1 2 X\n-3 O 10\n", "XO").pairs((2, 3)).remove(0);
    assert_eq!(pair.board.lines(Square::letter), ["XOO", "OXX"]);
    assert_eq!(
        pair.result.unwrap().cells()[3..],
        [Square::Number(-3), Square::Symbol('O'), Square::Number(10)]
    );
}

#[test]
fn two_grids_of_the_same_symbols_need_nothing_between_them() {
    for (text, rows) in [(".#\n\n..\n", 1), ("# .\n\n. .\nEnd\n# .\n", 1), (".#\n#.\n..\n..\n", 2)] {
        let mut results =
            GridPage::new(text, "#.").pairs((rows, 2)).into_iter().filter_map(|pair| pair.result);
        assert!(results.any(|result| result.cells() == vec![Square::Symbol('.'); 2 * rows]), "{text}");
    }
}

const FLOOD: usize = 50_000;

#[test]
fn a_board_is_read_after_a_flood() {
    let text = format!("{}\n{}Board\n. *\n. .\n", "x ".repeat(FLOOD), "0 1 2\n".repeat(4000));
    assert!(GridPage::new(&text, "*.").sizes().contains(&(2, 2)));
}

#[test]
fn lines_that_all_look_like_one_stage_of_a_game_teach_no_layout() {
    let screen: String = (0..300).map(|line| format!("{}{line}\n", "ab".repeat(45))).collect();
    assert!(Layout::learn(&[screen.as_str(); 7], &game(), '.').is_none());
}
