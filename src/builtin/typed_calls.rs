//! The calls that are typed for a reference whose assignment has no `main`, and the lists that it prints.

/// Numbers as Java's collections print them: `[1, 2, 3]`.
pub fn bracketed(values: &[i64]) -> String {
    format!("{values:?}")
}

/// The calls that semicolons or line ends separate, or those of the tour if none is given.
pub fn each_call<'a>(calls: &'a str, tour: &'a str) -> impl Iterator<Item = &'a str> {
    let calls = if calls.trim().is_empty() { tour } else { calls };
    calls.split([';', '\n']).map(str::trim).filter(|call| !call.is_empty())
}
