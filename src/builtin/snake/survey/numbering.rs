//! Rules on whether the directions are numbered as the handout has them.

use crate::assignment::{Sheet, Task};
use crate::builtin::cell::{Cell, Direction};
use crate::builtin::snake::layout::GridLayout;
use crate::builtin::snake::student::Codes;
use crate::model::Finding;

/// `pictures` are what `ShowSnake` prints at each of the probes.
pub fn judge(
    task: &Task<'_>,
    sheet: &mut Sheet<'_>,
    codes: Codes,
    layout: &GridLayout,
    pictures: &[String; 4],
) {
    let setting = task.manifest.word("directions");
    let cause = match first_number(codes, layout, pictures).map(|first| (first, first + 3)) {
        Some((first, last)) if setting == "either" || setting == format!("{first}-{last}") => {
            sheet.note(format!("The snake was graded with its directions numbered {first} to {last}."));
            return sheet.pass("directions");
        }
        Some(_) => format!("the directions are not numbered {setting}"),
        None => "the directions do not run right, down, left, up".to_owned(),
    };
    let ways = Direction::ALL.map(|way| format!("{} {}", codes[way as usize], way.name()));
    sheet.fail("directions", Finding::new(cause).detail(ways.join(", ")));
}

/// The number of the first direction, if the codes run right, down, left, up: either along the width
/// and the height of the board, or on the screen.
pub fn first_number(codes: Codes, layout: &GridLayout, pictures: &[String; 4]) -> Option<i64> {
    let first = codes.into_iter().min()?;
    let runs_in_order = |facing: [Direction; 4]| (0..4).all(|way| codes[way] == first + facing[way] as i64);
    (runs_in_order(Direction::ALL) || on_screen(layout, pictures).is_some_and(runs_in_order)).then_some(first)
}

/// Which way each of the board's directions runs in what `ShowSnake` prints.
fn on_screen(layout: &GridLayout, pictures: &[String; 4]) -> Option<[Direction; 4]> {
    // The last probe's own line, and any line of figures, differs from all of the first three.
    let differences = [0, 1, 2].map(|probe| differences(&pictures[probe], &pictures[3]));
    let is_everywhere =
        |line: i64| differences.iter().all(|places| places.iter().any(|place| place.0 == line));
    let places = differences.each_ref().map(|places| {
        match places.iter().filter(|place| !is_everywhere(place.0)).collect::<Vec<_>>()[..] {
            [&place] => Some(place),
            _ => None,
        }
    });
    let origin = places[0]?;
    let way = |place: Cell| match place.0 - origin.0 {
        0 => Direction::between((0, 0), (0, (place.1 - origin.1).signum())),
        lines => Direction::between((0, 0), (lines.signum(), 0)),
    };
    let (first, second) = (way(places[1]?)?, way(places[2]?)?);
    let (down, right) = if layout.arguments.exchanged { (second, first) } else { (first, second) };
    Some([right, down, right.turned(2), down.turned(2)])
}

/// For each line that differs, its number and its first column that does.
fn differences(picture: &str, other: &str) -> Vec<Cell> {
    let padded = |line: &str, width: usize| format!("{line:width$}").chars().collect::<Vec<_>>();
    let place = |((line, other), number): ((&str, &str), i64)| {
        let width = line.len().max(other.len());
        let column = padded(line, width).iter().zip(padded(other, width)).position(|(a, b)| *a != b)?;
        Some((number, column as i64))
    };
    picture.lines().zip(other.lines()).zip(0..).filter_map(place).collect()
}
