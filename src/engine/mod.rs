//! Compiles and runs programs in any supported language.

mod native;
mod toolchain;

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use crate::assignment::{Build, Built, ClassFiles, CompileError, Lab, Workshop};
pub use crate::jvm::Jdk;
use crate::jvm::{self, Java};
use crate::manifest::Program;
pub use crate::sandbox::Guards;
use toolchain::{Toolchains, native_language};
pub use toolchain::{on_path, where_to_get};

/// Starts no process until one is needed.
pub struct Engine {
    /// Or why there is none, which matters only to Java programs.
    java: Result<Java, String>,
    toolchains: Toolchains,
    guards: Guards,
}

impl Engine {
    /// `jobs` is how many workers will share it.
    pub fn new(jobs: usize) -> Result<Self> {
        Ok(Self {
            java: Jdk::find().map(|jdk| Java::new(jdk, jobs)).map_err(|lack| format!("{lack:#}")),
            toolchains: Toolchains::default(),
            guards: Guards::probe(),
        })
    }

    /// Starts the JVMs early. Any trouble shows again when they are needed.
    pub fn warm(&self) {
        let _ = self.java().and_then(Java::warm);
    }

    pub fn guards(&self) -> &Guards {
        &self.guards
    }

    fn java(&self) -> Result<&Java> {
        self.java.as_ref().map_err(|lack| anyhow!("{lack}"))
    }

    pub fn jdk(&self) -> Result<&Jdk> {
        Ok(&self.java()?.jdk)
    }

    /// Refuses at once if a program may be in Java and there is no JDK.
    pub fn require_tools(&self, program: &Program) -> Result<()> {
        let may_be_java =
            [&program.file].into_iter().chain(&program.aliases).any(|name| native_language(name).is_none());
        if may_be_java { self.java().map(drop) } else { Ok(()) }
    }

    /// Empty if there is no JDK.
    pub fn jdk_version(&self) -> String {
        self.jdk().map(|jdk| jdk.version.to_string()).unwrap_or_default()
    }

    /// The version of the interpreter or compiler for a file of this name. `None` for Java, and
    /// where there is none.
    pub fn toolchain_version(&self, file: &str) -> Option<String> {
        self.toolchains.get(native_language(file)?).ok()?.version()
    }

    /// What results depend on, beyond fairmark itself. It is the same on machines that are set up alike.
    pub fn identity(&self) -> String {
        format!("JDK {}; guards {}", self.jdk_version(), self.guards.on.join(","))
    }
}

impl Workshop for Engine {
    fn compile(&self, build: &Build<'_>) -> Result<Result<ClassFiles, Vec<CompileError>>> {
        self.java()?.compile(build)
    }

    fn load(&self, files: &ClassFiles, build: &Build<'_>) -> Result<Box<dyn Lab + '_>> {
        self.java()?.load(files, build)
    }

    fn build(&self, build: &Build<'_>) -> Result<Built<'_>> {
        match build.units.first().and_then(|unit| native_language(&unit.path)) {
            Some(language) => native::build(self.toolchains.get(language)?, build),
            None => self.java()?.build(build),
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
