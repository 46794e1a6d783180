//! Lets a program start afresh without loading its classes again, which would lose the JIT's work.
//!
//! That is exact only if all static state lies in the class that each case starts with. It gets a
//! method that clears its static fields and runs its initializer again. Its side is `Program.java`.

use anyhow::Result;

use super::bytecode::{
    self, ACONST_NULL, DCONST_0, FCONST_0, ICONST_0, INVOKESTATIC, LCONST_0, PUTSTATIC, RETURN,
};
use super::pool::Pool;
use super::{Attribute, ClassFile, ENUM, FINAL, INITIALIZER, INTERFACE, Member, STATIC, SYNTHETIC};
use crate::jvm::wire::{Reader, Writer};

const RESTART: &str = "fairmark$restart";
const INITIALIZE: &str = "fairmark$initialize";
// How many instructions javac writes for an enum: in a constructor, and in the initializer.
const BARE_CONSTRUCTOR: usize = 5;
const FOR_EACH_CONSTANT: usize = 6;
const FOR_VALUES: usize = 3;

impl ClassFile {
    /// Whether loading it again would change nothing. Ask before [`rewrite`](Self::rewrite) adds to its code.
    pub fn is_stateless(&self) -> bool {
        if self.access & ENUM != 0 {
            return self.is_bare_enum().unwrap_or(false);
        }
        let has_variables = self.fields.iter().any(|field| self.is_static_variable(field));
        // javac's own classes hold only its tables for switches on enums.
        self.access & SYNTHETIC != 0 || (!has_variables && self.initializer().is_none())
    }

    /// Whether its constants have no fields, and making them runs no code but javac's.
    fn is_bare_enum(&self) -> Result<bool> {
        let constants = self.fields.iter().filter(|field| field.access & ENUM != 0).count();
        for method in &self.methods {
            let expected = match self.pool.text(method.name)? {
                "<init>" => BARE_CONSTRUCTOR,
                INITIALIZER => constants * FOR_EACH_CONSTANT + FOR_VALUES,
                _ => continue,
            };
            let code = method.attributes.iter().find(|attribute| self.pool.is_text(attribute.name, "Code"));
            let mut reader = Reader(code.map_or(&[], |code| &code.body));
            let _sizes_of_stack_and_locals = reader.u32()?;
            if bytecode::split(reader.bytes()?)?.len() != expected {
                return Ok(false);
            }
        }
        Ok(self.fields.iter().all(|field| field.access & (ENUM | SYNTHETIC) != 0))
    }

    /// Whether its static fields can be assigned again.
    pub fn can_restart(&self) -> bool {
        self.access & (INTERFACE | ENUM) == 0
    }

    /// Call it after [`rewrite`](Self::rewrite), so that the initializer's copy has its hooks.
    pub fn add_restart(&mut self) -> Result<()> {
        let mut code = Writer::default();
        for position in 0..self.fields.len() {
            if self.is_static_variable(&self.fields[position]) {
                let field = &mut self.fields[position];
                field.access &= !FINAL;
                code.u8(zero_of(self.pool.text(field.descriptor)?)).u8(PUTSTATIC);
                code.u16(self.pool.add_field(self.this, field.name, field.descriptor)?);
            }
        }
        if let Some(attributes) = self.initializer().map(|initializer| initializer.attributes.clone()) {
            let copy = static_method(&mut self.pool, INITIALIZE, attributes)?;
            code.u8(INVOKESTATIC).u16(self.pool.add_method(self.this, copy.name, copy.descriptor)?);
            self.methods.push(copy);
        }
        let (max_stack, max_locals, handlers, attributes) = (2, 0, 0, 0);
        let mut body = Writer::default();
        body.u16(max_stack).u16(max_locals).bytes(&code.u8(RETURN).0).u16(handlers).u16(attributes);
        let code = Attribute { name: self.pool.add_text("Code")?, body: body.0 };
        self.methods.push(static_method(&mut self.pool, RESTART, vec![code])?);
        Ok(())
    }

    fn is_static_variable(&self, field: &Member) -> bool {
        let is_constant = |attribute: &Attribute| self.pool.is_text(attribute.name, "ConstantValue");
        field.access & STATIC != 0 && !field.attributes.iter().any(is_constant)
    }

    fn initializer(&self) -> Option<&Member> {
        self.methods.iter().find(|method| self.pool.is_text(method.name, INITIALIZER))
    }
}

fn static_method(pool: &mut Pool, name: &str, attributes: Vec<Attribute>) -> Result<Member> {
    Ok(Member {
        access: STATIC | SYNTHETIC,
        name: pool.add_text(name)?,
        descriptor: pool.add_text("()V")?,
        attributes,
    })
}

/// The instruction that pushes a field's default value.
fn zero_of(descriptor: &str) -> u8 {
    match descriptor {
        "Z" | "B" | "C" | "S" | "I" => ICONST_0,
        "J" => LCONST_0,
        "F" => FCONST_0,
        "D" => DCONST_0,
        _ => ACONST_NULL,
    }
}
