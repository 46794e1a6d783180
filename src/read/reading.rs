//! What a reader made of some output.

#[derive(Clone, Debug, PartialEq)]
pub enum Reading<T> {
    Found(T),
    /// The output plainly does not hold it.
    Absent,
    /// The output cannot be read with confidence, for the reason given.
    Ambiguous(String),
}
