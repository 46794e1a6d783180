//! What every grader of methods needs: finding them, calling them, and shrinking a failure.

mod batch;
mod caller;
mod fault;
mod lookup;
mod shrink;

pub use batch::Batch;
pub use caller::{Caller, seeded_case};
pub use fault::{Fault, constant_seed};
pub use lookup::{Callable, Lookup, constructor, declared, fields, graded_class, required};
pub use shrink::without_each;
