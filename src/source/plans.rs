//! What to hand the compiler. Each plan is a way in which the files could have compiled on the
//! student's machine; none mends an error in the program itself, and none moves a line.

use std::collections::BTreeSet;

use super::edit::Edits;
use super::library::{self, PRINCETON, STAND_INS};
use super::links::{Parsed, Precedence, own_files, reach};
use super::{Import, Outline, Type, is_test_name, substitutes};
use crate::model::{SourceFile, Unit, Work};

/// How many classes, each used only by the last, are followed before all are kept.
const LONGEST_CHAIN: usize = 8;

/// The ways to compile a work, the likeliest first. The target leads each.
pub fn plans(work: &Work) -> Vec<Vec<Unit>> {
    if work.class.is_empty() {
        let files = own_files(work).into_iter();
        return vec![files.map(|file| Unit { path: file.path.clone(), text: file.text.clone() }).collect()];
    }
    let mut plans = Vec::new();
    for precedence in [Precedence::Usual, Precedence::Library, Precedence::Student] {
        for is_trimmed in [false, true] {
            let layout = SourceLayout::new(work, precedence, is_trimmed);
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

struct SourceLayout<'a> {
    work: &'a Work,
    files: Vec<Parsed<'a>>,
    has_stand_ins: bool,
    /// Whether to leave out the student's tests and imports of absent libraries, and to
    /// supply what another JDK would have.
    is_trimmed: bool,
}

impl<'a> SourceLayout<'a> {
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
        (self.has_stand_ins && library::replaces_bundled(name))
            || !self.files.iter().any(|parsed| parsed.declares(name))
    }

    fn lacks_import(&self, outline: &Outline, name: &str) -> bool {
        let brings = |import: &Import| {
            !import.is_static && import.named_type().is_some_and(|(_, imported)| imported == name)
        };
        outline.identifiers.contains(name) && self.is_ours(name) && !outline.imports.iter().any(brings)
    }

    fn edit_types(&self, position: usize, edits: &mut Edits) {
        let Parsed { file, outline } = &self.files[position];
        let is_replaced = |declared: &&Type| self.has_stand_ins && library::replaces_bundled(&declared.name);
        outline.top_level_types().filter(is_replaced).for_each(|declared| edits.blank(&declared.span));
        if !self.is_trimmed {
            return;
        }
        self.spare_types(position).for_each(|declared| edits.blank(&declared.span));
        outline.methods.iter().filter(|method| method.is_junit()).for_each(|test| edits.blank(&test.span));
        if position == 0 && outline.is_compact() {
            substitutes::wrap_compact(&file.text, outline, &self.work.class, edits);
        }
        for (name, source) in substitutes::needed_by(outline) {
            let mut earlier =
                self.earlier_in_package(position).flat_map(|other| substitutes::needed_by(&other.outline));
            if !earlier.any(|(given, _)| given == name)
                && !self.files.iter().any(|other| other.declares(name))
            {
                edits.insert(file.text.len(), format!("\n{source}"));
            }
        }
    }

    fn earlier_in_package(&self, position: usize) -> impl Iterator<Item = &Parsed<'a>> {
        let package = self.files[position].outline.package_name();
        self.files[..position].iter().filter(move |earlier| earlier.outline.package_name() == package)
    }

    /// A file's tests and a helper's bystanders, if nothing else uses them, and second copies of types.
    fn spare_types(&self, position: usize) -> impl Iterator<Item = &Type> {
        let outline = &self.files[position].outline;
        let tested: BTreeSet<&str> = outline
            .methods
            .iter()
            .filter(|method| method.is_junit())
            .filter_map(|test| test.owner.as_deref())
            .collect();
        let needed: BTreeSet<&str> = self.files.iter().flat_map(Parsed::needs).collect();
        let graded = outline.types.iter().find(|declared| position == 0 && declared.name == self.work.class);
        let mut unneeded: Vec<&Type> = outline.top_level_types().collect();
        unneeded.retain(|declared| {
            (position > 0 || is_test_name(&declared.name) || tested.contains(declared.name.as_str()))
                && !needed.contains(declared.name.as_str())
                && !graded.is_some_and(|graded| declared.span.contains(&graded.span.start))
        });
        let spare = if unneeded.is_empty() { unneeded } else { unused(outline, unneeded) };
        let is_copy =
            move |name: &str| self.earlier_in_package(position).any(|earlier| earlier.declares(name));
        outline.top_level_types().filter(move |declared| is_copy(&declared.name)).chain(spare)
    }
}

/// Those of these types, which are in order, that the rest of the file does not use, even indirectly.
fn unused<'a>(outline: &Outline, mut types: Vec<&'a Type>) -> Vec<&'a Type> {
    for _ in 0..LONGEST_CHAIN {
        let is_outside = |offset: usize| {
            let next = types.partition_point(|declared| declared.span.end <= offset);
            !types.get(next).is_some_and(|declared| declared.span.contains(&offset))
        };
        let names = outline
            .nodes()
            .filter(|node| node.kind().ends_with("identifier") && is_outside(node.span().start));
        let used: BTreeSet<&str> = names.map(|name| name.text()).collect();
        let before = types.len();
        types.retain(|declared| !used.contains(declared.name.as_str()));
        if types.is_empty() || types.len() == before {
            return types;
        }
    }
    Vec::new()
}
