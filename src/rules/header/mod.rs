//! `rule.header`: a comment above the class gives the author, a description, the date and the
//! language version, in any language, with or without labels.

mod fields;
mod phrases;
mod stamps;

use self::fields::{HeaderFields, Presence};
use self::phrases::AssignmentName;
use super::comments::prose;
use super::{Code, File, Verdict, listed};
use crate::locate::naming;
use crate::model::Finding;
use crate::source::Comment;

/// More than this above the class is a pasted program or output, and no longer a header.
const MOST_LINES: usize = 400;
/// No header has a longer line, and reading one takes time by the square of its length.
const LONGEST_LINE: usize = 4000;

/// A tester and the class that it drives need one header between them.
pub fn judge(code: &Code<'_>) -> Verdict {
    let is_named = |file: &&File<'_>| naming::keeps_rule(&code.manifest.program, &file.source.name);
    let files = std::iter::once(code.target()).chain(code.files[1..].iter().filter(is_named));
    let verdicts = files.map(|file| judge_file(code, file));
    verdicts.min_by_key(Verdict::outcome).unwrap_or(Verdict::Right)
}

fn judge_file(code: &Code<'_>, file: &File<'_>) -> Verdict {
    let outline = &file.outline;
    let first_code =
        outline.types.iter().map(|class| class.line).chain(outline.methods.iter().map(|method| method.line));
    let first_line = first_code.min().unwrap_or(u32::MAX);
    let class = outline.top_level_types().find(|class| class.name == code.class);
    // Where other classes come first, the comments between the last of them and this one count too.
    let gap = class.map(|class| {
        let earlier = outline.top_level_types().take_while(|other| other.span.end <= class.span.start);
        earlier.last().map_or(0, |other| other.span.end)..class.span.start
    });
    let is_above = |comment: &&Comment| {
        comment.line < first_line || gap.as_ref().is_some_and(|gap| gap.contains(&comment.span.start))
    };
    let above: Vec<&Comment> = outline.comments.iter().filter(is_above).collect();
    let lines = above.iter().flat_map(|comment| prose(&comment.text));
    let lines: Vec<&str> = lines.filter(|line| line.len() <= LONGEST_LINE).take(MOST_LINES).collect();
    if lines.is_empty() {
        let line = if first_line == u32::MAX { 1 } else { first_line };
        return Verdict::Wrong(Finding::new("there is no header comment above the class").at(file.at(line)));
    }
    let header = HeaderFields::read(&lines, &AssignmentName::of(code.manifest));
    let fields = [
        (header.author, "author"),
        (header.description, "description"),
        (header.date, "date"),
        (header.version, "language version"),
    ];
    let named = |wanted| -> Vec<&str> {
        fields.iter().filter(|field| field.0 == wanted).map(|field| field.1).collect()
    };
    let finding = |cause, detail: String| Finding::new(cause).detail(detail).at(file.at(above[0].line));
    match (named(Presence::No), named(Presence::Perhaps)) {
        (absent, _) if !absent.is_empty() => Verdict::Wrong(finding(
            "the header is incomplete",
            format!("it gives no {}", listed(&absent, "or")),
        )),
        (_, unsure) if !unsure.is_empty() => {
            let detail = format!("it may give no {}", listed(&unsure, "or"));
            Verdict::Doubtful(
                finding("the header could not be read with confidence", detail).output(lines.join("\n")),
            )
        }
        _ => Verdict::Right,
    }
}
