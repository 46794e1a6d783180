//! The entries for a student's source, and for what javac and the JVM say of it.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};

use super::bundle;
use crate::assignment::{self, CompileError};
use crate::mend::{self, Complaint, Switched};
use crate::model::{Ending, SourceFile, Thrown};
use crate::similarity::{self, ComparedProgram};
use crate::source::{self, Outline, stem};
use crate::{judge, rules};

/// A bundle of Java files, the program first. They are outlined, held to the rules, and edited.
pub fn source(bytes: &[u8]) -> Result<()> {
    // Intake gives no two files one path.
    let (mut files, mut paths) = (bundle::files(bytes), HashSet::new());
    files.retain(|file| paths.insert(file.path.clone()));
    let target = files.first().context("there is no file")?;
    let work = source::work(target, stem(&target.name), &files);
    rules::fuzzing::judge_by_all(&work)?;
    mend::pitfalls(target);
    source::faults(&Outline::of(&target.text)).iter().for_each(|fault| drop(fault.put_into(&target.text)));
    let edits = mend::logic_edits(&files, "from 1 to 1000", None);
    for edit in edits.iter().filter(|edit| edit.patch.path == target.path).take(20) {
        apply(target, std::slice::from_ref(&edit.patch));
    }
    let units = source::plans(&work).into_iter().next().context("there is nothing to compile")?;
    Switched::new(&files, &edits).overlay(&units);
    source::pruned(&units, &work.class, &["main".to_owned()]);
    Ok(())
}

/// A line with javac's key or an exception's class, a line with its message, and a file with `^` where it points.
pub fn error(bytes: &[u8]) -> Result<()> {
    let text = String::from_utf8_lossy(bytes);
    let (code, rest) = text.split_once('\n').context("there is no message")?;
    let (message, marked) = rest.split_once('\n').context("there is no file")?;
    let message = &message.replace("\\n", "\n");
    judge::compile_hint(&CompileError { code: code.to_owned(), ..CompileError::new(None, message) });
    let thrown = Thrown { class: code.to_owned(), message: message.clone(), deliberate: false };
    assignment::crash_hint(&Ending::Threw(thrown));

    let (before, after) = marked.split_once('^').context("no place is marked")?;
    let line = before.split('\n').count() as u32;
    let column = before.chars().rev().take_while(|letter| *letter != '\n').count() as u32 + 1;
    let name = "Sum.java".to_owned();
    let files =
        [SourceFile { path: name.clone(), name, text: [before, after].concat(), ..SourceFile::default() }];
    let complaint = Complaint { file: &files[0], line, column, code, message };
    mend::compile_mends(&complaint, &files).iter().for_each(|patches| apply(&files[0], patches));
    Ok(())
}

/// A bundle of programs in any of our languages, each by another student.
pub fn similarity(bytes: &[u8]) -> Result<()> {
    let program = |file: SourceFile| ComparedProgram::new(&file.path.clone(), vec![file]);
    let programs: Vec<_> = bundle::files(bytes).into_iter().take(8).map(program).collect();
    let ranking = similarity::rank(&programs, &ComparedProgram::default(), 1);
    ensure!(ranking.pairs.iter().any(|pair| pair.explanation.is_some()), "no pair is explained");
    Ok(())
}

fn apply(file: &SourceFile, patches: &[mend::Patch]) {
    mend::patched(file, patches);
    patches.iter().for_each(|patch| drop(patch.described(&file.text)));
}
