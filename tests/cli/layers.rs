//! Imports run one way: a module uses only those declared above it in `lib.rs`.

use std::fs;

use regex::Regex;

use crate::support::checkout;

#[test]
fn a_module_uses_only_those_above_it() {
    assert_layered("src", "lib.rs", "crate");
}

#[test]
fn a_kind_uses_only_what_is_above_it() {
    assert_layered("src/kinds", "mod.rs", "crate::kinds");
}

/// `list` is the file in `folder` that declares its modules, and `prefix` is the path to them.
fn assert_layered(folder: &str, list: &str, prefix: &str) {
    let list = fs::read_to_string(checkout(folder).join(list)).unwrap();
    let modules: Vec<&str> = list
        .lines()
        .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'))
        .filter(|name| *name != "seeded")
        .collect();
    let imports = Regex::new(&format!(r"{prefix}::(\w+|\{{[^;]*)")).unwrap();
    assert!(modules.len() > 8);
    for (position, module) in modules.iter().enumerate() {
        let below = Regex::new(&format!(
            r"(^|[{{,]\s*)({})\b",
            [&modules[position + 1..], &["no_module"]].concat().join("|")
        ))
        .unwrap();
        let place = checkout(folder).join(module);
        let place = if place.is_dir() { place } else { place.with_extension("rs") };
        for entry in walkdir::WalkDir::new(place) {
            let path = entry.unwrap().into_path();
            if path.extension().is_some_and(|extension| extension == "rs") && !path.ends_with("tests.rs") {
                for import in imports.captures_iter(&fs::read_to_string(&path).unwrap()) {
                    assert!(!below.is_match(&import[1]), "{} uses {}", path.display(), &import[0]);
                }
            }
        }
    }
}
