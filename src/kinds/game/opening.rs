//! Rules on what the calibration shows: the introduction, the board's size and the prompts.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::repair::joined_cell;
use super::screen::Next;
use super::sentence::{Sentence, is_number, sentences};
use super::session::Session;
use crate::assignment::Sheet;
use crate::manifest::schema::Topic;
use crate::model::{Ending, Finding, Size};
use crate::read::tidy;

/// How many lines without a letter make a title.
const BANNER_LINES: usize = 3;

impl Session<'_> {
    /// An introduction is whatever comes before the first move, and is neither a question nor said again.
    /// The game's `title` is one wherever it stands.
    pub fn judge_introduction(&mut self, title: &str, sheet: &mut Sheet<'_>) {
        let (mut said, mut asked, mut drawn) = (0, 0, 0);
        let title = sentences(title).pop().and_then(|title| title.words.into_iter().next());
        for text in &self.opening {
            let screen = self.reader.read(text, Next::Question);
            let mut worded = screen.sentences.iter().filter(|said| said.has_letter());
            said += worded
                .clone()
                .filter(|said| said.words.iter().any(|word| Some(word) == title.as_ref()))
                .count();
            // A heading above every board may be a title in another language.
            let is_heading = |said: &&Rc<Sentence>| {
                let is_plain = said.words.iter().all(|word| self.names.of(self.rules, word).is_none());
                let is_on_top = tidy(text).trim_start().lines().take(2).any(|line| line.contains(&said.text));
                is_plain && is_on_top && said.words.iter().any(|word| word.len() > 1 && !is_number(word))
            };
            asked += usize::from(!screen.boards.is_empty() && worded.next().filter(is_heading).is_some());
            let last = text.trim_end().lines().next_back().and_then(|line| sentences(line).pop());
            drawn += screen.news().filter(|sentence| !sentence.has_letter()).count();
            let news = screen.news().filter(|sentence| sentence.has_letter());
            let is_question = |text: &str| last.as_ref().is_some_and(|last| last.text == text);
            news.for_each(|sentence| *if is_question(&sentence.text) { &mut asked } else { &mut said } += 1);
        }
        let (check, run) = (self.rules.check(Topic::Introduction), &self.calibration.run);
        if said > 0 || drawn >= BANNER_LINES {
            sheet.pass(check);
        } else if asked > 0 {
            sheet.ambiguous(
                check,
                run,
                "the introduction",
                "all that comes before the first move may be a question or a heading",
            );
        } else {
            sheet.fail(check, Finding::new("the game starts without an introduction").on(run));
        }
    }

    /// Rules on a program that never asked for a second move.
    pub fn judge_no_game(&self, topic: Topic, sheet: &mut Sheet<'_>) {
        let (check, run, what) =
            (self.rules.check(topic), &self.calibration.run, "a game that asks for moves");
        if run.ending == Ending::Stopped {
            sheet.ambiguous(check, run, what, "it asks for something that the grader does not know");
        } else {
            sheet.absent(check, run, what);
        }
    }

    pub fn judge_board(&self, (rows, columns): Size, sheet: &mut Sheet<'_>) {
        let (check, run, what) =
            (self.rules.check(Topic::Board), &self.calibration.run, "the board after each move");
        let Some(layout) = &self.reader.layout else {
            // A board has several lines, and one of them changes with each move.
            let is_tall = |text: &&String| text.lines().count() >= rows;
            let cell = joined_cell(&self.after_moves);
            let drawing = |text: &String| {
                let is_drawn = |line: &&str| {
                    cell.is_some_and(|cell| line.contains(cell))
                        || !sentences(line).iter().flat_map(|said| &said.words).any(|word| word.len() > 6)
                };
                text.lines().filter(is_drawn).collect::<String>()
            };
            let drawings: BTreeSet<_> = self.after_moves.iter().filter(is_tall).map(drawing).collect();
            // On fewer lines, an echo of the move changes too, but only in its digits.
            let without_digits = |text: &String| drawing(text).replace(|one: char| one.is_ascii_digit(), "");
            let lines: BTreeSet<_> = self
                .after_moves
                .iter()
                .map(without_digits)
                .filter(|text| text.len() >= rows * columns)
                .collect();
            return match drawings.len() > 2 || lines.len() > 3 {
                true => sheet.ambiguous(
                    check,
                    run,
                    what,
                    "its cells do not change as the moves would change them",
                ),
                false => sheet.absent(check, run, what),
            };
        };
        let (height, width) = layout.size();
        let finding = Finding::new(format!("the board does not have {rows} rows and {columns} columns"));
        let finding = finding.detail(format!("it has {height} and {width}")).on(run);
        sheet.judge(check, ((height, width) == (rows, columns)).then_some(()).ok_or(finding));
    }

    /// Whether each move is followed by a board and nothing else, not even a mark at the cursor.
    pub fn shows_only_boards(&self) -> bool {
        let has_word = self.calibration.screens[1..]
            .iter()
            .flat_map(|screen| &screen.sentences)
            .any(|said| said.has_letter());
        let has_mark =
            |text: &String| tidy(text).trim_end().ends_with(['?', '>', ':']) || !text.ends_with('\n');
        self.reader.layout.is_some() && !has_word && !self.after_moves.iter().any(has_mark)
    }
}
