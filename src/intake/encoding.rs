//! Text encodings: telling which one a file or a list of names uses, and converting both ways.

use std::collections::BTreeSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, IBM866, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// With fewer bytes outside ASCII than this, a statistical guess at names is often wrong.
const ENOUGH_TO_GUESS: usize = 24;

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
    /// The likeliest charset.
    fn of(bytes: &[u8]) -> Self {
        if let Some((encoding, _)) = Encoding::for_bom(bytes) {
            return Self { encoding, marked: true };
        }
        let encoding =
            unmarked_utf16(bytes).unwrap_or_else(|| if is_mostly_utf8(bytes) { UTF_8 } else { guess(bytes) });
        Self { encoding, marked: false }
    }

    /// The likeliest charset among those that give these very bytes back when the text is encoded.
    pub fn faithful_to(bytes: &[u8]) -> Option<Self> {
        let likeliest = Self::of(bytes);
        // Windows-1252 maps every byte to a character of its own, and keeps ASCII as it is.
        let bytewise = (!likeliest.is_utf16()).then_some(Self { encoding: WINDOWS_1252, marked: false });
        [likeliest]
            .into_iter()
            .chain(bytewise)
            .find(|charset| charset.encode(&charset.decode(bytes)) == bytes)
    }

    /// The text, without its byte-order mark and with its line ends as they are.
    pub fn decode(self, bytes: &[u8]) -> String {
        self.encoding.decode_with_bom_removal(bytes).0.into_owned()
    }

    /// A character that the charset lacks becomes an HTML character reference.
    pub fn encode(self, text: &str) -> Vec<u8> {
        let text = if self.marked { format!("\u{feff}{text}") } else { text.to_owned() };
        if self.is_utf16() {
            let order = if self.encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
            return text.encode_utf16().flat_map(order).collect();
        }
        self.encoding.encode(&text).0.into_owned()
    }

    fn is_utf16(self) -> bool {
        self.encoding == UTF_16LE || self.encoding == UTF_16BE
    }
}

/// In UTF-16, every other byte of ASCII text is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(512);
    let mostly_zero_at = |side: usize| {
        pairs().filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count() * 2 > pairs().count()
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|(side, _)| mostly_zero_at(*side)).map(|(_, found)| found)
}

/// A stray byte does not turn a UTF-8 file into another encoding.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut wide, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        wide += chunk.valid().chars().filter(|character| !character.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    wide >= 4 * broken
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}

/// Decodes the names of one archive or folder. Those that are not UTF-8 share one guess, since a
/// name alone is too short to guess from; `western` decodes one where no Asian encoding fits.
pub(super) fn decode_names(names: &[Vec<u8>], western: impl Fn(usize) -> Option<String>) -> Vec<String> {
    let legacy = names.iter().filter(|name| str::from_utf8(name).is_err());
    let parts: BTreeSet<&[u8]> = legacy.flat_map(|name| name.split(|&byte| byte == b'/')).collect();
    let encoding = names_encoding(&parts.into_iter().collect::<Vec<_>>().join(&b' '));
    let with = |encoding: &'static Encoding, name| encoding.decode_without_bom_handling(name).0.into_owned();
    let decoded = names.iter().enumerate().map(|(index, name)| match (str::from_utf8(name), encoding) {
        (Ok(name), _) => name.to_owned(),
        (_, Some(encoding)) => with(encoding, name),
        (_, None) => western(index).unwrap_or_else(|| with(WINDOWS_1252, name)),
    });
    decoded.collect()
}

fn names_encoding(sample: &[u8]) -> Option<&'static Encoding> {
    if sample.iter().filter(|byte| !byte.is_ascii()).count() >= ENOUGH_TO_GUESS {
        let guessed = guess(sample);
        if [GBK, BIG5, SHIFT_JIS, EUC_KR, IBM866].contains(&guessed) {
            return Some(guessed);
        }
    }
    // An accented letter and the letter after it can also pass for a GBK character.
    let inside_latin_word = |three: &[u8]| {
        three[0].is_ascii_alphabetic() && !three[1].is_ascii() && three[2].is_ascii_alphabetic()
    };
    let has_wide_pair = sample.windows(2).any(|pair| pair.iter().all(|byte| !byte.is_ascii()));
    let is_gbk = GBK.decode_without_bom_handling_and_without_replacement(sample).is_some();
    (is_gbk && (has_wide_pair || !sample.windows(3).any(inside_latin_word))).then_some(GBK)
}
