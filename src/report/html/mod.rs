//! Static pages that need no network. `maud` escapes all text, and a policy forbids any fetch.

mod attention;
mod feedback;
mod figure;
mod index;
mod roster;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

pub use feedback::feedback;
pub use index::index;

use super::plain_line;
use crate::model::hex;

/// What the class page shows beyond the results.
pub struct Overview<'a> {
    pub title: &'a str,
    /// Sentences for the TA, such as which files were skipped.
    pub notices: &'a [String],
    pub look_alikes: &'a [LookAlikes],
}

/// Students whose submissions are the same but for comments, names and spacing.
pub struct LookAlikes {
    pub assignment: String,
    pub students: Vec<String>,
}

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";
const LONGEST_STEM: usize = 150;

/// The name of a student's page. Every system takes it, and no two students share it.
pub fn feedback_file(student: &str) -> String {
    let is_safe = |character: char| character.is_alphanumeric() || " ._-@+,()'".contains(character);
    let device = student.split('.').next().unwrap_or_default().trim_end_matches(char::is_numeric);
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&device.to_lowercase().as_str());
    let starts_well = student.starts_with(|first: char| first.is_alphanumeric() || first == '_');
    if student.chars().all(is_safe) && starts_well && !is_device && student.len() <= LONGEST_STEM {
        return format!("{student}.html");
    }
    let stem: String = student.chars().filter(|character| character.is_alphanumeric()).take(30).collect();
    let digest = hex(&Sha256::digest(student)[..6]);
    format!("{stem}~{digest}.html")
}

/// A link from the class page to a student's.
fn link(student: &str) -> Markup {
    html! { a href={ "feedback/" (feedback_file(student).replace(' ', "%20")) } { (plain_line(student)) } }
}

fn page(title: &str, style: &str, script: Option<&str>, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy"
                    content={ (POLICY) @if script.is_some() { "; script-src 'unsafe-inline'" } };
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (plain_line(title)) }
                style { (PreEscaped(include_str!("page.css"))) (PreEscaped(style)) }
            }
            body {
                main { (body) }
                @if let Some(script) = script { script { (PreEscaped(script)) } }
            }
        }
    };
    page.into_string() + "\n"
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn ordinary_students_keep_their_names() {
        for student in ["s01", "sam.sample@example.edu", "张三", "Sample, Sam (2)"] {
            assert_eq!(feedback_file(student), format!("{student}.html"));
        }
    }

    #[test]
    fn odd_names_stay_inside_the_folder_and_apart() {
        let long = "x".repeat(400);
        let odd = ["../a", "a/", "a\\", "a:", "a?", "a#", "a%20", ".a", "", "NUL", "com1.x", "a\n", &long];
        let names: BTreeSet<String> = odd.iter().map(|student| feedback_file(student)).collect();
        assert_eq!(names.len(), odd.len());
        let safe = regex::Regex::new(r"^[A-Za-z0-9]{0,30}~[0-9a-f]{12}\.html$").unwrap();
        assert!(names.iter().all(|name| safe.is_match(name)), "{names:?}");
    }
}
