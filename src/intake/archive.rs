//! Opens zip, tar, gzip and 7z archives, and the rest through `bsdtar`, without touching the disk.

use std::io::{self, Cursor, Read};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;

use flate2::read::MultiGzDecoder;
use sevenz_rust2::{ArchiveReader, Password};
use zip::ZipArchive;

use super::encoding::decode_names;
use super::item::{Content, Item, Seekable};
use super::limits::{self, Budget, Trouble};
use super::name::{self, FileRole};

/// A tar header, which is as much as it takes to know any format.
pub const SIGNATURE_BYTES: u64 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArchiveFormat {
    Zip,
    Tar,
    Gzip,
    SevenZip,
    /// RAR, bzip2, xz or Zstandard.
    Foreign,
}

impl ArchiveFormat {
    /// By content, since students misname archives.
    pub fn of(start: &[u8]) -> Option<Self> {
        match start {
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] | [b'P', b'K', 7, 8, ..] => Some(Self::Zip),
            [0x1f, 0x8b, ..] => Some(Self::Gzip),
            [b'7', b'z', 0xbc, 0xaf, ..] => Some(Self::SevenZip),
            [b'R', b'a', b'r', b'!', 0x1a, 7, ..]
            | [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..]
            | [0xfd, b'7', b'z', b'X', b'Z', ..]
            | [0x28, 0xb5, 0x2f, 0xfd, ..] => Some(Self::Foreign),
            _ => matches!(start.get(257..263), Some(b"ustar\0" | b"ustar ")).then_some(Self::Tar),
        }
    }

    /// The archive as a folder. A zip's members are unpacked only when they are read.
    pub fn open(self, name: &str, source: Box<dyn Seekable>, budget: &mut Budget) -> Result<Item, Trouble> {
        match self {
            Self::Zip => open_zip(source, budget),
            Self::Tar => open_tar(source, budget),
            Self::Gzip => open_gzip(name, source, budget),
            Self::SevenZip => open_seven_zip(source, budget),
            Self::Foreign => open_with_bsdtar(source, budget),
        }
    }
}

fn open_zip(source: Box<dyn Seekable>, budget: &mut Budget) -> Result<Item, Trouble> {
    let archive = ZipArchive::new(source).map_err(Trouble::damaged)?;
    budget.count_entries(archive.len())?;
    let metadata = archive.metadata();
    let members = (0..archive.len()).map(|index| metadata.entry(index));
    let members = members.collect::<Result<Vec<_>, _>>().map_err(Trouble::damaged)?;
    let raw: Vec<_> = members.iter().map(|member| member.name_raw().to_vec()).collect();
    let names = decode_names(&raw, |index| members[index].name().ok().map(String::from));
    let archive = Arc::new(Mutex::new(archive));
    Ok(Item::folder_of(names.into_iter().enumerate().map(|(index, name)| {
        let content = if name.ends_with(['/', '\\']) {
            Content::Members(Vec::new())
        } else if members[index].is_symlink() {
            Content::Link
        } else {
            Content::Zipped(Arc::clone(&archive), index)
        };
        (name, content)
    })))
}

fn open_gzip(name: &str, source: impl Read, budget: &mut Budget) -> Result<Item, Trouble> {
    let mut unpacked = MultiGzDecoder::new(source);
    let mut start = Vec::new();
    unpacked.by_ref().take(SIGNATURE_BYTES).read_to_end(&mut start).map_err(Trouble::damaged)?;
    let is_tar = ArchiveFormat::of(&start) == Some(ArchiveFormat::Tar);
    let whole = Cursor::new(start).chain(unpacked);
    if is_tar {
        return open_tar(whole, budget);
    }
    let inner = name.rsplit_once('.').map_or(name, |(inner, _)| inner);
    let bytes = budget.read(whole, limits::ARCHIVE, Trouble::damaged)?;
    Ok(Item::folder_of([(inner.to_owned(), Content::Bytes(bytes.into()))]))
}

fn open_tar(source: impl Read, budget: &mut Budget) -> Result<Item, Trouble> {
    // The cap also bounds the long names and extended headers that the tar reader holds whole.
    let mut archive = tar::Archive::new(source.take(budget.bytes_left() + SIGNATURE_BYTES));
    let (mut raw, mut contents) = (Vec::new(), Vec::new());
    for member in archive.entries().map_err(Trouble::damaged)? {
        let member = member.map_err(Trouble::damaged)?;
        let (path, kind) = (member.path_bytes().into_owned(), member.header().entry_type());
        budget.count_entries(1)?;
        budget.count_bytes(member.size().saturating_add(path.len() as u64))?;
        if kind.is_file() {
            contents.push(keep(&String::from_utf8_lossy(&path), member.size(), member)?);
        } else if kind.is_symlink() || kind.is_hard_link() {
            contents.push(Content::Link);
        } else {
            continue;
        }
        raw.push(path);
    }
    Ok(Item::folder_of(decode_names(&raw, |_| None).into_iter().zip(contents)))
}

fn open_seven_zip(source: Box<dyn Seekable>, budget: &mut Budget) -> Result<Item, Trouble> {
    /// The Unix mode is kept in the upper half of the Windows attributes.
    const LINK_MODE: u32 = 0xa;

    let explain = |error| match error {
        sevenz_rust2::Error::PasswordRequired => Trouble::locked(),
        sevenz_rust2::Error::UnsupportedCompressionMethod(method) if method.contains("AES") => {
            Trouble::locked()
        }
        other => Trouble::damaged(other),
    };
    let mut archive = ArchiveReader::new(source, Password::empty()).map_err(explain)?;
    archive.set_thread_count(1);
    budget.count_entries(archive.archive().files.len())?;
    archive.archive().files.iter().try_for_each(|member| budget.count_bytes(member.size))?;
    let mut members = Vec::new();
    let visit = archive.for_each_entries(|member, mut data| {
        if member.windows_attributes >> 28 == LINK_MODE {
            members.push(Ok((member.name.clone(), Content::Link)));
        } else if !member.is_directory {
            members.push(keep(&member.name, member.size, &mut data).map(|kept| (member.name.clone(), kept)));
        }
        // A solid block can be left only at its end.
        io::copy(data, &mut io::sink())?;
        Ok(true)
    });
    visit.map_err(explain)?;
    Ok(Item::folder_of(members.into_iter().collect::<Result<Vec<_>, _>>()?))
}

/// Has `bsdtar` turn the archive into a tar stream. Windows has it as `tar`.
fn open_with_bsdtar(mut source: Box<dyn Seekable>, budget: &mut Budget) -> Result<Item, Trouble> {
    let mut bsdtar = Command::new(if cfg!(windows) { "tar" } else { "bsdtar" })
        .args(["-cf", "-", "--format", "pax", "@-"])
        .env("LC_ALL", "C.UTF-8")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .map_err(|_| {
            let remedy = "install it (libarchive-tools on Debian and Ubuntu) and run again";
            Trouble::Machine(format!("needs bsdtar to be unpacked: {remedy}"))
        })?;
    let (mut input, mut output) = (bsdtar.stdin.take().expect("piped"), bsdtar.stdout.take().expect("piped"));
    let folder = thread::scope(|scope| {
        // A failed write means that bsdtar has stopped reading, which its status then explains.
        scope.spawn(move || io::copy(&mut source, &mut input));
        let folder = open_tar(&mut output, budget);
        let drained = folder.is_ok() && io::copy(&mut output, &mut io::sink()).is_ok();
        if !drained {
            _ = bsdtar.kill();
        }
        folder
    });
    let status = bsdtar.wait().map_err(Trouble::unreadable)?;
    let folder = folder?;
    if status.success() { Ok(folder) } else { Err(Trouble::damaged("bsdtar could not read it")) }
}

/// Holds a streamed member in memory if anything could later want to read it.
fn keep(path: &str, size: u64, member: impl Read) -> Result<Content, Trouble> {
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let describes_class = matches!(name::extension(file).as_str(), "html" | "yml");
    let limit = FileRole::of(file).size_limit().or(describes_class.then_some(limits::ARCHIVE));
    if limit.is_none_or(|limit| size > limit) {
        return Ok(Content::Passed);
    }
    let mut bytes = Vec::new();
    member.take(size).read_to_end(&mut bytes).map_err(Trouble::damaged)?;
    if (bytes.len() as u64) < size {
        return Err(Trouble::damaged("it ends too soon"));
    }
    Ok(Content::Bytes(bytes.into()))
}
