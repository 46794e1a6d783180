//! Finding the file, and the class in it, that answers an assignment: by name, and then by content.

mod entry;
mod evidence;
mod kinds;

use std::borrow::Cow;
use std::cmp::Reverse;
use std::rc::Rc;

use self::entry::{class_to_call, class_to_run, has_methods, is_entry};
use self::evidence::{is_convincing, is_named_for_rival, is_rivals_file_name, name_fit, weight};
use self::kinds::{candidates, is_java};
use super::naming::{self, Fit};
use crate::assignment::{Entry, Manifest, Program};
use crate::model::{SourceFile, Submission, Work};
use crate::source::{self, Language, Outline, is_test_name, stem};

/// Folders in which students keep what they have given up on.
const ATTIC: [&str; 6] = ["old", "backup", "bak", "history", "draft", "copy"];

/// The part of a submission that answers an assignment, if any does.
pub fn locate(manifest: &Manifest, submission: &Submission) -> Option<Work> {
    let manifests = in_each_language(manifest);
    let searches: Vec<Search<'_>> = manifests
        .iter()
        .map(|manifest| Search { manifest, files: candidates(&manifest.program, submission) })
        .collect();
    let is_attached = |search: &Search<'_>| search.files.iter().any(|file| !file.pasted);
    let has_attachment = searches.iter().any(is_attached);
    let searches = || searches.iter().filter(|search| is_attached(search) || !has_attachment);
    let named = searches().find_map(|search| Some((search, search.by_name()?)));
    let (search, file) =
        named.or_else(|| searches().find_map(|search| Some((search, search.by_content()?))))?;
    Some(search.work(file, submission))
}

/// The manifest, and a copy of it for each other language that an alias admits.
fn in_each_language(manifest: &Manifest) -> Vec<Cow<'_, Manifest>> {
    let mut manifests = vec![Cow::Borrowed(manifest)];
    for alias in manifest.program.aliases.iter().filter(|alias| Language::of(alias).is_some()) {
        if manifests.iter().all(|known| Language::of(&known.program.file) != Language::of(alias)) {
            let mut copy = manifest.clone();
            let file = std::mem::replace(&mut copy.program.file, alias.clone());
            copy.program.aliases.push(file);
            manifests.push(Cow::Owned(copy));
        }
    }
    manifests
}

/// A search for one assignment among the files of one kind.
struct Search<'a> {
    manifest: &'a Manifest,
    files: Vec<&'a SourceFile>,
}

impl<'a> Search<'a> {
    fn work(&self, file: &'a SourceFile, submission: &Submission) -> Work {
        let program = &self.manifest.program;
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
                || (file.text.contains(class)
                    && Outline::of(&file.text).top_level_types().any(|held| held.name == class))
        };
        self.files
            .iter()
            .copied()
            .filter(declares)
            .min_by_key(|file| source::distance(&target.path, &file.path))
    }

    fn by_name(&self) -> Option<&'a SourceFile> {
        let (manifest, program) = (self.manifest, &self.manifest.program);
        let is_class = program.entry == Entry::Class;
        let fits = self.files.iter().map(|file| (name_fit(program, file), *file));
        let named = fits.filter(|(fit, file)| match fit {
            Fit::Unlike => false,
            _ if naming::fit(program, stem(&file.name)) == Fit::Allowed => true,
            // Only a class in it has the name, or the file's name is not quite right.
            _ if is_class && (is_test_name(&file.name) || is_rivals_file_name(manifest, file)) => {
                has_methods(program, file)
            }
            Fit::Allowed | Fit::Tester => {
                !is_rivals_file_name(manifest, file) || is_convincing(manifest, file)
            }
            Fit::Loose => !is_named_for_rival(manifest, file),
        });
        let best = named
            .min_by_key(|(fit, file)| (!is_usable(program, file), Reverse(*fit), preference(program, file)));
        best.map(|(_, file)| file)
    }

    fn by_content(&self) -> Option<&'a SourceFile> {
        let (manifest, program) = (self.manifest, &self.manifest.program);
        let best = |mut files: Vec<&'a SourceFile>| {
            files.sort_by_cached_key(|file| (Reverse(weight(program, file)), preference(program, file)));
            files.into_iter()
        };
        let convincing = self.files.iter().copied().filter(|file| is_convincing(manifest, file)).collect();
        let convincing = best(self.unclaimed(convincing))
            .find(|file| is_entry(program, file) || self.driver(file).is_some());
        if convincing.is_some() || manifest.in_set {
            return convincing;
        }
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
        best(entries).next().filter(|file| is_alone || weight(program, file) > 0)
    }

    /// Those files that are not named for another assignment, nor use or are used by one that is.
    fn unclaimed(&self, mut files: Vec<&'a SourceFile>) -> Vec<&'a SourceFile> {
        files.retain(|file| !is_named_for_rival(self.manifest, file));
        if is_java(&self.manifest.program) && !files.is_empty() {
            let claimed = self.files.iter().filter(|file| is_named_for_rival(self.manifest, file));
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
        let program = &self.manifest.program;
        if !is_java(program) || program.entry != Entry::Main || is_entry(program, file) {
            return None;
        }
        let driven = Outline::of(&file.text);
        let drives = |other: &&SourceFile| {
            driven.top_level_types().any(|class| other.text.contains(&class.name))
                && is_entry(program, other)
                && uses(&Outline::of(&other.text), &driven)
                && !is_named_for_rival(self.manifest, other)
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

fn uses(user: &Outline, used: &Outline) -> bool {
    used.top_level_types().any(|declared| {
        user.foreign_types.contains(&declared.name)
            && (declared.is_generic || !user.generic_uses.contains(&declared.name))
    })
}

/// An empty file or an untouched starter gives way to any other with a fitting name.
fn is_usable(program: &Program, file: &SourceFile) -> bool {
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
