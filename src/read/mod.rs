//! The toolkit that reads students' output. It is pure, and never sees the expected value.

mod answer;
mod bounds;
mod cards;
mod entries;
pub mod grid;
mod label;
mod number;
#[allow(dead_code, reason = "the graders are moving onto it")]
pub mod opposites;
mod page;
mod phrase;
mod prompt;
mod sequence;
#[cfg(test)]
mod tests;
mod tidy;
mod trace;
mod typed;
mod words;

pub use answer::{Mention, mentions, offered};
pub use bounds::BoundsMessages;
pub use cards::{Card, FACES, SUITS, hands};
pub use entries::{Entry, EntryList, entry_lists};
pub use label::{Label, Standing};
pub use number::{Number, Rounding, numbers};
pub use page::{Page, pages};
pub use prompt::{Prompt, QUIT, Reader};
pub use sequence::{lacking, sorted, values};
#[allow(unused_imports, reason = "the readers are moving onto it")]
pub use tidy::Terminal;
pub use tidy::{tidy, width};
pub use trace::{BarLabel, Pass, passes};
pub use words::{any_of, has_letter, stems, words};
