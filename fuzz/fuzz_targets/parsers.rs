//! Fuzzes the parser that the environment variable `PARSER` names.

#![no_main]

use std::sync::LazyLock;

use fairmark::fuzzing;

static PARSER: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("PARSER").as_deref() {
    Ok("class-file") => fuzzing::class_file,
    Ok("message") => fuzzing::message,
    Ok("receipt") => fuzzing::receipt,
    Ok("entry-names") => fuzzing::entry_names,
    Ok("archive") => fuzzing::archive,
    Ok("gradebook") => fuzzing::gradebook,
    Ok("output") => fuzzing::output,
    Ok("drawing") => fuzzing::drawing,
    _ => panic!("PARSER does not name a parser; fuzz/run lists them"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| PARSER(bytes));
