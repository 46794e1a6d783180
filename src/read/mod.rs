//! The toolkit that reads students' output. It is pure, and never sees the expected value.

mod answer;
pub mod grid;
mod number;
pub mod opposites;
mod page;
mod sequence;
#[cfg(test)]
mod tests;
mod tidy;
mod words;

pub use answer::{Mention, Source, mentions};
pub use number::{Number, Rounding, numbers};
pub use page::{Page, constant_lines, outputs, pages, pages_of};
pub use sequence::{lacking, sorted, values};
pub use tidy::{Terminal, tidy, width};
pub use words::{has_letter, head, letters, words};
