//! Where a CI job gets fairmark from, and the shell commands that fetch it.

use anyhow::Result;

use super::quote;

/// A file, a web address of one, or a git repository.
pub struct Source {
    pub place: String,
    form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Deb,
    Wheel,
    Git,
    Binary,
}

impl Source {
    pub fn of(place: &str) -> Self {
        let path = place.split(['?', '#']).next().unwrap_or_default().trim_end_matches('/');
        let form = match path.rsplit_once('.').map(|(_, extension)| extension) {
            _ if place.starts_with("git+") || place.starts_with("ssh://") => Form::Git,
            Some("git") => Form::Git,
            Some("deb") => Form::Deb,
            Some("whl") => Form::Wheel,
            _ => Form::Binary,
        };
        Self { place: place.trim_start_matches("git+").to_owned(), form }
    }

    /// The same file under another path.
    pub fn moved(&self, place: &str) -> Self {
        Self { place: place.to_owned(), form: self.form }
    }

    pub fn is_git(&self) -> bool {
        self.form == Form::Git
    }

    pub fn is_remote(&self) -> bool {
        self.place.contains("://")
    }

    /// The Debian packages that [`script`](Self::script) needs on a bare system.
    pub fn packages(&self) -> Vec<&'static str> {
        let download: &[&str] =
            if self.is_remote() && !self.is_git() { &["ca-certificates", "curl"] } else { &[] };
        download.iter().copied().chain((self.form == Form::Wheel).then_some("unzip")).collect()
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
            Form::Git => {
                return Ok(format!("cargo install --locked --root \"$prefix/usr\" --git {place} fairmark"));
            }
            Form::Deb => format!("dpkg-deb --extract {file} \"$prefix\""),
            Form::Wheel => format!("unzip -o -q -j {file} '*/scripts/fairmark' -d \"$prefix/usr/bin\""),
            Form::Binary => format!("install {file} \"$prefix/usr/bin/fairmark\""),
        };
        Ok(format!("mkdir -p \"$prefix/usr/bin\"\n{download}{unpack}"))
    }
}
