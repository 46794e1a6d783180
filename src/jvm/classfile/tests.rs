//! The rewriter, on the largest body of real class files to hand: javac's own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::*;
use crate::jvm::{Jdk, runtime};

fn run_verify(jdk: &Jdk, args: &[&Path]) -> String {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/jvm/classfile/Verify.java");
    let output = Command::new(jdk.tool("java"))
        .arg("-XX:TieredStopAtLevel=1")
        .arg(source)
        .args(args)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn extract(jdk: &Jdk, folder: &Path) -> Vec<PathBuf> {
    run_verify(jdk, &[Path::new("extract"), folder]);
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    entries.filter(|entry| entry.file_type().is_file()).map(walkdir::DirEntry::into_path).collect()
}

#[test]
fn javacs_classes_are_copied_exactly_and_still_verify_when_rewritten() {
    let (jdk, place) = (Jdk::find().unwrap(), tempfile::tempdir().unwrap());
    let (folder, jar) = (place.path().join("classes"), place.path().join("runtime.jar"));
    let files = extract(&jdk, &folder);
    let mut grown = 0;
    for path in &files {
        let original = fs::read(path).unwrap();
        let mut class = ClassFile::parse(&original).unwrap();
        assert!(class.to_bytes() == original, "{} changed", path.display());
        rewrite(&mut class).unwrap();
        grown += usize::from(class.to_bytes().len() > original.len());
        fs::write(path, class.to_bytes()).unwrap();
    }
    runtime::build_jar(&jdk, &jar).unwrap();
    let verified: usize = run_verify(&jdk, &[Path::new("verify"), &folder, &jar]).trim().parse().unwrap();
    assert!(
        grown > 1000 && verified * 10 > files.len() * 9,
        "{grown} grew and {verified} of {} verified",
        files.len()
    );
}

#[test]
fn a_damaged_class_is_refused_or_rewritten_but_never_a_panic() {
    let place = tempfile::tempdir().unwrap();
    let classes =
        extract(&Jdk::find().unwrap(), place.path()).into_iter().map(|path| fs::read(path).unwrap());
    let samples: Vec<Vec<u8>> =
        classes.filter(|class| (2000..5000).contains(&class.len())).take(40).collect();
    let damage =
        (prop::sample::select(samples), prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4));
    let config = crate::seeded::cases(2000);
    let outcome = TestRunner::new(config).run(&damage, |(mut bytes, changes)| {
        for (place, byte) in changes {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Ok(rewritten) = rewritten(&bytes) {
            prop_assert!(ClassFile::parse(&rewritten).is_ok());
        }
        Ok(())
    });
    outcome.unwrap();
}

fn rewrite(class: &mut ClassFile) -> Result<()> {
    class.rewrite(
        &Rewriting { parents: &Parents::new(), quick_scanner: true },
        Some(&mut CodeFacts::default()),
    )
}

fn rewritten(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut class = ClassFile::parse(bytes)?;
    rewrite(&mut class)?;
    class.outline()?;
    Ok(class.to_bytes())
}
