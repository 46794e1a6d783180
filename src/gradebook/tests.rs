//! Gradebooks as each LMS exports them, and as people save them again.

use std::io::{Cursor, Read};

use proptest::collection::vec;
use proptest::prelude::*;

use super::fill::Filled;
use super::fuzzing::workbook;
use super::*;
use crate::intake::{Provenance, ReturnAddress};

const BLACKBOARD: &str = "\"Last Name\",\"First Name\",\"Username\",\"Student ID\",\"Total [Total Pts: up to 55 Letter] |1\",\
\"Lab [a] [Total Pts: 50 Score] |2\",\"Grading Notes\",\"Notes Format\",\"Feedback to Learner\",\"Feedback Format\",\"Quiz [Total Pts: 1,499] |3\"\r\n\
\"Sample\",\"Zoë \"\"Z\"\"\",\"s1\",\"007\",\"B\",\"Needs Grading\",\"\",\"\",\"\",\"\",\"1.50\"\r\n\
\"Sample\",\"Sue\",\"s2\",\"008\",\"A\",\"In Progress(85.00)\",\"\",\"\",\"\",\"\",\"\"\r\n";

const CANVAS: &str = "Student;ID;SIS User ID;SIS Login ID;Section;Lab (41);Current Score\n;;;;;Manual Posting;\n    \
Points Possible;;;;;10,00;(read only)\nSample, Sam;1001;1003;s1;A;;0,00\nSample, Sue;1002;7;s2;A;EX;0,00\n";

const MOODLE: &str = "Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed,\
Last modified (submission),Last modified (grade),Feedback comments\nParticipant 11,Sam Sample,Submitted,Reds,,80.00,Yes,-,-,\n\
Participant 12,Sue Sample,Submitted,Blues,,80.00,Yes,-,-,Well done.\n";

/// Gives each student their points out of 20.
fn fill(bytes: &[u8], title: &str, scores: &[(&str, f64)]) -> Filled {
    let marks: Vec<_> = scores.iter().map(|&(id, score)| mark(id, None, score)).collect();
    fill_with(bytes, title, &marks)
}

fn mark<'a>(id: &'a str, name: Option<&'a str>, score: f64) -> Mark<'a> {
    let person = Person { id, name, ..Person::default() };
    Mark { person, score: Some(score.into()), max_score: 20.0.into(), feedback: "a<b\nc".to_owned() }
}

fn fill_with(bytes: &[u8], title: &str, marks: &[Mark<'_>]) -> Filled {
    let gradebook = Gradebook::parse(bytes).unwrap();
    gradebook
        .fill(
            gradebook.choose(WantedColumn { title: Some(title), ..WantedColumn::default() }).unwrap(),
            marks,
        )
        .unwrap()
}

fn text(filled: &Filled) -> &str {
    str::from_utf8(&filled.bytes).unwrap()
}

#[test]
fn blackboard_keeps_every_other_byte_however_it_was_saved() {
    let filled = BLACKBOARD.replace(
        "\"Needs Grading\",\"\",\"\",\"\"",
        "\"37.50\",\"\",\"\",\"Autograder: a&lt;b. c. (End of report.)\"",
    );
    let savings: [fn(&str) -> Vec<u8>; 7] = [
        |text| text.into(),
        |text| {
            format!("\u{feff}{}", text.replace("\",\"", "\"\t\""))
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
        |text| encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
        |text| text.replace("\r\n", "\r").trim_end().into(),
        |text| format!("sep=,\nCS1 grades, autumn\n\n{text},,,\n\n").into(),
        |text| text.replace("\",\"", "\";\"").replace(".50", ",50").into(),
        |text| text.replace("Username", " USERNAME ").replace("s1", "S1").into(),
    ];
    for save in savings {
        let result = fill(&save(BLACKBOARD), "Lab [a]", &[("s1", 15.0), ("guest", 1.0)]);
        assert_eq!(result.bytes, save(&filled), "{}", String::from_utf8_lossy(&result.bytes));
        assert_eq!(
            (result.count, result.absent, result.unmatched),
            (1, vec!["s2".to_owned()], vec!["guest".to_owned()])
        );
    }
}

#[test]
fn a_byte_order_mark_and_a_translated_username_header_are_kept() {
    for header in ["用户名", "Käyttäjätunnus"] {
        let book = format!(
            "\u{feff}\"姓氏\",\"名字\",\"{header}\",\"作业 1 [总分: 100 分数] |9\"\n\"样\",\"本\",\"s1\",\"\"\n"
        );
        assert_eq!(
            text(&fill(book.as_bytes(), "作业 1", &[("s1", 15.0)])),
            book.replace("\"\"\n", "\"75.00\"\n")
        );
    }
}

#[test]
fn the_column_is_never_guessed() {
    let gradebook = Gradebook::parse(BLACKBOARD.replace("Quiz", "lab (a)").as_bytes()).unwrap();
    let named = |name| gradebook.choose(WantedColumn { named: Some(name), ..WantedColumn::default() });
    assert_eq!(named("3"), Ok("lab (a) [Total Pts: 1,499] |3"));
    for (name, cause) in [("LAB A", "more than one"), ("Lab 2", "no column called"), ("Total", "calculated")]
    {
        let error = named(name).unwrap_err();
        assert!(error.contains(cause) && error.contains("|2") && error.contains("|3"), "{error}");
    }
    let lone = Gradebook::parse(b"Username,Quiz |1\ns1,\n").unwrap();
    assert!(lone.choose(WantedColumn { title: Some("Lab"), ..WantedColumn::default() }).is_err());
}

#[test]
fn grades_are_scaled_to_thousands_and_short_rows_are_padded() {
    assert!(text(&fill(BLACKBOARD.as_bytes(), "Quiz", &[("s2", 10.0)])).ends_with("\"749.50\"\r\n"));
    let short = "Username,Name,Lab [Total Pts: 10] |1,Feedback to Learner\n7.0\n";
    assert!(
        text(&fill(short.as_bytes(), "Lab", &[("007", 10.0)]))
            .ends_with("\n7.0,,5.00,Autograder: a&lt;b. c. (End of report.)\n")
    );
}

#[test]
fn canvas_is_matched_by_its_own_id_and_an_excused_student_stays_excused() {
    let filled = fill(CANVAS.as_bytes(), "lab", &[("1001", 15.0), ("1002", 20.0), ("1003", 1.0)]);
    assert_eq!(text(&filled), CANVAS.replace("s1;A;;", "s1;A;7,50;"));
    assert_eq!((filled.excused, filled.unmatched), (vec!["1002".to_owned()], vec!["1003".to_owned()]));
    assert_eq!(fill(CANVAS.as_bytes(), "Lab", &[("s1@example.edu", 15.0)]).bytes, filled.bytes);
}

#[test]
fn moodle_takes_no_more_than_its_maximum_and_keeps_the_tas_comment() {
    let filled = fill(MOODLE.as_bytes(), "anything", &[("12", 22.0)]);
    assert_eq!(
        text(&filled),
        MOODLE
            .replace("Blues,,", "Blues,80.00,")
            .replace("done.", "done. Autograder: a&lt;b. c. (End of report.)")
    );
    assert_eq!(filled.warnings, ["12 earned 88, but Moodle takes no more than 80"]);
    assert_eq!(fill(&filled.bytes, "anything", &[("12", 22.0)]).bytes, filled.bytes);
}

#[test]
fn moodle_is_read_in_another_language_and_for_teams() {
    let rows = MOODLE.split_once('\n').unwrap().1.replace("Participant ", "Osallistuja");
    let translated = format!(
        "Tunniste,Nimi,Tila,Ryhmä,Arvosana,Maksimi,Muutettavissa,Palautettu,Arvioitu,Palaute\n{rows}"
    );
    assert!(
        text(&fill(translated.as_bytes(), "", &[("11", 10.0)]))
            .contains("Reds,40.00,80.00,Yes,-,-,Autograder")
    );
    let team = fill_with(MOODLE.as_bytes(), "", &[mark("12", Some("Reds"), 10.0)]);
    assert!(text(&team).contains("Reds,40.00,") && text(&team).contains("Blues,,"));
}

#[test]
fn a_worksheet_may_have_a_title_and_its_columns_in_another_order() {
    let titled =
        format!("CS1,,,,Lab 1,,,,,\n{}", MOODLE.replacen("Yes,-", "Yes,\"15 October 2026, 9:05 AM\"", 1));
    let submitted = Gradebook::parse(titled.as_bytes()).unwrap().submitted_at(2);
    assert_eq!(submitted, Some(jiff::civil::datetime(2026, 10, 15, 9, 5, 0, 0)));
    let moved = "Grade,Maximum grade,Group,Identifier,Status,Full name\n\
        ,10,Ｒｅｄｓ,Participant 11,,Sam Sample\n,10,,Participant 12,,Sue Sample\n";
    let people = [mark("5", Some("Reds"), 1.0).person, mark("12", Some("Sue Sample"), 1.0).person];
    assert_eq!(Gradebook::parse(moved.as_bytes()).unwrap().rows_of(&people), [[1], [2]]);
}

#[test]
fn a_students_row_in_a_wide_table_is_not_the_header_of_a_translated_worksheet() {
    for first in ["s1", "sam"] {
        let book = format!(
            "Username,Last Name,First Name,Email,Section,Quiz 1,Quiz 2,Lab\n{first},Sample,Sam,s1@example.edu,A,4,5,\n\
             s2,Sample,Sue,s2@example.edu,A,3,5,\n"
        );
        assert_eq!(text(&fill(book.as_bytes(), "Lab", &[(first, 15.0)])), book.replace("4,5,", "4,5,15.00"));
    }
}

#[test]
fn a_gradebook_without_students_is_refused_as_such() {
    let gradebook = Gradebook::parse(MOODLE.lines().next().unwrap().as_bytes()).unwrap();
    assert!(gradebook.choose(WantedColumn::default()).unwrap_err().contains("no students"));
}

#[test]
fn a_name_without_letters_is_not_the_team_of_everyone_in_no_group() {
    let ungrouped = MOODLE.replace("Reds", "").replace("Blues", "");
    assert_eq!(fill_with(ungrouped.as_bytes(), "", &[mark("12", Some("- -"), 10.0)]).absent, ["11"]);
}

#[test]
fn an_unusable_file_is_refused_with_its_cause() {
    let files: [(&[u8], &str); 6] = [
        (b"", "is empty"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Excel 97"),
        (b"<html><table>", "web page"),
        (b"PK\x03\x04cut", "not a readable .xlsx"),
        (b"a,b\n1,2\n", "no header row"),
        (&BLACKBOARD.as_bytes()[..BLACKBOARD.len() - 3], "never closed"),
    ];
    for (bytes, cause) in files {
        let error = Gradebook::parse(bytes).err().unwrap_or_default();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

const BRIGHTSPACE: &str = "OrgDefinedId,Username,Last Name,First Name,Lab Points Grade <Numeric MaxPoints:50 Weight:10>,\
Lab Weighted Grade,End-of-Line Indicator\n#1002,#s1,O'Sample,Sam,,,#\n#7,#s2,Sample,Kim,,,#\n#8,#s3,Sample,Kim,,,#\n";

#[test]
fn brightspace_is_scaled_with_or_without_its_marks_before_ids() {
    let (unmarked, spaced) =
        (BRIGHTSPACE.replace("\n#", "\n").replace("#s", "s"), BRIGHTSPACE.replace("MaxPoints", "Max Points"));
    for book in [BRIGHTSPACE.to_owned(), unmarked, spaced] {
        assert_eq!(text(&fill(book.as_bytes(), "Lab", &[("s1", 15.0)])), book.replace("Sam,,", "Sam,37.50,"));
    }
}

#[test]
fn brightspaces_own_ids_are_joined_by_name_and_namesakes_are_asked_about() {
    let address = ReturnAddress::Brightspace { folder: String::new() };
    let private = Provenance { return_address: Some(address), ..Provenance::default() };
    let told = Provenance { matched_to: Some("s3".to_owned()), ..private.clone() };
    let person =
        |id, name, provenance| Person { id, name: Some(name), aliases: &[], provenance: Some(provenance) };
    let gradebook = Gradebook::parse(BRIGHTSPACE.as_bytes()).unwrap();
    // Kim's id in the download is by chance Sam's in the gradebook.
    let mut class = [
        person("1001", "OSample, Sam", &private),
        person("1002", "Kim Sample", &private),
        person("1003", "Kim Sample", &private),
    ];
    assert_eq!(gradebook.rows_of(&class), [vec![1], vec![], vec![]]);
    assert!(
        gradebook
            .question(&class)
            .unwrap()
            .contains("--match 1002=USERNAME  for Kim Sample, who may be s2 or s3")
    );
    class[1].provenance = Some(&told);
    assert_eq!(
        (gradebook.rows_of(&class), gradebook.question(&class)),
        (vec![vec![1], vec![3], vec![2]], None)
    );
    let nameless = Gradebook::parse(BRIGHTSPACE.replace(" Name", "").as_bytes()).unwrap();
    assert!(nameless.question(&class[..1]).unwrap().contains("Last Name and First Name"));
}

#[test]
fn schoology_is_filled_by_its_unique_id() {
    let book = "First Name,Last Name,Unique User ID,Username,Quiz,Lab\nSam,Sample,s01,sam,4,\n";
    assert_eq!(text(&fill(book.as_bytes(), "Lab", &[("s01", 15.0)])), book.replace("4,", "4,15.00"));
}

#[test]
fn a_teams_number_is_never_taken_for_a_participants_in_any_language() {
    let book = "ID,Vollständiger Name,Status,Gruppe,Bewertung,Bestwertung,Änderbar,Abgabe,Bewertet,Kommentar\n\
        Teilnehmer/in11,Eins,,Team A,,10,Ja,-,-,\nTeilnehmer/in12,Zwei,,Team B,,10,Ja,-,-,\nTeilnehmer/in13,Drei,,Team A,,10,Ja,-,-,\n";
    let teams = [mark("12", Some("Team A"), 1.0).person, mark("12", Some("Gone"), 1.0).person];
    assert_eq!(Gradebook::parse(book.as_bytes()).unwrap().rows_of(&teams), [vec![1, 3], vec![]]);
}

#[test]
fn a_worksheet_tells_of_extensions_drafts_and_locks() {
    let extended =
        "\"Submitted for grading - Extension granted until: Friday, October 16, 2026, 11:59 PM - Graded\"";
    let book = MOODLE
        .replacen("Submitted", extended, 1)
        .replacen("Yes", "No", 1)
        .replace(",Submitted,", ",Draft (not submitted),");
    let gradebook = Gradebook::parse(book.as_bytes()).unwrap();
    assert_eq!(
        [1, 2].map(|row| gradebook.extended_to(row)),
        [Some(jiff::civil::datetime(2026, 10, 16, 23, 59, 0, 0)), None]
    );
    assert_eq!(
        [1, 2].map(|row| gradebook.withheld(row)),
        [Some("locked in Moodle"), Some("a draft that was not submitted")]
    );
}

const SHEET: &str = r#"<worksheet><sheetData><row r="2"><c r="A2" t="s"><v>0</v></c><c r="C2" t="s"><v>1</v></c></row>
<row r="3"><c r="A3" t="s"><v>2</v></c><c r="C3" s="4"/></row><row r="5"><c r="A5"><v>77</v></c><c r="AA5"><f>1+1</f><v>2</v></c></row></sheetData></worksheet>"#;

#[test]
fn a_workbook_changes_only_in_the_filled_cells() {
    let filled = fill(&workbook(SHEET), "R&D", &[("s1", 15.0), ("0077", 20.0)]);
    let mut archive = zip::ZipArchive::new(Cursor::new(filled.bytes)).unwrap();
    let mut sheet = String::new();
    archive.by_name("xl/worksheets/sheet2.xml").unwrap().read_to_string(&mut sheet).unwrap();
    let expected = SHEET
        .replace(r#"s="4"/>"#, r#"s="4"><v>7.5</v></c>"#)
        .replace(r#"<c r="AA5">"#, r#"<c r="C5"><v>10</v></c><c r="AA5">"#);
    assert_eq!((sheet, archive.len()), (expected, 3));
}

proptest! {
    #![proptest_config(crate::seeded::cases(200))]

    #[test]
    fn filling_changes_one_cell_whatever_the_others_hold(
        others in vec("[a-zé张,;\t\"\r\n |=]{0,8}", 2..6), delimiter in "[,;\t]", line_end in "\n|\r\n|\r", chosen: proptest::sample::Index,
    ) {
        let chosen = chosen.index(others.len());
        let book = |grade: &str| {
            let row = |(index, other): (usize, &String)| {
                let cells = [format!("\"{}\"", other.replace('"', "\"\"")), format!("u{index}"), if index == chosen { grade } else { "1.5" }.to_owned()];
                cells.join(&delimiter) + &line_end
            };
            ["Name", "Username", "Lab [Total Pts: 40] |1"].join(&delimiter) + &line_end + &others.iter().enumerate().map(row).collect::<String>()
        };
        let filled = fill(book("").as_bytes(), "Lab", &[(&format!("u{chosen}"), 7.0)]);
        prop_assert_eq!(text(&filled), book("14.00"));
    }

    #[test]
    fn no_damage_panics_a_reader(kind in 0..4_usize, damage in vec((any::<proptest::sample::Index>(), "[\"<>/,;|\n0 A]"), 1..6)) {
        let mut text: Vec<char> = [BLACKBOARD, CANVAS, MOODLE, SHEET][kind].chars().collect();
        for (place, symbol) in damage {
            *place.get_mut(&mut text) = symbol.chars().next().unwrap();
        }
        _ = fuzzing::gradebook(String::from_iter(text).as_bytes());
    }
}
