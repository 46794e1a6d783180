//! How each kind of JVM is started.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::Jdk;
use crate::sandbox::{self, Jail, Launch};

/// Memory beyond the heap: class data, compiled code, the collector and the JVM's own threads.
const OVERHEAD_MB: u64 = 320;
const STACK_MB: u64 = 1;
const FILE_KB: u64 = 32 << 10;
const COMPILER_HEAP_MB: u32 = 256;

const COMMON: &[&str] = &[
    "-XX:TieredStopAtLevel=1",
    // Compiling is a quarter of a short-lived JVM's work. This still inlines `Hooks.step`.
    "-XX:C1MaxInlineSize=20",
    // The methods of a copy that holds many edits are long.
    "-XX:-DontCompileHugeMethods",
    "-XX:-UsePerfData",
    "-XX:ActiveProcessorCount=1",
    "-XX:+DisableAttachMechanism",
    "-XX:ReservedCodeCacheSize=32m",
    "-XX:MaxMetaspaceSize=96m",
    "-Xlog:disable",
    "-Xrs",
    // Moving the class-data archive to a random address is a quarter of a JVM's start. It would guard
    // against nothing here, where the student's code is let in.
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:ArchiveRelocationMode=0",
    // The launcher sizes the main thread by the first; the JVM sizes all others by the second.
    "-Xss8m",
    "-XX:ThreadStackSize=1024",
    "-Dfile.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Duser.timezone=UTC",
    "-Djava.awt.headless=true",
];

const COMPILER: &[&str] = &[
    "-Xms32m",
    "--add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED",
    "--add-exports=jdk.compiler/com.sun.tools.javac.code=ALL-UNNAMED",
    "--add-exports=jdk.compiler/com.sun.tools.javac.util=ALL-UNNAMED",
];

const RUNNER: &[&str] = &[
    "-Xms16m",
    "-XX:-OmitStackTraceInFastThrow",
    "-XX:MaxDirectMemorySize=32m",
    "-Dline.separator=\n",
    "-Duser.name=student",
    "-Duser.home=.",
    "-Djava.io.tmpdir=.",
    // Generating accessors costs more than it saves when each case has new classes.
    "-Dsun.reflect.inflationThreshold=2147483647",
    "-Djdk.reflect.useNativeAccessorOnly=true",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JvmRole {
    Compiler,
    Runner { heap_mb: u32, threads: u32 },
}

impl JvmRole {
    pub fn name(self) -> &'static str {
        if self == Self::Compiler { "compiler" } else { "runner" }
    }

    fn heap_mb(self) -> u32 {
        match self {
            Self::Compiler => COMPILER_HEAP_MB,
            Self::Runner { heap_mb, .. } => heap_mb.max(16),
        }
    }

    /// The flags that a JVM must share with the one that made its class-data archive.
    pub fn flags(self, jdk: &Jdk, jar: &Path) -> Vec<OsString> {
        let own = if self == Self::Compiler { COMPILER } else { RUNNER };
        let mut flags: Vec<OsString> = COMMON.iter().chain(own).map(OsString::from).collect();
        // Before Java 19, only G1 can use the objects in an archive.
        let collector =
            if self != Self::Compiler && jdk.feature() < 19 { "-XX:+UseG1GC" } else { "-XX:+UseSerialGC" };
        flags.extend([collector.into(), format!("-Xmx{}m", self.heap_mb()).into(), "-cp".into(), jar.into()]);
        flags
    }
}

/// Everything but the role that goes into starting a JVM.
#[derive(Clone)]
pub struct Launcher {
    pub jdk: Jdk,
    pub jar: PathBuf,
    /// The JDK's files and ours.
    pub readable: Vec<PathBuf>,
    /// Whether to list the classes that are loaded, instead of using an archive of them.
    pub training: bool,
}

impl Launcher {
    pub const CLASS_LIST: &str = "classes.list";

    pub fn archive(&self, role: JvmRole) -> PathBuf {
        self.jar.with_file_name(role.name()).with_extension("jsa")
    }

    pub fn launch(&self, role: JvmRole, jars: &[PathBuf], folder: &Path) -> Launch {
        let mut args = role.flags(&self.jdk, &sandbox::as_argument(&self.jar, folder));
        if self.training {
            args.push(format!("-XX:DumpLoadedClassList={}", Self::CLASS_LIST).into());
        } else if self.archive(role).is_file() {
            args.push(option("-XX:SharedArchiveFile=", &sandbox::as_argument(&self.archive(role), folder)));
        }
        args.push(format!("-Dfairmark.duplex={}", sandbox::CHANNEL_IS_DUPLEX).into());
        let (main, threads) = match role {
            JvmRole::Compiler => ("fairmark.compiler.Server", 0),
            JvmRole::Runner { threads, .. } => ("fairmark.runtime.Runner", threads),
        };
        args.push(main.into());
        Launch {
            program: self.jdk.tool("java"),
            args,
            environment: vec![("LC_ALL", "C.UTF-8".into()), ("MALLOC_ARENA_MAX", "2".into())],
            folder: folder.to_owned(),
            jail: Jail {
                readable: self.readable.iter().chain(jars).cloned().collect(),
                memory_mb: u64::from(role.heap_mb()) * 5 / 4 + OVERHEAD_MB + u64::from(threads) * STACK_MB,
                file_kb: FILE_KB,
                ..Jail::default()
            },
        }
    }
}

pub fn option(name: &str, path: &Path) -> OsString {
    let mut option = OsString::from(name);
    option.push(path);
    option
}
