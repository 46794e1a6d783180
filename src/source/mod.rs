//! What a Java file declares and uses, read from its syntax tree, and what to hand the compiler.

mod declaration;
mod edit;
mod faults;
mod includes;
mod language;
mod library;
mod links;
mod outline;
mod parts;
mod paths;
mod plans;
mod prune;
mod substitutes;
mod syntax;
#[cfg(test)]
pub mod tests;

pub use declaration::{Declaration, Parameter, signature};
pub use edit::Edits;
pub use faults::{SourceChange, faults};
pub use includes::defines_main;
pub use language::{Language, stem};
pub use library::is_princeton_copy;
pub use links::{own_files, work};
pub use outline::Outline;
pub use parts::{Call, Comment, DeclaredMethod, Import, Package, Type, is_test_name, simple_type};
pub use paths::{GIVEN, distance, is_given};
pub use plans::plans;
pub use prune::pruned;
pub use syntax::{Node, Syntax};
