//! What a class declares, in the terms that graders use.

use anyhow::{Context, Result};

use super::{ClassFile, INITIALIZER, Member, PUBLIC, STATIC, SYNTHETIC};
use crate::model::{Class, Field, Method, simple_name};

impl ClassFile {
    /// The name and descriptor of each public field and method that it declares.
    pub fn public_members(&self) -> Result<Vec<(String, String)>> {
        let members = self.fields.iter().chain(&self.methods).filter(|member| member.access & PUBLIC != 0);
        members
            .map(|member| {
                Ok((self.pool.text(member.name)?.into(), self.pool.text(member.descriptor)?.into()))
            })
            .collect()
    }

    pub fn outline(&self) -> Result<Class> {
        let (name, parent) = self.lineage()?;
        let name = name.replace('/', ".");
        let written = |member: &&Member| member.access & SYNTHETIC == 0;
        let mut class =
            Class { name, parent: parent.replace('/', "."), methods: Vec::new(), fields: Vec::new() };
        for field in self.fields.iter().filter(written) {
            class.fields.push(Field {
                name: self.pool.text(field.name)?.to_owned(),
                kind: types(self.pool.text(field.descriptor)?).concat(),
                is_static: field.access & STATIC != 0,
            });
        }
        for method in self.methods.iter().filter(written) {
            let (name, descriptor) = (self.pool.text(method.name)?, self.pool.text(method.descriptor)?);
            if name == INITIALIZER || descriptor.is_empty() {
                continue;
            }
            let (parameters, returns) =
                descriptor.trim_start_matches('(').split_once(')').context("a bad descriptor")?;
            class.methods.push(Method {
                class: class.name.clone(),
                name: name.to_owned(),
                parameters: types(parameters),
                returns: types(returns).concat(),
                is_static: method.access & STATIC != 0,
                descriptor: descriptor.to_owned(),
            });
        }
        Ok(class)
    }
}

/// The simple names of the types in part of a descriptor.
fn types(descriptor: &str) -> Vec<String> {
    let (mut names, mut dimensions) = (Vec::new(), 0);
    let mut letters = descriptor.chars();
    while let Some(letter) = letters.next() {
        let class: String;
        let name = match letter {
            '[' => {
                dimensions += 1;
                continue;
            }
            'L' => {
                class = letters.by_ref().take_while(|&letter| letter != ';').collect();
                simple_name(&class)
            }
            'Z' => "boolean",
            'B' => "byte",
            'C' => "char",
            'S' => "short",
            'I' => "int",
            'J' => "long",
            'F' => "float",
            'D' => "double",
            _ => "void",
        };
        names.push(format!("{name}{}", "[]".repeat(std::mem::take(&mut dimensions))));
    }
    names
}

#[cfg(test)]
mod tests {
    #[test]
    fn descriptors_read_as_simple_names() {
        assert_eq!(
            super::types("[[ILhw/Snake$pos;J[Ljava/lang/String;"),
            ["int[][]", "pos", "long", "String[]"]
        );
    }
}
