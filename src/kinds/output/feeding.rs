//! Typing a case's input in the layout that one program reads, and answering whatever else it asks.

use std::collections::{HashSet, VecDeque};

use anyhow::Result;

use super::compare::Printed;
use super::layout::InputLayout;
use crate::assignment::{Lab, Reply, Turn};
use crate::dialogue::{self, Fit, Needs, Prompt, Script, Typist};
use crate::kinds::input::Input;
use crate::model::{Case, Ending, Limit, Run, Stream};

/// A longer input is data and no dialogue, so it is given at once as it stands.
const MOST_VALUES: usize = 2000;

/// How one program takes its input.
#[derive(Default)]
pub struct Feeding {
    layout: InputLayout,
    /// Answers what it asks after the last of the input, such as "again?".
    closing: Option<Script>,
    /// Answers every read, for a program that asks something of its own before the input or within it.
    throughout: Option<Script>,
}

/// A run, and how its input went in.
pub struct Fed {
    pub run: Run,
    /// Whether it was stopped while it asked for another value.
    pub wants_more: bool,
    /// Whether it asked something else after the last value, and met the end of input.
    is_unanswered: bool,
    is_all_read: bool,
    /// Whether it may cut a line into values.
    may_split: bool,
}

impl Fed {
    fn of(run: Run) -> Self {
        Self { run, wants_more: false, is_unanswered: false, is_all_read: true, may_split: false }
    }

    /// Whether it took just the input that there was, and ended.
    fn is_smooth(&self) -> bool {
        self.run.ending.is_clean() && self.run.guess.is_none() && self.is_all_read && !self.wants_more
    }
}

/// Says how many of its results a run shows.
pub type Fitness<'a> = &'a dyn Fn(&Run) -> Fit;

impl Feeding {
    /// Whether an input can be typed in another layout than it has.
    pub fn suits(input: &Input) -> bool {
        input.dialogue.is_empty() && input.stdin.split_whitespace().count() <= MOST_VALUES
    }

    /// Finds by experiment on one case how the program reads, and gives that case's run.
    pub fn learn(lab: &mut dyn Lab, case: &Case, input: &Input, fit: Fitness<'_>) -> Result<(Self, Fed)> {
        let mut feeding = Self::default();
        let first = feeding.run(lab, case, input, fit)?;
        let merit = |fed: &Fed| (fit(&fed.run), fed.is_smooth());
        if first.is_smooth() || (fit(&first.run) == Fit::Complete && first.run.ending.is_clean()) {
            return Ok((feeding, first));
        }
        // Joining lines of text would hide the usual slip of `nextInt` and then `nextLine`.
        let may_join = input.is_numeric() || (first.may_split && !first.run.ending.is_clean());
        let (mut best, mut tried) = (merit(&first), vec![InputLayout::AsGiven.arrange(input)]);
        let experiment = Case { is_experiment: true, ..case.clone() };
        for layout in InputLayout::OTHERS.into_iter().filter(|layout| may_join || !layout.joins()) {
            if best == (Fit::Complete, true) || tried.contains(&layout.arrange(input)) {
                continue;
            }
            tried.push(layout.arrange(input));
            let mut other = Self { layout, ..Self::default() };
            let own = merit(&other.run(lab, &experiment, input, fit)?);
            if own > best {
                (best, feeding) = (own, other);
            }
        }
        let layouts = [InputLayout::AsGiven, InputLayout::Apart];
        let count = 1 + usize::from(!InputLayout::has_a_value_a_line(input));
        for layout in layouts.into_iter().take(if input.stdin.is_empty() { 0 } else { count }) {
            if best.0 == Fit::Complete || best.1 {
                break;
            }
            let (needs, mut other) = (
                Needs::new([dialogue::WantedInput::WHOLE.repeating()], []),
                Self { layout, ..Self::default() },
            );
            other.throughout = Some(other.search(&needs, lab, case, input, fit)?);
            let own = merit(&other.run(lab, &experiment, input, fit)?);
            if own > best {
                (best, feeding) = (own, other);
            }
        }
        let fed = feeding.run(lab, case, input, fit)?;
        Ok((feeding, fed))
    }

    /// Runs a case. Input ends after its last value; a program that cannot bear that is run again and
    /// answered, or stopped there.
    pub fn run(&mut self, lab: &mut dyn Lab, case: &Case, input: &Input, fit: Fitness<'_>) -> Result<Fed> {
        if !Self::suits(input) {
            return Ok(Fed::of(input.run(case, lab)?));
        }
        let once = |feeding: &Self, lab: &mut dyn Lab, closes: bool| {
            let mut typist = feeding.throughout.as_ref().or(feeding.closing.as_ref()).map(Script::typist);
            let typist = typist.as_mut().map(|typist| (typist, feeding.throughout.is_some()));
            feeding.typed(lab, case, input, typist, closes)
        };
        let fed = once(self, lab, true)?;
        if fed.run.ending.is_clean() || !(fed.wants_more || fed.is_unanswered) {
            return Ok(Fed { wants_more: false, ..fed });
        }
        if fed.is_unanswered {
            self.closing = Some(self.search(&Needs::new([], []), lab, case, input, fit)?);
        }
        let stopped = once(self, lab, false)?;
        // The crash says more of a program that was still reading, with its results to come.
        Ok(if fed.wants_more && fit(&stopped.run) < Fit::Understood(1) { Fed::of(fed.run) } else { stopped })
    }

    /// Runs the solution, which must take the input as it stands.
    pub fn as_given(lab: &mut dyn Lab, case: &Case, input: &Input) -> Result<Run> {
        let case = Case { honour_seeds: true, ..case.clone() };
        if !Self::suits(input) {
            return input.run(&case, lab);
        }
        let run = Self::default().typed(lab, &case, input, None, true)?.run;
        if !run.ending.is_clean() || InputLayout::has_a_value_a_line(input) {
            return Ok(run);
        }
        // With several values on a line it does not wait after each prompt, which then looks like a label.
        let experiment = Case { is_experiment: true, ..case };
        let apart = Self { layout: InputLayout::Apart, ..Self::default() }.typed(
            lab,
            &experiment,
            input,
            None,
            true,
        )?;
        let (given, spread) = (Printed::of(&run, false), Printed::of(&apart.run, false));
        let tells_more =
            apart.is_smooth() && spread.text == given.text && spread.reads.len() > given.reads.len();
        Ok(if tells_more { apart.run } else { run })
    }

    fn search(
        &self,
        needs: &Needs,
        lab: &mut dyn Lab,
        case: &Case,
        input: &Input,
        fit: Fitness<'_>,
    ) -> Result<Script> {
        let takes_input = !needs.inputs.is_empty();
        let attempt = |typist: &mut Typist<'_>| {
            let case = typist.case(case, &[]);
            let run = self.typed(lab, &case, input, Some((typist, takes_input)), takes_input)?.run;
            let fit = fit(&run);
            Ok((run, fit))
        };
        Ok(dialogue::learn_with(needs, attempt)?.0)
    }

    /// One run. The flag beside the typist says whether it answers every read, or only those after the input.
    fn typed(
        &self,
        lab: &mut dyn Lab,
        case: &Case,
        input: &Input,
        mut typist: Option<(&mut Typist<'_>, bool)>,
        closes: bool,
    ) -> Result<Fed> {
        let (args, lines) = self.layout.arrange(input);
        let (mut lines, mut took_input) = (VecDeque::from(lines), HashSet::new());
        let (mut wants_more, mut is_unanswered, mut may_split) = (false, false, lab.classes().is_empty());
        let mut answer = |turn: &Turn<'_>| {
            may_split |= turn.reads.anywhere.splits;
            let prompt = Prompt::new(turn).id;
            let read = (prompt.line, prompt.wording);
            let mut is_input = !lines.is_empty() || took_input.contains(&read);
            if let Some((typist, is_throughout)) =
                typist.as_mut().filter(|(_, is_throughout)| *is_throughout || !is_input)
            {
                let mut is_wanted = false;
                let reply = typist.answer(turn, |_| {
                    is_wanted = true;
                    Some(String::new())
                });
                // A read that the experiments never met is on another branch, and takes input like the rest.
                let is_unknown =
                    *is_throughout && !lines.is_empty() && matches!(reply, Reply::Guess(_) | Reply::GiveUp);
                is_input = is_wanted || is_unknown;
                if !is_input {
                    return reply;
                }
            }
            if !is_input {
                is_unanswered = true;
                return Reply::EndOfInput;
            }
            took_input.insert(read);
            wants_more |= lines.is_empty();
            lines.pop_front().map_or(if closes { Reply::EndOfInput } else { Reply::Stop }, Reply::Line)
        };
        let run = lab.run_interactive(&case.clone().with_args(args), &mut answer)?;
        // A program that polls with `ready`, or opens `/dev/stdin`, never waits, and so needs the input at once.
        let is_spent = matches!(run.ending, Ending::Limit(limit) if limit != Limit::Files);
        let is_unread = !input.stdin.is_empty() && run.transcript.only(Stream::In).is_empty();
        if is_unread && !is_spent && matches!(self.layout, InputLayout::AsGiven) {
            let whole = input.run(case, lab)?;
            if Printed::of(&whole, false).text != Printed::of(&run, false).text {
                return Ok(Fed::of(whole));
            }
        }
        Ok(Fed { run, wants_more, is_unanswered, is_all_read: lines.is_empty(), may_split })
    }
}
