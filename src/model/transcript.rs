//! What a program printed and was told, in order.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Out,
    Err,
    /// A line of input, with its line end, at the moment the program read it.
    In,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chunk {
    pub stream: Stream,
    pub text: String,
}

/// The text is raw: colour codes, carriage returns and control characters are all still in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript {
    pub chunks: Vec<Chunk>,
}

impl Transcript {
    pub fn push(&mut self, stream: Stream, text: &str) {
        match self.chunks.last_mut() {
            Some(last) if last.stream == stream && stream != Stream::In => last.text.push_str(text),
            _ => self.chunks.push(Chunk { stream, text: text.to_owned() }),
        }
    }

    /// Standard output, with a line break wherever Enter was pressed after a prompt.
    pub fn out(&self) -> String {
        self.screen(&[Stream::Out])
    }

    /// As [`out`](Self::out), with standard error merged in order.
    pub fn merged(&self) -> String {
        self.screen(&[Stream::Out, Stream::Err])
    }

    /// What a terminal would show: both streams and the typed input.
    pub fn echoed(&self) -> String {
        self.screen(&[Stream::Out, Stream::Err, Stream::In])
    }

    /// Exactly what passed through one stream.
    pub fn only(&self, stream: Stream) -> String {
        let chunks = self.chunks.iter().filter(|chunk| chunk.stream == stream);
        chunks.map(|chunk| chunk.text.as_str()).collect()
    }

    /// The part after the last line of input.
    pub fn since_input(&self) -> Self {
        let input = self.chunks.iter().rposition(|chunk| chunk.stream == Stream::In);
        Self { chunks: self.chunks[input.map_or(0, |at| at + 1)..].to_vec() }
    }

    fn screen(&self, streams: &[Stream]) -> String {
        let mut text = String::new();
        for chunk in &self.chunks {
            if streams.contains(&chunk.stream) {
                text.push_str(&chunk.text);
            } else if chunk.stream == Stream::In && !text.is_empty() && !text.ends_with('\n') {
                text.push('\n');
            }
        }
        text
    }
}
