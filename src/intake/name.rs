//! What a file's name says: what it holds, and what the student meant to call it.

use std::sync::LazyLock;

use regex::Regex;

use super::limits;
use crate::model::pattern;

const PROGRAMS: [&str; 9] = ["java", "py", "c", "cc", "cpp", "cxx", "h", "hh", "hpp"];
const DOCUMENTS: [&str; 6] = ["txt", "text", "md", "markdown", "csv", "tsv"];
const ARCHIVES: [&str; 10] = ["zip", "tar", "gz", "tgz", "7z", "rar", "bz2", "xz", "zst", "zipx"];
/// Folders and files of tools, which hold nothing that a student wrote.
const CLUTTER: [&str; 8] = [
    "__MACOSX",
    "__pycache__",
    "node_modules",
    "site-packages",
    "Thumbs.db",
    "desktop.ini",
    "module-info.java",
    "package-info.java",
];
/// How many names a sentence lists.
const NAMES_SHOWN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileRole {
    Program,
    Document,
    Archive,
    /// Usually a library, but sometimes an IDE's export with the source in it.
    Jar,
    Compiled,
    /// Without a usable extension, so that only its content can tell.
    Unknown,
    Other,
}

impl FileRole {
    pub fn of(name: &str) -> Self {
        match extension(&meant(name)).as_str() {
            known if PROGRAMS.contains(&known) => Self::Program,
            known if DOCUMENTS.contains(&known) => Self::Document,
            known if ARCHIVES.contains(&known) => Self::Archive,
            "jar" => Self::Jar,
            "class" => Self::Compiled,
            "" | "jav" | "jave" => Self::Unknown,
            _ => Self::Other,
        }
    }

    /// The largest such file that is read, or `None` for one that never is.
    pub fn size_limit(self) -> Option<u64> {
        match self {
            Self::Program | Self::Document | Self::Unknown => Some(limits::FILE),
            Self::Archive | Self::Jar => Some(limits::ARCHIVE),
            Self::Compiled | Self::Other => None,
        }
    }
}

pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$") || CLUTTER.contains(&name)
}

/// In lower case, and empty if there is none.
pub fn extension(name: &str) -> String {
    name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase()).unwrap_or_default()
}

/// The name less its extension, which may be a double one such as `.tar.gz` or `.java.txt`.
pub fn stem(name: &str) -> &str {
    let Some((stem, _)) = name.rsplit_once('.') else { return name };
    let inner = extension(stem);
    let is_double = inner == "tar" || inner == "java";
    stem.rsplit_once('.').filter(|_| is_double).map_or(stem, |(shorter, _)| shorter)
}

/// The name without what browsers, file managers and Notepad add to it.
pub fn meant(name: &str) -> String {
    static ADDED: LazyLock<Regex> = LazyLock::new(|| {
        let copy = r"(?: ?\(\d+\)| - copy| copy(?: \d+)?| - 副本)*";
        let programs = PROGRAMS.join("|");
        pattern(&format!(r"(?i)^(.+?){copy} *(?:\.({programs})(?:{copy}\.(?:txt|java))*|\.(\w+)){copy} *$"))
    });
    let Some(parts) = ADDED.captures(name) else { return name.to_owned() };
    let extension = parts.get(2).or(parts.get(3)).map_or("", |extension| extension.as_str());
    format!("{}.{}", &parts[1], extension.to_lowercase())
}

/// A few names, and how many more there are.
pub fn first_few(names: &[String]) -> String {
    let shown = names[..names.len().min(NAMES_SHOWN)].join(", ");
    match names.len().saturating_sub(NAMES_SHOWN) {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
