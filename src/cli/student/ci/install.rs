//! Where a CI job gets fairmark from, and the shell commands that fetch it.

use std::fs::File;
use std::io::Read;

use anyhow::Result;

use super::template::quote;
use crate::model::BadInput;

/// A file, a web address of one, or a git repository.
pub struct InstallSource {
    pub place: String,
    form: PackageKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PackageKind {
    Deb,
    Wheel,
    Git,
    Binary,
}

impl InstallSource {
    pub fn of(place: &str) -> Self {
        let path = place.split(['?', '#']).next().unwrap_or_default().trim_end_matches('/');
        let form = match path.rsplit_once('.').map(|(_, extension)| extension) {
            _ if place.starts_with("git+") || place.starts_with("ssh://") => PackageKind::Git,
            Some("git") => PackageKind::Git,
            Some("deb") => PackageKind::Deb,
            Some("whl") => PackageKind::Wheel,
            _ => PackageKind::Binary,
        };
        Self { place: place.trim_start_matches("git+").to_owned(), form }
    }

    /// Refuses what is plainly made for another system than the job's, which is Linux.
    pub fn refuse_foreign(&self, needs_x86: bool) -> Result<()> {
        const X86_64: [u8; 2] = [62, 0];
        let name = self.place.rsplit('/').next().unwrap_or_default().to_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
        let mut start = Vec::new();
        let is_read = File::open(&self.place).and_then(|file| file.take(20).read_to_end(&mut start)).is_ok();
        let fault = match self.form {
            PackageKind::Binary if start.starts_with(b"\x7fELF") => {
                (needs_x86 && !start.ends_with(&X86_64)).then_some("is not built for x86-64")
            }
            PackageKind::Binary if is_read => (!start.starts_with(b"#!")).then_some("is not a Linux program"),
            PackageKind::Binary => name.ends_with(".exe").then_some("is not a Linux program"),
            PackageKind::Wheel if has(&["-win", "-macosx"]) => Some("is not a wheel for Linux"),
            PackageKind::Wheel | PackageKind::Deb => {
                (needs_x86 && has(&["aarch64", "arm64"])).then_some("is not built for x86-64")
            }
            PackageKind::Git => None,
        };
        fault.map_or(Ok(()), |fault| {
            let remedy = "Give --install fairmark's .deb, wheel or binary for Linux on x86-64";
            Err(BadInput::error(format!("{} {fault}, so the job could not run it. {remedy}", self.place)))
        })
    }

    /// The same file under another path.
    pub fn moved(&self, place: &str) -> Self {
        Self { place: place.to_owned(), form: self.form }
    }

    pub fn is_git(&self) -> bool {
        self.form == PackageKind::Git
    }

    pub fn is_remote(&self) -> bool {
        self.place.contains("://")
    }

    /// The Debian packages that [`script`](Self::script) needs on a bare system.
    pub fn packages(&self) -> Vec<&'static str> {
        let download: &[&str] =
            if self.is_remote() && !self.is_git() { &["ca-certificates", "curl"] } else { &[] };
        download.iter().copied().chain((self.form == PackageKind::Wheel).then_some("unzip")).collect()
    }

    /// Commands that leave the program at `$prefix/usr/bin/fairmark`. None of them needs root.
    pub fn script(&self) -> Result<String> {
        let place = quote(&self.place)?;
        let (download, file) = match self.is_remote() {
            true => (
                format!(
                    "curl --fail --silent --show-error --location --output \"$prefix/download\" {place}\n"
                ),
                "\"$prefix/download\"",
            ),
            false => (String::new(), place.as_str()),
        };
        let unpack = match self.form {
            PackageKind::Git => {
                return Ok(format!("cargo install --locked --root \"$prefix/usr\" --git {place} fairmark"));
            }
            PackageKind::Deb => format!("dpkg-deb --extract {file} \"$prefix\""),
            PackageKind::Wheel => {
                format!("unzip -o -q -j {file} '*/scripts/fairmark' -d \"$prefix/usr/bin\"")
            }
            PackageKind::Binary => format!("install {file} \"$prefix/usr/bin/fairmark\""),
        };
        Ok(format!("mkdir -p \"$prefix/usr/bin\"\n{download}{unpack}"))
    }
}
