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
    /// Where its pieces came from, in order. Only a Java run whose case asks for origins has any.
    pub origins: Vec<Origin>,
}

/// A place in a program's code that prints, or turns a value into text. It is the same in every run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site(pub u32);

/// How a piece of output was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Made {
    /// It stands in the program's source, or is blank.
    Literal,
    /// From one number.
    Number,
    /// From a character, a string that the program or a library built, or an object. It may hold several numbers.
    Text,
}

/// Where a piece of output came from. The piece runs to the start of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    /// In bytes.
    pub start: usize,
    /// The call that printed it.
    pub print: Site,
    /// Where it became text: the print itself, an operand of a `+`, or an argument of a format.
    pub site: Site,
    pub made: Made,
}

impl Chunk {
    /// Each origin with its text.
    pub fn pieces(&self) -> impl Iterator<Item = (Origin, &str)> {
        let ends = self.origins.iter().skip(1).map(|next| next.start).chain([self.text.len()]);
        self.origins.iter().zip(ends).map(|(origin, end)| (*origin, &self.text[origin.start..end]))
    }

    pub fn mark_literals(&mut self, is_literal: impl Fn(&str) -> bool) {
        let marked = |(origin, text): (Origin, &str)| match origin.made {
            Made::Text if is_literal(text) => Origin { made: Made::Literal, ..origin },
            _ => origin,
        };
        self.origins = self.pieces().map(marked).collect();
    }
}

/// The text is raw: colour codes, carriage returns and control characters are all still in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Transcript {
    pub chunks: Vec<Chunk>,
}

impl Transcript {
    pub fn push(&mut self, stream: Stream, text: &str) {
        self.extend(Chunk { stream, text: text.to_owned(), origins: Vec::new() });
    }

    pub fn extend(&mut self, chunk: Chunk) {
        match self.chunks.last_mut() {
            Some(last) if last.stream == chunk.stream && chunk.stream != Stream::In => {
                let moved = |origin: Origin| Origin { start: origin.start + last.text.len(), ..origin };
                last.origins.extend(chunk.origins.into_iter().map(moved));
                last.text.push_str(&chunk.text);
            }
            _ => self.chunks.push(chunk),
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
