//! Feedback in bulk. Each test finds a file's owner by the other system's own rule, and then looks at whose
//! feedback it is: every student has a comment that names them alone.

use std::io::Read;

use predicates::str::contains;
use regex::Regex;

use super::systems::{BRIGHTSPACE, WORKSHEET};
use super::*;

fn mark_each(desk: &Desk, students: &[&str]) {
    for student in students {
        desk.run(&format!("adjust out '{student}' --by -1 --reason 'only-for({student})'")).success();
    }
}

/// The one student whose comment the text holds.
fn whose(text: &str) -> String {
    let mark = Regex::new(r"only-for\((.*?)\)").unwrap();
    let mut marks: Vec<_> = mark.captures_iter(text).map(|found| found[1].to_owned()).collect();
    marks.dedup();
    assert_eq!(marks.len(), 1, "{marks:?} in {text}");
    marks.remove(0)
}

fn unzipped(bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
    let indices = 0..zip.len();
    let file = |index| {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (String::from_utf8_lossy(file.name_raw()).into_owned(), bytes)
    };
    indices.map(file).collect()
}

/// For each file of the zip, `<its owner in the LMS> gets <whose feedback it is>`.
fn deliveries(desk: &Desk, owner: impl Fn(&str) -> String) -> Vec<String> {
    let delivery = |(name, bytes): (String, Vec<u8>)| {
        let bytes = if name.ends_with(".zip") { unzipped(&bytes).remove(0).1 } else { bytes };
        format!("{} gets {}", owner(&name), whose(&String::from_utf8(bytes).unwrap()))
    };
    let zip = fs::read(desk.path("out/return/feedback.zip")).unwrap();
    let mut deliveries: Vec<String> = unzipped(&zip).into_iter().map(delivery).collect();
    deliveries.sort();
    deliveries
}

#[test]
fn moodle_gives_a_teams_feedback_to_its_members_and_not_to_whoever_has_its_number() {
    let mut sheet = WORKSHEET.replace("Status,", "Status,Group,");
    for (id, name, team) in
        [(11, "Sam_12_assignsubmission_file_", "A"), (12, ".Kim/Lee", "B"), (13, "~Jo", "A")]
    {
        sheet +=
            &format!("Participant {id},{name},s{id}@example.edu,Submitted,Team {team},,10.00,Yes,-,-,\n");
    }
    let desk = Desk::with(&[
        ("class/Team A_12_assignsubmission_file/trace.csv", RIGHT),
        ("class/Team B_13_assignsubmission_file/trace.csv", &wrong()),
        ("class/Team C_11_assignsubmission_file/trace.csv", &wrong()),
        ("sheet.csv", &sheet),
    ]);
    desk.grade("").success().stdout(contains("no feedback file for anyone: only the grading worksheet"));
    assert!(!desk.path("out/return").exists());
    desk.grade("--gradebook sheet.csv")
        .success()
        .stdout(contains("no feedback file for 11: not in the gradebook"));
    mark_each(&desk, &["11", "12", "13"]);
    let participant = |name: &str| {
        let pieces: Vec<&str> = name.strip_suffix("/feedback.html").unwrap().splitn(5, '_').collect();
        assert!(
            pieces[2..] == ["assignsubmission", "file"] && pieces[0].starts_with(char::is_alphabetic),
            "{name}"
        );
        pieces[1].to_owned()
    };
    assert_eq!(deliveries(&desk, participant), ["11 gets 12", "12 gets 13", "13 gets 12"]);
}

#[test]
fn brightspace_keeps_namesakes_apart() {
    let desk = Desk::with(&[
        ("class/72-9 - Kim Sample - Oct 12, 2026 900 AM/trace.csv", RIGHT),
        ("class/73-9 - Kim Sample - Oct 12, 2026 900 AM - trace.csv", &wrong()),
        ("grades.csv", BRIGHTSPACE),
    ]);
    desk.grade("--gradebook grades.csv --match 73=s2").success().stdout(contains("Add Feedback Files"));
    mark_each(&desk, &["72", "73"]);
    let user = |name: &str| {
        name.strip_suffix("-9 - Kim Sample - Oct 12, 2026 900 AM/feedback.html").unwrap().to_owned()
    };
    assert_eq!(deliveries(&desk, user), ["72 gets 72", "73 gets 73"]);
    desk.run("feedback out --from cs1@example.edu --domain example.edu").success();
    assert_eq!(mails(&desk), ["s2@example.edu gets 73", "s3@example.edu gets 72"]);
}

#[test]
fn canvas_finds_the_right_ids_whatever_numbers_a_name_holds() {
    let desk = Desk::with(&[
        ("class/samplesam_LATE_1001_555001_trace.csv", RIGHT),
        ("class/team_7_1002_555002_linked_1001_555.csv", &wrong()),
        ("class/samplejo_1003_555003_links.py", "print('\\u000a')\n"),
        ("class/samplelee_1004_text.html", "<p>see me</p>"),
    ]);
    let mut zip =
        zip::ZipWriter::new(fs::File::create(desk.path("class/samplekim_1005_555005_work.zip")).unwrap());
    zip.start_file("trace.csv", zip::write::SimpleFileOptions::default()).unwrap();
    std::io::Write::write_all(&mut zip, RIGHT.as_bytes()).unwrap();
    zip.finish().unwrap();
    desk.grade("").success().stdout(contains("no feedback file for 1004"));
    mark_each(&desk, &["1001", "1002", "1003", "1004", "1005"]);
    let ids = |name: &str| {
        assert!(!name.rsplit('_').next().unwrap().starts_with("link"), "{name}");
        name.split('_').filter(|piece| piece.parse::<u32>().is_ok()).take(2).collect::<Vec<_>>().join("/")
    };
    let expected = [1, 2, 3, 5].map(|number| format!("100{number}/55500{number} gets 100{number}"));
    assert_eq!(deliveries(&desk, ids), expected);
    let files = unzipped(&fs::read(desk.path("out/return/feedback.zip")).unwrap());
    let source = String::from_utf8_lossy(&files.iter().find(|(name, _)| name.ends_with(".py")).unwrap().1)
        .into_owned();
    assert!(source.starts_with("# Score: ") && source.ends_with("\n\nprint('\\u000a')\n"), "{source}");
}

/// As Python's own reader of e-mail finds them, with text and attachment together.
fn mails(desk: &Desk) -> Vec<String> {
    let read = "import email, email.policy, sys
message = email.message_from_binary_file(open(sys.argv[1], 'rb'), policy=email.policy.default)
assert not message['cc'] and not message['bcc']
print(message['to'], message.get_body().get_content(), next(message.iter_attachments()).get_content())";
    let delivery = |path: PathBuf| {
        let parsed = Command::new("python3").args(["-X", "utf8", "-c", read]).arg(path).assert().success();
        let text = String::from_utf8_lossy(&parsed.get_output().stdout).into_owned();
        assert!(text.contains("<!DOCTYPE html>"), "{text}");
        format!("{} gets {}", text.split(' ').next().unwrap(), whose(&text))
    };
    desk.files_in("out/return/mail").into_iter().map(delivery).collect()
}

#[test]
fn mail_goes_only_to_an_address_that_is_one_students() {
    let book = "Username,Email,HW [Total Pts: 100] |1\ns0,Both@example.edu,\ns1,both@example.edu,\ns2,,\n\
                s3,\"a@example.edu, b@example.edu\",\ns4,four@example.edu,\n";
    let desk = Desk::of_size(6);
    desk.write("gc.csv", book);
    desk.grade("--gradebook gc.csv").success();
    desk.run("feedback out").code(2).stderr(contains("--from"));
    let written = desk.run("feedback out --from cs1@example.edu --domain @example.edu").success();
    written
        .stdout(contains("s0, s1: the address is another student's too"))
        .stdout(contains("s5: not in the gradebook"));
    mark_each(&desk, &["s2", "s4"]);
    assert_eq!(mails(&desk), ["four@example.edu gets s4", "s2@example.edu gets s2"]);
}

#[test]
fn a_link_leads_to_its_students_page_and_stays_the_same() {
    let book = "Username,HW [Total Pts: 100] |1,Grading Notes,Notes Format,Feedback to Learner,Feedback Format\n\
                s0,,,,,\ns1,,,,,\ns2,,,,,\n";
    let desk = Desk::of_size(3);
    desk.write("gc.csv", book);
    for out in ["out", "other"] {
        desk.grade(&format!("--gradebook gc.csv --out {out}")).success();
        desk.run(&format!("feedback {out} --url https://example.edu/hw/")).success();
    }
    let links = desk.read("out/return/links.csv");
    assert_ne!(links, desk.read("other/return/links.csv"), "nothing that a student knows decides a name");
    mark_each(&desk, &["s0", "s1", "s2"]);
    let link = Regex::new(r"(?m)^(s\d),.*https://example\.edu/hw/([0-9a-f]{32}\.html)").unwrap();
    for sheet in [&links, &desk.read("out/upload/gc.csv")] {
        let owners = link.captures_iter(sheet).map(|found| {
            format!("{} gets {}", &found[1], whose(&desk.read(&format!("out/return/web/{}", &found[2]))))
        });
        assert_eq!(owners.collect::<Vec<_>>(), ["s0 gets s0", "s1 gets s1", "s2 gets s2"]);
    }
    // A page with a grade that is not settled is taken back, and the server has nothing to list.
    desk.run("item out manual.style 5").success();
    assert_eq!(desk.files_in("out/return/web"), [desk.path("out/return/web/index.html")]);
}
