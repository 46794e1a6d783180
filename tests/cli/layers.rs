//! Imports run one way: a module uses only those declared above it in `lib.rs`.

use std::fs;

use regex::Regex;

use crate::support::checkout;

#[test]
fn a_module_uses_only_those_above_it() {
    let library = fs::read_to_string(checkout("src/lib.rs")).unwrap();
    let modules: Vec<&str> = library
        .lines()
        .filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'))
        .filter(|name| *name != "seeded")
        .collect();
    let imports = Regex::new(r"crate::(\w+|\{[^;]*)").unwrap();
    assert!(modules.len() > 10);
    for (position, module) in modules.iter().enumerate() {
        let below = Regex::new(&format!(
            r"(^|[{{,]\s*)({})\b",
            [&modules[position + 1..], &["no_module"]].concat().join("|")
        ))
        .unwrap();
        for entry in walkdir::WalkDir::new(checkout("src").join(module)) {
            let path = entry.unwrap().into_path();
            if path.extension().is_some_and(|extension| extension == "rs") {
                for import in imports.captures_iter(&fs::read_to_string(&path).unwrap()) {
                    assert!(!below.is_match(&import[1]), "{} uses {}", path.display(), &import[0]);
                }
            }
        }
    }
}
