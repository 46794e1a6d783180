//! Turns Java sources into a lab, sharing warm compilers among the workers.

use std::path::PathBuf;
use std::sync::{Condvar, Mutex, OnceLock, PoisonError};

use anyhow::{Result, anyhow};

use super::compiler::{Compiled, Compiler};
use super::flags::{Launcher, Role};
use super::lab::JavaLab;
use super::program::Program;
use super::runner::Runner;
use super::{Jdk, kit};
use crate::assignment::{Build, Built, ClassFiles, CompileError, Lab, Workshop};
use crate::model::Limits;
use crate::sandbox::lock;

/// Compiling is about a quarter of the work, and each compiler costs memory and must warm up.
const JOBS_A_COMPILER: usize = 4;

pub struct Java {
    pub jdk: Jdk,
    launcher: OnceLock<Result<Launcher, String>>,
    /// A place for each compiler that is not at work; it is empty until one is needed.
    compilers: Mutex<Vec<Option<Compiler>>>,
    compiler_returned: Condvar,
    /// Runners that were started early and have run nothing.
    spares: Mutex<Vec<Runner>>,
}

impl Java {
    pub fn new(jdk: Jdk, jobs: usize) -> Self {
        Self {
            jdk,
            launcher: OnceLock::new(),
            compilers: Mutex::new((0..jobs.div_ceil(JOBS_A_COMPILER).max(1)).map(|_| None).collect()),
            compiler_returned: Condvar::new(),
            spares: Mutex::new(Vec::new()),
        }
    }

    /// Starts a compiler and a runner, ahead of the first build.
    pub fn warm(&self) -> Result<()> {
        let launcher = self.launcher()?;
        if let Some(place @ None) = lock(&self.compilers).last_mut() {
            *place = Some(Compiler::start(launcher, &[])?);
        }
        let runner = self.runner(Runner::role(&Limits::default()), &[])?;
        lock(&self.spares).push(runner);
        Ok(())
    }

    fn launcher(&self) -> Result<&Launcher> {
        let prepared =
            self.launcher.get_or_init(|| kit::prepare(&self.jdk).map_err(|error| format!("{error:#}")));
        prepared.as_ref().map_err(|error| anyhow!("{error}"))
    }

    fn runner(&self, role: Role, jars: &[PathBuf]) -> Result<Runner> {
        let spare = lock(&self.spares).pop().filter(|spare| spare.role == role && spare.jars == jars);
        spare.map_or_else(|| Runner::start(self.launcher()?, role, jars), Ok)
    }

    fn compile_with(&self, build: &Build<'_>, jars: &[PathBuf]) -> Result<Compiled> {
        let places = self.compiler_returned.wait_while(lock(&self.compilers), |places| places.is_empty());
        let mut place = places.unwrap_or_else(PoisonError::into_inner).pop().flatten();
        let mut work = || {
            let compiler = match place.take().filter(|compiler| compiler.serves(jars)) {
                Some(compiler) => compiler,
                None => Compiler::start(self.launcher()?, jars)?,
            };
            place.insert(compiler).compile(build.units, build.class)
        };
        let compiled = work();
        lock(&self.compilers).push(place.filter(|compiler| compiler.is_sound));
        self.compiler_returned.notify_one();
        compiled
    }
}

fn jars(build: &Build<'_>) -> std::io::Result<Vec<PathBuf>> {
    build.class_path.iter().map(std::path::absolute).collect()
}

impl Workshop for Java {
    fn compile(&self, build: &Build<'_>) -> Result<Compiled> {
        self.compile_with(build, &jars(build)?)
    }

    fn load(&self, files: &ClassFiles, build: &Build<'_>) -> Result<Box<dyn Lab + '_>> {
        let runner = self.runner(Runner::role(&build.limits), &jars(build)?)?;
        // A newer JDK's classes run on this one, unless they use what it lacks.
        let (mut files, newest) = (files.clone(), (self.jdk.feature() + 44) as u8);
        for major_version in files.iter_mut().filter_map(|(_, bytes)| bytes.get_mut(7)) {
            *major_version = newest.min(*major_version);
        }
        let mut lab = JavaLab::new(self.launcher()?, Program::new(files, "", build.class)?, runner);
        lab.data = build.data.to_vec();
        Ok(Box::new(lab))
    }

    fn build(&self, build: &Build<'_>) -> Result<Built<'_>> {
        let jars = jars(build)?;
        // Started first, so that it boots while the compiler works.
        let runner = self.runner(Runner::role(&build.limits), &jars)?;
        match self.compile_with(build, &jars)? {
            Ok(classes) if classes.is_empty() => Ok(Built::Refused(vec![CompileError {
                location: None,
                message: "the file declares no class".to_owned(),
            }])),
            Ok(classes) => {
                let target = build.units.first().map_or("", |unit| &unit.path);
                let program = Program::new(classes, target, build.class)?;
                let mut lab = JavaLab::new(self.launcher()?, program, runner);
                lab.data = build.data.to_vec();
                Ok(Built::Ready(Box::new(lab)))
            }
            Err(errors) => {
                lock(&self.spares).push(runner);
                Ok(Built::Refused(errors))
            }
        }
    }
}
