//! Faults as a compiler words them, which an editor can mark at their lines.

use super::fault::{Urgency, faults};
use super::slip::slip_behind;
use super::{Replay, Student, plain_line, terminal};
use crate::model::{Report, SourceFile};

/// Gives a line's file, number, severity, message and check. Lines that quote a program's output are
/// indented, so it matches none of them.
pub const EDITOR_LINE: &str = r"^(\S.*?):(\d+): (error|warning|info): (.*) \[(\S+)\]$";

/// `on_disk` turns a path within the submission into one that the editor can open.
pub fn editor(
    reports: &[Report],
    files: &[SourceFile],
    replay: &Replay,
    on_disk: impl Fn(&str) -> Option<String>,
) -> String {
    let mut text = String::new();
    for fault in faults(Student { reports }) {
        let severity = match fault.urgency() {
            Urgency::Review => "warning",
            Urgency::Extra | Urgency::Manual => "info",
            _ => "error",
        };
        let finding = fault.first.finding.as_ref();
        let slip = slip_behind(fault.report, fault.first).map(|(_, line)| line);
        let location = finding.and_then(|finding| finding.location.as_ref()).or(slip.as_ref());
        let at_line = location.and_then(|location| Some((on_disk(&location.file)?, location.line)));
        // A fault of the whole program stands at its top.
        let Some((file, line)) = at_line.or_else(|| Some((on_disk(fault.report.files.first()?)?, 1))) else {
            continue;
        };
        let detail = finding.and_then(|finding| finding.detail.as_deref()?.lines().next());
        let detail = detail.map(|detail| format!(": {detail}")).unwrap_or_default();
        text += &plain_line(&format!(
            "{file}:{line}: {severity}: {}{detail} [{}]",
            fault.cause(),
            fault.first.id
        ));
        text += "\n";
    }
    text += if text.is_empty() { "" } else { "\n" };
    text + &terminal(reports, files, replay)
}
