//! Learning a submission's conventions, by placing things and seeing which cell changes.

use super::halt::{Halt, Played, charge};
use super::layout::{Layout, PROBES};
use super::remote::{FOOD, Grid, MOVE, RANDOM_FOOD, RANDOM_STONE, Remote, SHOW, START, STONE};
use crate::assignment::Sheet;
use crate::graders::calls::toolkit::Fault;
use crate::model::{Case, Ending, Finding};
use crate::reference::calls::{Cell, Direction};

/// Where food lies while the snake is probed, as arguments of `GenerateFood`.
const PROBE_FOOD: [i64; 2] = [4, 5];
/// How many seeds a probe of `Move` may take, since a stone can fall in its way.
const TRIES: usize = 8;

/// The argument of `Move` that takes the snake in each of the board's directions.
pub type Codes = [i64; 4];

/// Finds the board in the grid. It also gives what `ShowSnake` prints at each of the probes.
pub fn layout(
    remote: &mut Remote<'_>,
    sheet: &mut Sheet<'_>,
    case: &Case,
    size: (i64, i64),
) -> Played<(Layout, [String; 4])> {
    let (mut grids, mut pictures) = <([Grid; 4], [String; 4])>::default();
    for (probe, start) in PROBES.into_iter().enumerate() {
        remote.open(case, size)?;
        remote.demand("start", START, &<[i64; 2]>::from(start))?;
        if let Some(shown) = provide(remote, sheet, "food-placed", FOOD, &PROBE_FOOD)? {
            pictures[probe] = shown;
        }
        grids[probe] = remote.grid.clone();
    }
    let Some(mut layout) = Layout::learn(&grids, size) else {
        let fault = remote.cite(Fault::wrong(
            "the snake is not in the grid where it was started",
            "no one cell follows the start",
        ));
        if grids.iter().all(|grid| *grid == grids[0]) && pictures[0] != pictures[1] {
            sheet.review("start", fault.finding.detail("ShowSnake shows it, but grid does not"));
            return Err(Halt::Blocked);
        }
        return Err(Halt::wrong("start", fault));
    };
    if !remote.is_sized() {
        (layout.board.width, layout.board.height) = (grids[0][0].len() as i64, grids[0].len() as i64);
    }
    Ok((layout, pictures))
}

/// Makes a call that places something, and gives what `ShowSnake` then prints. A method that does not
/// return is charged and retired, and the survey goes on without it.
fn provide(
    remote: &mut Remote<'_>,
    sheet: &mut Sheet<'_>,
    check: &str,
    method: &str,
    args: &[i64],
) -> Played<Option<String>> {
    if !remote.has(method) {
        return Ok(None);
    }
    let reply = remote.call(method, args)?;
    let (check, method, run) = match &reply.shown {
        Some(shown) => ("show", SHOW, shown),
        None => (check, method, &reply.run),
    };
    if let Some(fault) = Fault::of(run) {
        charge(sheet, check, &remote.cite(fault));
        remote.retire(method);
    }
    Ok(reply.shown.map(|shown| shown.transcript.merged()))
}

/// Learns the numbers for food and for a stone.
pub fn symbols(
    remote: &mut Remote<'_>,
    sheet: &mut Sheet<'_>,
    case: &Case,
    layout: &mut Layout,
) -> Played<()> {
    let kinds = [
        ("food", FOOD, "food-placed", RANDOM_FOOD, "food-random"),
        ("stone", STONE, "stone-placed", RANDOM_STONE, "stone-random"),
    ];
    for (thing, place, check, scatter, scatter_check) in kinds {
        let start = layout.cell(PROBES[0]);
        remote.open(case, layout.asked)?;
        remote.demand("start", START, &layout.args(start))?;
        let shown_before = provide(remote, sheet, "food-placed", FOOD, &PROBE_FOOD)?;
        let before: Vec<_> = layout.filled(&remote.grid).collect();
        let is_empty = |cell: &Cell| before.iter().all(|(held, _)| held != cell);
        let target =
            PROBES[1..].iter().map(|&probe| layout.cell(probe)).find(is_empty).ok_or(Halt::Blocked)?;
        let shown = provide(remote, sheet, check, place, &layout.args(target))?;
        let is_stone = place == STONE;
        let appeared = |grid: &Grid| {
            let new =
                layout.filled(grid).filter(|held| held.0 != start && !(is_stone && before.contains(held)));
            new.max_by_key(|held| (held.0 == target, !before.contains(held))).map(|(_, value)| value)
        };
        let mut symbol = appeared(&remote.grid);
        if symbol.is_none() && shown.is_some() && shown != shown_before && !remote.repaints {
            let doubt = Finding::new(format!("the {thing} is not in the grid"))
                .detail("ShowSnake shows it, but grid does not");
            sheet.review(check, remote.cite(doubt.into()).finding);
            remote.retire(place);
            remote.retire(scatter);
        } else if symbol.is_none() {
            provide(remote, sheet, scatter_check, scatter, &[])?;
            symbol = appeared(&remote.grid);
        }
        if is_stone {
            layout.symbols.stone = symbol.filter(|_| symbol != layout.symbols.food);
        } else {
            layout.symbols.food = symbol;
        }
    }
    Ok(())
}

/// Where the snake is after these moves from `start`, if it is still one cell on the grid.
pub fn after_moves(
    remote: &mut Remote<'_>,
    case: &Case,
    layout: &Layout,
    start: Cell,
    codes: &[i64],
) -> Played<Moved> {
    let mut outcome = Moved::Stopped(None);
    for round in 0..TRIES {
        remote.open(&Case { seed: case.seed.derive(&round.to_string()), ..case.clone() }, layout.asked)?;
        remote.demand("start", START, &layout.args(start))?;
        let aside = (layout.board.height - 2, layout.board.width - 2);
        for (method, cell) in [(FOOD, aside), (STONE, (aside.0, aside.1 - 1))] {
            if remote.has(method) {
                remote.call(method, &layout.args(cell))?;
            }
        }
        let mut before = layout.scene(&remote.grid, |cell| cell == start).snake;
        for &code in codes {
            let reply = remote.call(MOVE, &[code])?;
            let is_same_as_thing =
                [layout.symbols.food, layout.symbols.stone].contains(&Some(layout.symbols.head));
            let is_near = |cell: Cell| (cell.0 - start.0).abs() + (cell.1 - start.1).abs() <= 2;
            let snake = layout.scene(&remote.grid, |cell| !is_same_as_thing || is_near(cell)).snake;
            let gained: Vec<_> = snake.difference(&before).copied().collect();
            outcome = match (Fault::of(&reply.run), &gained[..]) {
                (None, &[cell]) => Moved::To(cell),
                (fault, _) => Moved::Stopped(fault.map(|fault| remote.cite(fault))),
            };
            before = snake;
            if matches!(outcome, Moved::Stopped(_)) {
                break;
            }
        }
        let met_limit = matches!(&outcome, Moved::Stopped(Some(fault)) if fault.met_limit());
        if matches!(outcome, Moved::To(_)) || remote.draws == 0 || met_limit {
            break;
        }
    }
    Ok(outcome)
}

#[expect(clippy::large_enum_variant, reason = "a survey makes only a handful")]
pub enum Moved {
    To(Cell),
    /// With the fault, if a call did not return.
    Stopped(Option<Fault>),
}

/// Finds which of the numbers 0 to 4 moves the snake which way.
pub fn codes(remote: &mut Remote<'_>, case: &Case, layout: &Layout) -> Played<Codes> {
    let start = layout.cell(PROBES[0]);
    let (mut found, mut trouble) = ([None; 4], None);
    // 1 to 3 are in both numberings. A snake that refuses its first turn is tried again after another move.
    for (after_turn, code) in
        [false, true].into_iter().flat_map(|again| [1, 2, 3, 0, 4].map(|code| (again, code)))
    {
        let lead = found[Direction::Down as usize].filter(|_| after_turn);
        if found.iter().all(Option::is_some) || found.contains(&Some(code)) || (after_turn && lead.is_none())
        {
            continue;
        }
        let from = if after_turn { Direction::Down.step(start) } else { start };
        let moves: Vec<i64> = lead.into_iter().chain([code]).collect();
        match after_moves(remote, case, layout, start, &moves)? {
            Moved::To(cell) => {
                if let Some(direction) = Direction::between(from, cell) {
                    found[direction as usize].get_or_insert(code);
                }
            }
            Moved::Stopped(Some(fault)) if (1..=3).contains(&code) && fault.met_limit() => {
                return Err(Halt::wrong("directions", fault));
            }
            Moved::Stopped(fault) if (1..=3).contains(&code) => trouble = trouble.or(fault),
            Moved::Stopped(_) => {}
        }
    }
    match Direction::ALL.into_iter().find(|&direction| found[direction as usize].is_none()) {
        None => Ok(found.map(Option::unwrap_or_default)),
        Some(lacking) => {
            let detail = format!("none of Move(0) to Move(4) takes it one cell {}", lacking.name());
            let fault = trouble.filter(|fault| matches!(fault.ending, Ending::Threw(_)));
            Err(Halt::wrong(
                "directions",
                fault.unwrap_or(Fault::wrong("the snake cannot move in all four directions", detail)),
            ))
        }
    }
}

/// The number of the first direction, if the codes run right, down, left, up: either along the width
/// and the height of the board, or on the screen.
pub fn numbering(codes: Codes, layout: &Layout, pictures: &[String; 4]) -> Option<i64> {
    let first = codes.into_iter().min()?;
    let runs_in_order = |facing: [Direction; 4]| (0..4).all(|way| codes[way] == first + facing[way] as i64);
    (runs_in_order(Direction::ALL) || on_screen(layout, pictures).is_some_and(runs_in_order)).then_some(first)
}

/// Which way each of the board's directions runs in what `ShowSnake` prints.
fn on_screen(layout: &Layout, pictures: &[String; 4]) -> Option<[Direction; 4]> {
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

/// Learns a second number for an empty cell, where the tail leaves one and `ShowSnake` shows no trail.
pub fn vacated(remote: &mut Remote<'_>, case: &Case, layout: &mut Layout, codes: Codes) -> Played<()> {
    let start = layout.cell(PROBES[0]);
    let mut pictures = Vec::new();
    for ways in [[Direction::Right, Direction::Down], [Direction::Down, Direction::Right]] {
        let moved = after_moves(remote, case, layout, start, &ways.map(|way| codes[way as usize]))?;
        let left = layout.filled(&remote.grid).find(|&(cell, _)| cell == start).map(|(_, value)| value);
        let taken = [Some(layout.symbols.head), layout.symbols.food, layout.symbols.stone];
        let (Moved::To(_), Some(left), true) = (moved, left, remote.has(SHOW) && !taken.contains(&left))
        else {
            return Ok(());
        };
        pictures.push(remote.picture()?);
        if pictures.len() == 2 && pictures[0] == pictures[1] && !pictures[0].trim().is_empty() {
            layout.symbols.vacated = left;
        }
    }
    Ok(())
}

/// Allows for a wall that the grid does not mark: a margin round a board that counts from 1, or a
/// frame that `ShowSnake` paints over the outer cells.
pub fn unmarked_border(
    remote: &mut Remote<'_>,
    case: &Case,
    layout: &mut Layout,
    codes: Codes,
) -> Played<()> {
    for (start, way) in [((1, 2), Direction::Up), ((2, 1), Direction::Left)] {
        // The second move shows that it lived through the first.
        let moves = [way, if way == Direction::Up { Direction::Right } else { Direction::Down }];
        if let Moved::To(_) = after_moves(remote, case, layout, start, &moves.map(|way| codes[way as usize]))?
        {
            return Ok(());
        }
    }
    if layout.has_margin {
        layout.move_in(0);
    } else if layout.arguments.apply((0, 0)) == (0, 0) && remote.has(SHOW) && remote.has(FOOD) {
        let mut pictures = Vec::new();
        for corner in [(0, 0), (layout.board.height - 1, layout.board.width - 1)] {
            remote.open(case, layout.asked)?;
            remote.call(START, &layout.args(corner))?;
            pictures.push(remote.call(FOOD, &PROBE_FOOD)?.shown.map(|shown| shown.transcript.merged()));
        }
        if pictures[0].as_ref().is_some_and(|picture| !picture.is_empty()) && pictures[0] == pictures[1] {
            layout.move_in(2);
        }
    }
    Ok(())
}
