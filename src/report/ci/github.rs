//! GitHub Actions: an annotation for each fault, the text report, and a job summary.

use super::account;
use crate::model::{Report, SourceFile, Status, clip};
use crate::report::fault::{Urgency, faults};
use crate::report::style::unpainted;
use crate::report::wording::{outcome_word, points, verdict};
use crate::report::{Replay, Student, no_workflow_commands, plain_line, terminal};

/// The runner cuts a message at 4,096 characters.
const MOST_CHARACTERS: usize = 4000;

/// `in_repository` turns a path within the submission into one that GitHub can link to.
pub fn github(
    reports: &[Report],
    files: &[SourceFile],
    replay: &Replay,
    in_repository: impl Fn(&str) -> Option<String>,
) -> String {
    let student = Student { reports };
    let mut log = no_workflow_commands(&unpainted(&terminal(reports, files, replay)));
    for why in student.gaps() {
        log += &command("error", &[("title", "fairmark".to_owned())], &why);
    }
    for fault in faults(student) {
        let level = match fault.urgency() {
            Urgency::Review => "warning",
            Urgency::Extra => "notice",
            _ => "error",
        };
        let location = fault.first.finding.as_ref().and_then(|finding| finding.location.as_ref());
        let file = location.map(|location| &location.file).or(fault.report.files.first());
        let mut properties = Vec::new();
        if let Some(file) = file.and_then(|file| in_repository(file)) {
            properties.push(("file", file));
            properties.extend(location.map(|location| ("line", location.line.to_string())));
        }
        properties.push(("title", fault.first.id.clone()));
        log += &command(level, &properties, &account(fault.report, fault.first, &[], Some(replay)));
    }
    log + &command("notice", &[("title", "Score".to_owned())], &student.mark())
}

fn command(level: &str, properties: &[(&str, String)], message: &str) -> String {
    let escape = |text: &str| text.replace("##[", "## [").replace('%', "%25").replace('\n', "%0A");
    let property = |(key, value): &(&str, String)| {
        format!("{key}={}", escape(&plain_line(value)).replace(':', "%3A").replace(',', "%2C"))
    };
    let properties: Vec<String> = properties.iter().map(property).collect();
    format!("::{level} {}::{}\n", properties.join(","), escape(&clip(message, MOST_CHARACTERS)))
}

/// Markdown for the job's page. It holds the graders' words only, and none of the student's.
pub fn github_summary(reports: &[Report]) -> String {
    let student = Student { reports };
    let mut page = format!("## Score: {}\n\n{}\n", student.mark(), verdict(student));
    for report in student.with(Status::Graded) {
        page += &format!("\n| {} | outcome | points |\n|---|---|--:|\n", report.assignment);
        for check in &report.checks {
            let title = html_escape::encode_text(&plain_line(&check.title)).replace('|', "\\|");
            page += &format!("| {title} | {} | {} |\n", outcome_word(check.outcome), points(check));
        }
    }
    page
}
