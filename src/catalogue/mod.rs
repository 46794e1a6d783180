//! From what a user names, or hands in, to assignments with the TA's settings applied.

mod own_set;
mod select;
mod settings;
#[cfg(test)]
mod tests;

pub use own_set::graders_in;
pub use select::{all, detect, folder_of, select};
pub use settings::{AttemptChoice, DueTime, Extension, LatePolicy, Percent, Zone, late_policy, manual_items};
