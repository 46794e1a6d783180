//! What the library method that waits for input will take.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    /// It throws on anything but a number.
    Number,
    Boolean,
    /// A whole line, which may hold several values or none.
    Line,
    /// It waits on past an empty line.
    Word,
}

impl Reader {
    /// The kind of a method such as `nextInt`, `readLine` or `next`.
    pub fn of(method: &str) -> Self {
        const NUMBERS: [&str; 6] = ["Int", "Long", "Short", "Double", "Float", "Decimal"];
        if NUMBERS.iter().any(|kind| method.contains(kind)) || method.ends_with("Byte") {
            Self::Number
        } else if method.ends_with("Boolean") {
            Self::Boolean
        } else if method.contains("Line") || matches!(method, "read" | "readln" | "readChar" | "lines") {
            Self::Line
        } else {
            Self::Word
        }
    }

    /// The least that gets past a pause.
    pub fn any_key(self) -> &'static str {
        if self == Self::Line { "" } else { "1" }
    }
}
