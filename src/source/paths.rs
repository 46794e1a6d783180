//! Where a submission's files lie.

/// How the path of a file of the course's own begins, where it stands among a student's.
pub const GIVEN: &str = "(given)/";

pub fn is_given(path: &str) -> bool {
    path.starts_with(GIVEN)
}

/// How many folders lie on the way from one file to another. The course's files stand beside any.
pub fn distance(from: &str, to: &str) -> usize {
    if is_given(from) || is_given(to) {
        return 0;
    }
    let folders = |path| -> Vec<&str> { str::rsplit(path, '/').skip(1).collect() };
    let (from, to) = (folders(from), folders(to));
    let shared = from.iter().rev().zip(to.iter().rev()).take_while(|(one, other)| one == other).count();
    from.len() + to.len() - 2 * shared
}
