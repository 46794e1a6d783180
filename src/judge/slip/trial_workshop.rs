//! Builds the student's program with all the edits in it, and keeps every lab from one trial to the next.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::Mutex;

use anyhow::Result;

use super::recording::{EditEffect, RecordedCase};
use super::trial_lab::{IdleLabs, NEW_PROCESS, TrialLab, TrialState};
use crate::assignment::{Build, Built, ClassFiles, CompileError, Lab, Workshop};
use crate::mend::Switched;
use crate::model::{Case, Unit};
use crate::sandbox::lock;

pub struct TrialWorkshop<'a> {
    workshop: &'a dyn Workshop,
    switched: &'a Switched<'a>,
    pub state: Mutex<TrialState>,
    idle: IdleLabs<'a>,
    refused: Mutex<Vec<(u64, Vec<CompileError>)>>,
}

impl<'a> TrialWorkshop<'a> {
    /// `lab` is what `units` compiled to, with the edits in them.
    pub fn new(
        workshop: &'a dyn Workshop,
        switched: &'a Switched<'a>,
        (units, lab): (&[Unit], Box<dyn Lab + 'a>),
        state: TrialState,
    ) -> Self {
        let idle = Mutex::new(vec![(key_of(units), lab)]);
        Self { workshop, switched, state: Mutex::new(state), idle, refused: Mutex::default() }
    }

    /// What the edit that is switched on does to a recorded case. In doubt, it changes it.
    pub fn effect_on(&self, recorded: &RecordedCase) -> EditEffect {
        let case = Case { limits: lock(&self.state).tight_limits(recorded), ..recorded.case.clone() };
        let Some(lab) = self.take_idle(recorded.lab) else { return EditEffect::Changes(None) };
        recorded.play(&case, self.lend(recorded.lab, lab, true).as_mut()).unwrap_or(EditEffect::Breaks)
    }

    fn take_idle(&self, key: u64) -> Option<Box<dyn Lab + 'a>> {
        let mut idle = lock(&self.idle);
        let position = idle.iter().position(|(own, _)| *own == key)?;
        Some(idle.swap_remove(position).1)
    }

    fn lend(&self, key: u64, lab: Box<dyn Lab + 'a>, is_switched: bool) -> Box<dyn Lab + '_> {
        Box::new(TrialLab::new((key, lab), is_switched, &self.state, &self.idle))
    }
}

impl Workshop for TrialWorkshop<'_> {
    fn build(&self, build: &Build<'_>) -> Result<Built<'_>> {
        let (key, is_switched) = (key_of(build.units), self.switched.is_in(build.units));
        if let Some(lab) = self.take_idle(key) {
            return Ok(Built::Ready(self.lend(key, lab, is_switched)));
        }
        if let Some((_, errors)) = lock(&self.refused).iter().find(|(own, _)| *own == key) {
            return Ok(Built::Refused(errors.clone()));
        }
        lock(&self.state).effort += 2 * NEW_PROCESS;
        let units = self.switched.overlay(build.units);
        Ok(match self.workshop.build(&Build { units: &units, ..*build })? {
            Built::Ready(lab) => Built::Ready(self.lend(key, lab, is_switched)),
            Built::Refused(errors) => {
                lock(&self.refused).push((key, errors.clone()));
                Built::Refused(errors)
            }
        })
    }

    fn compile(&self, build: &Build<'_>) -> Result<Result<ClassFiles, Vec<CompileError>>> {
        lock(&self.state).effort += NEW_PROCESS;
        self.workshop.compile(build)
    }

    fn load(&self, files: &ClassFiles, build: &Build<'_>) -> Result<Box<dyn Lab + '_>> {
        let key = key_of(files);
        let lab = self.take_idle(key).map_or_else(|| self.workshop.load(files, build), Ok)?;
        Ok(self.lend(key, lab, false))
    }
}

fn key_of(sources: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(sources)
}
