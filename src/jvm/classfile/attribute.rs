//! An attribute of a class, a member or a method's code.

use anyhow::Result;

use crate::jvm::wire::{Reader, Writer};

#[derive(Clone)]
pub struct Attribute {
    pub name: u16,
    pub body: Vec<u8>,
}

impl Attribute {
    pub fn read_all(reader: &mut Reader<'_>) -> Result<Vec<Self>> {
        reader.table(|reader| Ok(Self { name: reader.u16()?, body: reader.bytes()?.to_vec() }))
    }

    pub fn write_all(attributes: &[Self], writer: &mut Writer) {
        writer.u16(attributes.len() as u16);
        for attribute in attributes {
            writer.u16(attribute.name).bytes(&attribute.body);
        }
    }
}
