//! What a gradebook holds before it is filled: grades and feedback that people typed, and sections.

use std::sync::LazyLock;

use regex::Regex;

use super::layout::{GradeColumn, GradebookOrigin};
use super::{Gradebook, Person, cell, number, words};
use crate::model::{Points, pattern};

/// These enclose our part of a feedback cell, so that a later run replaces it and keeps the rest.
pub(super) const OPENING: &str = "Autograder: ";
pub(super) const CLOSING: &str = " (End of report.)";

/// A score, and the maximum that it is out of.
pub type Score = (Points, Points);

/// A grade in the gradebook that differs from the one that is to be written.
pub struct HeldGrade {
    pub cell: String,
    /// Whether it is one that we wrote earlier.
    pub is_ours: bool,
}

impl Gradebook {
    /// For each person, with the score to be written and those written before, what it would replace.
    pub fn held_grades(
        &self,
        header: &str,
        people: &[(Person<'_>, Score, &[Score])],
    ) -> Vec<Option<HeldGrade>> {
        let column = self.column_headed(header).ok();
        let matched = self.rows_of(&people.iter().map(|(person, ..)| *person).collect::<Vec<_>>());
        let held = people.iter().zip(matched).map(|((_, score, earlier), rows)| {
            let held = rows.iter().filter_map(|row| self.held_grade(*row, column?, *score, earlier));
            held.min_by_key(|held| held.is_ours)
        });
        held.collect()
    }

    /// Each person's section or group, where the gradebook has such a column.
    pub fn sections(&self, people: &[Person<'_>]) -> Vec<Option<String>> {
        let column = self.column_called(&["section", "sections", "child course id", "group", "groups"]);
        let section = |rows: Vec<usize>| {
            Some(cell(&self.file.rows()[*rows.first()?], column?).to_owned())
                .filter(|section| !section.is_empty())
        };
        self.rows_of(people).into_iter().map(section).collect()
    }

    fn held_grade(
        &self,
        row: usize,
        column: &GradeColumn,
        score: Score,
        earlier: &[Score],
    ) -> Option<HeldGrade> {
        // Blackboard writes "Needs Grading(15.00)" for a grade with a newer attempt.
        static NUMBER: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"^(?:.*\()?([0-9][0-9.,' ]*?)\s*(?:%|/.*|\))?$"));
        static OUR_SCORE: LazyLock<Regex> =
            LazyLock::new(|| pattern(&format!(r"{OPENING}Score: (\S+) / (\S+)\.")));
        let row = &self.file.rows()[row];
        let text = cell(row, column.index);
        let Some(number) = NUMBER.captures(text).and_then(|found| number::parse(&found[1])) else {
            return self.is_typed_mark(text).then(|| HeldGrade { cell: text.to_owned(), is_ours: false });
        };
        let is_same = |(score, most): Score| {
            // An LMS may keep fewer decimals than it was given.
            let grade = f64::from(scaled(score, most, column));
            (grade - number).abs() < 0.006 || ((grade * 10.0).round() / 10.0 - number).abs() < 0.001
        };
        let feedback = column.feedback.map_or("", |feedback| cell(row, feedback));
        let reported =
            OUR_SCORE.captures(feedback).and_then(|found| found[1].parse().ok().zip(found[2].parse().ok()));
        let is_ours = reported.map_or_else(|| earlier.iter().copied().any(is_same), is_same);
        (!is_same(score)).then(|| HeldGrade { cell: text.to_owned(), is_ours })
    }

    /// Whether a cell that is no plain number holds what a person gave, such as `B+`, `7 pts` or `absent`.
    fn is_typed_mark(&self, text: &str) -> bool {
        static MARK: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?i)\d|^(?:[a-z][-+]?|pass|fail|(?:in)?complete)$"));
        match self.layout.origin {
            // It puts a state, such as "Needs Grading", into an empty cell, in the TA's language.
            GradebookOrigin::Blackboard => MARK.is_match(text),
            _ => !words(text).is_empty() && !is_excuse(text),
        }
    }
}

pub(super) fn is_excuse(cell: &str) -> bool {
    ["ex", "exempt", "exempted", "excused"].contains(&words(cell).as_str())
}

/// A score on the column's own scale.
pub(super) fn scaled(score: Points, most: Points, column: &GradeColumn) -> Points {
    let points = column.points.filter(|points| *points > 0.0 && most > Points::ZERO);
    points.map_or(score, |points| score.scaled(points / f64::from(most)))
}

/// All of a feedback cell that we did not write.
pub(super) fn peoples_feedback(held: &str) -> String {
    /// The sentences of the first release, which did not close its part.
    static OURS: LazyLock<Regex> = LazyLock::new(|| {
        pattern(concat!(
            r"^(?:Score: |Every check passed|\d+ (?:check|assignment)s? (?:failed|could not|awaiting|not )|",
            r"Handed in \d+ days? late|Any penalty is already|Nothing to grade for |A fault of ours left |",
            r"(?:[a-z0-9-]+\.[\w.-]+, )*[a-z0-9-]+\.[\w.-]+: )"
        ))
    });
    let Some((before, rest)) = held.split_once(OPENING) else { return held.to_owned() };
    let after = match rest.rsplit_once(CLOSING) {
        Some((_, after)) => after.to_owned(),
        None => rest.split_inclusive(". ").skip_while(|sentence| OURS.is_match(sentence)).collect(),
    };
    format!("{} {}", before.trim(), after.trim()).trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_people_wrote_before_or_after_our_part_is_kept() {
        let cells = [
            ("Good. Autograder: Score: 1 / 2. Mine. Too. (End of report.) See me.", "Good. See me."),
            ("Autograder: Score: 20 / 20. Every check passed. Five off for style.", "Five off for style."),
            ("Autograder: Score: 5 / 20. 2 checks failed. maze.path, maze.end: it stops short.", ""),
            ("Zero, for copying.", "Zero, for copying."),
        ];
        for (held, kept) in cells {
            assert_eq!(peoples_feedback(held), kept);
        }
    }

    /// Whether the cell holds an earlier grade of ours, a person's, or nothing to keep.
    fn is_ours(header: &str, cell: &str) -> Option<bool> {
        let file = format!("Username,{header}\ns1,\"{cell}\"\n");
        let person = Person { id: "s1", ..Person::default() };
        let scores = [16.0, 12.0].map(|score| (Points::from(score), Points::from(20.0)));
        let gradebook = Gradebook::parse(file.as_bytes()).unwrap();
        let held = gradebook.held_grades("HW", &[(person, scores[0], &scores[1..])]);
        held[0].as_ref().map(|held| held.is_ours)
    }

    #[test]
    fn a_grade_is_ours_only_if_we_wrote_it() {
        let whose = |cell| is_ours("HW [Total Pts: 10 Score] |1", cell);
        assert_eq!(["", "Needs Grading", "需要评分", "-", "8,00"].map(whose), [None; 5]);
        assert_eq!(["6", "Needs Grading(6.00)"].map(whose), [Some(true); 2]);
        assert_eq!(["0", "7,5", "B+", "9/10", "Needs Grading(3.00)"].map(whose), [Some(false); 5]);
    }

    #[test]
    fn a_persons_mark_is_kept_however_it_is_written() {
        for header in ["HW", "HW [Total Pts: 10 Score] |1"] {
            for cell in ["3.5E+00", "３.５", "7 pts", "about 7", "-8", "S"] {
                assert_eq!(is_ours(header, cell), Some(false), "{cell} under {header}");
            }
        }
        assert_eq!(["absent", "n/a", "bestanden"].map(|cell| is_ours("HW", cell)), [Some(false); 3]);
        assert_eq!(["", " - ", "EX"].map(|cell| is_ours("HW", cell)), [None; 3]);
    }
}
