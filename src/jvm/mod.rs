//! The Java engine.
