//! The checks with a `board`: how they are written, and how they are graded.

use std::cell::RefCell;

use anyhow::Result;

use super::sides::{self, Sides};
use super::{BoardReader, Puzzle, figure, lines_of};
use crate::assignment::{Lab, Sheet, Task};
use crate::dialogue::{self, Fit};
use crate::kinds::case_values::CaseValues;
use crate::kinds::kind::{CheckKind, Checks, NewCheck, Spec};
use crate::kinds::oracle::Oracle;
use crate::manifest::Entry;
use crate::model::{BadInput, Finding, Grid, Run, Size, Square, Value};

/// How many further runs may show the same board before it is taken as fixed.
const REPEATS: usize = 30;

pub const KIND: CheckKind = CheckKind {
    description: "a check with a `board`",
    marks: &["board"],
    keys: &[],
    entry: Entry::Main,
    is_java_only: true,
    rules_on_ends: true,
    open: |_, _, _| Ok(Box::new(Boards(Vec::new()))),
};

struct Boards(Vec<BoardCheck>);

struct BoardCheck {
    function: String,
    symbols: String,
    values: CaseValues,
    /// The size of the board in each case.
    sizes: Vec<Size>,
    /// The inputs that give the rows and the columns, if there are two.
    sides: Option<[usize; 2]>,
}

impl Checks for Boards {
    fn add(&mut self, check: &NewCheck<'_>, _spec: &Spec) -> Result<String> {
        let toml_path = check.toml_path.at("board");
        let board = check.written.board.as_ref().ok_or_else(|| toml_path.error("this is no table"))?;
        let values = CaseValues::new(check, &board.cases, &toml_path.at("cases"))?;
        let has_symbol = board.symbols.contains(|symbol: char| !symbol.is_whitespace());
        toml_path.at("symbols").require(has_symbol, "a board needs a symbol that can be seen")?;
        let [rows, columns] = [&board.rows, &board.columns].map(|side| side.position_in(&board.inputs));
        self.0.push(BoardCheck {
            function: board.function.clone(),
            symbols: board.symbols.clone(),
            sizes: values.sizes(&board.inputs, [&board.rows, &board.columns], &toml_path)?,
            sides: rows.zip(columns).filter(|(rows, columns)| rows != columns).map(Into::into),
            values,
        });
        Ok("prints a board, and the grid that follows from it".to_owned())
    }

    fn oracle_methods(&self, name: &str) -> Vec<String> {
        self.0.iter().filter(|check| check.values.name == name).map(|check| check.function.clone()).collect()
    }

    fn grade(&self, spec: &Spec, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let (oracle, failure) = (RefCell::new(Oracle::open(spec, task.workshop)?), RefCell::new(None));
        for check in &self.0 {
            let ask = |board: &Grid<Square>| {
                check.ask(&mut oracle.borrow_mut(), board).unwrap_or_else(|error| {
                    failure.borrow_mut().get_or_insert(error);
                    board.clone()
                })
            };
            check.grade(BoardReader { symbols: &check.symbols, oracle: &ask }, task, lab, sheet)?;
        }
        failure.take().map_or(Ok(()), Err)
    }
}

impl BoardCheck {
    fn ask(&self, oracle: &mut Oracle<'_>, board: &Grid<Square>) -> Result<Grid<Square>> {
        let is_numeric = self.symbols.chars().all(|symbol| symbol.is_ascii_digit());
        let given = board.map(|square| match *square {
            Square::Number(number) if is_numeric => Value::Int(number.into()),
            square => Value::Char(square.letter()),
        });
        let rows = given.rows().map(|row| Value::Array(row.to_vec())).collect();
        let returned = oracle.call(&self.function, &[Value::Array(rows)])?;
        let ((height, width), rows) = (board.size(), returned.as_array().unwrap_or_default());
        let row = |row: &Value| row.as_array().filter(|row| row.len() == width)?.iter().map(square).collect();
        let rows: Option<Vec<Vec<Square>>> = rows.iter().map(row).collect();
        let rows = rows.filter(|rows| rows.len() == height).ok_or_else(|| {
            let wanted = "a char[][], int[][] or String[][] of the board's size";
            BadInput::error(format!("the solution's `{}` does not return {wanted}", self.function))
        })?;
        Ok(Grid::from_fn((height, width), |(row, column)| rows[row][column]))
    }

    fn grade(
        &self,
        reader: BoardReader<'_>,
        task: &Task<'_>,
        lab: &mut dyn Lab,
        sheet: &mut Sheet<'_>,
    ) -> Result<()> {
        let (cases, telling) = (&self.values.cases, self.values.most_telling());
        let read = |run: &Run, at: usize| reader.read(run, self.sizes[at], |text| text);
        let fit = |run: &Run| match read(run, telling) {
            Some(puzzle) if puzzle.board.size() == self.sizes[telling] => {
                Fit::showing(&[puzzle.result.is_some()])
            }
            _ => Fit::Unclear(0),
        };
        let (id, case) = (&self.values.id, self.values.case(telling, task));
        let (script, first) = dialogue::learn(lab, &case, &self.values.needs, &cases[telling], fit)?;
        let mut boards = Vec::new();
        for (at, values) in cases.iter().enumerate() {
            let run = script.run(lab, &self.values.case(at, task), values)?;
            let puzzle = read(&run, at);
            if !self.values.judge(&run, fault(puzzle.as_ref(), self.sizes[at]), task, sheet) {
                return Ok(());
            }
            boards.extend(puzzle.map(|puzzle| puzzle.board));
        }
        match self.sides.map(|sides| sides::judge(&script, &first, sides, sides[0] < sides[1])) {
            Some(Sides::Swapped) => sheet.fail(id, Finding::new("rows and columns are swapped")),
            Some(Sides::Unclear(finding)) => sheet.review(id, *finding),
            _ => {}
        }
        for (again, at) in (0..cases.len()).cycle().take(REPEATS).enumerate() {
            let case = task.case(format!("{}-again-{}", self.values.case_name(at), again + 1));
            if read(&script.run(lab, &case, &cases[at])?, at).is_some_and(|puzzle| puzzle.board != boards[at])
            {
                sheet.pass(id);
                return Ok(());
            }
        }
        sheet.fail(id, Finding::new("the board is the same on every run"));
        Ok(())
    }
}

fn square(value: &Value) -> Option<Square> {
    let text = match value {
        Value::Int(number) => number.to_string(),
        Value::Char(letter) => letter.to_string(),
        Value::Text(text) => text.trim().to_owned(),
        _ => return None,
    };
    text.parse().map(Square::Number).or_else(|_| text.parse().map(Square::Symbol)).ok()
}

fn fault(puzzle: Option<&Puzzle>, (rows, columns): Size) -> Option<Finding> {
    let Some(Puzzle { board, result, due, wrong, .. }) = puzzle else {
        return Some(Finding::new("the output does not show a board"));
    };
    let (height, width) = board.size();
    if (height, width) != (rows, columns) {
        let detail = format!("it is {height} by {width}, and should be {rows} by {columns}");
        return Some(Finding::new("the board is of the wrong size").detail(detail).output(lines_of(board)));
    }
    let Some(result) = result else {
        return Some(
            Finding::new("the board is not followed by a grid of the same size").diff(lines_of(due), ""),
        );
    };
    let &(row, column) = wrong.first()?;
    let finding = Finding::new("the grid does not follow from the board")
        .detail(format!("the first wrong square is in row {}, column {}", row + 1, column + 1))
        .diff(lines_of(due), lines_of(result));
    Some(finding.figure(figure("The program's board", board, Vec::new())).figure(figure(
        "Its grid",
        result,
        wrong.clone(),
    )))
}
