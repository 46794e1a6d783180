//! A search for one assignment among a submission's files of one kind.

use std::cmp::Reverse;
use std::rc::Rc;

use super::candidates::{candidates, is_java};
use super::entry::{class_to_call, class_to_run, has_methods, is_entry};
use super::evidence::{is_convincing, is_named_for_rival, is_rivals_file_name, name_fit, weight};
use super::naming::{self, Fit};
use crate::manifest::embedded::WantedFile;
use crate::manifest::{Entry, Program};
use crate::model::{SourceFile, Submission, Work};
use crate::source::{self, Language, Outline, is_test_name, stem};

/// Folders in which students keep what they have given up on.
const ATTIC: [&str; 6] = ["old", "backup", "bak", "history", "draft", "copy"];

pub struct Search<'a> {
    pub wanted: WantedFile,
    pub files: Vec<&'a SourceFile>,
}

impl<'a> Search<'a> {
    /// A search in the program's language, and one in each other that an alias admits. Pasted text
    /// is searched only if none of them has an attached file.
    pub fn in_each_language(wanted: &WantedFile, submission: &'a Submission) -> Vec<Self> {
        let search = |wanted: WantedFile| Self { files: candidates(&wanted.program, submission), wanted };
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

    pub fn work(&self, file: &'a SourceFile, submission: &Submission) -> Work {
        let program = &self.wanted.program;
        let (target, class) = match program.entry {
            _ if !is_java(program) => (file, String::new()),
            Entry::Class => (file, class_to_call(program, file)),
            _ => {
                let runner = self.driver(file).unwrap_or(file);
                (runner, class_to_run(program, runner))
            }
        };
        let mut work = source::work(target, &class, &submission.files);
        for other in program.others.iter().filter_map(|name| self.declaring(stem(name), target)) {
            work.others.push(other.path.clone());
            let reached = source::work(other, stem(&other.name), &submission.files);
            for file in std::iter::once(reached.target).chain(reached.helpers) {
                if file.path != target.path && work.helpers.iter().all(|known| known.path != file.path) {
                    work.helpers.push(file);
                }
            }
        }
        if let Some(twin) = self.files.iter().find(|other| other.name == file.name && other.text != file.text)
        {
            work.target.mends.push(format!("{} was graded, and not {}.", file.path, twin.path));
        }
        work
    }

    /// The file nearest to `target` that holds this class.
    fn declaring(&self, class: &str, target: &SourceFile) -> Option<&'a SourceFile> {
        let declares = |file: &&SourceFile| {
            stem(&file.name) == class
                || (file.text.contains(class) && Outline::of(&file.text).declares(class))
        };
        self.files
            .iter()
            .copied()
            .filter(declares)
            .min_by_key(|file| source::distance(&target.path, &file.path))
    }

    pub fn by_name(&self) -> Option<&'a SourceFile> {
        let (wanted, program) = (&self.wanted, &self.wanted.program);
        let is_class = program.entry == Entry::Class;
        let fits = self.files.iter().map(|file| (name_fit(program, file), *file));
        let named = fits.filter(|(fit, file)| match fit {
            Fit::Unlike => false,
            _ if naming::fit(program, stem(&file.name)) == Fit::Allowed => true,
            // Only a class in it has the name, or the file's name is not quite right.
            _ if is_class && (is_test_name(&file.name) || is_rivals_file_name(wanted, file)) => {
                has_methods(program, file)
            }
            Fit::Allowed | Fit::Tester => !is_rivals_file_name(wanted, file) || is_convincing(wanted, file),
            Fit::Loose => !is_named_for_rival(wanted, file),
        });
        let best = named
            .min_by_key(|(fit, file)| (!is_usable(program, file), Reverse(*fit), preference(program, file)));
        best.map(|(_, file)| file)
    }

    pub fn by_content(&self) -> Option<&'a SourceFile> {
        let convincing = self.files.iter().copied().filter(|file| is_convincing(&self.wanted, file));
        let mut ranked = self.ranked(self.unclaimed(convincing.collect())).into_iter();
        ranked.find(|file| is_entry(&self.wanted.program, file) || self.driver(file).is_some())
    }

    /// The only file or program there is, or else the one with the most clues.
    pub fn alone(&self) -> Option<&'a SourceFile> {
        let program = &self.wanted.program;
        if let [lone] = self.files[..] {
            return Some(lone);
        }
        let unclaimed = self.unclaimed(self.files.clone());
        let has_no_rival = unclaimed.len() == self.files.len();
        let (tests, others): (Vec<_>, Vec<_>) = unclaimed
            .into_iter()
            .filter(|file| is_entry(program, file))
            .partition(|file| is_test_name(&file.name));
        let entries = if others.is_empty() { tests } else { others };
        let is_alone = entries.len() == 1 && has_no_rival;
        self.ranked(entries).into_iter().next().filter(|file| is_alone || weight(program, file) > 0)
    }

    /// The files, the likeliest by content first.
    pub fn ranked(&self, mut files: Vec<&'a SourceFile>) -> Vec<&'a SourceFile> {
        let program = &self.wanted.program;
        files.sort_by_cached_key(|file| (Reverse(weight(program, file)), preference(program, file)));
        files
    }

    /// Those files that are not named for another assignment, nor use or are used by one that is.
    fn unclaimed(&self, mut files: Vec<&'a SourceFile>) -> Vec<&'a SourceFile> {
        files.retain(|file| !is_named_for_rival(&self.wanted, file));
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
    fn driver(&self, file: &SourceFile) -> Option<&'a SourceFile> {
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
                preference(program, other),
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
fn preference<'a>(program: &Program, file: &'a SourceFile) -> impl Ord + use<'a> {
    let path = file.path.to_lowercase();
    let is_in_attic = path.split(|letter: char| !letter.is_alphabetic()).any(|word| ATTIC.contains(&word));
    (
        !is_entry(program, file),
        !naming::keeps_rule(program, &file.name),
        is_in_attic,
        !naming::is_canonical(program, stem(&file.name)),
        is_test_name(&file.name),
        !file.path.ends_with(&file.name),
        path.matches('/').count(),
        &file.path,
    )
}
