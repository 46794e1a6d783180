//! Which of a submission's files a program refers to.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::library;
use super::paths::{distance, is_given};
use super::{Language, Outline, includes, stem};
use crate::model::{SourceFile, Work};

/// What stands before a name where it is declared.
const KEYWORDS: [&str; 6] = ["class", "interface", "enum", "record", "package", "*/"];

/// Who wins where the student and a library both have a class of some name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Precedence {
    /// Our `Std*` stand-ins, and otherwise a class of the student's in the same folder.
    Usual,
    Library,
    Student,
}

#[derive(Clone)]
pub struct Parsed<'a> {
    pub file: &'a SourceFile,
    pub outline: Rc<Outline>,
}

impl<'a> Parsed<'a> {
    pub fn of(file: &'a SourceFile) -> Self {
        Self { file, outline: Outline::of(&file.text) }
    }

    /// A file too broken to show its class is taken at its name.
    pub fn declares(&self, name: &str) -> bool {
        self.outline.declares(name) || (self.outline.has_errors() && stem(&self.file.name) == name)
    }

    /// Whether it imports this type of `other`, or shares its package.
    pub fn sees(&self, other: &Self, name: &str) -> bool {
        let package = other.outline.package_name();
        match self.imported_from(name) {
            Some(source) => source == package,
            None => {
                self.outline.package_name() == package
                    || self.outline.imports.iter().any(|import| import.whole_package() == Some(package))
            }
        }
    }

    /// The names of the types that it needs from other files or from libraries.
    pub fn needs(&self) -> BTreeSet<&str> {
        let segments = self.outline.imports.iter().filter(|import| !library::is_jdk(&import.path));
        let imported = segments.flat_map(|import| {
            let outer = import.path.split('.').find(|segment| segment.starts_with(char::is_uppercase));
            outer.or(import.named_type().map(|(_, name)| name))
        });
        self.outline.foreign_types.iter().map(String::as_str).chain(imported).collect()
    }

    fn imported_from(&self, name: &str) -> Option<&str> {
        let mut named = self.outline.imports.iter().filter_map(|import| import.named_type());
        named.find(|(_, imported)| *imported == name).map(|(package, _)| package)
    }
}

/// The work whose target is this file: the target with every file that some plan may need.
pub fn work(target: &SourceFile, class: &str, files: &[SourceFile]) -> Work {
    let helpers = match Language::of(&target.name) {
        _ if !class.is_empty() => java_helpers(target, files),
        Some(_) => includes::helpers(target, files),
        None => Vec::new(),
    };
    let helpers = helpers.into_iter().cloned().collect();
    Work { target: target.clone(), class: class.to_owned(), helpers, others: Vec::new(), data: Vec::new() }
}

/// The student's own files that make up the work, as it is likeliest to compile. The target is first.
pub fn own_files(work: &Work) -> Vec<&SourceFile> {
    if work.class.is_empty() {
        return work.files().collect();
    }
    let pool: Vec<&SourceFile> =
        work.helpers.iter().filter(|file| !library::is_princeton_copy(file)).collect();
    let others = pool.iter().copied().filter(|file| work.others.contains(&file.path));
    let roots = std::iter::once(&work.target).chain(others);
    let mut seen = BTreeSet::new();
    let reached = roots.flat_map(|root| reach(root, &pool, Precedence::Usual)).map(|parsed| parsed.file);
    reached.filter(|file| !is_given(&file.path) && seen.insert(&file.path)).collect()
}

fn java_helpers<'a>(target: &'a SourceFile, files: &'a [SourceFile]) -> Vec<&'a SourceFile> {
    let is_java = |file: &&SourceFile| {
        let is_like_target = file.pasted == target.pasted && Language::of(&target.name).is_none();
        (Language::of(&file.name) == Some(Language::Java) || is_like_target)
            && file.name != "module-info.java"
    };
    let pool: Vec<&SourceFile> =
        files.iter().filter(is_java).filter(|file| target.pasted || !file.pasted).collect();
    let mut reached = reach(target, &pool, Precedence::Student);
    // One file stands for a package that is imported but never used, to show that it exists.
    let imports = reached.iter().flat_map(|parsed| &parsed.outline.imports);
    let packages: BTreeSet<String> =
        imports.filter_map(|import| import.whole_package()).map(Into::into).collect();
    for package in packages.iter().filter(|package| !library::is_jdk(package)) {
        let is_member = |parsed: &Parsed<'_>| parsed.outline.package_name() == package;
        if !reached.iter().any(is_member) {
            reached.extend(declaring(&pool, package).find(is_member));
        }
    }
    reached.iter().skip(1).map(|parsed| parsed.file).collect()
}

/// The target, then the files of `pool` that it refers to, directly or not.
pub fn reach<'a>(target: &'a SourceFile, pool: &[&'a SourceFile], precedence: Precedence) -> Vec<Parsed<'a>> {
    let mut reached = vec![Parsed::of(target)];
    let mut next = 0;
    while let Some(user) = reached.get(next).cloned() {
        next += 1;
        for name in user.needs() {
            let is_met = reached.iter().any(|known| known.declares(name) && user.sees(known, name));
            if let Some(provider) = (!is_met).then(|| provider(&user, name, pool, precedence)).flatten()
                && reached.iter().all(|known| known.file.path != provider.file.path)
            {
                reached.push(provider);
            }
        }
    }
    reached
}

/// The files in which a name follows a keyword. Only they are parsed, since a project may hold hundreds.
fn declaring<'a>(pool: &[&'a SourceFile], name: &str) -> impl Iterator<Item = Parsed<'a>> {
    let may_declare = move |file: &&&SourceFile| {
        let mut leads = file.text.match_indices(name).map(|(offset, _)| file.text[..offset].trim_end());
        stem(&file.name) == name || leads.any(|lead| KEYWORDS.iter().any(|keyword| lead.ends_with(keyword)))
    };
    pool.iter().filter(may_declare).map(|file| Parsed::of(file))
}

/// The nearest file that declares the type that `user` means by `name`.
fn provider<'a>(
    user: &Parsed<'_>,
    name: &str,
    pool: &[&'a SourceFile],
    precedence: Precedence,
) -> Option<Parsed<'a>> {
    if user.imported_from(name).is_some_and(library::is_jdk)
        || (library::replaces_bundled(name) && precedence != Precedence::Student)
    {
        return None;
    }
    let is_own_file = |file: &&SourceFile| !super::is_princeton_copy(file) || stem(&file.name) == name;
    let others: Vec<&SourceFile> =
        pool.iter().copied().filter(|file| file.path != user.file.path).filter(is_own_file).collect();
    let nearest = declaring(&others, name).filter(|other| other.declares(name)).min_by_key(|other| {
        let is_misnamed = stem(&other.file.name) != name;
        let distance = distance(&user.file.path, &other.file.path);
        (!user.sees(other, name), distance, is_misnamed, other.outline.has_errors(), other.file.mends.len())
    })?;
    if !library::offers(&user.outline, name) {
        return Some(nearest);
    }
    let is_generic =
        nearest.outline.types.iter().any(|declared| declared.name == name && declared.is_generic);
    let could_be_meant = is_generic || !user.outline.generic_uses.contains(name);
    let wins = match precedence {
        Precedence::Usual => user.sees(&nearest, name) && distance(&user.file.path, &nearest.file.path) == 0,
        Precedence::Library => false,
        Precedence::Student => true,
    };
    (could_be_meant && wins).then_some(nearest)
}
