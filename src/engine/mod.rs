//! Compiles and runs programs in any supported language.

mod native;
mod toolchain;

use std::path::PathBuf;

use anyhow::Result;

use crate::assignment::{Build, Built, ClassFiles, CompileError, Lab, Workshop};
pub use crate::jvm::Jdk;
use crate::jvm::{self, Java};
pub use crate::sandbox::Guards;
use toolchain::{Toolchains, native_language};

/// Starts no process until one is needed.
pub struct Engine {
    java: Java,
    toolchains: Toolchains,
    guards: Guards,
}

impl Engine {
    /// `jobs` is how many workers will share it.
    pub fn new(jobs: usize) -> Result<Self> {
        Ok(Self {
            java: Java::new(Jdk::find()?, jobs),
            toolchains: Toolchains::default(),
            guards: Guards::probe(),
        })
    }

    /// Starts the JVMs early. Any trouble shows again when they are needed.
    pub fn warm(&self) {
        let _ = self.java.warm();
    }

    pub fn guards(&self) -> &Guards {
        &self.guards
    }

    pub fn jdk(&self) -> &Jdk {
        &self.java.jdk
    }

    /// The version of the interpreter or compiler for a file of this name. `None` for Java, and
    /// where there is none.
    pub fn toolchain_version(&self, file: &str) -> Option<String> {
        self.toolchains.get(native_language(file)?).ok()?.version()
    }

    /// What results depend on, beyond fairmark itself. It is the same on machines that are set up alike.
    pub fn identity(&self) -> String {
        format!("JDK {}; guards {}", self.jdk().version, self.guards.on.join(","))
    }
}

impl Workshop for Engine {
    fn compile(&self, build: &Build<'_>) -> Result<Result<ClassFiles, Vec<CompileError>>> {
        self.java.compile(build)
    }

    fn load(&self, files: &ClassFiles, build: &Build<'_>) -> Result<Box<dyn Lab + '_>> {
        self.java.load(files, build)
    }

    fn build(&self, build: &Build<'_>) -> Result<Built<'_>> {
        match build.units.first().and_then(|unit| native_language(&unit.path)) {
            Some(language) => native::build(self.toolchains.get(language)?, build),
            None => self.java.build(build),
        }
    }
}

/// What this machine has.
pub struct Survey {
    pub jdks: Vec<Jdk>,
    pub jres: Vec<PathBuf>,
    pub guards: Guards,
}

pub fn survey() -> Survey {
    let (jdks, jres) = jvm::installed();
    Survey { jdks, jres, guards: Guards::probe() }
}
