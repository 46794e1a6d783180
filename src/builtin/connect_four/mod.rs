//! Connect Four: the oracle that the `game` kind asks, and the games that it lists.

mod games;
mod reference;
mod search;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result, bail};

use self::reference::{DiskPosition, LONGEST_SIDE};
use crate::assignment::{Console, Grader};
use crate::kinds::game::{GameStatus, grid_of};
use crate::model::Value;

pub struct ConnectFour;

impl Grader for ConnectFour {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        Ok(reference::play(console.input, console.output)?)
    }
}

/// The methods that a TA's solution would have, on a `char[][]`.
pub fn oracle(method: &str, args: &[Value]) -> Result<Value> {
    let position = |board| grid_of(board).map(|board| DiskPosition::of(&board)).context("this is no board");
    let value = |position: DiskPosition| {
        let row = |row: &[char]| Value::Array(row.iter().copied().map(Value::Char).collect());
        Value::Array(position.board().rows().map(row).collect())
    };
    Ok(match (method, args) {
        ("start", &[Value::Int(rows), Value::Int(columns)]) => {
            let size = (rows as usize, columns as usize);
            let fits = (4..=LONGEST_SIDE).contains(&size.0) && (6..=LONGEST_SIDE).contains(&size.1);
            if fits { value(DiskPosition::new(size)) } else { Value::Null }
        }
        ("play", [board, _, Value::Int(column)]) => {
            position(board)?.after(*column).map_or(Value::Null, value)
        }
        ("result", [board, _]) => match position(board)? {
            position if position.status() == GameStatus::Drawn => Value::Text("draw".to_owned()),
            position => games::line_of(&position).map_or(Value::Null, |words| Value::Text(words.to_owned())),
        },
        ("games", &[Value::Int(rows), Value::Int(columns)]) => {
            let game = |(name, columns): (String, Vec<i64>)| {
                let moves = columns.into_iter().map(|column| Value::ints([column]));
                Value::Array([Value::Text(name)].into_iter().chain(moves).collect())
            };
            Value::Array(games::all((rows as usize, columns as usize)).into_iter().map(game).collect())
        }
        _ => bail!("Connect Four has no method `{method}`"),
    })
}
