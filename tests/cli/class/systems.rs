//! From each LMS's download to its gradebook, where more than an id decides what a cell gets.

use predicates::prelude::*;
use predicates::str::contains;

use super::*;

pub const BRIGHTSPACE: &str = "OrgDefinedId,Username,Last Name,First Name,\
Trace Points Grade <Numeric MaxPoints:50 Weight:10>,End-of-Line Indicator\n\
#1,#s1,Sample,Sam,,#\n#2,#s2,Sample,Kim,,#\n#3,#s3,Sample,Kim,,#\n";

pub const WORKSHEET: &str = "Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,\
Last modified (submission),Last modified (grade),Feedback comments\n";

fn grades(desk: &Desk, file: &str, column: usize) -> Vec<String> {
    let mut sheet = csv::Reader::from_path(desk.path(&format!("out/upload/{file}"))).unwrap();
    sheet.records().map(|row| row.unwrap()[column].to_owned()).collect()
}

#[test]
fn brightspace_asks_about_namesakes_and_remembers_the_answer() {
    let desk = Desk::with(&[
        ("class/71-9 - Sam Sample - Oct 12, 2026 900 AM/trace.csv", &wrong()),
        ("class/71-9 - Sam Sample - Oct 12, 2026 1130 PM/trace.csv", RIGHT),
        ("class/72-9 - Kim Sample - Oct 12, 2026 900 AM/trace.csv", RIGHT),
        ("class/73-9 - Kim Sample - Oct 13, 2026 900 AM/trace.csv", RIGHT),
        ("grades.csv", BRIGHTSPACE),
    ]);
    let flags = "--gradebook grades.csv --due '2026-10-12 23:59' --late-penalty 10";
    desk.grade(flags).code(2).stderr(contains("--match 72=USERNAME  for Kim Sample, who may be s2 or s3"));
    desk.grade(&format!("{flags} --match 72=s9")).code(2).stderr(contains("s9"));
    desk.grade(&format!("{flags} --match 72=s3 --match 73=s3"))
        .code(2)
        .stderr(contains("both matched to s3"));
    desk.grade(&format!("{flags} --match 72=s3")).success();
    assert_eq!(grades(&desk, "grades.csv", 4), ["50.00", "45.00", "50.00"]);
    desk.run("regrade out --late-penalty 20").success();
    assert_eq!(grades(&desk, "grades.csv", 4), ["50.00", "40.00", "50.00"]);
}

#[test]
fn schoology_fills_its_gradebook_from_the_last_revision() {
    let desk = Desk::with(&[
        ("class/Sample, Sam - s1/Revision 1 - On time/trace.csv", &wrong()),
        ("class/Sample, Sam - s1/Revision 2 - Late/trace.csv", RIGHT),
        ("grades.csv", "First Name,Last Name,Unique User ID,Quiz,Trace\nSam,Sample,s1,4,\n"),
    ]);
    desk.grade("").success().stdout(contains("counts only with --due: s1"));
    desk.grade("--gradebook grades.csv --column Trace --due '2026-10-12 23:59' --late-penalty 10").success();
    assert_eq!(
        (grades(&desk, "grades.csv", 4), &desk.result("s1")["late_days"]),
        (vec!["18.00".to_owned()], &1.into())
    );
}

#[test]
fn moodles_extensions_count_and_its_drafts_and_locked_grades_are_left() {
    let late = "\"Thursday, 15 October 2026, 9:05 AM\"";
    let extended = "\"Submitted for grading - Extension granted until: Friday, 16 October 2026, 11:59 PM\"";
    let rows =
        [(extended, "Yes"), ("Draft (not submitted)", "Yes"), ("Submitted", "No"), ("Submitted", "Yes")];
    let desk = Desk::with(&[]);
    let mut sheet = WORKSHEET.to_owned();
    for ((status, changeable), id) in rows.into_iter().zip(21..) {
        sheet +=
            &format!("Participant {id},Sample,s{id}@example.edu,{status},,10.00,{changeable},{late},-,\n");
        desk.write(&format!("class/Sample_{id}_assignsubmission_file/trace.csv"), RIGHT);
    }
    desk.write("sheet.csv", &sheet);
    let said = contains("gives 21 an extension")
        .and(contains("not submitted: 22"))
        .and(contains("locked in Moodle: 23"));
    desk.grade("--gradebook sheet.csv --due '2026-10-12 23:59' --late-penalty 10").success().stdout(said);
    assert_eq!(grades(&desk, "sheet.csv", 4), ["10.00", "", "", "7.00"]);
    desk.run("regrade out --extension 21=1").success();
    assert_eq!(desk.result("21")["late_days"], 2, "a TA's own extension stands over Moodle's");
}

#[test]
fn an_unknown_systems_download_is_graded_with_a_warning() {
    let desk = Desk::with(&[("class/Sample, Sam/Version 1/trace.csv", RIGHT)]);
    desk.grade("").success().stdout(contains("of no kind that fairmark reads"));
}
