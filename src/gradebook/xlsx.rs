//! A gradebook that is an Excel workbook. Only the edited cells of one sheet's XML are rewritten.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{CellEdits, Edit, Rows};

const LARGEST_PART: u64 = 256 << 20;
/// Excel's own limit.
const COLUMNS: usize = 16_384;

/// One sheet of a workbook.
pub struct Workbook {
    pub rows: Rows,
    bytes: Vec<u8>,
    part: String,
    xml: String,
    places: Vec<RowPlace>,
}

/// Where a row's cells lie in the XML.
#[derive(Default)]
struct RowPlace {
    number: usize,
    /// The namespace prefix of its elements, with the colon.
    prefix: String,
    /// By column: the element, and its style.
    cells: BTreeMap<usize, (Range<usize>, Option<String>)>,
    /// Just after its last cell.
    end: usize,
}

impl Workbook {
    pub fn sheets(bytes: &[u8]) -> Result<Vec<Self>, String> {
        let read = || {
            let mut archive = ZipArchive::new(Cursor::new(bytes))?;
            let names =
                archive.file_names().map(|name| Ok(name?.into_owned())).collect::<Result<Vec<_>>>()?;
            let mut parts: Vec<_> = names
                .iter()
                .filter(|name| name.starts_with("xl/worksheets/") && name.ends_with(".xml"))
                .collect();
            parts.sort_by_key(|name| (name.len(), *name));
            ensure!(!parts.is_empty(), "it holds no worksheet");
            let strings = match names.iter().find(|name| name.eq_ignore_ascii_case("xl/sharedStrings.xml")) {
                Some(name) => shared_strings(&read_part(&mut archive, name)?)?,
                None => Vec::new(),
            };
            let sheet = |part: &String| {
                let xml = read_part(&mut archive, part)?;
                let (rows, places) = cells(&xml, &strings)?;
                Ok(Self { rows, bytes: bytes.to_vec(), part: part.clone(), xml, places })
            };
            parts.into_iter().map(sheet).collect::<Result<Vec<_>>>()
        };
        read().map_err(|cause| format!("is not a readable .xlsx workbook ({cause}). Save it as .xlsx or CSV"))
    }

    pub fn with(&self, edits: &CellEdits) -> Result<Vec<u8>> {
        let mut archive = ZipArchive::new(Cursor::new(&self.bytes))?;
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..archive.len() {
            let member = archive.by_index_raw(index)?;
            if member.name_raw() == self.part.as_bytes() {
                writer.start_file(&self.part, SimpleFileOptions::default())?;
                writer.write_all(self.edited(edits).as_bytes())?;
            } else {
                writer.raw_copy_file(member)?;
            }
        }
        Ok(writer.finish()?.into_inner())
    }

    fn edited(&self, edits: &CellEdits) -> String {
        let (mut xml, mut copied) = (String::new(), 0);
        for (&(row, column), edit) in edits {
            let RowPlace { number, prefix, cells, end } = &self.places[row];
            let (span, style) = match cells.range(column..).next() {
                Some((found, (span, style))) if *found == column => (span.clone(), style.as_ref()),
                Some((_, (next, _))) => (next.start..next.start, None),
                None => (*end..*end, None),
            };
            let style = style.map(|style| format!(" s=\"{style}\"")).unwrap_or_default();
            let content = match edit {
                Edit::Number(value) => format!("><{prefix}v>{value}</{prefix}v>"),
                Edit::Text(text) => {
                    let text = quick_xml::escape::escape(text);
                    format!(" t=\"inlineStr\"><{prefix}is><{prefix}t>{text}</{prefix}t></{prefix}is>")
                }
            };
            xml += &self.xml[copied..span.start];
            xml +=
                &format!("<{prefix}c r=\"{}{number}\"{style}{content}</{prefix}c>", column_letters(column));
            copied = span.end;
        }
        xml + &self.xml[copied..]
    }
}

fn read_part(archive: &mut ZipArchive<Cursor<&[u8]>>, name: &str) -> Result<String> {
    let mut xml = String::new();
    archive.by_name(name)?.take(LARGEST_PART).read_to_string(&mut xml)?;
    Ok(xml.trim_start_matches('\u{feff}').to_owned())
}

fn shared_strings(xml: &str) -> Result<Vec<String>> {
    let (mut reader, mut strings) = (Reader::from_str(xml), Vec::new());
    loop {
        match reader.read_event()? {
            Event::Start(tag) if is(&tag, "si") => strings.push(text_within(&mut reader, xml)?),
            Event::Empty(tag) if is(&tag, "si") => strings.push(String::new()),
            Event::Eof => return Ok(strings),
            _ => {}
        }
    }
}

fn cells(xml: &str, strings: &[String]) -> Result<(Rows, Vec<RowPlace>)> {
    let mut reader = Reader::from_str(xml);
    let (mut rows, mut places): (Rows, Vec<RowPlace>) = (Vec::new(), Vec::new());
    loop {
        let start = position(&reader);
        let event = reader.read_event()?;
        match &event {
            Event::Start(tag) | Event::Empty(tag) if is(tag, "row") => {
                let following = places.last().map_or(1, |place| place.number.saturating_add(1));
                let number = attribute(tag, "r").and_then(|number| number.parse().ok()).unwrap_or(following);
                let prefix = tag.name().as_ref().strip_suffix("row").unwrap_or_default().to_owned();
                places.push(RowPlace { number, prefix, end: position(&reader), ..RowPlace::default() });
                rows.push(Vec::new());
            }
            Event::Start(tag) | Event::Empty(tag) if is(tag, "c") => {
                let (row, place) = rows.last_mut().zip(places.last_mut()).context("a cell is in no row")?;
                let following = place.cells.last_key_value().map_or(0, |(column, _)| column + 1);
                let column = attribute(tag, "r").map_or(following, |reference| column_index(&reference));
                ensure!((following..COLUMNS).contains(&column), "its cells are out of order");
                let stored = if matches!(event, Event::Start(_)) {
                    text_within(&mut reader, xml)?
                } else {
                    String::new()
                };
                let text = shown(tag, stored, strings);
                if !text.is_empty() {
                    row.resize(column, String::new());
                    row.push(text);
                }
                place.end = position(&reader);
                place.cells.insert(column, (start..place.end, attribute(tag, "s")));
            }
            Event::Eof => return Ok((rows, places)),
            _ => {}
        }
    }
}

/// A cell of type `s` stores the index of a shared string.
fn shown(cell: &BytesStart<'_>, stored: String, strings: &[String]) -> String {
    if attribute(cell, "t").as_deref() != Some("s") {
        return stored;
    }
    stored.parse().ok().and_then(|index: usize| strings.get(index).cloned()).unwrap_or_default()
}

/// The values and texts within the element just opened, without formulas and phonetic guides.
fn text_within(reader: &mut Reader<&[u8]>, xml: &str) -> Result<String> {
    let (mut text, mut depth) = (String::new(), 1);
    while depth > 0 {
        match reader.read_event()? {
            Event::Start(tag) if is(&tag, "t") || is(&tag, "v") => {
                let span = reader.read_to_end(tag.name())?;
                text += &quick_xml::escape::unescape(&xml[span.start as usize..span.end as usize])?;
            }
            Event::Start(tag) if is(&tag, "rPh") => _ = reader.read_to_end(tag.name())?,
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            Event::Eof => anyhow::bail!("it ends too soon"),
            _ => {}
        }
    }
    Ok(text)
}

fn position(reader: &Reader<&[u8]>) -> usize {
    reader.buffer_position() as usize
}

fn is(tag: &BytesStart<'_>, name: &str) -> bool {
    tag.local_name().as_ref() == name
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.value.into_owned())
}

/// From 0, for a reference such as `AB12`.
fn column_index(reference: &str) -> usize {
    let letters = reference.bytes().take_while(u8::is_ascii_uppercase).take(4);
    letters.fold(0, |number, letter| number * 26 + usize::from(letter - b'A') + 1).saturating_sub(1)
}

fn column_letters(column: usize) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.to_string() } else { format!("{}{last}", column_letters(column / 26 - 1)) }
}
