//! The toolkit that reads students' output. It is pure, and never sees the expected value.

mod reading;

pub use reading::Reading;
