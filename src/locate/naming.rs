//! How well a name fits the one that a handout gives.

use crate::manifest::Program;
use crate::source::{Language, stem};

/// From worst to best. The last two keep the file-name rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NameFit {
    Unlike,
    /// It holds the handout's name, or nearly: `MyMinesweeperGame`, `Minesweper_AB`.
    Loose,
    /// An allowed name with `Tester` or `Driver` after it.
    Tester,
    Allowed,
}

const SEPARATORS: [char; 3] = ['_', '-', ' '];
/// Shorter names, such as `List`, are part of too many others to be sought within them.
const SHORTEST_DISTINCTIVE: usize = 5;

/// How a class's name, or a file's without its extension, fits the program's.
pub fn fit(program: &Program, name: &str) -> NameFit {
    let name = without_copy_number(name);
    let fit_to = |base: &str| {
        if is_allowed(base, name) {
            NameFit::Allowed
        } else if without_role(name).is_some_and(|name| is_allowed(base, &name)) {
            NameFit::Tester
        } else if resembles(base, name) {
            NameFit::Loose
        } else {
            NameFit::Unlike
        }
    };
    bases(program).map(fit_to).max().unwrap_or(NameFit::Unlike)
}

/// Whether a file's whole name is one that the handout allows.
pub fn keeps_rule(program: &Program, file_name: &str) -> bool {
    let mut names =
        std::iter::once(&program.file).chain(program.aliases.iter().filter(|alias| alias.contains('.')));
    names.any(|name| Language::of(name) == Language::of(file_name))
        && fit(program, stem(file_name)) >= NameFit::Tester
}

/// Whether the handout's name has a place for the student's initials.
pub fn takes_initials(program: &Program) -> bool {
    program.file.contains("YI")
}

/// Whether the name is just as the handout would have it: with initials only where it asks for them.
pub fn is_canonical(program: &Program, name: &str) -> bool {
    let is_bare = bases(program).any(|base| base == name);
    if takes_initials(program) { !is_bare && name != stem(&program.file) } else { is_bare }
}

/// The handout's name and its aliases, without an extension or the place for initials.
pub fn bases(program: &Program) -> impl Iterator<Item = &str> {
    std::iter::once(&program.file).chain(&program.aliases).map(|name| {
        let name = stem(name);
        name.strip_suffix("_YI").or(name.strip_prefix("YI_")).unwrap_or(name)
    })
}

/// A name's letters and digits, in lower case.
pub fn folded(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Canvas calls a second upload `Maze-1.java`, and no Java class has a hyphen in its name.
fn without_copy_number(name: &str) -> &str {
    match name.rsplit_once('-') {
        Some((rest, number)) if !number.is_empty() && number.bytes().all(|digit| digit.is_ascii_digit()) => {
            rest
        }
        _ => name,
    }
}

fn without_role(name: &str) -> Option<String> {
    let lower = name.to_ascii_lowercase();
    ["tester", "driver"].iter().find_map(|role| {
        let start = lower.rfind(role).filter(|start| *start > 0)?;
        Some(format!("{}{}", name[..start].trim_end_matches(SEPARATORS), &name[start + role.len()..]))
    })
}

fn is_allowed(base: &str, name: &str) -> bool {
    let (lower, base) = (name.to_ascii_lowercase(), base.to_ascii_lowercase());
    let before = lower.strip_suffix(&base).map(|rest| &name[..rest.len()]);
    let after = lower.strip_prefix(&base).map(|_| &name[base.len()..]);
    lower == base || before.is_some_and(are_initials) || after.is_some_and(are_initials)
}

/// Up to four capitals, as in `AB` and `McD`; or, set off by a separator, two or three small letters.
fn are_initials(affix: &str) -> bool {
    let letters: Vec<char> = affix.chars().filter(|letter| !SEPARATORS.contains(letter)).collect();
    let capitals = letters.iter().filter(|letter| letter.is_uppercase()).count();
    let is_set_off = affix.contains(SEPARATORS);
    let has_shape = match letters.len() {
        length @ 1..=4 if capitals == length || (capitals >= 2 && capitals + 1 == length) => true,
        1 | 2 => is_set_off,
        3 => is_set_off && capitals == 0,
        _ => false,
    };
    has_shape && letters.iter().all(|letter| letter.is_alphabetic()) && !folded(affix).eq("test")
}

fn resembles(base: &str, name: &str) -> bool {
    let base = folded(base);
    if base.len() < SHORTEST_DISTINCTIVE {
        return false;
    }
    let digits = |text: &str| text.chars().filter(char::is_ascii_digit).collect::<String>();
    let is_misspelt = |part: &str| {
        let part = folded(part);
        digits(&part) == digits(&base) && strsim::damerau_levenshtein(&part, &base) <= base.len() / 6
    };
    folded(name).contains(&base) || name.split(SEPARATORS).any(is_misspelt)
}
