//! The `method` kind: single calls, compared with the solution's or judged by a property.

mod check;
mod checks;
mod judging;
mod parameters;
mod recording;
mod required;
mod values;

pub use check::MethodCheck;
pub use checks::KIND;
pub use parameters::{draws_for, refuse_idle_draws};
pub use required::{RecordedCall, RequiredMethod, is_meant};
pub use values::shown;
