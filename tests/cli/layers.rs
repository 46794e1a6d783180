//! The shape of `src/`: imports run one way, and a type's name means one thing.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::sync::LazyLock;

use regex::Regex;
use walkdir::WalkDir;

use crate::support::checkout;

/// A module's names, from the crate's root down.
type ModulePath = Vec<String>;

/// Each module's code, without comments and tests.
struct Modules(BTreeMap<ModulePath, String>);

static USE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(pub[a-z()]* )?\buse ([\w:{},*\s]+);"));
static PATH: LazyLock<Regex> = LazyLock::new(|| pattern(r"\w+(::\w+)+"));
static USE_TOKEN: LazyLock<Regex> = LazyLock::new(|| pattern(r" as \w+|\w+|[{},*]"));

fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?-u){text}")).unwrap()
}

#[test]
fn a_module_uses_only_those_declared_above_it() {
    let modules = Modules::of_source();
    let imports = modules.imports();
    for parent in [&[][..], &["kinds".to_owned()]] {
        let position = |module: &ModulePath| {
            let [name] = module.strip_prefix(parent)? else { return None };
            modules.0[parent].find(&format!("mod {name};"))
        };
        let mut checked = 0;
        for (user, used) in &imports {
            if let (Some(lower), Some(upper)) = (position(user), position(used)) {
                assert!(upper < lower, "{} uses {}", user.join("::"), used.join("::"));
                checked += 1;
            }
        }
        assert!(checked > 8);
    }
}

#[test]
fn no_imports_form_a_circle() {
    assert_eq!(Modules::of_source().circles(), [""; 0]);
}

#[test]
fn a_circle_is_found_through_a_reexport_and_through_a_parents_item() {
    let circles = |a: &str, b: &str| {
        let parent = "mod a; mod b; pub use a::A; pub struct Shared; fn run() { b::run() }";
        let modules = [("", ""), ("m", parent), ("m a", a), ("m b", b)];
        let path = |names: &str| names.split_whitespace().map(str::to_owned).collect();
        Modules(modules.map(|(names, code)| (path(names), code.to_owned())).into()).circles()
    };
    assert_eq!(circles("", "use super::A;"), [""; 0]);
    assert_eq!(circles("use crate::m::{b::{B, C}};", "use super::A;").len(), 2);
    assert_eq!(circles("", "fn run(_: super::Shared) {}").len(), 2);
}

#[test]
fn no_two_types_have_one_name() {
    let definition = pattern(r"(?m)^(?:pub[a-z()]* )?(?:struct|enum|trait|type) (\w+)");
    let mut homes = BTreeMap::<String, Vec<String>>::new();
    for (module, code) in &Modules::of_source().0 {
        for found in definition.captures_iter(code) {
            homes.entry(found[1].to_owned()).or_default().push(module.join("::"));
        }
    }
    assert!(homes.contains_key("Finding"));
    homes.retain(|_, modules| modules.len() > 1);
    assert!(homes.is_empty(), "{homes:#?}");
}

impl Modules {
    fn of_source() -> Self {
        let (root, tests) = (checkout("src"), pattern(r"#\[cfg\(test\)\]\n(pub )?mod \w+ \{"));
        let mut modules = BTreeMap::new();
        for entry in WalkDir::new(&root) {
            let file = entry.unwrap().into_path();
            let Some(name) = file.strip_prefix(&root).unwrap().to_str().unwrap().strip_suffix(".rs") else {
                continue;
            };
            let names = name.split(std::path::MAIN_SEPARATOR).filter(|name| !["mod", "lib"].contains(name));
            let module: ModulePath = names.map(str::to_owned).collect();
            if !module.iter().any(|name| name == "tests") {
                let text = fs::read_to_string(&file).unwrap();
                let lines = tests.split(&text).next().unwrap().lines();
                let code: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
                modules.insert(module, code.join("\n"));
            }
        }
        Self(modules)
    }

    /// Who uses whom. A folder stands for all that is in it, and its `mod.rs` is one of its files.
    fn imports(&self) -> BTreeSet<(ModulePath, ModulePath)> {
        let mut imports = BTreeSet::new();
        for (user, code) in &self.0 {
            let private = USE.captures_iter(code).filter(|found| found.get(1).is_none());
            let rest = USE.replace_all(code, "");
            let inline = PATH.find_iter(&rest).flat_map(|path| paths(path.as_str()));
            for path in private.flat_map(|found| paths(&found[2])).chain(inline) {
                let Some(used) = self.home(user, &path).filter(|used| used != user) else { continue };
                let shared = user.iter().zip(&used).take_while(|(one, other)| one == other).count();
                let sibling = |module: &ModulePath| {
                    module.iter().cloned().chain(["mod".to_owned()]).take(shared + 1).collect()
                };
                imports.insert((sibling(user), sibling(&used)));
            }
        }
        imports
    }

    /// The module that defines what a path names, if the path begins with a module of ours.
    fn home(&self, user: &ModulePath, path: &[String]) -> Option<ModulePath> {
        let mut module = user.clone();
        for (at, name) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ if at == 0 => return None,
                _ => {
                    let mut used = USE.captures_iter(&self.0[&module]).flat_map(|found| paths(&found[2]));
                    let source = used.find(|path| path.last() == Some(name));
                    return source.map_or(Some(module.clone()), |path| self.home(&module, &path));
                }
            }
        }
        Some(module)
    }

    /// The imports that are left when those of modules which nothing uses, or which use nothing, are taken away.
    fn circles(&self) -> Vec<String> {
        let mut imports = self.imports();
        loop {
            let (users, used): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
            let before = imports.len();
            imports.retain(|(from, to)| used.contains(from) && users.contains(to));
            if imports.len() == before {
                let shown = |(from, to): &(ModulePath, ModulePath)| [from.join("::"), to.join("::")];
                return imports.iter().map(|import| shown(import).join(" uses ")).collect();
            }
        }
    }
}

/// The paths of a tree such as `a::{b, c::d}`.
fn paths(tree: &str) -> Vec<Vec<String>> {
    let (mut paths, mut path, mut open) = (Vec::new(), Vec::new(), vec![0]);
    for token in USE_TOKEN.find_iter(tree).map(|token| token.as_str()).chain([","]) {
        match token {
            "{" => open.push(path.len()),
            "," | "}" => {
                if path.len() > open[open.len() - 1] {
                    paths.push(path.clone());
                }
                open.truncate(open.len() - usize::from(token == "}"));
                path.truncate(open[open.len() - 1]);
            }
            _ if token.starts_with(' ') => {}
            name => path.push(name.to_owned()),
        }
    }
    paths
}
