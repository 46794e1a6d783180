//! Blackboard's receipt of one attempt, read by its shape so that its language does not matter.

use super::attempt_name::AttemptName;

const COLONS: [char; 2] = [':', '：'];
const NO_COMMENT: &str = "There are no student comments for this assignment.";

#[derive(Debug, Default, PartialEq)]
pub struct Receipt {
    /// The student's name, or the group's.
    pub name: String,
    pub username: Option<String>,
    /// The text entry, as HTML.
    pub entry: String,
    /// What the student wrote to the staff.
    pub comment: String,
    pub files: Vec<Attachment>,
}

#[derive(Debug, PartialEq)]
pub struct Attachment {
    pub uploaded_as: String,
    /// Its name in the download.
    pub stored_as: String,
}

impl Receipt {
    pub fn parse(text: &str) -> Self {
        let lines: Vec<&str> = text.trim_start().lines().collect();
        let (name, username) = split_name(value(lines.first().unwrap_or(&"")));
        // The student's text may hold any heading, but Blackboard's own come after it.
        let is_heading = |index: &usize| {
            let line = lines[*index].trim_end();
            *index > 0
                && lines[index - 1].trim().is_empty()
                && line.ends_with(COLONS)
                && !line.starts_with(['\t', ' '])
        };
        let headings: Vec<usize> = (0..lines.len()).filter(is_heading).collect();
        let files_at = headings.last().copied().unwrap_or(lines.len());
        let english = headings.iter().find(|&&index| lines[index].trim_end() == "Comments:");
        let comments_at = english.or(headings.iter().nth_back(1)).copied().unwrap_or(files_at);
        let entry_at = headings.first().map_or(comments_at, |heading| heading + 1);
        let entry = lines.get(entry_at..comments_at).unwrap_or_default().join("\n");
        // With no entry Blackboard puts a sentence there; an entry has markup or several lines.
        let is_placeholder = entry.trim().lines().count() <= 1 && !entry.contains(['<', '{']);
        let comment = lines.get(comments_at + 1..files_at).unwrap_or_default().join("\n");
        let comment = Some(comment.trim()).filter(|text| *text != NO_COMMENT).unwrap_or_default().to_owned();
        let indented =
            lines[files_at..].iter().filter(|line| line.starts_with(['\t', ' ']) && line.contains(COLONS));
        let values: Vec<String> = indented.map(|line| value(line).to_owned()).collect();
        let files = values
            .chunks_exact(2)
            .map(|pair| Attachment { uploaded_as: pair[0].clone(), stored_as: pair[1].clone() })
            .collect();
        Self { name, username, entry: if is_placeholder { String::new() } else { entry }, comment, files }
    }

    /// The student's own name for the attachment whose name in the download ends in `stored`.
    pub fn name_as_uploaded<'a>(&'a self, stored: &'a str) -> &'a str {
        let is_it = |file: &&Attachment| {
            AttemptName::parse(&file.stored_as).is_some_and(|name| name.file == Some(stored))
        };
        // Some browsers upload a file under its whole path.
        let uploaded =
            self.files.iter().find(is_it).and_then(|file| file.uploaded_as.rsplit(['/', '\\']).next());
        let is_shared =
            |name: &str| self.files.iter().filter(|file| file.uploaded_as.ends_with(name)).count() > 1;
        uploaded.filter(|name| !name.is_empty() && !is_shared(name)).unwrap_or(stored)
    }
}

fn value(line: &str) -> &str {
    line.split_once(COLONS).map_or(line, |(_, value)| value).trim()
}

/// The username is in the last parentheses.
fn split_name(whole: &str) -> (String, Option<String>) {
    match whole.strip_suffix([')', '）']).and_then(|rest| rest.rsplit_once(['(', '（'])) {
        Some((name, username)) => (name.trim().to_owned(), Some(username.trim().to_owned())),
        None => (whole.to_owned(), None),
    }
}
