//! Finds a gradebook's header row, tells whose export it is, and lists its columns of grades.

use std::sync::LazyLock;

use regex::Regex;

use super::{Rows, cell, number, words};
use crate::model::pattern;

/// Headers are compared as [`words`]. Where a translation is not here, shape or content decides.
pub const USERNAME: [&str; 9] = [
    "username",
    "user name",
    "用户名",
    "使用者名稱",
    "nombre de usuario",
    "nom d utilisateur",
    "gebruikersnaam",
    "benutzername",
    "nome de usuário",
];
const OTHER_IDS: [&str; 7] = ["student id", "id", "id number", "login", "email address", "email", "student"];
const MOODLE_GRADE: [&str; 7] = ["grade", "bewertung", "note", "calificación", "cijfer", "nota", "成绩"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GradebookOrigin {
    Blackboard,
    Canvas,
    Moodle,
    Brightspace,
    Schoology,
    /// Any table with a column of usernames.
    Other,
}

pub struct GradebookLayout {
    pub origin: GradebookOrigin,
    pub header: usize,
    /// The column that the LMS knows students by.
    pub key: usize,
    pub grades: Vec<GradeColumn>,
    width: usize,
}

#[derive(Default)]
pub struct GradeColumn {
    pub index: usize,
    pub header: String,
    pub title: String,
    /// The LMS's number for it.
    pub id: Option<String>,
    /// What it is out of.
    pub points: Option<f64>,
    /// Whether the LMS works it out, so that it cannot be uploaded.
    pub calculated: bool,
    /// Whether it shows letters or percentages in place of points.
    pub shows_scheme: bool,
    pub feedback: Option<usize>,
}

impl GradebookLayout {
    pub fn of(rows: &Rows) -> Option<Self> {
        type Reader = fn(&[Vec<String>], &[String]) -> Option<(usize, Vec<GradeColumn>)>;
        let readers: [(GradebookOrigin, Reader); 6] = [
            (GradebookOrigin::Brightspace, brightspace),
            (GradebookOrigin::Schoology, schoology),
            (GradebookOrigin::Blackboard, blackboard),
            (GradebookOrigin::Canvas, canvas),
            (GradebookOrigin::Moodle, moodle),
            (GradebookOrigin::Other, other),
        ];
        let filled =
            |row: &Vec<String>| (0..row.len()).filter(|&column| !cell(row, column).is_empty()).count();
        let candidates: Vec<_> = (0..rows.len()).filter(|&row| filled(&rows[row]) >= 2).take(20).collect();
        readers.into_iter().find_map(|(origin, read)| {
            candidates.iter().find_map(|&header| {
                let names: Vec<_> = rows[header].iter().map(|name| words(name)).collect();
                let (key, grades) = read(&rows[header..], &names).filter(|(_, grades)| !grades.is_empty())?;
                Some(Self { origin, header, key, grades, width: filled(&rows[header]) })
            })
        })
    }

    /// Of several readings of one file, the highest is the right one.
    pub fn confidence(&self) -> (bool, usize) {
        (self.origin != GradebookOrigin::Other, self.width)
    }
}

impl GradeColumn {
    fn titled(header: &[String], index: usize) -> Self {
        let text = cell(header, index).to_owned();
        Self { index, title: text.clone(), header: text, ..Self::default() }
    }
}

fn find(names: &[String], wanted: &[&str]) -> Option<usize> {
    wanted.iter().find_map(|wanted| names.iter().position(|name| name == wanted))
}

/// `Homework 1 [Total Pts: 100 Score] |123456`, perhaps with four columns of feedback after it.
fn blackboard(rows: &[Vec<String>], names: &[String]) -> Option<(usize, Vec<GradeColumn>)> {
    static HEADER: LazyLock<Regex> = LazyLock::new(|| {
        let bracket = r"\[[^\[\]:：]*[:：]\s*([^\d\[\]]*)(\d(?:[\d.,]|\s\d{3})*)([^\[\]]*)\]";
        pattern(&format!(r"(?s)^(.*?)\s*(?:{bracket})?\s*\|\s*(\d+)$"))
    });
    let header = &rows[0];
    let column = |index: usize| {
        let parts = HEADER.captures(cell(header, index))?;
        let part = |number: usize| parts.get(number).map_or("", |part| part.as_str().trim());
        let after: Vec<_> =
            (index + 1..header.len()).take_while(|&next| !HEADER.is_match(cell(header, next))).collect();
        let named = after
            .iter()
            .find(|&&next| names[next].starts_with("feedback") && !names[next].contains("format"));
        let is_translated = after.len() == 4 && find(names, &["username"]).is_none();
        Some(GradeColumn {
            title: part(1).to_owned(),
            calculated: !part(2).is_empty(),
            points: number::parse(part(3)),
            shows_scheme: ["letter", "percent", "complete"]
                .iter()
                .any(|scheme| words(part(4)).starts_with(scheme)),
            id: Some(part(5).to_owned()),
            feedback: named.or(after.get(2).filter(|_| is_translated)).copied(),
            ..GradeColumn::titled(header, index)
        })
    };
    let grades: Vec<_> = (0..header.len()).filter_map(column).collect();
    let key = find(names, &USERNAME)
        .or_else(|| (0..3).rev().find(|key| grades.first().is_some_and(|first| *key < first.index)))?;
    Some((key, grades))
}

/// `Homework 1 (4321)`, with its points in a row above the students.
fn canvas(rows: &[Vec<String>], names: &[String]) -> Option<(usize, Vec<GradeColumn>)> {
    static HEADER: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?s)^(.*?)\s*[(（](\d+)[)）]$"));
    let key = find(names, &["id"])?;
    let leading = find(names, &["section", "sis login id"])?;
    let above_students = rows[1..].iter().filter(|row| cell(row, key).is_empty());
    let mut with_numbers = above_students.filter(|row| row.iter().any(|text| number::parse(text).is_some()));
    let points_row = with_numbers.next().map_or(&[][..], Vec::as_slice);
    let column = |index: usize| {
        let mut column = GradeColumn::titled(&rows[0], index);
        column.points = number::parse(cell(points_row, index));
        if let Some((_, [title, id])) = HEADER.captures(cell(&rows[0], index)).map(|parts| parts.extract()) {
            (column.title, column.id) = (title.to_owned(), Some(id.to_owned()));
        }
        column.calculated = words(cell(points_row, index)) == "read only";
        (column.id.is_some() || column.points.is_some() || column.calculated).then_some(column)
    };
    Some((
        key,
        (0..names.len()).filter(|&index| index != key && index != leading).filter_map(column).collect(),
    ))
}

/// `Homework 1 Points Grade <Numeric MaxPoints:50 Weight:10>`. No other kind of column takes a score.
fn brightspace(rows: &[Vec<String>], names: &[String]) -> Option<(usize, Vec<GradeColumn>)> {
    static HEADER: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?is)^(.*?)\s+Points Grade\s*(?:<.*?Max\s*Points:\s*([\d.,]+).*)?$"));
    let key = find(names, &USERNAME).or_else(|| find(names, &["orgdefinedid", "org defined id"]))?;
    let column = |index: usize| {
        let parts = HEADER.captures(cell(&rows[0], index))?;
        let points = parts.get(2).and_then(|points| number::parse(points.as_str()));
        Some(GradeColumn { title: parts[1].to_owned(), points, ..GradeColumn::titled(&rows[0], index) })
    };
    Some((key, (0..names.len()).filter_map(column).collect()))
}

/// A column for each title, with nothing of its points.
fn schoology(rows: &[Vec<String>], names: &[String]) -> Option<(usize, Vec<GradeColumn>)> {
    Some(titled_columns(rows, names, find(names, &["unique user id"])?))
}

/// The grading worksheet: one column of grades, and beside it their maximum in every row.
fn moodle(rows: &[Vec<String>], names: &[String]) -> Option<(usize, Vec<GradeColumn>)> {
    let key = find(names, &["identifier"]).or_else(|| names.iter().position(|name| !name.is_empty()))?;
    let students: Vec<_> = rows[1..].iter().filter(|row| participant(cell(row, key)).is_some()).collect();
    let constant = |column: usize| {
        let first = number::parse(cell(students.first()?, column))?;
        students.iter().all(|row| number::parse(cell(row, column)) == Some(first)).then_some(first)
    };
    let maximum = find(names, &["maximum grade"])
        .or_else(|| (key + 2..names.len()).rev().find(|&column| constant(column).is_some()));
    // A title above the header has gaps, and a student's row has numbers.
    let is_heading =
        |column: usize| !names[column].is_empty() && number::parse(cell(&rows[0], column)).is_none();
    let is_translated = names.len() >= 8
        && maximum.is_some_and(|maximum| (key..=maximum).all(is_heading))
        && participant(cell(&rows[0], key)).is_none()
        && find(names, &USERNAME).is_none();
    let is_worksheet = names[key] == "identifier" || is_translated;
    let index = find(names, &MOODLE_GRADE)
        .or(maximum.and_then(|maximum| maximum.checked_sub(1)))
        .filter(|_| is_worksheet)?;
    // After the maximum come a flag, two dates and then the comments.
    let by_place = maximum
        .map(|maximum| maximum + 4)
        .filter(|place| place + 1 == names.len() && names[key] != "identifier");
    let column = GradeColumn {
        points: maximum.and_then(|maximum| students.iter().find_map(|row| number::parse(cell(row, maximum)))),
        feedback: find(names, &["feedback comments"]).or(by_place),
        ..GradeColumn::titled(&rows[0], index)
    };
    Some((key, vec![column]))
}

/// The number in Moodle's `Participant 2001`, whose word is in the TA's language.
pub fn participant(identifier: &str) -> Option<&str> {
    let word = identifier.trim_end_matches(|letter: char| letter.is_ascii_digit());
    Some(&identifier[word.len()..]).filter(|number| !word.is_empty() && !number.is_empty())
}

fn other(rows: &[Vec<String>], names: &[String]) -> Option<(usize, Vec<GradeColumn>)> {
    Some(titled_columns(rows, names, find(names, &USERNAME).or_else(|| find(names, &OTHER_IDS))?))
}

/// Any column that is not about the student may hold grades.
fn titled_columns(rows: &[Vec<String>], names: &[String], key: usize) -> (usize, Vec<GradeColumn>) {
    let feedback = names.iter().position(|name| name.starts_with("feedback"));
    let is_about_student = |name: &str| {
        OTHER_IDS.contains(&name) || name.ends_with("name") || ["last access", "availability"].contains(&name)
    };
    let grades = (0..names.len()).filter(|&index| {
        index != key
            && Some(index) != feedback
            && !names[index].is_empty()
            && !is_about_student(&names[index])
    });
    (key, grades.map(|index| GradeColumn { feedback, ..GradeColumn::titled(&rows[0], index) }).collect())
}
