//! Canvas shows a feedback file under the name of the student's own, so it must be a file of that kind.

use crate::source::Language;

#[derive(Clone, Copy)]
pub enum CanvasForm {
    /// The student's source, under the report in a comment.
    Source(Language),
    /// A zip that holds the page.
    Zip,
    Text,
}

impl CanvasForm {
    pub fn of(file: &str) -> Option<Self> {
        Language::of(file).map(Self::Source).or_else(|| {
            match file.rsplit_once('.')?.1.to_lowercase().as_str() {
                "zip" => Some(Self::Zip),
                "txt" | "md" | "csv" => Some(Self::Text),
                _ => None,
            }
        })
    }
}

/// It compiles as the source did, whatever the report quotes.
pub fn source_with_report(language: Language, report: &str, source: &str) -> String {
    let mark = if language == Language::Python { "#" } else { "//" };
    // Java reads `\u000a` as a line's end even in a comment.
    let report = report.replace("\\u", "\\ u");
    let lines = report.lines().map(|line| format!("{mark} {line}").trim_end().to_owned() + "\n");
    format!("{}\n{source}", lines.collect::<String>())
}
