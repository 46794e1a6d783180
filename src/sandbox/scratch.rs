//! Scratch folders, which never outlive a run for long.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once};
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::supervisor::{self, lock};
use super::{fitting_name, system};

const PREFIX: &str = "fairmark-scratch-";
/// Says where temporary files go.
const VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };
const LOCK: &str = "in-use";
/// More than a file system keeps within a folder's own entry.
const PROBE_BYTES: usize = 8192;
const INTERRUPTED: i32 = 130;
/// A younger folder may be one that its maker has yet to lock.
const SWEEP_AGE: Duration = Duration::from_secs(60);

static OPEN: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// An empty private folder. It is removed when dropped, on Ctrl-C, or by the next run after a kill.
pub struct Scratch {
    path: PathBuf,
    _lock: File,
    root: TempDir,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        static FIRST: Once = Once::new();
        FIRST.call_once(|| {
            sweep();
            // Without a handler an interrupt still ends the children; only the folders linger.
            let _ = ctrlc::set_handler(leave);
        });
        let make = || -> Result<Self> {
            let root = system::private(tempfile::Builder::new().prefix(PREFIX)).tempdir()?;
            let held = File::create(root.path().join(LOCK))?;
            // Some network file systems have no locks, and there nothing is swept either.
            let _ = held.try_lock();
            let path = std::path::absolute(root.path().join("work"))?;
            fs::create_dir(&path)?;
            lock(&OPEN).push(root.path().to_owned());
            Ok(Self { path: fitting_name(path), _lock: held, root })
        };
        make().with_context(|| {
            format!(
                "cannot make a scratch folder in {}; set {VARIABLE} to a folder with room",
                env::temp_dir().display()
            )
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Makes a second folder, which goes when this one does.
    pub fn folder_beside(&self, name: &str) -> Result<PathBuf> {
        let folder = self.path.with_file_name(name);
        fs::create_dir(&folder)?;
        Ok(folder)
    }

    /// Fails if the disk is full. A program may swallow that error, and then look wrong.
    pub fn require_room(&self) -> Result<()> {
        let probe = self.root.path().join("room");
        fs::write(&probe, [0; PROBE_BYTES]).and_then(|()| fs::remove_file(&probe)).with_context(|| {
            let place = env::temp_dir();
            format!(
                "the disk for temporary files is full; set {VARIABLE} to a folder with more room than {}",
                place.display()
            )
        })
    }

    pub fn is_empty(&self) -> bool {
        fs::read_dir(&self.path).is_ok_and(|mut entries| entries.next().is_none())
    }

    /// Removes whatever a program left here.
    pub fn empty(&self) -> Result<()> {
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            if entry.file_type()?.is_dir() {
                fs::remove_dir_all(entry.path())
            } else {
                fs::remove_file(entry.path())
            }?;
        }
        Ok(())
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        lock(&OPEN).retain(|root| root != self.root.path());
    }
}

fn leave() {
    // Held to the end, so that no worker starts again in a new folder.
    let open = lock(&OPEN);
    supervisor::kill_all();
    for root in open.iter() {
        let _ = fs::remove_dir_all(root);
    }
    std::process::exit(INTERRUPTED);
}

/// Removes the folders of runs that were killed. Any that resist are left for next time.
fn sweep() {
    for entry in fs::read_dir(env::temp_dir()).into_iter().flatten().flatten() {
        let abandoned = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && entry.metadata().is_ok_and(|about| {
                system::is_ours(&about)
                    && about.modified().is_ok_and(|at| at.elapsed().is_ok_and(|age| age > SWEEP_AGE))
            })
            && File::open(entry.path().join(LOCK)).is_ok_and(|held| held.try_lock().is_ok());
        if abandoned {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
