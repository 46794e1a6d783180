//! Why a game stops before its trial is through.

use anyhow::Result;

use crate::assignment::Sheet;
use crate::kinds::calls::Fault;

pub enum Interruption {
    /// The submission is at fault on this check.
    Wrong(&'static str, Box<Fault>),
    /// As `Wrong`, but chance could make a right program do it: a stone may fall just ahead of the snake.
    /// It counts only if every seed ends so.
    PerhapsChance(&'static str, Box<Fault>),
    /// The snake has no way to where the trial needs it.
    NoRoute,
    /// The trial needs something that has failed.
    Blocked,
    Ours(anyhow::Error),
}

pub type Played<T> = Result<T, Interruption>;

impl Interruption {
    pub fn wrong(check: &'static str, fault: Fault) -> Self {
        Self::Wrong(check, Box::new(fault))
    }

    pub fn perhaps_chance_if(self, by_chance: bool) -> Self {
        match self {
            Self::Wrong(check, fault) if by_chance => Self::PerhapsChance(check, fault),
            other => other,
        }
    }
}

impl From<anyhow::Error> for Interruption {
    fn from(error: anyhow::Error) -> Self {
        Self::Ours(error)
    }
}

/// Fails the check. A crash or a limit costs `ends` too; a `throw` of the student's own does not.
pub fn charge(sheet: &mut Sheet<'_>, check: &str, fault: &Fault) {
    fault.record(sheet, check);
    if fault.is_crash() {
        fault.record(sheet, "ends");
    }
}

/// Records why a game stopped, if it did.
pub fn recorded<T>(sheet: &mut Sheet<'_>, played: Played<T>) -> Result<Option<T>> {
    match played {
        Ok(value) => return Ok(Some(value)),
        Err(Interruption::Ours(error)) => return Err(error),
        Err(Interruption::Wrong(check, fault) | Interruption::PerhapsChance(check, fault)) => {
            charge(sheet, check, &fault)
        }
        Err(Interruption::NoRoute | Interruption::Blocked) => {}
    }
    Ok(None)
}
