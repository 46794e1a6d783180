//! The `growth` kind: how the count of a method's steps grows with its input, whatever the machine's load.

mod check;
mod checks;
mod measuring;
mod trend;

pub use checks::KIND;
