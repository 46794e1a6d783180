//! Fitting the test files to a student's packages and names. Where those are the course's own, the files
//! compile as they are.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use anyhow::Result;

use super::declared::OFF;
use super::suite::Suite;
use crate::assignment::{Build, Built, Task};
use crate::kinds::solution::OURS;
use crate::locate;
use crate::model::Unit;
use crate::source::{Edits, Import, Outline, simple_type, stem};

#[derive(Clone, Default, PartialEq)]
pub struct Adaptation {
    /// The package of each class of the student's.
    homes: BTreeMap<String, String>,
    /// The package of the graded class.
    home: String,
    /// The packages of the tests that join it.
    moved: BTreeSet<String>,
    /// The qualified names of the tests' own classes, and of the libraries' that share a name with a student's.
    not_students: BTreeSet<String>,
    /// Other names for classes.
    renamed: BTreeMap<String, String>,
    /// Classes of libraries that a student's class of the same name would hide.
    unhidden: BTreeSet<String>,
}

impl Adaptation {
    /// The adaptations to try with these files, which may have to be moved to a package. In the second, no
    /// class that the assignment does not ask for can stand in for a test's helper or import.
    pub fn both(suite: &Suite, task: &Task<'_>, students: &mut [Unit]) -> Result<[Self; 2]> {
        let tests: Vec<Rc<Outline>> = suite.files.iter().map(|file| Outline::of(&file.text)).collect();
        let mut plain = Self::placed(&tests, task, students);
        let asked: Vec<&str> = task.manifest.program.classes().chain([task.work.class.as_str()]).collect();
        let own = |test: &Rc<Outline>| -> Vec<String> {
            test.top_level_types().map(|class| qualified(test.package_name(), &class.name)).collect()
        };
        let ours: BTreeSet<String> = tests.iter().flat_map(own).collect();
        let imports = || tests.iter().flat_map(|test| &test.imports).filter_map(Import::named_type);
        let elsewhere =
            imports().filter(|(old, name)| plain.homes.get(*name).is_some_and(|home| home != old));
        let mut doubtful: BTreeSet<String> = elsewhere.map(|(old, name)| qualified(old, name)).collect();
        let mut hidden = BTreeSet::new();
        for (test, name) in tests.iter().flat_map(|test| plain.homes.keys().map(move |name| (test, name))) {
            if !asked.contains(&name.as_str()) && test.foreign_types.contains(name) {
                hidden.extend(opened(test).map(|package| qualified(package, name)));
            }
        }
        doubtful.extend(hidden.iter().cloned());
        let mut not_students = in_libraries(doubtful.difference(&ours), task)?;
        not_students.extend(ours);

        let is_ours = |old: &str, name: &str| not_students.contains(&qualified(old, name));
        if let Some(package) = plain.importable_package(&tests, is_ours) {
            let loose = students.iter_mut().filter(|unit| Outline::of(&unit.text).package.is_none());
            loose.for_each(|unit| unit.text.insert_str(0, &format!("package {package}; ")));
            plain = Self::placed(&tests, task, students);
        }
        let mut apart = plain.clone();
        apart.unhidden = hidden.intersection(&not_students).cloned().collect();
        for test in &tests {
            let package = plain.package(test.package_name());
            let clashes = |name: &&String| plain.homes.get(*name).is_some_and(|home| home == package);
            let names = test.top_level_types().map(|class| &class.name).filter(clashes);
            apart.renamed.extend(names.map(|name| (name.clone(), format!("{name}_"))));
        }
        Ok([plain, apart].map(|own| Self { not_students: not_students.clone(), ..own }))
    }

    fn placed(tests: &[Rc<Outline>], task: &Task<'_>, students: &[Unit]) -> Self {
        let mut homes = BTreeMap::new();
        for outline in students.iter().map(|unit| Outline::of(&unit.text)) {
            let package = outline.package_name();
            homes.extend(outline.top_level_types().map(|class| (class.name.clone(), package.to_owned())));
        }
        let (program, class) = (&task.manifest.program, &task.work.class);
        let wanted = stem(&program.file);
        let is_misnamed = !homes.contains_key(wanted)
            && !locate::absent(task.manifest, task.work).contains(&program.file.as_str());
        let home: String = homes.get(class).cloned().unwrap_or_default();
        let expects_neighbours = |test: &&Rc<Outline>| {
            let is_imported = |name: &str| {
                let own = homes.get(name).unwrap_or(&home);
                test.imports.iter().any(|import| {
                    import.whole_package() == Some(own) || import.path.ends_with(&format!(".{name}"))
                })
            };
            let mut used = program.classes().chain([wanted]).chain(homes.keys().map(String::as_str));
            let is_asked = |name: &str| name == wanted || program.classes().any(|asked| asked == name);
            used.any(|name| {
                test.foreign_types.contains(name)
                    && !is_imported(name)
                    && (is_asked(name) || opened(test).count() == 1)
            })
        };
        let packages = tests.iter().filter(expects_neighbours).map(|test| test.package_name().to_owned());
        let moved = packages.filter(|package| homes.values().all(|own| own != package)).collect();
        let renamed = is_misnamed.then(|| (wanted.to_owned(), class.clone())).into_iter().collect();
        Self { homes, home, moved, renamed, ..Self::default() }
    }

    /// Java cannot import from the default package. This is the package that a student's classes in it
    /// must join, if a test has to import them.
    fn importable_package(
        &self,
        tests: &[Rc<Outline>],
        is_ours: impl Fn(&str, &str) -> bool,
    ) -> Option<String> {
        let needed = |test: &Rc<Outline>| {
            let stays_apart = !self.package(test.package_name()).is_empty();
            let mut imports = test.imports.iter().filter(|import| import.is_static || stays_apart);
            imports.find_map(|import| {
                let (old, name) = import.named_type().or(import.whole_package().map(|old| (old, "")))?;
                let name = self.renamed.get(name).map_or(name, String::as_str);
                let is_students = self.homes.get(name).is_some_and(String::is_empty) && !is_ours(old, name);
                (is_students || self.moved.contains(old)).then(|| old.to_owned())
            })
        };
        tests.iter().filter(|_| self.home.is_empty()).find_map(needed)
    }

    fn package<'a>(&'a self, own: &'a str) -> &'a str {
        if self.moved.contains(own) { &self.home } else { own }
    }

    fn name<'a>(&'a self, own: &'a str) -> &'a str {
        self.renamed.get(own).map_or(own, String::as_str)
    }

    /// The binary name under which a top-level class of a test file is compiled.
    pub fn class(&self, test: &Outline, class: &str) -> String {
        qualified(self.package(test.package_name()), self.name(class))
    }

    pub fn edit(&self, test: &Outline, edits: &mut Edits) {
        let package = self.package(test.package_name());
        let mut heading = if package.is_empty() { String::new() } else { format!("package {package}; ") };
        for class in &self.unhidden {
            let (library, name) = class.rsplit_once('.').unwrap_or_default();
            let is_imported = test.imports.iter().any(|import| import.path.ends_with(&format!(".{name}")));
            if opened(test).any(|own| own == library) && test.foreign_types.contains(name) && !is_imported {
                heading += &format!("import {class}; ");
            }
        }
        edits.replace(&test.package.as_ref().map_or(0..0, |own| own.span.clone()), heading);
        for import in &test.imports {
            let modifier = if import.is_static { "static " } else { "" };
            match self.imported(import) {
                Some(("", _)) => edits.blank(&import.span),
                Some((package, rest)) => {
                    edits.replace(&import.span, format!("import {modifier}{package}.{rest};"))
                }
                None => {}
            }
        }
        for node in test.nodes() {
            let annotation = node.field("name").filter(|_| node.kind().ends_with("annotation"));
            if let Some(name) = annotation.filter(|name| OFF.contains(&simple_type(*name).as_str())) {
                edits.replace(&name.span(), "fairmark.junit.Off");
            } else if let Some(name) =
                self.renamed.get(node.text()).filter(|_| node.kind().ends_with("identifier"))
            {
                edits.replace(&node.span(), name);
            }
        }
    }

    /// The package from which an import now takes, and the rest of its path, unless it is a library's.
    fn imported<'a>(&'a self, import: &'a Import) -> Option<(&'a str, String)> {
        if let Some(package) = import.whole_package() {
            return self.moved.contains(package).then(|| (self.home.as_str(), "*".to_owned()));
        }
        // The first capital marks the top-level class, whatever is imported from within it.
        let start = import
            .path
            .match_indices('.')
            .find(|(at, _)| import.path[at + 1..].starts_with(char::is_uppercase));
        let (old, rest) = start.map(|(at, _)| (&import.path[..at], &import.path[at + 1..]))?;
        let (name, member) = rest.split_at(rest.find('.').unwrap_or(rest.len()));
        let package = match self.not_students.contains(&qualified(old, name)) {
            true => self.package(old),
            false => self.homes.get(self.name(name))?,
        };
        Some((package, format!("{}{member}", self.name(name))))
    }
}

fn qualified(package: &str, name: &str) -> String {
    if package.is_empty() { name.to_owned() } else { format!("{package}.{name}") }
}

/// The packages of which a file sees every class without naming it.
fn opened(test: &Outline) -> impl Iterator<Item = &str> {
    test.imports.iter().filter_map(Import::whole_package).chain(["java.lang"])
}

/// Those of these classes that the JDK or a jar has. The compiler is asked, by an import on each line.
fn in_libraries<'a>(classes: impl Iterator<Item = &'a String>, task: &Task<'_>) -> Result<BTreeSet<String>> {
    let classes: Vec<&String> = classes.collect();
    if classes.is_empty() {
        return Ok(BTreeSet::new());
    }
    // Two imports of one name clash, so each has a file of its own.
    let unit = |(at, class): (usize, &&String)| Unit {
        path: format!("{OURS}{at}/Probe.java"),
        text: format!("import {class}; class Probe{at} {{}}"),
    };
    let units: Vec<Unit> = classes.iter().enumerate().map(unit).collect();
    let errors = match task.workshop.build(&Build::of(task.manifest, &units, ""))? {
        Built::Ready(_) => Vec::new(),
        Built::Refused(errors) => errors,
    };
    let compiles =
        |unit: &Unit| errors.iter().flat_map(|error| &error.location).all(|at| at.file != unit.path);
    Ok(classes
        .into_iter()
        .zip(&units)
        .filter(|(_, unit)| compiles(unit))
        .map(|(class, _)| class.clone())
        .collect())
}
