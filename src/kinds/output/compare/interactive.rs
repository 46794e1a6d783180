//! An interactive validator's side of a run: it reads what the program prints, and types its input.

use std::io::{BufRead, BufReader, PipeReader, PipeWriter, Read, Write};

use crate::assignment::{InputSource, Reply, Turn};
use crate::model::{Stream, Transcript};

const MOST_LINE_BYTES: u64 = 1 << 20;

pub struct Relay {
    to_validator: PipeWriter,
    from_validator: BufReader<PipeReader>,
    /// Whether to keep back a line that the program has not ended when it reads.
    ignores_prompts: bool,
    /// How many of the transcript's chunks have been passed on.
    sent: usize,
    /// Whether the program still wanted input when the validator had ended.
    pub was_left_waiting: bool,
}

impl Relay {
    pub fn new(to_validator: PipeWriter, from_validator: PipeReader, ignores_prompts: bool) -> Self {
        let from_validator = BufReader::new(from_validator);
        Self { to_validator, from_validator, ignores_prompts, sent: 0, was_left_waiting: false }
    }

    fn send(&mut self, transcript: &Transcript, is_reading: bool) {
        let fresh = transcript.chunks.iter().skip(std::mem::replace(&mut self.sent, transcript.chunks.len()));
        let mut text: String =
            fresh.filter(|chunk| chunk.stream == Stream::Out).map(|chunk| &*chunk.text).collect();
        if is_reading && self.ignores_prompts {
            text.truncate(text.rfind('\n').map_or(0, |at| at + 1));
        }
        // A validator that has made up its mind need not read on.
        let _ = self.to_validator.write_all(text.replace("\r\n", "\n").as_bytes());
    }

    /// Passes on the last of the output, and lets the validator finish.
    pub fn close(mut self, transcript: &Transcript) {
        if !self.was_left_waiting {
            self.send(transcript, false);
        }
        drop(self.to_validator);
        // What it still types has no reader, but a closed pipe would kill it.
        let _ = std::io::copy(&mut self.from_validator, &mut std::io::sink());
    }
}

impl InputSource for Relay {
    fn answer(&mut self, turn: &Turn<'_>) -> Reply {
        self.send(turn.transcript, true);
        let mut line = Vec::new();
        match (&mut self.from_validator).take(MOST_LINE_BYTES).read_until(b'\n', &mut line) {
            Ok(1..) => Reply::Line(String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n']).to_owned()),
            _ => {
                self.was_left_waiting = true;
                Reply::Stop
            }
        }
    }
}
