//! The staff's changes to what is graded: edited copies of files, and which file answers an assignment.

use similar::TextDiff;

use super::decisions::{Decision, DecisionLog};
use crate::model::{SourceEdit, Submission};

/// Puts each edited copy in place of its file. An edit of other `files` than these would hide newer work.
pub(super) fn apply_edits(submission: &mut Submission, files: &str, log: &DecisionLog) -> Vec<SourceEdit> {
    let mut edits = Vec::new();
    for made in log.about(&submission.student) {
        if let Decision::Edit { file, reason, files: edited, text, .. } = &made.decision
            && edited.as_ref().is_none_or(|edited| edited == files)
            && let Some(copy) =
                submission.files.iter_mut().find(|copy| copy.path == *file && copy.text != *text)
        {
            let [was, now] = [&copy.text, text].map(|text| format!("{}\n", text.trim_end_matches('\n')));
            let diff = TextDiff::from_lines(&was, &now).unified_diff().context_radius(2).to_string();
            edits.push(SourceEdit { file: file.clone(), reason: reason.clone(), diff });
            copy.text.clone_from(text);
        }
    }
    edits
}

/// The submission as one assignment is to see it, if the staff chose the file that answers it.
pub fn with_chosen_file(submission: &Submission, id: &str, log: &DecisionLog) -> Option<Submission> {
    let file = log.about(&submission.student).find_map(|made| match &made.decision {
        Decision::GradeAs { assignment, file, .. } if assignment == id => Some(file),
        _ => None,
    })?;
    submission.files.iter().any(|held| held.path == *file).then(|| {
        let mut chosen = Submission { chosen: Some(file.clone()), ..submission.clone() };
        chosen.notes.push(format!("the course staff chose {file} to be graded"));
        chosen
    })
}
