//! One jailed JVM, which serves one submission and no other.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;

use super::class_path::ClassPath;
use super::flags::{JvmRole, Launcher};
use super::program::CompiledProgram;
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
    pub role: JvmRole,
    pub class_path: Arc<ClassPath>,
    /// Where the program's class files go, if it needs them. It can only read them.
    classes: PathBuf,
}

impl Runner {
    pub fn role(limits: &Limits) -> JvmRole {
        JvmRole::Runner { heap_mb: limits.memory_mb, threads: limits.threads }
    }

    /// Returns at once; the JVM starts while we do other things.
    pub fn start(launcher: &Launcher, role: JvmRole, class_path: &Arc<ClassPath>) -> Result<Self> {
        let scratch = Scratch::new()?;
        let classes = scratch.folder_beside("classes")?;
        let readable = [class_path.for_runner(), vec![classes.clone()]].concat();
        let peer = Peer::start(&launcher.launch(role, &readable, scratch.path()))?;
        Ok(Self { peer, scratch, role, class_path: Arc::clone(class_path), classes })
    }

    /// The message that gives it the program.
    pub fn load(&self, program: &CompiledProgram) -> Result<Writer> {
        let written = program.uses.reflection.then_some(self.classes.as_path());
        written.map_or(Ok(()), |folder| program.write(folder))?;
        Ok(request::load(program, written, &self.class_path))
    }

    /// A failure to send shows in the next [`await_end`](Self::await_end).
    pub fn send(&mut self, messages: &[Writer], limits: &Limits) {
        self.peer.allow(Some(limits.deadline()));
        let _ = wire::send(&mut self.peer.writer, messages);
    }

    /// Serves the program until its run ends. `None` if the JVM had to be killed for silence.
    pub fn await_end(
        &mut self,
        program: &CompiledProgram,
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
        program: &CompiledProgram,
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
