//! Typing a case's input in the layout that one program reads, and answering whatever else it asks.

use std::collections::{HashSet, VecDeque};

use anyhow::Result;

use super::compare::Printed;
use super::layout::InputLayout;
use crate::assignment::{Lab, Reply, Turn};
use crate::dialogue::{self, Fit, Needs, Prompt, Script, Typist, WantedInput};
use crate::kinds::input::Input;
use crate::model::{Case, Ending, Limit, Run, Stream, Transcript};

/// A longer input is data and no dialogue, so it is given at once as it stands.
const MOST_VALUES: usize = 2000;

/// How one program takes its input.
#[derive(Default)]
pub struct Feeding {
    layout: InputLayout,
    /// Answers the program's own questions, such as "again?" after the last of the input.
    script: Option<Script>,
    /// Whether the script answers every read, for a program that asks before the input or within it.
    is_throughout: bool,
    /// Whether it has ended without once waiting for its input. It reads none, or it polls with `ready` or opens
    /// `/dev/stdin`, so it is given its input at once.
    never_waits: bool,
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
    /// Whether it ended cleanly without waiting for the input that there was.
    never_waited: bool,
    /// What it had printed when it asked for a number after the last of the input, and got a guess.
    before_guess: Option<Transcript>,
}

impl Fed {
    fn of(run: Run) -> Self {
        Self {
            run,
            wants_more: false,
            is_unanswered: false,
            is_all_read: true,
            may_split: false,
            never_waited: false,
            before_guess: None,
        }
    }

    /// Whether some of its results came only after a number that the input does not hold.
    pub fn needs_another_number(&self, fit: Fitness<'_>) -> bool {
        let before = self.before_guess.clone().map(|transcript| Run { transcript, ..self.run.clone() });
        before.is_some_and(|before| fit(&before) < fit(&self.run))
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
        let (mut best, experiment) = (merit(&first), Case { is_experiment: true, ..case.clone() });
        if best.0 == Fit::Complete && first.run.ending.is_clean() {
            return Ok((feeding, first));
        }
        if first.is_smooth() {
            // With several values on a line it does not wait after each prompt, which may then run into a result.
            let mut apart = Self { layout: InputLayout::Apart, ..Self::default() };
            let is_better = input.is_numeric()
                && !InputLayout::has_a_value_a_line(input)
                && merit(&apart.run(lab, &experiment, input, fit)?) == (Fit::Complete, true);
            return if is_better {
                apart.run(lab, case, input, fit).map(|fed| (apart, fed))
            } else {
                Ok((feeding, first))
            };
        }
        // Joining lines of text would hide the usual slip of `nextInt` and then `nextLine`.
        let may_join = input.is_numeric() || (first.may_split && !first.run.ending.is_clean());
        let (mut better, mut tried) = (None, vec![InputLayout::AsGiven.arrange(input)]);
        let may_help = |layout: &InputLayout| match feeding.never_waits {
            true => *layout == InputLayout::AsArguments,
            false => may_join || !layout.joins(),
        };
        for layout in InputLayout::OTHERS.into_iter().filter(may_help) {
            if best == (Fit::Complete, true) || tried.contains(&layout.arrange(input)) {
                continue;
            }
            tried.push(layout.arrange(input));
            let mut other = Self { layout, ..Self::default() };
            let fed = other.run(lab, &experiment, input, fit)?;
            let own = merit(&fed);
            // A program that asks for a number after all may have ignored its arguments.
            let is_chance =
                layout == InputLayout::AsArguments && fed.before_guess.is_some() && own.0 < Fit::Complete;
            if own > best && !is_chance {
                (best, better) = (own, Some(other));
            }
        }
        let may_ask = !input.stdin.is_empty() && !feeding.never_waits;
        let apart = (!InputLayout::has_a_value_a_line(input)).then_some(InputLayout::Apart);
        for layout in [InputLayout::AsGiven].into_iter().chain(apart).filter(|_| may_ask) {
            if best.0 == Fit::Complete || best.1 {
                break;
            }
            let mut other = Self { layout, is_throughout: true, ..Self::default() };
            other.script = Some(other.search(lab, case, input, fit)?);
            let fed = other.run(lab, &experiment, input, fit)?;
            let own = merit(&fed);
            // A guess in place of part of the input gets some result right only by chance.
            let is_chance = fed.run.guess.is_some() && !fed.is_all_read && own.0 < Fit::Complete;
            if own > best && !is_chance {
                (best, better) = (own, Some(other));
            }
        }
        if better.is_none() && feeding.script.is_none() {
            return Ok((feeding, first));
        }
        let mut feeding = better.unwrap_or(feeding);
        let fed = feeding.run(lab, case, input, fit)?;
        Ok((feeding, fed))
    }

    /// Runs a case. Input ends after its last value; a program that cannot bear that is run again and
    /// answered, or stopped there.
    pub fn run(&mut self, lab: &mut dyn Lab, case: &Case, input: &Input, fit: Fitness<'_>) -> Result<Fed> {
        // Only its arguments could make a program wait on one case and not on another.
        if !Self::suits(input) || (self.never_waits && input.args.is_empty()) {
            return Ok(Fed::of(input.run(case, lab)?));
        }
        let once = |feeding: &Self, lab: &mut dyn Lab, at_end: Reply| {
            feeding.typed(lab, case, input, feeding.script.as_ref().map(Script::typist).as_mut(), at_end)
        };
        let fed = once(self, lab, Reply::EndOfInput)?;
        self.never_waits |= fed.never_waited && input.args.is_empty();
        if fed.run.ending.is_clean() || !(fed.wants_more || fed.is_unanswered) {
            return Ok(Fed { wants_more: false, ..fed });
        }
        if fed.is_unanswered {
            self.script = Some(self.search(lab, case, input, fit)?);
        }
        let stopped = once(self, lab, Reply::Stop)?;
        // The crash says more of a program that was still reading, with its results to come.
        Ok(if fed.wants_more && fit(&stopped.run) < Fit::Understood(1) { Fed::of(fed.run) } else { stopped })
    }

    /// Runs the solution, which must take the input as it stands.
    pub fn as_given(lab: &mut dyn Lab, case: &Case, input: &Input) -> Result<Run> {
        let case = Case { honour_seeds: true, ..case.clone() };
        if !Self::suits(input) {
            return input.run(&case, lab);
        }
        let run = Self::default().typed(lab, &case, input, None, Reply::EndOfInput)?.run;
        if !run.ending.is_clean() || InputLayout::has_a_value_a_line(input) {
            return Ok(run);
        }
        // With several values on a line it does not wait after each prompt, which then looks like a label.
        let experiment = Case { is_experiment: true, ..case };
        let apart = Self { layout: InputLayout::Apart, ..Self::default() };
        let apart = apart.typed(lab, &experiment, input, None, Reply::EndOfInput)?;
        let (given, spread) = (Printed::of(&run, false), Printed::of(&apart.run, false));
        let tells_more =
            apart.is_smooth() && spread.text == given.text && spread.reads.len() > given.reads.len();
        Ok(if tells_more { apart.run } else { run })
    }

    /// Finds the replies to the program's own questions.
    fn search(&self, lab: &mut dyn Lab, case: &Case, input: &Input, fit: Fitness<'_>) -> Result<Script> {
        let (needs, at_end) = match self.is_throughout {
            true => (Needs::new([WantedInput::WHOLE.repeating()], []), Reply::EndOfInput),
            false => (Needs::new([], []), Reply::Stop),
        };
        let attempt = |typist: &mut Typist<'_>| {
            let case = typist.case(case, &[]);
            let run = self.typed(lab, &case, input, Some(typist), at_end.clone())?.run;
            let fit = fit(&run);
            Ok((run, fit))
        };
        Ok(dialogue::learn_with(&needs, attempt)?.0)
    }

    /// One run. A read that wants another value when there is none left gets `at_end`.
    fn typed(
        &self,
        lab: &mut dyn Lab,
        case: &Case,
        input: &Input,
        mut typist: Option<&mut Typist<'_>>,
        at_end: Reply,
    ) -> Result<Fed> {
        let (args, lines) = self.layout.arrange(input);
        let (mut lines, mut took_input) = (VecDeque::from(lines), HashSet::new());
        let (mut wants_more, mut is_unanswered, mut may_split) = (false, false, lab.classes().is_empty());
        let mut before_guess = None;
        let mut answer = |turn: &Turn<'_>| {
            may_split |= turn.reads.anywhere.splits;
            let prompt = Prompt::new(turn);
            let read = (prompt.id.line, prompt.id.wording.clone());
            // Nothing was asked, so after the last value it is no question of the program's own.
            let reads_on = lines.is_empty()
                && prompt.id.wording.is_none()
                && !prompt.is_pause()
                && !took_input.is_empty();
            let mut is_input = !lines.is_empty() || reads_on || took_input.contains(&read);
            if let Some(typist) = typist.as_mut().filter(|_| !reads_on && (self.is_throughout || !is_input)) {
                let mut is_wanted = false;
                let reply = typist.answer(turn, |_| {
                    is_wanted = true;
                    Some(String::new())
                });
                // A read that the experiments never met is on another branch, and takes input like the rest.
                let is_unknown = self.is_throughout
                    && !lines.is_empty()
                    && matches!(reply, Reply::Guess(_) | Reply::GiveUp);
                is_input = is_wanted || is_unknown;
                if !is_input {
                    if lines.is_empty() && prompt.wants_number() && matches!(reply, Reply::Guess(_)) {
                        before_guess.get_or_insert_with(|| turn.transcript.clone());
                    }
                    return reply;
                }
            }
            if !is_input {
                is_unanswered = true;
                return Reply::EndOfInput;
            }
            took_input.insert(read);
            wants_more |= lines.is_empty();
            lines.pop_front().map_or_else(|| at_end.clone(), Reply::Line)
        };
        let run = lab.run_interactive(&case.clone().with_args(args), &mut answer)?;
        let is_spent = matches!(run.ending, Ending::Limit(limit) if limit != Limit::Files);
        let is_unread = self.layout == InputLayout::AsGiven
            && !input.stdin.is_empty()
            && run.transcript.only(Stream::In).is_empty();
        let never_waited = is_unread && run.ending.is_clean();
        // It may be a program that needs its input at once.
        if is_unread && !is_spent {
            let whole = input.run(case, lab)?;
            if Printed::of(&whole, false).text != Printed::of(&run, false).text {
                return Ok(Fed { never_waited, ..Fed::of(whole) });
            }
        }
        Ok(Fed {
            run,
            wants_more,
            is_unanswered,
            is_all_read: lines.is_empty(),
            may_split,
            never_waited,
            before_guess,
        })
    }
}
