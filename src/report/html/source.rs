//! A student's source on a page, with notes under the lines that they are about.

use maud::{Markup, html};

use super::highlight;
use crate::model::{LineComment, SourceEdit, SourceFile, clip};
use crate::report::{plain, plain_line};

const MOST_LINES: usize = 3000;
/// The lines shown on each side of one that is quoted.
const CONTEXT: u32 = 2;

/// `number` tells the file from the page's others, in the anchors of its lines.
pub fn listing(number: usize, file: &SourceFile, notes: &[(u32, Markup)]) -> Markup {
    let lines = highlight::lines(&file.name, &file.text, MOST_LINES);
    let last = lines.len() as u32;
    html! {
        div.source {
            @for (line, markup) in (1..).zip(&lines) {
                @let here = || notes.iter().filter(|(at, _)| (*at).clamp(1, last) == line);
                code.flagged[here().next().is_some()] id=(anchor(number, line)) { (markup) }
                @for (_, note) in here() { (note) }
            }
        }
        @if file.text.lines().count() > MOST_LINES { p.quiet { "Only the first " (MOST_LINES) " lines are shown." } }
    }
}

pub fn anchor(file: usize, line: u32) -> String {
    format!("line-{file}-{line}")
}

/// One line among its neighbours.
pub(super) fn excerpt(file: &SourceFile, line: u32) -> Markup {
    let first = line.saturating_sub(CONTEXT).max(1);
    let lines = highlight::lines(&file.name, &file.text, line.saturating_add(CONTEXT) as usize);
    html! {
        div.source style={ "counter-reset:line " (first - 1) } {
            @for (number, markup) in (1..).zip(lines).skip(first as usize - 1) { code.flagged[number == line] { (markup) } }
        }
    }
}

/// Where the line that read `code` is now, since a later attempt or an edit may have moved it.
pub fn line_now(file: &SourceFile, line: u32, code: Option<&str>) -> u32 {
    let Some(code) = code else { return line };
    let same = (1_u32..).zip(file.text.lines()).filter(|(_, text)| LineComment::code_of(text) == code);
    same.map(|(number, _)| number).min_by_key(|number| number.abs_diff(line)).unwrap_or(line)
}

pub fn edit_diff(edit: &SourceEdit) -> Markup {
    html! {
        p { b { (plain_line(&edit.file)) } " was graded with this edit: " (plain_line(&edit.reason)) }
        pre.diff {
            @for line in edit.diff.lines().take(MOST_LINES) {
                @let class = match line.chars().next() { Some('+') => "expected", Some('-') => "actual", Some('@') => "quiet", _ => "same" };
                span.(class) { (clip(&plain(line), 500)) }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_follows_its_line_however_long_that_is() {
        for line in ["  int sum;".to_owned(), format!("  int[] all = {{{}}};", "1, ".repeat(100))] {
            let file = SourceFile { text: format!("// new\n// newer\n{line}\n"), ..SourceFile::default() };
            assert_eq!(line_now(&file, 1, Some(&LineComment::code_of(&line))), 3);
        }
    }
}
