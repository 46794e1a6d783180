//! A search for one assignment among a submission's files of one kind.

use std::cmp::Reverse;
use std::rc::Rc;

use super::candidates::{candidates, is_java};
use super::entry::{has_methods, is_entry};
use super::evidence::{is_convincing, is_named_for_rival, is_rivals_file_name, name_fit, weight};
use super::naming::{self, NameFit};
use super::project::{drop_other_exercises, is_abandoned, is_built_in, is_in_siblings_folder, placement};
use crate::manifest::embedded::WantedFile;
use crate::manifest::{Entry, Program};
use crate::model::{SourceFile, Submission};
use crate::source::{self, Language, Outline, is_test_name, stem};

pub struct Search<'a> {
    pub wanted: WantedFile,
    pub files: Vec<&'a SourceFile>,
    /// The one of them that the course staff chose.
    chosen: Option<&'a SourceFile>,
}

impl<'a> Search<'a> {
    /// A search in the program's language, and one in each other that an alias admits. Pasted text
    /// is searched only if none of them has an attached file.
    pub fn in_each_language(wanted: &WantedFile, submission: &'a Submission) -> Vec<Self> {
        let search = |wanted: WantedFile| {
            let mut files = candidates(&wanted.program, submission);
            let chosen = files.iter().copied().find(|file| submission.chosen.as_ref() == Some(&file.path));
            files.retain(|file| !is_in_siblings_folder(&wanted, file) || chosen == Some(file));
            if chosen.is_none() {
                drop_other_exercises(&wanted, &mut files);
            }
            Self { files, wanted, chosen }
        };
        let mut searches = vec![search(wanted.clone())];
        for alias in wanted.program.aliases.iter().filter(|alias| Language::of(alias).is_some()) {
            if searches.iter().all(|known| Language::of(&known.wanted.program.file) != Language::of(alias)) {
                let mut copy = wanted.clone();
                let file = std::mem::replace(&mut copy.program.file, alias.clone());
                copy.program.aliases.push(file);
                searches.push(search(copy));
            }
        }
        let is_attached = |search: &Self| search.files.iter().any(|file| !file.pasted);
        if searches.iter().any(is_attached) {
            searches.retain(is_attached);
        }
        searches
    }

    /// The file to grade, and the search that found it.
    pub fn find(searches: &[Self], in_set: bool) -> Option<(&Self, &'a SourceFile)> {
        let first = |way: fn(&Self) -> Option<&'a SourceFile>| {
            searches.iter().find_map(|search| Some((search, way(search)?)))
        };
        first(|search| search.chosen)
            .or_else(|| first(Self::by_name))
            .or_else(|| first(Self::by_content))
            .or_else(|| first(Self::by_elimination).filter(|_| !in_set))
            .or_else(|| first(Self::by_other_class))
    }

    /// The other files of this one's name between which nothing but running them decides.
    pub fn as_likely(&self, file: &'a SourceFile) -> impl Iterator<Item = &'a SourceFile> {
        let is_twin = move |other: &&SourceFile| other.name == file.name && other.path != file.path;
        let twins = self
            .files
            .iter()
            .copied()
            .filter(is_twin)
            .filter(|_| !is_built_in(&self.wanted) && self.chosen.is_none());
        twins.filter(move |other| self.likelihood(other) == self.likelihood(file))
    }

    /// Lower is better, among files with fitting names.
    fn likelihood(&self, file: &SourceFile) -> impl Ord + use<'a> {
        let (program, is_own) = (&self.wanted.program, !is_built_in(&self.wanted));
        (
            is_own.then(|| placement(&self.wanted, file, &self.files)),
            !is_usable(program, file),
            Reverse(name_fit(program, file)),
            is_own.then(|| (!naming::keeps_rule(program, &file.name), Reverse(weight(program, file)))),
        )
    }

    /// Whether the file is another that the assignment asks for, and so not a misnamed one.
    fn is_other(&self, file: &SourceFile) -> bool {
        let program = &self.wanted.program;
        program.others.contains(&file.name)
            && name_fit(program, file) < NameFit::Allowed
            && (program.entry == Entry::Class || program.driver.is_some() || !is_entry(program, file))
    }

    /// Where only the other classes were handed in, their tests can still be run.
    fn by_other_class(&self) -> Option<&'a SourceFile> {
        let others = self.files.iter().copied().filter(|file| self.is_other(file));
        others.min_by_key(|file| self.likelihood(file)).filter(|_| self.wanted.program.entry == Entry::Class)
    }

    fn by_name(&self) -> Option<&'a SourceFile> {
        let (wanted, program) = (&self.wanted, &self.wanted.program);
        let is_class = program.entry == Entry::Class;
        let fits = self.files.iter().map(|file| (name_fit(program, file), *file));
        let named = fits.filter(|(fit, file)| match fit {
            NameFit::Unlike => false,
            _ if self.is_other(file) => false,
            _ if naming::fit(program, stem(&file.name)) == NameFit::Allowed => true,
            // Only a class in it has the name, or the file's name is not quite right.
            _ if is_class && (is_test_name(&file.name) || is_rivals_file_name(wanted, file)) => {
                has_methods(program, file)
            }
            NameFit::Allowed | NameFit::Tester => {
                !is_rivals_file_name(wanted, file) || is_convincing(wanted, file)
            }
            NameFit::Loose => !is_named_for_rival(wanted, file),
        });
        named.map(|(_, file)| file).min_by_key(|file| (self.likelihood(file), preference(wanted, file)))
    }

    fn by_content(&self) -> Option<&'a SourceFile> {
        let convincing = self.files.iter().copied().filter(|file| is_convincing(&self.wanted, file));
        let mut ranked = self.ranked(self.unclaimed(convincing.collect())).into_iter();
        ranked.find(|file| is_entry(&self.wanted.program, file) || self.driver(file).is_some())
    }

    /// The only file or program there is, or else the one with the most clues.
    fn by_elimination(&self) -> Option<&'a SourceFile> {
        let program = &self.wanted.program;
        let files: Vec<_> = self.files.iter().copied().filter(|file| !self.is_other(file)).collect();
        if let [lone] = files[..]
            && (self.files.len() == 1 || !is_test_name(&lone.name))
        {
            return Some(lone);
        }
        let unclaimed = self.unclaimed(files.clone());
        let has_no_rival = unclaimed.len() == files.len();
        let (tests, others): (Vec<_>, Vec<_>) = unclaimed
            .into_iter()
            .filter(|file| is_entry(program, file))
            .partition(|file| is_test_name(&file.name));
        let entries = if others.is_empty() && files.len() == self.files.len() { tests } else { others };
        let is_alone = entries.len() == 1 && has_no_rival;
        self.ranked(entries).into_iter().next().filter(|file| is_alone || weight(program, file) > 0)
    }

    /// The files, the likeliest by content first.
    pub fn ranked(&self, mut files: Vec<&'a SourceFile>) -> Vec<&'a SourceFile> {
        let program = &self.wanted.program;
        files.sort_by_cached_key(|file| (Reverse(weight(program, file)), preference(&self.wanted, file)));
        files
    }

    /// Those files that are not named for another assignment, nor use or are used by one that is.
    fn unclaimed(&self, mut files: Vec<&'a SourceFile>) -> Vec<&'a SourceFile> {
        files.retain(|file| !is_named_for_rival(&self.wanted, file) && !self.is_other(file));
        if is_java(&self.wanted.program) && !files.is_empty() {
            let claimed = self.files.iter().filter(|file| is_named_for_rival(&self.wanted, file));
            let claimed: Vec<Rc<Outline>> = claimed.map(|file| Outline::of(&file.text)).collect();
            files.retain(|file| {
                let outline = Outline::of(&file.text);
                !claimed.iter().any(|other| uses(&outline, other) || uses(other, &outline))
            });
        }
        files
    }

    /// The file whose `main` drives a class that has none of its own.
    pub fn driver(&self, file: &SourceFile) -> Option<&'a SourceFile> {
        let program = &self.wanted.program;
        if !is_java(program) || program.entry != Entry::Main || is_entry(program, file) {
            return None;
        }
        let driven = Outline::of(&file.text);
        let drives = |other: &&SourceFile| {
            driven.top_level_types().any(|class| other.text.contains(&class.name))
                && is_entry(program, other)
                && uses(&Outline::of(&other.text), &driven)
                && !is_named_for_rival(&self.wanted, other)
        };
        self.files.iter().copied().filter(drives).min_by_key(|other| {
            (
                Reverse(name_fit(program, other)),
                source::distance(&file.path, &other.path),
                preference(&self.wanted, other),
            )
        })
    }
}

pub fn uses(user: &Outline, used: &Outline) -> bool {
    used.top_level_types().any(|declared| {
        user.foreign_types.contains(&declared.name)
            && (declared.is_generic || !user.generic_uses.contains(&declared.name))
    })
}

/// An empty file or an untouched starter gives way to any other with a fitting name.
pub fn is_usable(program: &Program, file: &SourceFile) -> bool {
    if !is_java(program) {
        return is_entry(program, file);
    }
    let outline = Outline::of(&file.text);
    outline.has_errors() || outline.methods.iter().any(|method| method.has_statements)
}

/// Lower is better, among files that are equally likely to be the answer.
fn preference<'a>(wanted: &WantedFile, file: &'a SourceFile) -> impl Ord + use<'a> {
    let program = &wanted.program;
    (
        !is_entry(program, file),
        !naming::keeps_rule(program, &file.name),
        is_abandoned(wanted, file),
        !naming::is_canonical(program, stem(&file.name)),
        is_test_name(&file.name),
        !file.path.ends_with(&file.name),
        file.path.matches('/').count(),
        &file.path,
    )
}
