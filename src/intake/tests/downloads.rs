//! Classes: plain folders, and each LMS's download.

use super::*;
use crate::intake::{Download, Expected, Pick, Submitted};

const NO_ENTRY: &str = "There is no student submission text data for this assignment.";

pub fn receipt(who: &str, entry: &str, comments: &str, files: &[(&str, &str)]) -> String {
    let pair = |(original, stored): &(&str, &str)| {
        format!("\tOriginal filename: {original}\n\tFilename: {stored}\n\n")
    };
    let files: String = files.iter().map(pair).collect();
    let files = if files.is_empty() { "No files were attached to this submission.\n" } else { &files };
    format!(
        "Name: {who}\nAssignment: Lab\nDate Submitted: Tuesday, March 4, 2025 8:12:54 PM EST\nCurrent Grade:\n\n\
         Submission Field:\n{entry}\n\nComments:\n{comments}\n\nFiles:\n{files}"
    )
}

pub fn expected() -> Expected {
    Expected { extensions: vec!["java".to_owned()], ..Expected::default() }
}

/// The download and its latest attempts, which are the same whether it is zipped or unpacked.
pub fn class(files: Files<'_>) -> (Download, Vec<Submission>) {
    let (unpacked, zipped) = (folder(files), folder(&[("download.zip", &zip(files))]));
    let [unpacked, zipped] = [unpacked.path().to_owned(), zipped.path().join("download.zip")].map(|path| {
        let download = Download::open(&path, &expected()).unwrap();
        let read = download.students.iter().map(|student| student.read(Pick::Latest, |_| false).0.submission);
        let submissions: Vec<_> = read.collect();
        (download, submissions)
    });
    assert_eq!(unpacked.1, zipped.1);
    zipped
}

pub fn ids(submissions: &[Submission]) -> Vec<&str> {
    submissions.iter().map(|submission| submission.student.as_str()).collect()
}

#[test]
fn a_folder_has_a_student_for_each_folder_archive_and_source_file() {
    let (download, submissions) = class(&[
        ("a.b/Maze.java", MAZE),
        ("c.tar.gz", &tar_gz(&[("src/Maze.java", MAZE)])),
        ("d.java", MAZE),
        ("e/List.java", MAZE),
        ("e.zip", &zip(&[("Maze.java", MAZE)])),
        ("kim_2026_10_hw.java", MAZE),
        ("notes.txt", b""),
        (".DS_Store", b""),
    ]);
    assert_eq!(ids(&submissions), ["a.b", "c", "d", "e", "kim_2026_10_hw"]);
    assert_eq!(paths(&submissions[1]), ["src/Maze.java"]);
    assert_eq!(paths(&submissions[3]), ["e.zip/Maze.java", "e/List.java"]);
    assert_eq!(download.skipped, ["notes.txt"]);
}

#[test]
fn a_receipt_with_several_files_gives_each_its_own_name() {
    let stem = "Lab 3 (part b)_s_1.x_attempt_2025-03-04-20-12-54";
    let (maze, list) = (format!("{stem}_Maze.java"), format!("{stem}_My20List.java"));
    let files = [("Maze.java", maze.as_str()), ("C:\\hw\\My List.java", &list)];
    let receipt =
        receipt("Sam (Sammy) Sample (s_1.x)", NO_ENTRY, "see\n\nFiles:\n\tnot: these\n\tnor: these", &files);
    let (download, submissions) =
        class(&[(&format!("{stem}.txt"), receipt.as_bytes()), (&maze, MAZE), (&list, MAZE)]);
    assert_eq!(download.title.as_deref(), Some("Lab 3 (part b)"));
    assert_eq!(
        (ids(&submissions), submissions[0].name.as_deref()),
        (vec!["s_1.x"], Some("Sam (Sammy) Sample"))
    );
    assert_eq!(names(&submissions[0]), ["Maze.java", "My List.java"]);
    assert!(submissions[0].problems.is_empty());
}

#[test]
fn a_translated_receipt_is_read_by_its_shape() {
    let receipt = "名称：张三(Zhang San) Physics （20250001）\n作业：HW_1.a\n\n提交字段：\n<p>class Maze {}</p>\n\n注释：\n无\n\n文件：\n无\n";
    let (download, submissions) =
        class(&[("HW_1.a_20250001_尝试_2025-03-04-20-12-54.txt", receipt.as_bytes())]);
    assert_eq!(download.title.as_deref(), Some("HW_1.a"));
    assert_eq!((ids(&submissions), names(&submissions[0])), (vec!["20250001"], vec!["Maze.java"]));
}

#[test]
fn without_receipts_the_roster_parts_title_from_username() {
    let files = folder(&[
        ("HW_1_cs_01_attempt_2025-03-04-20-12-54_Maze.java", MAZE),
        ("HW_1_cs_02_attempt_2025-03-04-20-12-54_Maze.java", MAZE),
    ]);
    let download =
        Download::open(files.path(), &Expected { roster: vec!["cs_02".to_owned()], ..expected() }).unwrap();
    assert_eq!((download.title.as_deref(), download.students[0].id.as_str()), (Some("HW_1"), "cs_01"));
}

#[test]
fn the_chosen_attempt_counts_and_the_notes_say_which() {
    let (download, latest) = class(&[
        ("HW_s_attempt_2025-03-04-10-00-00_List.java", b"old list"),
        ("HW_s_attempt_2025-03-04-10-00-00_Maze.java", b"old maze"),
        ("HW_s_attempt_2025-03-05-10-00-00_Maze.java", b"new maze"),
    ]);
    assert_eq!(latest[0].notes, ["attempt 2 of 2 counts, submitted 2025-03-05 10:00:00"]);
    assert_eq!(latest[0].problems, ["attempt 1 has List.java, which the one that counts lacks"]);
    let texts = |pick| {
        let is_late = |submitted| matches!(submitted, Submitted::Local(time) if time.day() > 4);
        let files = download.students[0].read(pick, is_late).0.submission.files;
        files.into_iter().map(|file| file.text).collect::<Vec<_>>()
    };
    assert_eq!(texts(Pick::Latest), ["new maze"]);
    assert_eq!(texts(Pick::Number(1)), ["old list", "old maze"]);
    assert_eq!(texts(Pick::OnTime), ["old list", "old maze"]);
    assert_eq!(texts(Pick::Combined), ["old list", "new maze"]);
}

#[test]
fn a_text_entry_is_graded_only_when_no_source_is_attached() {
    let name = |user: &str, rest: &str| format!("HW_{user}_attempt_2025-03-04-10-00-00{rest}");
    let attached = name("a", "_Maze.java");
    let (_, submissions) = class(&[
        (
            &name("a", ".txt"),
            receipt("A (a)", "<p>class Draft {}</p>", "", &[("Maze.java", &attached)]).as_bytes(),
        ),
        (&attached, MAZE),
        (&name("b", ".txt"), receipt("B (b)", "<br><p>class Draft {}</p>", "", &[]).as_bytes()),
        (&name("Team 1", ".txt"), receipt("Team 1", NO_ENTRY, "", &[]).as_bytes()),
    ]);
    assert_eq!(ids(&submissions), ["Team 1", "a", "b"]);
    assert_eq!(
        submissions.iter().map(names).collect::<Vec<_>>(),
        [vec![], vec!["Maze.java"], vec!["Draft.java"]]
    );
    assert_eq!(submissions[0].problems, ["no file was attached"]);
}

#[test]
fn canvas_names_give_the_id_and_lose_their_upload_number() {
    let (download, submissions) = class(&[
        ("samplesam_LATE_1001_555001_Maze-1.java", MAZE),
        ("team_1_1002_555002_lab_1_2.java", MAZE),
        (
            "样本_1003_text.html",
            b"<html><head><title>t</title></head><body><h1>Lab: Sam</h1><p>class Maze {}</p></body></html>",
        ),
        ("LATE_anon_x7Kq2_555004_Maze.java", MAZE),
    ]);
    assert_eq!(ids(&submissions), ["1001", "1002", "1003", "x7Kq2"]);
    assert_eq!(
        submissions.iter().flat_map(names).collect::<Vec<_>>(),
        ["Maze.java", "lab_1_2.java", "Maze.java", "Maze.java"]
    );
    let marks = download.students.iter().map(|student| student.read(Pick::Latest, |_| false).1);
    assert!(marks.eq([true, false, false, true].map(|late| Submitted::Marked { late })));
}

#[test]
fn moodle_is_read_in_folders_and_flat() {
    let (_, submissions) = class(&[
        ("Sam Sample_2001_assignsubmission_file/Maze.java", MAZE),
        ("Sue Sample_2002_assignsubmission_file_/src/Maze.java", MAZE),
        ("Sid Sample_2003_assignsubmission_file_Maze.java", MAZE),
        (
            "Sal Sample_2004_assignsubmission_onlinetext/onlinetext.html",
            b"<!DOCTYPE html><p>class Maze {}</p>",
        ),
    ]);
    assert_eq!(ids(&submissions), ["2001", "2002", "2003", "2004"]);
    assert_eq!(submissions[1].name.as_deref(), Some("Sue Sample"));
    assert_eq!(submissions.iter().flat_map(names).collect::<Vec<_>>(), ["Maze.java"; 4]);
}

#[test]
fn gradescope_gives_each_submitter_the_work_and_its_time() {
    let metadata = "---\nsubmission_1:\n  :submitters:\n  - :name: Sam Sample\n    :sid: '0001'\n    :email: s1@example.edu\n  \
        - :name: Sue Sample\n    :sid:\n    :email: s2@example.edu\n  :created_at: 2025-03-04 20:12:54.000000000 -05:00\n  \
        :results:\n    output: \"\\e\n  :score: 1\nsubmission_2:\n  :submitters:\n";
    let (download, submissions) = class(&[
        ("assignment_7_export/submission_metadata.yml", metadata.as_bytes()),
        ("assignment_7_export/submission_1/Maze.java", MAZE),
        ("assignment_7_export/submission_2/Maze.java", MAZE),
    ]);
    assert_eq!(ids(&submissions), ["0001", "s2@example.edu", "submission_2"]);
    assert_eq!(submissions.iter().flat_map(paths).collect::<Vec<_>>(), ["Maze.java"; 3]);
    let submitted = download.students[0].read(Pick::Latest, |_| false).1;
    assert_eq!(submitted, Submitted::Instant("2025-03-05T01:12:54Z".parse().unwrap()));
}

#[test]
fn a_download_is_found_inside_a_folder_or_another_zip() {
    let download = zip(&[("HW_s_attempt_2025-03-04-10-00-00_Maze.java", MAZE)]);
    let (_, submissions) = class(&[("downloads/gradebook_CS1.zip", &download), ("gc_CS1.csv", b"")]);
    assert_eq!(ids(&submissions), ["s"]);
}
