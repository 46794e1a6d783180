//! Text encodings: telling which one a file or a list of names uses, and converting both ways.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Decodes a file that a person saved, and gives it `\n` line ends.
pub fn decode(bytes: &[u8]) -> String {
    decode_noting(bytes).0
}

/// As [`decode`], with a phrase for each way in which the file was not plain UTF-8.
pub(super) fn decode_noting(bytes: &[u8]) -> (String, Vec<String>) {
    let charset = Charset::of(bytes);
    let text = charset.decode(bytes);
    let mut mends = Vec::new();
    if charset.encoding != UTF_8 {
        mends.push(format!("was read as {}", charset.encoding.name()));
    } else if charset.marked {
        mends.push("had a byte-order mark, which was dropped".to_owned());
    }
    if text.contains('\r') && !text.contains('\n') {
        mends.push("had CR line ends, which were read as LF".to_owned());
    }
    // Old editors end a file with Ctrl-Z, and a failed save pads it with NULs.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    (text.replace("\r\n", "\n").replace('\r', "\n"), mends)
}

/// How a file's text is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Charset {
    encoding: &'static Encoding,
    /// Whether it opens with a byte-order mark.
    marked: bool,
}

impl Charset {
    /// The one that its byte-order mark names, or else the likeliest.
    pub fn of(bytes: &[u8]) -> Self {
        if let Some((encoding, _)) = Encoding::for_bom(bytes) {
            return Self { encoding, marked: true };
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        Self { encoding: detector.guess(None, Utf8Detection::Allow), marked: false }
    }

    /// The text, without its byte-order mark and with its line ends as they are.
    pub fn decode(self, bytes: &[u8]) -> String {
        self.encoding.decode_with_bom_removal(bytes).0.into_owned()
    }

    /// A character that the charset lacks becomes an HTML character reference.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let text = if self.marked { format!("\u{feff}{text}") } else { text.to_owned() };
        if self.encoding == UTF_16LE || self.encoding == UTF_16BE {
            let order = if self.encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            return text.encode_utf16().flat_map(order).collect();
        }
        self.encoding.encode(&text).0.into_owned()
    }
}

/// Decodes the names of one archive or folder. Those that are not UTF-8 share a charset, since a name
/// alone is too short to tell by. A zip's Western names are in a DOS code page, which `in_dos` reads.
pub(super) fn decode_names(names: &[Vec<u8>], in_dos: impl Fn(usize) -> Option<String>) -> Vec<String> {
    let legacy: Vec<&[u8]> =
        names.iter().map(Vec::as_slice).filter(|name| str::from_utf8(name).is_err()).collect();
    let legacy = legacy.join(&b' ');
    let charset = Charset::of(&legacy);
    // Accented letters stand alone or in twos.
    let is_western = legacy.split(u8::is_ascii).all(|run| run.len() <= 2);
    let decoded = names.iter().enumerate().map(|(index, name)| match str::from_utf8(name) {
        Ok(name) => name.to_owned(),
        Err(_) => in_dos(index).filter(|_| is_western).unwrap_or_else(|| charset.decode(name)),
    });
    decoded.collect()
}
