//! Fuzzes the parser that the environment variable `PARSER` names.

#![no_main]

use std::sync::LazyLock;

use fairmark::fuzzing::{ENTRIES, FuzzEntry};

static PARSER: LazyLock<FuzzEntry> = LazyLock::new(|| {
    let wanted = std::env::var("PARSER").unwrap_or_default();
    let entry = ENTRIES.iter().find(|(name, _)| *name == wanted);
    entry.expect("PARSER should name an entry of src/fuzzing/mod.rs").1
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| drop(PARSER(bytes)));
