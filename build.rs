//! Rebuilds when a file is added to a folder that the binary embeds, and sizes the main thread's stack on Windows.

use std::env;

/// As on Linux and macOS. Windows gives less, and a deeply nested source needs much.
const STACK_BYTES: usize = 8 << 20;

fn main() {
    println!("cargo::rerun-if-changed=graders");
    println!("cargo::rerun-if-changed=src/jvm/java");
    let target = env::var("TARGET").unwrap_or_default();
    if target.ends_with("windows-msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{STACK_BYTES}");
    } else if target.ends_with("windows-gnu") {
        println!("cargo::rustc-link-arg-bins=-Wl,--stack,{STACK_BYTES}");
    }
}
