//! Archives: their formats, their names, damage and the limits.

use super::*;
use crate::intake::limits;

/// A zip of one file whose name is these bytes, without the UTF-8 flag.
fn zip_named(name: &[u8]) -> Vec<u8> {
    let placeholder = "@".repeat(name.len());
    let mut bytes = zip(&[(&placeholder, MAZE)]);
    while let Some(at) = bytes.windows(name.len()).position(|window| window == placeholder.as_bytes()) {
        bytes[at..at + name.len()].copy_from_slice(name);
    }
    bytes
}

/// A RAR 4 archive of one stored file.
fn rar(name: &str, data: &[u8]) -> Vec<u8> {
    let crc = |bytes: &[u8]| {
        let mut crc = flate2::Crc::new();
        crc.update(bytes);
        crc.sum().to_le_bytes()
    };
    let block = |kind: u8, flags: u16, body: &[u8]| {
        let header =
            [&[kind][..], &flags.to_le_bytes(), &(body.len() as u16 + 7).to_le_bytes(), body].concat();
        [&crc(&header)[..2], &header].concat()
    };
    let (size, name_length) = ((data.len() as u32).to_le_bytes(), (name.len() as u16).to_le_bytes());
    let (windows, time, stored, attributes) = ([2], [0, 0, 0x21, 0x50], [20, 0x30], [0x20, 0, 0, 0]);
    let file =
        [&size[..], &size, &windows, &crc(data), &time, &stored, &name_length, &attributes, name.as_bytes()];
    [
        b"Rar!\x1a\x07\0",
        &block(0x73, 0, &[0; 6])[..],
        &block(0x74, 0x8000, &file.concat()),
        data,
        &block(0x7b, 0x4000, &[]),
    ]
    .concat()
}

fn assert_refused(files: Files<'_>, cause: &str) {
    let submission = read(&[files, &[("Beside.java", MAZE)]].concat());
    assert_eq!(submission.problems, [format!("the submission was refused: {cause}")]);
    assert!(submission.files.is_empty());
}

#[test]
fn archives_are_read_within_archives_whatever_they_are_called() {
    let inner = seven_zip(&[("bin/Maze.class", b"\xca\xfe\xba\xbe"), ("src/Maze.java", MAZE)]);
    let submission = read(&[("hw.rar", &zip(&[("a.tar.gz", &tar_gz(&[("b.7z", &inner)]))]))]);
    assert_eq!(paths(&submission), ["hw.rar/a.tar.gz/b.7z/src/Maze.java"]);
    assert_eq!(submission.files[0].text.as_bytes(), MAZE);
    assert!(submission.problems.is_empty());
}

#[test]
fn a_rar_is_read_through_bsdtar() {
    let whole = rar("src\\Maze.java", MAZE);
    let submission = read(&[("hw.rar", &whole), ("cut.rar", &whole[..40])]);
    assert_eq!(paths(&submission), ["hw.rar/src/Maze.java"], "{:?}", submission.problems);
    assert_eq!(submission.files[0].text.as_bytes(), MAZE);
    assert!(submission.problems[0].starts_with("cut.rar is damaged"), "{:?}", submission.problems);
}

#[test]
fn a_gbk_name_whose_second_byte_is_a_backslash_is_not_split_there() {
    for (raw, meant) in [
        (&b"\x95\x5c\xd7\xf7\xd2\xb5\\Maze.java"[..], "昞作业/Maze.java"),
        ("作业一/Maze.java".as_bytes(), "作业一/Maze.java"),
        (b"M\x81ller/Maze.java", "Müller/Maze.java"),
    ] {
        assert_eq!(paths(&read(&[("hw.zip", &zip_named(raw))])), [format!("hw.zip/{meant}")]);
    }
    let misread = read(&[("hw.zip", &zip_named(b"Maze_\x95\x5c.java"))]);
    assert_eq!(misread.files[0].text.as_bytes(), MAZE);
}

#[test]
fn paths_stay_within_the_submission() {
    let submission = read(&[("hw.zip", &zip(&[("../../Up.java", MAZE), ("/root/Abs.java", MAZE)]))]);
    assert_eq!(paths(&submission), ["hw.zip/Up.java", "hw.zip/root/Abs.java"]);
}

#[test]
fn a_link_in_an_archive_is_not_followed() {
    let target = folder(&[("Other.java", MAZE)]);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    writer
        .add_symlink("Maze.java", target.path().join("Other.java").display(), SimpleFileOptions::default())
        .unwrap();
    let submission = read(&[("hw.zip", &writer.finish().unwrap().into_inner())]);
    assert!(submission.files.is_empty());
    assert_eq!(submission.problems, ["hw.zip/Maze.java is a link, and links are not followed"]);
}

#[test]
fn a_damaged_archive_is_named_and_the_rest_is_read() {
    let files: Files<'_> = &[("Maze.java", &MAZE.repeat(9))];
    for (name, whole) in [("a.zip", zip(files)), ("a.tgz", tar_gz(files)), ("a.7z", seven_zip(files))] {
        let submission = read(&[(name, &whole[..whole.len() / 2]), ("List.java", MAZE)]);
        assert_eq!(paths(&submission), ["List.java"]);
        assert!(
            submission.problems[0].starts_with(&format!("{name} is damaged")),
            "{:?}",
            submission.problems
        );
    }
    assert_eq!(read(&[("a.zip", &zip(&[]))]).problems, ["a.zip is an empty archive"]);
}

#[test]
fn a_jar_is_opened_only_when_there_is_no_other_source() {
    let jar = zip(&[("Maze.java", MAZE)]);
    assert_eq!(paths(&read(&[("hw.jar", &jar)])), ["hw.jar/Maze.java"]);
    assert_eq!(paths(&read(&[("lib.jar", &jar), ("List.java", MAZE)])), ["List.java"]);
}

#[test]
fn nesting_is_limited() {
    let nested = |depth| (1..depth).fold(zip(&[("Maze.java", MAZE)]), |inner, _| zip(&[("a.zip", &inner)]));
    assert_eq!(names(&read(&[("a.zip", &nested(limits::NESTING))])), ["Maze.java"]);
    assert_refused(&[("a.zip", &nested(limits::NESTING + 1))], "its archives are more than 8 deep");
    let deep = format!("{}Maze.java", "a/".repeat(limits::DEPTH));
    assert_refused(&[("a.zip", &zip(&[(&deep, MAZE)]))], "its folders are more than 100 deep");
}

#[test]
fn the_number_of_entries_is_limited() {
    let names: Vec<_> = (0..1000).map(|number| format!("{number}.png")).collect();
    let many = zip(&names.iter().map(|name| (name.as_str(), &b""[..])).collect::<Vec<_>>());
    let copies: Vec<_> = (0..50).map(|number| format!("{number}.zip")).collect();
    let files: Vec<_> = copies.iter().map(|name| (name.as_str(), &many[..])).collect();
    assert_refused(&files, "it holds more than 50000 files");
}

#[test]
fn sizes_are_limited_but_a_huge_log_costs_nothing() {
    let huge = vec![b' '; limits::FILE as usize + 1];
    assert_refused(
        &[("a.zip", &zip(&[("Big.java", &huge)]))],
        "a.zip/Big.java is larger than the limit of 4 MiB",
    );

    let mut header = tar::Header::new_gnu();
    header.set_path("zeros.bin").unwrap();
    header.set_size(1 << 40);
    header.set_cksum();
    assert_refused(&[("a.tar", header.as_bytes())], "it unpacks to more than 512 MiB");

    let submission = read(&[("log.txt", &huge), ("Maze.java", MAZE)]);
    assert_eq!(paths(&submission), ["Maze.java"]);
    assert_eq!(submission.notes, ["log.txt is larger than the limit of 4 MiB, and was not read"]);
}
