//! The sample Blackboard download, from the first run to a filled gradebook.

use predicates::prelude::*;
use predicates::str::contains;

use super::*;
use crate::support::checkout;

const GRADE: &str = "grade download -a homework-1 --gradebook gc_CS1.xls --due '2026-10-12 23:59' --late-penalty 10 --out out";
/// The columns of the gradebook that are filled.
const GRADES: usize = 8;
const FEEDBACK: usize = 11;

/// The cells of a tab-separated file in UTF-16, by username and still in their quotes.
fn rows(path: &Path) -> BTreeMap<String, Vec<String>> {
    let bytes = fs::read(path).unwrap();
    let text = encoding_rs::UTF_16LE.decode_without_bom_handling(bytes.strip_prefix(b"\xff\xfe").unwrap()).0;
    let rows = text.lines().map(|line| line.split('\t').map(str::to_owned).collect::<Vec<_>>());
    rows.map(|row| (row[2].trim_matches('"').to_owned(), row)).collect()
}

fn uploaded(desk: &Desk, student: &str) -> String {
    rows(&desk.path("out/upload/gc_CS1.xls"))[student][GRADES].trim_matches('"').to_owned()
}

/// The sum of a field over the student's three assignments.
fn total(desk: &Desk, student: &str, field: impl Fn(&Value) -> f64) -> f64 {
    desk.results(student).iter().map(field).sum()
}

#[test]
fn a_messy_download_becomes_a_filled_gradebook_through_a_review_an_override_and_a_regrade() {
    let desk = Desk::with(&[]);
    let download = checkout("fixtures/samples/gradebook_CS1.zip");
    fs::copy(&download, desk.path("download")).unwrap();
    fs::copy(checkout("fixtures/samples/gc_CS1.xls"), desk.path("gc_CS1.xls")).unwrap();

    desk.run(GRADE)
        .success()
        .stdout(contains("11 students: 2 passed, 6 failed checks, 1 to review, 2 missing"))
        .stdout(contains("hw1.zip is damaged").and(contains("no file was attached")))
        .stdout(contains("review open: student09").and(contains("nothing gradable: student07, student08")))
        .stdout(contains("no submission: student11").and(contains("not in the gradebook: guest")))
        .stdout(contains("1 pair worth a look, among 2 students"));
    let cells = ["student01", "student02", "student05", "student07", "student09", "student11"];
    assert_eq!(
        cells.map(|student| uploaded(&desk, student)),
        ["50.00", "50.00", "35.00", "Needs Grading", "Needs Grading", ""]
    );
    assert!(desk.result("student03")["notes"][0].as_str().unwrap().starts_with("attempt 2 of 2 counts"));
    let points = |entry: &Value| {
        entry["checks"].as_array().unwrap().iter().map(|check| check["points"].as_f64().unwrap()).sum()
    };
    let late: f64 = uploaded(&desk, "student06").parse().unwrap();
    assert!((late - total(&desk, "student06", points) * 0.9 / 2.0).abs() < 0.011, "{late}");

    desk.command("review out").write_stdin("efq").assert().success().stdout(contains("Settled 1 of"));
    assert_eq!(uploaded(&desk, "student09"), "Needs Grading");
    desk.command("review out").write_stdin("p").assert().success().stdout(contains("[1/1] student09"));
    let score = total(&desk, "student09", |entry| entry["score"].as_f64().unwrap());
    assert_eq!(uploaded(&desk, "student09"), format!("{:.2}", score / 2.0));
    desk.run("override out student03 rule.signatures pass --reason r")
        .code(2)
        .stderr(contains("maze/rule.signatures"));
    desk.run("override out student03 linked-list/linked-list.delete-at-index pass --reason 'mended in office hours'").success();

    // The TA unpacks the download, and student07 sends the work again.
    fs::remove_file(desk.path("download")).unwrap();
    zip::ZipArchive::new(fs::File::open(download).unwrap()).unwrap().extract(desk.path("download")).unwrap();
    let maze = desk.read("download/Homework 1_student01_attempt_2026-10-11-16-20-05_Maze.java");
    desk.write("download/Homework 1_student07_attempt_2026-10-15-10-00-00_Maze.java", &maze);
    desk.run(&format!("{GRADE} --extension student07=3"))
        .success()
        .stdout(contains("1 score moved").and(contains("student07: 0 -> 20, the files changed")))
        .stdout(contains("10 unchanged").and(contains("review open").not()));
    assert_eq!(["student03", "student07"].map(|student| uploaded(&desk, student)), ["50.00", "10.00"]);

    let (mut before, mut after) = (rows(&desk.path("gc_CS1.xls")), rows(&desk.path("out/upload/gc_CS1.xls")));
    assert!(after["student04"][FEEDBACK].contains("maze.move-order"));
    for row in before.values_mut().chain(after.values_mut()) {
        row.remove(FEEDBACK);
        row.remove(GRADES);
    }
    assert_eq!(before, after);
}
