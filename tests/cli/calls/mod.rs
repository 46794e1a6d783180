//! The graders of methods.
