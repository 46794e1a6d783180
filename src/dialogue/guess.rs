//! Whether our replies are guesses, so that a run is no witness to a fault of the program's.

use super::needs::Fit;
use super::prompt::Prompt;
use super::script::Script;
use crate::assignment::{Reply, Turn};
use crate::model::{Ending, Run, Stream};

/// Why a read gets no line.
#[derive(Clone, Copy)]
pub enum Unanswered {
    /// The script does not know it, and no input has been typed.
    BeforeInputs,
    /// It comes after an input, and is unknown or wants the same input again.
    AfterInput,
    /// It has refused every reply that the script has for it.
    Refusing,
}

impl Script {
    /// Whether a better reply may exist, and explain what is wrong with the run from which this was learnt.
    /// `has_untried` says that the search ended before it had tried every change.
    pub(super) fn is_unsettled(&self, run: &Run, has_untried: bool) -> bool {
        let is_cut_short = has_untried && self.reads.iter().any(|read| !read.role.is_input());
        let is_last_an_input = self.reads.last().is_some_and(|read| read.role.is_input());
        match self.fit {
            Fit::Unclear(0) if self.may_be_turned_away(run) => true,
            Fit::Unclear(_) => is_cut_short || crashes_on_reply(run),
            Fit::Understood(_) if is_cut_short => true,
            Fit::Understood(_) | Fit::Complete => crashes_on_reply(run) && !is_last_an_input,
        }
    }

    /// Whether the program left after a reply, without all the inputs that it needs and without a result.
    fn may_be_turned_away(&self, run: &Run) -> bool {
        self.needs.takes_all
            && self.questions().len() < self.needs.inputs.len()
            && run.ending.is_clean()
            && !run.transcript.only(Stream::In).is_empty()
            && !run.transcript.since_input().merged().contains(char::is_numeric)
    }

    /// How a run ends at a read that gets no line. Only [`Reply::GiveUp`] counts as a guess.
    pub(super) fn ending_reply(&self, why: Unanswered, is_experiment: bool, is_endless: bool) -> Reply {
        // Once the inputs are understood, a program that refuses one or starts again has said all that it will.
        let has_said_all = is_experiment || self.fit >= Fit::Understood(0);
        match why {
            _ if is_endless && !has_said_all => Reply::EndOfInput,
            Unanswered::AfterInput if has_said_all => Reply::Stop,
            Unanswered::Refusing if self.fit == Fit::Complete => Reply::Stop,
            _ => Reply::GiveUp,
        }
    }
}

/// Whether the code compares this read's reply only with `==`, which no reply can satisfy.
pub fn accepts_no_reply(prompt: &Prompt<'_>, turn: &Turn<'_>) -> bool {
    turn.reads.compares_by_identity && prompt.anywhere.keys.is_empty() && !prompt.wants_number()
}

/// Whether the run crashed on making a number of something that we typed.
fn crashes_on_reply(run: &Run) -> bool {
    let Ending::Threw(thrown) = &run.ending else { return false };
    let is_typed = |text: &str| !text.is_empty() && run.transcript.only(Stream::In).contains(text);
    thrown.class.ends_with(".InputMismatchException")
        || (thrown.class.ends_with(".NumberFormatException")
            && thrown.message.split('"').nth(1).is_some_and(is_typed))
}
