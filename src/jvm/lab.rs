//! Runs one compiled Java submission, replacing its JVM whenever a case leaves it unfit.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::class_path::ClassPath;
use super::flags::{JvmRole, Launcher};
use super::program::CompiledProgram;
use super::protocol::request;
use super::runner::Runner;
use super::wire::Writer;
use crate::assignment::{InputSource, Lab, ReducedLimits, Reply, Turn};
use crate::model::{CallResult, Case, Class, DataFile, Ending, Limit, Location, Request, Run, Seed};
use crate::sandbox;

pub struct JavaLab<'a> {
    launcher: &'a Launcher,
    program: CompiledProgram,
    role: JvmRole,
    class_path: Arc<ClassPath>,
    runner: Option<Runner>,
    /// Messages that go out with the next one that needs an answer.
    pending: Vec<Writer>,
    /// Whether the runner may finish its case, but take no other.
    spent: bool,
    /// Whether the runner replaces another, and has ended no run yet.
    is_replaced: bool,
    case: Option<Case>,
    /// The ending that cost the open case its JVM.
    fatal: Option<Run>,
    reduced_limits: ReducedLimits,
    own_seeds: Vec<(Seed, i64, Option<Location>)>,
    runs: u32,
    pub data: Vec<DataFile>,
}

impl<'a> JavaLab<'a> {
    pub fn new(launcher: &'a Launcher, program: CompiledProgram, runner: Runner) -> Result<Self> {
        let mut lab = Self {
            launcher,
            program,
            role: runner.role,
            class_path: Arc::clone(&runner.class_path),
            runner: None,
            pending: Vec::new(),
            spent: false,
            is_replaced: false,
            case: None,
            fatal: None,
            reduced_limits: ReducedLimits::default(),
            own_seeds: Vec::new(),
            runs: 0,
            data: Vec::new(),
        };
        lab.adopt(runner)?;
        Ok(lab)
    }

    pub fn folder(&self) -> Option<&Path> {
        self.runner.as_ref().map(|runner| runner.scratch.path())
    }

    fn adopt(&mut self, runner: Runner) -> Result<()> {
        self.pending = vec![runner.load(&self.program)?];
        self.runner = Some(runner);
        self.spent = false;
        Ok(())
    }

    fn send(&mut self, request: Writer) -> Result<()> {
        let (runner, case) = self.runner.as_mut().zip(self.case.as_ref()).context("no case is open")?;
        self.pending.push(request);
        runner.send(&std::mem::take(&mut self.pending), &case.limits);
        Ok(())
    }

    /// `is_last` says that no other call of its batch follows.
    fn await_end(&mut self, is_last: bool, input_source: &mut dyn InputSource) -> Result<CallResult> {
        let (runner, case) = self.runner.as_mut().zip(self.case.as_ref()).context("no case is open")?;
        let mut done = CallResult::default();
        let mut is_gone = true;
        done.run.ending = Ending::Limit(Limit::Wall);
        if let Some(ended) = runner.await_end(&self.program, &case.limits, input_source)? {
            done = ended.done;
            done.run.location = self.program.locate(&ended.site.0, ended.site.1);
            if let Some((seed, (class, line))) = ended.own_seed {
                self.own_seeds.push((case.seed, seed, self.program.locate(&class, line)));
            }
            self.spent |= ended.spent;
            is_gone = ended.gone;
        }
        if !done.run.ending.is_clean() || (is_last && !runner.scratch.is_empty()) {
            runner.scratch.require_room()?;
        }
        done.run.ending = done.run.ending.or_refusal();
        done.run.case.clone_from(&case.name);
        done.run.had_new_process = std::mem::take(&mut self.is_replaced);
        if !case.is_experiment || done.run.ending.may_be_our_fault() {
            self.reduced_limits.note(&done.run.ending);
        }
        if is_gone {
            self.runner = None;
            self.fatal = Some(Run {
                case: case.name.clone(),
                ending: done.run.ending.clone(),
                location: done.run.location.clone(),
                ..Run::default()
            });
        }
        Ok(done)
    }
}

impl Lab for JavaLab<'_> {
    fn run_interactive(&mut self, case: &Case, input_source: &mut dyn InputSource) -> Result<Run> {
        // Identity hashes run on from case to case. They matter where output is compared with another run's.
        let uses = &self.program.uses;
        self.spent |= self.runs > 0 && (uses.lasting_settings || (uses.identity_order && case.honour_seeds));
        self.open(case)?;
        self.send(request::main(self.program.main_class(), &case.args))?;
        Ok(Run { args: case.args.clone(), ..self.await_end(true, input_source)?.run })
    }

    fn classes(&self) -> &[Class] {
        &self.program.classes
    }

    fn open(&mut self, case: &Case) -> Result<()> {
        // A training JVM writes its list of classes in the folder.
        let is_clean = |runner: &Runner| self.launcher.training || runner.scratch.empty().is_ok();
        if self.spent || !self.runner.as_ref().is_some_and(is_clean) {
            (self.runner, self.is_replaced) = (None, true);
            self.adopt(Runner::start(self.launcher, self.role, &self.class_path)?)?;
        }
        self.folder().map_or(Ok(()), |folder| sandbox::place_files(folder, &self.data))?;
        let case = Case { limits: self.reduced_limits.limits(case.limits), ..case.clone() };
        self.pending.push(request::open(&case, self.reduced_limits.stuck_seconds()));
        (self.case, self.fatal) = (Some(case), None);
        self.runs += 1;
        Ok(())
    }

    fn perform(&mut self, steps: &[Request]) -> Result<Vec<CallResult>> {
        if steps.is_empty() {
            return Ok(Vec::new());
        }
        if let Some(fatal) = &self.fatal {
            return Ok(vec![CallResult { run: fatal.clone(), ..CallResult::default() }]);
        }
        self.send(request::perform(steps))?;
        let mut results: Vec<CallResult> = Vec::with_capacity(steps.len());
        while results.len() < steps.len()
            && results.last().is_none_or(|done| done.run.ending == Ending::Returned)
        {
            let is_last = results.len() + 1 == steps.len();
            results.push(self.await_end(is_last, &mut |_: &Turn<'_>| Reply::EndOfInput)?);
        }
        Ok(results)
    }

    fn compared_words(&self) -> &[String] {
        &self.program.facts.reads.anywhere.keys
    }

    fn constant_seed(&self) -> Option<Location> {
        let ((case_seed, own, location), rest) = self.own_seeds.split_first()?;
        let is_constant =
            rest.iter().all(|other| other.1 == *own) && rest.iter().any(|other| other.0 != *case_seed);
        location.clone().filter(|_| is_constant)
    }

    fn written(&self) -> Result<Vec<DataFile>> {
        self.folder().map_or(Ok(Vec::new()), sandbox::written_files)
    }

    fn runs(&self) -> u32 {
        self.runs
    }

    fn met_wall(&self) -> bool {
        self.reduced_limits.met_wall()
    }
}
