//! Giving a program its input, whatever its prompts say.
//!
//! A grader declares its inputs ([`Needs`]) and says how well a run [`Fit`]s. [`learn`] then finds by
//! experiment a [`Script`]: which reads and arguments take which input, and what gets past every
//! other read. From then on a [`Typist`] answers by that script. Words only order the experiments.

mod guess;
mod needs;
mod prompt;
mod replies;
mod roles;
mod script;
mod search;
mod typist;

pub use needs::{Fit, Needs, WantedInput};
pub use prompt::{Prompt, PromptId, ReaderKind};
pub use replies::Replies;
pub use script::Script;
pub use search::{learn, learn_with};
pub use typist::{NAMES, Typist};
