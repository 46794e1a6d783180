//! From the file that was found to all that is graded with it.

use std::borrow::Cow;

use super::candidates::is_java;
use super::entry::{class_to_call, class_to_run};
use super::own_data::own_data;
use super::search::Search;
use crate::manifest::Entry;
use crate::model::{SourceFile, Submission, Work};
use crate::source::{self, Outline, stem};

impl<'a> Search<'a> {
    pub fn work(&self, file: &'a SourceFile, submission: &Submission) -> Work {
        let program = &self.wanted.program;
        let given_driver =
            program.given_files.iter().find(|given| Some(&given.name) == program.driver.as_ref());
        let (target, class) = match program.entry {
            _ if !is_java(program) => (file, String::new()),
            Entry::Class => (file, class_to_call(program, file)),
            _ => {
                let runner = given_driver.or_else(|| self.driver(file)).unwrap_or(file);
                (runner, class_to_run(program, runner))
            }
        };
        // The course's files are as near to one project as to another, so the graded file leads the way.
        let mut pool = Cow::Borrowed(&submission.files);
        if !program.given_files.is_empty() {
            pool.to_mut().sort_by_key(|other| source::distance(&file.path, &other.path));
        }
        let mut work = source::work(target, &class, &pool);
        let is_lacking = |supplied: &&SourceFile| lacks(&work, stem(&supplied.name));
        let lacking: Vec<_> = program.supplied_files.iter().filter(is_lacking).collect();
        for supplied in lacking {
            work.helpers.push(supplied.clone());
            work.target
                .mends
                .push(format!("{} was not handed in, so the starter's was used.", supplied.name));
        }
        let others = program.others.iter().filter_map(|name| self.declaring(stem(name), file));
        let others = given_driver.map(|_| file).into_iter().chain(others);
        for other in others.chain(program.given_files.iter().filter(|_| is_java(program))) {
            work.others.extend((!source::is_given(&other.path)).then(|| other.path.clone()));
            let reached = source::work(other, stem(&other.name), &pool);
            for file in std::iter::once(reached.target).chain(reached.helpers) {
                if file.path != target.path && work.helpers.iter().all(|known| known.path != file.path) {
                    work.helpers.push(file);
                }
            }
        }
        if let Some(twin) = self.files.iter().find(|other| other.name == file.name && other.text != file.text)
        {
            let note = format!("{} was graded, and not {}.", file.path, twin.path);
            if let Some(graded) = work.files_mut().find(|own| own.path == file.path) {
                graded.mends.push(note);
            }
        }
        Work { data: own_data(&work, submission), ..work }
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
}

/// Whether the work uses this class, and has no file for it.
fn lacks(work: &Work, class: &str) -> bool {
    work.files().any(|file| Outline::of(&file.text).foreign_types.contains(class))
        && !work.files().any(|file| stem(&file.name) == class || Outline::of(&file.text).declares(class))
}
