//! The `--out` folder: its lock, and writes that happen whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::digest::digest_bytes;
use super::format::{FORMAT, refuse_later_format};
use crate::intake::decode;
use crate::model::{BadInput, Results};

/// Ours alone. It is not hidden, since CI systems leave hidden files out of what they keep.
pub(super) const RECORDS: &str = "records";

/// An `--out` folder. Unless it was opened [`unlocked`](Self::unlocked), no other fairmark is writing
/// results to it.
pub struct OutFolder {
    path: PathBuf,
    writes: AtomicUsize,
    _lock: Option<File>,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    #[serde(default = "Option::default")]
    content: Option<T>,
}

impl OutFolder {
    pub const RESULTS: &str = "results.json";

    /// Makes the folder if need be. Calls `on_wait` before waiting for another run to leave it.
    pub fn create(path: &Path, on_wait: impl FnOnce(&Path)) -> Result<Self> {
        let records = path.join(RECORDS);
        let opened = fs::create_dir_all(&records).and_then(|()| File::create(records.join("lock")));
        let lock = opened.map_err(|cause| match cause.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                anyhow::Error::new(cause).context(cannot_write(path))
            }
            _ => BadInput::error(format!(
                "{}: {cause}. Give --out a folder that you can write to",
                cannot_write(path)
            )),
        })?;
        acquire(&lock, || on_wait(path)).with_context(|| format!("cannot lock {}", path.display()))?;
        let folder = Self { _lock: Some(lock), ..Self::unlocked(path) };
        if let Some(header) = folder.read_json::<Versioned<()>>(Self::RESULTS) {
            refuse_later_format(header.format, &folder.path(Self::RESULTS))?;
        }
        Ok(folder)
    }

    /// A folder that `grade` or `merge` wrote.
    pub fn open(path: &Path, on_wait: impl FnOnce(&Path)) -> Result<Self> {
        Self::unlocked(path).require_records()?;
        Self::create(path, on_wait)
    }

    /// For reading, and for adding decisions, neither of which need wait for a run to end.
    pub fn unlocked(path: &Path) -> Self {
        Self { path: path.to_owned(), writes: AtomicUsize::new(0), _lock: None }
    }

    pub fn has_records(&self) -> bool {
        self.path(RECORDS).is_dir()
    }

    pub(super) fn require_records(&self) -> Result<()> {
        if self.has_records() {
            return Ok(());
        }
        Err(BadInput::error(format!("{} is not an --out folder of `fairmark grade`", self.path.display())))
    }

    /// Keeps others from adding decisions until it is dropped.
    pub(super) fn lock_decisions(&self) -> Result<File> {
        let path = self.path(RECORDS).join("decisions-lock");
        let lock = File::create(&path).and_then(|lock| acquire(&lock, || ()).map(|()| lock));
        lock.with_context(|| cannot_write(&path))
    }

    pub fn root(&self) -> &Path {
        &self.path
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.path.join(name)
    }

    /// The results as they were last written, unless they are damaged.
    pub fn results(&self) -> Option<Results> {
        self.read_json(Self::RESULTS)
    }

    /// Who is in those results.
    pub fn published_students(&self) -> BTreeSet<String> {
        #[derive(Deserialize)]
        struct Listing {
            submissions: Vec<Listed>,
        }
        #[derive(Deserialize)]
        struct Listed {
            student: String,
        }
        let listing = self.read_json::<Listing>(Self::RESULTS);
        listing.into_iter().flat_map(|listing| listing.submissions).map(|listed| listed.student).collect()
    }

    /// The text of a file that a person may edit, if it is there.
    pub fn read_text(&self, name: &str) -> Result<Option<String>> {
        let path = self.path(name);
        match fs::read(&path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
            read => Ok(Some(decode(&read.with_context(|| format!("cannot read {}", path.display()))?))),
        }
    }

    /// Writes a file that could be made again.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let number = self.writes.fetch_add(1, Ordering::Relaxed);
        self.replace(name, &format!("{}-{number}.partial", std::process::id()), bytes, |_| Ok(()))
    }

    /// Writes a file that must outlast a power cut. The caller holds [`Self::lock_decisions`].
    pub(super) fn write_durably(&self, name: &str, bytes: &[u8]) -> Result<()> {
        // Not a `.partial`, which a run that ends meanwhile would clear away.
        self.replace(name, "decisions-pending", bytes, File::sync_all)?;
        // This keeps the new name too, on the systems that can do it.
        _ = File::open(&self.path).and_then(|folder| folder.sync_all());
        Ok(())
    }

    pub fn remove(&self, name: &str) -> Result<()> {
        match fs::remove_file(self.path(name)) {
            Err(cause) if cause.kind() != ErrorKind::NotFound => {
                Err(cause).context(cannot_write(&self.path(name)))
            }
            _ => Ok(()),
        }
    }

    /// Writes a line of JSON and a line with its checksum.
    pub(super) fn write_checksummed(&self, name: &str, content: &impl Serialize) -> Result<()> {
        let json = serde_json::to_string(&Versioned { format: FORMAT, content: Some(content) })?;
        let stored = format!("{json}\n{}\n", digest_bytes(json.as_bytes()));
        self.write(&format!("{RECORDS}/{name}"), stored.as_bytes())
    }

    /// What [`Self::write_checksummed`] wrote, or `None` if it is gone or damaged.
    pub(super) fn read_checksummed<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let path = self.path(RECORDS).join(name);
        let stored = fs::read_to_string(&path).unwrap_or_default();
        let mut lines = stored.lines();
        let json = lines.next().unwrap_or_default();
        if lines.next() != Some(&digest_bytes(json.as_bytes())) {
            return Ok(None);
        }
        if let Ok(Versioned { format: FORMAT, content }) = serde_json::from_str(json) {
            return Ok(content);
        }
        let header = serde_json::from_str::<Versioned<serde::de::IgnoredAny>>(json);
        header.map_or(Ok(()), |header| refuse_later_format(header.format, &path)).map(|()| None)
    }

    /// Removes those of our own files that are no longer wanted, such as a killed run's leftovers.
    pub(super) fn prune(&self, is_wanted: impl Fn(&str) -> bool) -> Result<()> {
        for entry in fs::read_dir(self.path(RECORDS))? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            if (name.ends_with(".record") || name.ends_with(".partial")) && !is_wanted(&name) {
                self.remove(&format!("{RECORDS}/{name}"))?;
            }
        }
        Ok(())
    }

    fn read_json<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_slice(&fs::read(self.path(name)).ok()?).ok()
    }

    fn replace(
        &self,
        name: &str,
        partial: &str,
        bytes: &[u8],
        settle: fn(&File) -> io::Result<()>,
    ) -> Result<()> {
        let target = self.path(name);
        if fs::read(&target).is_ok_and(|held| held == bytes) {
            return Ok(());
        }
        let partial = self.path(RECORDS).join(partial);
        let write = || {
            fs::create_dir_all(target.parent().unwrap_or(&self.path))?;
            let mut file = File::create(&partial)?;
            file.write_all(bytes)?;
            settle(&file)?;
            drop(file);
            fs::rename(&partial, &target)
        };
        write().inspect_err(|_| _ = fs::remove_file(&partial)).with_context(|| {
            format!("{}; nothing recorded is lost, so mend that and run again", cannot_write(&target))
        })
    }
}

fn acquire(lock: &File, on_wait: impl FnOnce()) -> io::Result<()> {
    match lock.try_lock() {
        Ok(()) => Ok(()),
        Err(TryLockError::WouldBlock) => {
            on_wait();
            lock.lock()
        }
        // Some cluster file systems have no locks, and say so in several ways. Each write is still atomic.
        Err(TryLockError::Error(_)) => Ok(()),
    }
}

/// Whether both paths lead to one file or folder that exists.
pub fn is_same_path(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
