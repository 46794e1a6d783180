//! The one way to try a student's methods against a model: many inputs in a case, the first that fails,
//! and then the smallest that fails so, in a case of its own.

use anyhow::{Context, Result};

use super::batch::Batch;
use super::fault::Fault;
use super::shrink::shrink;
use crate::assignment::Lab;
use crate::model::{CallResult, Case, Class, Ending, Limits, Request, Seed};

/// How many inputs go in one round trip.
const BATCH: usize = 500;

/// The case for a check's calls. Its seed is used as it is, so a snapshot's random numbers come again.
pub fn seeded_case(name: &str, seed: Seed, limits: Limits) -> Case {
    Case { honour_seeds: true, seed, ..Case::new(name, seed, limits) }
}

pub struct Caller<'a> {
    lab: &'a mut dyn Lab,
    case: Case,
    /// Whether the lab has the case open, and no limit has taken its objects.
    is_open: bool,
}

impl<'a> Caller<'a> {
    pub fn new(lab: &'a mut dyn Lab, case: Case) -> Self {
        Self { lab, case, is_open: false }
    }

    pub fn lab(&self) -> &dyn Lab {
        self.lab
    }

    pub fn classes(&self) -> &[Class] {
        self.lab.classes()
    }

    pub fn case(&self) -> &Case {
        &self.case
    }

    /// The next [`start`](Self::start) loads the classes afresh, for this case.
    pub fn begin(&mut self, case: Case) {
        (self.case, self.is_open) = (case, false);
    }

    /// The next [`start`](Self::start) loads the classes afresh, for the same case.
    pub fn restart(&mut self) {
        self.is_open = false;
    }

    /// As [`start`](Self::start), with the result of the last request that was done.
    pub fn last_result(&mut self, requests: &[Request]) -> Result<CallResult> {
        self.start(requests)?.pop().context("a call had no result")
    }

    /// Does requests that need no object from earlier ones. It stops after the first that does not return.
    pub fn start(&mut self, requests: &[Request]) -> Result<Vec<CallResult>> {
        if !std::mem::replace(&mut self.is_open, true) {
            self.lab.open(&self.case)?;
        }
        self.go_on(requests)
    }

    /// Does requests on the objects that earlier ones made. If a limit has taken those, they report it again.
    pub fn go_on(&mut self, requests: &[Request]) -> Result<Vec<CallResult>> {
        let done = self.lab.perform(requests)?;
        self.is_open &= !Fault::of_last(&done).is_some_and(|fault| fault.is_costly());
        Ok(done)
    }

    /// The position of the first input that `judge` faults. `add` puts an input's requests in a batch, and
    /// `judge` gets the result of the last of them that was done, which may have thrown as it should.
    pub fn first_fault<T>(
        &mut self,
        inputs: &[T],
        add: impl Fn(&T, &mut Batch) -> Result<()>,
        mut judge: impl FnMut(&T, &CallResult) -> Result<Option<Fault>>,
    ) -> Result<Option<(usize, Fault)>> {
        let mut next = 0;
        while next < inputs.len() {
            let mut batch = Batch::default();
            let ends = inputs[next..]
                .iter()
                .take(BATCH)
                .map(|input| add(input, &mut batch).map(|()| batch.position()));
            let ends: Vec<usize> = ends.collect::<Result<_>>()?;
            let results = self.start(&batch.steps)?;
            for end in ends {
                let done = &results[end.min(results.len()) - 1];
                if let Some(fault) = judge(&inputs[next], done)? {
                    return Ok(Some((next, self.in_case(fault))));
                }
                next += 1;
                if done.run.ending != Ending::Returned {
                    break;
                }
            }
        }
        Ok(None)
    }

    /// Shrinks an input that has failed, and runs the result in a case called `name`, for `replay`.
    /// The open case then starts afresh.
    pub fn smallest<T: Clone>(
        &mut self,
        name: &str,
        (input, fault): (T, Fault),
        smaller: impl Fn(&T) -> Vec<T>,
        mut fails: impl FnMut(&mut Self, &T) -> Result<Option<Fault>>,
    ) -> Result<(T, Fault)> {
        let (all, fault) = (self.case.clone(), self.in_case(fault));
        if fault.is_costly() {
            return Ok((input, fault));
        }
        let named = |name: &str| Case { name: name.to_owned(), ..all.clone() };
        self.begin(named(&format!("{}-shrinking", all.name)));
        let found = match fails(self, &input)? {
            None => {
                let why = "this goes wrong only after earlier calls; look for a static field";
                let detail =
                    fault.finding.detail.as_ref().map_or(why.to_owned(), |own| format!("{own}; {why}"));
                (input, fault.with(|finding| finding.detail(detail)))
            }
            Some(again) => {
                let (small, _) = shrink(input.clone(), again, smaller, |input| fails(self, input))?;
                self.begin(named(name));
                // A static field can make a smaller input fail only after the others.
                fails(self, &small)?.map_or((input, fault), |fault| (small, self.in_case(fault)))
            }
        };
        self.begin(all);
        Ok(found)
    }

    /// Names the open case as the one that shows the fault.
    pub fn in_case(&self, mut fault: Fault) -> Fault {
        fault.finding.case = Some(self.case.name.clone());
        fault
    }
}
