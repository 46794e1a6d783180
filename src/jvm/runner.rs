//! One jailed JVM, which serves one submission and no other.

use std::path::PathBuf;

use anyhow::Result;

use super::flags::{Launcher, Role};
use super::program::Program;
use super::protocol::{Ended, Message, request};
use super::wire::{self, Writer};
use crate::assignment::{InputSource, ProcessDied, Reply, Turn};
use crate::model::{Limits, Stream, Transcript};
use crate::sandbox::{Peer, Scratch};

/// After this many lines in one run, input ends, whatever the source would type.
const MOST_TURNS: usize = 20_000;

pub struct Runner {
    peer: Peer,
    pub scratch: Scratch,
    pub role: Role,
    pub jars: Vec<PathBuf>,
}

impl Runner {
    pub fn role(limits: &Limits) -> Role {
        Role::Runner { heap_mb: limits.memory_mb, threads: limits.threads }
    }

    /// Returns at once; the JVM starts while we do other things.
    pub fn start(launcher: &Launcher, role: Role, jars: &[PathBuf]) -> Result<Self> {
        let scratch = Scratch::new()?;
        let peer = Peer::start(&launcher.launch(role, jars, scratch.path()))?;
        Ok(Self { peer, scratch, role, jars: jars.to_vec() })
    }

    /// A failure to send shows in the next [`await_end`](Self::await_end).
    pub fn send(&mut self, messages: &[Writer], limits: &Limits) {
        self.peer.allow(Some(limits.deadline()));
        let _ = wire::send(&mut self.peer.writer, messages);
    }

    /// Serves the program until its run ends. `None` if the JVM had to be killed for silence.
    pub fn await_end(
        &mut self,
        program: &Program,
        limits: &Limits,
        input_source: &mut dyn InputSource,
    ) -> Result<Option<Ended>> {
        self.peer.allow(Some(limits.deadline()));
        let served = self.serve(program, limits, input_source);
        self.peer.allow(None);
        match served {
            Ok(ended) => Ok(Some(ended)),
            Err(_) if self.peer.expired() => Ok(None),
            Err(_) => Err(ProcessDied::new("the program's JVM", &self.peer.last_words()).into()),
        }
    }

    fn serve(
        &mut self,
        program: &Program,
        limits: &Limits,
        input_source: &mut dyn InputSource,
    ) -> Result<Ended> {
        let (mut transcript, mut turns, mut printed) = (Transcript::default(), 0, 0);
        let mut extend = |transcript: &mut Transcript, more: Transcript| {
            for mut chunk in more.chunks {
                printed += if chunk.stream == Stream::In { 0 } else { chunk.text.len() };
                chunk.mark_literals(|text| program.facts.is_literal(text));
                transcript.extend(chunk);
            }
            // A byte that is not UTF-8 grows to three.
            anyhow::ensure!(printed <= 3 * limits.output_bytes(), "the runner ignored its limit on output");
            Ok(())
        };
        let mut guess = None;
        loop {
            let response = match Message::parse(&wire::receive(&mut self.peer.reader)?)? {
                Message::Ended(mut ended) => {
                    extend(&mut transcript, std::mem::take(&mut ended.done.run.transcript))?;
                    (ended.done.run.transcript, ended.done.run.guess) = (transcript, guess);
                    return Ok(*ended);
                }
                Message::Drawing(block) => request::keep_drawing(input_source.watch(&block)),
                Message::Waiting { output, reader, line, draws } => {
                    extend(&mut transcript, output)?;
                    turns += 1;
                    let turn = Turn {
                        transcript: &transcript,
                        reader: &reader,
                        line,
                        draws,
                        reads: &program.facts.reads,
                    };
                    let reply =
                        if turns > MOST_TURNS { Reply::EndOfInput } else { input_source.answer(&turn) };
                    guess = guess.or_else(|| reply.as_guess(&turn));
                    if let Reply::Line(line) | Reply::Guess(line) = &reply {
                        transcript.push(Stream::In, &format!("{line}\n"));
                    }
                    request::answer(&reply)
                }
            };
            wire::send(&mut self.peer.writer, &[response])?;
        }
    }
}
