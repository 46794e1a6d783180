//! What passes between us and a runner. Its side is `Runner.java` and `Run.java`.

mod message;
pub mod request;
mod value;

pub use message::{Ended, Message};
