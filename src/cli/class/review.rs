//! `fairmark review`: steps through the open reviews, one key a decision.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::Result;

use super::author::AuthorFlag;
use super::decide::rewrite_reports;
use super::keys::Keys;
use super::messages::say_waiting;
use super::resolve::Resolver;
use super::review_question::{ReviewAnswer, ReviewQuestion, open_questions};
use crate::batch::{GradedClass, OutFolder};
use crate::cli::{Exit, out};
use crate::model::{BadInput, count};

/// Settle the open reviews of a graded class in the terminal, one key a decision
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairmark review hw1")]
pub struct Review {
    /// The --out folder of `fairmark grade`
    dir: PathBuf,
    #[command(flatten)]
    author: AuthorFlag,
}

impl Review {
    pub fn run(self) -> Result<Exit> {
        // The folder is locked only at the end, so that a class can be graded meanwhile.
        let (folder, author) = (OutFolder::unlocked(&self.dir), self.author.get());
        let class = GradedClass::open(&folder)?;
        let resolver = Resolver { class: &class, folder: &folder, author: &author };
        let (mut questions, mut log) = (open_questions(&class, &folder)?, class.log.clone());
        let open: usize = questions.iter().map(ReviewQuestion::size).sum();
        let (mut keys, mut decided, mut position) = (Keys::default(), BTreeSet::new(), 0);
        while let Some(question) = questions.get(position) {
            out::print(&question.describe(position + 1, questions.len()))?;
            match question.ask(&mut keys)? {
                ReviewAnswer::Record(requests) => {
                    let decisions = match resolver.decisions(requests) {
                        Err(error) if error.is::<BadInput>() => {
                            out::remark("error", &error.to_string());
                            continue;
                        }
                        decisions => decisions?,
                    };
                    decided.extend(
                        decisions.iter().map(|made| made.subject().unwrap_or_else(|| made.to_string())),
                    );
                    let added = log.add(&folder, &author, decisions)?;
                    out::print(&format!(
                        "Recorded: {}\n",
                        crate::report::plain_line(&added[0].decision.value())
                    ))?;
                    position += 1;
                }
                ReviewAnswer::Each => _ = questions.splice(position..=position, question.clone().parted()),
                ReviewAnswer::Skip => position += 1,
                ReviewAnswer::Back => position = position.saturating_sub(1),
                ReviewAnswer::Quit => break,
            }
        }
        out::print(&match open {
            0 => "No review is open.\n".to_owned(),
            _ => format!("\nSettled {} of {}.\n", decided.len(), count(open, "open check")),
        })?;
        let folder = OutFolder::open(&self.dir, say_waiting)?;
        let class = GradedClass::open(&folder)?;
        rewrite_reports(&self.dir, folder, &class)
    }
}
