//! Big-endian fields, as class files and our protocol both use them. No input makes a reader panic.

use std::io::{Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

/// Far more than any capped result needs.
const LONGEST_MESSAGE: usize = 64 << 20;

pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        self.0.split_off(..length).context("the data ends too soon")
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        Ok(self.take(N)?.try_into()?)
    }

    pub fn u8(&mut self) -> Result<u8> {
        Ok(self.array::<1>()?[0])
    }

    pub fn flag(&mut self) -> Result<bool> {
        Ok(self.u8()? != 0)
    }

    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_be_bytes)
    }

    pub fn i64(&mut self) -> Result<i64> {
        self.array().map(i64::from_be_bytes)
    }

    pub fn f64(&mut self) -> Result<f64> {
        self.array().map(f64::from_be_bytes)
    }

    /// Bytes after their 32-bit length.
    pub fn bytes(&mut self) -> Result<&'a [u8]> {
        let length = self.u32()?;
        self.take(length as usize)
    }

    pub fn text(&mut self) -> Result<String> {
        Ok(String::from_utf8_lossy(self.bytes()?).into_owned())
    }

    /// Items after their 32-bit count.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.u32()?).map(|_| item(self)).collect()
    }

    /// Items after their 16-bit count.
    pub fn table<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.u16()?).map(|_| item(self)).collect()
    }
}

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn raw(&mut self, bytes: &[u8]) -> &mut Self {
        self.0.extend_from_slice(bytes);
        self
    }

    pub fn u8(&mut self, value: impl Into<u8>) -> &mut Self {
        self.raw(&[value.into()])
    }

    pub fn u16(&mut self, value: u16) -> &mut Self {
        self.raw(&value.to_be_bytes())
    }

    /// A count or limit, held to what a Java `int` can take.
    pub fn count(&mut self, value: usize) -> &mut Self {
        self.raw(&i32::try_from(value).unwrap_or(i32::MAX).to_be_bytes())
    }

    pub fn i64(&mut self, value: i64) -> &mut Self {
        self.raw(&value.to_be_bytes())
    }

    pub fn f64(&mut self, value: f64) -> &mut Self {
        self.raw(&value.to_be_bytes())
    }

    pub fn bytes(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.count(bytes.as_ref().len()).raw(bytes.as_ref())
    }

    pub fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
        mut item: impl FnMut(&mut Self, T),
    ) -> &mut Self {
        let items = items.into_iter();
        self.count(items.len());
        items.for_each(|next| item(self, next));
        self
    }

    pub fn texts(&mut self, texts: &[impl AsRef<[u8]>]) -> &mut Self {
        self.list(texts, |writer, text| {
            writer.bytes(text);
        })
    }

    pub fn paths(&mut self, paths: &[PathBuf]) -> &mut Self {
        self.texts(&paths.iter().map(|path| path.as_os_str().as_encoded_bytes()).collect::<Vec<_>>())
    }
}

/// Sends messages, each after its length, in one write.
pub fn send(channel: &mut impl Write, messages: &[Writer]) -> Result<()> {
    let mut framed = Writer::default();
    for message in messages {
        framed.bytes(&message.0);
    }
    Ok(channel.write_all(&framed.0)?)
}

pub fn receive(channel: &mut impl Read) -> Result<Vec<u8>> {
    let mut length = [0; 4];
    channel.read_exact(&mut length)?;
    let length = u32::from_be_bytes(length) as usize;
    ensure!(length <= LONGEST_MESSAGE, "a message is too long");
    let mut message = vec![0; length];
    channel.read_exact(&mut message)?;
    Ok(message)
}
