//! Turns Java sources into a lab, sharing warm compilers among the workers.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};

use anyhow::{Result, anyhow};

use super::class_path::ClassPath;
use super::compiler::{Compiled, Compiler};
use super::flags::{JvmRole, Launcher};
use super::lab::JavaLab;
use super::program::CompiledProgram;
use super::runner::Runner;
use super::{Jdk, imports, kit};
use crate::assignment::{Build, Built, ClassFiles, CompileError, Lab, Workshop};
use crate::model::{Limits, Unit};
use crate::sandbox::lock;

/// Compiling is about a quarter of the work, and each compiler costs memory and must warm up.
const JOBS_A_COMPILER: usize = 4;
/// How the full name of each of our classes starts.
const OUR_PACKAGES: &str = "fairmark.";

type DriversAndJars = (Vec<Unit>, Vec<PathBuf>);

pub struct Java {
    pub jdk: Jdk,
    launcher: OnceLock<Result<Launcher, String>>,
    /// A place for each compiler that is not at work; it is empty until one is needed.
    compilers: Mutex<Vec<Option<Compiler>>>,
    compiler_returned: Condvar,
    /// Runners that were started early and have run nothing.
    spares: Mutex<Vec<Runner>>,
    class_paths: Mutex<Vec<Arc<ClassPath>>>,
    compiled_drivers: Mutex<HashMap<DriversAndJars, Compiled>>,
}

impl Java {
    pub fn new(jdk: Jdk, jobs: usize) -> Self {
        Self {
            jdk,
            launcher: OnceLock::new(),
            compilers: Mutex::new((0..jobs.div_ceil(JOBS_A_COMPILER).max(1)).map(|_| None).collect()),
            compiler_returned: Condvar::new(),
            spares: Mutex::new(Vec::new()),
            class_paths: Mutex::new(Vec::new()),
            compiled_drivers: Mutex::default(),
        }
    }

    /// Starts a compiler and a runner, ahead of the first build.
    pub fn warm(&self) -> Result<()> {
        let (launcher, class_path) = (self.launcher()?, self.class_path(&[])?);
        if let Some(place @ None) = lock(&self.compilers).last_mut() {
            *place = Some(Compiler::start(launcher, &class_path)?);
        }
        let runner = self.runner(Runner::role(&Limits::default()), &class_path)?;
        lock(&self.spares).push(runner);
        Ok(())
    }

    fn launcher(&self) -> Result<&Launcher> {
        let prepared =
            self.launcher.get_or_init(|| kit::prepare(&self.jdk).map_err(|error| format!("{error:#}")));
        prepared.as_ref().map_err(|error| anyhow!("{error}"))
    }

    /// Each list of jars is prepared once.
    fn class_path(&self, given: &[PathBuf]) -> Result<Arc<ClassPath>> {
        let given = given.iter().map(std::path::absolute).collect::<Result<Vec<_>, _>>()?;
        let mut known = lock(&self.class_paths);
        if let Some(found) = known.iter().find(|path| path.given == given) {
            return Ok(Arc::clone(found));
        }
        let prepared = Arc::new(ClassPath::prepare(&given, &self.launcher()?.jar)?);
        known.push(Arc::clone(&prepared));
        Ok(prepared)
    }

    fn runner(&self, role: JvmRole, class_path: &Arc<ClassPath>) -> Result<Runner> {
        let fits = |spare: &Runner| spare.role == role && Arc::ptr_eq(&spare.class_path, class_path);
        let spare = lock(&self.spares).pop().filter(fits);
        spare.map_or_else(|| Runner::start(self.launcher()?, role, class_path), Ok)
    }

    /// The drivers are compiled once for all students, and again only with units that name them.
    fn compile_with(&self, build: &Build<'_>, class_path: &ClassPath) -> Result<Compiled> {
        if build.drivers.is_empty() || build.units.iter().any(|unit| unit.text.contains(OUR_PACKAGES)) {
            return self.compile_units(&[build.units, build.drivers].concat(), build.class, class_path);
        }
        let drivers =
            match lock(&self.compiled_drivers).entry((build.drivers.to_vec(), class_path.given.clone())) {
                Entry::Occupied(known) => known.get().clone(),
                Entry::Vacant(new) => new.insert(self.compile_units(build.drivers, "", class_path)?).clone(),
            };
        let own = self.compile_units(build.units, build.class, class_path)?;
        Ok(drivers.and_then(|drivers| Ok([own?, drivers].concat())))
    }

    fn compile_units(&self, units: &[Unit], class: &str, class_path: &ClassPath) -> Result<Compiled> {
        let (launcher, units) = (self.launcher()?, imports::with_stand_ins(units, class_path));
        let places = self.compiler_returned.wait_while(lock(&self.compilers), |places| places.is_empty());
        let mut place = places.unwrap_or_else(PoisonError::into_inner).pop().flatten();
        let mut work = || {
            let compiler = match place.take().filter(|compiler| compiler.serves(launcher, class_path)) {
                Some(compiler) => compiler,
                None => Compiler::start(launcher, class_path)?,
            };
            place.insert(compiler).compile(&units, class)
        };
        let compiled = work();
        lock(&self.compilers).push(place.filter(|compiler| compiler.is_sound));
        self.compiler_returned.notify_one();
        compiled
    }
}

impl Workshop for Java {
    fn compile(&self, build: &Build<'_>) -> Result<Compiled> {
        self.compile_with(build, &*self.class_path(build.class_path)?)
    }

    fn load(&self, files: &ClassFiles, build: &Build<'_>) -> Result<Box<dyn Lab + '_>> {
        let class_path = self.class_path(build.class_path)?;
        let runner = self.runner(Runner::role(&build.limits), &class_path)?;
        // A newer JDK's classes run on this one, unless they use what it lacks.
        let (mut files, newest) = (files.clone(), (self.jdk.feature() + 44) as u8);
        for major_version in files.iter_mut().filter_map(|(_, bytes)| bytes.get_mut(7)) {
            *major_version = newest.min(*major_version);
        }
        let mut lab = JavaLab::new(
            self.launcher()?,
            CompiledProgram::new(files, "", build.class, &class_path)?,
            runner,
        )?;
        lab.data = build.data.to_vec();
        Ok(Box::new(lab))
    }

    fn build(&self, build: &Build<'_>) -> Result<Built<'_>> {
        let class_path = self.class_path(build.class_path)?;
        // Started first, so that it boots while the compiler works.
        let runner = self.runner(Runner::role(&build.limits), &class_path)?;
        match self.compile_with(build, &class_path)? {
            Ok(classes) if classes.is_empty() => {
                Ok(Built::Refused(vec![CompileError::new(None, "the file declares no class")]))
            }
            Ok(classes) => {
                let target = build.units.first().map_or("", |unit| &unit.path);
                let program = CompiledProgram::new(classes, target, build.class, &class_path)?;
                let mut lab = JavaLab::new(self.launcher()?, program, runner)?;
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
