//! The class in memory, kept up to date with what this process and others write to its folder.

use std::path::Path;
use std::time::SystemTime;

use anyhow::Result;

use crate::batch::{
    ClassMember, Decision, DecisionLog, GradedClass, LoggedDecision, OutFolder, Roster, SimilarPrograms,
};
use crate::cli::class::request::MarkRequest;
use crate::cli::class::resolve::Resolver;

pub struct LiveClass {
    pub folder: OutFolder,
    pub class: GradedClass,
    pub similar: SimilarPrograms,
    /// Counts the changes, by which a page learns that it is out of date.
    pub revision: u64,
    graded_at: Option<SystemTime>,
}

impl LiveClass {
    pub fn open(dir: &Path) -> Result<Self> {
        let folder = OutFolder::unlocked(dir);
        let graded_at = Roster::modified(&folder);
        let class = GradedClass::open(&folder)?;
        let similar = SimilarPrograms::of(&folder, &class.roster, 1)?;
        Ok(Self { class, similar, folder, revision: 1, graded_at })
    }

    pub fn refresh(&mut self) -> Result<()> {
        if Roster::modified(&self.folder) != self.graded_at {
            *self = Self { revision: self.revision + 1, ..Self::open(self.folder.root())? };
        } else if self.class.log.refresh(&self.folder)? {
            self.class.rescore();
            self.revision += 1;
        }
        Ok(())
    }

    pub fn resolve(&self, author: &str, requests: Vec<MarkRequest>) -> Result<Vec<Decision>> {
        Resolver { class: &self.class, folder: &self.folder, author }.decisions(requests)
    }

    /// They are on disk when it returns.
    pub fn record(&mut self, author: &str, decisions: Vec<Decision>) -> Result<Vec<LoggedDecision>> {
        let expected = self.class.log.history().len() + decisions.len();
        let added = self.class.log.add(&self.folder, author, decisions);
        match &added {
            Ok(added) if self.class.log.history().len() == expected => self.class.rescore_for(added),
            // Somebody else's decisions may have come in with ours.
            _ => self.class.rescore(),
        }
        self.revision += 1;
        added
    }

    pub fn awaits_regrade(&self) -> bool {
        self.class.students.iter().any(ClassMember::awaits_regrade)
    }

    pub fn has_stale_reports(&self) -> bool {
        let written = self.folder.path(OutFolder::RESULTS).metadata().and_then(|file| file.modified());
        DecisionLog::modified(&self.folder) >= written.ok()
    }
}
