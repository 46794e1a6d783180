//! The entry that takes any bytes through all that is done with a gradebook, for fuzzing and property tests.

use std::io::{Cursor, Write};

use anyhow::{Error, Result};

use super::{Gradebook, Mark, Person};
use crate::intake::{Provenance, ReturnAddress};

/// XML is taken as a sheet of a workbook, since a changed zip would fail its checksum.
pub fn gradebook(bytes: &[u8]) -> Result<()> {
    let zipped = bytes.starts_with(b"<").then(|| workbook(&String::from_utf8_lossy(bytes)));
    let gradebook = Gradebook::parse(zipped.as_deref().unwrap_or(bytes)).map_err(Error::msg)?;
    let usernames = gradebook.usernames();
    let address = ReturnAddress::Brightspace { folder: String::new() };
    let private = Provenance { return_address: Some(address), ..Provenance::default() };
    let mut people: Vec<_> = usernames.iter().map(|id| Person { id, ..Person::default() }).collect();
    // One who can be joined only by name, and one team.
    people.truncate(people.len() / 2 + 1);
    people.push(Person { id: "1", name: Some("Kim Sample"), provenance: Some(&private), aliases: &[] });
    people.push(Person { id: "2", name: Some("Reds"), ..Person::default() });
    gradebook.question(&people);
    gradebook.contacts(&people);
    gradebook.sections(&people);
    for row in gradebook.student_rows() {
        gradebook.submitted_at(row);
        gradebook.extended_to(row);
    }
    let (score, max_score) = (7.5.into(), 10.0.into());
    let mark =
        |&person| Mark { person, score: Some(score), max_score, feedback: "\"quoted\", <b>;\n".to_owned() };
    let marks: Vec<_> = people.iter().map(mark).collect();
    let scores: Vec<_> = people.iter().map(|&person| (person, (score, max_score), &[][..])).collect();
    for column in gradebook.layout.grades.iter().filter(|column| !column.calculated).take(4) {
        gradebook.held_grades(&column.header, &scores);
        gradebook.fill(&column.header, &marks)?;
    }
    Ok(())
}

/// A workbook whose second sheet is this XML, with three shared strings.
pub(super) fn workbook(sheet: &str) -> Vec<u8> {
    let strings = "<sst><si><t>Username</t></si><si><r><t>R&amp;D </t></r><r><t>[Total Pts: 10] |1</t></r></si><si><t>s1</t></si></sst>";
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in [
        ("xl/worksheets/sheet1.xml", "<worksheet/>"),
        ("xl/worksheets/sheet2.xml", sheet),
        ("xl/sharedStrings.xml", strings),
    ] {
        writer.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(xml.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}
