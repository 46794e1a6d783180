//! A compiled submission, rewritten and ready to load.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::class_path::ClassPath;
use super::classfile::{ClassFile, CodeFacts, Parents, Rewriting, Uses};
use crate::model::{Class, Location};

pub struct CompiledProgram {
    /// The class being graded comes first.
    pub classes: Vec<Class>,
    /// The rewritten bytes of each class, in the same order.
    pub code: Vec<Vec<u8>>,
    /// The path of each class's source, in the same order.
    paths: Vec<String>,
    /// Whether the first class holds all static state, and has the method that puts it back.
    restarts: bool,
    pub facts: CodeFacts,
    pub uses: Uses,
}

impl CompiledProgram {
    /// `compiled` pairs each class file with its source's path; the target's is `target`.
    pub fn new(
        compiled: Vec<(String, Vec<u8>)>,
        target: &str,
        wanted: &str,
        class_path: &ClassPath,
    ) -> Result<Self> {
        let files = compiled.into_iter().map(|(path, bytes)| Ok((path, ClassFile::parse(&bytes)?)));
        let files: Vec<_> =
            files.collect::<Result<_>>().context("javac wrote a class that we cannot read")?;
        let mut parents = class_path.parents.clone();
        parents.extend(files.iter().map(|(_, file)| file.lineage()).collect::<Result<Parents>>()?);
        let mut uses = Uses::of(files.iter().map(|(_, file)| file))?;
        // A library may do anything with the student's classes, and test libraries do.
        let has_libraries = !class_path.given.is_empty();
        uses.reflection |= has_libraries;
        uses.salted_order |= has_libraries;

        let outlined = files.into_iter().map(|(path, file)| Ok((file.outline()?, file, path)));
        let mut outlined: Vec<_> = outlined.collect::<Result<_>>()?;
        outlined.sort_by_cached_key(|(class, _, path)| {
            (class.simple_name() != wanted, path != target, class.name.contains('$'), class.name.clone())
        });
        let (classes, mut files, paths): (Vec<_>, Vec<_>, Vec<_>) = outlined.into_iter().collect();
        let restarts = !uses.reflection
            && main_position(&classes) == 0
            && files.split_first().is_some_and(|(first, others)| {
                first.can_restart() && others.iter().all(ClassFile::is_stateless)
            });

        let rewriting =
            Rewriting { parents: &parents, quick_scanner: !uses.reflection && !uses.scanner_state };
        let mut facts = CodeFacts::default();
        for (file, path) in files.iter_mut().zip(&paths) {
            file.rewrite(&rewriting, Some(&mut facts))
                .with_context(|| format!("cannot prepare a class of {path}"))?;
        }
        if restarts {
            files[0].add_restart()?;
        }
        let code = files.iter().map(ClassFile::to_bytes).collect();
        Ok(Self { classes, code, paths, restarts, facts, uses })
    }

    /// Writes the class files, for code that reads them as resources or loads them again.
    pub fn write(&self, folder: &Path) -> Result<()> {
        for (class, code) in self.classes.iter().zip(&self.code) {
            let file = folder.join(format!("{}.class", class.name.replace('.', "/")));
            fs::create_dir_all(file.parent().unwrap_or(folder))?;
            fs::write(file, code)?;
        }
        Ok(())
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
