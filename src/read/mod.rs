//! The toolkit that reads students' output. It is pure, and never sees the expected value.

pub mod grid;
mod prompt;
mod reading;
mod tidy;
mod words;

pub use prompt::Prompt;
pub use reading::Reading;
pub use tidy::tidy;
pub use words::words;

/// Compiles one of our own patterns.
fn pattern(source: &str) -> regex::Regex {
    regex::Regex::new(source).expect("our patterns are valid")
}
