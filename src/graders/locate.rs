//! Finding the file, and the class in it, that answers an assignment: by name, and then by content.

use std::cmp::Reverse;

use super::evidence::{is_convincing, is_named_for_rival, name_fit, required_methods, weight};
use super::naming::{self, Fit};
use crate::assignment::{Entry, Manifest, Program};
use crate::model::{SourceFile, Submission, Work};
use crate::source::{self, Language, Outline, is_test_name, stem};

const DOCUMENTS: [&str; 7] = ["txt", "md", "markdown", "csv", "tsv", "text", "rtf"];
/// Folders in which students keep what they have given up on.
const ATTIC: [&str; 6] = ["old", "backup", "bak", "history", "draft", "copy"];

/// The part of a submission that answers an assignment, if any does.
pub fn locate(manifest: &Manifest, submission: &Submission) -> Option<Work> {
    let program = &manifest.program;
    let files = candidates(program, submission);
    let file = by_name(manifest, &files).or_else(|| by_content(manifest, &files))?;
    let (target, class) = match program.entry {
        _ if !is_java(program) => (file, String::new()),
        Entry::Class => (file, class_to_call(program, file)),
        _ => {
            let runner = driver(manifest, file, &files).unwrap_or(file);
            (runner, class_to_run(program, runner))
        }
    };
    let mut work = source::work(target, &class, &submission.files);
    let is_twin = |other: &&&SourceFile| other.text != file.text && other.name == file.name;
    if let Some(twin) = files.iter().find(is_twin) {
        work.target.mends.push(format!("{} was graded, and not {}.", file.path, twin.path));
    }
    Some(work)
}

fn is_java(program: &Program) -> bool {
    program.entry != Entry::Document && Language::of(&program.file) == Some(Language::Java)
}

/// The files of the right kind. Pasted text counts only when none was attached.
fn candidates<'a>(program: &Program, submission: &'a Submission) -> Vec<&'a SourceFile> {
    let language = Language::of(&program.file).filter(|_| program.entry != Entry::Document);
    let is_right_kind = |file: &&SourceFile| match language {
        None => is_document(file) && !holds_java(file),
        Some(Language::Java) if Language::of(&file.name) == language && !file.pasted => {
            !source::is_princeton_copy(file) && !file.name.ends_with("-info.java")
        }
        Some(Language::Java) => is_document(file) && holds_java(file),
        Some(_) => Language::of(&file.name) == language || file.pasted,
    };
    let (pasted, attached): (Vec<_>, Vec<_>) =
        submission.files.iter().filter(is_right_kind).partition(|file| file.pasted);
    if attached.is_empty() { pasted } else { attached }
}

fn is_document(file: &SourceFile) -> bool {
    let extension = file.name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase());
    file.pasted || extension.is_none_or(|extension| DOCUMENTS.contains(&extension.as_str()))
}

/// Whether a text is a Java program, and not prose or a table that quotes one.
fn holds_java(file: &SourceFile) -> bool {
    if !file.text.contains("class") && !file.text.contains("main") {
        return false;
    }
    let outline = Outline::of(&file.text);
    let code: usize = outline.top_level_types().map(|declared| declared.span.len()).sum();
    let comments: usize = outline.comments.iter().map(|comment| comment.span.len()).sum();
    let is_mostly_code = (code + comments) * 4 >= file.text.trim().len() * 3;
    !outline.methods.is_empty() && (!outline.has_errors() || is_mostly_code || file.pasted)
}

fn by_name<'a>(manifest: &Manifest, files: &[&'a SourceFile]) -> Option<&'a SourceFile> {
    let program = &manifest.program;
    let fits = files.iter().map(|file| (name_fit(program, file), *file));
    let named = fits.filter(|(fit, file)| match fit {
        Fit::Unlike => false,
        Fit::Allowed => true,
        _ if program.entry == Entry::Class && is_test_name(&file.name) && !has_methods(program, file) => {
            false
        }
        _ => !is_named_for_rival(manifest, file),
    });
    let best =
        named.min_by_key(|(fit, file)| (!is_usable(program, file), Reverse(*fit), preference(program, file)));
    best.map(|(_, file)| file)
}

fn by_content<'a>(manifest: &Manifest, files: &[&'a SourceFile]) -> Option<&'a SourceFile> {
    let program = &manifest.program;
    let free: Vec<&SourceFile> =
        files.iter().copied().filter(|file| !serves_rival(manifest, file, files)).collect();
    let best = |files: Vec<&'a SourceFile>| {
        files.into_iter().min_by_key(|file| (Reverse(weight(program, file)), preference(program, file)))
    };
    let can_run = |file: &SourceFile| is_entry(program, file) || driver(manifest, file, files).is_some();
    let convincing =
        best(free.iter().copied().filter(|file| is_convincing(manifest, file) && can_run(file)).collect());
    if convincing.is_some() {
        return convincing;
    }
    let entries = |files: &[&'a SourceFile]| -> Vec<&'a SourceFile> {
        let (tests, others): (Vec<_>, Vec<_>) =
            files.iter().filter(|file| is_entry(program, file)).partition(|file| is_test_name(&file.name));
        if others.is_empty() { tests } else { others }
    };
    match (entries(&free).as_slice(), files) {
        (&[lone], _) if free.len() == files.len() || weight(program, lone) > 0 => Some(lone),
        (_, &[lone]) => Some(lone),
        (several, _) => best(several.to_vec()).filter(|file| weight(program, file) > 0),
    }
}

/// Whether a file is named for another assignment, or uses or is used by one that is.
fn serves_rival(manifest: &Manifest, file: &SourceFile, files: &[&SourceFile]) -> bool {
    let is_linked = |other: &&&SourceFile| uses(file, other) || uses(other, file);
    is_named_for_rival(manifest, file)
        || (is_java(&manifest.program)
            && files.iter().filter(is_linked).any(|other| is_named_for_rival(manifest, other)))
}

fn uses(user: &SourceFile, used: &SourceFile) -> bool {
    let (user, used) = (Outline::of(&user.text), Outline::of(&used.text));
    used.top_level_types().any(|declared| {
        user.foreign_types.contains(&declared.name)
            && (declared.is_generic || !user.generic_uses.contains(&declared.name))
    })
}

/// Whether a file holds what the assignment starts from: a `main`, or some required method.
fn is_entry(program: &Program, file: &SourceFile) -> bool {
    match (program.entry, Language::of(&program.file)) {
        (Entry::Main, Some(Language::Java)) => {
            Outline::of(&file.text).mains().any(|main| main.has_statements)
        }
        (Entry::Main, Some(Language::C | Language::Cpp)) => source::defines_main(file),
        (Entry::Class, _) if !program.signatures.is_empty() => has_methods(program, file),
        _ => !file.text.trim().is_empty(),
    }
}

fn has_methods(program: &Program, file: &SourceFile) -> bool {
    let outline = Outline::of(&file.text);
    outline.types.iter().any(|class| required_methods(program, &outline, &class.name) > 0)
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

/// The file whose `main` drives a class that has none of its own.
fn driver<'a>(manifest: &Manifest, file: &SourceFile, files: &[&'a SourceFile]) -> Option<&'a SourceFile> {
    let program = &manifest.program;
    if !is_java(program) || is_entry(program, file) {
        return None;
    }
    let drives = |other: &&SourceFile| {
        is_entry(program, other) && uses(other, file) && !is_named_for_rival(manifest, other)
    };
    files.iter().copied().filter(drives).min_by_key(|other| {
        (
            Reverse(name_fit(program, other)),
            source::distance(&file.path, &other.path),
            preference(program, other),
        )
    })
}

fn class_to_run(program: &Program, file: &SourceFile) -> String {
    let outline = Outline::of(&file.text);
    let best = outline.mains().min_by_key(|main| {
        let class = main.owner.as_deref().unwrap_or_default();
        let is_allowed = naming::fit(program, class) == Fit::Allowed;
        (!main.has_statements, !class.is_empty(), !is_allowed, is_test_name(class), class != stem(&file.name))
    });
    match best.and_then(|main| main.owner.clone()) {
        Some(class) if class.is_empty() => class_of_file(file),
        Some(class) => class,
        None => class_to_call(program, file),
    }
}

fn class_to_call(program: &Program, file: &SourceFile) -> String {
    let outline = Outline::of(&file.text);
    let best = outline.types.iter().min_by_key(|class| {
        let is_allowed = naming::fit(program, &class.name) == Fit::Allowed;
        let methods = required_methods(program, &outline, &class.name);
        (!is_allowed, Reverse(methods), !class.is_top_level, class.name != stem(&file.name))
    });
    best.filter(|_| !outline.is_compact()).map_or_else(|| class_of_file(file), |class| class.name.clone())
}

/// The name of a compact file's class.
fn class_of_file(file: &SourceFile) -> String {
    let name: String =
        stem(&file.name).chars().filter(|letter| letter.is_alphanumeric() || *letter == '_').collect();
    if name.starts_with(char::is_alphabetic) { name } else { "Main".to_owned() }
}
