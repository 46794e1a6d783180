//! What to hand the compiler. Each plan is a way in which the files could have compiled on the
//! student's machine; none mends an error in the program itself, and none moves a line.

use super::edit::Edits;
use super::library::{self, PRINCETON, STAND_INS};
use super::links::{Parsed, Precedence, reach};
use super::{Import, Outline, Type};
use crate::model::{SourceFile, Unit, Work};

/// What a compact file sees without imports, as far as beginners use it.
const COMPACT_IMPORTS: &str = "import java.io.*; import java.math.*; import java.nio.file.*; \
    import java.text.*; import java.time.*; import java.util.*; import java.util.concurrent.*; \
    import java.util.function.*; import java.util.random.*; import java.util.regex.*; \
    import java.util.stream.*;";

/// The ways to compile a work, the likeliest first. The target leads each.
pub fn plans(work: &Work) -> Vec<Vec<Unit>> {
    if work.class.is_empty() {
        let files = std::iter::once(&work.target).chain(&work.helpers);
        return vec![files.map(|file| Unit { path: file.path.clone(), text: file.text.clone() }).collect()];
    }
    let mut plans = Vec::new();
    for precedence in [Precedence::Usual, Precedence::Library, Precedence::Student] {
        for is_trimmed in [false, true] {
            let layout = Layout::new(work, precedence, is_trimmed);
            for &is_flat in layout.flatness() {
                let units = layout.units(is_flat);
                if !plans.contains(&units) {
                    plans.push(units);
                }
            }
        }
    }
    plans
}

/// The student's own files that the likeliest plan compiles, the target first.
pub fn own_files(work: &Work) -> Vec<&SourceFile> {
    let pool: Vec<&SourceFile> = work.helpers.iter().filter(|file| !super::is_princeton_copy(file)).collect();
    reach(&work.target, &pool, Precedence::Usual).iter().map(|parsed| parsed.file).collect()
}

struct Layout<'a> {
    work: &'a Work,
    files: Vec<Parsed<'a>>,
    has_stand_ins: bool,
    /// Whether to leave out the student's tests and imports of absent libraries, and to give a
    /// compact file the class that an older JDK demands.
    is_trimmed: bool,
}

impl<'a> Layout<'a> {
    fn new(work: &'a Work, precedence: Precedence, is_trimmed: bool) -> Self {
        let pool: Vec<&SourceFile> = work.helpers.iter().collect();
        let files = reach(&work.target, &pool, precedence);
        Self { work, files, has_stand_ins: precedence != Precedence::Student, is_trimmed }
    }

    /// Whether to try it without package lines, with them, or both, in order.
    fn flatness(&self) -> &'static [bool] {
        let is_hidden = |user: &Parsed<'_>, name: &str| {
            let mut providers = self.files.iter().filter(|other| other.declares(name)).peekable();
            providers.peek().is_some() && !providers.any(|other| user.sees(other, name))
        };
        let package = self.files[0].outline.package_name();
        if self.files.iter().any(|parsed| library::is_jdk(parsed.outline.package_name())) {
            &[true]
        } else if self.files.iter().any(|user| user.needs().iter().any(|name| is_hidden(user, name))) {
            &[true, false]
        } else if self.files.iter().any(|parsed| parsed.outline.package_name() != package) {
            &[false, true]
        } else {
            &[false]
        }
    }

    fn units(&self, is_flat: bool) -> Vec<Unit> {
        let unit = |(position, parsed): (usize, &Parsed<'_>)| {
            let mut edits = Edits::default();
            self.edit_heading(parsed, is_flat, &mut edits);
            self.edit_types(position, &mut edits);
            Unit { path: parsed.file.path.clone(), text: edits.apply(&parsed.file.text) }
        };
        self.files.iter().enumerate().map(unit).collect()
    }

    fn edit_heading(&self, parsed: &Parsed<'_>, is_flat: bool, edits: &mut Edits) {
        let outline = &parsed.outline;
        for import in &outline.imports {
            if self.is_trimmed && library::is_dispensable(import, outline) {
                edits.blank(&import.span);
            } else if let Some(redirected) = self.redirected(import) {
                edits.replace(&import.span, redirected);
            } else if self.is_obsolete(import, is_flat) {
                edits.blank(&import.span);
            }
        }
        match &outline.package {
            Some(package) if is_flat => edits.blank(&package.span),
            Some(package) => {
                for name in STAND_INS.iter().filter(|name| self.lacks_import(outline, name)) {
                    edits.insert(package.span.end, format!(" import {PRINCETON}.{name};"));
                }
            }
            None => {}
        }
    }

    /// An import of a `Std*` class from a package of the student's, as an import of ours.
    fn redirected(&self, import: &Import) -> Option<String> {
        let (package, name) = import.named_type()?;
        let is_ours = [PRINCETON, "edu.princeton.cs.introcs"].contains(&package);
        let modifier = if import.is_static { "static " } else { "" };
        (STAND_INS.contains(&name) && !is_ours && self.is_ours(name))
            .then(|| format!("import {modifier}{PRINCETON}{};", &import.path[package.len()..]))
    }

    /// Whether an import names a package of the student's that this plan does not have.
    fn is_obsolete(&self, import: &Import, is_flat: bool) -> bool {
        if library::is_jdk(&import.path) || import.path.starts_with("edu.princeton.") {
            return false;
        }
        match (import.whole_package(), import.named_type()) {
            (Some(package), _) => {
                let is_kept = self.files.iter().any(|parsed| parsed.outline.package_name() == package);
                let is_member = |file: &SourceFile| Outline::of(&file.text).package_name() == package;
                if is_kept { is_flat } else { self.work.helpers.iter().any(is_member) }
            }
            (_, Some((_, name))) => is_flat && self.files.iter().any(|parsed| parsed.declares(name)),
            _ => false,
        }
    }

    fn is_ours(&self, name: &str) -> bool {
        self.has_stand_ins || !self.files.iter().any(|parsed| parsed.declares(name))
    }

    fn lacks_import(&self, outline: &Outline, name: &str) -> bool {
        let brings = |import: &Import| {
            !import.is_static && import.named_type().is_some_and(|(_, imported)| imported == name)
        };
        outline.identifiers.contains(name) && self.is_ours(name) && !outline.imports.iter().any(brings)
    }

    fn edit_types(&self, position: usize, edits: &mut Edits) {
        let Parsed { file, outline } = &self.files[position];
        for declared in outline.top_level_types() {
            let is_replaced = self.has_stand_ins && STAND_INS.contains(&declared.name.as_str());
            if is_replaced || (self.is_trimmed && self.is_spare(position, declared)) {
                edits.blank(&declared.span);
            }
        }
        if !self.is_trimmed {
            return;
        }
        for test in outline.methods.iter().filter(|method| method.is_junit()) {
            edits.blank(&test.span);
        }
        if position == 0 && outline.is_compact() {
            let start = outline.imports.last().map_or(0, |import| import.span.end);
            edits.insert(start, format!("{COMPACT_IMPORTS} final class {} {{ ", self.work.class));
            edits.insert(file.text.len(), "\n}");
        }
    }

    /// Whether a type is a test or a bystander that nothing uses, or a helper's second copy of a type.
    fn is_spare(&self, position: usize, declared: &Type) -> bool {
        let outline = &self.files[position].outline;
        let is_copy = self.files[..position].iter().any(|earlier| {
            earlier.declares(&declared.name) && earlier.outline.package_name() == outline.package_name()
        });
        let is_used_here = || {
            let mut uses = outline.nodes().filter(|node| node.kind().ends_with("identifier"));
            uses.any(|name| name.text() == declared.name && !declared.span.contains(&name.span().start))
        };
        let is_used_elsewhere =
            || self.files.iter().any(|user| user.needs().contains(declared.name.as_str()));
        let is_test =
            declared.is_named_as_test() || outline.methods_of(&declared.name).any(|method| method.is_junit());
        let holds_target = position == 0
            && outline
                .types
                .iter()
                .any(|held| held.name == self.work.class && declared.span.contains(&held.span.start));
        is_copy || ((is_test || position > 0) && !holds_target && !is_used_here() && !is_used_elsewhere())
    }
}
