//! Jailed children: one that is talked to, and one that is run to its end.

use std::io::{self, BufReader, PipeReader, Read, Write};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::supervisor::Supervised;
use super::{Launch, system};

const LAST_WORDS_BYTES: u64 = 2000;

/// A child with a private two-way channel.
pub struct Peer {
    child: Supervised,
    pub reader: BufReader<Box<dyn Read + Send>>,
    pub writer: Box<dyn Write + Send>,
    log: PipeReader,
}

impl Peer {
    pub fn start(launch: &Launch) -> Result<Self> {
        let mut command = system::command(launch)?;
        let (log, log_end) = io::pipe()?;
        command.stdout(log_end.try_clone()?).stderr(log_end);
        let (reader, writer) = system::connect(&mut command)?;
        let child = start_jailed(command, launch)?;
        Ok(Self { child, reader: BufReader::with_capacity(1 << 16, reader), writer, log })
    }

    /// Has the child killed after this long, which ends any read or write that waits on it.
    pub fn allow(&self, time: Option<Duration>) {
        self.child.allow(time);
    }

    pub fn expired(&self) -> bool {
        self.child.expired()
    }

    /// Kills the child, and gives the start of what it printed outside the channel.
    pub fn last_words(&mut self) -> String {
        self.child.kill();
        let mut words = Vec::new();
        // Whatever could be read is all there is to tell.
        let _ = (&mut self.log).take(LAST_WORDS_BYTES).read_to_end(&mut words);
        String::from_utf8_lossy(&words).trim().to_owned()
    }
}

pub struct Finished {
    pub exit: ProcessExit,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProcessExit {
    Code(i32),
    /// It brought a fatal signal on itself, named here.
    Crashed(&'static str),
    OutOfCpu,
    OutOfTime,
    TooMuchOutput,
    /// Something outside killed it.
    Killed,
}

/// Runs a program of the TA's own, unjailed. `None` if it had to be killed, with its children.
pub fn run_trusted(mut command: Command, time: Duration) -> Result<Option<ExitStatus>> {
    system::detach(&mut command);
    let child = Supervised::start(command, None)?;
    child.allow(Some(time));
    let status = child.wait()?;
    Ok((!child.expired()).then_some(status))
}

/// Runs a child on this input, keeping at most `output_limit` bytes of each stream.
pub fn run(launch: &Launch, input: &[u8], output_limit: usize, time: Duration) -> Result<Finished> {
    let mut command = system::command(launch)?;
    let ((input_end, mut stdin), (stdout, stdout_end), (stderr, stderr_end)) =
        (io::pipe()?, io::pipe()?, io::pipe()?);
    command.stdin(input_end).stdout(stdout_end).stderr(stderr_end);
    let child = start_jailed(command, launch)?;
    child.allow(Some(time));
    let collect = |stream: PipeReader| -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        (&stream).take(output_limit as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > output_limit {
            child.kill();
        }
        Ok(bytes)
    };
    let (stdout, stderr) = thread::scope(|scope| {
        // A program need not read all its input, so a closed pipe is no fault.
        scope.spawn(move || stdin.write_all(input).ok());
        let errors = scope.spawn(|| collect(stderr));
        (collect(stdout), errors.join().unwrap_or_else(|_| Err(io::Error::other("a reader panicked"))))
    });
    let (stdout, stderr) = (stdout?, stderr?);
    let exit = exit_of(&child, stdout.len().max(stderr.len()) > output_limit, &stderr)?;
    Ok(Finished { exit, stdout, stderr })
}

pub(super) fn start_jailed(command: Command, launch: &Launch) -> Result<Supervised> {
    Supervised::start(command, Some(&launch.jail))
        .with_context(|| format!("cannot start {}", launch.program.display()))
}

/// Waits for the child. Our reason for killing it comes before what the system says.
pub(super) fn exit_of(child: &Supervised, has_printed_too_much: bool, stderr: &[u8]) -> Result<ProcessExit> {
    let status = child.wait()?;
    if has_printed_too_much {
        Ok(ProcessExit::TooMuchOutput)
    } else if child.expired() {
        Ok(ProcessExit::OutOfTime)
    } else {
        system::exit(status, stderr)
    }
}
