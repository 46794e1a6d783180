//! One case as it went: what the program printed, what was typed, and how it ended.

use anstyle::Style;

use super::evidence::{gutter, labelled};
use super::plain_line;
use super::style::{BAD, GOOD, STRONG, paint};
use super::text::as_seen;
use crate::model::{Ending, Finding, Run, Stream, count};

/// `trouble` says why the run did not end cleanly, if it did not.
pub fn transcript(run: &Run, trouble: Option<&Finding>) -> String {
    let mut text = labelled("given", (!run.args.is_empty()).then(|| plain_line(&run.args.join(" "))));
    let mut screen = String::new();
    for chunk in &run.transcript.chunks {
        let shown = as_seen(&chunk.text);
        screen += &match chunk.stream {
            Stream::In => format!("{}\n", paint(STRONG, format!("«{}»", shown.trim_end_matches('\n')))),
            Stream::Out | Stream::Err => shown,
        };
    }
    text += &labelled("screen", screen.lines().map(gutter));
    text += &labelled("random", (run.draw_count > 0).then(|| count(run.draw_count as usize, "draw")));
    let style = match (trouble, &run.ending) {
        (Some(_), _) => BAD,
        (None, Ending::Returned) => GOOD,
        (None, _) => Style::new(),
    };
    text + &labelled("ending", [paint(style, ending(run, trouble))])
}

pub(super) fn ending(run: &Run, trouble: Option<&Finding>) -> String {
    match (&run.ending, trouble) {
        (_, Some(trouble)) => plain_line(&trouble.message()),
        (Ending::Exited(status), None) => format!("it called System.exit({status})"),
        (Ending::Stopped, None) => "the grader stopped it, having seen enough".to_owned(),
        (_, None) => "it returned".to_owned(),
    }
}
