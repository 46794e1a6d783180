//! Systems without our jail. Children get an empty environment, a folder and deadlines. Windows adds to this.

use std::fs::{self, Metadata};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};

use anyhow::Result;

use super::{Launch, ProcessExit};

/// A peer reads its standard input and answers on its standard output.
pub const CHANNEL_IS_DUPLEX: bool = false;

pub fn enter_if_asked() {}

pub fn guards() -> Vec<(&'static str, Option<&'static str>)> {
    vec![
        ("files", Some("programs can read and write your files, as the jail needs Linux")),
        ("system-calls", Some("programs can use the network and start processes, as the jail needs Linux")),
    ]
}

pub fn command(launch: &Launch) -> Result<Command> {
    let mut command = Command::new(&launch.program);
    command.args(&launch.args).current_dir(&launch.folder).env_clear().envs(launch.environment.clone());
    Ok(command)
}

pub fn make_runnable(_program: &Path) -> io::Result<()> {
    Ok(())
}

pub fn detach(_command: &mut Command) {}

pub fn connect(command: &mut Command) -> io::Result<(Box<dyn Read + Send>, Box<dyn Write + Send>)> {
    let ((input_end, writer), (reader, output_end)) = (io::pipe()?, io::pipe()?);
    command.stdin(input_end).stdout(output_end);
    Ok((Box::new(reader), Box::new(writer)))
}

pub fn kill(child: &mut Child) {
    // It fails only if the child has ended already.
    let _ = child.kill();
}

/// Only Linux tells whether a process waits on its input.
pub fn is_reading(_process: u32, _input: &std::io::PipeWriter) -> Option<bool> {
    None
}

pub fn exit(status: ExitStatus, _stderr: &[u8]) -> Result<ProcessExit> {
    Ok(status.code().map_or(ProcessExit::Crashed("a fatal signal"), ProcessExit::Code))
}

/// Each user has temporary files of their own on Windows and macOS.
pub fn private<'c, 'a, 'b>(builder: &'c mut tempfile::Builder<'a, 'b>) -> &'c mut tempfile::Builder<'a, 'b> {
    builder
}

pub fn is_ours(about: &Metadata) -> bool {
    about.is_dir()
}

pub fn own_temporary_folder(name: &str) -> Result<PathBuf> {
    let folder = std::env::temp_dir().join(name);
    fs::create_dir_all(&folder)?;
    Ok(folder)
}
