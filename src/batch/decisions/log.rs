//! `overrides.toml`, which is only added to, and so keeps the history and a person's own comments.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::time::SystemTime;

use anyhow::Result;

use super::award::Award;
use super::kinds::Decision;
use super::stored::{self, LoggedDecision};
use crate::batch::digest::digest;
use crate::batch::folder::OutFolder;
use crate::model::Points;

const FILE: &str = "overrides.toml";

#[derive(Clone, Default)]
pub struct DecisionLog {
    /// The file as it was last read or written.
    text: String,
    /// What it lacks at its start.
    preface: String,
    history: Vec<LoggedDecision>,
    /// The positions of those that stand, by student, and under "" those for the whole class.
    standing: BTreeMap<String, Vec<usize>>,
    undone: HashSet<String>,
}

impl DecisionLog {
    pub fn load(folder: &OutFolder) -> Result<Self> {
        let mut log = Self::default();
        log.refresh(folder).map(|_| log)
    }

    pub fn modified(folder: &OutFolder) -> Option<SystemTime> {
        folder.path(FILE).metadata().and_then(|file| file.modified()).ok()
    }

    /// Takes in what others have written to the file, and says whether there was anything.
    pub fn refresh(&mut self, folder: &OutFolder) -> Result<bool> {
        let text = folder.read_text(FILE)?.unwrap_or_default();
        let is_new = text != self.text;
        if is_new || text.is_empty() {
            (self.preface, self.history) = stored::parse(&text, &folder.path(FILE))?;
            self.text = text;
            self.index();
        }
        Ok(is_new)
    }

    /// Records new decisions. They are on disk when it returns.
    pub fn add(
        &mut self,
        folder: &OutFolder,
        author: &str,
        decisions: Vec<Decision>,
    ) -> Result<Vec<LoggedDecision>> {
        self.append(folder, |log| {
            let numbered = decisions.into_iter().zip(log.history.len()..);
            numbered.map(|(decision, position)| LoggedDecision::new(decision, author, position)).collect()
        })
    }

    /// Appends what `make` gives for the file as it is now, while nobody else can write to it.
    pub(super) fn append(
        &mut self,
        folder: &OutFolder,
        make: impl FnOnce(&Self) -> Vec<LoggedDecision>,
    ) -> Result<Vec<LoggedDecision>> {
        let _lock = folder.lock_decisions()?;
        self.refresh(folder)?;
        let added = make(self);
        if !added.is_empty() {
            let tables = added.iter().map(LoggedDecision::to_toml).collect::<Result<Vec<_>>>()?.join("\n");
            let text = format!("{}\n\n{tables}", format!("{}{}", self.preface, self.text).trim_end());
            folder.write_durably(FILE, text.as_bytes())?;
            (self.text, self.preface) = (text, String::new());
            self.history.extend(added.iter().cloned());
            self.index();
        }
        Ok(added)
    }

    /// The log as it would be with these decisions, which are not recorded.
    pub fn supposing(&self, decisions: &[Decision]) -> Self {
        let mut log = Self { history: self.history.clone(), ..Self::default() };
        log.history.extend(decisions.iter().map(|decision| LoggedDecision::new(decision.clone(), "", 0)));
        log.index();
        log
    }

    /// Puts the file aside when another assignment takes over the folder, and gives its new name.
    pub fn set_aside(folder: &OutFolder) -> Result<Option<String>> {
        let _lock = folder.lock_decisions()?;
        let mut names = (1..).map(|number| format!("overrides-replaced-{number}.toml"));
        let name = names.find(|name| !folder.path(name).exists()).filter(|_| folder.path(FILE).exists());
        name.iter().try_for_each(|name| fs::rename(folder.path(FILE), folder.path(name)))?;
        Ok(name)
    }

    /// Every decision, in the order in which they were recorded.
    pub fn history(&self) -> &[LoggedDecision] {
        &self.history
    }

    pub fn find(&self, id: &str) -> Option<&LoggedDecision> {
        self.history.iter().find(|made| made.id == id)
    }

    /// A decision in a few words, with those that it refers to.
    pub fn describe(&self, made: &LoggedDecision) -> String {
        let undone = if let Decision::Undo { of } = &made.decision { self.find(of) } else { None };
        undone.map_or_else(|| made.decision.to_string(), |undone| format!("took back {}", undone.decision))
    }

    pub fn is_undone(&self, id: &str) -> bool {
        self.undone.contains(id)
    }

    /// The decisions that stand on one student, in order.
    pub fn about(&self, student: &str) -> impl DoubleEndedIterator<Item = &LoggedDecision> + Clone + use<'_> {
        self.standing.get(student).into_iter().flatten().map(|position| &self.history[*position])
    }

    /// Those that stand and concern no one student.
    pub fn class_wide(&self) -> impl DoubleEndedIterator<Item = &LoggedDecision> + Clone {
        self.about("")
    }

    pub fn standing(&self) -> impl Iterator<Item = &LoggedDecision> {
        self.standing.values().flatten().map(|position| &self.history[*position])
    }

    /// The verdict that stands on two students, named in either order.
    pub fn on_pair(&self, one: &str, other: &str) -> Option<&LoggedDecision> {
        self.class_wide().find(|made| {
            matches!(&made.decision, Decision::Pair { a, b, .. } if (a == one && b == other) || (a == other && b == one))
        })
    }

    /// What a comment with this text costs, given what it cost when it was left.
    pub fn cost_of(&self, comment: &str, as_left: Option<Points>) -> Points {
        let repriced = self.class_wide().find_map(|made| match &made.decision {
            Decision::CommentCost { text, deduct } if text == comment => Some(*deduct),
            _ => None,
        });
        repriced.or(as_left).unwrap_or_default()
    }

    /// Tells whether a student was graded under the decisions that now stand. Empty if there are none.
    pub fn regrade_digest(&self, student: &str) -> String {
        let decisions = self.about(student).map(|made| &made.decision);
        let mut digests: Vec<_> = decisions.filter(|decision| decision.needs_regrade()).map(digest).collect();
        digests.sort();
        digests.concat()
    }

    fn index(&mut self) {
        (self.standing, self.undone) = Default::default();
        let mut settled = HashSet::new();
        for (position, made) in self.history.iter().enumerate().rev() {
            let decision = &made.decision;
            let stands = match decision {
                _ if self.undone.contains(&made.id) => false,
                Decision::Undo { of } => {
                    self.undone.insert(of.clone());
                    false
                }
                // A later decision on its subject settles a conflict.
                Decision::Conflict { about, between, .. } => {
                    !settled.contains(about) && between.iter().all(|id| !self.undone.contains(id))
                }
                _ => decision.subject().is_none_or(|subject| settled.insert(subject)),
            };
            let gives_way = matches!(
                decision,
                Decision::Override { decision: Award::Undo, .. }
                    | Decision::Group { decision: Award::Undo, .. }
            );
            if stands && !gives_way {
                self.standing
                    .entry(decision.student().unwrap_or_default().to_owned())
                    .or_default()
                    .push(position);
            }
        }
        self.standing.values_mut().for_each(|positions| positions.reverse());
    }
}
