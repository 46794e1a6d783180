//! What every grader of methods needs: finding them, calling them, and shrinking a failure.

mod batch;
mod fault;
mod lookup;
mod shrink;
mod signature;

pub use batch::Batch;
pub use fault::{Fault, constant_seed};
pub use lookup::{Callable, Lookup, constructor, declared, required};
pub use shrink::{shrink, without_each};
