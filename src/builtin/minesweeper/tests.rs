//! Whatever the reference prints reads back the same, and the handout's boards are right.

use proptest::prelude::*;
use proptest::sample::select;

use super::notation::{MineNotation, READER};
use super::pasted;
use super::reference::{board, bombs, output, solve};
use super::slips::counts_cause;
use crate::builtin::disguise::{Disguise, any_disguise, any_grid};
use crate::model::{Grid, Run, SourceFile, Square, Stream};

/// The boards and solutions of the handout's eight sample runs.
const HANDOUT: [&str; 8] = [
    "... ... *.. 000 110 *10",
    "..* ..* ..* 02* 03* 02*",
    "... *.. ... 110 *10 110",
    "*** .** *.* *** 4** *4*",
    "*** ..* *** *** 47* ***",
    ".** *** *.* 3** *** *5*",
    "*.* **. *** *4* **4 ***",
    "*** **. *** *** **5 ***",
];
const BETWEEN: [&str; 5] = ["", "\n", "Solution:\n", "\nBombs: 3\n* = bomb, . = safe\n", "*******\n"];

fn printed(
    bombs: &Grid<bool>,
    solution: &Grid<Square>,
    disguise: &Disguise,
    between: Option<&str>,
) -> String {
    let [left, right] = [&board(bombs), solution].map(|grid| disguise.lines(&grid.lines(Square::letter)));
    let grids = match between {
        Some(between) => format!("{}\n{between}{}\n", left.join("\n"), right.join("\n")),
        None => left.iter().zip(right).map(|(left, right)| format!("{left}    {right}\n")).collect(),
    };
    format!("{0}{grids}{0}", disguise.banner).replace('\n', disguise.line_end)
}

fn closing(comment: &str) -> Result<(), String> {
    let file = SourceFile { text: format!("class A {{\n}}\n{comment}\n"), ..SourceFile::default() };
    pasted::judge(&file).map_err(|finding| finding.cause)
}

proptest! {
    #![proptest_config(crate::seeded::cases(400))]

    #[test]
    fn any_layout_reads_back(
        bombs in any_grid(1..=12),
        disguise in any_disguise(),
        between in proptest::option::weighted(0.8, select(&BETWEEN[..])),
    ) {
        let text = printed(&bombs, &solve(&bombs), &disguise, between);
        let puzzle = READER.fairest(&READER.page(&text), bombs.size());
        let read = puzzle.map(|puzzle| (puzzle.board, puzzle.result));
        prop_assert_eq!(read, Some((board(&bombs), Some(solve(&bombs)))), "{}", text);
    }

    #[test]
    fn one_wrong_count_is_found_in_any_layout(
        bombs in any_grid(3..=9),
        disguise in any_disguise(),
        between in proptest::option::weighted(0.8, select(&BETWEEN[..])),
        pick in any::<prop::sample::Index>(),
    ) {
        let safe: Vec<_> = bombs.places().filter(|&place| !bombs[place]).collect();
        prop_assume!(!safe.is_empty());
        let mut solution = solve(&bombs);
        solution[*pick.get(&safe)] = Square::Number(9);
        let text = printed(&bombs, &solution, &disguise, between);
        let wrong = READER.fairest(&READER.page(&text), bombs.size()).map(|puzzle| puzzle.wrong.len());
        prop_assert_eq!(wrong, Some(1), "{}", text);
    }

    #[test]
    fn any_text_is_read_without_a_panic(text in r"([*.0-9 |a\n]|é|\t){0,200}") {
        let page = READER.page(&text);
        for size in page.sizes() {
            prop_assert!(page.pairs(size).iter().all(|puzzle| puzzle.board.size() == size));
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded::cases(60))]

    #[test]
    fn pasted_boards_count_with_or_without_a_gutter(
        boards in [any_grid(2..=3), any_grid(4..=5), any_grid(2..=8)],
        disguise in any_disguise(),
        gutter in select(&["", " * ", "\t"][..]),
    ) {
        let run = |bombs: &Grid<bool>| format!("$ java M\n{}", printed(bombs, &solve(bombs), &disguise, Some("\n")));
        let comment = |boards: &[Grid<bool>]| {
            let text: String = boards.iter().map(run).collect();
            format!("/*\n{} */", text.lines().map(|line| format!("{gutter}{line}\n")).collect::<String>())
        };
        prop_assert_eq!(closing(&comment(&boards)), Ok(()), "{}", comment(&boards));
        prop_assert!(closing(&comment(&boards[..2])).is_err(), "{}", comment(&boards[..2]));
    }
}

#[test]
fn the_handouts_sample_boards_pass_the_validator() {
    for sample in HANDOUT {
        let rows: Vec<String> =
            sample.split(' ').map(|row| row.chars().flat_map(|square| [square, ' ']).collect()).collect();
        let text = format!("{}\n\n{}\n", rows[..3].join("\n"), rows[3..].join("\n"));
        let puzzle = READER.fairest(&READER.page(&text), (3, 3)).unwrap();
        assert!(puzzle.is_solved(), "{sample}");
        assert_eq!(output(&bombs(&puzzle.board)), text);
    }
}

#[test]
fn pasted_boards_must_be_right_varied_and_last() {
    let (small, wide) = (". *\n. .\n\n1 *\n1 1\n\n", ". . *\n\n0 1 *\n\n");
    assert_eq!(closing(&format!("/*\n{small}{wide}{small}*/")), Ok(()));
    assert_eq!(closing(&format!("/*\n{small}*/\n/*\n{wide}{small}*/ // end")), Ok(()));
    assert_eq!(
        closing(&format!("/*\n{small}{small}{small}*/")).unwrap_err(),
        "the pasted boards are all of one size"
    );
    let wrong = small.replace("1 1", "1 2");
    let cause = closing(&format!("/*\n{small}{wide}{small}{wrong}*/")).unwrap_err();
    assert_eq!(cause, "a pasted solution does not fit its board");
    let cause = closing(&format!("/*\n{small}{wide}{small}*/ class B {{}}")).unwrap_err();
    assert_eq!(cause, "no block comment closes the file");
}

#[test]
fn a_row_too_many_is_not_trimmed_away() {
    let page = READER.page(". * .\n. . .\n* . .\n\n1 * 1\n2 2 1\n* 1 0\n");
    assert_eq!(READER.fairest(&page, (2, 3)), None);
    assert_eq!(READER.of_any_size(&page).unwrap().board.size(), (3, 3));
}

#[test]
fn a_missed_neighbour_is_named() {
    let puzzle = READER.fairest(&READER.page(". * *\n. . .\n\n1 * *\n0 1 2\n"), (2, 3)).unwrap();
    assert_eq!(counts_cause(&[&puzzle]), "the neighbour above and to the right is not counted");
}

fn printing(text: &str) -> Run {
    let mut run = Run::default();
    run.transcript.push(Stream::Out, text);
    run
}

#[test]
fn other_symbols_are_learnt_whether_or_not_p_changes_them() {
    let own = |bombs: &Grid<bool>| printing(&output(bombs).replace('*', "X").replace('.', "-"));
    let mixed = Grid::from_fn((4, 4), |(row, column)| row == column);
    let [empty, full] = [false, true].map(|bomb| own(&Grid::from_fn((4, 4), |_| bomb)));
    for extremes in [[&empty, &full], [&own(&mixed); 2]] {
        let notation = MineNotation::learn(&own(&mixed), extremes, (4, 4));
        assert_eq!(notation.own_symbols().unwrap(), "`-` for `.` and `X` for `*`");
        assert!(notation.read(&own(&mixed), (4, 4)).unwrap().is_solved());
    }
}

#[test]
fn a_blank_for_no_neighbours_spoils_only_that_count() {
    let puzzle = MineNotation::default().read(&printing("* . . \n. . . \n\n* 1   \n1 1   \n"), (2, 3));
    assert_eq!(puzzle.unwrap().wrong, [(0, 2), (1, 2)]);
}
