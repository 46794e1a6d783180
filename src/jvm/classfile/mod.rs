//! Reads class files, and rewrites them to call our runtime.

mod adapters;
mod attribute;
mod bytecode;
mod code;
mod facts;
mod frames;
mod hooks;
mod library_steps;
mod loaders;
mod offsets;
mod origins;
mod outline;
mod pool;
mod redirect;
mod restart;
#[cfg(test)]
mod tests;
mod uses;

use anyhow::{Result, ensure};

use super::wire::{Reader, Writer};
use attribute::Attribute;
pub use facts::CodeFacts;
use pool::Pool;
pub use redirect::{Parents, Rewriting};
pub use uses::Uses;

const MAGIC: u32 = 0xCAFE_BABE;
const INITIALIZER: &str = "<clinit>";

// The access flags of classes and their members.
const PUBLIC: u16 = 0x0001;
const PRIVATE: u16 = 0x0002;
const STATIC: u16 = 0x0008;
const FINAL: u16 = 0x0010;
const INTERFACE: u16 = 0x0200;
const SYNTHETIC: u16 = 0x1000;
const ENUM: u16 = 0x4000;

pub struct ClassFile {
    version: u32,
    pool: Pool,
    access: u16,
    this: u16,
    parent: u16,
    interfaces: Vec<u16>,
    fields: Vec<Member>,
    methods: Vec<Member>,
    attributes: Vec<Attribute>,
}

struct Member {
    access: u16,
    name: u16,
    descriptor: u16,
    attributes: Vec<Attribute>,
}

impl ClassFile {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let reader = &mut Reader(bytes);
        ensure!(reader.u32()? == MAGIC, "not a class file");
        let member = |reader: &mut Reader<'_>| {
            Ok(Member {
                access: reader.u16()?,
                name: reader.u16()?,
                descriptor: reader.u16()?,
                attributes: Attribute::read_all(reader)?,
            })
        };
        Ok(Self {
            version: reader.u32()?,
            pool: Pool::read(reader)?,
            access: reader.u16()?,
            this: reader.u16()?,
            parent: reader.u16()?,
            interfaces: reader.table(Reader::u16)?,
            fields: reader.table(member)?,
            methods: reader.table(member)?,
            attributes: Attribute::read_all(reader)?,
        })
    }

    /// Its internal name, and its superclass's.
    pub fn lineage(&self) -> Result<(String, String)> {
        Ok((
            self.pool.class(self.this)?.to_owned(),
            self.pool.class(self.parent).unwrap_or_default().to_owned(),
        ))
    }

    /// Makes random sources, clocks and exits ours, and adds the step counter and the observers.
    /// A student's class adds to the `facts`, and its output is given origins; a library's has neither.
    pub fn rewrite(&mut self, rewriting: &Rewriting<'_>, mut facts: Option<&mut CodeFacts>) -> Result<()> {
        if let Some(facts) = &mut facts {
            facts.add_literals(&self.pool);
        }
        let redirected = redirect::apply(&mut self.pool, rewriting)?;
        self.parent = redirected.class(self.parent);
        for attribute in self.methods.iter_mut().flat_map(|method| &mut method.attributes) {
            if self.pool.text(attribute.name)? == "Code" {
                attribute.body =
                    code::rewrite(&attribute.body, &mut self.pool, &redirected, facts.as_deref_mut())?;
            }
        }
        self.share_runtime(rewriting.parents)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut writer = Writer::default();
        writer.raw(&MAGIC.to_be_bytes()).raw(&self.version.to_be_bytes());
        self.pool.write(&mut writer);
        writer.u16(self.access).u16(self.this).u16(self.parent).u16(self.interfaces.len() as u16);
        for &interface in &self.interfaces {
            writer.u16(interface);
        }
        for members in [&self.fields, &self.methods] {
            writer.u16(members.len() as u16);
            for member in members {
                Attribute::write_all(
                    &member.attributes,
                    writer.u16(member.access).u16(member.name).u16(member.descriptor),
                );
            }
        }
        Attribute::write_all(&self.attributes, &mut writer);
        writer.0
    }
}
