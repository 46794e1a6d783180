//! A compiled submission, rewritten and ready to load.

use anyhow::{Context, Result};

use super::classfile::{ClassFile, CodeFacts, Parents};
use crate::model::{Class, Location};

pub struct Program {
    /// The class being graded comes first.
    pub classes: Vec<Class>,
    /// The rewritten bytes of each class, in the same order.
    pub code: Vec<Vec<u8>>,
    /// The path of each class's source, in the same order.
    paths: Vec<String>,
    /// Whether the first class holds all static state, and has the method that puts it back.
    restarts: bool,
    pub facts: CodeFacts,
}

impl Program {
    /// `compiled` pairs each class file with its source's path; the target's is `target`.
    pub fn new(compiled: Vec<(String, Vec<u8>)>, target: &str, wanted: &str) -> Result<Self> {
        let files = compiled.into_iter().map(|(path, bytes)| Ok((path, ClassFile::parse(&bytes)?)));
        let files: Vec<_> =
            files.collect::<Result<_>>().context("javac wrote a class that we cannot read")?;
        let parents = files.iter().map(|(_, file)| file.lineage()).collect::<Result<Parents>>()?;
        let (mut rewritten, mut facts) = (Vec::new(), CodeFacts::default());
        for (path, mut file) in files {
            file.rewrite(&parents, &mut facts)
                .with_context(|| format!("cannot prepare a class of {path}"))?;
            rewritten.push((file.outline()?, file, path));
        }
        rewritten.sort_by_cached_key(|(class, _, path)| {
            (class.simple_name() != wanted, path != target, class.name.contains('$'), class.name.clone())
        });
        let (classes, mut files, paths): (Vec<_>, Vec<_>, _) = rewritten.into_iter().collect();
        let restarts = match files.split_first_mut() {
            Some((first, others))
                if first.can_restart()
                    && main_position(&classes) == 0
                    && others.iter().all(ClassFile::is_stateless) =>
            {
                first.add_restart()?;
                true
            }
            _ => false,
        };
        Ok(Self { classes, code: files.iter().map(ClassFile::to_bytes).collect(), paths, restarts, facts })
    }

    pub fn main_class(&self) -> &str {
        self.classes.get(main_position(&self.classes)).map_or("Main", |class| &class.name)
    }

    /// The class that can be restarted, which spares each case a class loader of its own.
    pub fn restartable(&self) -> Option<&str> {
        self.restarts.then(|| self.main_class())
    }

    pub fn locate(&self, class: &str, line: u32) -> Option<Location> {
        let position = self.classes.iter().position(|known| known.name == class)?;
        Some(Location { file: self.paths[position].clone(), line })
    }
}

/// The class to run: the one being graded, unless only another has a `main`.
fn main_position(classes: &[Class]) -> usize {
    classes.iter().position(|class| class.methods.iter().any(|method| method.name == "main")).unwrap_or(0)
}
