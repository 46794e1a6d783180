//! A gradebook that is text. Each cell's place is kept, so that an edit moves no other byte.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{CellEdits, Edit, Rows};
use crate::intake::Charset;

const DELIMITERS: [u8; 4] = [b'\t', b',', b';', b'|'];

pub struct Delimited {
    pub rows: Rows,
    pub delimiter: u8,
    charset: Charset,
    text: String,
    /// Where each cell lies in the text, with its quotes. No row is empty.
    spans: Vec<Vec<Range<usize>>>,
}

impl Delimited {
    /// The table under each delimiter that the text holds, or `None` where a quote is then never closed.
    pub fn readings(bytes: &[u8]) -> Result<Vec<Option<Self>>, String> {
        let charset = Charset::of(bytes);
        let text = charset.decode(bytes);
        if charset.encode(&text) != bytes {
            return Err("is cut short or damaged. Download it again, or save it as UTF-8".to_owned());
        }
        if text.trim().is_empty() {
            return Err("is empty".to_owned());
        }
        if text.trim_start().starts_with('<') {
            return Err("is a web page or XML, and not a table. Save it as .xlsx or CSV".to_owned());
        }
        let held = DELIMITERS.into_iter().filter(|delimiter| text.as_bytes().contains(delimiter));
        Ok(held.map(|delimiter| Self::split(&text, delimiter, charset)).collect())
    }

    fn split(text: &str, delimiter: u8, charset: Charset) -> Option<Self> {
        let bytes = text.as_bytes();
        let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
        let mut unused = vec![0; bytes.len()];
        let (mut spans, mut row, mut start) = (Vec::new(), Vec::new(), 0);
        loop {
            // The reader would pass over line ends before a row, and take a quote after a space for text.
            start +=
                bytes[start..].iter().take_while(|byte| row.is_empty() && b"\r\n".contains(byte)).count();
            let first = start + bytes[start..].iter().take_while(|&&byte| byte == b' ').count();
            let (result, consumed, _) = reader.read_field(&bytes[first..], &mut unused);
            let end = first + consumed;
            match result {
                ReadFieldResult::Field { record_end } if consumed > 0 => {
                    row.push(start..end - 1);
                    spans.extend(record_end.then(|| std::mem::take(&mut row)));
                    start = end;
                }
                _ if text[first..].starts_with('"') && text[first..].matches('"').count() % 2 == 1 => {
                    return None;
                }
                _ => break,
            }
        }
        if start < bytes.len() || !row.is_empty() {
            row.push(start..bytes.len());
            spans.push(row);
        }
        let rows =
            spans.iter().map(|row| row.iter().map(|span| unquote(&text[span.clone()])).collect()).collect();
        Some(Self { rows, delimiter, charset, text: text.to_owned(), spans })
    }

    pub fn with(&self, edits: &CellEdits, decimal_mark: char) -> Vec<u8> {
        let delimiter = char::from(self.delimiter);
        let (mut text, mut copied, mut last) = (String::new(), 0, None);
        for (&(row, column), edit) in edits {
            let spans = &self.spans[row];
            let row_end = spans[spans.len() - 1].end;
            let span = spans.get(column).cloned().unwrap_or(row_end..row_end);
            text += &self.text[copied..span.start];
            copied = span.end;
            // A spreadsheet may have dropped the empty cells at a row's end.
            let written = last.filter(|(last_row, _)| *last_row == row).map_or(0, |(_, column)| column);
            text.extend(std::iter::repeat_n(delimiter, column.saturating_sub(written.max(spans.len() - 1))));
            last = Some((row, column));
            let value = match edit {
                Edit::Number(number) => format!("{number:.2}").replace('.', &decimal_mark.to_string()),
                Edit::Text(text) => text.clone(),
            };
            let is_quoted = |span: &Range<usize>| self.text[span.clone()].trim_start().starts_with('"');
            let all_quoted = spans.iter().all(|span| span.is_empty() || is_quoted(span));
            if is_quoted(&span) || all_quoted || value.contains([delimiter, '"', '\r', '\n']) {
                text += &format!("\"{}\"", value.replace('"', "\"\""));
            } else {
                text += &value;
            }
        }
        self.charset.encode(&(text + &self.text[copied..]))
    }
}

fn unquote(cell: &str) -> String {
    let trimmed = cell.trim_matches(' ');
    // `="007"` is how people keep a spreadsheet from dropping zeros.
    let quoted = trimmed
        .strip_prefix('=')
        .unwrap_or(trimmed)
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    quoted.map_or_else(|| cell.to_owned(), |inner| inner.replace("\"\"", "\""))
}
