//! Makes class-data archives, from the classes that a typical student's program has the JVMs load.

use std::fs;
use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;
use std::thread;

use anyhow::{Result, bail};

use super::class_path::ClassPath;
use super::compiler::Compiler;
use super::flags::{JvmRole, Launcher, option};
use super::lab::JavaLab;
use super::program::CompiledProgram;
use super::runner::Runner;
use super::runtime;
use crate::assignment::{Lab, Reply, Turn};
use crate::model::{Case, Limits, Request, Seed, Unit, Value};
use crate::sandbox::{self, Scratch};

pub const SOURCE: &str = include_str!("Training.java");

pub fn role() -> JvmRole {
    Runner::role(&Limits::default())
}

pub fn make_archives(launcher: &Launcher) -> Result<()> {
    let trainee = Launcher { training: true, ..launcher.clone() };
    let units = |text: &str| [Unit { path: "Training.java".to_owned(), text: text.to_owned() }];
    let class_path = Arc::new(ClassPath::empty());
    let mut compiler = Compiler::start(&trainee, &class_path)?;
    let Ok(classes) = compiler.compile(&units(SOURCE), "Training")? else {
        bail!("the training program does not compile")
    };
    // A class has its share of programs that do not compile.
    drop(compiler.compile(&units("class Training { int f() { g(\"\" - 1); } }"), "Training")?);

    let program = CompiledProgram::new(classes, "Training.java", "Training", &class_path)?;
    let mut lab = JavaLab::new(&trainee, program, Runner::start(&trainee, role(), &class_path)?)?;
    let runner_list = exercise(&mut lab)?;
    let compiler_list = class_list(compiler.folder());
    thread::scope(|scope| {
        let other = scope.spawn(|| dump(launcher, JvmRole::Compiler, &compiler_list));
        dump(launcher, role(), &runner_list).and(other.join().unwrap_or(Ok(())))
    })
}

/// Uses each part of the runtime, and gives the list of classes that were loaded.
fn exercise(lab: &mut JavaLab<'_>) -> Result<Vec<u8>> {
    let case =
        Case { observe: true, draw_log: 10, ..Case::new("training", Seed::DEFAULT, Limits::default()) };
    let run = lab.run_interactive(&case, &mut |_: &Turn<'_>| Reply::Line("3".to_owned()))?;
    if !run.ending.is_clean() {
        bail!("the training program ended with {:?}", run.ending);
    }
    let method = |name: &str| lab.classes()[0].methods.iter().find(|method| method.name == name).cloned();
    let (Some(constructor), Some(fails)) = (method("<init>"), method("fail")) else {
        bail!("the training program lacks a method")
    };
    lab.open(&case)?;
    lab.perform(&[
        Request::Call { method: constructor, receiver: Value::Null, args: Vec::new() },
        Request::Inspect(Value::Earlier(0)),
        Request::Call { method: fails, receiver: Value::Earlier(0), args: vec![Value::ints([1, 2])] },
    ])?;
    Ok(lab.folder().map(class_list).unwrap_or_default())
}

fn class_list(folder: &Path) -> Vec<u8> {
    fs::read(folder.join(Launcher::CLASS_LIST)).unwrap_or_default()
}

/// An archive only saves time, so a JVM that cannot make one goes without.
fn dump(launcher: &Launcher, role: JvmRole, list: &[u8]) -> Result<()> {
    let scratch = Scratch::new()?;
    let whole_lines = list.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    fs::write(scratch.path().join(Launcher::CLASS_LIST), &list[..whole_lines])?;
    let mut java = launcher.jdk.command("java");
    let argument = |path: &Path| sandbox::as_argument(path, scratch.path());
    java.args(role.flags(&launcher.jdk, &argument(&launcher.jar))).arg("-Xshare:dump");
    // Only G1 can write objects into an archive, whichever collector then reads them.
    java.args(["-XX:-UseSerialGC", "-XX:+UseG1GC", "-XX:MaxMetaspaceSize=512m"]);
    java.arg(option("-XX:SharedClassListFile=", Path::new(Launcher::CLASS_LIST)));
    java.arg(option("-XX:SharedArchiveFile=", &argument(&launcher.archive(role))));
    java.current_dir(scratch.path()).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let is_made = sandbox::run_trusted(java, runtime::TOOL_TIME)?.is_some_and(|status| status.success());
    if (whole_lines == 0 || !is_made) && launcher.archive(role).exists() {
        fs::remove_file(launcher.archive(role))?;
    }
    Ok(())
}
