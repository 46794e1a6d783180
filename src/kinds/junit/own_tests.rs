//! A student's own tests, run on the course's source and on mutants of it.

use anyhow::{Context, Result, bail};

use super::assembly::{Assembly, UncompiledPart};
use super::discovery::found;
use super::mutant::Mutant;
use super::running::{TestResult, TestRun};
use super::suite::{Suite, Version};
use super::test::Test;
use crate::assignment::{Lab, Task, Usage};
use crate::kinds::solution::described;
use crate::manifest::Manifest;
use crate::model::{BadInput, Finding, Location, SourceFile, Unit, Verdict, Work};
use crate::source::{own_files, stem};

/// A lab allows less time after a hang, so a new one is made after each of the first few.
const FRESH_LABS: usize = 3;

pub struct OwnTests<'a> {
    task: &'a Task<'a>,
    /// The grader's manifest, as if the course's source were what is handed in.
    manifest: Manifest,
    suite: Suite,
    /// The tests that pass on the course's source. Only they can tell a mutant from it.
    pub sound: Vec<Test>,
    /// The verdict on each of the others.
    pub unsound: Vec<Verdict>,
    /// The first error in a part of the tests that does not compile.
    pub error: Option<Finding>,
    pub usage: Usage,
}

/// What the tests make of a mutant.
pub enum Catch {
    Caught,
    /// A test ran out of time on the clock.
    Perhaps,
    Missed,
    /// The mutant does not compile.
    Refused,
}

impl<'a> OwnTests<'a> {
    /// Runs each test of the work on the course's source.
    pub fn try_out(task: &'a Task<'a>) -> Result<Self> {
        let unit = |file: &SourceFile| Unit { path: file.path.clone(), text: file.text.clone() };
        let suite = Suite::of(own_files(task.work).into_iter().map(unit).collect());
        let suite = Suite { versions: vec![Version::Four, Version::Five], ..suite };
        let mut manifest = task.manifest.clone();
        manifest
            .program
            .file
            .clone_from(&manifest.program.given_files.first().context("no source is given")?.name);
        manifest.program.others.clear();
        let mut own = Self {
            task,
            manifest,
            suite,
            sound: Vec::new(),
            unsound: Vec::new(),
            error: None,
            usage: Usage::default(),
        };
        let (mut sound, mut unsound, mut error) = (Vec::new(), Vec::new(), None);
        let usage = own.with(None, |assembly, lab, usage| {
            error = assembly.cuts.first().map(|cut| own_error(assembly, cut));
            let tests = match found(assembly, lab.as_mut()) {
                Err(why) if why.is::<BadInput>() => {
                    unsound.push(Verdict::Wrong(Finding::new(why.to_string())));
                    Vec::new()
                }
                tests => tests?,
            };
            let mut hangs = 0;
            for test in tests.into_iter().filter(|test| !test.is_disabled) {
                let named = |why: &Finding| {
                    let finding = Finding::new("a test fails on a right program");
                    Finding {
                        snippet: why.snippet.clone(),
                        ..finding.detail(format!("{}: {}", test.name(), why.message()))
                    }
                };
                let result = TestRun { assembly, test: &test }.alone(&test.name(), lab.as_mut())?;
                hangs += usize::from(result.met_limit());
                if result.met_limit() && hangs <= FRESH_LABS {
                    usage.add(lab.as_ref());
                    *lab = assembly.fresh_lab()?;
                }
                match &result.verdict {
                    _ if result.is_skipped => {}
                    Verdict::Right => sound.push(test),
                    Verdict::Wrong(finding) => unsound.push(Verdict::Wrong(named(finding))),
                    Verdict::Doubtful(finding) => unsound.push(Verdict::Doubtful(named(finding))),
                }
            }
            Ok(())
        })?;
        own.usage = usage.context("the given source does not compile")?;
        Ok(Self { sound, unsound, error, ..own })
    }

    pub fn catch(&mut self, mutant: &Mutant) -> Result<Catch> {
        let mut catch = Catch::Missed;
        let usage = self.with(Some(mutant), |assembly, lab, _| {
            for test in &self.sound {
                match (TestRun { assembly, test }).alone(&test.name(), lab.as_mut())? {
                    TestResult { verdict: Verdict::Wrong(_), .. } => {
                        catch = Catch::Caught;
                        break;
                    }
                    TestResult { verdict: Verdict::Doubtful(_), is_skipped: false, .. } => {
                        catch = Catch::Perhaps
                    }
                    _ => {}
                }
            }
            Ok(())
        })?;
        let Some(usage) = usage else { return Ok(Catch::Refused) };
        self.usage = usage;
        Ok(catch)
    }

    /// Compiles the tests with the course's source or a mutant of it, and uses them. This gives all that
    /// has been run so far, or `None` if that source does not compile.
    fn with(
        &self,
        mutant: Option<&Mutant>,
        action: impl for<'b> FnOnce(&mut Assembly<'b>, &mut Box<dyn Lab + 'b>, &mut Usage) -> Result<()>,
    ) -> Result<Option<Usage>> {
        let mut helpers = self.manifest.program.given_files.clone();
        for (file, mutant) in helpers.iter_mut().filter_map(|file| Some((file, mutant?))) {
            if file.name == mutant.name {
                file.text.clone_from(&mutant.text);
            }
        }
        let target = helpers.remove(0);
        let work = Work {
            class: stem(&target.name).to_owned(),
            target,
            helpers,
            others: Vec::new(),
            data: self.task.work.data.clone(),
        };
        let task = Task { manifest: &self.manifest, work: &work, ..*self.task };
        let (mut assembly, mut lab) = match Assembly::fit(&self.suite, &task)? {
            Ok((assembly, lab)) if assembly.broken.is_empty() => (assembly, lab),
            Err(error) if mutant.is_none() => {
                bail!("the given source does not compile: {}", described(&error))
            }
            _ => return Ok(None),
        };
        let mut usage = self.usage;
        action(&mut assembly, &mut lab, &mut usage)?;
        usage.add(lab.as_ref());
        Ok(Some(usage))
    }
}

fn own_error(assembly: &Assembly<'_>, cut: &UncompiledPart) -> Finding {
    let file = assembly.suite.files[cut.file].path.clone();
    let location = cut.error.location.as_ref().map(|at| Location { file, line: at.line });
    Finding::new("a part of the tests does not compile").detail(described(&cut.error)).at(location)
}
