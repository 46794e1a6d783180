//! A jailed child that is given a line each time it waits for one.
//!
//! Its output goes to files, so it never blocks on us, and all that it printed is there once it waits.

use std::fs::File;
use std::io::{self, PipeWriter, Read, Write};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::process::{exit_of, start_jailed};
use super::supervisor::Supervised;
use super::{Finished, Launch, Scratch, system};

/// Where the system does not say what a child does, it is taken to read after this much silence: at its
/// start, and later.
const FIRST_SILENCE: Duration = Duration::from_millis(500);
const LATER_SILENCE: Duration = Duration::from_millis(50);
const LONGEST_POLL: Duration = Duration::from_millis(2);

pub struct Conversation {
    child: Supervised,
    input: Option<PipeWriter>,
    /// Standard output and standard error, each read as far as has been handed on.
    streams: [File; 2],
    output_limit: u64,
    /// Whether silence was all that told of the last read.
    is_presumed: bool,
    _scratch: Scratch,
}

impl Conversation {
    pub fn start(launch: &Launch, output_limit: usize, time: Duration) -> Result<Self> {
        let (scratch, (input_end, input)) = (Scratch::new()?, io::pipe()?);
        let [output, errors] = ["out", "err"].map(|name| scratch.path().join(name));
        let mut command = system::command(launch)?;
        command.stdin(input_end).stdout(File::create(&output)?).stderr(File::create(&errors)?);
        let streams = [File::open(output)?, File::open(errors)?];
        let child = start_jailed(command, launch)?;
        child.allow(Some(time));
        Ok(Self {
            child,
            input: Some(input),
            streams,
            output_limit: output_limit as u64,
            is_presumed: false,
            _scratch: scratch,
        })
    }

    /// Waits for its next read, and gives what it has printed on each stream since the last. `None` once it has ended.
    pub fn until_read(&mut self) -> Result<Option<(Vec<u8>, Vec<u8>)>> {
        let (mut pause, mut heard, mut last_size) = (Duration::from_micros(50), Instant::now(), 0);
        while let Some(process) = self.child.living_id()? {
            let is_reading =
                self.input.as_ref().map_or(Some(false), |input| system::is_reading(process, input));
            let size = self.size()?;
            if is_reading.is_some() || size != last_size {
                (heard, last_size) = (Instant::now(), size);
            }
            let is_silent = heard.elapsed() > if self.is_presumed { LATER_SILENCE } else { FIRST_SILENCE };
            if size > self.output_limit {
                self.child.kill();
            } else if is_reading.unwrap_or(is_silent) {
                self.is_presumed = is_reading.is_none();
                return Ok(Some(self.unread_output()?));
            }
            thread::sleep(pause);
            pause = (pause * 2).min(LONGEST_POLL);
        }
        Ok(None)
    }

    pub fn type_line(&mut self, line: &str) {
        // A program need not read all its input, so a closed pipe is no fault.
        self.input.take_if(|input| input.write_all(format!("{line}\n").as_bytes()).is_err());
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Kills it, and says so. One that may only be slow just loses its input.
    pub fn stop(&mut self) -> bool {
        if !self.is_presumed {
            self.child.kill();
        }
        self.close_input();
        !self.is_presumed
    }

    /// How it ended, with the output that has not been handed on.
    pub fn finish(self) -> Result<Finished> {
        self.child.wait()?;
        let (stdout, stderr) = self.unread_output()?;
        let exit = exit_of(&self.child, self.size()? > self.output_limit, &stderr)?;
        Ok(Finished { exit, stdout, stderr })
    }

    fn size(&self) -> io::Result<u64> {
        Ok(self.streams[0].metadata()?.len().max(self.streams[1].metadata()?.len()))
    }

    fn unread_output(&self) -> io::Result<(Vec<u8>, Vec<u8>)> {
        let (mut output, mut errors) = (Vec::new(), Vec::new());
        (&self.streams[0]).take(self.output_limit).read_to_end(&mut output)?;
        (&self.streams[1]).take(self.output_limit).read_to_end(&mut errors)?;
        Ok((output, errors))
    }
}
