//! What a person can ask to have recorded. Each is both a command and a form of `fairmark open`, so its
//! values are the text that was typed.

use std::path::PathBuf;

use serde::Deserialize;

use super::author::AuthorFlag;
use crate::batch::PairVerdict;

/// What every one of the commands takes.
#[derive(Clone, Default, clap::Args)]
pub struct RequestPlace {
    /// The --out folder of `fairmark grade`
    pub dir: PathBuf,
    #[command(flatten)]
    pub author: AuthorFlag,
}

#[derive(clap::Subcommand, Deserialize)]
#[serde(tag = "command", rename_all = "kebab-case", deny_unknown_fields)]
pub enum MarkRequest {
    /// Set a check's outcome or points for one student, or mark a manual item
    #[command(after_help = "Examples:
  fairmark override hw1 student03 maze.move-order pass --reason 'order agreed in office hours'
  fairmark override hw1 student03 maze/rule.signatures 50% --reason 'renamed one method'
  fairmark override hw1 student03 manual.style 4
  fairmark override hw1 student03 maze.move-order undo --reason 'wrong student'")]
    Override {
        #[command(flatten)]
        #[serde(skip)]
        place: RequestPlace,
        /// As in the first column of grades.csv
        student: String,
        /// A check's id. In a set, write ASSIGNMENT/CHECK for a rule that several assignments have
        check: String,
        /// pass, fail, a number of points, a share such as 50%, or undo to go back to the grader's outcome
        decision: String,
        /// Why. The student sees it in their feedback. Only a manual item needs none
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
    },
    /// Change a student's whole score
    #[command(after_help = "Examples:
  fairmark adjust hw1 student03 --by -5 --reason 'handed in on paper'
  fairmark adjust hw1 student04 --to 0 --reason 'copied work'")]
    Adjust {
        #[command(flatten)]
        #[serde(skip)]
        place: RequestPlace,
        student: String,
        /// Points to add, or to take off if negative
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        by: Option<String>,
        /// The score to give, whatever the checks and lateness come to
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        to: Option<String>,
        /// Why. The student sees it in their feedback
        #[arg(long, value_name = "TEXT")]
        reason: String,
        /// List a student who is in neither the download nor the gradebook
        #[arg(long)]
        #[serde(default)]
        absent: bool,
    },
    /// Leave a comment at a line of a student's source
    #[command(after_help = "Examples:
  fairmark comment hw1 student03 Maze.java:22 'Name this constant.' --deduct 0.5")]
    Comment {
        #[command(flatten)]
        #[serde(skip)]
        place: RequestPlace,
        student: String,
        #[arg(value_name = "FILE:LINE")]
        at: String,
        text: String,
        /// The points that it costs [default: what the same comment costs others, or none]
        #[arg(long, value_name = "N")]
        deduct: Option<String>,
    },
    /// Change what a comment costs, for everyone who has it
    #[command(after_help = "Examples:
  fairmark comment-cost hw1 'Name this constant.' 0.25")]
    CommentCost {
        #[command(flatten)]
        #[serde(skip)]
        place: RequestPlace,
        text: String,
        points: String,
    },
    /// Add an item to mark by hand, or change what any check is worth, for everyone
    #[command(after_help = "Examples:
  fairmark item hw1 manual.style 5
  fairmark item hw1 maze.move-order 2")]
    Item {
        #[command(flatten)]
        #[serde(skip)]
        place: RequestPlace,
        /// A check's id, or manual.NAME for a new item. ASSIGNMENT/ may go before it
        check: String,
        points: String,
    },
    /// Decide once for a group of students with the same fault, and for any who join it later
    #[command(after_help = "Examples:
  fairmark groups hw1
  fairmark decide hw1 3fa9c1 50% --reason 'the handout was unclear' --preview")]
    Decide {
        #[command(flatten)]
        #[serde(skip)]
        place: RequestPlace,
        /// As `fairmark groups` lists it
        group: String,
        /// pass, fail, a share such as 50%, or undo
        decision: String,
        /// Why. The students see it in their feedback
        #[arg(long, value_name = "TEXT")]
        reason: String,
        /// Show whom it would change, and record nothing
        #[arg(long)]
        #[serde(default)]
        preview: bool,
    },
    /// Grade an edited copy of a student's file. The original stays, and the student sees the edit
    #[command(after_help = "Examples:
  fairmark edit hw1 student03 Maze.java --with mended/Maze.java --reason 'added a semicolon'")]
    Edit {
        #[command(flatten)]
        #[serde(skip)]
        place: RequestPlace,
        student: String,
        file: String,
        /// Your copy
        #[arg(long, value_name = "FILE", required = true)]
        #[serde(skip)]
        with: Option<PathBuf>,
        #[arg(skip)]
        text: String,
        #[arg(long, value_name = "TEXT")]
        reason: String,
    },
    /// Count what a student's program scores with its slip mended. The student then sees the edit
    #[command(after_help = "Examples:
  fairmark accept-slip hw1 student03 --cost 10
  fairmark accept-slip hw1 student04 -a maze --cost 100 --reason 'not what was meant'")]
    AcceptSlip {
        #[command(flatten)]
        #[serde(skip)]
        place: RequestPlace,
        student: String,
        /// In a set, the assignment whose slip is meant [default: each that has one]
        #[arg(short, long)]
        assignment: Option<String>,
        /// The share of the mended copy's score to take off. 100 turns the slip down [default: the
        /// settings' slip-cost, or 0]
        #[arg(long, value_name = "PERCENT")]
        cost: Option<String>,
        /// The student sees it in their feedback
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
    },
    /// Accept every slip of a group, and those that join it later
    #[command(after_help = "Examples:
  fairmark groups hw1
  fairmark accept-slips hw1 3fa9c1 --cost 10 --preview")]
    AcceptSlips {
        #[command(flatten)]
        #[serde(skip)]
        place: RequestPlace,
        /// As `fairmark groups` lists it
        group: String,
        /// The share of each mended copy's score to take off. 100 turns the slips down [default: the
        /// settings' slip-cost, or 0]
        #[arg(long, value_name = "PERCENT")]
        cost: Option<String>,
        /// The students see it in their feedback
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
        /// Show whom it would change, and record nothing
        #[arg(long)]
        #[serde(default)]
        preview: bool,
    },
    /// Grade one of a student's files as an assignment, whatever its name
    #[command(after_help = "Examples:
  fairmark grade-as hw1 student03 Question2.java maze")]
    GradeAs {
        #[command(flatten)]
        #[serde(skip)]
        place: RequestPlace,
        student: String,
        file: String,
        assignment: String,
    },
    /// Close the reviews on a student's work as a whole, and leave the score as it is
    #[command(after_help = "Examples:
  fairmark confirm hw1 student03")]
    Confirm {
        #[command(flatten)]
        #[serde(skip)]
        place: RequestPlace,
        student: String,
        /// The id of one of them, as results.json gives it [default: all]
        query: Option<String>,
    },
    /// Confirm or dismiss a pair of students whose work is alike. It changes no score
    #[command(after_help = "Examples:
  fairmark pair hw1 student03 student04 dismissed --reason 'both follow the lecture'")]
    Pair {
        #[command(flatten)]
        #[serde(skip)]
        place: RequestPlace,
        a: String,
        b: String,
        verdict: PairVerdict,
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
    },
    /// Take a decision back
    #[command(after_help = "Examples:
  fairmark undo hw1
  fairmark undo hw1 5c1e07ab")]
    Undo {
        #[command(flatten)]
        #[serde(skip)]
        place: RequestPlace,
        /// As `fairmark decisions` lists it [default: your last]
        id: Option<String>,
    },
    /// The command line has `regrade --extension`.
    #[command(skip)]
    Extend { student: String, extension: String },
    /// The command line has `regrade --attempt`.
    #[command(skip)]
    Attempt { student: String, attempt: String },
}

impl MarkRequest {
    pub fn place(&self) -> RequestPlace {
        match self {
            Self::Override { place, .. }
            | Self::Adjust { place, .. }
            | Self::Comment { place, .. }
            | Self::CommentCost { place, .. }
            | Self::Item { place, .. }
            | Self::Decide { place, .. }
            | Self::Edit { place, .. }
            | Self::AcceptSlip { place, .. }
            | Self::AcceptSlips { place, .. }
            | Self::GradeAs { place, .. }
            | Self::Confirm { place, .. }
            | Self::Pair { place, .. }
            | Self::Undo { place, .. } => place.clone(),
            Self::Extend { .. } | Self::Attempt { .. } => RequestPlace::default(),
        }
    }

    pub fn is_preview(&self) -> bool {
        matches!(self, Self::Decide { preview: true, .. } | Self::AcceptSlips { preview: true, .. })
    }
}
