//! Tests of outlines and plans, and the samples that other modules' tests share.

mod outline;
mod plans;

use crate::model::{SourceFile, Work};

/// Files from their paths and texts.
pub fn files(files: &[(&str, &str)]) -> Vec<SourceFile> {
    let file = |(path, text): &(&str, &str)| SourceFile {
        path: (*path).to_owned(),
        name: path.rsplit('/').next().unwrap().to_owned(),
        text: (*text).to_owned(),
        ..SourceFile::default()
    };
    files.iter().map(file).collect()
}

/// The work whose target is the first file, and whose class is named as that file is.
pub fn work(texts: &[(&str, &str)]) -> Work {
    let files = files(texts);
    super::work(&files[0], super::stem(&files[0].name), &files)
}

/// Text that is Java here and there.
pub fn scraps() -> impl proptest::strategy::Strategy<Value = String> {
    use proptest::prelude::*;
    let pieces = "class A |class Test |static void main(String[] a) |void main() |{|}|{|}|(|)|;|\n|package p;|\
        import p.B;|import static q.StdOut.*;|import .*;|StdOut.println(\"é\")|new int[3]|a[i++] = b.c|/* Ann 1/2/24 */|\
        // end\n|//\n|/*|\"|@Test |List<B> |B |.|,|int f(int... x)|return|s.pop()|A::f|中|\0";
    let pieces: Vec<&str> = pieces.split('|').collect();
    proptest::collection::vec(proptest::sample::select(pieces), 0..40).prop_map(|pieces| pieces.concat())
}
