//! Makes a class loader of the program's own find our runtime, which the classes that it loads again call.
//!
//! The JVM asks a loader through `loadClass(String)`, so that method answers for our classes before anything else.

use anyhow::Result;

use super::bytecode::{ALOAD_0, ALOAD_1, ARETURN, IFEQ, INVOKESPECIAL, INVOKESTATIC};
use super::redirect::{LOADERS, descends};
use super::{Attribute, ClassFile, Member, PRIVATE, PUBLIC, Parents, SYNTHETIC};
use crate::jvm::wire::Writer;

const LOAD: &str = "loadClass";
const RENAMED: &str = "fairmark$loadClass";
const DESCRIPTOR: &str = "(Ljava/lang/String;)Ljava/lang/Class;";
/// Where the code for other classes begins, and how far that is from the branch to it.
const OTHERS_AT: u8 = 12;
const BRANCH: u16 = 8;

impl ClassFile {
    pub(super) fn share_runtime(&mut self, parents: &Parents) -> Result<()> {
        let parent = self.pool.class(self.parent).unwrap_or_default().to_owned();
        if !descends(&parent, &LOADERS, parents) {
            return Ok(());
        }
        let is_load = |method: &Member| {
            self.pool.is_text(method.name, LOAD)
                && self.pool.is_text(method.descriptor, DESCRIPTOR)
                && method.attributes.iter().any(|attribute| self.pool.is_text(attribute.name, "Code"))
        };
        let own = self.methods.iter().position(is_load);
        let (name, descriptor) = (self.pool.add_text(LOAD)?, self.pool.add_text(DESCRIPTOR)?);
        let others = match own {
            Some(at) => {
                let method = &mut self.methods[at];
                (method.name, method.access) =
                    (self.pool.add_text(RENAMED)?, (method.access & !PUBLIC) | PRIVATE);
                self.pool.add_method(self.this, method.name, descriptor)?
            }
            None if LOADERS.contains(&parent.as_str()) => {
                self.pool.add_method(self.parent, name, descriptor)?
            }
            None => return Ok(()),
        };
        let mut ours = |name, descriptor| {
            let method = self.pool.our_method("SystemLoader", name, descriptor)?;
            self.pool.add(method)
        };
        let (is_runtime, load) =
            (ours("isRuntime", "(Ljava/lang/String;)Z")?, ours("loadRuntime", DESCRIPTOR)?);
        let mut code = Writer::default();
        code.u8(ALOAD_1).u8(INVOKESTATIC).u16(is_runtime).u8(IFEQ).u16(BRANCH);
        code.u8(ALOAD_1).u8(INVOKESTATIC).u16(load).u8(ARETURN);
        code.u8(ALOAD_0).u8(ALOAD_1).u8(INVOKESPECIAL).u16(others).u8(ARETURN);

        let (max_stack, max_locals, handlers) = (2, 2, 0);
        let mut body = Writer::default();
        body.u16(max_stack).u16(max_locals).bytes(&code.0).u16(handlers);
        let one_frame = Attribute { name: self.pool.add_text("StackMapTable")?, body: vec![0, 1, OTHERS_AT] };
        Attribute::write_all(&[one_frame], &mut body);
        let attributes = vec![Attribute { name: self.pool.add_text("Code")?, body: body.0 }];
        self.methods.push(Member { access: PUBLIC | SYNTHETIC, name, descriptor, attributes });
        Ok(())
    }
}
