//! How much one submission may hold, and what can go wrong in reading it.

use std::io::{self, Read};

const MIB: u64 = 1 << 20;

/// Files and folders, at every level.
pub const ENTRIES: usize = 50_000;
/// Archives within archives.
pub const NESTING: usize = 8;
/// Folders within folders.
pub const DEPTH: usize = 100;
/// One archive, which is held in memory while it is read.
pub const ARCHIVE: u64 = 256 * MIB;
/// One source file or text document.
pub const FILE: u64 = 4 * MIB;
/// All source files and text documents together.
pub const TEXT: u64 = 32 * MIB;
/// Everything that has to be unpacked.
const UNPACKED: u64 = 512 * MIB;

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    /// A file is damaged. The rest of the submission is still read.
    #[error("{0}")]
    Damaged(String),
    /// One file is larger than the limit for its kind.
    #[error("is larger than the limit of {} MiB", .0 / MIB)]
    TooLarge(u64),
    /// The submission is past a limit, and is refused whole.
    #[error("{0}")]
    PastLimit(String),
    /// The machine could not read it, which must not cost the student.
    #[error("{0}")]
    Machine(String),
}

impl Trouble {
    pub fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::Damaged(format!("is damaged and cannot be unpacked ({cause})"))
    }

    pub fn locked() -> Self {
        Self::Damaged("is locked with a password".to_owned())
    }

    pub fn unreadable(cause: io::Error) -> Self {
        Self::Machine(format!("cannot be read ({cause})"))
    }

    pub fn too_much_text() -> Self {
        Self::PastLimit(format!("it holds more than {} MiB of source and text", TEXT / MIB))
    }
}

/// What is left of the limits that a whole submission shares.
pub struct Budget {
    entries: usize,
    bytes: u64,
}

impl Default for Budget {
    fn default() -> Self {
        Self { entries: ENTRIES, bytes: UNPACKED }
    }
}

impl Budget {
    /// For listing a whole class, whose students each get a budget of their own later.
    pub fn for_class() -> Self {
        Self { entries: usize::MAX, bytes: 8 * UNPACKED }
    }

    pub fn bytes_left(&self) -> u64 {
        self.bytes
    }

    pub fn count_entries(&mut self, count: usize) -> Result<(), Trouble> {
        let left = self.entries.checked_sub(count);
        self.entries =
            left.ok_or_else(|| Trouble::PastLimit(format!("it holds more than {ENTRIES} files")))?;
        Ok(())
    }

    pub fn count_bytes(&mut self, count: u64) -> Result<(), Trouble> {
        let refusal = || Trouble::PastLimit(format!("it unpacks to more than {} MiB", UNPACKED / MIB));
        self.bytes = self.bytes.checked_sub(count).ok_or_else(refusal)?;
        Ok(())
    }

    /// Reads up to `limit` bytes, whatever size the source declared.
    pub fn read(
        &mut self,
        source: impl Read,
        limit: u64,
        on_error: fn(io::Error) -> Trouble,
    ) -> Result<Vec<u8>, Trouble> {
        let mut bytes = Vec::new();
        let read = source.take(limit + 1).read_to_end(&mut bytes);
        self.count_bytes(bytes.len() as u64)?;
        read.map_err(on_error)?;
        if bytes.len() as u64 > limit { Err(Trouble::TooLarge(limit)) } else { Ok(bytes) }
    }
}
