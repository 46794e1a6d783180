//! Graders that a manifest defines, with no Rust.
