//! Where each student's page lies: under a name that every system takes, and no two students share.

use std::collections::BTreeSet;

use maud::{Markup, html};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use crate::model::hex;
use crate::report::plain_line;

const LONGEST_STEM: usize = 150;

/// The feedback pages of one class.
pub struct Pages {
    /// The [`caseless`] forms that several students' ids have.
    shared: BTreeSet<String>,
}

impl Pages {
    /// Each id is given once.
    pub fn of<'a>(students: impl IntoIterator<Item = &'a str>) -> Self {
        let mut seen = BTreeSet::new();
        Self { shared: students.into_iter().map(caseless).filter(|id| !seen.insert(id.clone())).collect() }
    }

    /// Within the `--out` folder.
    pub fn path(&self, student: &str) -> String {
        if is_portable(student) && !self.shared.contains(&caseless(student)) {
            return format!("feedback/{student}.html");
        }
        let stem: String = student.chars().filter(|character| character.is_alphanumeric()).take(30).collect();
        format!("feedback/{stem}~{}.html", hex(&Sha256::digest(student)[..6]))
    }

    /// A link from the class page to a student's.
    pub(super) fn link(&self, student: &str) -> Markup {
        html! { a href=(self.path(student).replace(' ', "%20")) { (plain_line(student)) } }
    }
}

fn is_portable(stem: &str) -> bool {
    let is_safe = |character: char| character.is_alphanumeric() || " ._-@+,()'".contains(character);
    let device = stem.split('.').next().unwrap_or_default().trim_end_matches(char::is_numeric);
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&device.to_lowercase().as_str());
    let starts_well = stem.starts_with(|first: char| first.is_alphanumeric() || first == '_');
    stem.chars().all(is_safe) && starts_well && !is_device && stem.len() <= LONGEST_STEM
}

/// The same for names that Windows or macOS takes for one file.
fn caseless(name: &str) -> String {
    name.to_uppercase().to_lowercase().nfc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_students_keep_their_names() {
        for student in ["s01", "sam.sample@example.edu", "张三", "Sample, Sam (2)"] {
            assert_eq!(Pages::of([student]).path(student), format!("feedback/{student}.html"));
        }
    }

    #[test]
    fn odd_names_stay_inside_the_folder_and_apart() {
        let long = "x".repeat(400);
        let odd = ["../a", "a/", "a\\", "a:", "a?", "a#", "a%20", ".a", "", "NUL", "com1.x", "a\n", &long];
        let names: BTreeSet<String> = odd.iter().map(|student| Pages::of(odd).path(student)).collect();
        assert_eq!(names.len(), odd.len());
        let safe = crate::model::pattern(r"^feedback/[A-Za-z0-9]{0,30}~[0-9a-f]{12}\.html$");
        assert!(names.iter().all(|name| safe.is_match(name)), "{names:?}");
    }

    #[test]
    fn ids_that_differ_only_by_case_share_no_file_on_any_disk() {
        let class = ["Sam", "sam", "ÉVA", "e\u{301}va", "Sue"];
        let paths = class.map(|student| Pages::of(class).path(student));
        assert_eq!(paths.iter().map(|path| caseless(path)).collect::<BTreeSet<_>>().len(), class.len());
        // Neither keeps the plain name, which such a disk would open for both.
        assert!(paths[..4].iter().all(|path| path.contains('~')), "{paths:?}");
        assert_eq!(paths[4], "feedback/Sue.html");
    }
}
