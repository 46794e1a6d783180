//! What every grader of methods needs: finding them, calling them, shrinking a failure, and writing it as Java.

mod batch;
mod fault;
mod java;
mod lookup;
mod shrink;
mod signature;

pub use batch::Batch;
pub use fault::{Fault, constant_seed};
pub use java::{braces, literal};
pub use lookup::{Callable, Lookup, constructor, declared, required};
pub use shrink::{shrink, without_each};
