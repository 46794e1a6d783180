//! A student's attempts in a download, and reading the one that counts.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::DateTime;

use super::gather::Gatherer;
use super::item::Item;
use super::provenance::Provenance;
use super::receipt::Receipt;
use super::received::Received;
use super::{name, pasted};

/// One member of the class, whose files have not been read yet.
pub struct UnreadStudent {
    /// The username, id or folder name.
    pub id: String,
    pub name: Option<String>,
    /// What else a gradebook may know them by, such as an e-mail address.
    pub aliases: Vec<String>,
    pub provenance: Provenance,
    /// A due time of their own that the LMS granted.
    pub extension: Option<DateTime>,
    /// From first to latest.
    pub(super) attempts: Vec<Attempt>,
}

#[derive(Clone, Default)]
pub(super) struct Attempt {
    pub submitted: Submitted,
    pub parts: Vec<Part>,
    pub notes: Vec<String>,
}

#[derive(Clone)]
pub(super) enum Part {
    /// A folder, archive or file that is named for the student.
    Whole(Item),
    /// An attachment, under the name that the student gave it.
    Attached(Item),
    /// A text entry, as HTML.
    Entry(Item),
    /// Blackboard's receipt, which holds the text entry and the attachments' names.
    Receipt(Item),
}

/// When an attempt was made, as far as the download tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Submitted {
    #[default]
    Unknown,
    /// By the course's own clock.
    Local(DateTime),
    Instant(Timestamp),
    /// Canvas and Schoology tell only whether it was late.
    Marked {
        late: bool,
    },
}

/// Which of several attempts counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Latest,
    /// From 1.
    Number(usize),
    /// The latest that was not late, or else the first.
    OnTime,
    /// The latest version of each file.
    Combined,
}

impl UnreadStudent {
    pub(super) fn new(id: &str, name: Option<&str>, attempts: Vec<Attempt>) -> Self {
        let name = name.filter(|name| !name.is_empty()).map(str::to_owned);
        Self {
            id: id.to_owned(),
            name,
            aliases: Vec::new(),
            provenance: Provenance::default(),
            extension: None,
            attempts,
        }
    }

    pub fn attempt_count(&self) -> usize {
        self.attempts.len()
    }

    pub fn times(&self) -> impl Iterator<Item = Submitted> {
        self.attempts.iter().map(|attempt| attempt.submitted)
    }

    /// What they wrote to the staff with any attempt, each text once.
    pub fn comments(&self) -> Vec<String> {
        let mut comments = Vec::new();
        for part in self.attempts.iter().flat_map(|attempt| &attempt.parts) {
            let Part::Receipt(item) = part else { continue };
            let comment = Gatherer::default().read_text(item).map(|text| Receipt::parse(&text).comment);
            comments.extend(comment.filter(|text| !text.is_empty() && !comments.contains(text)));
        }
        comments
    }

    /// Whether the download says anything of when they submitted.
    pub fn is_timed(&self) -> bool {
        self.attempts.iter().any(|attempt| attempt.submitted != Submitted::Unknown)
    }

    /// Gives a time from elsewhere to attempts for which the download has none.
    pub fn learn_time(&mut self, time: DateTime) {
        let untimed = self.attempts.iter_mut().filter(|attempt| attempt.submitted == Submitted::Unknown);
        untimed.for_each(|attempt| attempt.submitted = Submitted::Local(time));
    }

    /// Reads the attempt that counts, and tells when it was made.
    pub fn read(&self, pick: Pick, is_late: impl Fn(Submitted) -> bool) -> (Received, Submitted) {
        let count = self.attempts.len();
        let index = match pick {
            Pick::Latest | Pick::Combined => count - 1,
            Pick::Number(number) => number.min(count) - 1,
            Pick::OnTime => {
                self.attempts.iter().rposition(|attempt| !is_late(attempt.submitted)).unwrap_or(0)
            }
        };
        let submitted = self.attempts[index].submitted;
        let mut received = self.attempts[index].gather().finish();
        if count > 1 {
            received
                .submission
                .notes
                .insert(0, format!("attempt {} of {count} counts{submitted}", index + 1));
        }
        for earlier in (0..index).rev() {
            self.compare_with(earlier, pick == Pick::Combined, &mut received);
        }
        received.submission.student.clone_from(&self.id);
        received.submission.name.clone_from(&self.name);
        (received, submitted)
    }

    /// Notes the files that only an earlier attempt has, and adds them if attempts are combined.
    fn compare_with(&self, earlier: usize, combine: bool, received: &mut Received) {
        let submission = &mut received.submission;
        let Received { submission: old, fault, .. } = self.attempts[earlier].gather().finish();
        if combine && received.fault.is_none() {
            submission.problems.extend(fault.clone());
            received.fault = fault;
        }
        let mut omitted = old.files;
        omitted.retain(|old| submission.files.iter().all(|file| file.name != old.name));
        if omitted.is_empty() {
            return;
        }
        let names = name::first_few(&omitted.iter().map(|file| file.name.clone()).collect::<Vec<_>>());
        if combine {
            submission.notes.push(format!("{names} came from attempt {}", earlier + 1));
            submission.files.append(&mut omitted);
            submission.files.sort_by(|one, other| one.path.cmp(&other.path));
        } else {
            let new = omitted.into_iter().map(|file| file.name).filter(|name| !received.lacks.contains(name));
            received.lacks.extend(new.collect::<Vec<_>>());
            submission
                .problems
                .push(format!("attempt {} has {names}, which the one that counts lacks", earlier + 1));
        }
    }
}

impl Attempt {
    pub fn gather(&self) -> Gatherer {
        let mut gatherer = Gatherer::default();
        gatherer.submission.notes.clone_from(&self.notes);
        let (mut receipt, mut entry) = (Receipt::default(), None);
        for part in &self.parts {
            match part {
                Part::Receipt(item) => {
                    receipt = gatherer.read_text(item).map(|text| Receipt::parse(&text)).unwrap_or_default();
                    entry = Some(std::mem::take(&mut receipt.entry));
                }
                Part::Entry(item) => entry = gatherer.read_text(item),
                Part::Whole(_) | Part::Attached(_) => {}
            }
        }
        let mut attached = Vec::new();
        for part in &self.parts {
            match part {
                Part::Whole(item) => gatherer.add_whole(item),
                Part::Attached(item) => gatherer.add(&item.renamed(receipt.name_as_uploaded(&item.name))),
                Part::Entry(_) | Part::Receipt(_) => continue,
            }
            attached.push(part);
        }
        if attached.len() < receipt.files.len() {
            let (held, named) = (attached.len(), receipt.files.len());
            gatherer
                .submission
                .problems
                .push(format!("the download holds {held} of the {named} attached files"));
        }
        let pasted = entry.map(|html| pasted::files(&html)).unwrap_or_default();
        let pasted_java = pasted.iter().any(|file| name::extension(&file.name) == "java");
        if attached.is_empty() && receipt.files.is_empty() && !pasted_java {
            gatherer.submission.problems.push("no file was attached".to_owned());
        }
        if attached.is_empty() || (pasted_java && !gatherer.has_program()) {
            gatherer.submission.files.extend(pasted);
        }
        gatherer
    }
}

/// As the end of a sentence about the attempt.
impl fmt::Display for Submitted {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Local(time) => write!(formatter, ", submitted {}", time.strftime("%F %T")),
            Self::Instant(time) => write!(formatter, ", submitted {} UTC", time.strftime("%F %T")),
            Self::Unknown | Self::Marked { .. } => Ok(()),
        }
    }
}
