//! Signs that what is read as a plain folder is the download of a system that we do not know.

use std::sync::LazyLock;

use regex::Regex;

use crate::intake::item::Item;
use crate::model::pattern;

pub fn warning(entries: &[Item]) -> Option<String> {
    static STAMPED: LazyLock<Regex> = LazyLock::new(|| {
        let date = r"20[0-9]{2}[-._/][01][0-9][-._/][0-3][0-9]|[0-3]?[0-9][-._/][0-3]?[0-9][-._/]20[0-9]{2}";
        let time = r"\b20[0-9]{2},? [0-9]{1,2}\D?[0-9]{2}\b|20[0-9]{2}[01][0-9][0-3][0-9][-_T][0-9]{4}";
        let ids = r"[0-9]{4,}[-_][0-9]{4,}[-_ ]";
        pattern(&format!("{date}|{time}|{ids}|{ATTEMPT}"))
    });
    static ATTEMPT_FOLDER: LazyLock<Regex> = LazyLock::new(|| {
        pattern(&format!(r"{ATTEMPT}|^\w+ [0-9]+ - |(?i:^submission attachment|^timestamp\.txt)"))
    });
    const ATTEMPT: &str = r"(?i:attempt|revision|version|submission)[ _#-]*[0-9]";

    let sign = |item: &Item| {
        if STAMPED.is_match(&item.name) {
            return Some(item.name.clone());
        }
        let inner = item.children().ok()?.into_iter().find(|inner| ATTEMPT_FOLDER.is_match(&inner.name))?;
        Some(format!("{}/{}", item.name, inner.name))
    };
    let signs: Vec<String> = entries.iter().filter_map(sign).collect();
    let example = signs.first().filter(|_| 2 * signs.len() >= entries.len())?;
    Some(format!(
        "names such as `{example}` look like an LMS's download, but of no kind that fairmark reads. Each entry \
         was taken for one student, and attempts and times were not told apart. Check the list of students, or \
         make a folder for each with the work that counts"
    ))
}
