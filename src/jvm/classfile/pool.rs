//! The constant pool. Entries are only changed or added, so no index in the class moves.

use std::collections::HashMap;

use anyhow::{Result, bail, ensure};

use crate::jvm::wire::{Reader, Writer};

const TEXT: u8 = 1;
const CLASS: u8 = 7;
const STRING: u8 = 8;
const FIELD: u8 = 9;
const METHOD: u8 = 10;
const INTERFACE_METHOD: u8 = 11;
const NAME_AND_TYPE: u8 = 12;
const HANDLE: u8 = 15;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Constant {
    Text(String),
    Class(u16),
    Method {
        of_interface: bool,
        class: u16,
        name_and_type: u16,
    },
    NameAndType(u16, u16),
    Handle {
        kind: u8,
        member: u16,
    },
    /// Any other, with its tag; also text that only Java's own UTF-8 can hold.
    Other(Vec<u8>),
    /// Index 0, and the second half of a long or a double.
    Gap,
}

/// A method that the class refers to.
#[derive(Clone, Debug)]
pub struct Callee {
    pub owner: String,
    pub name: String,
    pub descriptor: String,
}

impl Callee {
    /// The part of the descriptor between its brackets.
    pub fn parameters(&self) -> &str {
        self.descriptor.trim_start_matches('(').split(')').next().unwrap_or_default()
    }
}

pub struct Pool {
    pub constants: Vec<Constant>,
    added: HashMap<Constant, u16>,
}

impl Pool {
    pub fn read(reader: &mut Reader<'_>) -> Result<Self> {
        let size = usize::from(reader.u16()?);
        let mut constants = vec![Constant::Gap];
        while constants.len() < size {
            let start = reader.0;
            let tag = reader.u8()?;
            let mut other =
                |length: usize| reader.take(length).map(|_| Constant::Other(start[..=length].to_vec()));
            constants.push(match tag {
                16 | 19 | 20 | STRING => other(2)?,
                3 | 4 | FIELD | 17 | 18 => other(4)?,
                5 | 6 => other(8)?,
                TEXT => {
                    let length = usize::from(reader.u16()?);
                    match str::from_utf8(reader.take(length)?) {
                        Ok(text) => Constant::Text(text.to_owned()),
                        Err(_) => Constant::Other(start[..length + 3].to_vec()),
                    }
                }
                CLASS => Constant::Class(reader.u16()?),
                METHOD | INTERFACE_METHOD => Constant::Method {
                    of_interface: tag == INTERFACE_METHOD,
                    class: reader.u16()?,
                    name_and_type: reader.u16()?,
                },
                NAME_AND_TYPE => Constant::NameAndType(reader.u16()?, reader.u16()?),
                HANDLE => Constant::Handle { kind: reader.u8()?, member: reader.u16()? },
                _ => bail!("unknown constant {tag}"),
            });
            if matches!(tag, 5 | 6) {
                constants.push(Constant::Gap);
            }
        }
        ensure!(constants.len() == size, "the constant pool has the wrong size");
        Ok(Self { constants, added: HashMap::new() })
    }

    pub fn write(&self, writer: &mut Writer) {
        writer.u16(self.constants.len() as u16);
        for constant in &self.constants {
            match constant {
                Constant::Text(text) => writer.u8(TEXT).u16(text.len() as u16).raw(text.as_bytes()),
                Constant::Class(name) => writer.u8(CLASS).u16(*name),
                Constant::Method { of_interface, class, name_and_type } => writer
                    .u8(if *of_interface { INTERFACE_METHOD } else { METHOD })
                    .u16(*class)
                    .u16(*name_and_type),
                Constant::NameAndType(name, descriptor) => {
                    writer.u8(NAME_AND_TYPE).u16(*name).u16(*descriptor)
                }
                Constant::Handle { kind, member } => writer.u8(HANDLE).u8(*kind).u16(*member),
                Constant::Other(bytes) => writer.raw(bytes),
                Constant::Gap => continue,
            };
        }
    }

    /// Empty for text that Rust cannot hold, which is never a name that we look for.
    pub fn text(&self, index: u16) -> Result<&str> {
        match self.constants.get(usize::from(index)) {
            Some(Constant::Text(text)) => Ok(text),
            Some(Constant::Other(bytes)) if bytes[0] == TEXT => Ok(""),
            _ => bail!("constant {index} is not text"),
        }
    }

    /// The value of a string literal.
    pub fn string(&self, index: u16) -> Option<String> {
        let Constant::Other(bytes) = self.constants.get(usize::from(index))? else { return None };
        let [STRING, high, low] = bytes[..] else { return None };
        match self.constants.get(usize::from(u16::from_be_bytes([high, low])))? {
            Constant::Text(text) => Some(text.clone()),
            Constant::Other(bytes) => cesu8::from_java_cesu8(bytes.get(3..)?).ok().map(Into::into),
            _ => None,
        }
    }

    pub fn is_text(&self, index: u16, wanted: &str) -> bool {
        matches!(self.constants.get(usize::from(index)), Some(Constant::Text(text)) if text == wanted)
    }

    pub fn class(&self, index: u16) -> Result<&str> {
        match self.constants.get(usize::from(index)) {
            Some(Constant::Class(name)) => self.text(*name),
            _ => bail!("constant {index} is not a class"),
        }
    }

    pub fn callee(&self, index: u16) -> Option<Callee> {
        let Constant::Method { class, name_and_type, .. } = self.constants.get(usize::from(index))? else {
            return None;
        };
        let Constant::NameAndType(name, descriptor) = self.constants.get(usize::from(*name_and_type))? else {
            return None;
        };
        Some(Callee {
            owner: self.class(*class).ok()?.to_owned(),
            name: self.text(*name).ok()?.to_owned(),
            descriptor: self.text(*descriptor).ok()?.to_owned(),
        })
    }

    pub fn add(&mut self, constant: Constant) -> Result<u16> {
        if let Some(&index) = self.added.get(&constant) {
            return Ok(index);
        }
        ensure!(self.constants.len() < usize::from(u16::MAX), "the class has too many constants");
        let index = self.constants.len() as u16;
        self.constants.push(constant.clone());
        self.added.insert(constant, index);
        Ok(index)
    }

    pub fn add_text(&mut self, text: &str) -> Result<u16> {
        self.add(Constant::Text(text.to_owned()))
    }

    pub fn add_string(&mut self, text: &str) -> Result<u16> {
        let [high, low] = self.add_text(text)?.to_be_bytes();
        self.add(Constant::Other(vec![STRING, high, low]))
    }

    pub fn add_field(&mut self, class: u16, name: u16, descriptor: u16) -> Result<u16> {
        let name_and_type = self.add(Constant::NameAndType(name, descriptor))?;
        let mut field = Writer::default();
        field.u8(FIELD).u16(class).u16(name_and_type);
        self.add(Constant::Other(field.0))
    }

    pub fn add_method(&mut self, class: u16, name: u16, descriptor: u16) -> Result<u16> {
        let name_and_type = self.add(Constant::NameAndType(name, descriptor))?;
        self.add(Constant::Method { of_interface: false, class, name_and_type })
    }

    /// Adds a class of our runtime.
    pub fn add_ours(&mut self, class: &str) -> Result<u16> {
        let name = self.add_text(&format!("fairmark/runtime/{class}"))?;
        self.add(Constant::Class(name))
    }

    /// A reference to a method of our runtime, not yet added.
    pub fn our_method(&mut self, class: &str, name: &str, descriptor: &str) -> Result<Constant> {
        let signature = Constant::NameAndType(self.add_text(name)?, self.add_text(descriptor)?);
        Ok(Constant::Method {
            of_interface: false,
            class: self.add_ours(class)?,
            name_and_type: self.add(signature)?,
        })
    }
}
