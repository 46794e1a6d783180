//! Placing an item while the conventions are still unknown.

use crate::assignment::Sheet;
use crate::builtin::snake::interruption::{Played, charge};
use crate::builtin::snake::student::{SHOW, StudentSnake};
use crate::kinds::calls::Fault;

/// Where food lies while the snake is probed, as arguments of `GenerateFood`.
pub const PROBE_FOOD: [i64; 2] = [4, 5];

/// Makes a call that places something, and gives what `ShowSnake` then prints. A method that does not
/// return is charged and no longer called, and the survey goes on without it.
pub fn place_while_probing(
    student: &mut StudentSnake<'_>,
    sheet: &mut Sheet<'_>,
    check: &str,
    method: &str,
    args: &[i64],
) -> Played<Option<String>> {
    if !student.has(method) {
        return Ok(None);
    }
    let reply = student.call(method, args)?;
    let (check, method, run) = match &reply.shown {
        Some(shown) => ("show", SHOW, shown),
        None => (check, method, &reply.run),
    };
    if let Some(fault) = Fault::of(run) {
        charge(sheet, check, &student.with_calls(fault));
        student.stop_calling(method);
    }
    Ok(reply.shown.map(|shown| shown.transcript.merged()))
}
