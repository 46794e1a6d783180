//! What `new` tells the TA of the grader that it made.

use std::path::Path;

use super::files;
use crate::author::{Sample, Study};
use crate::manifest::Manifest;
use crate::manifest::folder::MANIFEST;
use crate::model::{clip, count};
use crate::read::numbers;
use crate::report::plain_line;
use crate::report::style::{FAINT, STRONG, paint};
use crate::source::Language;

const MOST_EXAMPLES: usize = 6;
const EXAMPLE_LETTERS: usize = 70;

pub fn made(folder: &Path, manifest: &Manifest, study: &Study, has_solution: bool) -> String {
    let (typed, within) =
        (files::typed(folder), |name: &str| plain_line(&folder.join(name).display().to_string()));
    let (checks, points) = (count(manifest.checks.len(), "check"), manifest.max_score());
    let made = format!("Made {} for {}: {checks}, {points} points.", folder.display(), manifest.program.file);
    let trial = if has_solution { "The solution passes." } else { "It has no solution to try." };
    let mut paragraphs = vec![format!("{} {trial}\n", plain_line(&made))];
    if !study.results.is_empty() {
        let mut text =
            "Each of these results has a check. The wording around them is the student's choice.\n"
                .to_owned();
        for result in &study.results {
            text += &format!(
                "  {} is {}\n{}",
                paint(STRONG, plain_line(&result.name)),
                result.about,
                examples(&result.examples)
            );
        }
        paragraphs.push(text);
    }
    if !study.remarks.is_empty() {
        paragraphs.push(format!(
            "These lines come only on some inputs, and are taken for wording:\n{}",
            examples(&study.remarks)
        ));
    }
    if study.added > 0 {
        paragraphs.push(format!(
            "Added {} like yours, in {} and added-hidden. Delete any that the statement rules out.\n",
            count(study.added, "input"),
            within("cases/added")
        ));
    }
    if study.doubtful > 0 {
        paragraphs.push(format!(
"Added {} beyond the range or order of yours, in {}. A fault that shows only there asks for review.\n\
             Delete those that the statement rules out, and then `doubtful = true`, to make such a fault fail.\n",
count(study.doubtful, "input"),
within("cases/doubtful")
));
    }
    if !study.raised.is_empty() {
        paragraphs.push(format!(
            "The solution is costly, so these limits were raised: {}.\n",
            study.raised.join(", ")
        ));
    }
    let mutants =
        if Language::of(&manifest.program.file) == Some(Language::Java) { " --mutants" } else { "" };
    paragraphs.push(format!(
        "Set points and hints in {}, then:\n  fairmark verify {typed}{mutants}\n  \
         fairmark export {typed} --out for-students\n  fairmark grade CLASS -a {typed} --out results\n",
        within(MANIFEST)
    ));
    paragraphs.join("\n")
}

fn examples(lines: &[String]) -> String {
    let shown = lines.iter().take(MOST_EXAMPLES).map(|line| plain_line(&clip(line.trim(), EXAMPLE_LETTERS)));
    let rest = (lines.len() > MOST_EXAMPLES).then(|| format!("… and {} more", lines.len() - MOST_EXAMPLES));
    shown.chain(rest).map(|line| format!("      {}\n", paint(FAINT, line))).collect()
}

/// A warning for each file of expected output whose words and numbers the solution does not print, in order.
pub fn contradictions(samples: &[Sample], study: &Study) -> impl Iterator<Item = String> {
    samples.iter().filter_map(|sample| {
        let (path, answer) = sample.answer.as_ref()?;
        let (_, printed) = study.samples.iter().find(|(input, _)| *input == sample.input)?;
        let screen = printed.screen();
        let mut words = screen.split_whitespace();
        let is_same = |due: &str, own: &str| match (&numbers(due, f64::MAX)[..], &numbers(own, f64::MAX)[..]) {
            ([due], [own]) => (due.value - own.value).abs() <= 0.5 * 10f64.powi(-due.places) * f64::from(due.places > 0),
            _ => due.eq_ignore_ascii_case(own),
        };
        let lacking = answer.split_whitespace().find(|due| !words.any(|own| is_same(due, own)))?;
        Some(format!("{path} expects `{lacking}`, which the solution does not print there; students are graded by the solution"))
    })
}
