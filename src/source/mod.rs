//! What a Java file declares and uses, read from its syntax tree, and what to hand the compiler.

mod edit;
mod fingerprint;
mod includes;
mod language;
mod library;
mod links;
mod outline;
mod parts;
mod plans;
mod substitutes;
mod syntax;
#[cfg(test)]
pub mod tests;

pub use edit::Edits;
pub use fingerprint::fingerprint;
pub use includes::defines_main;
pub use language::{Language, stem};
pub use library::is_princeton_copy;
pub use links::{GIVEN, distance, is_given, own_files, work};
pub use outline::Outline;
pub use parts::{Call, Comment, Import, Method, Package, Type, is_test_name, simple_type};
pub use plans::plans;
pub use syntax::Node;
