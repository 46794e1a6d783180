//! Brings the folder's reports up to date in the background, so that no save waits for them.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::batch::{GradedClass, OutFolder};
use crate::cli::class::publish::{Published, publish};
use crate::sandbox::lock;

/// Reports are written once marking has paused for so long.
const PAUSE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
pub enum WriterJob {
    Write,
    Regrade,
}

pub struct ReportWriter {
    dir: PathBuf,
    author: String,
    jobs: Sender<WriterJob>,
    is_behind: AtomicBool,
    /// Held while writing, for the file systems that have no locks.
    turn: Mutex<()>,
    status: Mutex<WriterStatus>,
}

#[derive(Clone, Default)]
pub struct WriterStatus {
    /// How many requests to grade again have yet to be met.
    pub regrades: usize,
    /// Why the last job failed.
    pub trouble: Option<String>,
    /// What `regrade` last printed.
    pub regrade_output: String,
}

impl ReportWriter {
    pub fn start(dir: &Path, author: &str) -> Arc<Self> {
        let (jobs, queue) = mpsc::channel();
        let writer = Arc::new(Self {
            dir: dir.to_owned(),
            author: author.to_owned(),
            jobs,
            is_behind: AtomicBool::new(false),
            turn: Mutex::default(),
            status: Mutex::default(),
        });
        let worker = Arc::clone(&writer);
        thread::spawn(move || worker.work(&queue));
        writer
    }

    pub fn ask(&self, job: WriterJob) {
        self.is_behind.store(true, Ordering::SeqCst);
        lock(&self.status).regrades += usize::from(job == WriterJob::Regrade);
        _ = self.jobs.send(job);
    }

    pub fn status(&self) -> WriterStatus {
        lock(&self.status).clone()
    }

    /// Writes every report from what is on disk, after any run that holds the folder.
    pub fn write(&self) -> Result<Published> {
        let _turn = lock(&self.turn);
        self.is_behind.store(false, Ordering::SeqCst);
        let folder = OutFolder::open(&self.dir, |_| ());
        let published = folder.and_then(|folder| publish(&folder, &GradedClass::open(&folder)?));
        published
            .inspect_err(|_| self.is_behind.store(true, Ordering::SeqCst))
            .context("your decisions are saved, but the reports could not be written")
    }

    /// Waits for any writing, and does what is left of it.
    pub fn finish(&self) -> Result<()> {
        drop(lock(&self.turn));
        if self.is_behind.load(Ordering::SeqCst) { self.write().map(drop) } else { Ok(()) }
    }

    fn work(&self, queue: &Receiver<WriterJob>) {
        while let Ok(mut job) = queue.recv() {
            while job == WriterJob::Write
                && let Ok(next) = queue.recv_timeout(PAUSE)
            {
                job = next;
            }
            let asked = [job].into_iter().chain(queue.try_iter());
            let regrades = asked.filter(|job| *job == WriterJob::Regrade).count();
            let regraded = if regrades > 0 { self.regrade() } else { Ok(()) };
            lock(&self.status).regrades -= regrades;
            let outcome = regraded.and(self.finish());
            lock(&self.status).trouble = outcome.err().map(|error| format!("{error:#}"));
        }
    }

    /// In a process of its own, since `regrade` changes the working folder and prints.
    fn regrade(&self) -> Result<()> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg("regrade").arg(format!("--author={}", self.author)).arg("--").arg(&self.dir);
        let done =
            command.env("NO_COLOR", "1").stdin(Stdio::null()).output().context("cannot grade again")?;
        let printed = String::from_utf8_lossy(&done.stdout);
        // The line for each student ends at the first empty one.
        printed.split_once("\n\n").unwrap_or_default().1.clone_into(&mut lock(&self.status).regrade_output);
        let complaint = String::from_utf8_lossy(&done.stderr);
        ensure!(
            done.status.success(),
            "grading again failed: {}",
            complaint.trim().trim_start_matches("error: ")
        );
        Ok(())
    }
}
