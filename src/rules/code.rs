//! The code that the rules are judged on.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use crate::manifest::Manifest;
use crate::model::{Location, SourceFile, Work};
use crate::source::{self, DeclaredMethod, Outline};

/// Methods that the JVM or the library calls.
const CALLED_FOR_US: [&str; 4] = ["main", "toString", "run", "call"];

/// The student's own files that make up the program, the target first.
pub struct Code<'a> {
    pub manifest: &'a Manifest,
    pub class: &'a str,
    pub files: Vec<File<'a>>,
}

pub struct File<'a> {
    pub source: &'a SourceFile,
    pub outline: Rc<Outline>,
    /// The methods that nothing calls, in order.
    dead: Vec<Range<usize>>,
}

impl<'a> Code<'a> {
    pub fn of(manifest: &'a Manifest, work: &'a Work) -> Self {
        let sources = if work.class.is_empty() { vec![&work.target] } else { source::own_files(work) };
        let outlines: Vec<Rc<Outline>> = sources.iter().map(|source| Outline::of(&source.text)).collect();
        let calls = outlines.iter().flat_map(|outline| &outline.calls).map(|call| &call.name);
        let called: BTreeSet<&str> = calls.chain(&manifest.program.tested).map(String::as_str).collect();
        let required = manifest.program.signatures.concat().to_lowercase();
        let is_dead = |method: &&DeclaredMethod| {
            !called.contains(method.name.as_str())
                && !CALLED_FOR_US.contains(&method.name.as_str())
                && !required.contains(&method.name.to_lowercase())
                && method.annotations.is_empty()
                && method.owner.is_some()
        };
        // A syntax error may hide any call.
        let is_legible = outlines.iter().all(|outline| !outline.has_errors());
        let file = |(source, outline): (&'a SourceFile, &Rc<Outline>)| {
            let dead = outline.methods.iter().filter(is_dead).filter(|_| is_legible);
            File {
                source,
                outline: Rc::clone(outline),
                dead: dead.map(|method| method.span.clone()).collect(),
            }
        };
        Self { manifest, class: &work.class, files: sources.into_iter().zip(&outlines).map(file).collect() }
    }

    pub fn target(&self) -> &File<'a> {
        &self.files[0]
    }

    /// Where the class that is graded is declared.
    pub fn class_location(&self) -> Location {
        let class = self.target().outline.types.iter().find(|declared| declared.name == self.class);
        self.target().at(class.map_or(1, |class| class.line))
    }
}

impl File<'_> {
    pub fn at(&self, line: u32) -> Location {
        Location { file: self.source.path.clone(), line }
    }

    /// Whether the code at this offset can run.
    pub fn is_live(&self, offset: usize) -> bool {
        let started = self.dead.partition_point(|span| span.start <= offset);
        !self.dead[..started].last().is_some_and(|span| span.contains(&offset))
    }
}
