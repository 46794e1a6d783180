//! What a program printed, with the points at which it read its input.

use crate::kinds::input::Input;
use crate::model::{Run, Stream};
use crate::read::tidy;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Printed {
    /// With `\n` for CRLF, which is what `println` gives on Windows.
    pub text: String,
    /// Ascending offsets into the text. Those at its very start are left out.
    pub reads: Vec<usize>,
    /// How many of the input's values had been typed before each stretch that the reads mark off, if known.
    pub typed: Vec<usize>,
}

impl Printed {
    pub fn of(run: &Run, with_errors: bool) -> Self {
        Self { typed: Vec::new(), ..Self::in_turns(run, with_errors, &Input::default()) }
    }

    /// The same, with the count of values typed. Other replies, such as a name, do not count.
    pub fn in_turns(run: &Run, with_errors: bool, input: &Input) -> Self {
        let mut printed = Self { typed: vec![0], ..Self::default() };
        let mut values =
            input.values().skip(run.args.iter().flat_map(|arg| arg.split_whitespace()).count()).peekable();
        let mut typed = 0;
        for chunk in &run.transcript.chunks {
            let end = printed.text.len();
            match chunk.stream {
                Stream::In => {
                    if printed.reads.last().unwrap_or(&0) < &end {
                        printed.reads.push(end);
                    }
                    typed +=
                        chunk.text.split_whitespace().filter(|own| values.next_if_eq(own).is_some()).count();
                    printed.typed.truncate(printed.reads.len());
                    printed.typed.push(typed);
                }
                Stream::Err if !with_errors => {}
                Stream::Out | Stream::Err => printed.text += &chunk.text.replace("\r\n", "\n"),
            }
        }
        printed
    }

    /// Each stretch between reads, with how many values came before it and whether a read follows it.
    pub fn stretches(&self) -> impl Iterator<Item = (&str, usize, bool)> {
        (0..=self.reads.len()).filter_map(|at| {
            let (start, end) = (at.checked_sub(1).map_or(0, |last| self.reads[last]), self.reads.get(at));
            let text = self.text.get(start..end.copied().unwrap_or(self.text.len()))?;
            Some((text, self.typed.get(at).copied().unwrap_or(0), end.is_some()))
        })
    }

    /// The text with a line break wherever Enter was pressed.
    pub fn screen(&self) -> String {
        self.rewritten(|turn| format!("{}\n", turn.strip_suffix('\n').unwrap_or(turn)))
    }

    /// The text less the line before each read, if that line is unfinished or asks for something.
    pub fn without_prompts(&self) -> String {
        self.rewritten(|turn| {
            let start = turn.trim_end().rfind('\n').map_or(0, |at| at + 1);
            let is_unfinished = !turn[start..].contains('\n');
            let is_prompt = is_unfinished || asks(&tidy(&turn[start..]));
            if is_prompt { &turn[..start] } else { turn }.to_owned()
        })
    }

    /// The text with each stretch that a read ends put through `change`.
    fn rewritten(&self, change: impl Fn(&str) -> String) -> String {
        let (mut text, mut start) = (String::new(), 0);
        for &end in &self.reads {
            if let Some(turn) = self.text.get(start..end) {
                text += &change(turn);
                start = end;
            }
        }
        text + &self.text[start..]
    }
}

fn asks(line: &str) -> bool {
    const OPENINGS: [&str; 8] = ["enter", "please", "type", "input", "give", "choose", "press", "now"];
    let opening = crate::read::words(line).into_iter().next().unwrap_or_default();
    line.contains('?') || line.trim_end().ends_with([':', '>']) || OPENINGS.contains(&opening.as_str())
}
