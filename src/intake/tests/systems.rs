//! Brightspace, Schoology, systems that we do not know, and the corners of the others.

use jiff::civil::datetime;

use super::downloads::{class, expected, ids};
use super::*;
use crate::intake::{Download, Pick, ReturnAddress, Submitted};

fn times(download: &Download) -> Vec<Submitted> {
    download.students.iter().map(|student| student.read(Pick::Latest, |_| false).1).collect()
}

#[test]
fn brightspace_gives_each_student_their_latest_attempt_in_folders_and_flat() {
    for (between, late_evening) in
        [("/", "1130 PM"), ("/", "11_30 PM"), (" - ", "1130\u{202f}PM"), (" - ", "2330")]
    {
        let (download, submissions) = class(&[
            ("index.html", b"<html></html>"),
            (&format!("1001-7700 - Sam - Jo Sample - Oct 12, 2026 905 PM{between}Maze.java"), b"old"),
            (&format!("1001-7700 - Sam - Jo Sample - Oct 12, 2026 {late_evening}{between}Maze.java"), MAZE),
            (&format!("1002-7700 - Kim Sample A0042 - Oct 13, 2026 1205 AM{between}Maze.java"), MAZE),
            (&format!("1002-7700 - Kim Sample A0042 - Oct 13, 2026 1205 AM{between}A - B.java"), MAZE),
        ]);
        assert_eq!((ids(&submissions), download.notices()), (vec!["1001", "1002"], vec![]));
        assert_eq!(submissions[0].files[0].text.as_bytes(), MAZE);
        assert_eq!(names(&submissions[1]), ["A - B.java", "Maze.java"]);
        let named: Vec<_> = download.students.iter().filter_map(|student| student.name.as_deref()).collect();
        assert_eq!(
            (named, &download.students[1].aliases[..]),
            (vec!["Sam - Jo Sample", "Kim Sample"], &["A0042".to_owned()][..])
        );
        let expected = [datetime(2026, 10, 12, 23, 30, 0, 0), datetime(2026, 10, 13, 0, 5, 0, 0)];
        assert_eq!(times(&download), expected.map(Submitted::Local));
        let folder = format!("1001-7700 - Sam - Jo Sample - Oct 12, 2026 {late_evening}");
        assert_eq!(
            download.students[0].provenance.return_address,
            Some(ReturnAddress::Brightspace { folder })
        );
    }
}

#[test]
fn brightspace_may_give_student_numbers_but_only_one_assignment() {
    let (download, submissions) = class(&[("A00123456_Sam Sample_Oct 12, 2026 1130 PM_Maze.java", MAZE)]);
    assert_eq!((ids(&submissions), names(&submissions[0])), (vec!["A00123456"], vec!["Maze.java"]));
    assert!(!download.students[0].provenance.has_private_id());
    let mixed = folder(&[
        ("1-7 - A - Oct 1, 2026 900 AM/A.java", MAZE),
        ("1-8 - A - Oct 2, 2026 900 AM/A.java", MAZE),
    ]);
    let error = Download::open(mixed.path(), &expected()).err().unwrap();
    assert!(error.to_string().contains("several assignments (7, 8)"), "{error}");
}

#[test]
fn schoology_counts_the_highest_revision() {
    let (download, submissions) = class(&[
        ("Sample, Sam - s01/Revision 2 - On time/Maze.java", b"old"),
        ("Sample, Sam - s01/Revision 10 - Late/Maze.java", MAZE),
        ("Sample - Jones, Kim - s02/Revision 1 - On Time/Maze.java", MAZE),
    ]);
    assert_eq!(
        (ids(&submissions), submissions[1].name.as_deref()),
        (vec!["s01", "s02"], Some("Kim Sample - Jones"))
    );
    assert_eq!(submissions[0].files[0].text.as_bytes(), MAZE);
    assert_eq!(times(&download), [true, false].map(|late| Submitted::Marked { late }));
}

#[test]
fn a_download_of_an_unknown_kind_gets_a_warning_and_a_plain_folder_none() {
    let warnings = |paths: [&str; 2]| class(&paths.map(|path| (path, MAZE))).0.warnings;
    for unknown in [
        ["1001-7700 - Sam - 12 déc. 2026 2330/Maze.java", "1001-7700 - Sam - 13 déc. 2026 0900/Maze.java"],
        ["Sample, Sam/Version 1/Maze.java", "Sample, Kim/Version 2/Maze.java"],
        [
            "Sample, Sam(s01)/Submission attachment(s)/Maze.java",
            "Sample, Kim(s02)/Submission attachment(s)/Maze.java",
        ],
        ["sam 2026-10-12 2330.java", "sam 2026-10-13 0900.java"],
    ] {
        assert!(warnings(unknown).concat().contains("of no kind that fairmark reads"), "{unknown:?}");
    }
    for plain in [
        ["20260001/part1/Maze.java", "20260002/part2/Maze.java"],
        ["Sample, Sam/Maze.java", "hw1-kim/src/Maze.java"],
    ] {
        assert_eq!(warnings(plain), [""; 0]);
    }
}

#[test]
fn canvas_names_may_hold_combining_marks_and_a_uuid() {
    let (_, submissions) = class(&[
        ("örneki\u{307}pek_1004_5004_Maze-7.java", MAZE),
        ("ตัวอย่าง_1005_5005_Maze-0f1e2d3c-4b5a-4697-8877-665544332211.java", MAZE),
        ("नमूनाविद्यार्थी_1006_5006_Maze.java", MAZE),
    ]);
    assert_eq!(ids(&submissions), ["1004", "1005", "1006"]);
    assert_eq!(submissions.iter().flat_map(names).collect::<Vec<_>>(), ["Maze.java"; 3]);
}

#[test]
fn moodles_default_group_has_no_id() {
    let (_, submissions) = class(&[
        ("Team A_12_assignsubmission_file_Maze.java", MAZE),
        ("Default group_assignsubmission_file_Maze.java", MAZE),
    ]);
    assert_eq!(ids(&submissions), ["12", "Default group"]);
}

#[test]
fn gradescope_keeps_apart_those_who_share_a_placeholder_id() {
    let record = |number| {
        format!("submission_{number}:\n  :submitters:\n  - :sid: N/A\n    :email: s{number}@example.edu\n")
    };
    let (download, submissions) = class(&[
        ("submission_metadata.yml", (record(1) + &record(2)).as_bytes()),
        ("submission_1/Maze.java", MAZE),
        ("submission_2/Maze.java", MAZE),
    ]);
    assert_eq!(ids(&submissions), ["s1@example.edu", "s2@example.edu"]);
    assert!(download.warnings[0].contains("`N/A`"));
}
