//! Static pages that need no network, and under [`marking`] those of `fairmark open`. `maud` escapes all
//! text, and a policy forbids any fetch from elsewhere.

mod attention;
mod feedback;
mod figure;
mod finding;
mod frame;
mod highlight;
mod index;
mod labels;
pub mod marking;
mod pages;
pub mod pairs;
mod roster;
mod source;
mod statistics;
mod summary;
mod term;

pub use feedback::feedback;
pub use frame::Course;
pub use index::{Overview, index};
pub use pages::Pages;
pub use summary::class_summary;
pub use term::{TermColumn, term_overview};
